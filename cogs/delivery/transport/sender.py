"""Sends to DMs, channels and windows through the outbox, and acts on Discord's refusals.

Each failure is logged once, with its diagnosis. One that may pass is retried, and a message whose file is refused takes
another turn without it. Any other refusal is reported to whatever can reach the player another way. So is a DM that has
been stuck or failing for some seconds, while its retries go on: they can take minutes, as discord.py makes its own.
"""

import logging
import random
from collections.abc import Awaitable, Callable, Hashable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import partial

import discord

from cogs.delivery.transport.answer import Answer, Window
from cogs.delivery.transport.channel import Channel, Deliver, Tries
from cogs.delivery.transport.diagnosis import (
    CLOSED_DMS,
    DISCORD_FAULTS,
    DMS_TOO_FAST,
    LEFT_SERVER,
    NO_ACCESS,
    NO_CHANNEL,
    NO_PERSON,
    STUCK,
    Diagnosis,
    diagnose,
    reason,
)
from cogs.delivery.transport.mentions import CommandMentions
from cogs.delivery.transport.outbox import MoreToSend, Outbox, TryAgain, Urgency
from cogs.delivery.transport.post import Post
from cogs.delivery.transport.presence import Presence, Presences
from cogs.service.background import Background
from cogs.service.people.readers import Readers
from cogs.service.tables.index import LiveTable
from data.errors import StoreError
from data.venue import Venue

log = logging.getLogger(__name__)

_BLIP = 2  # this many failed DMs in a row may be no more than that; the next try is three seconds after the first


@dataclass(slots=True)
class _Hold:
    """One person's interactions that have had no response yet, and the DMs that wait for them, by subject."""

    presence: Presence | None  # kept, as a command that closes their table lets go of it
    answers: set[Answer] = field(default_factory=set)
    requests: dict[Hashable, tuple[Urgency, Callable[[], Awaitable[None]]]] = field(default_factory=dict)


def _log_once(tries: Tries, fault: Hashable, text: str, level: int = logging.WARNING) -> None:
    if fault not in tries.logged:
        tries.logged.add(fault)
        log.log(level, "%s: %s", tries.about, text)


def _lasting(error: Exception, tries: Tries, on_giving_up: Callable[[Diagnosis], None] = lambda why: None) -> Diagnosis:
    """Logs the failure, and raises TryAgain if it may pass. It returns only if Discord would refuse again."""
    if isinstance(error, StoreError):
        raise TryAgain(f"{tries.about}: the database failed: {error}") from error
    why = diagnose(error)
    fault = why, getattr(error, "code", 0)
    if why.passing:
        _log_once(tries, fault, f"failed, and will be tried again: {reason(error)}")  # not read
        raise TryAgain(f"{tries.about}: {reason(error)}", _told_to_wait(error), partial(on_giving_up, why)) from error
    # Closed DMs are someone's choice, and nothing for the host to mend.
    level = logging.INFO if why is CLOSED_DMS else logging.WARNING
    _log_once(tries, fault, f"Discord refused it: {reason(error)}", level)  # not read
    return why


def _told_to_wait(error: Exception) -> float:
    return error.retry_after if isinstance(error, discord.RateLimited) else 0.0


def _tries(subject: Hashable, presence: Presence | None = None) -> Tries:
    """All the requests to one person's DM share a record of what has been logged."""
    about = f"table {subject[0]}: {subject[1]}" if isinstance(subject, tuple) else str(subject)  # not read
    return Tries(about, f"{random.getrandbits(64):x}", presence.dm_logged if presence else set())


