"""Each day's deal, and people's first attempts at it."""

from sqlite3 import Row

from data.sqlite.database import Database
from engine.daily import Daily, standing_streak
from engine.state.places import shared_places
from engine.state.stats import DailyTime, Listing, page_of

_PAGE = 20
_RESULT = """LEFT JOIN results ON results.table_id = attempts.table_id
    LEFT JOIN lines ON lines.table_id = attempts.table_id"""
_TIME = "seconds, dumps, words, attempts.person_id, attempts.table_id"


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

    async def attempt(self, day: str, person: int, today: str) -> DailyTime | None:
        rows = await self._db.read(
            f"SELECT '', {_TIME} FROM attempts {_RESULT} WHERE day = ? AND attempts.person_id = ?", (day, person)
        )
        return await self._time(rows[0], day, today) if rows else None

    async def leaderboard(self, guild: int, day: str, page: int, asker: int, today: str) -> Listing[DailyTime]:
        """Fastest first. Times that show as the same second share a place, and an unfinished attempt has none."""
        rows = await self._db.read(
            f"""SELECT name, {_TIME} FROM attempts JOIN daily_members AS members USING (person_id) {_RESULT}
            WHERE day = ? AND members.guild_id = ? AND NOT EXISTS (
                SELECT 1 FROM strikes WHERE strikes.guild_id = members.guild_id AND kind = 'person'
                AND target = members.person_id AND date(struck_at, 'unixepoch') >= day
            ) ORDER BY seconds IS NULL, seconds, attempts.table_id""",
            (day, guild),
        )
        places = dict(enumerate(shared_places([round(row["seconds"]) for row in rows if row["seconds"] is not None])))
        listing = page_of(range(len(rows)), page, _PAGE, lambda index: rows[index]["person_id"] == asker)
        times = {index: await self._time(rows[index], day, today, places.get(index)) for index in listing.shown}
        return listing.mapped(times.__getitem__)

    async def first_attempts(self, person: int) -> dict[str, float | None]:
        """The seconds that each day's took, or None if it was not finished."""
        rows = await self._db.read(
            "SELECT day, iif(how = 'bananas', seconds, NULL) FROM attempts LEFT JOIN results USING (table_id) "
            "WHERE person_id = ?",
            (person,),
        )
        return {day: seconds for day, seconds in rows}

    async def days_tried(self, person: int) -> set[str]:
        return {row[0] for row in await self._db.read("SELECT day FROM attempts WHERE person_id = ?", (person,))}

    async def streak(self, person: int, day: str, today: str) -> int:
        """Their streak on `day`, if it still stands."""
        ended = await self._db.read(
            "SELECT day, how FROM attempts JOIN results USING (table_id) WHERE person_id = ?", (person,)
        )
        finished = {when for when, how in ended if how == "bananas"}
        return standing_streak(finished, {when for when, _ in ended} - finished, day, today)

    async def _time(self, row: Row, day: str, today: str, place: int | None = None) -> DailyTime:
        name, seconds, dumps, words, person, table = row
        return DailyTime(name, seconds, dumps or 0, words or 0, await self.streak(person, day, today), table, place)
