"""The places on a grid where a word could go."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.board.grid import Cell, Grid, bounds, line, step
from engine.solver.lexicon import Lexicon
from engine.solver.rack import Rack
from engine.solver.vocabulary import BLANK


class Slot(NamedTuple):
    start: Cell
    across: bool
    # The letters that are there already, as in "..A.".
    pattern: str
    # For each blank with a tile beside it: its place, and the letters that make a side word there.
    limits: tuple[tuple[int, str], ...] = ()

    @property
    def blanks(self) -> list[Cell]:
        cells = line(self.start, self.across, len(self.pattern))
        return [cell for cell, letter in zip(cells, self.pattern, strict=True) if letter == BLANK]


class Slots:
    """The slots of one grid that take at most `reach` tiles, and keep the grid within `side` cells each way."""

    def __init__(self, grid: Grid, rack: Rack, lexicon: Lexicon, side: int, reach: int) -> None:
        self._grid = grid
        self._rack = rack
        self._lexicon = lexicon
        self._reach = min(reach, rack.size)
        left, top, right, bottom = bounds(grid)
        self._width = max(side, right - left + 1)
        self._height = max(side, bottom - top + 1)
        self._columns = range(max(0, right + 1 - self._width), left + self._width)
        self._rows = range(max(0, bottom + 1 - self._height), top + self._height)

    def through(self, anchor: Cell, across: bool, turn: int) -> Iterator[Slot]:
        """The slots whose first tile is `anchor`, most blanks first. `turn` varies the order among equals."""
        if step(anchor, across, -1) in self._grid:
            return
        behind = self._behind(anchor, across)
        pattern, ends, limits = self._ahead(anchor, across)
        limits = [(-back, hooks) for back, hooks in enumerate(behind, 1) if hooks] + limits
        longest = self._width if across else self._height
        for blanks in range(min(self._reach, len(behind) + len(ends) - 1), 0, -1):
            backs = range(max(0, blanks - len(ends) + 1), min(blanks, len(behind)) + 1)
            for i in range(len(backs)):
                back = backs[(i + turn) % len(backs)]
                end = ends[blanks - back]
                if back + end <= longest:
                    inside = tuple([(place + back, hooks) for place, hooks in limits if -back <= place < end])
                    yield Slot(step(anchor, across, -back), across, BLANK * back + pattern[:end], inside)

    def _behind(self, anchor: Cell, across: bool) -> list[str | None]:
        """The hooks of each cell on which a word could start, going back from the anchor."""
        found: list[str | None] = []
        cell = step(anchor, across, -1)
        while len(found) < self._reach:
            previous = step(cell, across, -1)
            if previous in self._grid or (hooks := self._hooks(cell, across)) == "":
                break
            found.append(hooks)
            cell = previous
        return found

    def _ahead(self, anchor: Cell, across: bool) -> tuple[str, list[int], list[tuple[int, str]]]:
        """The pattern from the anchor on, where a word ends if it fills 0, 1, 2... of its blanks, and their limits."""
        pattern = ""
        ends: list[int] = []
        limits: list[tuple[int, str]] = []
        cell = anchor
        while True:
            if cell in self._grid:
                pattern += self._grid[cell][0]
            else:
                ends.append(len(pattern))
                if len(ends) > self._reach or (hooks := self._hooks(cell, across)) == "":
                    return pattern, ends, limits
                if hooks:
                    limits.append((len(pattern), hooks))
                pattern += BLANK
            cell = step(cell, across)

    def _hooks(self, cell: Cell, across: bool) -> str | None:
        """The rack's letters that may go on an empty cell, or None if any may."""
        x, y = cell
        if x not in self._columns or y not in self._rows:
            return ""
        grid = self._grid
        dx, dy = (0, 1) if across else (1, 0)
        if (x - dx, y - dy) not in grid and (x + dx, y + dy) not in grid:
            return None
        hooks = self._lexicon.hooks(self._read(cell, -dx, -dy)[::-1], self._read(cell, dx, dy))
        return "".join([letter for letter in hooks if letter in self._rack.counts])

    def _read(self, cell: Cell, dx: int, dy: int) -> str:
        found = ""
        while (cell := (cell[0] + dx, cell[1] + dy)) in self._grid:
            found += self._grid[cell][0]
        return found
