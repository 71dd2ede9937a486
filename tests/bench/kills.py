"""kill -9 at random moments in play, and what is on disk afterwards."""

import argparse
import asyncio
import tempfile
from pathlib import Path

from tests.bench.report import at_most, note
from tests.support.kills import run

LONGEST_LIFE = 2.0  # seconds of play before a kill


async def after_a_random_time(discord, rng):
    await asyncio.sleep(rng.uniform(0, LONGEST_LIFE))


def main(argv=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="10 kills, not 200")
    parser.add_argument("--seed", type=int, default=1, help="for the moments and the moves; the tiles are random")
    options = parser.parse_args(argv)
    with tempfile.TemporaryDirectory() as folder:
        report = asyncio.run(run(Path(folder), 10 if options.quick else 200, options.seed, after_a_random_time))
    note("kill -9 at random moments", f"{report.kills} kills, over {report.events:,} events and {report.wins} wins")
    note("checked after them", f"{report.boards:,} boards, {report.workers} child processes")
    at_most("lost moves or tiles, double wins, processes left", len(report.problems), 0)
    for problem in report.problems:
        print(f"  {problem}")
    return 1 if report.problems else 0


if __name__ == "__main__":
    raise SystemExit(main())
