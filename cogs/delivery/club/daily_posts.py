"""Posts each day's daily in the servers that have asked for it, once.

A *round* looks at each such server, and posts where today's post is due. There is one at start-up, at midnight UTC, and
a few times between. A server whose post failed is looked at again sooner. With no such server there is no timer.

Sending and saving cannot be one step, so a try is saved before it is sent, and its outcome after. A try with no
outcome, left by a crash or a broken connection, may have arrived. The channel is then searched for the post before it
is sent again. Every try at one post also has the same nonce, by which Discord drops a copy of one still on its way.
"""

import asyncio
import hashlib
import logging
from datetime import UTC, datetime
from functools import partial

import discord

from cogs.delivery.transport.buttons import GameButton, Press
from cogs.delivery.transport.channel import Channel
from cogs.delivery.transport.diagnosis import DISCORD_FAULTS, NO_CHANNEL, diagnose, trouble_key
from cogs.delivery.transport.outbox import MoreToSend, Urgency
from cogs.delivery.transport.post import Post
from cogs.delivery.transport.sender import Sender
from cogs.service.background import Background
from cogs.service.clock import Clock
from cogs.service.club.servers import Servers
from data.errors import StoreError
from data.venue import Venue
from engine.club.challenges import daily_rules
from engine.club.settings import is_paused
from engine.daily import next_daily_at
from engine.text import (
    tr,
)
from engine.value import replace
from render.club.daily import daily_post_page

log = logging.getLogger(__name__)

_ALARM = "daily posts"  # not read
_BETWEEN_ROUNDS = 6 * 3600.0  # a timer stands still while its machine sleeps, so one for midnight could be a day late
_AFTER_AN_OUTAGE, _AFTER_A_REFUSAL = 300.0, 3600.0
_BETWEEN_SERVERS = 0.1  # a fifth of what Discord allows, so that no queue forms ahead of the tables' cards
_LATE = 0.05  # rounding must not ring it just before midnight
_CLOCK_ERROR = 60.0  # how far the host's clock may be ahead of Discord's
_NONCE_LASTS = 120.0  # Discord promises "a few minutes"


class DailyPosts:
    """Keeps the one timer for all servers' daily posts, and sends them."""

    def __init__(
        self, client: discord.Client, servers: Servers, clock: Clock, background: Background, sender: Sender
    ) -> None:
        self._client, self._sender = client, sender
        self._servers, self._clock, self._background = servers, clock, background
        self._sending: set[int] = set()

    def look(self, only: int | None = None) -> None:
        """Starts a round now, of every server or of one whose settings have changed."""
        guilds = self._servers.posting_daily()
        if not guilds:
            self._background.cancel(_ALARM)
            return
        if only is None or not self._background.is_set(_ALARM):
            wait = min(_BETWEEN_ROUNDS, next_daily_at(self._clock.today()) - self._clock.unix() + _LATE)
            self._background.alarm(_ALARM, wait, self.look)
        self._background.start(self._round([guild for guild in guilds if only in (None, guild)]), _ALARM)

    def _try_later(self, guild: int, seconds: float) -> None:
        self._background.alarm((_ALARM, guild), seconds, lambda: self.look(only=guild))

    async def _round(self, guilds: list[int]) -> None:
        for guild in guilds:
            try:
                if place := await self._due_in(guild):
                    subject = f"server {guild}: daily post"  # not read
                    self._sender.to_channel(Venue(guild, place), subject, Urgency.CARD, partial(self._try, guild))
                    await asyncio.sleep(_BETWEEN_SERVERS)
            except StoreError as error:
                log.warning("server %d: its daily post must wait, as the database failed: %s", guild, error)
                self._try_later(guild, _AFTER_AN_OUTAGE)

    async def _due_in(self, guild: int) -> int | None:
        """The channel to post in, if a post is due. None is in a server that the bot has been removed from."""
        settings, today = self._servers.settings(guild), self._clock.today()
        if not settings.awaits_post(today) or self._client.get_guild(guild) is None:
            return None
        return None if is_paused(await self._servers.quiet_days(guild, today)) else settings.daily_channel

    async def _try(self, guild: int, channel: Channel) -> None:
        settings, today = self._servers.settings(guild), self._clock.today()
        if guild in self._sending or not settings.awaits_post(today) or settings.daily_channel != channel.target.id:
            return
        self._sending.add(guild)
        try:
            if settings.tried_at is None or not settings.may_be_posted(today):
                await self._send(guild, today, channel)
            elif not await self._may_have_arrived(guild, today, settings.tried_at, channel):
                await self._servers.change(guild, tried_at=None)
                raise MoreToSend
            await self._servers.change(guild, posted_day=today, tried_at=None, trouble="")
        except DISCORD_FAULTS as error:
            why = diagnose(error)
            self._try_later(guild, _AFTER_AN_OUTAGE if why.passing else _AFTER_A_REFUSAL)
            if self._servers.settings(guild).daily_channel == channel.target.id:
                await self._servers.change(guild, trouble=trouble_key(error), channel_deleted=why is NO_CHANNEL)
            raise
        except StoreError:
            self._try_later(guild, _AFTER_AN_OUTAGE)
            raise
        finally:
            self._sending.remove(guild)

    async def _send(self, guild: int, day: str, channel: Channel) -> None:
        news = await self._servers.daily_post(guild, day)
        post = Post(page=daily_post_page(news), items=[_play_button(daily_rules(day, news.language).challenge_id)])
        nonce = hashlib.sha256(f"{channel.target.id} {day}".encode()).hexdigest()[:24]
        await self._servers.change(guild, tried_at=self._clock.unix())
        try:
            await replace(channel, nonce=nonce).send(post)
        except discord.HTTPException as error:
            if error.status < 500:  # it was refused, so it has certainly not arrived
                await self._servers.change(guild, tried_at=None)
            raise

    async def _may_have_arrived(self, guild: int, day: str, tried_at: float, channel: Channel) -> bool:
        """False only if it is safe to send again. In doubt, a day with none is better than a day with two."""
        since = datetime.fromtimestamp(tried_at - _CLOCK_ERROR, UTC)
        server = self._client.get_guild(guild)
        known = server and server.get_channel(channel.target.id)
        if server and known and server.me and known.permissions_for(server.me).read_message_history:
            return any([self._is_post(message, day) async for message in channel.target.history(after=since)])
        # Discord would answer with an empty history. It does tell when anything was last posted.
        newest = getattr(await self._client.fetch_channel(channel.target.id), "last_message_id", None)
        anything_since = newest is not None and discord.utils.snowflake_time(newest) >= since
        return anything_since and self._clock.unix() - tried_at > _NONCE_LASTS

    def _is_post(self, message: discord.Message, day: str) -> bool:
        rows = (row for row in message.components if isinstance(row, discord.ActionRow))
        ids = (item.custom_id for row in rows for item in row.children)
        in_any_language = _play_button(day).custom_id
        return message.author == self._client.user and any(id and id.startswith(in_any_language) for id in ids)


def _play_button(id: str) -> GameButton:
    """It deals the daily of the day on which it is pressed, in the language of the one that has that id."""
    return GameButton(Press("daily", value=id), tr("Play"), discord.ButtonStyle.success)
