"""A person's settings, and the tips that they have had."""

from collections.abc import Iterable
from sqlite3 import Row

from msgspec.structs import astuple

from data.sqlite.database import Database
from engine.value import Value

_AT_OPEN_TABLES = "SELECT person_id FROM tables CROSS JOIN players ON table_id = tables.id WHERE NOT closed"


class Person(Value):
    """What is kept about someone apart from their hands: their DM channel and their settings."""

    id: int
    dm_channel: int | None = None
    dm_closed: bool = False
    auto_peel: bool = False
    text_board: bool = False
    theme: str = "dark"
    tile_language: str = ""  # of their solitaires; if empty, the server's


class PeopleStore:
    """Reads and writes people."""

    def __init__(self, database: Database) -> None:
        self._db = database

    async def get(self, person: int) -> Person:
        rows = await self._db.read("SELECT * FROM people WHERE id = ?", (person,))
        return _person(rows[0]) if rows else Person(person)

    async def at_open_tables(self) -> list[Person]:
        return [_person(row) for row in await self._db.read(f"SELECT * FROM people WHERE id IN ({_AT_OPEN_TABLES})")]

    async def tips(self, person: int) -> set[str]:
        return {row[0] for row in await self._db.read("SELECT tip FROM tips WHERE person_id = ?", (person,))}

    async def tips_at_open_tables(self) -> list[tuple[int, str]]:
        """Pairs of a person and a tip that they have had."""
        rows = await self._db.read(f"SELECT person_id, tip FROM tips WHERE person_id IN ({_AT_OPEN_TABLES})")
        return [(person, tip) for person, tip in rows]

    async def add_tips(self, person: int, tips: Iterable[str]) -> None:
        async with self._db.write() as db:
            for tip in tips:
                db.execute("INSERT OR IGNORE INTO tips VALUES (?, ?)", (person, tip))

    async def save(self, person: Person) -> None:
        await self._db.run("INSERT OR REPLACE INTO people VALUES (?, ?, ?, ?, ?, ?, ?)", astuple(person))


def _person(row: Row) -> Person:
    return Person(row[0], row[1], bool(row[2]), bool(row[3]), bool(row[4]), row[5], row[6])
