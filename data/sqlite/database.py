"""The open database file: one connection that writes, and one that reads.

The file is in WAL mode, so a read never waits for a commit. `data/sqlite/writes.py` says how writes share commits.
"""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, closing
from functools import partial
from pathlib import Path
from threading import Event
from typing import Any, BinaryIO

import aiosqlite
from filelock import Timeout

from data.errors import HostError, StoreError, unwritable
from data.sqlite.claim import claim
from data.sqlite.files import make_folder, migrate
from data.sqlite.wiping import LiveWiper
from data.sqlite.writes import Parameters, Write, WriterThread, commit

_WAIT_FOR_LOCK = 1.0  # seconds: short enough to tell the player inside an interaction's three
# A commit costs as much as half a move, however little is in it. So for a second after a batch of several writes,
# commits are kept some milliseconds apart, and more writes share each.
_BUSY_GAP, _BUSY_BATCH = 0.015, 4
_WRITER_PRAGMAS = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA checkpoint_fullfsync = ON;  -- on macOS a plain sync may be reordered, so a power cut could corrupt the file
    PRAGMA foreign_keys = ON;
    PRAGMA secure_delete = ON;
    PRAGMA journal_size_limit = 8000000;
"""
_WORTH_SHRINKING = """SELECT freelist_count > page_count / 4 AND freelist_count * page_size > 250000
    FROM pragma_freelist_count, pragma_page_count, pragma_page_size"""
_STEPS_BETWEEN_LOOKS = 5000  # SQLite's, while it shrinks the file


class Database:
    """Reads and writes one SQLite file without blocking the event loop. A failed query raises StoreError."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.stopping = Event()  # tells long work on other threads to give up
        self._held, self._held_longest = AsyncExitStack(), ExitStack()
        self._lock, self._one_wipe = asyncio.Lock(), asyncio.Lock()
        self._waiting: list[Write] = []
        self._next_commit: asyncio.Task[None] | None = None  # of those waiting
        self._committed_at = self._busy_until = float("-inf")
        self._wiping: asyncio.Task[Exception | None] | None = None
        self._file: BinaryIO | None = None
        self._closed = True

    async def open(self) -> None:
        """Locks the file against other bots, migrates it and connects. Raises HostError if it cannot."""
        make_folder(self.path.parent)
        try:
            self._held.enter_context(claim(self.path))
        except Timeout:
            raise HostError(f"The bot is already running on {self.path}; stop it first.") from None
        except OSError as error:
            raise unwritable(self.path.parent, error) from error
        try:
            await asyncio.to_thread(migrate, self.path)
            self._writer = await self._open_writer()
            self._reader = await self._open_reader()
        except BaseException as error:
            await self._held.aclose()
            if isinstance(error, sqlite3.Error):
                raise HostError(f"{self.path} cannot be opened ({error}).") from error
            raise
        self._closed = False

    async def _open_writer(self) -> WriterThread:
        writer = WriterThread(partial(sqlite3.connect, self.path, isolation_level=None, timeout=_WAIT_FOR_LOCK))
        self._held.push_async_callback(writer.close)
        await writer.run(lambda db: db.executescript(_WRITER_PRAGMAS))
        return writer

    async def _open_reader(self) -> aiosqlite.Connection:
        reader = aiosqlite.connect(self.path, isolation_level=None, timeout=_WAIT_FOR_LOCK)
        await self._held.enter_async_context(reader)
        reader.row_factory = sqlite3.Row
        await reader.execute_fetchall("PRAGMA query_only = ON")
        return reader

    async def close(self) -> None:
        """Waits for the writes already queued, then releases the file. Later reads and writes are refused."""
        self.stopping.set()
        if unfinished := [task for task in (self._next_commit, self._wiping) if task]:
            await asyncio.wait(unfinished)
        async with self._lock:
            self._closed = True
            with self._held_longest:
                await self._held.aclose()

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Write]:
        """Collects statements, and saves them when the block ends: all of them, or none and StoreError.

        Nothing runs inside the block, so a read there does not see them.
        """
        write = Write()
        yield write
        await self.save(write)

    async def save(self, write: Write) -> None:
        """Saves all of its statements, or none and raises StoreError."""
        self._check_open()
        self._waiting.append(write)
        # They all wait on one task. Were each to queue for the lock, only one could go on in each turn of the loop.
        self._next_commit = self._next_commit or asyncio.create_task(self._commit_waiting())
        await asyncio.shield(self._next_commit)
        if write.error:
            raise StoreError(str(write.error)) from write.error

    async def _commit_waiting(self) -> None:
        async with self._lock:
            if (now := time.monotonic()) < min(self._busy_until, self._committed_at + _BUSY_GAP):
                await asyncio.sleep(self._committed_at + _BUSY_GAP - now)
            batch, self._waiting, self._next_commit = self._waiting, [], None
            self._committed_at = time.monotonic()
            if len(batch) >= _BUSY_BATCH:
                self._busy_until = self._committed_at + 1
            self._check_open()
            await self._writer.run(partial(commit, batch))

    async def run(self, sql: str, parameters: Parameters = ()) -> None:
        """Saves a write of one statement."""
        async with self.write() as db:
            db.execute(sql, parameters)

    async def read(self, sql: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        self._check_open()
        try:
            return list(await self._reader.execute_fetchall(sql, parameters))
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error

    async def value(self, sql: str, parameters: Parameters = ()) -> Any:
        """The first column of the first row, or None if there is no row."""
        rows = await self.read(sql, parameters)
        return rows[0][0] if rows else None

    async def wipe(self) -> None:
        """Leaves nothing that was deleted in the file or its log, while writes go on.

        Raises StoreError if it must be tried again, as when another program is in the middle of reading.
        """
        if self.stopping.is_set():
            raise StoreError("the bot is stopping")
        self._wiping = asyncio.create_task(self._wipe())
        # Cut short, it would let go of the file while its thread was still writing there.
        if error := await asyncio.shield(self._wiping):
            raise StoreError(str(error)) from error

    async def _wipe(self) -> Exception | None:
        try:
            if not self._file:
                # Closed last: on POSIX, closing any handle to a file drops all of the process's locks on it.
                self._file = self._held_longest.enter_context(self.path.open("r+b", buffering=0))
            file = self._file
            async with self._one_wipe:
                with closing(LiveWiper(self.path)) as wiper:
                    await self._writer.run(lambda _: wiper.begin(file))
                    await asyncio.to_thread(wiper.wipe, self.stopping)
                    await self._writer.run(wiper.finish)
        except (sqlite3.Error, OSError) as error:
            return error
        return None

    async def vacuum(self) -> None:
        """Writes the whole file afresh. Nothing can be saved meanwhile, so it is for when the bot is stopped."""
        try:
            await self._writer.run(lambda db: db.execute("VACUUM"))
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error

    async def shrink(self) -> None:
        """Gives back the file's free pages, if they are over a quarter of it.

        That means writing it afresh, so it gives up with StoreError when a write arrives. Only at its last step, the
        copy back, does a write have to wait.
        """
        if await self.value(_WORTH_SHRINKING):
            async with self._one_wipe, self._lock:
                self._check_open()
                try:
                    await self._writer.run(self._vacuum_unless_wanted)
                except sqlite3.Error as error:
                    raise StoreError(str(error)) from error

    def _vacuum_unless_wanted(self, db: sqlite3.Connection) -> None:
        db.set_progress_handler(lambda: bool(self._waiting) or self.stopping.is_set(), _STEPS_BETWEEN_LOOKS)
        try:
            db.execute("VACUUM")
        finally:
            db.set_progress_handler(None, 0)
        db.execute("PRAGMA wal_checkpoint(PASSIVE)")  # which is what cuts the file short

    def _check_open(self) -> None:
        if self._closed:
            raise StoreError("the bot is stopping")


def read_directly(path: Path, sql: str, parameters: Parameters = ()) -> list[Any]:
    """Reads on a connection of its own, and blocks. It is for a worker process, or a thread that reads a lot."""
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as db:
            return db.execute(sql, parameters).fetchall()
    except sqlite3.Error as error:
        raise StoreError(str(error)) from error
