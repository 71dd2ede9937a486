"""Where a hand's events are kept, and the one way to read them.

A live hand has a row in `events` for each. Once it has ended, `Packing` moves them to `packed_hands`, in one
transaction, so a crash leaves it in one place or the other. What is left to pack is simply whatever has ended and is
still in `events`, so the hands of earlier releases go the same way.
"""

import json
import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from itertools import groupby
from pathlib import Path
from typing import Any

from data.errors import StoreError
from data.sqlite.database import Database
from data.sqlite.files import read_only
from data.sqlite.writes import Parameters, Write
from data.tables.packed import Row, pack, unpack
from engine.value import Value

HandKey = tuple[int, int]  # a table, and the number of one of its hands

# One statement, so that a hand which is packed meanwhile is seen in one place. A part has no kind.
# The body is read as bytes, or text that is not UTF-8 would look like a failure of the whole database.
HAND = """SELECT seq, at, kind, version, CAST(body AS BLOB) FROM events
    WHERE table_id = :table AND hand = :hand AND kind = ifnull(:kind, kind)
    UNION ALL SELECT part, NULL, NULL, NULL, CAST(bytes AS BLOB) FROM packed_hands
    WHERE table_id = :table AND hand = :hand ORDER BY 1"""
_ENDED = """SELECT table_id, hand, seq + 1 FROM events
    WHERE (table_id, hand) > (?, ?) AND kind = 'Ended' ORDER BY 1, 2 LIMIT ?"""
_HANDS_AT_ONCE = 10  # no move is saved while their rows are deleted
_PART = 400  # bytes. Whole, a hand would fill just over half of a page, and the rest would be wasted.


def is_packed(found: Sequence[Sequence[Any]]) -> bool:
    return any(name is None for _, _, name, _, _ in found)


def event_rows(found: Sequence[Sequence[Any]], kind: str | None = None) -> list[Row]:
    """A hand's events, from what `HAND` found of it. Raises ValueError if they are packed and damaged."""
    rows = [(seq, at, name, version, body) for seq, at, name, version, body in found if name is not None]
    parts = [part for _, _, name, _, part in found if name is None]
    return [row for row in unpack(b"".join(parts)) if kind in (None, row[2])] + rows if parts else rows


class PackedHand(Value):
    """A hand that is ready to take the place of its rows."""

    hand: HandKey
    words: str  # its word list's digest, which says whose rulings must be kept
    content: bytes


def packed_hands(database: Path, hands: Iterable[HandKey]) -> list[PackedHand]:
    """Reads and packs them, and blocks. A damaged one is left out, and so stays as it is."""
    done = []
    try:
        with closing(read_only(database)) as db:
            for table, hand in hands:
                found = db.execute(HAND, {"table": table, "hand": hand, "kind": None}).fetchall()
                with suppress(ValueError, LookupError, TypeError):
                    rows = event_rows(found)
                    done.append(PackedHand((table, hand), str(json.loads(rows[0][-1])["words"]), pack(rows)))
    except sqlite3.Error as error:
        raise StoreError(str(error)) from error
    return done


class Packing:
    """Finds the hands that are still to be packed, and saves them packed. Every method raises StoreError."""

    def __init__(self, database: Database) -> None:
        self._db, self.path = database, database.path

    async def next_few(self, after: HandKey) -> dict[HandKey, int]:
        """Each with how many events it has."""
        return {(table, hand): count for table, hand, count in await self._db.read(_ENDED, (*after, _HANDS_AT_ONCE))}

    async def save(self, hands: Iterable[PackedHand]) -> None:
        async with self._db.write() as db:
            for one in hands:
                parts = enumerate(one.content[start : start + _PART] for start in range(0, len(one.content), _PART))
                rows = [(*one.hand, number, None if number else one.words, part) for number, part in parts]
                db.execute("DELETE FROM packed_hands WHERE table_id = ? AND hand = ?", one.hand)
                db.executemany("INSERT INTO packed_hands VALUES (?, ?, ?, ?, ?)", rows)
                db.execute("DELETE FROM events WHERE table_id = ? AND hand = ?", one.hand)

    async def give_space_back(self) -> None:
        await self._db.shrink()


def unpack_hands(
    source: sqlite3.Connection, target: sqlite3.Connection | Write, where: str, values: Parameters
) -> None:
    """Turns those packed hands into rows again, so that SQL can change them. One that is damaged is deleted."""
    parts = source.execute(f"SELECT table_id, hand, bytes FROM packed_hands WHERE {where} ORDER BY 1, 2, part", values)
    for hand, its_parts in groupby(parts.fetchall(), lambda part: part[:2]):
        with suppress(ValueError):
            rows = [(*hand, *row) for row in unpack(b"".join(part[-1] for part in its_parts))]
            target.executemany("INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, CAST(? AS TEXT), NULL)", rows)
    target.execute(f"DELETE FROM packed_hands WHERE {where}", values)
