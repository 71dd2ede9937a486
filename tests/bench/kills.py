"""kill -9 at random moments in play, and what is on disk afterwards.

Only the bot is killed, so its workers have to notice. The operating system survives: this is not a power cut.
"""

import argparse
import asyncio
import shutil
import signal
import tempfile
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import psutil

from data import files
from tests.bench.report import at_most, note
from tests.loopback.process import BotProcess
from tests.loopback.server import Discord
from tests.support import audit, hurried, scripted
from tests.support.disk import sql
from tests.support.seen import dealt

PAIRS = [{"tiles": 72}, {"tiles": 72, "best_of": 3}, {"variant": "cafe"}, {"variant": "cafe", "best_of": 3}]
LONGEST_LIFE = 2.0  # seconds of play before a kill


@dataclass
class Tally:
    kills: int = 0
    boards: int = 0
    events: int = 0
    wins: int = 0
    workers: int = 0
    problems: list = field(default_factory=list)


def alive(processes):
    living = []
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            if process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                living.append(process)
    return living


async def seat_everyone(discord):
    people = []
    for number, rules in enumerate(PAIRS):
        channel = discord.channel()
        pair = [discord.person(f"{name} {number}", channel) for name in ("Ann", "Bob")]
        await pair[0].slash("new", **rules)
        await pair[1].slash("join")
        await pair[0].slash("split")
        people += pair
    # A computer keeps a worker process busy.
    alone = discord.person("Cat")
    await alone.slash("new", tiles=72)
    card = await discord.until(lambda: next((one for one in alone.dms if "Add computer" in one.labels), None))
    await alone.choose(await alone.click(card, "Add computer"), "1")
    await alone.slash("split")
    for person in (*people, alone):
        await dealt(person)
    return [*people, alone]


def next_messages(hand, seat, rng):
    if hand.ending:
        return ["split"]
    mine = hand.seats[seat]
    if mine.undo and rng.random() < 0.1:
        return ["undo"]
    moves = scripted.messages(mine.grid, mine.rack, seed=rng.randrange(1000))
    if moves is None or (mine.rack and rng.random() < 0.1):
        return [f"dump {scripted.hardest(mine.rack)}" if len(hand.bunch) >= 3 else "clear"]
    return [*moves, "!"]


async def keep_playing(person, database, rng):
    while True:
        for message in next_messages(*audit.latest(database, person), rng):
            with suppress(TimeoutError):
                await person.say(message, timeout=1)


async def play_until_killed(discord, bot, people, rng):
    """Returns the processes that the bot had started."""
    players = [asyncio.create_task(keep_playing(person, bot.database, Random(rng.random()))) for person in people]
    try:
        await asyncio.sleep(rng.uniform(0, LONGEST_LIFE))
        children = psutil.Process(bot.pid).children(recursive=True)
        bot.signal(signal.SIGKILL)
    finally:
        for player in players:
            if not player.cancel():
                player.result()
    with suppress(TimeoutError):
        await discord.until(lambda: bot.returncode is not None and not alive(children), 30)
    return children


def as_left(database, folder):
    """A copy to look at, so that recovering the original is left to the bot."""
    for path in folder.glob("copy.db*"):
        path.unlink()
    for suffix in ("", "-wal"):
        shutil.copy(f"{database}{suffix}", folder / f"copy.db{suffix}")
    files.check(folder / "copy.db", thorough=True)
    return folder / "copy.db"


async def run(folder, kills, seed):
    rng, tally = Random(seed), Tally()
    scripted.everyday()  # loaded now, or it would use up the first life
    async with Discord(limits=False, keep_files=False) as discord:
        async with BotProcess(discord, folder / "home", launcher=hurried.__file__) as bot:
            people = await seat_everyone(discord)
            while tally.kills < kills and not tally.problems:
                if tally.kills:
                    await bot.start()
                children = await play_until_killed(discord, bot, people, rng)
                found = [f"process {child.pid} outlived the bot" for child in alive(children)]
                await bot.kill()
                copy = as_left(bot.database, folder)
                found += audit.problems(copy, people)
                found += [line for line in bot.logs.splitlines() if " ERROR " in line]
                tally.kills += 1
                tally.workers += len(children)
                tally.problems += [f"kill {tally.kills}: {problem}" for problem in found]
        tally.boards = sum(len(audit.boards(person)) for person in people)
    ((tally.events, tally.wins),) = sql(copy, "SELECT count(*), sum(kind = 'Ended') FROM events")
    return tally


def main(argv=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="10 kills, not 200")
    parser.add_argument("--seed", type=int, default=1, help="for the moments and the moves; the tiles are random")
    options = parser.parse_args(argv)
    with tempfile.TemporaryDirectory() as folder:
        tally = asyncio.run(run(Path(folder), 10 if options.quick else 200, options.seed))
    note("kill -9 at random moments", f"{tally.kills} kills, over {tally.events:,} events and {tally.wins} wins")
    note("checked after them", f"{tally.boards:,} boards, {tally.workers} child processes")
    at_most("lost moves or tiles, double wins, processes left", len(tally.problems), 0)
    for problem in tally.problems:
        print(f"  {problem}")
    return 1 if tally.problems else 0


if __name__ == "__main__":
    raise SystemExit(main())
