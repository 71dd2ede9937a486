"""Sends letters to DMs and channels through the outbox, and works out what Discord means when it refuses one."""

import logging
import secrets
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field

import discord

from cogs.delivery.interactions import DISCORD_FAULTS, Answer, Window, reason
from cogs.delivery.mentions import CommandMentions
from cogs.delivery.message import Post
from cogs.delivery.outbox import MoreToSend, Outbox, TryAgain, Urgency
from cogs.delivery.presence import Presence, Presences
from cogs.service.tables import LiveTable
from data.errors import StoreError

log = logging.getLogger(__name__)

_UNKNOWN_CHANNEL, _UNKNOWN_MESSAGE, _OLD_MESSAGE_EDITS, _OPENING_DMS_TOO_FAST = 10003, 10008, 30046, 40003
_ARCHIVED_THREAD, _NO_DMS, _NO_MUTUAL_SERVER = 50083, 50007, 50278


@dataclass(frozen=True, slots=True)
class Channel:
    """The channel or DM that a letter is going to, handed to it when its turn comes. It may make one request."""

    target: discord.PartialMessageable
    nonce: str  # the same on a retry, so that Discord drops the copy if the first did arrive
    mentions: CommandMentions
    presence: Presence | None  # whose DM it is, if they are at a table

    async def send(self, post: Post) -> int:
        message = await self.target.send(**post.linked(self.mentions).to_send(), nonce=self.nonce)
        if self.presence:
            self.presence.dm.note_message(message.id)
        return message.id

    async def edit(self, message: int, post: Post) -> bool:
        """False if that message can no longer be edited."""
        try:
            await self.target.get_partial_message(message).edit(**post.linked(self.mentions).to_edit())
        except discord.HTTPException as error:
            if error.code in (_UNKNOWN_MESSAGE, _OLD_MESSAGE_EDITS, _ARCHIVED_THREAD):
                return False
            raise
        return True

    async def delete(self, message: int) -> None:
        """Does nothing if it has gone already, or its thread is archived."""
        try:
            await self.target.get_partial_message(message).delete()
        except discord.HTTPException as error:
            if error.code not in (_UNKNOWN_MESSAGE, _ARCHIVED_THREAD):
                raise


Deliver = Callable[[Channel], Awaitable[object]]


@dataclass(slots=True)
class _Hold:
    """One person's interactions that have had no response yet, and the DMs that wait for them, by subject."""

    presence: Presence | None  # kept, as a command that closes their table lets go of it
    answers: set[Answer] = field(default_factory=set)
    letters: dict[Hashable, tuple[Urgency, Callable[[], Awaitable[None]]]] = field(default_factory=dict)


def _retry_if_passing(error: Exception, about: str) -> None:
    """Raises TryAgain if the failure may pass. It returns only if Discord would refuse again."""
    if (
        not isinstance(error, discord.HTTPException)
        or error.status >= 500
        or error.status == 429
        or error.code == _OPENING_DMS_TOO_FAST
    ):
        raise TryAgain(f"{about}: {reason(error)}") from error


