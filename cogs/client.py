"""The discord.py client, and the door through which every interaction comes."""

import asyncio
import hashlib
import json
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from random import Random

import discord
from discord import app_commands
from discord.ext import commands

from cogs.delivery.buttons import GameButton, GameMenu, Press
from cogs.delivery.interactions import DISCORD_FAULTS, Answer, answer_to
from cogs.delivery.outbox import Pace
from cogs.service.flood_limit import Flooding
from cogs.service.game import Hub
from data.errors import StoreError
from engine.replies import Refusal

log = logging.getLogger(__name__)

_WAIT_FOR_SYNC = 5.0


class _Tree(app_commands.CommandTree["Bot"]):
    async def interaction_check(self, interaction: discord.Interaction["Bot"]) -> bool:
        return interaction.type is discord.InteractionType.autocomplete or await self.client.admit(interaction)

    async def on_error(self, interaction: discord.Interaction["Bot"], error: app_commands.AppCommandError) -> None:
        cause: BaseException = error.original if isinstance(error, app_commands.CommandInvokeError) else error
        if isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
            cause = Refusal("That command has changed. Restart Discord to get the new one.")
        if "answer" in interaction.extras:
            await answer_to(interaction).fail(cause)


class Bot(commands.Bot):
    def __init__(
        self, cogs: Sequence[Callable[[Hub], commands.Cog]], database: Path, lists: Path, pace: Pace, rng: Random
    ) -> None:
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
        self.hub = Hub(self, database, lists, pace, rng)
        self._cogs = cogs

    async def setup_hook(self) -> None:
        await self.hub.load()
        self.add_dynamic_items(GameButton, GameMenu)
        for cog in self._cogs:
            await self.add_cog(cog(self.hub))
        # Discord can put a sync off for hours, and the hands under way must not wait for it.
        if syncing := self.hub.tasks.start(self._try_to_sync(), "updating the slash commands"):
            await asyncio.wait([syncing], timeout=_WAIT_FOR_SYNC)
            if not syncing.done():
                log.warning("starting while Discord has yet to take the slash commands")

    async def on_ready(self) -> None:
        await self.hub.resume_play()

    async def on_message(self, message: discord.Message) -> None:
        """There are no prefix commands. DMs are the play cog's."""

    async def close(self) -> None:
        try:
            await self.hub.close()
        finally:
            with suppress(AttributeError):  # discord.py's own close fails on a client that never logged in
                await super().close()

    async def admit(self, interaction: discord.Interaction) -> bool:
        if self.hub.gate.is_repeat(interaction.id):
            return False
        live = self.hub.tables.racing(interaction.user.id) or self.hub.tables.at(interaction.channel_id or 0)
        answer = interaction.extras["answer"] = Answer(interaction, self.hub.tasks, live.table.id if live else None)
        try:
            await self.hub.gate.admit(interaction.user.id)
        except Flooding as flooding:
            await answer.fail(flooding)
            return False
        return True

    async def route_press(self, interaction: discord.Interaction, press: Press) -> None:
        if await self.admit(interaction):
            try:
                await self.hub.presses[press.action](answer_to(interaction), press)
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
        if await self.hub.store.synced_commands() == digest:
            theirs = await self.tree.fetch_commands()
            if {command.name for command in theirs} == {command.name for command in ours}:
                return
        await self.tree.sync()
        await self.hub.store.set_synced_commands(digest)
        log.info("updated the slash commands")
