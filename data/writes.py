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
_MOST_JOINED = 50  # SQLite keeps each length of statement that it has prepared


@dataclass(slots=True)
class Write:
    """Statements that are saved together or not at all. `commit` sets `error` if they were not saved."""

    statements: list[tuple[str, list[Parameters]]] = field(default_factory=list)
    error: Exception | None = None
    _insert: str = ""

    def execute(self, sql: str, parameters: Parameters = ()) -> None:
        self.executemany(sql, [parameters])

    def executemany(self, sql: str, rows: Iterable[Parameters]) -> None:
        self.statements.append((sql, list(rows)))

    def insert(self, table: str, rows: Sequence[Sequence[Any]]) -> None:
        """Adds whole rows to a table."""
        if rows:
            self.executemany(f"INSERT INTO {table} VALUES {_marks(rows[0])}", rows)
            self._insert = self.statements[-1][0]

    @property
    def lone_insert(self) -> str:
        """The SQL of its `insert`, if that is all that it does."""
        return self._insert if len(self.statements) == 1 else ""


def _marks(row: Parameters) -> str:
    return f"({', '.join('?' * len(row))})"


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
    """Applies the lone inserts together. Yields the other writes, and those that failed together, to be tried alone."""
    alike: dict[str, list[Write]] = {}
    for write in batch:
        alike.setdefault(write.lone_insert, []).append(write)
    yield from alike.pop("", ())
    for sql, writes in alike.items():
        for start in range(0, len(writes), _MOST_JOINED):
            some = writes[start : start + _MOST_JOINED]
            rows = [row for write in some for row in write.statements[0][1]]
            joined = Write()
            joined.execute(sql + f", {_marks(rows[0])}" * (len(rows) - 1), [value for row in rows for value in row])
            _apply(joined, db)
            if joined.error:
                yield from some


def _apply(write: Write, db: sqlite3.Connection) -> None:
    db.execute("SAVEPOINT write")
    try:
        for sql, rows in write.statements:
            db.executemany(sql, rows)
    except (sqlite3.Error, OverflowError, UnicodeError) as error:
        if not db.in_transaction:  # SQLite has rolled back the whole batch
            raise
        write.error = error
        db.execute("ROLLBACK TO write")
    db.execute("RELEASE write")
