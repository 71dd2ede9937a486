"""The time to place or refuse a bare word on a 144-tile grid, with and without wilds; and `cut` and `reattach`."""

import sys
from collections import defaultdict
from random import Random
from time import thread_time

from engine.board.changes import Layout
from engine.board.grid import bounds, pieces
from engine.board.marks import as_drawn
from engine.board.tiles import FULL_SET, WILD
from engine.board.words import Lexicon
from engine.moves import Block, Cut, Place, Reattach
from engine.placement.edits import edit
from engine.placement.lifts import lift, liftable_words
from engine.replies import Refusal
from engine.solver import solve
from engine.value import replace
from tests.bench import report, typist
from tests.support import scripted
from tests.support.alphabets import ENGLISH_TILES, tile_set
from tests.support.english import english

_RACK_SIZES = (1, 1, 2, 3, 5, 8, 13, 21)


def solved(count):
    rng = Random(1)
    while count:
        solution = solve(tile_set(FULL_SET), scripted.everyday(), rng)
        if not solution.left:
            count -= 1
            yield solution.grid, rng


def cases(grid, rng):
    """For each rack, words that a player might see in it, and words picked blindly."""
    for size in _RACK_SIZES:
        layout = Layout(grid, tuple(rng.sample(tile_set(FULL_SET), size)), as_drawn(grid))
        seen = sorted({word for word, _ in typist.ideas(grid, "".join(layout.rack))})
        for word in rng.sample(seen, min(20, len(seen))) + rng.sample(typist.known(), 10):
            yield layout, word


def with_two_wilds(chosen):
    """The same cases, each with a blindly picked word too, as wilds bring many more of those within reach."""
    rng = Random(2)
    for layout, word in chosen:
        wild = replace(layout, rack=(*layout.rack, WILD, WILD))
        yield from ((wild, word), (wild, rng.choice(typist.known())))


def broken(whole):
    """The grid after each lift that leaves it in pieces, and cut in two at each row and column, with all 144 tiles."""
    for word in liftable_words(whole):
        layout = lift(whole, [word]).layout
        if len(pieces(layout.grid)) > 1:
            yield layout
    left, top, right, bottom = bounds(whole.grid)
    halves = [Block((x, top), (right, bottom), (x + 2, top)) for x in range(left + 1, right + 1)]
    halves += [Block((left, y), (right, bottom), (left, y + 2)) for y in range(top + 1, bottom + 1)]
    for move in halves:
        yield edit(whole, move, Lexicon(None, alphabet=ENGLISH_TILES)).layout


def timed(layout, move, lexicon):
    start = thread_time()
    try:
        outcome = "reworked" if "in place of" in english(edit(layout, move, lexicon).text) else "placed"
    except Refusal as refusal:
        outcome = "offered" if refusal.reply.offer else "refused"
    return outcome, (thread_time() - start) * 1000


def report_words(name, chosen, lexicon, target):
    times = defaultdict(list)
    for layout, word in chosen:
        outcome, taken = timed(layout, Place(word), lexicon)
        times[outcome].append(taken)
    every = [taken for some in times.values() for taken in some]
    report.at_most(f"{name}, {len(every):,} words: p99", report.percentile(every, 99), target, " ms", 1)
    for outcome, some in sorted(times.items()):
        median, worst = report.percentile(some, 50), report.percentile(some, 99)
        report.note(f"  {len(some):,} {outcome}", f"median {median:.1f} ms, p99 {worst:.1f} ms")


def main(argv):
    chosen, wholes = [], []
    for grid, rng in solved(2 if report.arguments(__doc__, argv).quick else 10):
        chosen += cases(grid, rng)
        wholes.append(Layout(grid, (), as_drawn(grid)))
    cuts = [(whole, Cut(word)) for whole in wholes for word in liftable_words(whole)]
    reattaches = [(layout, Reattach()) for whole in wholes for layout in broken(whole)]
    for name, lexicon in (("live", typist.lexicon()), ("final", Lexicon(None, alphabet=ENGLISH_TILES))):
        report_words(f"check: {name}", chosen, lexicon, 10)
        report_words(f"check: {name}, two wilds", with_two_wilds(chosen), lexicon, 25)
        for move, tries in (("cut", cuts), ("reattach", reattaches)):
            outcomes, some = zip(*(timed(*one, lexicon) for one in tries), strict=True)
            made = f"check: {name}, {move}, {outcomes.count('placed'):,} made of {len(some):,}: p99"
            report.at_most(made, report.percentile(some, 99), 25, " ms", 1)
    free = [timed(layout, Place(layout.rack[0], (0, 0)), typist.lexicon())[1] for layout, _ in chosen]
    every_tile = Block((0, 0), (200, 200), (1, 1))
    blocks = [timed(layout, every_tile, typist.lexicon())[1] for layout, _ in reattaches]
    report.note("a block of every tile moved (the baseline for parts): p99", f"{report.percentile(blocks, 99):.1f} ms")
    report.note("one tile on a named cell (the baseline): p99", f"{report.percentile(free, 99):.1f} ms")


if __name__ == "__main__":
    main(sys.argv[1:])
