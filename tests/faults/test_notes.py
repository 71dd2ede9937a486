"""The lines at the top of a board that has been slow to go."""

import pytest

from cogs.service.workers.worker_process import WorkerProcess
from tests.faults.tables import seated, to
from tests.support.club import run_job_here
from tests.support.seen import dealt, rack


@pytest.mark.parametrize("code", [40003, 50035])
async def test_a_window_tells_each_note_once_while_dms_fail(discord, client, code):
    ann, bob = await seated(discord, client)
    fault = discord.fail("POST", to(bob.dm), status=400, code=code, times=None)
    await ann.slash("split")
    await discord.until(lambda: "Split!" in bob.ephemeral[0].content and rack(bob.ephemeral[0]))
    await client.delivery.drain(10)
    assert "Split!" not in (await bob.slash("grid")).content
    assert (await bob.slash("place", moves="dog")).content.startswith("DOG at")
    assert "DOG at" not in (await bob.slash("grid")).content
    fault.lift()
    assert "board.png" in (await bob.say("grid")).files


@pytest.mark.parametrize(
    ("messages", "line", "times"),
    [(["shuffle"] * 2, "Shuffled.", 1), (["zzz"] * 2, "⚠️", 1), (["cat", "u", "cat", "u"], "Undone.", 2)],
)
async def test_a_line_is_repeated_only_for_a_second_move(discord, client, hand, messages, line, times):
    ann, _ = hand
    fault = discord.fail("POST", to(ann.dm), status=503, times=None)
    heard = []
    client.service.subscribe(heard.append, edits=True)
    for message in messages:
        ann.send(message)
    await discord.until(lambda: len(heard) == len(messages))
    await client.delivery.drain(10)
    fault.lift()
    assert (await ann.say("grid")).content.count(line) == times


async def test_a_further_hint_brings_no_board(discord, client, monkeypatch):
    monkeypatch.setattr(WorkerProcess, "call", run_job_here)
    client.service.tables._rng.first = "HINT"
    ann = discord.person("Ann")
    ann.send("split")
    await dealt(ann)
    assert "`+hint`" in (await ann.say("hint")).content
    await ann.next_dm("💡 Try", ann.send("y").at)
    await ann.say("shuffle")
    await client.delivery.drain(10)
    had = len(ann.dms)
    await ann.next_dm("💡 Try", ann.send("hint").at)
    await client.delivery.drain(10)
    assert len(ann.dms) == had + 1
