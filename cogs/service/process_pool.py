"""Long work goes to other processes: a busy thread would slow every table's commits."""

import asyncio
import multiprocessing
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

from cogs.service import jobs

Result = TypeVar("Result")


class Worker:
    """One process, started when it is first needed and again if it dies."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, job: Callable[..., Result], *arguments: Any) -> Result:
        """The result of `job(*arguments)` in the worker. Both are pickled, so the job must be a top-level function."""
        try:
            return await self._run(job, *arguments)
        except BrokenProcessPool:  # it was killed, perhaps long ago, and no job has side effects
            return await self._run(job, *arguments)

    async def _run(self, job: Callable[..., Result], *arguments: Any) -> Result:
        if self._pool is None:
            # Spawned, since a fork would copy the database's connections and locks.
            self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), initializer=jobs.begin)
        pool = self._pool
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, job, *arguments)
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = None
            raise

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(cancel_futures=True)
            self._pool = None


class Workers:
    """Two workers, so that a replay or an upload never holds up a computer's next move."""

    def __init__(self) -> None:
        self.solving = Worker()  # computers, hints and the daily deal
        self.files = Worker()  # replays, uploads and exports

    async def warm_up(self) -> None:
        """Starts both now, so that the first job does not wait for that."""
        await asyncio.gather(self.solving.run(jobs.warm_up), self.files.run(jobs.do_nothing))

    async def close(self) -> None:
        for worker in (self.solving, self.files):
            await asyncio.to_thread(worker.close)
