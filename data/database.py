"""The two connections: one that writes, a transaction at a time, and one that reads."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

import aiosqlite
from filelock import FileLock, Timeout

from data.errors import HostError, StoreError, unwritable
from data.files import make_folder, migrate
from data.writes import Parameters, Write, commit

_WAIT_FOR_LOCK = 1.0  # seconds: short enough to tell the player inside an interaction's three


class _Connection(aiosqlite.Connection):
    async def in_its_thread(self, work: Callable[[sqlite3.Connection], None]) -> None:
        await self._execute(work, self._conn)  # type: ignore[no-untyped-call]


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._held = AsyncExitStack()
        self._lock = asyncio.Lock()
        self._waiting: list[Write] = []
        self._closed = True

    async def open(self) -> None:
        # One lock a process, so that tests and embedders can start a bot's successor before closing it.
        claim = FileLock(f"{self.path.resolve()}.lock", timeout=0, thread_local=False, is_singleton=True)
        make_folder(self.path.parent)
        try:
            self._held.enter_context(claim)
        except Timeout:
            raise HostError(f"Another bot is running on {self.path}; stop it first.") from None
        except OSError as error:
            raise unwritable(self.path.parent, error) from error
        try:
            await asyncio.to_thread(migrate, self.path)
            self._writer = await self._connect(
                "journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"
            )
            self._reader = await self._connect("query_only = ON")
        except BaseException as error:
            await self._held.aclose()
            if isinstance(error, sqlite3.Error):
                raise HostError(f"{self.path} cannot be opened ({error}).") from error
            raise
        self._closed = False

    async def _connect(self, *pragmas: str) -> _Connection:
        connect = partial(sqlite3.connect, self.path, isolation_level=None, timeout=_WAIT_FOR_LOCK)
        connection = _Connection(connect, iter_chunk_size=64)
        await self._held.enter_async_context(connection)
        connection.row_factory = sqlite3.Row
        for pragma in pragmas:
            await connection.execute_fetchall(f"PRAGMA {pragma}")
        return connection

    async def close(self) -> None:
        async with self._lock:
            self._closed = True
            await self._held.aclose()

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Write]:
        """All of it is on disk when the block ends, or none of it is.

        Writes that queue behind a commit share the next one. A trip to SQLite's thread for each statement would
        wait for a turn of the event loop, and a busy bot could not then save moves as fast as they came.
        """
        write = Write()
        yield write
        self._check_open()
        self._waiting.append(write)
        async with self._lock:
            if not write.done:
                self._check_open()
                batch, self._waiting = self._waiting, []
                await self._writer.in_its_thread(partial(commit, batch))
        if write.error:
            raise StoreError(str(write.error)) from write.error

    async def run(self, sql: str, parameters: Parameters = ()) -> None:
        async with self.write() as db:
            db.execute(sql, parameters)

    async def read(self, sql: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        self._check_open()
        try:
            return list(await self._reader.execute_fetchall(sql, parameters))
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error

    async def value(self, sql: str, parameters: Parameters = ()) -> Any:
        rows = await self.read(sql, parameters)
        return rows[0][0] if rows else None

    async def scrub(self) -> None:
        """Empties the write-ahead log, where deleted rows would linger."""
        async with self._lock:
            with suppress(sqlite3.Error):
                await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")

    def _check_open(self) -> None:
        if self._closed:
            raise StoreError("the bot is stopping")
