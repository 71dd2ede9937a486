"""Finds where an island can be put, whole, so that it joins the main grid.

An island is a piece that is apart from the largest one. It may be turned, which swaps its rows for its columns, so that
its words still read across and down. It joins by lying against the grid, where every word that the two make together
must be allowed. Or it crosses, as a word does: one of its tiles falls on the same letter, and goes back to the rack.

Two pieces of 72 tiles can touch in a thousand ways. So a cell is a single number here, and one subtraction gives the
corner that puts a tile of the island on a cell of the grid. Counting those differences finds every corner at which the
two collide or touch. The corners are sorted first, and their words are read only as far as the caller goes.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from engine.board.grid import MAX_SPAN, Cell, Grid, bounds
from engine.board.words import Lexicon
from engine.value import Value

_ROW = 4096  # what one row adds to a cell's number: far more than any grid's width
_STEPS = (1, _ROW)  # across and down


class Landing(Value):
    """One place for an island."""

    island: Grid  # where it stands now
    home: Cell  # its top left now
    corner: Cell  # where its top left goes
    turned: bool
    words: tuple[str, ...]  # the new words that it makes with the grid

    def steps(self) -> Iterator[tuple[Cell, Cell]]:
        """Yields each cell of the island, with the cell that its tile goes to."""
        (left, top), (to_x, to_y) = self.home, self.corner
        for x, y in self.island:
            yield (x, y), (to_x + y - top, to_y + x - left) if self.turned else (to_x + x - left, to_y + y - top)


class _Rank(NamedTuple):
    """How good a landing is, and which one it is. Lower is better."""

    makes_unchecked_words: bool  # with no word list to check them, they are likely nonsense
    gives_a_tile_back: bool
    turned: bool
    tiles_touching: int
    sprawl: int
    distance: int
    corner: int


def landings(rest: Grid, main: list[Cell], island: Grid, lexicon: Lexicon) -> Iterator[Landing]:
    """Yields every place at which `island` joins the cells `main`, best first. `rest` is the grid less the island."""
    ways = [_Way(rest, island, turned=False)]
    if _shape(island, turned=True) != _shape(island, turned=False):
        ways.append(_Way(rest, island, turned=True))
    for rank in sorted(rank for way in ways for rank in way.ranks(main, checked=lexicon.words is not None)):
        words = ways[rank.turned].words(rank.corner)
        if all(word in lexicon for word in words):
            yield Landing(island, ways[0].home, _cell(rank.corner), rank.turned, words)


class _Way:
    """The island one way round, and the grid that it is to join."""

    def __init__(self, rest: Grid, island: Grid, turned: bool) -> None:
        shape = _shape(island, turned)
        self.turned, self.box, self.home = turned, bounds(rest), bounds(island)[:2]
        self.far_corner = bounds(shape)[2:]
        self.tiles = {_number(cell): letter for cell, letter in shape.items()}
        self.rest = {_number(cell): letter for cell, letter in rest.items()}
        self.beside = _around(set(self.rest))

    def ranks(self, main: list[Cell], checked: bool) -> Iterator[_Rank]:
        """Yields a rank for each corner at which the island touches or crosses `main`, whatever words it makes."""
        tiles, rest, joined = self.tiles, self.rest, set(map(_number, main))
        collisions = Counter([cell - tile for cell in rest for tile in tiles])
        touching = Counter([cell - tile for cell in _around(joined) for tile in tiles])
        crossing = {cell - tile for cell in joined for tile, letter in tiles.items() if letter == rest[cell]}
        corners = touching.keys() - collisions.keys()
        corners.update(corner for corner in crossing if collisions[corner] == 1 < len(tiles))
        (left, top, right, bottom), (last_x, last_y), (home_x, home_y) = self.box, self.far_corner, self.home
        for corner in corners:
            x, y = _cell(corner)
            width, height = max(right, x + last_x) - min(left, x), max(bottom, y + last_y) - min(top, y)
            if width < MAX_SPAN and height < MAX_SPAN:
                crosses = corner in collisions
                unchecked = not checked and (not crosses or bool(self.words(corner)))
                sprawl, distance = width + height + max(width, height), abs(x - home_x) + abs(y - home_y)
                yield _Rank(unchecked, crosses, self.turned, touching[corner], sprawl, distance, corner)

    def words(self, corner: int) -> tuple[str, ...]:
        """Returns the runs that have a tile which is only the island's and a tile which is only the grid's."""
        tiles, rest, found = self.tiles, self.rest, {}
        for touching in self.beside.intersection([tile + corner for tile in tiles]):
            for step in _STEPS:
                if touching - step not in rest and touching + step not in rest:
                    continue
                start = touching
                while start - step in rest or start - step - corner in tiles:
                    start -= step
                word, cell, is_new = "", start, False
                while letter := rest.get(cell) or tiles.get(cell - corner):
                    word, is_new, cell = word + letter, is_new or cell - corner not in tiles, cell + step
                if is_new:
                    found[start, step] = word
        return tuple(word for _, word in sorted(found.items()))


def _shape(island: Grid, turned: bool) -> dict[Cell, str]:
    """Returns the island with its top left at (0, 0)."""
    left, top, _, _ = bounds(island)
    return {(y - top, x - left) if turned else (x - left, y - top): letter for (x, y), letter in island.items()}


def _around(cells: set[int]) -> set[int]:
    return {cell + step for cell in cells for step in (1, -1, _ROW, -_ROW)} - cells


def _number(cell: Cell) -> int:
    return cell[0] + cell[1] * _ROW


def _cell(number: int) -> Cell:
    y, x = divmod(number + _ROW // 2, _ROW)  # a corner may be left of column A
    return x - _ROW // 2, y
