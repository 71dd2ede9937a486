"""The open tables, and the one path that every command takes to them.

A command waits for its table's lock, is decided by the engine, and is committed to the store. Only then is the table
in memory changed and anyone told, so nobody sees a move that is not on disk. Nothing here waits on Discord.
"""

import asyncio
import logging
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import count
from random import Random
from weakref import WeakValueDictionary

from cogs.service.clock import Clock
from cogs.service.word_lists import WordLists
from data.errors import StoreError
from data.store import Store
from data.tables import Saved
from data.venue import Venue
from engine.board.words import WordList
from engine.commands import Command, DealHeat, Leave, Play, Ready, Remove, Split
from engine.daily import first_attempt
from engine.decide import Decision, decide
from engine.replies import Reply
from engine.state.events import Dealt, Stamped
from engine.state.table import Table
from wordlists.packed import built_in

log = logging.getLogger(__name__)

NOT_SAVED = "I could not save that, so nothing changed. Try again in a moment; if it goes on, tell the bot's host."


@dataclass(eq=False)
class LiveTable:
    """A table in memory: the engine's state of it, where it is played, and what the bot keeps beside it."""

    table: Table
    venue: Venue
    card_id: int | None = None
    announced: int = 0  # the last hand whose result has been posted
    stored: bool = True  # false until its first command is saved
    channel_lost: bool = False  # its players have been told that the channel cannot be written to
    replies: dict[int, Reply] = field(default_factory=dict)  # each person's last, for `y` and `u`
    heard: dict[int, float] = field(default_factory=dict)  # when each last sent a move, played or not
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


@dataclass(frozen=True, slots=True)
class Update:
    """A command that has been decided and saved, or refused, as listeners hear of it."""

    live: LiveTable
    before: Table
    command: Command
    events: tuple[Stamped, ...]
    reply: Reply


