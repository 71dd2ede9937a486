"""How well ratings find the truth, and an upgrade and leaderboards with 100,000 hands stored in one server."""

import asyncio
import sqlite3
import sys
import time
from collections import defaultdict
from contextlib import closing
from datetime import UTC, datetime, timedelta
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from data.sqlite.files import MIGRATIONS, migrate
from data.tables.codec import encode_rules
from engine.rules import ruleset
from tests.bench import crowd, report
from tests.loopback.process import BotProcess
from tests.loopback.server import Discord
from tests.support import league
from tests.support.disk import sql

MEMBERS = 2000
_RELEASED_FORMAT = 3
_ASKS = 5


def _store_as_released(database, channel, hands):
    """Best-of-three series of four players over two years, in the last release's format and without their events."""
    database.parent.mkdir(parents=True, exist_ok=True)
    migrate(database, MIGRATIONS[:_RELEASED_FORMAT])
    rng, rules, now = Random(1), encode_rules(ruleset(best_of=3)), datetime.now(UTC)
    with closing(sqlite3.connect(database)) as db, db:
        db.executescript("PRAGMA temp_store = MEMORY; PRAGMA cache_size = -200000")
        for number in range(hands):
            table, hand = number // 3 + 1, number % 3 + 1
            if hand == 1:
                people = list(enumerate(rng.sample(range(1000, 1000 + MEMBERS), 4)))
                row = (table, channel.guild, channel.id, rules)
                db.execute("INSERT INTO tables VALUES (?, ?, ?, ?, '', 0, NULL, 3, 1, 1, NULL, 3)", row)
                db.executemany(
                    "INSERT INTO players VALUES (?1, ?3, ?2, 'Member ' || ?3, 0, 0, 0, 1, 0, ?2, 0, 0, ?2 = 0)",
                    [(table, *seated) for seated in people],
                )
            ended = now - timedelta(days=730) * (1 - number / hands)
            db.execute(
                "INSERT INTO results VALUES (?, ?, ?, ?, 'standard', ?, 'bananas', 300, 'played', 0, NULL)",
                (table, hand, channel.guild, f"{ended:%Y-%m-%d %H:%M:%S}", rules),
            )
            db.executemany(
                "INSERT INTO lines VALUES (?, ?, ?, ?, ?, '', 0, 0, 0, 9, 0)",
                [(table, hand, person, seat, seat == (hand == 2)) for seat, person in people],
            )


def _add_season_of_everything(database, guild):
    """As if one had been started before the first hand and ended after the last."""
    with closing(sqlite3.connect(database)) as db, db:
        db.execute("INSERT INTO seasons VALUES (1, ?, 'Long', '2025-01-01', 1, '2026-12-31', 1e9)", (guild,))
        db.execute("INSERT INTO podiums (season_id, guild_id, decided_by) VALUES (1, ?, 'wins')", (guild,))
        db.execute(
            "INSERT INTO final_standings (guild_id, season_id, person_id, wins, played) "
            "SELECT guild_id, 1, person_id, wins, hands FROM totals WHERE month = '' AND guild_id = ?",
            (guild,),
        )
        for table, period, played in (("totals", "month", "hands"), ("series_totals", "period", "series")):
            db.execute(
                f"INSERT INTO {table} SELECT guild_id, 'season 1', ranking, person_id, variant, {played}, wins "
                f"FROM {table} WHERE {period} = '' AND guild_id = ?",
                (guild,),
            )


async def _ask(discord, channel, command, **options):
    """The answer's text, and the milliseconds that it took."""
    asked = discord.person("Ann", channel, moderator=True).send_slash(command, **options)
    await discord.until(lambda: asked.answer or asked.choices is not None, 60, command)
    took = ((asked.answer.at if asked.answer else asked.acknowledged_at) - asked.event.at) * 1000
    await asyncio.sleep(0.1)
    return asked.answer.text if asked.answer else "", took


async def _write_elsewhere(discord, done):
    """Until `done()`, people in other servers open tables, which must be saved. Returns how long each waited."""
    waits = []
    while not (waits and done()):
        waits.append((await _ask(discord, discord.channel(discord.new_id()), "new"))[1])
    return waits


async def measure(hands):
    figures = defaultdict(list)
    with TemporaryDirectory() as home:
        async with Discord(crowd.LATENCY, keep_files=False) as discord:
            bot, channel = BotProcess(discord, home), discord.channel()
            _store_as_released(bot.database, channel, hands)
            async with bot:
                figures["ready"] = bot.ready_at - bot.started_at
                figures["meanwhile"] = await _write_elsewhere(
                    discord,
                    lambda: f"rated {hands} hands" in bot.logs if hands else time.monotonic() > bot.ready_at + 3,
                )
                figures["rated"], figures["reports"] = time.monotonic() - bot.started_at, bot.logs.count("% done")
                _add_season_of_everything(bot.database, channel.guild)
                for _ in range(_ASKS):
                    for by in ("wins", "series", "rating"):
                        for options in ({}, {"period": "this month"}, {"season": "Long"}):
                            text, took = await _ask(discord, channel, "standings", by=by, **options)
                            assert ("`1`" in text) == bool(hands), text
                            figures[f"by {by}"].append(took)
                    figures["seasons"].append(
                        (await _ask(discord, channel, "standings", focused="season", season=""))[1]
                    )
                if hands:
                    figures["told"] = (await _ask(discord, channel, "server strike", series="series:1"))[1]
                    sql(bot.database, "DELETE FROM seasons")
                    began = time.monotonic()
                    figures["strike"] = (await _ask(discord, channel, "server strike", series="series:1"))[1]
                    await discord.until(lambda: bot.logs.count(": rated ") == 2, 300, "the ratings after a strike")
                    figures["struck"] = time.monotonic() - began
    return figures


def main(argv):
    quick = report.arguments(__doc__, argv).quick
    seasons = 40 if quick else 200
    ratings, places, wins = map(median, zip(*map(league.correlations, range(seasons)), strict=True))
    report.check(f"rank correlation with the truth: median of {seasons}", f"{ratings:.3f}", ">= 0.85", ratings >= 0.85)
    report.note("  of the leaderboard's places, provisional ratings last", f"{places:.3f}")
    report.note("  of raw wins (the baseline)", f"{wins:.3f}")

    hands = 10_000 if quick else 100_000
    full, empty = asyncio.run(measure(hands)), asyncio.run(measure(0))
    report.at_most(f"upgrade of {hands:,} hands: launch to all rated", full["rated"], 30, " s", 1)
    report.note("  launch to ready; with no hands (the baseline)", f"{full['ready']:.1f} s; {empty['ready']:.1f} s")
    report.note("  lines of progress in the log", full["reports"])
    for name, figures in (("  /new in other servers meanwhile", full), ("  with no hands (the baseline)", empty)):
        waits = figures["meanwhile"]
        report.note(f"{name}: median; slowest", f"{median(waits):.0f} ms; {max(waits):.0f} ms")
    for kind in ("by wins", "by series", "by rating", "seasons"):
        report.at_most(f"/standings {kind}: slowest of {len(full[kind])}", max(full[kind]), 50, " ms", 1)
        report.note(
            "  median; with no hands (the baseline)", f"{median(full[kind]):.1f} ms; {median(empty[kind]):.1f} ms"
        )
    report.note("told what a strike would do to a season of them all", f"{full['told'] / 1000:.1f} s")
    report.note(
        "a strike of the oldest series: answered; all rated again", f"{full['strike']:.0f} ms; {full['struck']:.1f} s"
    )


if __name__ == "__main__":
    main(sys.argv[1:])
