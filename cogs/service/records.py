"""Leaderboards, stats, personal bests and exports."""

from cogs.service.process_pool import Worker
from data.records import EXPORT_COLUMNS, RecordStore
from engine.state.series import Ranking, Result
from engine.state.stats import Bests, Score, Stats
from render.spreadsheet import csv_file

_EXPORT_NAME = "bananagrams-results"


class Records:
    """Answers questions about finished hands."""

    def __init__(self, store: RecordStore, worker: Worker) -> None:
        self._store, self._worker = store, worker

    async def leaderboard(
        self, guild: int, ranking: Ranking, month: str, variant: str, skip: int, most: int
    ) -> tuple[list[Score], int]:
        """Part of a leaderboard, and its whole length. An empty month or variant means all of them."""
        return await self._store.leaderboard(guild, ranking, month, variant, skip, most)

    async def stats(self, guild: int, person: int, against: int | None = None) -> Stats:
        return await self._store.stats(guild, person, against)

    async def bests_before(self, table: int, result: Result, person: int) -> Bests | None:
        """What that solitaire had to beat. None if it was their first under its rules."""
        earlier = await self._store.bests(person, before_table=table)
        return next((bests for bests in earlier if bests.rules == result.rules), None)

    async def export_server(self, guild: int) -> tuple[str, bytes]:
        """A file's name and bytes."""
        return await self._worker.run(csv_file, _EXPORT_NAME, EXPORT_COLUMNS, await self._store.export_server(guild))

    async def export_person(self, person: int) -> tuple[str, bytes]:
        """A file's name and bytes."""
        return await self._worker.run(csv_file, _EXPORT_NAME, EXPORT_COLUMNS, await self._store.export_person(person))
