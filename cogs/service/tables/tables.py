"""The one path that every command takes to a table.

A command waits for its table's lock, is decided by the engine, and is committed to the store. Only then is the table
in memory changed and anyone told, so nobody sees a move that is not on disk. Nothing here waits on Discord.

Two things change several tables at once: opening a table closes the finished ones that it replaces, and forgetting
someone takes them out of all of theirs. Each holds the locks of all its tables, taken newest first so that two cannot
deadlock, and saves every step in one transaction.
"""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import count
from random import Random

from cogs.service.clock import Clock
from cogs.service.play.last_replies import LAPSED, LastReplies
from cogs.service.tables.index import LiveTable, TableIndex, mentions
from cogs.service.words.list_files import BUILT_IN
from cogs.service.words.word_lists import Chosen, WordLists
from data.errors import HostError, StoreError
from data.store import Store
from data.tables import disk_use
from data.tables.tables import Saved, TableChange
from data.venue import Venue
from engine.actions.play.allowance import spent_by
from engine.board.words import WordList
from engine.commands import (
    CatchUp,
    Close,
    Command,
    DealHeat,
    Forget,
    Join,
    Leave,
    Play,
    Ready,
    Record,
    Remove,
    Split,
    Tick,
)
from engine.decide import Decision, decide
from engine.replies import Refusal, Reply
from engine.state.events import Laid, Stamped
from engine.state.table import Table
from engine.text import tr
from engine.value import Value, replace
from wordlists.language import folders
from wordlists.packed import built_in

log = logging.getLogger(__name__)

_CLOCKS_DIFFER = 1.0  # seconds, by which two clocks may be apart for no reason
NOT_SAVED = tr("I could not save that, so nothing changed. Try again in a moment; if it goes on, tell the bot's host.")


class Update(Value):
    """A command that has been decided and saved, or refused, as listeners hear of it."""

    live: LiveTable
    before: Table
    command: Command
    events: tuple[Stamped, ...]
    reply: Reply
    edited: int | None = None  # the seat that moved, if this is a plain edit


class _Step(Value):
    """A command that has been decided, and is yet to be saved."""

    live: LiveTable
    before: Table
    command: Command
    decision: Decision
    words: Chosen | None = None  # those that it could deal with
    source: int | None = None