class Sender:
    """Sends to a person, a table or a window. A failure that may pass is retried, and one that will not is reported."""

    def __init__(
        self,
        client: discord.Client,
        outbox: Outbox,
        presences: Presences,
        on_closed_dms: Callable[[Presence], None],
        on_channel_lost: Callable[[LiveTable, bool], None],
    ) -> None:
        """`on_channel_lost` is also told whether the channel was deleted."""
        self._client, self._outbox, self._presences = client, outbox, presences
        self._on_closed_dms, self._on_channel_lost = on_closed_dms, on_channel_lost
        self._holds: dict[int, _Hold] = {}
        self.mentions = CommandMentions()

    def hold_for(self, answer: Answer) -> None:
        """Keeps back that person's DMs until `release`, as the answer may show the very board that one of them would.

        It is never for long, since an Answer acknowledges its interaction by itself.
        """
        self._holds.setdefault(answer.person, _Hold(self._presences.find(answer.person))).answers.add(answer)

    def release(self, answer: Answer) -> None:
        hold = self._holds.get(answer.person)
        presence = self._presences.find(answer.person) or (hold.presence if hold else None)
        if presence and not answer.in_server:
            presence.dm.note_message(answer.message)
        if hold:
            hold.answers.discard(answer)
            if not hold.answers:
                del self._holds[answer.person]
                for subject, (urgency, send) in hold.letters.items():
                    self._outbox.post(answer.person, subject, urgency, send)

    def post_to_person(self, presence: Presence, subject: Hashable, urgency: Urgency, post: Post) -> None:
        """For a message that need not be drawn afresh when its turn comes."""
        self.to_person(presence, subject, urgency, lambda channel: channel.send(post))

    def to_person(self, presence: Presence, subject: Hashable, urgency: Urgency, deliver: Deliver) -> None:
        """Nothing is tried on closed DMs: Discord bans an address that keeps being refused."""
        nonce = secrets.token_hex(8)

        async def send() -> None:
            person = presence.person
            if person.dm_closed:
                return
            try:
                if person.dm_channel is None:
                    opened = await self._client.create_dm(discord.Object(person.id))
                    self._presences.note_dm(presence, dm_channel=opened.id)
                    raise MoreToSend
                await deliver(self._channel(person.dm_channel, nonce, presence))
            except (*DISCORD_FAULTS, StoreError) as error:
                _retry_if_passing(error, self._about(subject))
                code = getattr(error, "code", 0)
                log.info("%s: Discord refused a DM: %s", self._about(subject), error)
                if code in (_NO_DMS, _NO_MUTUAL_SERVER, _UNKNOWN_CHANNEL) or isinstance(error, discord.Forbidden):
                    channel = None if code == _UNKNOWN_CHANNEL else person.dm_channel
                    self._presences.note_dm(presence, dm_closed=True, dm_channel=channel)
                    self._on_closed_dms(presence)

        if hold := self._holds.get(presence.person.id):
            hold.letters[subject] = urgency, send
        else:
            self._outbox.post(presence.person.id, subject, urgency, send)

    def to_table(self, live: LiveTable, subject: str, urgency: Urgency, deliver: Deliver) -> None:
        """To the table's channel, or to its owner's DM if that is where it is played."""
        key = (live.table.id, subject)
        if not live.venue.in_server:
            if live.venue.place > 0 and live.table.player(live.venue.place):  # or its owner has been forgotten
                self.to_person(self._presences[live.venue.place], key, urgency, deliver)
            return
        nonce = secrets.token_hex(8)

        async def send() -> None:
            try:
                await deliver(self._channel(live.venue.place, nonce))
                live.channel_lost = False
            except (*DISCORD_FAULTS, StoreError) as error:
                _retry_if_passing(error, self._about(key))
                log.warning("%s: Discord refused it: %s", self._about(key), error)
                if isinstance(error, discord.Forbidden | discord.NotFound) and not live.channel_lost:
                    live.channel_lost = True
                    self._on_channel_lost(live, isinstance(error, discord.NotFound))

        self._outbox.post(live.venue.place, key, urgency, send, shared=True)

    def to_channel(self, place: int, subject: str, urgency: Urgency, deliver: Deliver) -> None:
        """To a server's channel, about something other than a table."""
        nonce = secrets.token_hex(8)

        async def send() -> None:
            try:
                await deliver(self._channel(place, nonce))
            except (*DISCORD_FAULTS, StoreError) as error:
                _retry_if_passing(error, subject)
                log.warning("%s: Discord refused it: %s", subject, error)

        self._outbox.post(place, subject, urgency, send, shared=True)

    def to_window(
        self,
        presence: Presence,
        deliver: Callable[[Window], Awaitable[object]],
        on_lost: Callable[[], None] = lambda: None,
    ) -> None:
        """Edits their private answer in a server. If Discord will no longer allow that, they have no window."""

        async def send() -> None:
            window = presence.window
            if window is None:
                return
            try:
                await deliver(window)
            except (*DISCORD_FAULTS, StoreError) as error:
                _retry_if_passing(error, "an ephemeral board")
                if presence.window is window:
                    presence.window = None
                    on_lost()

        self._outbox.post(("window", presence.person.id), "window", Urgency.OWN, send, metered=False)

    def withdraw(self, person: int, subject: Hashable) -> None:
        self._outbox.withdraw(person, subject)
        if hold := self._holds.get(person):
            hold.letters.pop(subject, None)

    def withdraw_from_window(self, person: int) -> None:
        self._outbox.withdraw(("window", person), "window")

    def reply(self, message: discord.Message, post: Post, subject: str = "reply") -> None:
        """To a DM from anyone, at a table or not. Nothing about them is kept."""
        channel = self._channel(message.channel.id, secrets.token_hex(8), self._presences.find(message.author.id))

        async def send() -> None:
            try:
                await channel.send(post)
            except DISCORD_FAULTS as error:
                _retry_if_passing(error, "a reply by DM")
                log.info("Discord refused a reply by DM: %s", error)

        self._outbox.post(message.author.id, subject, Urgency.OWN, send)

    def _channel(self, channel: int, nonce: str, presence: Presence | None = None) -> Channel:
        return Channel(self._client.get_partial_messageable(channel), nonce, self.mentions, presence)

    @staticmethod
    def _about(subject: Hashable) -> str:
        return f"table {subject[0]}: {subject[1]}" if isinstance(subject, tuple) else str(subject)
