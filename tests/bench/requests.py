"""How many requests a move, a peel and a burst of moves cost."""

import asyncio
import sys
from tempfile import TemporaryDirectory

from tests.bench import report, seeding
from tests.bench.crowd import LATENCY
from tests.bench.scripts import script
from tests.bench.watch import look_after, look_of
from tests.loopback.process import BotProcess
from tests.loopback.server import Discord

BURST = 10


async def _cost(discord, table, steps):
    """Sends the steps within a second. Returns the requests to each player's DM, and how many went elsewhere."""
    before = len(discord.requests)
    for step in steps:
        table.people[step.seat].send(step.text)
        await asyncio.sleep(1 / BURST)
    await discord.quiet(2)
    paths = [request.path for request in discord.requests[before:]]
    each = [paths.count(f"/channels/{person.dm.id}/messages") for person in table.people]
    return each, len(paths) - sum(each)


async def measure():
    race, alone = script(0), script(0, seats=1)
    peel = next(index for index, step in enumerate(race.steps) if step.peels)
    with TemporaryDirectory() as home:
        async with Discord(LATENCY) as discord:
            bot = BotProcess(discord, home)
            moving, peeling, bursting = await seeding.seat(discord, bot.database, [(race, 0), (race, peel), (alone, 0)])
            async with bot:
                await discord.quiet(5)

                each, elsewhere = await _cost(discord, peeling, [race.steps[peel]])
                del each[race.steps[peel].seat]
                report.at_most("requests to each other player for a peel", max(each), 1)
                report.note("  and for the table's card", elsewhere)

                each, elsewhere = await _cost(discord, moving, race.steps[:1])
                report.at_most("requests for a typed move", sum(each) + elsewhere, 1)

                (boards,), _ = await _cost(discord, bursting, alone.steps[:BURST])
                report.at_most(f"boards for {BURST} moves in a second", boards, 3)
                newest = look_of(bursting.people[0].last) == look_after(alone, BURST, 0)
                report.check("the last of them", "the newest" if newest else "an older one", "the newest", newest)


def main(argv):
    report.arguments(__doc__, argv)
    asyncio.run(measure())


if __name__ == "__main__":
    main(sys.argv[1:])