class Sender:
    """Sends to a person, a table or a window. A failure that may pass is retried, and one that will not is reported."""

    def __init__(
        self,
        client: discord.Client,
        background: Background,
        outbox: Outbox,
        presences: Presences,
        readers: Readers,
        on_dms_failing: Callable[[Presence], None],
        on_channel_lost: Callable[[LiveTable, Diagnosis], None],
    ) -> None:
        """`on_dms_failing` is called when a person's DMs begin to fail, and again if they then lose their window."""
        self._client, self._background, self._outbox, self._presences = client, background, outbox, presences
        self._on_dms_failing, self._on_channel_lost = on_dms_failing, on_channel_lost
        self._holds: dict[int, _Hold] = {}
        self._readers, self.mentions = readers, CommandMentions()

    def answer(self, interaction: discord.Interaction, table: int | None) -> Answer:
        """The way to answer an interaction that has just come. `table` is only for the log."""
        answer = Answer(interaction, self._background, self.mentions, self._release, table, self._readers)
        self._hold_for(answer)
        return answer

    def _hold_for(self, answer: Answer) -> None:
        """Keeps back that person's DMs until `_release`, as the answer may show the very board that one of them would.

        It is never for long, since an Answer acknowledges its interaction by itself.
        """
        self._presences.heard_from(answer.person)
        self._holds.setdefault(answer.person, _Hold(self._presences.find(answer.person))).answers.add(answer)

    def _release(self, answer: Answer) -> None:
        hold = self._holds.get(answer.person)
        presence = self._presences.find(answer.person) or (hold.presence if hold else None)
        if presence and not answer.in_server:
            presence.dm.note_message(answer.message)
        if hold:
            hold.answers.discard(answer)
            if not hold.answers:
                del self._holds[answer.person]
                for subject, (urgency, send) in hold.requests.items():
                    self._outbox.post(answer.person, subject, urgency, send)

    def post_to_person(self, presence: Presence, subject: Hashable, urgency: Urgency, post: Post) -> None:
        """For a message that need not be drawn afresh when its turn comes."""
        self.to_person(presence, subject, urgency, lambda channel: channel.send(post))

    def to_person(
        self, presence: Presence, subject: Hashable, urgency: Urgency, deliver: Deliver, *, yields: bool = False
    ) -> None:
        """Every DM that is not a reply goes through here, and none to someone who has never used the bot.

        Nothing is tried on closed DMs either: Discord bans an address that keeps being refused.
        """
        if not self._presences.has_used_the_bot(presence.person):
            return
        tries, reopened = _tries(subject, presence), False

        async def send() -> None:
            nonlocal reopened
            person = presence.person
            if person.dm_closed:
                return
            try:
                if person.dm_channel is None:
                    with self._watched(presence, tries):
                        opened, reopened = await self._client.create_dm(discord.Object(person.id)), True
                    self._presences.note_dm(presence, dm_channel=opened.id)
                    raise MoreToSend
                await deliver(self._channel(person.dm_channel, self._readers.of(person.id), tries, presence))
            except (*DISCORD_FAULTS, StoreError) as error:
                self._count_failure(presence, error)
                why = _lasting(error, tries, partial(self._dm_failed, presence))
                if why is NO_CHANNEL and not reopened:  # the stored id is stale, as when the bot's account is new
                    self._presences.note_dm(presence, dm_channel=None)
                    reopened = True
                    raise MoreToSend from error
                closed = why is NO_PERSON or isinstance(error, discord.Forbidden | discord.NotFound)
                self._dm_failed(presence, why, closed or why is CLOSED_DMS)

        if hold := self._holds.get(presence.person.id):
            hold.requests[subject] = urgency, send
        else:
            self._outbox.post(presence.person.id, subject, urgency, send, yields=yields)

    def is_sending_to(self, person: int) -> bool:
        return self._outbox.is_busy_with(person)

    def hurry(self, person: int) -> None:
        """For someone who has just written to the bot, or been dealt in: an earlier DM's backoff is over."""
        self._outbox.hurry(person)

    @contextmanager
    def _watched(self, presence: Presence, tries: Tries) -> Iterator[None]:
        """Reports their DMs as failing for as long as a request is stuck."""
        key = ("stuck DM", presence.person.id, tries.nonce)  # not read
        self._background.alarm(key, self._outbox.pace.stuck, partial(self._stuck, key, presence, tries))
        try:
            yield
        finally:
            self._background.cancel(key)

    def _stuck(self, key: Hashable, presence: Presence, tries: Tries) -> None:
        self._background.alarm(key, self._outbox.pace.stuck, partial(self._stuck, key, presence, tries))
        _log_once(tries, STUCK, f"stuck, and still being tried: {STUCK.for_host}")  # not read
        self._dm_failed(presence, presence.dm_trouble or STUCK)

    def _count_failure(self, presence: Presence, error: Exception) -> None:
        """Reports a failure that may pass, if it is passing too slowly for someone in a race."""
        if not isinstance(error, StoreError) and (why := diagnose(error)).passing:
            presence.dm_try_failed()
            if presence.dm_failures > _BLIP or why is DMS_TOO_FAST or _told_to_wait(error) > self._outbox.pace.stuck:
                self._dm_failed(presence, why)

    def _dm_failed(self, presence: Presence, why: Diagnosis, closed: bool = False) -> None:
        is_news = closed or presence.dm_trouble is None
        presence.dms_are_failing(why)
        if closed:
            self._presences.note_dm(presence, dm_closed=True)
        if is_news:
            self._on_dms_failing(presence)

    def to_table(
        self, live: LiveTable, subject: str, urgency: Urgency, deliver: Deliver, *, yields: bool = False
    ) -> None:
        """To the table's channel, or to its owner's DM if that is where it is played. See the outbox for `yields`."""
        key = (live.table.id, subject)
        if not live.venue.in_server:
            if live.venue.place > 0 and live.table.player(live.venue.place):  # or its owner has been forgotten
                self.to_person(self._presences[live.venue.place], key, urgency, deliver, yields=yields)
            return
        tries = _tries(key)

        async def send() -> None:
            try:
                await deliver(self._in_server(live.venue, tries))
                live.channel_lost = False
            except (*DISCORD_FAULTS, StoreError) as error:
                why = _lasting(error, tries)
                if why is NO_ACCESS and self._client.get_guild(live.venue.guild) is None:
                    why = LEFT_SERVER  # Discord gives one code for both
                live.channel_lost = True
                self._on_channel_lost(live, why)

        self._outbox.post(live.venue.place, key, urgency, send, shared=True, yields=yields)

    def to_channel(
        self, venue: Venue, subject: str, urgency: Urgency, deliver: Deliver, *, yields: bool = False
    ) -> None:
        """To a server's channel, about something other than a table."""
        tries = _tries(subject)

        async def send() -> None:
            try:
                await deliver(self._in_server(venue, tries))
            except (*DISCORD_FAULTS, StoreError) as error:
                _lasting(error, tries)

        self._outbox.post(venue.place, subject, urgency, send, shared=True, yields=yields)

    def to_window(
        self,
        presence: Presence,
        deliver: Callable[[Window], Awaitable[object]],
        on_lost: Callable[[], None] = lambda: None,
    ) -> None:
        """Edits their private answer in a server. If Discord will no longer allow that, they have no window."""

        tries = _tries("a board in a channel")  # not read

        def lose(window: Window) -> None:
            if presence.window is window:
                presence.lost_window()
                on_lost()
                if presence.dms_fail:
                    self._on_dms_failing(presence)

        async def send() -> None:
            window = presence.window
            if window is None:
                return
            try:
                await deliver(window)
            except (*DISCORD_FAULTS, StoreError) as error:
                _lasting(error, tries, lambda why: lose(window))
                lose(window)

        self._outbox.post(("window", presence.person.id), "window", Urgency.OWN, send, metered=False)

    def withdraw(self, person: int, subject: Hashable) -> None:
        self._outbox.withdraw(person, subject)
        if hold := self._holds.get(person):
            hold.requests.pop(subject, None)

    def withdraw_from_channel(self, live: LiveTable, subject: str) -> None:
        self._outbox.withdraw(live.venue.place, (live.table.id, subject))

    def withdraw_from_window(self, person: int) -> None:
        self._outbox.withdraw(("window", person), "window")

    def reply(self, message: discord.Message, post: Post, subject: str = "reply") -> None:
        """To a DM from anyone, at a table or not. Nothing about them is kept."""
        presence = self._presences.find(message.author.id)
        tries = _tries("a reply by DM", presence)  # not read
        channel = self._channel(message.channel.id, self._readers.of(message.author.id), tries, presence)

        async def send() -> None:
            try:
                await channel.send(post)
            except DISCORD_FAULTS as error:
                if presence:
                    self._count_failure(presence, error)
                _lasting(error, channel.tries)

        self._outbox.post(message.author.id, subject, Urgency.OWN, send)

    def _in_server(self, venue: Venue, tries: Tries) -> Channel:
        return self._channel(venue.place, self._readers.of_server(venue.guild), tries)

    def _channel(self, channel: int, locale: str, tries: Tries, presence: Presence | None = None) -> Channel:
        target = self._client.get_partial_messageable(channel)
        watched = partial(self._watched, presence, tries) if presence else nullcontext
        return Channel(self._client, target, tries.nonce, tries, locale, self.mentions, presence, watched)
