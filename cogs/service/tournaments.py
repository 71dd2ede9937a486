"""Runs tournaments: saves each change, deals each round's tables, and takes in their results.

A tournament and its tables are saved apart, so a crash can come between the two. Nothing here depends on having seen an
event. After every change, and at start-up, `_catch_up` asks the engine which heats await a result, and looks each up in
the store by its key: one with no table is dealt, and one whose table has a result is scored. The store allows only one
table a key, and a heat that has been scored is not asked about again, so neither can happen twice.
"""

import asyncio
import logging
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from random import Random
from weakref import WeakValueDictionary

from cogs.service.background import Background
from cogs.service.clock import Clock
from cogs.service.preferences import Preferences
from cogs.service.process_pool import Worker
from cogs.service.tables import LiveTable, Tables, Update
from data.errors import StoreError
from data.tournaments import SavedTournament, TournamentStore
from data.venue import Venue
from engine.club import entries, rounds
from engine.club.tournament import Plan, Tournament, tournament_of
from engine.commands import Close, DealHeat, Leave
from engine.replies import Refusal
from render.pictures.tournament import tournament_png

log = logging.getLogger(__name__)

_RETRY = 5.0  # when a change could not be saved
_LATE = 0.001  # rounding must not ring a timer just before it is due


@dataclass(eq=False)
class LiveTournament:
    """A tournament in memory: the engine's state of it, its channel, and what the bot keeps beside it."""

    tournament: Tournament
    venue: Venue
    card_id: int | None = None
    announced: int = 0  # the last round whose standings have been posted
    tables: dict[str, LiveTable] = field(default_factory=dict)  # of the heats being played, by their keys
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


TournamentListener = Callable[[LiveTournament, Tournament], None]


