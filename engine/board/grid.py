"""Cells and grids: naming a cell, reading a grid's words, and finding its connected pieces."""

from collections.abc import Collection, Container, Iterable, Mapping

from engine.board.tiles import WILD
from engine.value import Value

# (column, row), counted from A1 = (0, 0).
Cell = tuple[int, int]
# What stands on each occupied cell. A grid that is read for words must hold only letters: see `letters`.
Grid = Mapping[Cell, str]

FIRST_CELL: Cell = (12, 19)  # M20: where a first word starts, with room to grow up and to the left
MAX_SPAN = 80  # the most cells that a grid may be wide or tall


class Run(Value):
    """Two or more letters in an unbroken line, across or down, whether or not they spell an allowed word."""

    word: str
    start: Cell
    across: bool

    @property
    def cells(self) -> list[Cell]:
        return line(self.start, self.across, len(self.word))


def line(start: Cell, across: bool, length: int) -> list[Cell]:
    """Returns `length` cells in a line, beginning with `start`."""
    x, y = start
    return [(x + i, y) for i in range(length)] if across else [(x, y + i) for i in range(length)]


def step(cell: Cell, across: bool, by: int = 1) -> Cell:
    """Returns the cell `by` cells to the right of `cell`, or below it if not `across`. A negative `by` goes back."""
    return (cell[0] + by, cell[1]) if across else (cell[0], cell[1] + by)


def neighbours(cell: Cell) -> tuple[Cell, Cell, Cell, Cell]:
    x, y = cell
    return (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)


def column_name(x: int) -> str:
    """Names a column as a spreadsheet does: 0 is A, 25 is Z and 26 is AA."""
    return (column_name(x // 26 - 1) if x >= 26 else "") + chr(ord("A") + x % 26)


def cell_name(cell: Cell) -> str:
    """Names a cell as players type it: (7, 7) is H8."""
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
    found.sort(key=reading_order)
    return found


def reading_order(run: Run) -> tuple[int, int, bool]:
    return run.start[1], run.start[0], not run.across


def run_through(grid: Grid, cell: Cell, across: bool) -> Run | None:
    """The run that the tile on `cell` is in, that way."""
    (x, y), (dx, dy) = cell, (1, 0) if across else (0, 1)
    while (x - dx, y - dy) in grid:
        x, y = x - dx, y - dy
    start, word = (x, y), ""
    while tile := grid.get((x, y)):
        word, x, y = word + tile[0], x + dx, y + dy
    return Run(word, start, across) if len(word) > 1 else None


def bad_runs(grid: Grid, allowed: Container[str]) -> list[Run]:
    return [run for run in runs(grid) if run.word not in allowed]


def unshared(grid: Grid, run: Run) -> list[Cell]:
    """Returns the cells of a word that are in no other run, whether a built word or a side word."""
    sideways = not run.across
    return [cell for cell in run.cells if step(cell, sideways) not in grid and step(cell, sideways, -1) not in grid]


def pieces(cells: Iterable[Cell]) -> list[list[Cell]]:
    """Splits cells into groups that are joined side to side, and returns the largest group first."""
    unvisited = set(cells)
    found = []
    while unvisited:
        piece = [unvisited.pop()]
        for x, y in piece:
            for near in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
                if near in unvisited:
                    unvisited.remove(near)
                    piece.append(near)
        found.append(piece)
    if len(found) > 1:
        found.sort(key=lambda piece: (-len(piece), min(piece)))
    return found


def bounds(cells: Collection[Cell]) -> tuple[int, int, int, int]:
    """Returns the left, top, right and bottom of the cells, all inclusive. Raises ValueError if there are none."""
    xs, ys = zip(*cells, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def shifted(grid: Grid, by: Cell) -> dict[Cell, str]:
    """Returns a copy of the grid, moved by (columns, rows)."""
    if by == (0, 0):
        return dict(grid)
    return {(x + by[0], y + by[1]): tile for (x, y), tile in grid.items()}


def letters(grid: Grid) -> dict[Cell, str]:
    """Returns the grid with each tile replaced by the letter that it shows. This changes cubes and wilds."""
    if len("".join(grid.values())) == len(grid):
        return dict(grid)
    return {cell: tile[0] for cell, tile in grid.items()}


def wild_cells(grid: Grid) -> frozenset[Cell]:
    if WILD not in "".join(grid.values()):
        return frozenset()
    return frozenset([cell for cell, tile in grid.items() if WILD in tile])


def to_rows(grid: Grid) -> list[str]:
    """Returns the grid as cropped rows, with dots for gaps and wilds in lower case, such as `["CaT", "..O"]`."""
    if not grid:
        return []
    left, top, right, bottom = bounds(grid)
    shown = {**grid, **{cell: grid[cell].lower() for cell in wild_cells(grid)}}
    return ["".join(shown.get((x, y), ".")[0] for x in range(left, right + 1)) for y in range(top, bottom + 1)]


def from_rows(rows: Iterable[str], corner: Cell = FIRST_CELL) -> dict[Cell, str]:
    """The reverse of `to_rows`, with the cropped grid's top left at `corner`."""
    grid = {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row) if letter.isalpha()}
    if not grid:
        return {}
    left, top, _, _ = bounds(grid)
    return shifted(grid, (corner[0] - left, corner[1] - top))
