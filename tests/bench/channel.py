"""Ten busy tables in one channel, which Discord allows only 5 messages in 5 seconds, beside ten in their own."""

import asyncio
import sys

from tests.bench import crowd, load, report
from tests.bench.report import percentile

TABLES = 10


def main(argv):
    seconds = 30 if report.arguments(__doc__, argv).quick else 120
    apart, together = (
        asyncio.run(crowd.run(TABLES, seconds, settle=True, one_channel=shared, steps_left=seconds // 5))
        for shared in (False, True)
    )
    load.describe(together)
    results = together.waits["posted"]
    report.at_most(f"the slowest of {len(results)} results to be posted", max(results, default=0), 5, " s", 2)
    for name, rank, limit in (("median", 50, 20), ("p99", 99, 100)):
        own, baseline = (percentile(outcome.waits["own"], rank) * 1000 for outcome in (together, apart))
        report.at_most(f"message to its board's request: {name}", own, limit, " ms", 1)
        report.note("  with a channel each (the baseline)", f"{baseline:.1f} ms")


if __name__ == "__main__":
    main(sys.argv[1:])
