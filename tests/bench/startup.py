"""Start-up and /standings, with 100,000 finished hands of one server stored and 100 live. Needs about 3 GB of disk."""

import asyncio
import sqlite3
import sys
from contextlib import closing
from random import Random
from tempfile import TemporaryDirectory

from tests.bench import crowd, report, seeding
from tests.bench.scripts import script
from tests.loopback.process import BotProcess
from tests.loopback.server import Discord

LIVE = 100
MEMBERS = 2000
_STARTS, _ASKS = 3, 10

# Copies of table 1, events included, spread over the members and over two years up to now.
_PERSON = f"1000 + (n * 7 + seat * (1 + n % 499)) % {MEMBERS}"
_COPIES = (
    "tables SELECT n, guild_id, place, rules, '', active_at, NULL, 1, 1, 1, NULL, 1 FROM copy, tables WHERE id = 1",
    f"""players SELECT n, {_PERSON}, position, name, level, team, handicap, ready, gone, seat, quit, closing, champion
    FROM copy CROSS JOIN players WHERE table_id = 1""",
    """results SELECT n, hand, guild_id, datetime('now', -(n % 730) || ' days'), variant, rules, how, seconds,
    ranking, sets_bests, recorded_by FROM copy CROSS JOIN results WHERE table_id = 1""",
    f"""lines SELECT n, hand, {_PERSON}, seat, won, out, remaining, level, dumps, words, assisted
    FROM copy CROSS JOIN lines WHERE table_id = 1""",
    "events SELECT n, hand, seq, at, kind, version, body, NULL FROM copy CROSS JOIN first_events",
)


def _multiply(database, hands):
    """In SQL, since the store would take a quarter of an hour."""
    with closing(sqlite3.connect(database)) as db:
        db.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -200000")
        db.execute("CREATE TEMP TABLE first_events AS SELECT * FROM events")
        db.execute("UPDATE tables SET closed = 1")
        for copies in _COPIES:
            numbers = "WITH RECURSIVE copy(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copy WHERE n < ?)"
            db.execute(f"{numbers} INSERT INTO {copies}", (hands,))
        db.commit()
        assert db.execute("SELECT count(*) FROM results").fetchone() == (hands,)


async def measure(hands, live):
    """Seconds to each start, milliseconds to each leaderboard, and the database's size."""
    with TemporaryDirectory() as home:
        async with Discord(crowd.LATENCY, keep_files=False) as discord:
            bot, channel = BotProcess(discord, home), discord.channel()
            if hands:
                await seeding.seat(discord, bot.database, [(script(0), len(script(0).steps))], channel.guild)
                _multiply(bot.database, hands)
            await seeding.seat(discord, bot.database, crowd.stages(live, Random(1)), channel.guild)
            starts, asks, asker = [], [], discord.person("Ann", channel)
            for start in range(_STARTS):
                await discord.quiet(1)
                async with bot:
                    starts.append(bot.ready_at - bot.started_at)
                    assert f"with {live} open tables" in bot.logs
                    if start == _STARTS - 1:
                        await discord.quiet()
                        for options in [{}, {"period": "this month"}, {"variant": "standard"}] * _ASKS:
                            asked = asker.send_slash("standings", **options)
                            assert ("Player" in (await discord.answer_to(asked)).text) == bool(hands)
                            asks.append((asked.acknowledged_at - asked.event.at) * 1000)
                            await asyncio.sleep(0.2)
            return starts, asks, bot.database.stat().st_size


def main(argv):
    hands = 10_000 if report.arguments(__doc__, argv).quick else 100_000
    starts, asks, size = asyncio.run(measure(hands, LIVE))
    empty_starts, empty_asks, _ = asyncio.run(measure(0, 0))
    report.note(f"{hands:,} finished hands of {MEMBERS:,} people, {LIVE} live", f"{size / 1e9:.2f} GB")
    report.at_most(f"launch to ready: slowest of {_STARTS}", max(starts), 3, " s", 2)
    report.note("  with an empty database (the baseline)", f"{max(empty_starts):.2f} s")
    report.at_most(f"/standings to its answer's request: slowest of {len(asks)}", max(asks), 50, " ms", 1)
    report.note("  median", f"{report.percentile(asks, 50):.1f} ms")
    report.note("  median with an empty database (the baseline)", f"{report.percentile(empty_asks, 50):.1f} ms")


if __name__ == "__main__":
    main(sys.argv[1:])
