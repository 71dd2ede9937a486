"""Cells, the words that a grid reads as, and the pieces that it is in."""

from collections.abc import Collection, Container, Iterable, Mapping
from typing import NamedTuple

# (column, row), counted from A1 = (0, 0).
Cell = tuple[int, int]
Grid = Mapping[Cell, str]

FIRST_CELL: Cell = (12, 19)
MAX_SPAN = 80


class Run(NamedTuple):
    """Two or more letters in a line: a word, good or bad."""

    word: str
    start: Cell
    across: bool

    @property
    def cells(self) -> list[Cell]:
        return line(self.start, self.across, len(self.word))


def line(start: Cell, across: bool, length: int) -> list[Cell]:
    x, y = start
    return [(x + i, y) for i in range(length)] if across else [(x, y + i) for i in range(length)]


def step(cell: Cell, across: bool, by: int = 1) -> Cell:
    return (cell[0] + by, cell[1]) if across else (cell[0], cell[1] + by)


def neighbours(cell: Cell) -> tuple[Cell, Cell, Cell, Cell]:
    x, y = cell
    return (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)


def column_name(x: int) -> str:
    return (column_name(x // 26 - 1) if x >= 26 else "") + chr(ord("A") + x % 26)


def cell_name(cell: Cell) -> str:
    return f"{column_name(cell[0])}{cell[1] + 1}"


def direction_name(across: bool) -> str:
    return "across" if across else "down"


def runs(grid: Grid) -> list[Run]:
    """Every run in a grid of letters, in reading order."""
    found = []
    for (x, y), letter in grid.items():
        if (x + 1, y) in grid and (x - 1, y) not in grid:
            word, i = letter, x + 1
            while (i, y) in grid:
                word += grid[i, y]
                i += 1
            found.append(Run(word, (x, y), True))
        if (x, y + 1) in grid and (x, y - 1) not in grid:
            word, i = letter, y + 1
            while (x, i) in grid:
                word += grid[x, i]
                i += 1
            found.append(Run(word, (x, y), False))
    found.sort(key=lambda run: (run.start[1], run.start[0], not run.across))
    return found


def bad_runs(grid: Grid, allowed: Container[str]) -> list[Run]:
    return [run for run in runs(grid) if run.word not in allowed]


def unshared(grid: Grid, run: Run) -> list[Cell]:
    """The cells of a word that no other word uses."""
    side = not run.across
    return [cell for cell in run.cells if step(cell, side) not in grid and step(cell, side, -1) not in grid]


def pieces(cells: Iterable[Cell]) -> list[list[Cell]]:
    """The connected groups, largest first."""
    left = set(cells)
    found = []
    while left:
        piece = [left.pop()]
        for cell in piece:
            for near in neighbours(cell):
                if near in left:
                    left.remove(near)
                    piece.append(near)
        found.append(piece)
    if len(found) > 1:
        found.sort(key=lambda piece: (-len(piece), min(piece)))
    return found


def bounds(cells: Collection[Cell]) -> tuple[int, int, int, int]:
    """Left, top, right and bottom, all inclusive."""
    xs, ys = zip(*cells, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def shifted(grid: Grid, by: Cell) -> dict[Cell, str]:
    if by == (0, 0):
        return dict(grid)
    return {(x + by[0], y + by[1]): tile for (x, y), tile in grid.items()}


def letters(grid: Grid) -> dict[Cell, str]:
    """A grid of tiles as the letters that show."""
    return {cell: tile[0] for cell, tile in grid.items()}


def to_rows(grid: Grid) -> list[str]:
    """The grid cropped, with dots for gaps."""
    if not grid:
        return []
    left, top, right, bottom = bounds(grid)
    return ["".join(grid.get((x, y), ".")[0] for x in range(left, right + 1)) for y in range(top, bottom + 1)]


def from_rows(rows: Iterable[str], corner: Cell = FIRST_CELL) -> dict[Cell, str]:
    """The reverse of `to_rows`, with the cropped grid's top left at `corner`."""
    grid = {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row) if letter.isalpha()}
    if not grid:
        return {}
    left, top, _, _ = bounds(grid)
    return shifted(grid, (corner[0] - left, corner[1] - top))
