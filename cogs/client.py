"""The discord.py client, where the parts are put together and every interaction comes in."""

import asyncio
import hashlib
import json
import logging
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random

import discord
from discord import app_commands
from discord.ext import commands

from cogs.commands import COGS
from cogs.delivery.buttons import GameButton, GameMenu, Press
from cogs.delivery.delivery import Delivery
from cogs.delivery.interactions import DISCORD_FAULTS, Answer, answer_to
from cogs.delivery.outbox import Pace
from cogs.service.flood_limit import Flooding
from cogs.service.game import GameService
from cogs.web.server import WebServer
from data.errors import StoreError
from data.web_address import WebAddress
from engine.replies import Refusal
from render import pictures

log = logging.getLogger(__name__)

_WAIT_FOR_SYNC = 5.0
_LAST_POSTS = 2.0  # seconds that a stopping bot waits for messages on their way


class _Tree(app_commands.CommandTree["Bot"]):
    """Lets slash commands in by the same door as buttons, and sends their errors to the same handler."""

    async def interaction_check(self, interaction: discord.Interaction["Bot"]) -> bool:
        return interaction.type is discord.InteractionType.autocomplete or await self.client.admit(interaction)

    async def on_error(self, interaction: discord.Interaction["Bot"], error: app_commands.AppCommandError) -> None:
        cause: BaseException = error.original if isinstance(error, app_commands.CommandInvokeError) else error
        if isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
            cause = Refusal("That command has changed. Restart Discord to get the new one.")
        if "answer" in interaction.extras:
            await answer_to(interaction).fail(cause)


class Bot(commands.Bot):
    """The Discord bot. It makes the game service and the delivery, and gives both to each cog."""

    def __init__(self, database: Path, lists: Path, pace: Pace, rng: Random, web: WebAddress | None = None) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=_Tree,
            intents=discord.Intents(guilds=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=False),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            max_messages=None,
            guild_ready_timeout=0.1,  # nothing waits for the servers' details
        )
        # Looked up at each call, so that a simulated Discord can put its own clock in its place.
        self.service = GameService(database, lists, rng, utc=lambda: discord.utils.utcnow())
        self.delivery = Delivery(self, self.service, pace)
        self.web = WebServer(self.service, web) if web else None
        self._game_cogs = [cog(self.service, self.delivery) for cog in COGS]
        self._press_handlers = {action: on for cog in self._game_cogs for action, on in cog.press_handlers().items()}

    async def setup_hook(self) -> None:
        await self.service.load()
        if self.web:
            await self.web.start()
        pictures.warm_up()
        self.add_dynamic_items(GameButton, GameMenu)
        for cog in self._game_cogs:
            await self.add_cog(cog)
        # Discord can put a sync off for hours, and the hands under way must not wait for it.
        if syncing := self.service.background.start(self._try_to_sync(), "updating the slash commands"):
            await asyncio.wait([syncing], timeout=_WAIT_FOR_SYNC)
            if not syncing.done():
                log.warning("starting while Discord has yet to take the slash commands")

    async def on_ready(self) -> None:
        if self.service.running:  # Discord says this again after some reconnections
            return
        self.service.resume()
        self.delivery.resume()
        await self.service.void_unreadable_hands()
        log.info("ready, with %d open tables", len(list(self.service.tables)))

    async def on_message(self, message: discord.Message) -> None:
        """There are no prefix commands. DMs go to the DirectMessages cog."""

    async def close(self) -> None:
        async with AsyncExitStack() as closing:  # an open database would keep the process from ever ending
            closing.push_async_callback(super().close)
            closing.push_async_callback(self.service.close)
            if self.web:
                await self.web.close()
            if self.service.running:
                await self.delivery.drain(_LAST_POSTS)

    async def admit(self, interaction: discord.Interaction) -> bool:
        """Gives an interaction its Answer. False if it is a repeat, or its sender is flooding."""
        if self.service.repeats.is_repeat(interaction.id):
            return False
        live = self.service.tables.racing(interaction.user.id) or self.service.tables.at(interaction.channel_id or 0)
        sender = self.delivery.sender
        answer = interaction.extras["answer"] = Answer(
            interaction, self.service.background, sender.mentions, sender.release, live.table.id if live else None
        )
        sender.hold_for(answer)
        try:
            await self.service.flood_limit.admit(interaction.user.id)
        except Flooding as flooding:
            await answer.fail(flooding)
            return False
        return True

    async def route_press(self, interaction: discord.Interaction, press: Press) -> None:
        """Hands a button or menu to the cog method that is declared for its action."""
        if await self.admit(interaction):
            try:
                await self._press_handlers[press.action](answer_to(interaction), press)
            except Exception as error:  # discord.py would only log it
                await answer_to(interaction).fail(error)

    async def _try_to_sync(self) -> None:
        try:
            await self._sync_commands()
        except (*DISCORD_FAULTS, StoreError) as error:
            log.warning("could not update the slash commands, so any old ones stay: %s", error)

    async def _sync_commands(self) -> None:
        """Only when they have changed, since Discord limits how many may be created in a day."""
        ours = self.tree.get_commands()
        described = json.dumps([self.application_id, *(command.to_dict(self.tree) for command in ours)], sort_keys=True)
        digest = hashlib.sha256(described.encode()).hexdigest()
        if await self.service.synced_commands() == digest:
            theirs = await self.tree.fetch_commands()
            if {command.name for command in theirs} == {command.name for command in ours}:
                self._learn_ids(theirs)
                return
        self._learn_ids(await self.tree.sync())
        await self.service.set_synced_commands(digest)
        log.info("updated the slash commands")

    def _learn_ids(self, registered: list[app_commands.AppCommand]) -> None:
        ids = {command.name: command.id for command in registered}
        runnable = (command for command in self.tree.walk_commands() if isinstance(command, app_commands.Command))
        self.delivery.sender.mentions.learn(
            {command.qualified_name: ids[(command.root_parent or command).name] for command in runnable}
        )
