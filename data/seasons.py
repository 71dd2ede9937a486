"""A server's seasons, and the series that it has struck off its leaderboards."""

from data.database import Database
from engine.club.seasons import Period, Season

_END_OF_TIME = 2**62
# Not the ledger's greatest number, which falls when a hand is taken back.
_LAST_NUMBER = "coalesce((SELECT seq FROM sqlite_sequence WHERE name = 'ledger'), 0)"


class SeasonStore:
    """Reads and writes seasons and strikes. Triggers carry a strike through to the totals and the ratings."""

    def __init__(self, database: Database) -> None:
        self._db = database

    async def seasons(self, guild: int) -> list[Season]:
        """The newest first."""
        sql = """SELECT id, name, first_day, last_day, coalesce(decided_by, 'wins') FROM seasons
            LEFT JOIN podiums ON season_id = id WHERE seasons.guild_id = ? ORDER BY id DESC"""
        return [Season(*row) for row in await self._db.read(sql, (guild,))]

    async def start(self, guild: int, name: str, today: str) -> None:
        await self._db.run(
            f"INSERT INTO seasons (guild_id, name, first_day, first_number) VALUES (?, ?, ?, {_LAST_NUMBER} + 1)",
            (guild, name, today),
        )

    async def end(self, guild: int, ended: Season) -> None:
        async with self._db.write() as write:
            sql = f"UPDATE seasons SET last_day = ?, last_number = {_LAST_NUMBER} WHERE id = ?"
            write.execute(sql, (ended.last_day, ended.id))
            write.execute("INSERT INTO podiums VALUES (?, ?, ?)", (ended.id, guild, ended.decided_by))

    async def months(self, guild: int) -> list[str]:
        """Those in which a hand ended there, the newest first. It hops from each to the next, to read few rows."""
        rows = await self._db.read(
            """WITH RECURSIVE played (one) AS (
                SELECT max(month) FROM ledger WHERE guild_id = :guild UNION ALL
                SELECT (SELECT max(month) FROM ledger WHERE guild_id = :guild AND month < one) FROM played
                WHERE one IS NOT NULL
            ) SELECT one FROM played WHERE one IS NOT NULL""",
            {"guild": guild},
        )
        return [month for (month,) in rows]

    async def span(self, guild: int, period: Period) -> tuple[int, int]:
        """The first and last numbers in the ledger that the period covers."""
        if isinstance(period, Season):
            sql = f"SELECT first_number, coalesce(last_number, {_END_OF_TIME}) FROM seasons WHERE id = ?"
            (row,) = await self._db.read(sql, (period.id,))
        elif period:
            month = "FROM ledger WHERE guild_id = :guild AND month = :month"
            sql = f"SELECT coalesce((SELECT min(number) {month}), 1), coalesce((SELECT max(number) {month}), 0)"
            (row,) = await self._db.read(sql, {"guild": guild, "month": period})
        else:
            return 1, _END_OF_TIME
        return row[0], row[1]

    async def is_struck(self, table: int) -> bool:
        return bool(await self._db.value("SELECT struck FROM tables WHERE id = ?", (table,)))

    async def set_struck(self, guild: int, table: int, struck: bool) -> None:
        await self._db.run("UPDATE tables SET struck = ? WHERE id = ? AND guild_id = ?", (struck, table, guild))
