"""Erases things from the copies that upgrades have left, so that each is still a way back to its release."""

import logging
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path

from data.errors import StoreError
from data.sqlite.files import upgrade_copies
from data.sqlite.writes import Parameters

log = logging.getLogger(__name__)


def change_copies(database: Path, change: Callable[[sqlite3.Connection, Path], None]) -> None:
    """Calls `change` for each copy, and deletes any that is damaged. It blocks. Raises StoreError."""
    for copy in upgrade_copies(database):
        try:
            _change(copy, change)
        except (sqlite3.Error, OSError) as error:
            raise StoreError(f"{copy.name}: {error}") from error


def _change(copy: Path, change: Callable[[sqlite3.Connection, Path], None]) -> None:
    try:
        with closing(sqlite3.connect(copy, isolation_level=None, timeout=1)) as db:
            db.executescript("PRAGMA journal_mode = DELETE; PRAGMA secure_delete = ON")
            if db.execute("SELECT 1 FROM sqlite_master").fetchall():
                change(db, copy)
    except sqlite3.DatabaseError as error:
        if getattr(error, "sqlite_errorcode", None) not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise
        copy.unlink()
        log.warning("deleted %s, as it is damaged (%s) and nothing can be erased from it", copy.name, error)


def run_those_that_fit(db: sqlite3.Connection, statements: Iterable[str], values: Parameters) -> None:
    """Passes over those that name a table or a column which the copy's format does not have."""
    for sql in statements:
        try:
            db.execute(sql, values)
        except sqlite3.OperationalError as error:
            if not str(error).startswith("no such "):
                raise
