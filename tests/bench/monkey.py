"""20,000 random commands, presses, restarts and jumps in time, through the real bot on simcord."""

import argparse
import asyncio
import logging
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from cogs.service.workers.worker_process import WorkerProcess
from tests.bench import report
from tests.support.club import Club, Errors, run_job_here
from tests.support.monkey import Monkey

_STEPS_A_RUN = 2000  # simcord keeps every message, and slows as they pile up


async def _run(seed, steps):
    """Returns the monkey, and the commands and buttons that the bot has."""
    with TemporaryDirectory() as home, patch.object(WorkerProcess, "call", run_job_here):
        async with Club(Path(home) / "club.db", seed=seed) as club:
            monkey = Monkey(club, seed, people=12)
            await monkey.run(steps)
            monkey.check_standings()
            await monkey.check_everyone_can_get_out()
            bot = club.env.bot
            commands = {f"/{one.qualified_name}" for one in bot.tree.walk_commands() if hasattr(one, "parameters")}
            return monkey, commands | {action for cog in bot.cogs.values() for action in cog.press_handlers()}


def main(argv):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="one run of 2,000 steps, not ten")
    parser.add_argument("--seed", type=int, default=1, help="of the first run")
    options, errors = parser.parse_args(argv), Errors()
    logging.getLogger().addHandler(errors)
    runs = [asyncio.run(_run(options.seed + run, _STEPS_A_RUN)) for run in range(1 if options.quick else 10)]
    logging.getLogger().removeHandler(errors)
    offered, tried = runs[0][1], {name for monkey, _ in runs for name in monkey.tried}
    report.note(f"{len(runs) * _STEPS_A_RUN:,} steps", f"{sum(monkey.hands for monkey, _ in runs):,} hands dealt")
    report.note("commands and buttons used", f"{len(offered & tried)} of {len(offered)}")
    if untried := sorted(offered - tried):
        report.note("  never reached", ", ".join(untried))
    report.at_most("errors logged", len(errors.records), 0)
    print(errors.take())


if __name__ == "__main__":
    main(sys.argv[1:])