class Tables:
    """Finds tables by id, place or person, and submits commands to them."""

    def __init__(
        self, store: Store, lists: WordLists, clock: Clock, rng: Random, on_update: Callable[[Update], None]
    ) -> None:
        self._store, self._dailies, self._lists = store.tables, store.dailies, lists
        self._clock, self._rng, self._on_update = clock, rng, on_update
        self._ids: Iterator[int] = count(1)
        self._known: WeakValueDictionary[int, LiveTable] = WeakValueDictionary()
        self._open: dict[int, LiveTable] = {}
        self._at: dict[int, set[LiveTable]] = {}
        self._seated: dict[int, set[LiveTable]] = {}
        self._racing: dict[int, LiveTable] = {}

    def __iter__(self) -> Iterator[LiveTable]:
        return iter(list(self._open.values()))

    async def resume(self) -> list[LiveTable]:
        """Loads the open tables, and returns those whose live hand could not be read."""
        self._ids = count(await self._store.last_id() + 1)
        unreadable = []
        for saved in await self._store.load_open():
            live = self._remember(saved)
            self._index(live)
            if saved.unreadable:
                unreadable.append(live)
        return unreadable

    def all_at(self, place: int) -> list[LiveTable]:
        """The open tables in a channel or DM, newest first. Those over or only recorded come after the rest.

        A tournament's tables are not among them, as nobody can choose to sit there.
        """

        def standing(live: LiveTable) -> tuple[bool, bool, int]:
            return live.table.is_decided, live.table.only_recorded, -live.table.id

        return sorted((live for live in self._at.get(place, ()) if not live.table.heat), key=standing)

    def at(self, place: int, person: int | None = None) -> LiveTable | None:
        """The table there that a command means: the one at which its sender sits, or else the newest."""
        own = [live for live in self._by_interest(person) if live.venue.place == place] if person else []
        return next(iter(own or self.all_at(place)), None)

    def in_server(self, guild: int) -> list[LiveTable]:
        return [live for live in self if live.venue.guild == guild]

    def racing(self, person: int) -> LiveTable | None:
        """The table whose live hand they are in."""
        return self._racing.get(person)

    def seated_at(self, person: int) -> list[LiveTable]:
        """Every table that they sit at, the most lately used first."""
        tables = self._seated.get(person, ())
        return sorted(tables, key=lambda live: (live.table.active_at, live.table.id), reverse=True)

    def of(self, person: int) -> LiveTable | None:
        """The table that a DM from them is about. Being named in a `/record` does not make it that one."""
        return next((live for live in self._by_interest(person) if not live.table.only_recorded), None)

    def last_used(self, person: int) -> LiveTable | None:
        """Their live hand's table, or else the one that they last did anything at, even a finished solitaire."""
        online = (live for live in self.seated_at(person) if not live.table.only_recorded)
        return self.racing(person) or next(online, None)

    def _by_interest(self, person: int) -> list[LiveTable]:
        """Their tables: a live hand's, then the rest by last use, with a finished solitaire behind any that waits."""
        tables, racing = self.seated_at(person), self.racing(person)
        any_waits = any(not (live.table.is_decided or live.table.only_recorded) for live in tables)

        def standing(live: LiveTable) -> tuple[bool, bool]:
            return live is not racing, any_waits and live.table.rules.solo

        return sorted(tables, key=standing)

    def mentioning(self, person: int) -> list[LiveTable]:
        """The tables in memory that hold their id, even if they have left."""
        return [
            live
            for live in list(self._known.values())
            if live.table.player(person) or any(result.recorded_by == person for result in live.table.results)
        ]

    async def find(self, table_id: int) -> LiveTable | None:
        """Any table there has ever been, for the buttons on old messages."""
        live = self._known.get(table_id)
        if live is None and (saved := await self._store.load(table_id)):
            live = self._known.get(table_id) or self._remember(saved)
        return live

    async def words(self, live: LiveTable) -> WordList:
        """Those of its latest hand."""
        hand = live.table.hand
        return await self._lists.by_digest(hand.words) if hand else built_in()

    async def latest_at(self, venue: Venue) -> LiveTable | None:
        """The last table there with a result, open or closed."""
        latest = await self._store.latest_at(venue)
        return await self.find(latest) if latest else None

    async def history(self, live: LiveTable, hand: int) -> list[Stamped]:
        """The events of one of its hands. Raises ValueError if they cannot be read."""
        return await self._store.history(live.table.id, hand)

    async def peels(self, live: LiveTable, hand: int) -> dict[int, int]:
        """How many times each seat peeled in one of its hands."""
        return await self._store.peels(live.table.id, hand)

    async def save_card(self, live: LiveTable) -> None:
        await self._store.save_card(live.table.id, live.card_id, live.announced)

    async def open(
        self, venue: Venue, make: Callable[[int, float], Table], first: Command, source: int | None = None
    ) -> tuple[LiveTable, Reply]:
        """A new table, which exists only if its first command changes it. Its place is taken at once."""
        live = self._remember(Saved(make(next(self._ids), self._clock.game()), venue))
        live.stored = False
        self._index(live)
        try:
            return live, await self.submit(live, first, source)
        finally:
            if not live.stored:
                self._adopt(live, replace(live.table, closed=True))

    async def submit(self, live: LiveTable, command: Command, source: int | None = None) -> Reply:
        """Decides and saves one command. `source` is the id of the message behind it, kept to spot a repeat."""
        async with live.lock:
            before = live.table
            if isinstance(command, Play):
                command = replace(command, after=live.replies.get(command.person))
                live.heard[command.person] = self._clock.game()
            elif isinstance(command, Remove):
                command = replace(command, heard=tuple(live.heard.items()))
            try:
                decision = await self._decide(live, command)
                if decision.table is not before:
                    await self._commit(live, decision, source)
            except StoreError as error:
                log.error("table %d: %s refused, as the database failed: %s", before.id, type(command).__name__, error)
                decision = Decision(before, (), Reply(NOT_SAVED, ok=False, refused_edit=True))
            if isinstance(command, Play):
                live.replies[command.person] = decision.reply
            if live.table.hand_number != before.hand_number:
                live.replies.clear()
            self._on_update(Update(live, before, command, decision.events, decision.reply))
            return decision.reply

    async def _decide(self, live: LiveTable, command: Command) -> Decision:
        table = live.table
        if table.phase == "playing":
            words = await self.words(live)
        elif isinstance(command, Split | Ready | DealHeat | Leave | Remove):
            words = await self._lists.for_rules(table.rules, live.venue.guild)
        else:
            words = built_in()  # no other command can deal
        return decide(table, command, self._clock.game(), self._rng, words, _Elsewhere(self._racing, live))

    async def _commit(self, live: LiveTable, decision: Decision, source: int | None) -> None:
        before, table = live.table, decision.table
        if table.warned and not before.warned:
            # Or a crash would set the clock back to the last move, and the days that they are told of would be wrong.
            await self._store.save_game_time(self._clock.game())
        # Claimed before the commit, or two tables could each deal the same person in while the other was saving.
        claimed = [player.id for player in table.racing if not player.is_computer and player.id not in self._racing]
        self._racing.update(dict.fromkeys(claimed, live))
        try:
            stored, attempt = before if live.stored else None, None
            if table.rules.day and any(isinstance(stamped.event, Dealt) for stamped in decision.events):
                attempt = first_attempt(table, await self._dailies.days_tried(table.people[0].id))
            await self._store.save(live.venue, stored, table, decision.events, self._clock.utc(), source, attempt)
        finally:
            for person in claimed:
                del self._racing[person]
        live.stored = True
        self._adopt(live, table)

    def _remember(self, saved: Saved) -> LiveTable:
        live = self._known[saved.table.id] = LiveTable(saved.table, saved.venue, saved.card_id, saved.announced)
        return live

    def _adopt(self, live: LiveTable, table: Table) -> None:
        """Makes `table` the live table's state, and keeps the indexes in step."""
        old = live.table
        if table.players is old.players and table.closed == old.closed:
            live.table = table
            return
        self._open.pop(old.id, None)
        _discard(self._at, live.venue.place, live)
        for player in old.players:
            _discard(self._seated, player.id, live)
            if self._racing.get(player.id) is live:
                del self._racing[player.id]
        live.table = table
        self._index(live)

    def _index(self, live: LiveTable) -> None:
        table = live.table
        if not table.closed:
            self._open[table.id] = live
            self._at.setdefault(live.venue.place, set()).add(live)
            for player in table.people:
                self._seated.setdefault(player.id, set()).add(live)
            self._racing.update((player.id, live) for player in table.racing if not player.is_computer)


@dataclass(frozen=True, slots=True)
class _Elsewhere:
    """The people who are in a live hand at any table but `here`."""

    racing: dict[int, LiveTable]
    here: LiveTable

    def __contains__(self, person: object) -> bool:
        return isinstance(person, int) and self.racing.get(person, self.here) is not self.here


def _discard(index: dict[int, set[LiveTable]], key: int, live: LiveTable) -> None:
    if key in index:
        index[key].discard(live)
        if not index[key]:
            del index[key]
