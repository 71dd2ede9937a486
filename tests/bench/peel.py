"""A peel at a table of 16 on a quiet bot: how long until every board has been requested."""

import asyncio
import re
import sys
from random import Random
from tempfile import TemporaryDirectory

from engine.board.grid import to_rows
from engine.solver import solve
from tests.bench import report
from tests.bench.crowd import LATENCY
from tests.loopback.process import BotProcess
from tests.loopback.server import Discord
from tests.support import scripted

PLAYERS = 16


async def _lay_out(person, tiles):
    """Pastes a grid of as many of their tiles as it can. Returns those on the grid, and whether that is all."""
    rack = re.findall("[A-Z]", re.search(r"^Rack: (.*)", person.last.content, re.MULTILINE)[1])
    solution = solve([*tiles, *rack], scripted.everyday(), Random(1))
    rows = "\n".join(to_rows(solution.grid))
    board = await person.say(f"```\n{rows}\n```" if rows else "grid")
    return list(solution.grid.values()) or tiles, "Rack: empty" in board.content


async def measure(peels):
    with TemporaryDirectory() as home:
        async with Discord(LATENCY) as discord, BotProcess(discord, home):
            channel = discord.channel()
            people = [discord.person(f"Player {number + 1}", channel) for number in range(PLAYERS)]
            await people[0].slash("new", variant="double")
            for person in people[1:]:
                await person.slash("join")
            await people[0].slash("split")
            for person in people:
                await person.next_dm("Rack:", timeout=30)

            laid, firsts, lasts = {person: [] for person in people}, [], []
            for _ in range(peels):
                out = []
                for person in people:
                    laid[person], done = await _lay_out(person, laid[person])
                    out += [person] * done
                await discord.quiet(2)
                called = out[0].send("peel").at
                waits = [(await person.next_dm("drew", since=called)).at - called for person in people]
                firsts.append(min(waits) * 1000)
                lasts.append(max(waits) * 1000)
    report.at_most(f"all {PLAYERS} boards requested: slowest of {peels} peels", max(lasts), 400, " ms")
    report.note("  median", f"{report.percentile(lasts, 50):.0f} ms")
    report.note("  the first board (the baseline): median", f"{report.percentile(firsts, 50):.0f} ms")


def main(argv):
    asyncio.run(measure(2 if report.arguments(__doc__, argv).quick else 6))


if __name__ == "__main__":
    main(sys.argv[1:])