class Tables(TableIndex):
    """Loads tables, and submits commands to them."""

    def __init__(
        self, store: Store, lists: WordLists, clock: Clock, rng: Random, on_update: Callable[[Update], None]
    ) -> None:
        super().__init__()
        self._store, self._forgetting = store.tables, store.forgetting
        self._lists, self._clock, self._rng, self._on_update = lists, clock, rng, on_update
        self._ids: Iterator[int] = count(1)
        self._being_forgotten: set[int] = set()
        self._loading = asyncio.Lock()  # held while forgetting, or a table could be read with their id and kept

    async def resume(self, game_time: float) -> list[LiveTable]:
        """Loads the open tables, and returns those whose live hand could not be read."""
        await self._forgetting.resume()
        self._ids = count(await self._store.last_id() + 1)
        unreadable, defaults = [], await self._lists.own_defaults()
        for saved in await self._store.load_open(game_time):
            live = self._remember(saved)
            live.table = _with_default_list(live.table, defaults.get((live.venue.guild, live.table.rules.language), ""))
            if (language := live.table.rules.language) not in folders():
                raise HostError(f"Table {live.table.id} is open in `{language}`; put that language's folder back.")
            await self._lists.built_in(language)  # its card may be the first thing to need it
            self._index(live)
            if saved.unreadable:
                unreadable.append(live)
        return unreadable

    async def find(self, table_id: int) -> LiveTable | None:
        """Any table there has ever been, for the buttons on old messages."""
        if live := self._known.get(table_id):
            return live
        async with self._loading:
            await self._forgetting.hurry(table_id)
            saved = await self._store.load(table_id)
            return self._known.get(table_id) or (self._remember(saved) if saved else None)

    async def words(self, live: LiveTable) -> WordList:
        """Those of its latest hand."""
        hand, language = live.table.hand, live.table.rules.language
        return await (self._lists.by_digest(hand.words, language) if hand else self._lists.built_in(language))

    async def words_of(self, live: LiveTable, hand: int) -> str | None:
        """The digest of the words of one of its hands, or None if that cannot be read."""
        return await self._store.words_of(live.table.id, hand)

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
        self,
        venue: Venue,
        make: Callable[[int, float], Table],
        first: Command,
        closing: Callable[[Table], bool] = lambda _: False,
    ) -> tuple[LiveTable, Reply]:
        """A new table, which exists only if its first command changes it. Its place is taken at once.

        The other tables there that `closing` picks are closed with it.
        """
        replaced = [old for old in self.all_at(venue.place) if closing(old.table)]
        live = self._remember(Saved(make(next(self._ids), self._clock.game()), venue))
        live.stored = False
        self._index(live)
        try:
            self._check_not_being_forgotten(live.table)
            async with _locked([live, *replaced]):
                return live, await self._submit(live, first, None, [old for old in replaced if closing(old.table)])
        finally:
            if not live.stored:
                self._adopt(live, replace(live.table, closed=True))

    async def submit(
        self, live: LiveTable, command: Command, source: int | None = None, answering: str | None = None
    ) -> Reply:
        """Decides and saves one command. `source` is the id of the message behind it, kept to spot a repeat.

        A Yes or a No is `answering` the offer with that mark. If that no longer stands, this raises a Refusal.
        """
        async with live.lock:
            if (lost := self._time_lost(live)) and not (caught := await self._submit(live, CatchUp(lost), None)).ok:
                return caught
            if isinstance(command, Play):
                offer = live.offer(command.person)
                if answering is not None and (offer is None or offer.mark != answering):
                    raise Refusal(LAPSED)
                command = replace(command, after=live.replies.last(command.person))
                live.heard[command.person] = self._clock.game()
            elif isinstance(command, Remove):
                command = replace(command, heard=tuple(live.heard.items()))
            return await self._submit(live, command, source)

    def _time_lost(self, live: LiveTable) -> float:
        """How far a challenge's clock is behind. Its player could go on thinking while game time stood still."""
        hand = live.table.hand
        if live.began_at is None or hand is None or hand.ending:
            return 0.0
        lost = self._clock.unix() - live.began_at - (self._clock.game() - hand.starts)
        return lost if lost > _CLOCKS_DIFFER else 0.0

    async def forget(self, person: int) -> int:
        """Takes them out of their tables and puts an alias in their place, on disk and then in memory.

        Their older tables are left to the `Eraser`.
        Returns the alias. Raises StoreError or a Refusal, and then nothing has changed.
        """
        alias = -secrets.randbelow(2**60) - 10**6  # clear of the computers' ids
        async with self._loading:
            if begun := self._forgetting.under_way.get(person):
                return begun.alias
            self._being_forgotten.add(person)
            try:
                theirs = self.mentioning(person)
                async with _locked(theirs):
                    await self._forget_at([live for live in theirs if live.stored], person, alias)
            finally:
                self._being_forgotten.remove(person)
        return alias

    def is_being_forgotten(self, person: int) -> bool:
        """While this holds nothing new may be saved about them, as it could reach the disk just after the erasure."""
        return person in self._being_forgotten or person in self._forgetting.under_way

    async def _forget_at(self, theirs: list[LiveTable], person: int, alias: int) -> None:
        steps: list[_Step] = []
        try:
            for live in theirs:
                if live in self.seated_at(person):
                    await self._decide(steps, live, Leave(person))
            in_memory = [live.table.id for live in theirs]
            await self._forgetting.begin(person, alias, self._changes(steps), in_memory)
        finally:
            self._let_go(steps)
        self._publish(steps)
        for live in theirs:
            command = Forget(person, alias)
            decision = decide(live.table, command, self._clock.game(), self._rng, built_in())
            live.replies.drop(person)
            live.heard.pop(person, None)
            self._publish([_Step(live, live.table, command, decision)])
            if live.venue == Venue.dm_of(person):
                live.venue, live.card_id = Venue.dm_of(alias), None

    async def _submit(
        self, live: LiveTable, command: Command, source: int | None, closing: Sequence[LiveTable] = ()
    ) -> Reply:
        """The caller holds the locks."""
        before, refused = live.table, None
        steps: list[_Step] = []
        try:
            if _begins_something(live, command):
                disk_use.check(live.venue, await self._store.bytes_this_month(live.venue, self._clock.utc()))
            await self._decide(steps, live, command, source)
            if steps[0].decision.table is not before:
                self._check_not_being_forgotten(steps[0].decision.table, but_for=before)
                for old in closing:
                    await self._decide(steps, old, Close(0, moderator=True))
                await self._store.save_all(self._changes(steps))
        except Refusal as refusal:
            refused = refusal.reply
        except StoreError as error:
            log.error("table %d: %s refused, as the database failed: %s", before.id, type(command).__name__, error)
            refused = Reply(NOT_SAVED, ok=False, refused_edit=True)
        finally:
            self._let_go(steps)
        if refused is not None:
            steps = [_Step(live, before, command, Decision(before, (), refused))]
        self._publish(steps)
        return steps[0].decision.reply

    def _check_not_being_forgotten(self, table: Table, but_for: Table | None = None) -> None:
        """Forgetting holds the locks of the tables that had the person when it began. No other may take them in."""
        for person in (*self._being_forgotten, *self._forgetting.under_way):
            if mentions(table, person) and not (but_for and mentions(but_for, person)):
                raise Refusal(tr("One of those players is being forgotten just now. Try again in a moment."))

    def _let_go(self, steps: list[_Step]) -> None:
        """Of the people whom `_decide` has claimed, saved or not. It is for `_publish` to index them."""
        for step in steps:
            step.live.saving = None
            for person in _dealt_in(step.before, step.decision.table):
                del self._racing[person]

    async def _decide(self, steps: list[_Step], live: LiveTable, command: Command, source: int | None = None) -> None:
        before, chosen = live.table, None
        table, playing = before, before.phase == "playing"
        words = await (self.words(live) if playing else self._lists.built_in(before.rules.language))
        if not (playing or before.closed) and _needs_next_words(before, command):
            words = chosen = await self._lists.for_rules(before.rules, live.venue.guild)
            if before.rules.words not in (None, chosen.name):  # its list has gone, and its card must not name it
                table = replace(before, rules=replace(before.rules, words=None))
            table = _with_default_list(table, "" if chosen.name == BUILT_IN else chosen.name)
        elif before.phase in ("lobby", "between") and isinstance(command, Tick | Join):
            table = _with_default_list(table, await self._lists.own_default(live.venue.guild, before.rules.language))
        busy = _Elsewhere(self._racing, live)
        decision = decide(table, command, self._clock.game(), self._rng, words, busy, live.spent)
        if decision.table is table and not live.stored:
            decision = replace(decision, table=before)
        # Claimed before the commit, or two tables could each deal the same person in while the other was saving.
        for person in _dealt_in(before, decision.table):
            self._racing[person] = live
        live.saving = decision.table
        steps.append(_Step(live, before, command, decision, chosen, source))

    def _changes(self, steps: list[_Step]) -> list[TableChange]:
        return [self._change(step) for step in steps if step.decision.table is not step.before]

    def _change(self, step: _Step) -> TableChange:
        live, before, table = step.live, step.before, step.decision.table
        stored = before if live.stored else None
        change = TableChange(live.venue, stored, table, step.decision.events, self._clock.utc(), step.source)
        if table.warned and not before.warned:
            # Or a crash would set the clock back to the last move, and the days that they are told of would be wrong.
            change = replace(change, game_time=self._clock.game())
        if step.words and table.hand_number != before.hand_number:
            change = replace(change, dealt_with=step.words.to_save)
            live.began_at = self._clock.unix() if table.rules.challenge_id else None
        return change

    def _publish(self, steps: list[_Step]) -> None:
        """Makes saved or refused steps true in memory, and only then tells the listeners of each."""
        for step in steps:
            live, decision = step.live, step.decision
            if decision.table is not step.before:
                live.stored = True
                self._adopt(live, decision.table)
            live.replies.lapse(live.table, decision.events)
            if isinstance(step.command, Play):
                live.replies.note(live.table, step.command.person, decision.reply)
            if live.table.hand_number != step.before.hand_number:
                live.replies = LastReplies()
                live.spent = {}
            live.spent = spent_by(decision.events, live.spent)
        for step in steps:
            events, reply = step.decision.events, step.decision.reply
            self._on_update(Update(step.live, step.before, step.command, events, reply, _plain_edit(step)))


