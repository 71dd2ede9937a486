"""Stored ratings, and how they are kept in step with the results.

Ratings are only ever worked out from results, a batch of hands at a time, in the ledger's order. `rated_up_to` says
how far that has got in each server, and moves on in the transaction that saves a batch.

A new result lies beyond that point, so it waits to be rated. Take back, a strike and its undoing move the point back
to the first hand that they touch, by triggers in their own transactions. So wherever a crash falls, the database says
what is left to do, and the upgrade is only the case in which that is everything.

A batch is worked out while play goes on. If the past changes meanwhile, the server's `revision` goes up, and the batch
is dropped when it comes to be saved.
"""

import json
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from data.database import Database
from data.errors import StoreError
from engine.club.leaderboards import Scope
from engine.club.ratings import NEWCOMER, RATED, Rating, RatingChange, rate, rated_sides
from engine.club.seasons import period_key
from engine.state.series import Line

_WAITING = "ledger WHERE ledger.guild_id = rated_up_to.guild_id AND number >= next_number"
_LINES = f"""SELECT number, person_id, seat, won, level
    FROM ledger CROSS JOIN results USING (table_id, hand) CROSS JOIN lines USING (table_id, hand)
    WHERE ledger.guild_id = ?1 AND number BETWEEN ?2 AND ?3 AND ranking IN {RATED}
    AND table_id NOT IN (SELECT id FROM tables WHERE guild_id = ?1 AND struck) ORDER BY number"""
# Everyone in :people who has a rating at :number in the ledger, with that rating.
_AS_AT = """SELECT person_id, strength, doubt, hands FROM json_each(:people) CROSS JOIN ratings
    WHERE guild_id = :guild AND person_id = value AND number = (
        SELECT max(number) FROM ratings WHERE guild_id = :guild AND person_id = value AND number <= :number)"""
_UNCHANGED = "guild_id = :guild AND revision = :revision"


@dataclass(frozen=True, slots=True)
class Batch:
    """The ratings that follow from a server's next hands, ready to save."""

    guild: int
    revision: int
    next_number: int
    rows: str  # JSON, so that saving takes one statement however busy the event loop is


def rate_next(database: Path, guild: int, most: int) -> Batch | None:
    """Rates up to `most` of the hands that wait, if any do. It blocks, so it is for a worker. Raises StoreError."""
    try:
        with closing(sqlite3.connect(f"{database.resolve().as_uri()}?mode=ro", uri=True)) as db:
            db.execute("BEGIN")  # every read sees the same moment
            first, revision, last = db.execute(
                """SELECT next_number, revision, max(number) FROM (
                    SELECT * FROM rated_up_to CROSS JOIN ledger USING (guild_id)
                    WHERE guild_id = ? AND number >= next_number ORDER BY number LIMIT ?)""",
                (guild, most),
            ).fetchone()
            if last is None:
                return None
            lines = db.execute(_LINES, (guild, first, last)).fetchall()
            people = json.dumps(sorted({line[1] for line in lines}))
            known = db.execute(_AS_AT, {"guild": guild, "people": people, "number": first - 1}).fetchall()
    except sqlite3.Error as error:
        raise StoreError(str(error)) from error
    ratings, rows = {person: Rating(*rest) for person, *rest in known}, []
    for number, hand in groupby(lines, key=lambda line: line[0]):
        sides = rated_sides(Line(person, seat, won, level=level) for _, person, seat, won, level in hand)
        changed = rate(sides, ratings)
        ratings.update(changed)
        rows += [(person, number, *rating) for person, rating in changed.items()]
    return Batch(guild, revision, last + 1, json.dumps(sorted(rows)))


class RatingStore:
    """Saves batches of ratings, and reads them. What it reads is out of date while any hand waits."""

    def __init__(self, database: Database) -> None:
        self._db, self.path = database, database.path

    async def servers_behind(self) -> list[int]:
        rows = await self._db.read(f"SELECT guild_id FROM rated_up_to WHERE EXISTS (SELECT 1 FROM {_WAITING})")
        return [guild for (guild,) in rows]

    async def waiting(self, guild: int) -> int:
        """How many of the server's hands have yet to be rated."""
        sql = f"SELECT (SELECT count(*) FROM {_WAITING}) FROM rated_up_to WHERE guild_id = ?"
        return await self._db.value(sql, (guild,)) or 0

    async def save(self, batch: Batch) -> None:
        """Does nothing if the server's past has changed since the batch was worked out."""
        values = {"guild": batch.guild, "revision": batch.revision, "next": batch.next_number, "rows": batch.rows}
        columns = ", ".join(f"json_extract(value, '$[{index}]')" for index in range(5))
        async with self._db.write() as db:
            db.execute(
                f"""INSERT OR REPLACE INTO ratings
                SELECT :guild, {columns} FROM rated_up_to CROSS JOIN json_each(:rows) WHERE {_UNCHANGED}""",
                values,
            )
            db.execute(f"UPDATE rated_up_to SET next_number = :next WHERE {_UNCHANGED}", values)

    async def as_at(self, guild: int, people: list[int], number: int) -> dict[int, Rating]:
        """Their ratings after that hand of the ledger. Anyone who had none yet is left out."""
        rows = await self._db.read(_AS_AT, {"guild": guild, "people": json.dumps(people), "number": number})
        return {person: Rating(strength, doubt, hands) for person, strength, doubt, hands in rows}

    async def of_those_rated_in(self, scope: Scope, first: int, last: int) -> dict[int, Rating]:
        """Each person's last rating from those hands of the ledger, which are the scope's period."""
        rows = await self._db.read(
            f"""SELECT person_id, strength, doubt, ratings.hands FROM (
                SELECT DISTINCT person_id AS person FROM totals
                WHERE guild_id = :guild AND month = :period AND ranking IN {RATED}
            ) CROSS JOIN ratings WHERE guild_id = :guild AND person_id = person AND number = (
                SELECT max(number) FROM ratings
                WHERE guild_id = :guild AND person_id = person AND number BETWEEN :first AND :last)""",
            {"guild": scope.guild, "period": period_key(scope.period), "first": first, "last": last},
        )
        return {person: Rating(strength, doubt, hands) for person, strength, doubt, hands in rows}

    async def changes(self, guild: int, people: list[int], first: int, last: int) -> dict[int, RatingChange]:
        """What the ledger's hands from `first` to `last` did for those of them who were rated in any."""
        before, after = await self.as_at(guild, people, first - 1), await self.as_at(guild, people, last)
        return {
            person: RatingChange(rating, rating.points - before.get(person, NEWCOMER).points)
            for person, rating in after.items()
            if rating != before.get(person)
        }

    async def changes_in_hand(self, guild: int, people: list[int], table: int, hand: int) -> dict[int, RatingChange]:
        number = await self._db.value("SELECT number FROM ledger WHERE table_id = ? AND hand = ?", (table, hand))
        return await self.changes(guild, people, number, number) if number else {}

    async def history(self, guild: int, person: int) -> list[Rating]:
        """Their rating after each of their rated hands."""
        sql = "SELECT strength, doubt, hands FROM ratings WHERE guild_id = ? AND person_id = ? ORDER BY number"
        return [Rating(*row) for row in await self._db.read(sql, (guild, person))]
