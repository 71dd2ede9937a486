"""What is dropped when the table moves on while its messages are still queued."""

import pytest

from cogs.delivery.transport.outbox import Outbox
from tests.faults.tables import one_move_from_the_end, result_in
from tests.support.seen import dealt


@pytest.fixture
def jam(monkeypatch):
    """Stops the outbox, and gives a function that starts it again."""

    def stop():
        stopped = set()
        pump = Outbox._pump
        monkeypatch.setattr(Outbox, "_pump", lambda outbox: stopped.add(outbox))

        def start():
            monkeypatch.setattr(Outbox, "_pump", pump)
            for outbox in stopped:
                outbox._pump()

        return start

    return stop


async def test_nobody_is_asked_whether_they_are_ready_once_the_hand_has_begun(discord, client, jam):
    ann, bob = await one_move_from_the_end(discord, client, best_of=3)
    await ann.say("cat!")
    await discord.until(lambda: result_in(ann.channel))
    await client.delivery.drain(10)

    start = jam()
    await ann.slash("split")
    await bob.slash("split")
    (live,) = client.service.tables
    await discord.until(lambda: live.table.hand_number == 2 and live.table.hand.started)
    start()
    await client.delivery.drain(10)

    await dealt(bob)
    assert not [message for message in (*bob.dms, *bob.channel.messages) if "ready for a hand" in message.text]
    assert "Show my board here" in ann.channel.last().labels


async def test_a_result_that_waited_until_the_next_hand_still_offers_its_replay(discord, client, jam):
    ann, bob = await one_move_from_the_end(discord, client, best_of=3)
    (live,) = client.service.tables
    start = jam()
    ann.send("cat!")
    await discord.until(lambda: live.table.results)
    await ann.slash("split")
    await bob.slash("split")
    await discord.until(lambda: live.table.hand_number == 2 and live.table.hand.started)
    start()
    assert "Replay" in (await discord.until(lambda: result_in(ann.channel))).labels
