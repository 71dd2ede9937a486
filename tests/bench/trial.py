"""A bot under a cap on memory and time, watched while one case of the `limits` benchmark runs. Linux only."""

import asyncio
import re
import signal
import time
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import psutil

from tests.bench import timed_launch
from tests.loopback.process import BotProcess
from tests.support import kills

CAP_MEGABYTES, CAP_SECONDS = 600, 120  # past these the case is stopped; the targets are lower
_PROBE_EVERY = 0.1


@dataclass
class Figures:
    """The worst of each measure in one case."""

    bot: float = 0  # peak resident MB
    worker: float = 0
    word: float = 0  # ms from another server's /word to the request that answers it
    held: float = 0  # ms of one turn of the event loop
    held_processor: float = 0  # ms of processor time in one turn, which other programs do not add to
    stop: float = 0  # seconds from SIGTERM until every process has ended
    outcomes: list = field(default_factory=list)  # pairs of what happened, and whether that is right


class Trial:
    """A case prepares the database, does its worst inside `running`, and says what came of it with `expect`."""

    def __init__(self, discord, home):
        self.discord, self.figures = discord, Figures()
        self.bot = BotProcess(discord, home, launcher=Path(timed_launch.__file__))
        self.channel, self._elsewhere = discord.channel(), self.new_server()
        self._probes = []

    def new_server(self):
        return self.discord.channel(self.discord.new_id())

    def someone(self, channel=None):
        """A new moderator each time, so that the flood limit spares the bot nothing."""
        return self.discord.person("Ann", channel or self.channel, moderator=True)

    async def answer(self, asked):
        return await self.discord.answer_to(asked, CAP_SECONDS)

    def expect(self, outcome, right):
        self.figures.outcomes.append((outcome, bool(right)))

    @property
    def workers(self):
        found = []
        for child in psutil.Process(self.bot.pid).children():
            with suppress(psutil.Error):
                found += [child] * ("spawn_main" in " ".join(child.cmdline()))
        return found

    @asynccontextmanager
    async def running(self):
        """Starts the bot, and ends it with SIGTERM whatever it is doing when the block ends."""
        async with self.bot:
            async with asyncio.timeout(CAP_SECONDS), asyncio.TaskGroup() as group:
                watching = group.create_task(self._watch())
                yield
                watching.cancel()
                self._measure_memory()
                waits = [await self._wait_of(asked) for asked in self._probes]
            workers, asked_at = self.workers, time.monotonic()
            self.bot.signal(signal.SIGTERM)
            await self.discord.until(lambda: self.bot.returncode is not None and not kills.alive(workers), 30)
            self.figures.stop = time.monotonic() - asked_at
        turns = [list(map(float, turn.split())) for turn in re.findall(rf"{timed_launch.HELD} (.*)", self.bot.logs)]
        turns = [(0, 0), *((took, used) for began, took, used in turns if self.bot.ready_at < began < asked_at)]
        self.figures.held, self.figures.held_processor = (1000 * max(times) for times in zip(*turns, strict=True))
        self.figures.word = 1000 * max(waits)
        assert "Traceback" not in self.bot.logs, self.bot.logs

    async def _watch(self):
        while True:
            self._probes.append(self.someone(self._elsewhere).send_slash("word", word="banana"))
            self._measure_memory()
            if max(self.figures.bot, self.figures.worker) > CAP_MEGABYTES:
                raise MemoryError(f"a process passed {CAP_MEGABYTES} MB")
            await asyncio.sleep(_PROBE_EVERY)

    async def _wait_of(self, asked):
        answer = await self.answer(asked)
        assert "is allowed" in answer.text, answer.text
        return (answer.edited_at or answer.at) - asked.event.at

    def _measure_memory(self):
        self.figures.bot = max(self.figures.bot, _peak(self.bot.pid))
        self.figures.worker = max([self.figures.worker, *(_peak(worker.pid) for worker in self.workers)])


def _peak(pid):
    with suppress(OSError):
        if found := re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text()):
            return int(found[1]) / 1024
    return 0
