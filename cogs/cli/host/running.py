"""Running the bot, and backing up its database."""

import asyncio
import gc
import logging
import os
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

import discord

from cogs.cli.create import create_bot
from cogs.cli.host.login import logging_in, silence_voice_warnings
from cogs.cli.process import cancel_on_stop
from cogs.client import Bot
from cogs.delivery.transport.diagnosis import DISCORD_FAULTS
from cogs.delivery.transport.permissions import invite_link
from data.settings import load_settings, misspelt_settings
from data.sqlite import files

log = logging.getLogger("bananagrams")

_NETWORK_FAULTS = (*DISCORD_FAULTS, discord.ConnectionClosed)


def run() -> None:
    """Call it once there is a token."""
    settings = load_settings()
    token = settings.discord_token()
    _start_logging(settings.log_level, token)
    for mistake in misspelt_settings(settings):
        log.warning("%s", mistake)
    silence_voice_warnings()
    # Before the network, so that the nearer fault is the one reported.
    files.make_folder(settings.database_file.parent)
    files.check(settings.database_file)
    bot = create_bot(
        settings.database_file, lists=settings.lists_folder, web=settings.web, shards=None, contact=settings.contact
    )
    with suppress(KeyboardInterrupt):
        asyncio.run(_serve(bot, token))


async def _serve(bot: Bot, token: str) -> None:
    async with bot:
        # A task of its own, so that a second signal cannot cut the closing short.
        online = asyncio.create_task(_stay_online(bot, token))
        cancel_on_stop(online)
        with suppress(asyncio.CancelledError):
            await online
        await bot.service.note_stop()
    log.info("stopped")


async def _stay_online(bot: Bot, token: str) -> None:
    with logging_in(token):
        await bot.login(token)
        log.info("logged in as %s; invite it with %s", bot.user, invite_link(bot.application_id or 0))
        bot.service.background.start(_warm_up(bot), "warming up")
        try:
            await bot.connect()
        finally:
            # Each shard reads in a task of its own, and would go on bringing moves to a bot that is closing.
            await asyncio.gather(*(shard.disconnect() for shard in bot.shards.values()))


async def _warm_up(bot: Bot) -> None:
    """Nobody is kept waiting for this: a move that comes first loads only the little that it needs."""
    await bot.wait_until_ready()
    await bot.service.load_ahead()
    gc.freeze()  # what is loaded by now lives for ever, and sweeping it would pause every table


class _Redacting(logging.Formatter):
    """Formats log lines with the token taken out."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        if record.exc_info and isinstance(record.exc_info[1], _NETWORK_FAULTS) and record.name == "discord.shard":
            # discord.py logs a whole traceback each time that it has to reconnect.
            record.msg, record.args = f"{record.getMessage()}: {record.exc_info[1]}", None
            record.exc_info = None
        return super().format(record).replace(self._token, "[token]")


def _start_logging(level: str, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(token))
    # Libraries stay at WARNING: below it they log whole payloads, with players' text and interaction tokens.
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    for ours in ("bananagrams", "cogs", "data"):
        logging.getLogger(ours).setLevel(level)


def backup(typed: str) -> None:
    """Takes the path as it was typed, since a Path drops the slash that marks a folder."""
    database, path = load_settings().database_file, Path(typed)
    dated = f"{database.stem}-{datetime.now(UTC):%Y-%m-%d-%H%M%S}{database.suffix}"
    into_folder = typed.endswith(("/", os.sep)) or os.path.isdir(path)
    target = path / dated if into_folder else path
    if files.check(database) and into_folder:
        with suppress(OSError):  # the backup then fails, and says why
            path.mkdir(mode=0o700)  # but not its parents, which may be a drive that is not plugged in
    files.backup(database, target)
    print(f"Backed up {database} to {target}.")
