"""All that can be read from a grid without a word list."""

from bisect import insort

from engine.board.grid import Cell, Grid, Run, letters, neighbours, pieces, reading_order, run_through, runs
from engine.value import Value


class Survey(Value):
    """A grid's runs and pieces."""

    tiles: Grid
    runs: tuple[Run, ...]
    islands: frozenset[Cell]  # the cells outside its largest piece


def survey(tiles: Grid) -> Survey:
    return Survey(tiles, tuple(runs(letters(tiles))), _islands(tiles))


class Surveyor:
    """Does what `survey` does, for one seat, whose grid is nearly always its last again or that with one tile more."""

    __slots__ = ("_last",)

    def __init__(self) -> None:
        self._last = Survey({}, (), frozenset())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Surveyor)  # what it remembers changes none of its answers

    def of(self, tiles: Grid) -> Survey:
        last = self._last
        if tiles is last.tiles:
            return last
        differences = tiles.items() ^ last.tiles.items()
        if not differences:
            found = Survey(tiles, last.runs, last.islands)
        elif len(differences) == 1 and len(tiles) > len(last.tiles):
            found = _with_tile(last, tiles, differences.pop()[0])
        else:
            found = survey(tiles)
        self._last = found
        return found


def _with_tile(last: Survey, tiles: Grid, cell: Cell) -> Survey:
    found = list(last.runs)
    for across in (True, False):
        if made := run_through(tiles, cell, across):
            covered = made.cells
            found = [run for run in found if run.start not in covered or run.across != across]
            insort(found, made, key=reading_order)
    joins_up = not last.islands and not tiles.keys().isdisjoint(neighbours(cell))
    return Survey(tiles, tuple(found), last.islands if joins_up else _islands(tiles))


def _islands(tiles: Grid) -> frozenset[Cell]:
    return frozenset([cell for piece in pieces(tiles)[1:] for cell in piece])
