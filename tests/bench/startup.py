"""Start-up, /standings and /export, with 100,000 finished hands of one server stored and 100 live.

It needs about 3 GB of disk.
"""

import asyncio
import sqlite3
import sys
from collections import defaultdict
from contextlib import closing
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from data.store import Store
from data.venue import Venue
from engine.value import replace
from tests.bench import crowd, report, seeding
from tests.bench.scripts import script
from tests.loopback.process import BotProcess
from tests.loopback.server import Discord
from tests.support.past import pack_all
from tests.support.series import NAMES, series

LIVE = 100
MEMBERS = 2000
_STARTS, _ASKS = 3, 5
# A search that finds nothing has to read every series, so it is the slowest.
_TYPED = ("", "l", "league night 77", "member 1234", "8 jan", "nobody", "Никто", "member league 20 zz")

# Copies of table 1, events included, spread over the members and over two years up to now. Each is a named series.
_PERSON = f"1000 + (n * 7 + seat * (1 + n % 499)) % {MEMBERS}"
_COPIES = {
    "tables": {"id": "n", "stack": "''", "name": "'League night ' || n"},
    "players": {"table_id": "n", "person_id": _PERSON, "name": f"'Member ' || ({_PERSON})"},
    "results": {"table_id": "n", "ended_at": "datetime('now', -(n % 730) || ' days')"},
    "lines": {"table_id": "n", "person_id": _PERSON},
    "packed_hands": {"table_id": "n"},
}


@dataclass
class Figures:
    starts: list = field(default_factory=list)  # seconds
    asks: dict = field(default_factory=lambda: defaultdict(list))  # milliseconds, by what was asked
    export_seconds: float = 0
    export_memory: float = 0  # MB added to the peaks of the bot and its workers
    size: int = 0


def _multiply(database, hands):
    """In SQL, since the store would take a quarter of an hour."""
    with closing(sqlite3.connect(database)) as db:
        db.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -200000")
        db.execute("UPDATE tables SET closed = 1")
        for table, changed in _COPIES.items():
            db.execute(f"CREATE TEMP TABLE first_{table} AS SELECT * FROM {table}")
            columns = ", ".join(changed.get(name, name) for _, name, *_ in db.execute(f"PRAGMA table_info({table})"))
            numbers = "WITH RECURSIVE copy(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copy WHERE n < ?)"
            db.execute(f"{numbers} INSERT INTO {table} SELECT {columns} FROM copy CROSS JOIN first_{table}", (hands,))
        db.commit()
        assert db.execute("SELECT count(*) FROM results").fetchone() == (hands,)


async def _store_largest_series(database, venue):
    """Closed series of 16 players and 19 hands, one for each time that one is asked for. Returns their ids."""
    store = Store(database)
    await store.open()
    try:
        first = await store.tables.last_id() + 1
        for id in range(first, first + _ASKS):
            table = series([f"{id}{name}"[:32] for name in NAMES], [*range(1, 17), 1, 2, 3], 19, mishaps=0.1)
            await store.tables.save(venue, None, replace(table, id=id, closed=True), (), datetime.now(UTC))
    finally:
        await store.close()
    return range(first, first + _ASKS)


def _peak_memory(pid):
    """In MB, of a process and its children."""
    children = [
        child for task in Path(f"/proc/{pid}/task").iterdir() for child in (task / "children").read_text().split()
    ]
    own = Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]
    return int(own) / 1024 + sum(map(_peak_memory, children))


async def _ask(discord, figures, kind, person, command="standings", **options):
    asked = person.send_slash(command, **options)
    await discord.until(lambda: asked.answer or asked.choices is not None, 60, kind)
    answered_at = asked.answer.at if asked.answer else asked.acknowledged_at
    figures.asks[kind].append((answered_at - asked.event.at) * 1000)
    await asyncio.sleep(0.2)
    return asked


