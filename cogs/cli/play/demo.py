"""The real bot in a browser: a DM on simcord's page, on loopback, with a throwaway database."""

import asyncio
import importlib.util
import tempfile
import webbrowser
from contextlib import suppress
from pathlib import Path

from cogs.cli.create import create_bot
from cogs.cli.process import cancel_on_stop
from cogs.client import Bot
from cogs.delivery.tables import controls
from cogs.delivery.transport.post import Post
from data.errors import HostError
from data.web_address import WebAddress
from engine.text import verbatim
from render.locales.language import ENGLISH

_PATIENT = 60.0
_WELCOME = verbatim(
    "👋 This is the real bot, with no Discord behind it. Start below, and then type words to place them.\n"
    "`/help` explains the game, and `/new` has every variant."
)


def run(port: int | None, browser: bool) -> None:
    if not all(importlib.util.find_spec(needed) for needed in ("simcord", "markdown_it")):
        raise HostError("The demo is an extra: run `./run demo` in a clone, or install `.[demo]` from one.")
    throwaway = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)  # Windows keeps a file that a worker has open
    with throwaway as folder, suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(_serve(create_bot(Path(folder) / "demo.db", web=WebAddress()), port, browser))


async def _serve(bot: Bot, port: int | None, browser: bool) -> None:
    import simcord

    from cogs.cli.play import demo_page

    serving = asyncio.current_task()
    assert serving is not None
    cancel_on_stop(serving)
    try:
        await bot.service.warm_up()
        demo_page.overlook_the_port()
        async with simcord.run(bot, settle_timeout=_PATIENT, check_errors=False) as env:
            you = env.create_user("Guest")
            env.backend.bot_user.name = env.backend.bot_user.global_name = "Bananagrams"
            demo_page.go_live(env)
            welcome = Post(_WELCOME, items=controls.ways_to_start())
            await bot.get_partial_messageable(you.dm_channel.id).send(
                **welcome.to_send(ENGLISH, bot.delivery.sender.mentions)
            )
            try:
                async with env.preview(you.dm_channel, viewers=[you], layout="channel", port=port) as page:
                    print(f"The demo is at {page.url}\nCtrl-C ends it.", flush=True)
                    if browser:
                        await asyncio.to_thread(webbrowser.open, page.url)
                    await demo_page.keep_fresh(env, page)
            except (OSError, simcord.SetupError) as error:
                raise HostError(f"The demo's page could not start ({error}).") from None
            finally:
                env.settle_timeout = _PATIENT
    finally:
        await bot.close()