def _plain_edit(step: _Step) -> int | None:
    """The seat that moved, if all that the rest can see of it is its counts of tiles, and no deadline has come nearer.

    Nine moves in ten are so, and few listeners need hear of them.
    """
    hand = step.before.hand
    if not (hand and isinstance(step.command, Play)):
        return None
    number = None
    for stamped in step.decision.events:
        if not isinstance(stamped.event, Laid):
            return None
        number = stamped.event.seat
    if number is None or hand.stalled_at is not None or hand.party.stopping(number, "secrets"):
        return None
    return None if hand.seats[number].stuck or hand.seats[number].warned else number


def _begins_something(live: LiveTable, command: Command) -> bool:
    """Only that is refused for want of disk, so a hand or a tournament under way can always be finished."""
    if live.table.heat:
        return False
    asks_for_a_deal = live.table.phase != "playing" and isinstance(command, Split | Ready)
    return asks_for_a_deal or isinstance(command, Record) or not live.stored


def _with_default_list(table: Table, name: str) -> Table:
    """Notes the server's own list for the table's card, unless the table has chosen its words."""
    name = "" if table.rules.words or table.rules.solo else name
    return table if name == table.default_list else replace(table, default_list=name)


def _needs_next_words(table: Table, command: Command) -> bool:
    """Whether the command could deal, or is a chance for the table to learn that the list it chose has gone."""
    if isinstance(command, Tick | Join):
        return table.rules.words is not None and not table.is_decided
    return isinstance(command, Split | Ready | DealHeat | Leave | Remove)


def _dealt_in(before: Table, after: Table) -> set[int]:
    """The people who are in a live hand at this table, and were not."""
    if after.players is before.players:
        return set()
    return {player.id for player in after.racing if not player.is_computer} - {player.id for player in before.racing}


@asynccontextmanager
async def _locked(tables: Iterable[LiveTable]) -> AsyncIterator[None]:
    async with AsyncExitStack() as held:
        for live in sorted(tables, key=lambda live: -live.table.id):
            await held.enter_async_context(live.lock)
        yield


class _Elsewhere(Value):
    """The people who are in a live hand at any table but `here`."""

    racing: dict[int, LiveTable]
    here: LiveTable

    def __contains__(self, person: object) -> bool:
        return isinstance(person, int) and self.racing.get(person, self.here) is not self.here
