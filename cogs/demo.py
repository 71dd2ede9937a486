"""The real bot in a browser: a DM on simcord's page, on loopback, with a throwaway database."""

import asyncio
import importlib.util
import signal
import tempfile
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from cogs.client import Bot
from cogs.live import jobs
from data.errors import HostError

if TYPE_CHECKING:
    import simcord

# The page waits this long for the bot to fall quiet, so a longer wait would sit out the computers' pauses.
_SETTLE = 0.5
_PATIENT = 60.0
_LOOK_EVERY = 0.2
_WELCOME = (
    "👋 This is the real bot, with no Discord behind it. Type `split` for a solitaire.\n"
    "To race a computer, type `/new`, then press **Add computer** and **Split**. `/help` explains the game."
)


def run(create_bot: Callable[[Path], Bot], port: int | None, browser: bool) -> None:
    if not all(importlib.util.find_spec(needed) for needed in ("simcord", "markdown_it", "av")):
        raise HostError("The demo is an extra: run `./run demo` in a clone, or install `.[demo]` from one.")
    with tempfile.TemporaryDirectory() as folder, suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(_serve(create_bot(Path(folder) / "demo.db"), port, browser))


async def _serve(bot: Bot, port: int | None, browser: bool) -> None:
    import simcord

    serving = asyncio.current_task()
    assert serving is not None
    with suppress(NotImplementedError):  # on Windows
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, serving.cancel)
    try:
        await asyncio.gather(*(worker.run(jobs.warm_up) for worker in (bot.hub.thinker, bot.hub.labourer)))
        async with simcord.run(bot, settle_timeout=_PATIENT, check_errors=False) as env:
            you = env.create_user("You")
            env.backend.create_message(you.dm_channel.id, env.backend.bot_user.id, _WELCOME)
            await env.settle()
            env.settle_timeout = _SETTLE
            try:
                async with env.preview(you.dm_channel, viewers=[you], layout="channel", port=port) as page:
                    print(f"The demo is at {page.url}\nCtrl-C ends it.", flush=True)
                    if browser:
                        await asyncio.to_thread(webbrowser.open, page.url)
                    await _keep_fresh(env, page)
            except (OSError, simcord.SetupError) as error:
                raise HostError(f"The demo's page could not start ({error}).") from None
            finally:
                env.settle_timeout = _PATIENT
    finally:
        await bot.close()


async def _keep_fresh(env: "simcord.Env", page: "simcord.Preview") -> None:
    """The page only shows by itself what a click caused, and a computer's peel is no click."""
    import simcord

    shown = len(env.http_requests)
    while True:
        await asyncio.sleep(_LOOK_EVERY)
        sent = len(env.http_requests)
        if sent > shown:
            with suppress(simcord.SetupError, TimeoutError):  # the player is in mid-action; look again
                await page.refresh()
                shown = sent
