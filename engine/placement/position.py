"""A grid and a rack, and every spot at which a word can join that grid."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from engine.board.grid import (
    FIRST_CELL,
    MAX_SPAN,
    Cell,
    Grid,
    Run,
    bad_runs,
    bounds,
    neighbours,
    pieces,
    runs,
    step,
    unshared,
)
from engine.board.tiles import HARDNESS
from engine.board.words import Lexicon
from engine.moves import Place

Hooks = dict[Cell, tuple[tuple[Cell, bool], ...]]


def less(letters: str, taken: str) -> str:
    """`letters` without one of each of `taken`, as far as they are there."""
    for letter in taken:
        letters = letters.replace(letter, "", 1)
    return letters


def side_word(grid: Grid, cell: Cell, letter: str, across: bool) -> str:
    """What `letter` on `cell` would read as, at right angles to a word that runs `across` or not."""
    dx, dy = (0, 1) if across else (1, 0)
    x, y = cell[0] - dx, cell[1] - dy
    while (x, y) in grid:
        letter = grid[x, y] + letter
        x, y = x - dx, y - dy
    x, y = cell[0] + dx, cell[1] + dy
    while (x, y) in grid:
        letter += grid[x, y]
        x, y = x + dx, y + dy
    return letter


@dataclass(frozen=True, slots=True)
class Spot:
    run: Run
    laid: dict[Cell, str]
    sides: tuple[str, ...]  # the other words that it makes
    rack: str  # what is left afterwards
    lifted: tuple[Cell, ...] = ()  # for a rework, these come off first
    replaced: Run | None = None

    def on(self, grid: Grid) -> dict[Cell, str]:
        return {cell: letter for cell, letter in grid.items() if cell not in self.lifted} | self.laid


class Position:
    """A grid of letters and a rack, perhaps with one word's unshared tiles lifted into the rack."""

    def __init__(self, grid: Grid, rack: str, lexicon: Lexicon) -> None:
        self.grid, self.rack, self.lexicon = grid, "".join(sorted(rack)), lexicon
        self.lifted: tuple[Cell, ...] = ()
        self.replaced: Run | None = None
        self._whole: Position | None = None  # before the lift
        self._known_hooks: dict[tuple[str, bool], Hooks] = {}

    def lifting(self, run: Run, cells: list[Cell]) -> "Position":
        grid = dict(self.grid)
        position = Position(grid, self.rack + "".join(grid.pop(cell) for cell in cells), self.lexicon)
        position.lifted, position.replaced, position._whole = tuple(cells), run, self
        position.cells_of = self.cells_of
        return position

    @cached_property
    def cells_of(self) -> dict[str, list[Cell]]:
        found = defaultdict(list)
        for cell, letter in self.grid.items():
            found[letter].append(cell)
        return found

    @cached_property
    def liftable(self) -> list[tuple[Run, list[Cell], str]]:
        """Each word that has tiles of its own, with their cells and letters."""
        own = ((run, unshared(self.grid, run)) for run in runs(self.grid))
        return [(run, cells, "".join(self.grid[cell] for cell in cells)) for run, cells in own if cells]

    @cached_property
    def piece_of(self) -> dict[Cell, int]:
        return {cell: number for number, piece in enumerate(pieces(self.grid)) for cell in piece}

    @cached_property
    def piece_count(self) -> int:
        return max(self.piece_of.values(), default=-1) + 1

    @cached_property
    def bad(self) -> list[Run]:
        return bad_runs(self.grid, self.lexicon)

    @cached_property
    def box(self) -> tuple[int, int, int, int] | None:
        return bounds(self.grid) if self.grid else None

    def starts(self, place: Place, hooks: bool = True) -> set[tuple[Cell, bool]]:
        """Every start and direction from which the word might join the grid."""
        word = place.word
        directions = (True, False) if place.across is None else (place.across,)
        if not self.grid:
            old = self.replaced
            across = old.across if old else True
            return {(old.start if old else FIRST_CELL, across if place.across is None else place.across)}
        # A letter that the rack lacks must be crossed, so only its cells are worth trying.
        lacking = less(word, self.rack)
        if place.crossing:
            anchors: Iterable[int] = place.crossing[:1]
        elif lacking:
            rarest = min(lacking, key=lambda letter: len(self.cells_of[letter]))
            anchors = [index for index, letter in enumerate(word) if letter == rarest]
        else:
            anchors = range(len(word))
        found = {
            ((x - index, y) if across else (x, y - index), across)
            for index in anchors
            for x, y in self.cells_of[word[index]]
            if (x, y) in self.grid
            for across in directions
        }
        if hooks and not lacking and not place.crossing:
            for across in directions:
                found.update(*self._hooks(word, across).values())
        return found

    def _hooks(self, word: str, across: bool) -> Hooks:
        """The free cells beside the grid, each with the starts that would make an allowed side word there."""
        if self._whole is None or self.replaced is None:
            if (word, across) not in self._known_hooks:
                dx, dy = (0, 1) if across else (1, 0)
                beside = {(x + dx, y + dy) for x, y in self.grid} | {(x - dx, y - dy) for x, y in self.grid}
                self._known_hooks[word, across] = self._hooks_on(beside, word, across)
            return self._known_hooks[word, across]
        # Lifting a word changes only the cells on it and next to it.
        near = {cell for lifted in self.replaced.cells for cell in neighbours(lifted)}
        return self._whole._hooks(word, across) | dict.fromkeys(near, ()) | self._hooks_on(near, word, across)

    def _hooks_on(self, cells: set[Cell], word: str, across: bool) -> Hooks:
        grid, found = self.grid, {}
        dx, dy = (1, 0) if across else (0, 1)
        fitting: dict[str, list[int]] = {" ": []}  # for a side word with a gap, where the letters that fill it are
        for x, y in cells.difference(grid):
            # A cell with a tile next to it along the line is reached by crossing that tile.
            if (x + dx, y + dy) in grid or (x - dx, y - dy) in grid:
                continue
            side = side_word(grid, (x, y), " ", across)
            if side not in fitting:
                fitting[side] = [i for i, letter in enumerate(word) if side.replace(" ", letter) in self.lexicon]
            found[x, y] = tuple(((x - dx * index, y - dy * index), across) for index in fitting[side])
        return found

    def spots(self, place: Place, hooks: bool = True) -> Iterator[Spot]:
        """The direct spots, in no order."""
        return filter(None, (self._spot(place, start, across) for start, across in self.starts(place, hooks)))

    def _spot(self, place: Place, start: Cell, across: bool) -> Spot | None:
        grid, word = self.grid, place.word
        (x, y), (dx, dy) = start, (1, 0) if across else (0, 1)
        if (x - dx, y - dy) in grid or (x + dx * len(word), y + dy * len(word)) in grid:
            return None
        laid, rack, sides = {}, self.rack, []
        for index, letter in enumerate(word):
            there = grid.get((x, y))
            if there is None and letter in rack and index not in place.crossing:
                laid[x, y], rack = letter, rack.replace(letter, "", 1)
            elif there != letter:
                return None
            x, y = x + dx, y + dy
        for (x, y), letter in laid.items():
            if (x + dy, y + dx) in grid or (x - dy, y - dx) in grid:
                sides.append(side_word(grid, (x, y), letter, across))
                if sides[-1] not in self.lexicon:
                    return None
        run = Run(word, start, across)
        if not laid or max(self.size_with(run)) > MAX_SPAN:
            return None
        return Spot(run, laid, tuple(sides), rack, self.lifted, self.replaced)

    def size_with(self, run: Run) -> tuple[int, int]:
        (x, y), (x2, y2) = run.start, step(run.start, run.across, len(run.word) - 1)
        left, top, right, bottom = self.box or (x, y, x2, y2)
        return max(right, x2) - min(left, x) + 1, max(bottom, y2) - min(top, y) + 1

    def pieces_with(self, spot: Spot) -> int:
        piece_of = self.piece_of
        joined = {piece_of[near] for cell in spot.laid for near in neighbours(cell) if near in piece_of}
        return self.piece_count - len(joined) + 1

    def bad_with(self, spot: Spot) -> int:
        # A bad word that the spot lengthens has become one of the spot's own words, and those are good.
        return sum(
            step(run.start, run.across, -1) not in spot.laid
            and step(run.start, run.across, len(run.word)) not in spot.laid
            for run in self.bad
        )

    def no_less_valid(self, spot: Spot, before: "Position") -> bool:
        if self.pieces_with(spot) > before.piece_count:
            return False
        return self.lexicon.words is None or self.bad_with(spot) <= len(before.bad)

    def rank(self, spot: Spot) -> tuple[object, ...]:
        """Lower is better. The last parts only make the order the same every time."""
        width, height = self.size_with(spot.run)
        return (
            self.lexicon.words is None and bool(spot.sides),  # unchecked side words are likely nonsense
            bool(spot.rack),
            bool(spot.lifted),
            self.pieces_with(spot),
            bool(spot.sides),
            len(spot.rack),
            sum(HARDNESS[letter] for letter in spot.rack),
            2 * max(width, height) + min(width, height) + self._crowding(spot),
            not spot.run.across,
            spot.run.start,
            spot.lifted,
        )

    def _crowding(self, spot: Spot) -> int:
        """How many tiles stand where later words would cross this one."""
        grid = self.grid
        dx, dy = (0, 1) if spot.run.across else (1, 0)
        return sum((x + dx * far, y + dy * far) in grid for x, y in spot.laid for far in (-2, -1, 1, 2))
