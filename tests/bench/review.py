"""Reviews of the scripted players' hands: that what they suggest is sound, and how soon one is ready."""

import asyncio
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

from cogs.service.game import GameService
from cogs.service.workers.review_jobs import vocabularies
from data.venue import Venue
from engine.board.grid import letters, runs
from engine.commands import Play, Split, Tick
from engine.computer.route import typed
from engine.decide import decide
from engine.review.moments import review
from engine.review.practice import is_solved, practice_table
from engine.review.steps import ReviewStep
from engine.review.timeline import timeline
from engine.value import replace
from render.locales.language import ENGLISH
from tests.bench import report
from tests.bench.scripts import script
from wordlists.builtin import commonness
from wordlists.packed import built_in

_SEATS = (2, 4, 3, 2, 8, 4, 1, 2, 6, 16)


def timed_history(played):
    """A script's events, at the times at which its players sent them."""
    start = played.dealt.hand.starts
    return [*played.opening, *(replace(one, at=start + step.at) for step in played.steps for one in step.events)]


def reviewed(history, seat):
    return review(timeline(history, seat), seat, vocabularies("en"), built_in().words)


def faults(history, seat):
    """Counts the moments of one seat's review, and what is wrong when their answers are typed into Try it."""
    found, words = Counter(), built_in()
    for moment in reviewed(history, seat).moments:
        table = practice_table(moment, history[0].event.rules, words, 1, 1)
        found.update({moment.kind: 1, "solved already": is_solved(table, moment, words)})
        for message in moment.way.messages:
            decision = decide(table, Play(1, ", ".join(map(typed, message))), 0.0, Random(0), words)
            table = decision.table
            found["illegal"] += not decision.reply.ok
        made = set(runs(letters(table.hand.seats[0].grid))) - set(runs(letters(moment.position.layout.grid)))
        found["rare"] += any(commonness().get(run.word, 99) > 35 for run in (*made, *moment.way.words))
        found["unfinished"] += not is_solved(table, moment, words)
    return found


async def _seconds_to_ready(played, folder):
    """Plays a script through the service, and times the first player's review with its picture."""
    service = GameService(folder / "review.db", folder / "lists", Random(1))
    await service.load()
    try:
        service.resume()
        await service.warm_up()
        dealt, tables, clock = played.dealt, service.tables, service.clock
        live = await service.seating.new(Venue(9, 90), dealt.rules, 1, "Player 1", stack=dealt.stack)
        for player in dealt.players[1:]:
            await service.seating.join(live, player.id, player.name)
        await tables.submit(live, Split(1))
        start = clock.game() + 6
        clock.resume(start)
        await tables.submit(live, Tick())
        steps = played.steps[:-1] if dealt.rules.solo else played.steps
        for step in steps:
            clock.resume(start + step.at)
            assert (await tables.submit(live, Play(step.seat + 1, step.text))).ok
        if dealt.rules.solo:  # it gives up with tiles on its rack, so that there is an ending to find too
            for text in ("u", "stuck", "y"):
                await tables.submit(live, Play(1, text))
        began = time.perf_counter()
        opened = await service.coach.open(1, ReviewStep(live.table.id, 1))
        await opened.picture("dark", ENGLISH)
        return time.perf_counter() - began
    finally:
        await service.close()


def main(argv):
    hands, timed = (10, 1) if report.arguments(__doc__, argv).quick else (200, 3)
    found, slowest = Counter(), 0.0
    for number in range(hands):
        seats = _SEATS[number % len(_SEATS)]
        history = timed_history(script(number, seats))
        script.cache_clear()
        for seat in range(min(2, seats)):
            began = time.process_time()
            found += faults(history, seat)
            slowest = max(slowest, time.process_time() - began)
    report.note(f"moments in {hands} hands", ", ".join(f"{found[kind]} {kind}" for kind in ("stall", "dump", "ending")))
    report.at_most("suggested moves that were refused", found["illegal"], 0)
    report.at_most("suggestions with a word rarer than 35", found["rare"], 0)
    report.at_most("Try its that could not be finished", found["unfinished"], 0)
    report.at_most("Try its that were solved from the start", found["solved already"], 0)
    report.at_most("the slowest of those reviews, in processor time", slowest, 2, " s", 2)
    for seats, name in ((1, "a 144-tile solitaire"), (16, "288 tiles and 16 seats")):
        times = []
        for number in range(timed):
            with tempfile.TemporaryDirectory() as folder:
                times.append(asyncio.run(_seconds_to_ready(script(number, seats), Path(folder))))
        report.at_most(f"a worker's first review: {name}", max(times), 2, " s", 2)


if __name__ == "__main__":
    main(sys.argv[1:])
