"""Takes tiles off a grid, so that what stays has only good words."""

import random
from collections.abc import Callable, Collection

from engine.board.grid import Cell, Grid, Run, letters, pieces, runs, step, unshared
from engine.board.tiles import Tile

IsGood = Callable[[Run], bool]


def without_bad_words(grid: Grid, is_good: IsGood) -> dict[Cell, Tile]:
    """The grid with as little as is needed lifted from each bad word. It may be left in pieces."""
    kept = dict(grid)
    while bad := [run for run in runs(letters(kept)) if not is_good(run)]:
        lifted: set[Cell] = set()
        for run in bad:
            # A run that has just lost a tile to a crossing one is judged afresh.
            if lifted.isdisjoint(run.cells):
                for cell in _cells_to_lift(kept, run, is_good):
                    lifted.add(cell)
                    del kept[cell]
    return kept


def loosened(grid: Grid, is_good: IsGood, rng: random.Random, keep: Collection[Cell]) -> dict[Cell, Tile]:
    """Lifts a random word, or one tile of it, and whatever that cuts off. What is left is still valid.

    The cells in `keep` are spared if there is any other choice.
    """
    words = runs(letters(grid))
    words = [run for run in words if not all(cell in keep for cell in run.cells)] or words
    if len(words) == 0:
        return {}
    # Words near the tips bring the least down with them, so of a few the one with fewest crossings goes.
    options = [(run, unshared(grid, run)) for run in rng.choices(words, k=rng.randint(1, 6))]
    run, free = min(options, key=lambda option: len(option[0].word) - len(option[1]))
    lifted = [cell for cell in free if cell not in keep] or free
    if not lifted or rng.random() < 0.25:
        lifted = [rng.choice(lifted or run.cells)]
    kept = without_bad_words({cell: tile for cell, tile in grid.items() if cell not in lifted}, is_good)
    largest = set(pieces(kept)[0]) if kept else set()
    return {cell: tile for cell, tile in kept.items() if cell in largest}


def _cells_to_lift(grid: Grid, run: Run, is_good: IsGood) -> list[Cell]:
    """What to lift from a bad run: all but its longest good part, if no other word suffers."""
    cells, free = run.cells, unshared(grid, run)
    crossings = [i for i, cell in enumerate(cells) if cell not in free]
    first, last = min(crossings, default=len(cells)), max(crossings, default=-1)
    for length in range(len(cells) - 1, max(1, last - first), -1):
        for i in range(max(0, last + 1 - length), min(first, len(cells) - length) + 1):
            if is_good(Run(run.word[i : i + length], step(run.start, run.across, i), run.across)):
                return cells[:i] + cells[i + length :]
    # A word on its own keeps a tile, so that the next is built in the same place.
    return (free or cells[-1:]) if crossings else cells[1:]
