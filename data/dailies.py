"""Each day's deal, and people's first attempts at it."""

from data.database import Database
from engine.daily import Daily, streak
from engine.state.stats import DailyTime

_ATTEMPTS = """SELECT {name} AS name, seconds, dumps, words, attempts.person_id, attempts.table_id FROM attempts
    {join} LEFT JOIN results ON results.table_id = attempts.table_id
    LEFT JOIN lines ON lines.table_id = attempts.table_id
    WHERE day = ? AND {where} ORDER BY seconds IS NULL, seconds, attempts.table_id LIMIT 20"""


class DailyStore:
    """Reads and writes the daily deals, and who has played them."""

    def __init__(self, database: Database) -> None:
        self._db = database

    async def get(self, day: str) -> Daily | None:
        rows = await self._db.read("SELECT stack, solution FROM dailies WHERE day = ?", (day,))
        return Daily(rows[0][0], tuple(rows[0][1].split("\n"))) if rows else None

    async def put(self, day: str, daily: Daily) -> Daily:
        """The day's deal: this one, unless another got there first."""
        row = (day, daily.stack, "\n".join(daily.solution))
        await self._db.run("INSERT OR IGNORE INTO dailies VALUES (?, ?, ?)", row)
        return await self.get(day) or daily

    async def enrol(self, guild: int, person: int, name: str) -> None:
        """Puts a person on a server's daily leaderboard, under that name."""
        await self._db.run("INSERT OR REPLACE INTO daily_members VALUES (?, ?, ?)", (guild, person, name))

    async def attempt(self, day: str, person: int) -> DailyTime | None:
        times = await self._times(_ATTEMPTS.format(name="''", join="", where="attempts.person_id = ?"), day, person)
        return times[0] if times else None

    async def leaderboard(self, day: str, guild: int) -> list[DailyTime]:
        join = "JOIN daily_members AS members ON members.person_id = attempts.person_id"
        return await self._times(_ATTEMPTS.format(name="name", join=join, where="members.guild_id = ?"), day, guild)

    async def days_tried(self, person: int) -> set[str]:
        return {row[0] for row in await self._db.read("SELECT day FROM attempts WHERE person_id = ?", (person,))}

    async def _days_finished(self, person: int) -> set[str]:
        rows = await self._db.read(
            "SELECT day FROM attempts JOIN results USING (table_id) WHERE person_id = ? AND how = 'bananas'", (person,)
        )
        return {row[0] for row in rows}

    async def _times(self, sql: str, day: str, key: int) -> list[DailyTime]:
        return [
            DailyTime(name, seconds, dumps or 0, words or 0, streak(await self._days_finished(person), day), table)
            for name, seconds, dumps, words, person, table in await self._db.read(sql, (day, key))
        ]
