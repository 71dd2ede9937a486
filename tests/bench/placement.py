"""How long a bare word takes to place on a 144-tile grid, or to refuse."""

import sys
from collections import defaultdict
from random import Random
from time import thread_time

from engine.board.changes import Layout
from engine.board.tiles import FULL_SET, tile_set
from engine.board.words import Lexicon
from engine.moves import Place
from engine.placement.edits import edit
from engine.replies import Refusal
from engine.solver import solve
from tests.bench import report, typist
from tests.support import scripted

_RACK_SIZES = (1, 1, 2, 3, 5, 8, 13, 21)


def cases(grids):
    """For each rack, words that a player might see in it, and words picked blindly."""
    rng, tiles = Random(1), tile_set(FULL_SET)
    while grids:
        solution = solve(tiles, scripted.everyday(), rng)
        if solution.left:
            continue
        grids -= 1
        for size in _RACK_SIZES:
            layout = Layout(solution.tiles, tuple(rng.sample(tiles, size)))
            seen = sorted({word for word, _ in typist.ideas(solution.grid, "".join(layout.rack))})
            for word in rng.sample(seen, min(20, len(seen))) + rng.sample(typist.known(), 10):
                yield layout, word


def timed(layout, move, lexicon):
    start = thread_time()
    try:
        outcome = "reworked" if "in place of" in edit(layout, move, lexicon).text else "placed"
    except Refusal as refusal:
        outcome = "offered" if refusal.reply.offer else "refused"
    return outcome, (thread_time() - start) * 1000


def main(argv):
    chosen = list(cases(2 if report.arguments(__doc__, argv).quick else 10))
    for name, lexicon in (("live", typist.lexicon()), ("final", Lexicon(None))):
        times = defaultdict(list)
        for layout, word in chosen:
            outcome, taken = timed(layout, Place(word), lexicon)
            times[outcome].append(taken)
        every = [taken for some in times.values() for taken in some]
        report.at_most(f"check: {name}, {len(every):,} words: p99", report.percentile(every, 99), 10, " ms", 1)
        for outcome, some in sorted(times.items()):
            median, worst = report.percentile(some, 50), report.percentile(some, 99)
            report.note(f"  {len(some):,} {outcome}", f"median {median:.1f} ms, p99 {worst:.1f} ms")
    free = [timed(layout, Place(layout.rack[0], (0, 0)), typist.lexicon())[1] for layout, _ in chosen]
    report.note("one tile on a named cell (the baseline): p99", f"{report.percentile(free, 99):.1f} ms")


if __name__ == "__main__":
    main(sys.argv[1:])
