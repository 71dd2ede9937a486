"""Dealing the daily, and looking up how people did."""

from weakref import WeakKeyDictionary

from cogs.service.clock import Clock
from cogs.service.tables.index import LiveTable
from cogs.service.tables.seating import Seating
from cogs.service.tables.tables import Tables
from cogs.service.workers import jobs
from cogs.service.workers.process_pool import Worker
from data.club.dailies import DailyStore
from data.venue import Venue
from engine.board.grid import from_rows
from engine.commands import Split
from engine.daily import daily_rules
from engine.replies import Refusal, Reply
from engine.state.stats import DailyTime, Listing
from engine.text import tr
from engine.views.scenes import Board


class Dailies:
    """A day's tiles are chosen when someone first asks for them, and then kept."""

    def __init__(self, store: DailyStore, tables: Tables, seating: Seating, clock: Clock, worker: Worker) -> None:
        self._store, self._tables, self._seating, self._worker = store, tables, seating, worker
        self._clock = clock
        self._counts: WeakKeyDictionary[LiveTable, bool] = WeakKeyDictionary()

    async def deal(self, day: str, person: int, name: str, *, practice: bool) -> tuple[LiveTable, Reply]:
        """Practice never counts, even for someone with no attempt on record, as after a `/forget-me`."""
        daily = await self._store.get(day) or await self._store.put(day, await self._worker.run(jobs.deal_daily))
        live = await self._seating.new(Venue.dm_of(person), daily_rules(day), person, name, stack=daily.stack)
        live.practice = practice
        return live, await self._tables.submit(live, Split(person))

    async def enrol(self, guild: int, person: int, name: str) -> None:
        """Puts them on that server's leaderboard."""
        await self._store.enrol(guild, person, name)

    async def attempt(self, day: str, person: int) -> DailyTime | None:
        """Their first attempt, if they have begun one."""
        return await self._store.attempt(day, person, self._clock.today())

    async def leaderboard(self, guild: int, day: str, page: int, asker: int) -> Listing[DailyTime]:
        return await self._store.leaderboard(guild, day, page, asker, self._clock.today())

    async def counts(self, live: LiveTable, person: int) -> bool:
        """Whether the daily at that table is their first attempt. It is looked up once, as every board says it."""
        if live not in self._counts:
            first = await self.attempt(live.table.rules.day or "", person)
            self._counts[live] = first is not None and first.table == live.table.id
        return self._counts[live]

    async def solution(self, day: str, person: int) -> Board:
        """One way to finish yesterday's deal, or a Refusal."""
        daily, racing = await self._store.get(day), self._tables.racing(person)
        if racing and racing.table.rules.day == day:
            raise Refusal(tr("You are still playing that deal. Finish it first."))
        if daily is None:
            raise Refusal(tr("Nobody played yesterday's daily, so it was never dealt."))
        return Board(from_rows(daily.solution))
