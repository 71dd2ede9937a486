"""All that can be read from a grid without a word list."""

from functools import lru_cache
from typing import NamedTuple

from engine.board.grid import Cell, Grid, Run, letters, pieces, runs, wild_cells


class Survey(NamedTuple):
    """A grid's letters, runs and pieces."""

    letters: Grid
    runs: tuple[Run, ...]
    islands: frozenset[Cell]  # the cells outside its largest piece
    wilds: frozenset[Cell]


def survey(tiles: Grid) -> Survey:
    """It is remembered for a moment, as a move's grid is judged and then at once shown."""
    return _survey(tuple(tiles.items()))


@lru_cache(maxsize=64)
def _survey(settings: tuple[tuple[Cell, str], ...]) -> Survey:
    tiles = dict(settings)
    shown = letters(tiles)
    islands = frozenset([cell for piece in pieces(tiles)[1:] for cell in piece])
    return Survey(shown, tuple(runs(shown)), islands, frozenset() if shown == tiles else wild_cells(tiles))
