"""Answering an interaction, always inside Discord's three seconds."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any, TypeVar

import discord

from cogs.delivery.transport.diagnosis import DISCORD_FAULTS, diagnose, reason
from cogs.delivery.transport.mentions import CommandMentions
from cogs.delivery.transport.post import Post
from cogs.service.background import Background
from cogs.service.people.readers import Readers
from cogs.service.tables.tables import NOT_SAVED
from data.errors import StoreError
from data.venue import NO_SERVER, Venue
from engine.replies import Refusal
from engine.text import Text, sentences, tr
from engine.value import Value

log = logging.getLogger(__name__)

Sent = TypeVar("Sent")
_DEFER_AFTER = 1.5
# discord.py would retry a first response for 25 seconds, long after it could count, while a DM could take the board.
_GIVE_UP_AFTER = 5.0
_INVALID_FORM = 50035  # Discord's code for a message that it finds malformed, as by a button's address


class Window(Value):
    """An answer that can still be edited, for the 15 minutes that Discord allows."""

    interaction: discord.Interaction
    message: int
    show: Callable[[Post], Awaitable[object]]  # puts a post in its place


class Answer:
    """The way to answer one command or press. In a server only its asker sees the answer, unless it is `public`.

    What only they see is in their own language, and what the channel sees is in the server's.

    If nothing has been sent in time, it acknowledges the interaction by itself, and the answer follows.
    """

    def __init__(
        self,
        interaction: discord.Interaction,
        background: Background,
        mentions: CommandMentions,
        on_response: Callable[["Answer"], None],
        table: int | None,
        readers: Readers,
    ) -> None:
        """`on_response` is called after each try at responding, even one that fails. `table` is only for the log."""
        self._mentions, self._on_response = mentions, on_response
        self._readers = readers
        self.message = 0  # the id of the message that it last sent or changed
        self.interaction, self._background, self._table = interaction, background, table
        self.public = bool(interaction.command and interaction.command.extras.get("public"))
        self._lock = asyncio.Lock()
        self._thinking_ephemeral: bool | None = None  # None unless a "thinking" message stands for the answer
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
    def pressed_on(self) -> int:
        """The id of the message that holds the button or menu, or 0 for a command."""
        return self.interaction.message.id if self.interaction.message else 0

    @property
    def moderator(self) -> bool:
        permissions = self.interaction.permissions
        return self.in_server and (permissions.manage_guild or permissions.manage_messages)

    @property
    def locale(self) -> str:
        """That of what `send` sends, unless it is told who sees it. A picture must be drawn in the same."""
        return self.locale_for(self.public)

    @property
    def pressed_in_public(self) -> bool:
        """Whether the channel sees what `update` shows."""
        return self.interaction.message is not None and not self.interaction.message.flags.ephemeral

    @property
    def locale_in_place(self) -> str:
        """For a page that a command sends and its buttons then turn, with `update`."""
        return self.locale_for(self.public or self.pressed_in_public)

    def locale_for(self, public: bool) -> str:
        return self._readers.of_server(self.guild) if public and self.in_server else self._readers.of(self.person)

    async def defer(self) -> None:
        async with self._responding():
            if not self.interaction.response.is_done():
                ephemeral = self.in_server and not self.public
                with suppress(*DISCORD_FAULTS):
                    await _in_time(self.interaction.response.defer(ephemeral=ephemeral))
                    # A press is acknowledged unseen, but a command shows that the bot is thinking.
                    self._thinking_ephemeral = None if self.pressed_on else ephemeral

    async def send(self, post: Post | Text, *, public: bool | None = None) -> Window:
        ephemeral = self.in_server and not (self.public if public is None else public)
        async with self._responding():
            return await self._deliver(
                partial(self._respond, ephemeral), not ephemeral, post if isinstance(post, Post) else Post(post)
            )

    async def update(self, post: Post) -> Window:
        """Changes the message that the pressed button is on."""

        async def edit(post: Post, locale: str) -> None:
            if self.interaction.response.is_done():
                await self.interaction.edit_original_response(**post.to_edit(locale, self._mentions))
            else:
                await _in_time(self.interaction.response.edit_message(**post.to_edit(locale, self._mentions)))

        async with self._responding():
            await self._deliver(edit, self.pressed_in_public, post)
            return self._window(self.pressed_on, self.pressed_in_public, self.interaction.edit_original_response)

    async def _respond(self, ephemeral: bool, post: Post, locale: str) -> Window:
        interaction, as_new = self.interaction, partial(post.to_send, locale, self._mentions)
        if not interaction.response.is_done():
            sent = await _in_time(interaction.response.send_message(**as_new(), ephemeral=ephemeral))
            return self._window(sent.message_id or 0, not ephemeral, interaction.edit_original_response)
        if self._thinking_ephemeral == ephemeral:
            original = await interaction.edit_original_response(**post.to_edit(locale, self._mentions))
            self._thinking_ephemeral = None
            return self._window(original.id, not ephemeral, interaction.edit_original_response)
        # "Thinking" is seen by the wrong people. Until it is edited, a follow-up would take its place and its audience.
        in_the_way = self._thinking_ephemeral is not None
        if in_the_way:
            await interaction.edit_original_response(content="…")
        message = await interaction.followup.send(**as_new(), ephemeral=ephemeral, wait=True)
        self._thinking_ephemeral = None
        if in_the_way:
            with suppress(*DISCORD_FAULTS):
                await interaction.delete_original_response()
        return self._window(message.id, not ephemeral, message.edit)

    async def _deliver(self, send: Callable[[Post, str], Awaitable[Sent]], public: bool, post: Post) -> Sent:
        """If Discord refuses the post's file or a link button, it is sent again with text in their place."""
        locale = self.locale_for(public)
        try:
            return await send(post, locale)
        except discord.HTTPException as error:
            if post.links and error.code == _INVALID_FORM:
                # Not Discord's own words, which may quote a private link.
                log.warning("%s: Discord refused the answer, so its links go as text and not as buttons", self._about)
                return await self._deliver(send, public, post.with_links_as_text(locale))
            if post.upload and (why := diagnose(error).without_upload):
                log.warning("%s: answering without its file: %s", self._about, reason(error))
                return await self._deliver(send, public, post.without_upload(why))
            raise

    @asynccontextmanager
    async def _responding(self) -> AsyncIterator[None]:
        self._background.cancel(self)
        try:
            async with self._lock:
                yield
        finally:
            self._on_response(self)

    def _window(self, message: int, public: bool, edit: Callable[..., Awaitable[Any]]) -> Window:
        self.message = message
        return Window(
            self.interaction,
            message,
            partial(self._deliver, lambda post, locale: edit(**post.to_edit(locale, self._mentions)), public),
        )

    @property
    def _about(self) -> str:
        what = f"/{self.interaction.command.qualified_name}" if self.interaction.command else "a button"  # not read
        return f"table {self._table}: {what}" if self._table else what  # not read

    async def fail(self, error: BaseException) -> None:
        """The one error handler, for commands and buttons alike."""
        where = self._about
        if self.interaction.client.is_closed():
            log.info("%s: not answered, as the bot was stopping", where)
            return
        if isinstance(error, Refusal):
            text = error.reply.text
        elif isinstance(error, StoreError):
            log.error("%s: the database failed: %s", where, error)
            text = NOT_SAVED
        elif isinstance(error, DISCORD_FAULTS):
            log.warning("%s: Discord did not take the answer: %s", where, reason(error))
            text = sentences(
                diagnose(error).for_player, tr("Any move that you made is saved: `/grid` shows your board.")
            )
        else:
            log.error("%s: failed", where, exc_info=error)
            text = tr("Something went wrong on my side. Your game is safe: `/grid` shows your board.")
        with suppress(*DISCORD_FAULTS):
            await self.send(text, public=False)


async def _in_time(first_response: Awaitable[Sent]) -> Sent:
    async with asyncio.timeout(_GIVE_UP_AFTER):
        return await first_response


def locale_of(interaction: discord.Interaction) -> str:
    """Its sender's own, for an autocomplete, which has no Answer."""
    locale: str = interaction.extras["locale"]
    return locale


def answer_to(interaction: discord.Interaction) -> Answer:
    """The Answer that the client made when it let this interaction in."""
    answer: Answer = interaction.extras["answer"]
    return answer
