"""Real worker processes. The jobs are the standard library's, as a worker cannot import a test."""

import asyncio
import os
import signal
import sys

import pytest

from cogs.service.workers import worker_process
from cogs.service.workers.fair_queue import Busy, FairQueue
from cogs.service.workers.process_pool import JobFailed, Worker
from tests.support.english import refused

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="these use POSIX signals")


@pytest.fixture
def worker():
    worker = Worker(processes=2, seconds=60, most_waiting=5)
    yield worker
    worker.close()


async def test_a_suspended_worker_is_logged_and_replaced_and_its_job_is_done(worker, monkeypatch, caplog):
    first = await worker.run(os.getpid)
    os.kill(first, signal.SIGSTOP)
    monkeypatch.setattr(worker_process, "SECONDS_TO_TAKE_A_JOB", 1)
    assert await worker.run(len, bytes(5_000_000)) == 5_000_000  # more than a pipe holds
    assert f"worker {first} did not take the job len" in caplog.text
    with pytest.raises(ProcessLookupError):
        os.kill(first, 0)


async def test_a_job_past_its_deadline_is_refused_and_the_next_is_done(caplog):
    worker = Worker(processes=1, seconds=0.5, most_waiting=5)
    try:
        with refused(r"took over 0\.5 seconds", JobFailed):
            await worker.run(signal.pause)
        assert await worker.run(abs, -1) == 1
    finally:
        worker.close()
    assert "did not finish the job pause" in caplog.text


async def test_one_servers_endless_jobs_hold_up_neither_another_server_nor_closing(worker):
    endless = [asyncio.create_task(worker.run(signal.pause, owner=1)) for _ in range(3)]
    await asyncio.sleep(0)
    with pytest.raises(ValueError, match="invalid literal"):
        await worker.run(int, "a job's own error", owner=2)
    worker.close()
    assert [type(error) for error in await asyncio.gather(*endless, return_exceptions=True)] == [JobFailed] * 3


async def test_servers_take_turns_and_a_full_queue_is_refused():
    queue, served = FairQueue(at_once=1, most_waiting=3), []

    async def job(owner):
        async with queue.turn(owner):
            await asyncio.sleep(0)
            served.append(owner)

    outcomes = await asyncio.gather(*map(job, [1, 1, 1, 1, 2, 2, 3]), return_exceptions=True)
    assert served == [1, 2, 3, 1, 2, 1]
    assert isinstance(outcomes[3], Busy)
