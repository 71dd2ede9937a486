"""Many tables of four playing their scripts against the bot. Nobody waits for a board before their next move."""

import asyncio
import gc
import time
from collections import Counter
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import psutil

from data.store import Store
from engine.actions.tables.deadlines import COUNTDOWN
from engine.state.fold import fold
from tests.bench import seeding
from tests.bench.scripts import script
from tests.bench.watch import Watch, look_after, look_of
from tests.loopback.process import BotProcess
from tests.loopback.server import Discord

LATENCY = 0.05
SCRIPTS = 25
_LONGEST_DRAIN = 130  # by then, a board that has not come has missed every target


@dataclass
class Outcome:
    tables: int
    seconds: float
    sent: Counter = field(default_factory=Counter)
    lateness: list = field(default_factory=list)  # of the driver's own timers, which shows how busy the machine was
    waits: dict = None
    requests: int = 0
    rate_limited: int = 0
    unacknowledged: int = 0
    cores: float = 0
    driver_cores: float = 0
    megabytes: float = 0
    wrong_tables: int = 0
    stale_boards: int = 0
    complaints: list = None  # from the bot's log


def stages(tables, rng, steps_left=None):
    hands = (script(number % SCRIPTS) for number in range(tables))
    return [(hand, rng.choice(range(len(hand.steps))[-(steps_left or 0) :])) for hand in hands]


@contextmanager
def without_pauses():
    """A sweep of the driver's memory would count as the bot's delay, and would bunch up the requests behind it."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


async def run(tables, seconds, *, settle, one_channel=False, steps_left=None):
    """With `settle`, play begins once the boards that follow a restart are out; without, they join the queue.

    With `steps_left`, every hand starts at most that many messages from its end.
    """
    rng, outcome = Random(1), Outcome(tables, seconds)
    with TemporaryDirectory() as home:
        async with Discord(LATENCY, keep_files=False) as discord:
            process = BotProcess(discord, home)
            shared = discord.channel(discord.new_id()) if one_channel else None
            seated = await seeding.seat(discord, process.database, stages(tables, rng, steps_left), channel=shared)
            for hand in {table.script for table in seated}:
                for steps in range(len(hand.steps) + 1):
                    for seat in range(4):
                        look_after(hand, steps, seat)
            watch = Watch(discord)
            with without_pauses():
                await _measure(discord, process, seated, watch, rng, outcome, settle)
        outcome.wrong_tables = await _wrong_tables(process.database, seated)
    return outcome


async def _measure(discord, process, seated, watch, rng, outcome, settle):
    async with process:
        for table in seated:
            for seat, person in enumerate(table.people):
                look = look_after(table.script, table.played, seat)
                watch.expect_board(person, "restart", look, process.ready_at)
        if settle:
            await discord.quiet()
        usage = psutil.Process(process.pid)
        began, cpu, driver_cpu, requests = (
            time.monotonic(),
            cpu_seconds(usage),
            time.process_time(),
            len(discord.requests),
        )
        players = (_Table(table, watch, rng, outcome, began + outcome.seconds).play() for table in seated)
        await asyncio.gather(*players, _weigh(usage, outcome))
        elapsed = time.monotonic() - began
        outcome.cores = (cpu_seconds(usage) - cpu) / elapsed
        outcome.driver_cores = (time.process_time() - driver_cpu) / elapsed
        outcome.requests = sum(request.metered for request in discord.requests[requests:])
        for _ in range(_LONGEST_DRAIN):
            await asyncio.sleep(1)
            if not watch.boards_owed and not (settle and watch.cards_owed):
                break
        watch.close()
        await asyncio.sleep(3)  # for the last acknowledgements, and for a stale board that might yet land on top
        outcome.megabytes = max(outcome.megabytes, megabytes(usage))
        await process.terminate()
    outcome.waits = watch.waits
    outcome.rate_limited, outcome.unacknowledged = len(discord.rate_limited), len(discord.unacknowledged)
    outcome.complaints = [line for line in process.logs.splitlines() if " WARNING " in line or " ERROR " in line]
    for person, look in watch.newest.items():
        boards = [message for message in person.dms if message.files]
        outcome.stale_boards += not boards or look_of(boards[-1]) != look


class _Table:
    def __init__(self, table, watch, rng, outcome, stop):
        self._table, self._watch, self._rng, self._outcome, self._stop = table, watch, rng, outcome, stop

    async def play(self):
        table, steps = self._table, self._table.script.steps
        previous = steps[table.played - 1].at if table.played else 0
        zero = time.monotonic() - self._rng.uniform(previous, steps[table.played].at)
        with suppress(TimeoutError):
            while True:
                for step in steps[table.played :]:
                    await self._until(zero + step.at)
                    self._move(step)
                zero = await self._next_hand()

    async def _until(self, when):
        if when > self._stop:
            raise TimeoutError
        await asyncio.sleep(when - time.monotonic())
        self._outcome.lateness.append(time.monotonic() - when)

    def _move(self, step):
        table = self._table
        at = table.people[step.seat].send(step.text).at
        table.played += 1
        self._outcome.sent.update({"moves": 1, step.kind: 1, "peels": step.peels})
        self._watch.expect_card(table.channel, at)
        if step.table.hand.ending:
            self._watch.expect_result(table.id, at)
        for seat, person in enumerate(table.people):
            kind = "own" if seat == step.seat else "peel" if step.peels else step.table.hand.ending and "result"
            if kind:
                self._watch.expect_board(person, kind, look_after(table.script, table.played, seat), at)

    async def _next_hand(self):
        table = self._table
        for person in table.people:
            await self._until(time.monotonic() + self._rng.uniform(0.5, 2))
            starts = person.send_slash("split").event.at + COUNTDOWN
            self._outcome.sent["commands"] += 1
        table.hand, table.played = table.hand + 1, 0
        self._outcome.sent["hands"] += 1
        for seat, person in enumerate(table.people):
            self._watch.expect_board(person, "deal", look_after(table.script, 0, seat), starts)
        return starts


def cpu_seconds(usage):
    return sum(sum(process.cpu_times()[:2]) for process in (usage, *usage.children(recursive=True)))


def megabytes(usage):
    return sum(process.memory_info().rss for process in (usage, *usage.children(recursive=True))) / 1e6


async def _weigh(usage, outcome):
    stop = time.monotonic() + outcome.seconds
    while (left := stop - time.monotonic()) > 0:
        await asyncio.sleep(min(5, left))
        outcome.megabytes = max(outcome.megabytes, megabytes(usage))


async def _wrong_tables(database, seated):
    """How many differ on disk from what their script's messages make, in any hand."""
    store, wrong = Store(Path(database)), 0
    await store.open()
    try:
        for table in seated:
            stored = [await store.tables.history(table.id, hand + 1) for hand in range(table.hand)]
            wanted = [table.script.steps[-1].table] * (table.hand - 1) + [table.script.after(table.played)]
            wrong += not all(stored) or [_tiles(fold(one)) for one in stored] != [_tiles(one.hand) for one in wanted]
    finally:
        await store.close()
    return wrong


def _tiles(hand):
    return hand.seq, [seat.layout for seat in hand.seats]
