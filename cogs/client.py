"""The discord.py client, where the parts are put together and every interaction comes in."""

import asyncio
import logging
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from random import Random

import discord
from cachetools.func import ttl_cache
from discord import app_commands
from discord.ext import commands
from yarl import URL

from cogs.commands import make_cogs
from cogs.commands.base import EXPIRED
from cogs.commands.registration import Registration, is_misplaced, keep_out_of_dms
from cogs.delivery.delivery import Delivery
from cogs.delivery.transport.answer import answer_to
from cogs.delivery.transport.buttons import Press, Pressed
from cogs.delivery.transport.outbox import Pace
from cogs.delivery.transport.turnstile import Turnstile
from cogs.service.game import GameService
from cogs.service.people.flood_limit import Flooding
from cogs.web.server import WebServer
from data.venue import NO_SERVER
from data.web_address import WebAddress
from engine.replies import Refusal
from engine.text import tr
from render import pictures
from render.locales.language import ENGLISH

log = logging.getLogger(__name__)

_WAIT_FOR_SYNC = 5.0
_LONGEST_SLEEP = 30.0  # discord.py raises for a rate limit that is longer, and takes no lower figure
_LAST_POSTS = 2.0  # seconds that a stopping bot waits for messages on their way
_SWEEP = "_try_clear_expired_ratelimits"


def _sweep_rate_limits_seldom(http: object) -> None:
    """discord.py looks through the limits of every channel for each new one: 2 ms a request, among 5,000 people.

    It has no setting or public hook for that, so this wraps a private method. A test fails if that method goes.
    """
    if sweep := getattr(http, _SWEEP, None):
        setattr(http, _SWEEP, ttl_cache(ttl=60)(sweep))


class _Tree(app_commands.CommandTree["Bot"]):
    """Lets slash commands in by the same door as buttons, and sends their errors to the same handler."""

    async def interaction_check(self, interaction: discord.Interaction["Bot"]) -> bool:
        if interaction.type is discord.InteractionType.autocomplete:
            return not is_misplaced(interaction)
        if not await self.client.admit(interaction):
            return False
        if is_misplaced(interaction):
            await answer_to(interaction).send(tr("That command belongs to a server, so use it in a channel there."))
            return False
        return True

    async def on_error(self, interaction: discord.Interaction["Bot"], error: app_commands.AppCommandError) -> None:
        cause: BaseException = error.original if isinstance(error, app_commands.CommandInvokeError) else error
        if isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
            cause = Refusal(tr("That command has changed. Restart Discord to get the new one."))
        if "answer" in interaction.extras:
            await answer_to(interaction).fail(cause)


class Bot(commands.AutoShardedBot):
    """The Discord bot. It makes the game service and the delivery, and the cogs that use their parts."""

    def __init__(
        self,
        database: Path,
        lists: Path,
        pace: Pace,
        rng: Random,
        web: WebAddress | None = None,
        shards: int | None = 1,
        contact: str = "",
        locale: str = ENGLISH,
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
            shard_count=shards,
            max_ratelimit_timeout=_LONGEST_SLEEP,
            http_trace=Turnstile(pace).trace,
            guild_ready_timeout=0.1,  # nothing waits for the servers' details
        )
        _sweep_rate_limits_seldom(self.http)
        # Looked up at each call, so that a simulated Discord can put its own clock in its place.
        self.service = GameService(database, lists, rng, utc=lambda: discord.utils.utcnow(), locale=locale)
        self.delivery = Delivery(self, self.service, pace, contact)
        self.web = WebServer(self.service, web) if web else None
        self._game_cogs = make_cogs(self, self.service, self.delivery)
        self._press_handlers = {action: on for cog in self._game_cogs for action, on in cog.press_handlers().items()}

    async def setup_hook(self) -> None:
        await self.service.load()
        if self.web:
            await self.web.start()
        pictures.warm_up()
        self.add_dynamic_items(Pressed)
        for cog in self._game_cogs:
            await self.add_cog(cog)
        keep_out_of_dms(self.tree)
        registration = Registration(
            self.tree, self.delivery.sender.mentions, self.service.background, self.service.synced
        )
        # Discord can put a sync off for hours, and the hands under way must not wait for it.
        if syncing := self.service.background.start(registration.sync(), "updating the slash commands"):
            await asyncio.wait([syncing], timeout=_WAIT_FOR_SYNC)
            if not syncing.done():
                log.warning("starting while Discord has yet to take the slash commands")

    async def launch_shard(self, gateway: URL, shard_id: int, *, initial: bool = False) -> None:
        """discord.py calls this again and again until it connects. If no shard ever has, the host must be told."""
        if not initial and not self.shards:
            raise discord.GatewayNotFound
        await super().launch_shard(gateway, shard_id, initial=initial)

    async def on_ready(self) -> None:
        if self.service.running:  # Discord says this again after some reconnections
            return
        self.service.resume()
        self.delivery.resume()
        await self.service.void_unreadable_hands()
        log.info("ready, with %d open tables", len(list(self.service.tables)))

    async def on_message(self, message: discord.Message) -> None:
        """There are no prefix commands. DMs go to the DirectMessages cog."""

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        user = interaction.user
        await self.service.names.note(interaction.guild_id or NO_SERVER, user.id, user.display_name)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """Its tables there go on by DM."""
        log.info("server %d: the bot was removed; what is stored of it stays until `forget-server`", guild.id)

    async def close(self) -> None:
        async with AsyncExitStack() as closing:  # an open database would keep the process from ever ending
            # A sharded client cannot be closed as one unless it has been started.
            started = isinstance(self.loop, asyncio.AbstractEventLoop)
            closing.push_async_callback(super().close if started else partial(discord.Client.close, self))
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
        answer = interaction.extras["answer"] = self.delivery.sender.answer(
            interaction, live.table.id if live else None
        )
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
                if press.action not in self._press_handlers:
                    raise Refusal(EXPIRED)
                await self._press_handlers[press.action](answer_to(interaction), press)
            except Exception as error:  # discord.py would only log it
                await answer_to(interaction).fail(error)
