"""Answering an interaction, always inside Discord's three seconds."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import aiohttp
import discord

from cogs.delivery.message import Post
from cogs.service.background import Background
from cogs.service.tables import NOT_SAVED
from data.errors import StoreError
from data.venue import NO_SERVER, Venue
from engine.replies import Refusal

log = logging.getLogger(__name__)

DISCORD_FAULTS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError, TimeoutError)
_DEFER_AFTER = 1.5
# discord.py would retry a first response for 25 seconds, long after it could count, while a DM could take the board.
_GIVE_UP_AFTER = 5.0


@dataclass(frozen=True, slots=True)
class Window:
    """An answer that can still be edited, for the 15 minutes that Discord allows."""

    interaction: discord.Interaction
    edit: Callable[..., Awaitable[Any]]


class Answer:
    """The way to answer one command or press. In a server only its asker sees the answer, unless it is `public`.

    If nothing has been sent in time, it acknowledges the interaction by itself, and the answer follows.
    """

    def __init__(self, interaction: discord.Interaction, background: Background, table: int | None = None) -> None:
        """`table` is only for the log."""
        self.interaction, self._background, self._table = interaction, background, table
        self.public = bool(interaction.command and interaction.command.extras.get("public"))
        self._lock = asyncio.Lock()
        background.alarm(self, _DEFER_AFTER, lambda: background.start(self.defer(), "acknowledging an interaction"))

    @property
    def person(self) -> int:
        return self.interaction.user.id

    @property
    def name(self) -> str:
        return self.interaction.user.display_name

    @property
    def guild(self) -> int:
        return self.interaction.guild_id or NO_SERVER

    @property
    def in_server(self) -> bool:
        return self.interaction.guild_id is not None

    @property
    def venue(self) -> Venue:
        channel = self.interaction.channel_id
        return Venue(self.guild, channel) if self.in_server and channel else Venue.dm_of(self.person)

    @property
    def moderator(self) -> bool:
        permissions = self.interaction.permissions
        return self.in_server and (permissions.manage_guild or permissions.manage_messages)

    async def defer(self) -> None:
        self._background.cancel(self)
        async with self._lock:
            if not self.interaction.response.is_done():
                with suppress(*DISCORD_FAULTS):
                    await _in_time(self.interaction.response.defer(ephemeral=self.in_server and not self.public))

    async def send(self, post: Post | str, *, public: bool | None = None) -> Window:
        self._background.cancel(self)
        parts = (Post(post) if isinstance(post, str) else post).to_send()
        ephemeral = self.in_server and not (self.public if public is None else public)
        async with self._lock:
            if self.interaction.response.is_done():
                message = await self.interaction.followup.send(**parts, ephemeral=ephemeral, wait=True)
                return Window(self.interaction, message.edit)
            await _in_time(self.interaction.response.send_message(**parts, ephemeral=ephemeral))
            return Window(self.interaction, self.interaction.edit_original_response)

    async def update(self, post: Post) -> Window:
        """Changes the message that the pressed button is on."""
        self._background.cancel(self)
        async with self._lock:
            if self.interaction.response.is_done():
                await self.interaction.edit_original_response(**post.to_edit())
            else:
                await _in_time(self.interaction.response.edit_message(**post.to_edit()))
        return Window(self.interaction, self.interaction.edit_original_response)

    async def fail(self, error: BaseException) -> None:
        """The one error handler, for commands and buttons alike."""
        what = f"/{self.interaction.command.qualified_name}" if self.interaction.command else "a button"
        where = f"table {self._table}: {what}" if self._table else what
        if isinstance(error, Refusal):
            text = error.reply.text
        elif isinstance(error, StoreError):
            log.error("%s: the database failed: %s", where, error)
            text = NOT_SAVED
        elif isinstance(error, DISCORD_FAULTS):
            log.warning("%s: Discord did not take the answer: %s", where, reason(error))
            text = "Discord dropped my answer. Any move that you made is saved: `/grid` shows your board."
        else:
            log.error("%s: failed", where, exc_info=error)
            text = "Something went wrong on my side. Your game is safe: `/grid` shows your board."
        with suppress(*DISCORD_FAULTS):
            await self.send(text, public=False)


async def _in_time(first_response: Awaitable[object]) -> None:
    async with asyncio.timeout(_GIVE_UP_AFTER):
        await first_response


def reason(error: BaseException) -> str:
    """For the log. An HTTP error's repr can hold the request's headers, and a timeout has no text."""
    return str(error) or type(error).__name__


def answer_to(interaction: discord.Interaction) -> Answer:
    """The Answer that the client made when it let this interaction in."""
    answer: Answer = interaction.extras["answer"]
    return answer
