"""Saves writes in batches, on a thread of their own.

A move is shown only once it is on disk, so the bot can play no faster than it can save. Two things make saving slow:
each commit waits for the disk, and each trip to another thread waits for a turn of a busy event loop.

So a `Write` runs nothing: it only collects statements. While one commit is under way, `Database` queues the writes
that arrive, and then hands them all to `commit`, which saves them in one trip and one transaction. The busier the
bot, the larger the batches.

Each statement also costs the thread a wait for Python's lock, so writes that only add rows to one table, as most moves
do, are joined into one statement.

Writes in a batch have nothing to do with each other. Each runs inside a savepoint, so one that fails is undone alone
and the rest are saved. If the transaction itself fails, as on a full disk or a locked file, they all fail.
"""

import asyncio
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

Parameters = Sequence[Any] | Mapping[str, Any]
_MOST_JOINED = 20  # each length of statement takes a place in SQLite's cache


@dataclass(slots=True)
class Write:
    """Statements that are saved together or not at all. `commit` sets `error` if they were not saved."""

    statements: list[tuple[str, list[Parameters]]] = field(default_factory=list)
    error: Exception | None = None
    inserted: tuple[str, Sequence[Sequence[Any]]] = ("", ())  # the table and rows of its last `insert`

    def execute(self, sql: str, parameters: Parameters = ()) -> None:
        self.executemany(sql, [parameters])

    def executemany(self, sql: str, rows: Iterable[Parameters]) -> None:
        self.statements.append((sql, list(rows)))

    def insert(self, table: str, rows: Sequence[Sequence[Any]]) -> None:
        """Adds a few rows in one statement. `table` may be followed by its columns, in brackets."""
        if rows:
            marks = ", ".join([f"({', '.join('?' * len(rows[0]))})"] * len(rows))
            self.execute(f"INSERT INTO {table} VALUES {marks}", [value for row in rows for value in row])
            self.inserted = table, rows


class WriterThread:
    """The connection that writes, on one thread that does its jobs in the order they were given.

    aiosqlite cannot do this job, as it makes a trip to its thread for every statement.
    """

    def __init__(self, connect: Callable[[], sqlite3.Connection]) -> None:
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="sqlite-writer")
        self._connect = connect
        self._connection: sqlite3.Connection | None = None

    async def run(self, job: Callable[[sqlite3.Connection], object]) -> None:
        """Calls `job` with the connection, which the first job opens. The job runs even if the caller is cancelled."""
        await self._in_thread(lambda: job(self._connected()))

    async def close(self) -> None:
        """Closes the connection after the jobs already given, and ends the thread."""
        try:
            await self._in_thread(self._disconnect)
        finally:
            self._thread.shutdown(wait=False)

    async def _in_thread(self, work: Callable[[], object]) -> None:
        # Unshielded, cancelling a caller would drop a job that has not begun, and other callers' writes with it.
        await asyncio.shield(asyncio.get_running_loop().run_in_executor(self._thread, work))

    def _connected(self) -> sqlite3.Connection:
        if self._connection is None:
            self._connection = self._connect()
        return self._connection

    def _disconnect(self) -> None:
        if self._connection is not None:
            self._connection.close()


def commit(batch: list[Write], db: sqlite3.Connection) -> None:
    """Saves the batch in one transaction, and notes the error on each write that was not saved."""
    try:
        db.execute("BEGIN IMMEDIATE")
        for write in _apply_joined(batch, db):
            _apply(write, db)
        db.execute("COMMIT")
    except sqlite3.Error as error:
        with suppress(sqlite3.Error):
            db.rollback()
        for write in batch:
            write.error = error


def _apply_joined(batch: list[Write], db: sqlite3.Connection) -> Iterator[Write]:
    """Applies together the writes that are one `insert`. Yields the rest, and those that failed together."""
    by_table: dict[str, list[Write]] = {}
    for write in batch:
        by_table.setdefault(write.inserted[0] if len(write.statements) == 1 else "", []).append(write)
    yield from by_table.pop("", ())
    for table, writes in by_table.items():
        for start in range(0, len(writes), _MOST_JOINED):
            some, joined = writes[start : start + _MOST_JOINED], Write()
            joined.insert(table, [row for write in some for row in write.inserted[1]])
            _apply(joined, db)
            if joined.error:
                yield from some


def _apply(write: Write, db: sqlite3.Connection) -> None:
    in_steps = sum(len(rows) for _, rows in write.statements) > 1  # SQLite itself undoes a lone statement that fails
    if in_steps:
        db.execute("SAVEPOINT write")
    try:
        for sql, rows in write.statements:
            db.executemany(sql, rows)
    except (sqlite3.Error, OverflowError, UnicodeError) as error:
        if not db.in_transaction:  # SQLite has rolled back the whole batch
            raise
        write.error = error
        if in_steps:
            db.execute("ROLLBACK TO write")
    if in_steps:
        db.execute("RELEASE write")