class Tournaments:
    """Finds tournaments, and makes every change to one. A channel has one at a time."""

    def __init__(
        self,
        store: TournamentStore,
        tables: Tables,
        preferences: Preferences,
        clock: Clock,
        background: Background,
        worker: Worker,
        rng: Random,
    ) -> None:
        self._store, self._tables, self._preferences = store, tables, preferences
        self._clock, self._background, self._worker, self._rng = clock, background, worker, rng
        self._ids: Iterator[int] = count(1)
        self._known: WeakValueDictionary[int, LiveTournament] = WeakValueDictionary()
        self._open: dict[int, LiveTournament] = {}
        self._subscribers: list[TournamentListener] = []

    def __iter__(self) -> Iterator[LiveTournament]:
        return iter(list(self._open.values()))

    def subscribe(self, listener: TournamentListener) -> None:
        """`listener` hears of each change once it is saved, with the tournament as it was before."""
        self._subscribers.append(listener)

    async def load(self) -> None:
        self._ids = count(await self._store.last_id() + 1)
        self._open = {saved.tournament.id: self._remember(saved) for saved in await self._store.load_unfinished()}
        for live in self:
            await self._meet_entrants(live.tournament)

    def resume(self) -> None:
        for live in self:
            self._catch_up_soon(live)

    def at(self, place: int) -> LiveTournament | None:
        return next((live for live in self if live.venue.place == place and not live.tournament.ended), None)

    def of(self, person: int) -> list[LiveTournament]:
        """Those that they can still win."""
        return [live for live in self if not live.tournament.ended and _contends(live.tournament, person)]

    def awaiting(self, person: int) -> LiveTournament | None:
        """The one whose ready check is waiting for them."""
        return next((live for live in self if live.tournament.number_of(person) in live.tournament.awaited), None)

    def under_way_for(self, person: int) -> LiveTournament | None:
        running = (live for live in self.of(person) if live.tournament.stage == "running")
        return self.awaiting(person) or next(running, None)

    async def find(self, id: int) -> LiveTournament | None:
        """Any that there has ever been, for the buttons on old messages."""
        live = self._known.get(id)
        if live is None and (saved := await self._store.load(id)):
            live = self._known.get(id) or self._remember(saved)
        return live

    async def latest(self, venue: Venue) -> LiveTournament | None:
        latest = await self._store.latest(venue)
        return await self.find(latest) if latest else None

    async def picture(self, tournament: Tournament, guild: int) -> bytes:
        """Its standings, or its bracket."""
        return await self._worker.run(tournament_png, tournament, owner=guild)

    async def titles(self, guild: int | None, person: int) -> list[str]:
        return await self._store.titles(guild, person)

    async def open(self, venue: Venue, name: str, organiser: int, plan: Plan) -> LiveTournament:
        if self.at(venue.place):
            raise Refusal("A tournament is open here already. Another channel or a thread can hold a second.")
        tournament = Tournament(next(self._ids), name, organiser, plan, self._clock.unix())
        live = self._open[tournament.id] = self._remember(SavedTournament(tournament, venue))
        try:
            async with live.lock:
                await self._store.save(venue, tournament, self._clock.game())
        except StoreError:
            del self._open[tournament.id]
            raise
        log.info("tournament %d: opened in server %d, channel %d", tournament.id, venue.guild, venue.place)
        self._publish(live, tournament)
        self._set_timer(live)
        return live

    async def enter(self, live: LiveTournament, person: int, name: str) -> None:
        await self._preferences.meet(person)
        await self._change(live, lambda tournament: entries.enter(tournament, person, name))

    async def drop(self, live: LiveTournament, person: int, by: int, moderator: bool = False) -> None:
        await self._change(live, lambda tournament: entries.drop(tournament, person, by, moderator))

    async def start(self, live: LiveTournament, by: int, moderator: bool) -> None:
        await self._change(live, lambda tournament: entries.start(tournament, by, moderator))

    async def cancel(self, live: LiveTournament, by: int, moderator: bool) -> None:
        await self._change(live, lambda tournament: entries.cancel(tournament, by, moderator))

    async def say_ready(self, live: LiveTournament, person: int) -> None:
        def ready(tournament: Tournament) -> Tournament:
            changed = entries.say_ready(tournament, person)
            if self._tables.racing(person):
                raise Refusal("You are in another hand. Finish it, or `/leave` it, and then say that you are ready.")
            return changed

        await self._change(live, ready)

    async def save_card(self, live: LiveTournament) -> None:
        await self._store.save_card(live.tournament.id, live.card_id, live.announced)

    async def rename(self, person: int, name: str, *, guild: int | None = None, alias: int | None = None) -> None:
        """Brings those in memory into line with the store, after a new name in that server or a `/forget-me`."""
        for live in list(self._known.values()):
            if guild in (None, live.venue.guild):
                async with live.lock:
                    before, live.tournament = live.tournament, entries.renamed(live.tournament, person, name, alias)
                if live.tournament is not before and not before.ended:
                    self._publish(live, before)

    def on_update(self, update: Update) -> None:
        table = update.live.table
        if table.heat and table.results and (live := self._open.get(tournament_of(table.heat))):
            self._catch_up_soon(live)

    async def _change(self, live: LiveTournament, change: Callable[[Tournament], Tournament]) -> None:
        async with live.lock:
            await self._commit(live, change(live.tournament))
        self._catch_up_soon(live)

    async def _commit(self, live: LiveTournament, changed: Tournament) -> None:
        before, now = live.tournament, self._clock.game()
        after = rounds.advance(changed, now, self._clock.unix(), self._rng)
        if after is before:
            return
        await self._meet_entrants(before)
        await self._store.save(live.venue, after, now)
        live.tournament = after
        if (after.stage, len(after.rounds)) != (before.stage, len(before.rounds)):
            log.info("tournament %d: %s, round %d", after.id, after.stage, len(after.rounds))
        self._publish(live, before)

    def _catch_up_soon(self, live: LiveTournament) -> None:
        self._background.start(self._catch_up(live), f"tournament {live.tournament.id}")

    async def _catch_up(self, live: LiveTournament) -> None:
        async with live.lock:
            try:
                await self._commit(live, live.tournament)
                await self._unseat_the_dropped(live)
                while await self._play_heats(live):
                    pass
            except StoreError as error:
                log.error("tournament %d: held up, as the database failed: %s", live.tournament.id, error)
                self._set_timer(live, _RETRY)
                return
        self._set_timer(live)
        if live.tournament.ended:
            self._open.pop(live.tournament.id, None)

    async def _unseat_the_dropped(self, live: LiveTournament) -> None:
        """Ends the hands of a tournament that was cancelled, and takes anyone who has dropped out from theirs."""
        tournament = live.tournament
        for number, entrant in enumerate(tournament.entrants):
            table = self._tables.racing(entrant.person)
            if table and table.table.heat and tournament_of(table.table.heat) == tournament.id:
                if tournament.ended:
                    await self._tables.submit(table, Close(tournament.organiser, moderator=True))
                elif number not in tournament.field:
                    await self._tables.submit(table, Leave(entrant.person))

    async def _play_heats(self, live: LiveTournament) -> bool:
        """Deals or scores each heat that needs it. True if that changed the tournament, as more may then be due."""
        before, keys = live.tournament, set(live.tables)
        due = rounds.heats_to_play(before)
        # Together, so that a round's tables share their commits and count down as one.
        outcomes = await asyncio.gather(*(self._table_of(live, index) for index in due), return_exceptions=True)
        tournament, live.tables = before, {}
        for index, table in zip(due, outcomes, strict=True):
            if isinstance(table, BaseException):
                raise table
            if table is None:
                busy = [one.person for one in before.entrants if self._tables.racing(one.person)]
                tournament = rounds.mark_absent(tournament, index, busy)
            elif table.table.results:
                tournament = rounds.score(tournament, index, table.table.results[-1])
            else:
                live.tables[table.table.heat] = table
        if None in outcomes and tournament == before:
            raise StoreError("a table could not be dealt")
        await self._commit(live, tournament)
        if live.tournament is before and set(live.tables) != keys:
            self._publish(live, before)
        return live.tournament is not before

    async def _table_of(self, live: LiveTournament, index: int) -> LiveTable | None:
        """A heat's table, dealt now if it has not been. None if it could not be."""
        tournament = live.tournament
        key = tournament.heat_key(index)
        if key in live.tables:
            return live.tables[key]
        if (stored := await self._store.table_of(key)) is not None:
            return await self._tables.find(stored)
        await self._meet_entrants(tournament)
        table, _ = await self._tables.open(live.venue, partial(rounds.table_for, tournament, index), DealHeat())
        return table if table.stored else None

    async def _meet_entrants(self, tournament: Tournament) -> None:
        """Between rounds they are at no table, so their settings may have left memory."""
        for number in tournament.contenders:
            await self._preferences.meet(tournament.entrants[number].person)

    def _set_timer(self, live: LiveTournament, delay: float | None = None) -> None:
        key = ("tournament", live.tournament.id)
        delay = delay or rounds.seconds_to_deadline(live.tournament, self._clock.game(), self._clock.unix())
        if delay is None:
            self._background.cancel(key)
        else:
            self._background.alarm(key, delay + _LATE, lambda: self._catch_up_soon(live))

    def _publish(self, live: LiveTournament, before: Tournament) -> None:
        for listener in self._subscribers:
            try:
                listener(live, before)
            except Exception:
                log.exception("tournament %d: a change is saved, but showing it failed", before.id)

    def _remember(self, saved: SavedTournament) -> LiveTournament:
        live = LiveTournament(saved.tournament, saved.venue, saved.card_id, saved.announced)
        self._known[saved.tournament.id] = live
        return live


def _contends(tournament: Tournament, person: int) -> bool:
    return tournament.number_of(person) in tournament.contenders
