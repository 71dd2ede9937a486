"""Random touches, second fingers, cut sockets and reloads on the touch board in Chromium, with its laws checked."""

import argparse
import asyncio
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bench import report
from tests.support.browser import DESKTOP, PHONE, chromium
from tests.support.tools import CHROMIUM
from tests.support.touch import Site
from tests.support.touch_monkey import TouchMonkey, monkey_screen

_STEPS_A_HAND = 100
_SIZES = (PHONE, (667, 375), DESKTOP, (320, 568))
_DEALS = ({}, {"rack": ""}, {"cubes": True})


async def _run(seeds):
    """Returns what was done, and each hand's first breach of a law or error in the page."""
    done, faults = Counter(), []
    async with chromium() as browser:
        for seed in seeds:
            screen = await monkey_screen(browser, _SIZES[seed % len(_SIZES)])
            with TemporaryDirectory() as folder:
                async with Site(Path(folder)) as site:
                    monkey = TouchMonkey(site, screen, seed)
                    await monkey.deal(**_DEALS[seed % len(_DEALS)])
                    try:
                        await monkey.run(_STEPS_A_HAND)
                    except AssertionError as breach:
                        faults.append(str(breach))
                    faults += await screen.put_away()
            await screen.context.close()
            done += monkey.done
    return done, faults


def main(argv):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="3 hands, not 24")
    parser.add_argument("--seed", type=int, default=0, help="of the first hand")
    options = parser.parse_args(argv)
    if CHROMIUM is None:
        return report.note("the touch board's monkey", "not run, as chromium is not on PATH")
    hands = 3 if options.quick else 24
    done, faults = asyncio.run(_run(range(options.seed, options.seed + hands)))
    report.at_most(f"breaches of a law, or errors, in {hands * _STEPS_A_HAND:,} steps", len(faults), 0)
    for what, count in sorted(done.items()):
        report.note(f"  {what}", f"{count:,}")
    print(*faults, sep="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
