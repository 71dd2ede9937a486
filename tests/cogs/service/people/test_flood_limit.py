import asyncio

import pytest

from cogs.service.people import flood_limit
from cogs.service.people.flood_limit import A_SECOND, BURST, Flooding, FloodLimit
from tests.support.disk import sql
from tests.support.english import refused
from tests.support.seen import dealt


@pytest.fixture
def clock(monkeypatch):
    """The gate's own time, which its waits do not move."""

    class Clock:
        now = 0.0

        def __init__(self):
            self.waits = []

        def monotonic(self):
            return self.now

        async def sleep(self, seconds):
            self.waits.append(seconds)

    clock = Clock()
    monkeypatch.setattr(flood_limit, "time", clock)
    monkeypatch.setattr(flood_limit, "asyncio", clock)
    return clock


async def taken(door, person, messages):
    outcomes = await asyncio.gather(*(door.admit(person) for _ in range(messages)), return_exceptions=True)
    return outcomes.count(None), sum(isinstance(one, Flooding) and one.first for one in outcomes)


async def test_a_flood_gets_its_burst_then_the_stated_rate_and_one_warning(clock):
    door = FloodLimit()
    assert await taken(door, 1, BURST) == (BURST, 0)
    assert clock.waits == []
    assert await taken(door, 1, 100) == (A_SECOND, 1)
    assert clock.waits == [(number + 1) / A_SECOND for number in range(A_SECOND)]
    for _ in range(10):
        clock.now += 1
        assert await taken(door, 1, 100) == (A_SECOND, 0)
    clock.now += 60
    assert await taken(door, 1, 100) == (BURST + A_SECOND, 1)


async def test_a_flood_costs_another_person_nothing(clock):
    door = FloodLimit()
    await taken(door, 1, 1000)
    clock.waits.clear()
    assert await taken(door, 2, BURST) == (BURST, 0)
    assert clock.waits == []


async def test_a_flood_of_moves_is_mostly_dropped_while_someone_else_plays(discord, bot):
    await bot.start()
    ann, bob = discord.person("Ann"), discord.person("Bob")
    await asyncio.gather(ann.say("split"), bob.say("split"))
    began = min(ann.send("shuffle").at for _ in range(500))
    assert "board.png" in (await bob.say("shuffle")).files
    warning = await ann.next_dm("Slow down")
    assert "Try again in" in warning.content
    await dealt(ann, began)

    def let_in_again():
        """Her messages are played in order, so once a later one is answered, none of the flood is still waiting."""
        ann.send("xyzzy")
        return ann.dm.last("XYZZY")

    await discord.until(let_in_again)
    allowed = BURST + A_SECOND * (1 + discord.requests[-1].at - began)
    ((played,),) = sql(
        bot.database,
        "SELECT count(*) FROM events JOIN players USING (table_id) WHERE kind = 'Shuffled' AND person_id = ?",
        ann.id,
    )
    assert BURST - 1 <= played <= allowed
    assert sum("Slow down" in message.content for message in ann.dms) == 1


async def test_a_refusal_says_how_soon_to_try_again():
    limit = FloodLimit()
    await limit.admit(1, BURST + 60 * A_SECOND)
    with refused(r"Try again in 6[01] seconds", Flooding):
        await limit.admit(1)
