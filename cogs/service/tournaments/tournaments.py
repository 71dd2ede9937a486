"""Runs tournaments: saves each change, deals each round's tables, and takes in their results.

A tournament and its tables are saved apart, so a crash can come between the two. Nothing here depends on having seen an
event. After every change, and at start-up, `_catch_up` asks the engine which heats await a result, and looks each up in
the store by its key: one with no table is dealt, and one whose table has a result is scored. The store allows only one
table a key, and a heat that has been scored is not asked about again, so neither can happen twice.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from random import Random
from weakref import WeakValueDictionary

from cogs.service.background import Background
from cogs.service.clock import Clock
from cogs.service.people.preferences import Preferences
from cogs.service.tables.index import LiveTable
from cogs.service.tables.tables import Tables, Update
from cogs.service.workers.process_pool import Worker
from data.errors import StoreError
from data.tournaments.tournaments import SavedTournament, TournamentStore
from data.venue import Venue
from engine.commands import Close, DealHeat, Leave
from engine.replies import Refusal
from engine.text import tr
from engine.tournaments import entries, rounds, rulings
from engine.tournaments.notices import Notice, notices_of
from engine.tournaments.tournament import Plan, Tournament, tournament_of
from engine.value import replace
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
    untold: list[Notice] = field(default_factory=list)
    tables: dict[str, LiveTable] = field(default_factory=dict)  # of the heats being played, by their keys
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


TournamentListener = Callable[[LiveTournament, Tournament], None]
# A power of the organiser's: the tournament, who uses it, whether they are a moderator, game time and Unix time.
Power = Callable[[Tournament, int, bool, float, float], Tournament]


async def _anyone(guild: int, person: int) -> bool:
    return True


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
        # Whether a person is still in a server. Only the front end can know, so it puts its own test here.
        self.is_member: Callable[[int, int], Awaitable[bool]] = _anyone

    def __iter__(self) -> Iterator[LiveTournament]:
        """Those that have not ended, and those that have something left to tell."""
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
            if live.tournament.stage == "cancelled":  # a crash may have come between a last hand and its score
                self._catch_up_soon(live)
        return live

    async def latest(self, venue: Venue) -> LiveTournament | None:
        latest = await self._store.latest(venue)
        return await self.find(latest) if latest else None

    async def picture(self, tournament: Tournament, guild: int, locale: str) -> bytes:
        """Its standings, or its bracket."""
        return await self._worker.run(tournament_png, tournament, locale, owner=guild)

    async def titles(self, guild: int | None, person: int) -> list[str]:
        return await self._store.titles(guild, person)

    async def open(self, venue: Venue, name: str, organiser: int, plan: Plan) -> LiveTournament:
        if self.at(venue.place):
            raise Refusal(tr("A tournament is open here already. Another channel or a thread can hold a second."))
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
        """To leave a hand is to lose it, so someone whom the organiser drops plays theirs out."""
        await self._change(live, lambda tournament: entries.drop(tournament, person, by, moderator))
        if moderator and (table := self._hand_of(live, person)):
            await self._tables.submit(table, Leave(person))

    async def drop_outsider(self, live: LiveTournament, person: int) -> None:
        await self._change(live, lambda tournament: entries.drop_outsider(tournament, person))

    async def let_back(self, live: LiveTournament, person: int, by: int, moderator: bool) -> None:
        await self._change(live, lambda tournament: entries.let_back(tournament, person, by, moderator))

    async def use(self, power: Power, live: LiveTournament, by: int, moderator: bool) -> None:
        clock = self._clock
        await self._change(live, lambda tournament: power(tournament, by, moderator, clock.game(), clock.unix()))

    async def cancel(self, live: LiveTournament, by: int, moderator: bool) -> None:
        """Only a moderator voids the hands under way, or an organiser who was behind could dodge a loss."""
        await self._change(live, lambda tournament: entries.cancel(tournament, by, moderator))
        for entrant in live.tournament.entrants if moderator else ():
            if table := self._hand_of(live, entrant.person):
                await self._tables.submit(table, Close(by, moderator=True))

    async def rule(
        self, live: LiveTournament, round: int, winner: int, by: int, moderator: bool, confirming: bool
    ) -> None:
        """Raises NeedsConfirming if their word is not enough. It is kept, for those who have yet to agree."""
        needs: rulings.NeedsConfirming | None = None

        def ruled(tournament: Tournament) -> Tournament:
            nonlocal needs
            now, unix = self._clock.game(), self._clock.unix()
            try:
                return rulings.rule(tournament, round, winner, by, moderator, now, unix, confirming)
            except rulings.NeedsConfirming as raised:
                needs = raised
                return raised.noted

        await self._change(live, ruled)
        if needs:
            raise needs

    async def dispute(self, live: LiveTournament, round: int, table: int, by: int) -> None:
        await self._change(live, lambda tournament: rulings.dispute(tournament, round, table, by))

    async def say_ready(self, live: LiveTournament, person: int) -> None:
        def ready(tournament: Tournament) -> Tournament:
            changed = entries.say_ready(tournament, person)
            if self.is_busy(live, person):
                raise Refusal(
                    tr("You are in another hand. Finish it, or `/leave` it, and then say that you are ready.")
                )
            return changed

        await self._change(live, ready)

    def is_busy(self, live: LiveTournament, person: int) -> bool:
        """Whether another hand keeps them from being dealt into its round."""
        return not live.tournament.plan.real_tiles and self._tables.racing(person) is not None

    def note_told(self, live: LiveTournament, notices: list[Notice]) -> None:
        live.untold = [notice for notice in live.untold if notice not in notices]
        self._background.start(self._save_told(live, notices), f"tournament {live.tournament.id}")

    async def _save_told(self, live: LiveTournament, notices: list[Notice]) -> None:
        with suppress(StoreError):  # they would only be told once more, at the next start
            await self._store.delete_notices(live.tournament.id, notices)
        self._let_go_if_done(live)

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
        if table.heat and table.results:
            id = tournament_of(table.heat)
            self._background.start(self._take_result(id), f"tournament {id}")
        elif table.phase == "playing" and table.players is not update.before.players:  # someone may be dealt in
            for live in self:
                if self._less_the_busy(live, live.tournament) is not live.tournament:
                    self._catch_up_soon(live)

    async def _take_result(self, id: int) -> None:
        """One that was called off may have left memory."""
        with suppress(StoreError):  # it catches up when it is next found
            if live := await self.find(id):
                await self._catch_up(live)

    async def _change(self, live: LiveTournament, change: Callable[[Tournament], Tournament]) -> None:
        try:
            async with live.lock:
                if any(table.table.results for table in live.tables.values()):
                    await self._play_heats(live)  # a hand that has finished counts, whatever is asked now
                await self._commit(live, change(live.tournament))
        finally:
            self._catch_up_soon(live)

    async def _commit(self, live: LiveTournament, changed: Tournament) -> None:
        before, now = live.tournament, self._clock.game()
        after = rounds.advance(self._less_the_busy(live, changed), now, self._clock.unix(), self._rng)
        if after is before:
            return
        while after.champion is not None and after.champion != before.champion:
            if await self.is_member(live.venue.guild, after.entrants[after.champion].person):
                break
            after = after.with_entrant(after.champion, status="gone")
            after = replace(after, champion=rounds.champion_of(after))
        notices = notices_of(before, after)
        await self._meet_entrants(after)
        await self._store.save(live.venue, after, now, notices)
        live.tournament, live.untold = after, list(dict.fromkeys([*live.untold, *notices]))
        self._open[after.id] = live  # one that is over can still be corrected
        if (after.stage, len(after.rounds)) != (before.stage, len(before.rounds)):
            log.info("tournament %d: %s, round %d", after.id, after.stage, len(after.rounds))
        self._publish(live, before)

    def _less_the_busy(self, live: LiveTournament, tournament: Tournament) -> Tournament:
        return entries.unready(tournament, partial(self.is_busy, live))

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
        self._let_go_if_done(live)

    def _let_go_if_done(self, live: LiveTournament) -> None:
        if live.tournament.ended and not live.untold:
            self._open.pop(live.tournament.id, None)

    async def _unseat_the_dropped(self, live: LiveTournament) -> None:
        """Takes out of their hand anyone who has dropped out, or is no longer in the server."""
        for entrant in live.tournament.entrants:
            if entrant.status in ("dropped", "gone") and (table := self._hand_of(live, entrant.person)):
                await self._tables.submit(table, Leave(entrant.person))

    def _hand_of(self, live: LiveTournament, person: int) -> LiveTable | None:
        """The table of their live hand, if that is one of this tournament's."""
        table = self._tables.racing(person)
        return table if table and table.table.heat and tournament_of(table.table.heat) == live.tournament.id else None

    async def _play_heats(self, live: LiveTournament) -> bool:
        """Deals or scores each heat that needs it. True if that changed the tournament, as more may then be due."""
        before, keys = live.tournament, set(live.tables)
        due = rounds.heats_to_play(before)
        if before.ended:  # nothing more is dealt
            due = [index for index in due if await self._store.table_of(before.heat_key(index)) is not None]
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
                if table.table.results[-1].counted or not before.ended:
                    tournament = rounds.score(tournament, index, table.table.results[-1])
            else:
                live.tables[table.table.heat] = table
                passed_over = [player.id for player in table.table.players if player.seat is None]
                tournament = rounds.mark_absent(tournament, index, passed_over)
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
        for person in (tournament.organiser, *(entrant.person for entrant in tournament.entrants)):
            if person > 0:  # or they have been forgotten
                await self._preferences.meet(person)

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
        live = LiveTournament(saved.tournament, saved.venue, saved.card_id, saved.announced, list(saved.untold))
        self._known[saved.tournament.id] = live
        return live


def _contends(tournament: Tournament, person: int) -> bool:
    return tournament.number_of(person) in tournament.contenders
