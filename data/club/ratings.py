"""Stored ratings, and how they are kept in step with the results.

Ratings are only ever worked out from results, a batch of hands at a time, in the ledger's order. `rated_up_to` says
how far that has got in each server, and moves on in the transaction that saves a batch.

A new result lies beyond that point, so it waits to be rated. Any change to what a hand counts for moves the point
back to that hand, by a trigger in the same transaction. So wherever a crash falls, the database says
what is left to do, and the upgrade is only the case in which that is everything.

A batch is worked out while play goes on. If the past changes meanwhile, the server's `revision` goes up, and the batch
is dropped when it comes to be saved.
"""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from itertools import groupby
from pathlib import Path

from data.errors import StoreError
from data.records.counting import Recount
from data.sqlite.database import Database
from engine.club.ratings import NEWCOMER, Rating, RatingChange, rate
from engine.state.series import Line
from engine.value import Value

_WAITING = "ledger WHERE ledger.guild_id = rated_up_to.guild_id AND number >= next_number"
_LINES = """SELECT number, person_id, seat, won, out, counts FROM ledger CROSS JOIN lines USING (table_id, hand)
    WHERE guild_id = ? AND number BETWEEN ? AND ? AND counts != 'held' AND NOT (level OR excused) ORDER BY number"""
# Everyone in :people who has a rating at :number in the ledger, with that rating.
_AS_AT = """SELECT person_id, strength, doubt, hands FROM json_each(:people) CROSS JOIN ratings
    WHERE guild_id = :guild AND person_id = value AND number = (
        SELECT max(number) FROM ratings WHERE guild_id = :guild AND person_id = value AND number <= :number)"""
_UNCHANGED = "guild_id = :guild AND revision = :revision"


class Batch(Value):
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
            people = json.dumps(sorted({line[1] for line in db.execute(_LINES, (guild, first, last))}))
            known = db.execute(_AS_AT, {"guild": guild, "people": people, "number": first - 1})
            hands = ratings_in_order(db, guild, first, last, {person: Rating(*rest) for person, *rest in known})
            rows = [(person, number, *rating) for number, changed in hands for person, rating in changed.items()]
    except sqlite3.Error as error:
        raise StoreError(str(error)) from error
    return Batch(guild, revision, last + 1, json.dumps(sorted(rows)))


def ratings_in_order(
    db: sqlite3.Connection, guild: int, first: int, last: int, ratings: dict[int, Rating]
) -> Iterator[tuple[int, dict[int, Rating]]]:
    """Each of those hands of the ledger, with the ratings that it changed. It keeps `ratings` up to date as it goes."""
    for number, rows in groupby(db.execute(_LINES, (guild, first, last)), key=lambda line: line[0]):
        hand = list(rows)
        ranked = any(counts == "ranked" for *_, counts in hand)
        changed = rate((Line(person, seat, won, out) for _, person, seat, won, out, _ in hand), ranked, ratings)
        ratings.update(changed)
        yield number, changed


class RatingStore:
    """Saves batches of ratings, and reads them. What it reads is out of date while any hand waits."""

    def __init__(self, database: Database) -> None:
        self._db, self.path = database, database.path

    async def recount(self, change: Recount) -> None:
        """Saves a change to what some hands count for."""
        async with self._db.write() as db:
            change.write(db)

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

    async def of_those_rated_in(self, guild: int, first: int, last: int) -> dict[int, Rating]:
        """Each person's last rating from those hands of the ledger. It hops from person to person, to read few rows."""
        rows = await self._db.read(
            """WITH RECURSIVE rated (person) AS (
                SELECT min(person_id) FROM ratings WHERE guild_id = :guild UNION ALL
                SELECT (SELECT min(person_id) FROM ratings WHERE guild_id = :guild AND person_id > person) FROM rated
                WHERE person IS NOT NULL
            ) SELECT person_id, strength, doubt, hands FROM rated CROSS JOIN ratings
            WHERE guild_id = :guild AND person_id = person AND number = (
                SELECT max(number) FROM ratings
                WHERE guild_id = :guild AND person_id = person AND number BETWEEN :first AND :last)""",
            {"guild": guild, "first": first, "last": last},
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
