"""Writes, gathered on the event loop and committed together on SQLite's thread."""

import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

Parameters = Sequence[Any] | Mapping[str, Any]


@dataclass(slots=True)
class Write:
    """Statements that stand or fall together."""

    statements: list[tuple[str, list[Parameters]]] = field(default_factory=list)
    done: bool = False
    error: Exception | None = None

    def execute(self, sql: str, parameters: Parameters = ()) -> None:
        self.executemany(sql, [parameters])

    def executemany(self, sql: str, rows: Iterable[Parameters]) -> None:
        self.statements.append((sql, list(rows)))


def commit(batch: list[Write], db: sqlite3.Connection) -> None:
    """One transaction. A write that fails is rolled back alone, unless SQLite gives up the whole of it."""
    try:
        db.execute("BEGIN IMMEDIATE")
        for write in batch:
            _apply(write, db)
        db.execute("COMMIT")
    except sqlite3.Error as error:
        with suppress(sqlite3.Error):
            db.rollback()
        for write in batch:
            write.error = error
    for write in batch:
        write.done = True


def _apply(write: Write, db: sqlite3.Connection) -> None:
    db.execute("SAVEPOINT write")
    try:
        for sql, rows in write.statements:
            db.executemany(sql, rows)
    except (sqlite3.Error, OverflowError, UnicodeError) as error:
        if not db.in_transaction:
            raise
        write.error = error
        db.execute("ROLLBACK TO write")
    db.execute("RELEASE write")
