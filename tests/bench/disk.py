"""What a finished four-player Standard hand adds to the database: every table's rows, with their indexes."""

import asyncio
import sqlite3
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from statistics import median

from data.venue import Venue
from engine.rules import ruleset
from engine.value import replace
from tests.bench import report
from tests.bench.scripts import script
from tests.support.past import crowd, loaded_service

MEMBERS, HANDS_A_DAY = 40, 5
_GUILD, _CHANNEL = 2**59 + 1, 2**59 + 2
_BY_TABLE = "SELECT tbl_name, sum(pgsize) FROM dbstat JOIN sqlite_master USING (name) GROUP BY 1"


def _hand(id, played, people, rng):
    """A table of its own, which is the dearest way to play a hand, with times as long as a real clock's."""
    table, start = played.after(len(played.steps)), 17_280 * id + rng.random()
    history = [replace(stamped, at=start + stamped.at) for stamped in played.opening]
    for step in played.steps:
        at = start + 5 + step.at + rng.random() / 1000
        history += [replace(stamped, at=at) for stamped in step.events]
    players = tuple(replace(one, id=id, name=name) for one, (id, name) in zip(table.players, people, strict=True))
    (result,) = table.results
    lines = tuple(replace(line, person=people[line.seat][0]) for line in result.lines)
    result = replace(result, rules=ruleset(), lines=lines)
    table = replace(table, id=id, rules=ruleset(), stack="", active_at=at, players=players, results=(result,))
    return replace(table, closed=True, champions=tuple(result.winners)), history


async def _play(database, hands, scripts, *, packing):
    rng, members = Random(1), list(crowd(MEMBERS).items())
    async with loaded_service(database) as service:
        store = service._store.tables
        for id in range(1, hands + 1):
            table, history = _hand(id, scripts[id % len(scripts)], rng.sample(members, 4), rng)
            when = datetime.now(UTC) - timedelta(days=(hands - id) / HANDS_A_DAY)
            await store.save(Venue(_GUILD, _CHANNEL), None, table, history, when)
            await store.save_card(id, rng.randrange(2**60), 1)
            if packing:
                await service.packer.catch_up()
        await service.ratings.catch_up_everywhere()


async def _saves_until(service, done):
    """The milliseconds that each small write takes, at 20 a second."""
    took = []
    while not done():
        start = time.perf_counter()
        await service._store.tables.save_game_time(start)
        took.append(1000 * (time.perf_counter() - start))
        await asyncio.sleep(0.05)
    return took


async def _upgrade(database):
    """Packs old hands beside other writes, and then starts again, as a bot that is never quiet has to."""
    async with loaded_service(database) as service:
        await service.warm_up()
        start = time.monotonic()
        quiet = await _saves_until(service, lambda: time.monotonic() > start + 2)
        packing = asyncio.create_task(service.packer.catch_up())
        busy = await _saves_until(service, packing.done)
        report.note("packing them all after an upgrade", f"{time.monotonic() - start - 2:.1f} s")
        report.note("  a save meanwhile: median, and slowest", f"{median(busy):.1f} ms, {max(busy):.0f} ms")
        report.note("  a save before (the baseline)", f"{median(quiet):.1f} ms, {max(quiet):.0f} ms")
    start = time.monotonic()
    async with loaded_service(database):
        report.note("  the next start, which gives back what space is left", f"{time.monotonic() - start:.2f} s")


def _bytes_by_table(database):
    with closing(sqlite3.connect(database)) as db:
        return Counter(dict(db.execute(_BY_TABLE)))


def main(argv):
    hands, deals = (200, 5) if report.arguments(__doc__, argv).quick else (2000, 40)
    scripts = [script(number) for number in range(deals)]
    events = sum(len(one.history(len(one.steps))) for one in scripts) / deals
    report.note(f"{hands:,} rated hands among {MEMBERS} people", f"{events:.0f} events each")
    with tempfile.TemporaryDirectory() as folder:
        new, played, old = (Path(folder, f"{name}.db") for name in ("new", "played", "old"))
        asyncio.run(_play(new, 0, scripts, packing=False))
        asyncio.run(_play(played, hands, scripts, packing=True))
        asyncio.run(_play(old, hands, scripts, packing=False))

        def each(database):
            return (database.stat().st_size - new.stat().st_size) / hands / 1000

        report.at_most("the file's growth for a hand", each(played), 4, " kB", 2)
        for name, used in (_bytes_by_table(played) - _bytes_by_table(new)).most_common(6):
            report.note(f"  {name}", f"{used / hands:,.0f} bytes")
        report.note("  never packed, as before format 17 (the baseline)", f"{each(old):.2f} kB")
        asyncio.run(_upgrade(old))
        report.at_most("  the file afterwards, for a hand", each(old), 4, " kB", 2)


if __name__ == "__main__":
    main(sys.argv[1:])
