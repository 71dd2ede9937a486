"""Takes letters to DMs and channels through the outbox, and sorts Discord's refusals into passing and lasting."""

import logging
import secrets
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass

import discord

from cogs.delivery.interactions import DISCORD_FAULTS, Window, reason
from cogs.delivery.message import Post
from cogs.delivery.outbox import MoreToSend, Outbox, TryAgain, Urgency
from cogs.service.preferences import People, Presence
from cogs.service.tables import LiveTable
from data.errors import StoreError

log = logging.getLogger(__name__)

_UNKNOWN_CHANNEL, _UNKNOWN_MESSAGE, _OLD_MESSAGE_EDITS, _OPENING_DMS_TOO_FAST = 10003, 10008, 30046, 40003
_ARCHIVED_THREAD, _NO_DMS, _NO_MUTUAL_SERVER = 50083, 50007, 50278


@dataclass(frozen=True, slots=True)
class Line:
    """A channel, for the length of one request."""

    channel: discord.PartialMessageable
    nonce: str  # the same on a retry, so that Discord drops the copy if the first did arrive

    async def send(self, post: Post) -> int:
        return (await self.channel.send(**post.to_send(), nonce=self.nonce)).id

    async def edit(self, message: int, post: Post) -> bool:
        """False if that message can no longer be edited."""
        try:
            await self.channel.get_partial_message(message).edit(**post.to_edit())
        except discord.HTTPException as error:
            if error.code in (_UNKNOWN_MESSAGE, _OLD_MESSAGE_EDITS, _ARCHIVED_THREAD):
                return False
            raise
        return True


Deliver = Callable[[Line], Awaitable[object]]


def _retry_if_passing(error: Exception, about: str) -> None:
    """Returns only if the refusal is a lasting one."""
    if (
        not isinstance(error, discord.HTTPException)
        or error.status >= 500
        or error.status == 429
        or error.code == _OPENING_DMS_TOO_FAST
    ):
        raise TryAgain(f"{about}: {reason(error)}") from error


class Mail:
    def __init__(self, client: discord.Client, outbox: Outbox, people: People) -> None:
        self._client, self._outbox, self._people = client, outbox, people
        self.on_closed_dms: Callable[[Presence], None] = lambda presence: None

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
                    self._people.note_dm(presence, dm_channel=opened.id)
                    raise MoreToSend
                await deliver(self._line(person.dm_channel, nonce))
            except (*DISCORD_FAULTS, StoreError) as error:
                _retry_if_passing(error, self._about(subject))
                code = getattr(error, "code", 0)
                log.info("%s: Discord refused a DM: %s", self._about(subject), error)
                if code in (_NO_DMS, _NO_MUTUAL_SERVER, _UNKNOWN_CHANNEL) or isinstance(error, discord.Forbidden):
                    channel = None if code == _UNKNOWN_CHANNEL else person.dm_channel
                    self._people.note_dm(presence, dm_closed=True, dm_channel=channel)
                    self.on_closed_dms(presence)

        self._outbox.post(presence.person.id, subject, urgency, send)

    def to_table(self, live: LiveTable, subject: str, urgency: Urgency, deliver: Deliver) -> None:
        key = (live.table.id, subject)
        if not live.venue.guild:
            if live.venue.place > 0 and live.table.player(live.venue.place):
                self.to_person(self._people[live.venue.place], key, urgency, deliver)
            return
        nonce = secrets.token_hex(8)

        async def send() -> None:
            try:
                await deliver(self._line(live.venue.place, nonce))
                live.channel_lost = False
            except (*DISCORD_FAULTS, StoreError) as error:
                _retry_if_passing(error, self._about(key))
                log.warning("%s: Discord refused it: %s", self._about(key), error)
                if isinstance(error, discord.Forbidden | discord.NotFound):
                    self._channel_lost(live, deleted=isinstance(error, discord.NotFound))

        self._outbox.post(live.venue.place, key, urgency, send)

    def to_window(self, presence: Presence, deliver: Callable[[Window], Awaitable[None]]) -> None:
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

        self._outbox.post(("window", presence.person.id), "window", Urgency.OWN, send, metered=False)

    def withdraw(self, person: int, subject: Hashable) -> None:
        self._outbox.withdraw(person, subject)

    def withdraw_from_window(self, person: int) -> None:
        self._outbox.withdraw(("window", person), "window")

    def reply(self, message: discord.Message, post: Post, subject: str = "reply") -> None:
        """To a DM from anyone, at a table or not. Nothing about them is kept."""
        line = self._line(message.channel.id, secrets.token_hex(8))

        async def send() -> None:
            try:
                await line.send(post)
            except DISCORD_FAULTS as error:
                _retry_if_passing(error, "a reply by DM")
                log.info("Discord refused a reply by DM: %s", error)

        self._outbox.post(message.author.id, subject, Urgency.OWN, send)

    def _channel_lost(self, live: LiveTable, deleted: bool) -> None:
        if live.channel_lost:
            return
        live.channel_lost = True
        why = (
            "Your table's channel has been deleted."
            if deleted
            else f"I can't post in <#{live.venue.place}>. A moderator can give me View Channel, Send Messages, "
            "Embed Links and Attach Files there."
        )
        notice = Post(f"{why} Your game goes on here, results included.")
        for player in live.table.people:
            self.to_person(
                self._people[player.id], (live.table.id, "lost"), Urgency.NEWS, lambda line: line.send(notice)
            )

    def _line(self, channel: int, nonce: str) -> Line:
        return Line(self._client.get_partial_messageable(channel), nonce)

    @staticmethod
    def _about(subject: Hashable) -> str:
        return f"table {subject[0]}: {subject[1]}" if isinstance(subject, tuple) else str(subject)
