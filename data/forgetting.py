"""Erases a person from everything that is stored."""

from collections.abc import Sequence

from data.database import Database
from data.tables import TableChange, write_change

_ERASURES = (
    "DELETE FROM people WHERE id = :person",
    "DELETE FROM attempts WHERE person_id = :person",
    "DELETE FROM daily_members WHERE person_id = :person",
    "DELETE FROM disk_use WHERE guild_id = 0 AND person_id = :person",
    "DELETE FROM tips WHERE person_id = :person",
    "DELETE FROM links WHERE person_id = :person",
    """UPDATE players SET removing = (SELECT json_group_array(value) FROM json_each(removing) WHERE value != :person)
    WHERE removing != '[]' AND table_id IN (SELECT table_id FROM players WHERE person_id = :person)""",
    # Gone even from a closed table, or a rematch there would wait for them.
    "UPDATE players SET person_id = :alias, name = :name, gone = 1, ready = 0 WHERE person_id = :person",
    "UPDATE lines SET person_id = :alias WHERE person_id = :person",
    "UPDATE totals SET person_id = :alias WHERE person_id = :person",
    "UPDATE results SET recorded_by = :alias WHERE recorded_by = :person",
    "UPDATE entrants SET person_id = :alias, name = :name WHERE person_id = :person",
    "UPDATE tournaments SET organiser = :alias WHERE organiser = :person",
    "UPDATE tables SET place = :alias, card_id = NULL WHERE place = :person AND guild_id = 0",
)


class Forgetting:
    """Does on disk what the engine's `Forget` does to a table in memory, and deletes all else about the person."""

    def __init__(self, database: Database) -> None:
        self._db = database

    async def forget(self, person: int, alias: int, name: str, leavings: Sequence[TableChange]) -> None:
        """Saves their leaving of their tables, and erases them, in one transaction.

        Their part in others' hands stays, under an alias that leads back to nobody.
        """
        async with self._db.write() as db:
            for change in leavings:
                write_change(db, change)
            for sql in _ERASURES:
                db.execute(sql, {"person": person, "alias": alias, "name": name})

    async def scrub(self) -> None:
        """Leaves no copy of what was erased in the write-ahead log."""
        await self._db.scrub()
