"""1,000 tables of four for three minutes: five times the moves that Discord would let the bot answer."""

import asyncio
import sys

from tests.bench import crowd, load, report


def main(argv):
    quick = report.arguments(__doc__, argv).quick
    outcome = asyncio.run(crowd.run(200 if quick else 1000, 30 if quick else 180, settle=False))
    load.describe(outcome)
    boards = [wait for kind, waits in outcome.waits.items() if kind not in ("card", "posted") for wait in waits]
    report.at_most("longest wait for a board", max(boards), 110, " s", 1)
    report.note("  median wait", f"{report.percentile(boards, 50):.1f} s")
    report.note("processor", f"{outcome.cores:.2f} cores")

    empty, busy = asyncio.run(crowd.run(0, 1, settle=True)), load.busy(quick)
    each, each_when_busy = ((one.megabytes - empty.megabytes) / one.tables * 1000 for one in (outcome, busy))
    report.note(f"memory with no tables, {busy.tables} and {outcome.tables:,}", _sizes(empty, busy, outcome))
    report.at_most(f"memory added by a table, against one of {busy.tables}", each, round(each_when_busy), " kB")


def _sizes(*outcomes):
    return ", ".join(f"{outcome.megabytes:.0f} MB" for outcome in outcomes)


if __name__ == "__main__":
    main(sys.argv[1:])
