"""Long work goes to other processes: a busy thread would slow every table's commits."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any, TypeVar

from cogs.service.workers import jobs
from cogs.service.workers.fair_queue import FairQueue
from cogs.service.workers.worker_process import Overdue, WorkerLost, WorkerProcess
from engine.replies import Refusal
from engine.text import plural, tr

log = logging.getLogger(__name__)
Result = TypeVar("Result")

EVERYONE = 0  # the owner of a job that is for no one server, such as dealing the daily


class JobFailed(Refusal):
    """A job ran out of time, or no worker would do it. Nothing has changed, and it may be asked for again."""


class Worker:
    """Runs one kind of job in its processes. Servers take turns, and each job has `seconds` once it has begun."""

    def __init__(self, processes: int, seconds: float, most_waiting: int) -> None:
        self._seconds, self._queue = seconds, FairQueue(processes, most_waiting)
        self._processes = [WorkerProcess() for _ in range(processes)]
        self._idle = list(self._processes)  # a stack, so that a second process starts only when two are needed
        self._closed = False

    async def run(self, job: Callable[..., Result], *arguments: Any, owner: int = EVERYONE) -> Result:
        """The result of `job(*arguments)`. Both are pickled, so the job must be a top-level function.

        `owner` is the server that it is for, or for a DM the person. Raises JobFailed, Busy, or what the job raised.
        """
        async with self._queue.turn(owner):
            process = self._idle.pop()
            try:
                result: Result = await self._run_in(process, job, arguments)
                return result
            finally:
                self._idle.append(process)

    async def _run_in(self, process: WorkerProcess, job: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        loop = asyncio.get_running_loop()
        for _ in range(2):  # the first process may have been killed long ago
            if self._closed:
                break
            try:
                return await loop.run_in_executor(process.thread, process.call, job, arguments, self._seconds)
            except Overdue:
                raise JobFailed(
                    plural(
                        "That took over {seconds} second, so I gave it up. Try again.",
                        "That took over {seconds} seconds, so I gave it up. Try again.",
                        int(self._seconds),
                        seconds=format(self._seconds, "g"),
                    )
                ) from None
            except WorkerLost:
                if not self._closed:
                    log.warning("a worker was lost before it had done the job %s", job.__name__)
        raise JobFailed(tr("I could not do that just now. Try again in a moment; if it goes on, tell the bot's host."))

    def close(self) -> None:
        """Kills the processes. Jobs that are running or waiting fail."""
        self._closed = True
        for process in self._processes:
            process.stop()


class Workers:
    """Two kinds of worker, so that a replay or an upload never holds up a computer's next move."""

    def __init__(self) -> None:
        # Computers, hints and the daily deal. The solver bounds its own effort, so these are short, and many may wait.
        self.solving = Worker(processes=1, seconds=30, most_waiting=2000)
        # Replays, uploads and exports. One can take many seconds, so there is a second process for other servers.
        self.files = Worker(processes=2, seconds=120, most_waiting=30)

    async def warm_up(self) -> None:
        """Starts one process of each kind now, so that the first job does not wait for that."""
        await asyncio.gather(self.solving.run(jobs.warm_up), self.files.run(jobs.do_nothing))

    def close(self) -> None:
        self.solving.close()
        self.files.close()
