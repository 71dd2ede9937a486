"""A server's seasons, and the final standings of those that have ended."""

from collections.abc import Mapping, Sequence

from data.records.counting import LAST_NUMBER, Recount
from data.sqlite.database import Database
from data.sqlite.writes import Write
from engine.club.leaderboards import Placing, by_rating, by_wins
from engine.club.ratings import Rating, RatingChange
from engine.club.seasons import Period, Season

_END_OF_TIME = 2**62
_SEASONS = """SELECT id, name, first_day, last_day, coalesce(decided_by, 'wins'), channel, amended_on, online_only IS 1
    FROM seasons LEFT JOIN podiums ON season_id = id WHERE seasons.guild_id = :guild AND {} ORDER BY id DESC"""
# Standings are worked out while play goes on, so someone in them may have been forgotten meanwhile.
_KEEP_PLACING = """INSERT INTO final_standings VALUES (
    ?1, ?2, iif(EXISTS (SELECT 1 FROM players WHERE person_id = ?3), ?3, -1000000 - (random() & 0xFFFFFFFFFFFFFFF)),
    ?4, ?5, ?6, ?7, ?8, ?9)"""


class SeasonStore:
    """Reads and writes seasons."""

    def __init__(self, database: Database) -> None:
        self._db = database

    async def seasons(self, guild: int) -> list[Season]:
        """The newest first."""
        return [Season(*row) for row in await self._db.read(_SEASONS.format("1"), {"guild": guild})]

    async def ended_with(self, guild: int, change: Recount) -> list[Season]:
        """The ended seasons that rest on a hand which the change touches. One by rating rests on earlier hands too."""
        has_one = f"""EXISTS (SELECT 1 FROM ledger WHERE {change.hands}
            AND +number BETWEEN iif(decided_by = 'rating', 0, first_number) AND last_number)"""
        return [Season(*row) for row in await self._db.read(_SEASONS.format(has_one), change.values | {"guild": guild})]

    async def start(self, guild: int, name: str, today: str) -> None:
        await self._db.run(
            f"INSERT INTO seasons (guild_id, name, first_day, first_number) VALUES (?, ?, ?, {LAST_NUMBER} + 1)",
            (guild, name, today),
        )

    async def end(self, guild: int, ended: Season, standings: Sequence[Placing]) -> None:
        async with self._db.write() as db:
            sql = f"UPDATE seasons SET last_day = ?, last_number = {LAST_NUMBER} WHERE id = ?"
            db.execute(sql, (ended.last_day, ended.id))
            sql = "INSERT INTO podiums (season_id, guild_id, decided_by, channel) VALUES (?, ?, ?, ?)"
            db.execute(sql, (ended.id, guild, ended.decided_by, ended.channel))
            _keep(db, guild, ended.id, standings)

    async def amend(self, guild: int, standings: Mapping[int, Sequence[Placing]], today: str) -> None:
        """`standings` are by season."""
        async with self._db.write() as db:
            for season, placings in standings.items():
                db.execute("UPDATE podiums SET amended_on = ? WHERE season_id = ?", (today, season))
                _keep(db, guild, season, placings)

    async def final_standings(self, season: Season) -> list[Placing]:
        sql = "SELECT person_id, wins, played, strength, doubt, hands, gain FROM final_standings WHERE season_id = ?"
        rows = await self._db.read(sql, (season.id,))
        if season.decided_by != "rating":
            return by_wins([row[:3] for row in rows])
        changes = {row["person_id"]: RatingChange(Rating(*row[3:6]), row["gain"]) for row in rows}
        placings = by_rating({person: change.rating for person, change in changes.items()})
        return [one._replace(rating=changes[one.person]) for one in placings]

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


def _keep(db: Write, guild: int, season: int, standings: Sequence[Placing]) -> None:
    db.execute("DELETE FROM final_standings WHERE season_id = ?", (season,))
    for one in standings:
        rating = (*one.rating.rating, one.rating.gain) if one.rating else (None,) * 4
        db.execute(_KEEP_PLACING, (guild, season, one.person, one.wins, one.played, *rating))
