"""Each day's deal, and people's first attempts at it."""

from datetime import date, timedelta

from data.database import Database
from engine.daily import Daily
from engine.state.stats import DailyTime

_ATTEMPTS = """SELECT {name} AS name, seconds, dumps, words, attempts.person_id, attempts.table_id FROM attempts
    {join} LEFT JOIN results ON results.table_id = attempts.table_id
    LEFT JOIN lines ON lines.table_id = attempts.table_id
    WHERE day = ? AND {where} ORDER BY seconds IS NULL, seconds, attempts.table_id LIMIT 20"""


class DailyStore:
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
        await self._db.run("INSERT OR REPLACE INTO daily_members VALUES (?, ?, ?)", (guild, person, name))

    async def attempt(self, day: str, person: int) -> DailyTime | None:
        times = await self._times(_ATTEMPTS.format(name="''", join="", where="attempts.person_id = ?"), day, person)
        return times[0] if times else None

    async def leaderboard(self, day: str, guild: int) -> list[DailyTime]:
        join = "JOIN daily_members AS members ON members.person_id = attempts.person_id"
        return await self._times(_ATTEMPTS.format(name="name", join=join, where="members.guild_id = ?"), day, guild)

    async def streak(self, day: str, person: int) -> int:
        """Days in a row with a finished first attempt, up to `day`, or up to the day before if `day` has none yet."""
        rows = await self._db.read(
            "SELECT day FROM attempts JOIN results USING (table_id) WHERE person_id = ? AND how = 'bananas'", (person,)
        )
        done = {date.fromisoformat(row[0]) for row in rows}
        last = date.fromisoformat(day)
        last -= timedelta(last not in done)
        return next(length for length in range(len(done) + 1) if last - timedelta(length) not in done)

    async def _times(self, sql: str, day: str, key: int) -> list[DailyTime]:
        return [
            DailyTime(name, seconds, dumps or 0, words or 0, await self.streak(day, person), table)
            for name, seconds, dumps, words, person, table in await self._db.read(sql, (day, key))
        ]