async def _look_up(discord, figures, channel, played_in, largest):
    for turn in range(_ASKS):
        asker, member = discord.person("Ann", channel), discord.person("Bob", played_in)
        for options in ({"scope": "server"}, {"period": "this month"}, {"variant": "standard"}):
            asked = await _ask(discord, figures, "the leaderboard", asker, **options)
            assert ("`1`" in asked.answer.text) == bool(largest)
        for typed in _TYPED:
            asked = await _ask(discord, figures, "its autocomplete", asker, focused="series", series=typed)
            assert typed or bool(asked.choices) == bool(largest)
        if largest:
            for kind, options in (
                ("a series", {}),
                ("a series", {"series": f"league night {turn + 2}"}),
                ("a series of 16 by 19", {"series": f"series:{largest[turn]}"}),
            ):
                asked = await _ask(discord, figures, kind, member, **options)
                assert "standings.png" in asked.answer.descriptions


async def _export(discord, figures, bot, channel):
    """Meanwhile, people in another server look a word up and ask for their leaderboard."""
    await discord.person("Mod", channel, moderator=True).slash("export", scope="mine")  # starts the worker
    before, other = _peak_memory(bot.pid), discord.channel()
    asked = discord.person("Mod", channel, moderator=True).send_slash("export")
    while True:
        await _ask(discord, figures, "meanwhile", discord.person("Cy", other), "word", word="banana")
        await _ask(discord, figures, "meanwhile", discord.person("Cy", other), scope="server")
        if asked.answer:
            break
    assert "This server's results" in asked.answer.text, asked.answer.text
    figures.export_seconds = (asked.answer.edited_at or asked.answer.at) - asked.event.at
    figures.export_memory = _peak_memory(bot.pid) - before


async def measure(hands, live):
    figures = Figures()
    with TemporaryDirectory() as home:
        async with Discord(crowd.LATENCY, keep_files=False) as discord:
            bot, channel = BotProcess(discord, home), discord.channel()
            played_in, largest = channel, ()
            if hands:
                (first,) = await seeding.seat(discord, bot.database, [(script(0), len(script(0).steps))], channel.guild)
                await pack_all(bot.database)
                _multiply(bot.database, hands)
                played_in = first.channel
                largest = await _store_largest_series(bot.database, Venue(channel.guild, channel.id))
            await seeding.seat(discord, bot.database, crowd.stages(live, Random(1)), channel.guild)
            for start in range(_STARTS):
                await discord.quiet(1)
                async with bot:
                    figures.starts.append(bot.ready_at - bot.started_at)
                    assert f"with {live} open tables" in bot.logs
                    if start == _STARTS - 1:
                        await discord.quiet()
                        await _look_up(discord, figures, channel, played_in, largest)
                        await _export(discord, figures, bot, channel)
            figures.size = bot.database.stat().st_size
            return figures


def main(argv):
    hands = 10_000 if report.arguments(__doc__, argv).quick else 100_000
    full, empty = asyncio.run(measure(hands, LIVE)), asyncio.run(measure(0, 0))
    report.note(f"{hands:,} finished hands of {MEMBERS:,} people, {LIVE} live", f"{full.size / 1e9:.2f} GB")
    report.at_most(f"launch to ready: slowest of {_STARTS}", max(full.starts), 3, " s", 2)
    report.note("  with an empty database (the baseline)", f"{max(empty.starts):.2f} s", times=0.6)
    meanwhile = full.asks.pop("meanwhile")
    for kind, asks in full.asks.items():
        report.at_most(f"/standings, {kind}: slowest of {len(asks)}", max(asks), 50, " ms", 1)
        report.note("  median", f"{report.percentile(asks, 50):.1f} ms")
        if baseline := empty.asks[kind]:
            report.note("  median with an empty database (the baseline)", f"{report.percentile(baseline, 50):.1f} ms")
    report.note("/export of the server", f"{full.export_seconds:.1f} s, {full.export_memory:.0f} MB more memory")
    report.note(f"  another server's commands meanwhile: slowest of {len(meanwhile)}", f"{max(meanwhile):.1f} ms")
    report.note("  with an empty database (the baseline)", f"{max(empty.asks['meanwhile']):.1f} ms")


if __name__ == "__main__":
    main(sys.argv[1:])
