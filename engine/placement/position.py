"""Finds every spot at which a word can join a grid, and says how good each one is.

A player types only a word, and waits while its place is found on a grid of up to 144 tiles. So the search does not try
every cell. `Position.starts` proposes the few starts (a first cell and a direction) that could work, and
`Position.spots` keeps those that do: the rack has the tiles, nothing is in the way, and every side word is allowed. A
side word is one that a new tile makes at right angles to the word.

A word joins the grid in one of two ways. It crosses, by using a tile that is there already, and those starts come from
the cells that hold its letters. Or it hooks, by lying beside the grid and touching it only through side words. Here TOE
crosses CAT, and SO hooks on to it by making CATS:

    CAT     CATS
    ..O     ...O
    ..E

A word that hooks comes wholly from the rack, so hooks, which cost the most to find, are looked for only when the rack
can spell it.

Lifting a word puts the tiles that it shares with no built word back on the rack. `Position.lifting` returns the
position after that, and the same search then finds the spots that replace the word. One move may try lifting every word
in turn, so a lifted position borrows what the first has worked out, and looks for hooks again only around the gap.
These caches are why a position's grid and rack must not be changed.

A wild on the rack fills in for any letter that the rack lacks, so there a word need cross fewer of them, or none.

`Position.rank` gives each spot a `Rank`, whose fields are the preferences in order. `ranking.py` decides which spots
are compared.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from engine.board.grid import (
    FIRST_CELL,
    MAX_SPAN,
    Cell,
    Grid,
    Run,
    bounds,
    line,
    neighbours,
    pieces,
    runs,
    step,
)
from engine.board.marks import NO_MARKS, Marks, own_cells
from engine.board.tiles import WILD
from engine.board.words import Lexicon
from engine.moves import Place
from engine.value import Value

# A word's first cell, and whether it runs across. It is a plain tuple because a search makes thousands.
Start = tuple[Cell, bool]
# For each free cell beside the grid, the starts that would hook a word on there.
Hooks = dict[Cell, tuple[Start, ...]]

_GAP = " "  # stands in a side word for the letter that is yet to be laid


def less(letters: str, taken: str) -> str:
    """Returns `letters` with one of each of `taken` removed, ignoring any that are not there.

    So `less(word, rack)` is what the rack lacks for the word: `less("TREE", "EXT")` is "RE".
    """
    for letter in taken:
        letters = letters.replace(letter, "", 1)
    return letters


def short_of(word: str, rack: str) -> str:
    """Returns all the letters that the rack lacks for the word, or none if its wilds make up for them."""
    lacking = less(word, rack)
    return lacking if len(lacking) > rack.count(WILD) else ""


def side_word(grid: Grid, cell: Cell, letter: str, across: bool) -> str:
    """Returns the word that `letter` on `cell` would make with its neighbours, or just `letter` if it has none.

    `across` is the direction of the word being placed. The side word runs the other way.
    """
    word = letter
    dx, dy = (0, 1) if across else (1, 0)
    x, y = cell[0] - dx, cell[1] - dy
    while (x, y) in grid:
        word = grid[x, y] + word
        x, y = x - dx, y - dy
    x, y = cell[0] + dx, cell[1] + dy
    while (x, y) in grid:
        word += grid[x, y]
        x, y = x + dx, y + dy
    return word


class Spot(Value):
    """One way to place a word: where it goes, which tiles it takes, and what else it changes."""

    run: Run
    laid: dict[Cell, str]  # the tiles that it adds, without those that it crosses
    sides: tuple[str, ...]  # the other words that it makes
    rack: str  # what is left afterwards
    lifted: tuple[Cell, ...] = ()  # for a rework or a swap, the cells that are cleared first
    replaced: Run | None = None  # the word that those cells belonged to
    wild: str = ""  # the letters that the player asked wilds to stand for

    def on(self, grid: Grid) -> dict[Cell, str]:
        """Returns `grid` as it would be with the word placed here."""
        return {cell: letter for cell, letter in grid.items() if cell not in self.lifted} | self.laid


class Liftable(NamedTuple):
    """A word on the grid, and the tiles that lifting it would free: those that no built word crosses."""

    run: Run
    cells: list[Cell]
    letters: str


class Rank(NamedTuple):
    """How good a spot is. Ranks compare field by field, and lower is better, so False beats True."""

    makes_unchecked_sides: bool  # with no word list to check them, side words are likely nonsense
    leaves_old_place: bool  # only for a swap, whose new word should stand where the old one did
    wilds_left: int  # negated, as more is better
    leaves_tiles: bool
    lifts_tiles: bool
    pieces: int
    makes_sides: bool
    tiles_left: int
    hardness_left: int
    sprawl: int  # the size of the grid, plus how crowded the new word is
    # The rest only break ties, so that the order is the same every time.
    runs_down: bool
    start: Cell
    lifted: tuple[Cell, ...]


class Position:
    """A grid of letters and a rack, to be searched for spots. `tiles` is the same grid with its wilds marked."""

    def __init__(
        self, grid: Grid, rack: str, lexicon: Lexicon, marks: Marks = NO_MARKS, tiles: Grid | None = None
    ) -> None:
        self.tiles = tiles or grid
        self.grid, self.rack, self.lexicon, self.marks = grid, "".join(sorted(rack)), lexicon, marks
        self.lifted: tuple[Cell, ...] = ()
        self.replaced: Run | None = None
        self._before_lift: Position | None = None
        self._known_hooks: dict[tuple[str, bool], Hooks] = {}
        # For each word and side word, the indexes in the word of the letters that fill the side word's gap.
        self._fitting: dict[str, dict[str, list[int]]] = {}

    def lifting(self, run: Run, cells: list[Cell], as_letters: bool = False) -> "Position":
        """Returns a new position, in which `cells` of the word `run` have gone back to the rack.

        A wild among them is wild again, unless they go back `as_letters`.
        """
        grid, tiles = dict(self.grid), self.grid if as_letters else self.tiles
        freed = "".join([WILD if WILD in tiles[cell] else grid[cell] for cell in cells])
        for cell in cells:
            del grid[cell]
        position = Position(grid, self.rack + freed, self.lexicon, self.marks)
        position.lifted, position.replaced, position._before_lift = tuple(cells), run, self
        position.cells_of = self.cells_of  # shared to save time, so it still lists the lifted cells
        position._fitting = self._fitting
        return position

    @cached_property
    def cells_of(self) -> dict[str, list[Cell]]:
        """The cells that hold each letter."""
        found = defaultdict(list)
        for cell, letter in self.grid.items():
            found[letter].append(cell)
        return found

    @cached_property
    def runs(self) -> list[Run]:
        return runs(self.grid)

    @cached_property
    def liftable(self) -> list[Liftable]:
        """Every word that has a tile which no built word crosses."""
        grid = self.grid
        return [
            Liftable(run, cells, "".join([grid[cell] for cell in cells]))
            for run in self.runs
            if (cells := own_cells(grid, self.marks, run))
        ]

    @cached_property
    def piece_of(self) -> dict[Cell, int]:
        """For each cell, the number of the connected piece that it is in."""
        return {cell: number for number, piece in enumerate(pieces(self.grid)) for cell in piece}

    @cached_property
    def piece_count(self) -> int:
        return max(self.piece_of.values(), default=-1) + 1

    @cached_property
    def bad(self) -> list[Run]:
        """The runs on the grid that are not allowed words."""
        return [run for run in self.runs if run.word not in self.lexicon]

    @cached_property
    def box(self) -> tuple[int, int, int, int] | None:
        """The grid's left, top, right and bottom, or None if it is empty."""
        return bounds(self.grid) if self.grid else None

    def rack_for(self, place: Place) -> str:
        """The rack, with wilds turned into the letters that the player asked for. Empty if it has too few."""
        if not place.wild:
            return self.rack
        return self.rack.replace(WILD, "", len(place.wild)) + place.wild if WILD * len(place.wild) in self.rack else ""

    def starts(self, place: Place, hooks: bool = True) -> set[Start]:
        """Returns the starts from which the word might cross the grid or, with `hooks`, hook on to it.

        They are not checked yet. On an empty grid there is just one: that of the lifted word, or else FIRST_CELL.
        """
        word = place.word
        directions = (True, False) if place.across is None else (place.across,)
        if not self.grid:
            old = self.replaced
            across = old.across if old else True
            return {(old.start if old else FIRST_CELL, across if place.across is None else place.across)}
        # A letter that the rack lacks must be crossed, so only its cells are worth trying. With two wilds, it is one
        # of any three such letters.
        rack = self.rack_for(place)
        lacking = short_of(word, rack)
        if place.crossing:
            anchors: Iterable[int] = place.crossing[:1]
        elif lacking:
            rarest = sorted(lacking, key=lambda letter: len(self.cells_of[letter]))[: rack.count(WILD) + 1]
            anchors = [index for index, letter in enumerate(word) if letter in rarest]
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
        """Returns the free cells beside the grid, each with the starts that make an allowed side word there."""
        if self._before_lift is None or self.replaced is None:
            if (word, across) not in self._known_hooks:
                dx, dy = (0, 1) if across else (1, 0)
                beside = {(x + dx, y + dy) for x, y in self.grid} | {(x - dx, y - dy) for x, y in self.grid}
                self._known_hooks[word, across] = self._hooks_on(beside, word, across)
            return self._known_hooks[word, across]
        near = self._near_gap
        return self._before_lift._hooks(word, across) | dict.fromkeys(near, ()) | self._hooks_on(near, word, across)

    @cached_property
    def _near_gap(self) -> set[Cell]:
        """The cells whose hooks a lift can change: the lifted ones, and the first free cell each way from those."""
        grid, near = self.grid, set(self.lifted)
        for lifted_x, lifted_y in self.lifted:
            for dx, dy in neighbours((0, 0)):
                x, y = lifted_x + dx, lifted_y + dy
                while (x, y) in grid:
                    x, y = x + dx, y + dy
                near.add((x, y))
        return near

    def _hooks_on(self, cells: set[Cell], word: str, across: bool) -> Hooks:
        """Works out the hooks on `cells` alone."""
        grid, found = self.grid, {}
        dx, dy = (1, 0) if across else (0, 1)
        fitting = self._fitting.setdefault(word, {_GAP: []})
        for x, y in cells.difference(grid):
            # A cell with a tile next to it along the line is reached by crossing that tile.
            if (x + dx, y + dy) in grid or (x - dx, y - dy) in grid:
                continue
            side = side_word(grid, (x, y), _GAP, across)
            if side not in fitting:
                fitting[side] = [i for i, letter in enumerate(word) if side.replace(_GAP, letter) in self.lexicon]
            found[x, y] = tuple(((x - dx * index, y - dy * index), across) for index in fitting[side])
        return found

    def spots(self, place: Place, hooks: bool = True) -> Iterator[Spot]:
        """Yields every spot at which the word fits this position as it stands. Hooks are looked for last."""
        crossing = self.starts(place, hooks=False)
        yield from self._spots_at(place, crossing)
        if hooks and not short_of(place.word, self.rack_for(place)):
            yield from self._spots_at(place, self.starts(place) - crossing)

    def spots_in_its_place(self, place: Place) -> Iterator[Spot]:
        """Yields the spots that lie along the lifted word, and join the grid or are its first word."""
        old = self.replaced
        if old is None or place.across not in (None, old.across):
            return
        along = [(step(old.start, old.across, by), old.across) for by in range(1 - len(place.word), len(old.word))]
        for spot in self._spots_at(place, along if self.grid else self.starts(place)):
            if spot.sides or len(spot.laid) < len(place.word) or not self.grid:
                yield spot

    def _spots_at(self, place: Place, starts: Iterable[Start]) -> Iterator[Spot]:
        return filter(None, (self._spot(place, start, across) for start, across in starts))

    def spots_by_gap(self, place: Place) -> Iterator[Spot]:
        """Yields those of the spots that lie on a cell which the lift has changed, or has changed the side word of."""
        near, length = self._near_gap, len(place.word)
        columns, rows = {x for x, _ in near}, {y for _, y in near}
        in_line = [((x, y), across) for (x, y), across in self.starts(place) if (y in rows if across else x in columns)]
        return self._spots_at(place, (start for start in in_line if not near.isdisjoint(line(*start, length))))

    def _spot(self, place: Place, start: Cell, across: bool) -> Spot | None:
        """Returns the spot at this start, or None if the word does not fit there or would lay no tile."""
        grid, word = self.grid, place.word
        (x, y), (dx, dy) = start, (1, 0) if across else (0, 1)
        # A tile just before or just after the word would make it a longer one.
        if (x - dx, y - dy) in grid or (x + dx * len(word), y + dy * len(word)) in grid:
            return None
        laid = {}
        for letter in word:
            there = grid.get((x, y))
            if there is None:
                laid[x, y] = letter
            elif there != letter:
                return None
            x, y = x + dx, y + dy
        if place.crossing and any(step(start, across, index) in laid for index in place.crossing):
            return None
        rack, sides = self.rack_for(place), []
        for letter in laid.values():
            tile = letter if letter in rack else WILD
            if tile not in rack:
                return None
            rack = rack.replace(tile, "", 1)
        for (x, y), letter in laid.items():
            if (x + dy, y + dx) in grid or (x - dy, y - dx) in grid:
                sides.append(side_word(grid, (x, y), letter, across))
                if sides[-1] not in self.lexicon:
                    return None
        run = Run(word, start, across)
        if not laid or max(self.size_with(run)) > MAX_SPAN or (place.wild and less(place.wild, "".join(laid.values()))):
            return None
        return Spot(run, laid, tuple(sides), rack, self.lifted, self.replaced, place.wild)

    def size_with(self, run: Run) -> tuple[int, int]:
        """Returns the width and height that the grid would have with `run` on it."""
        (x, y), (end_x, end_y) = run.start, step(run.start, run.across, len(run.word) - 1)
        left, top, right, bottom = self.box or (x, y, end_x, end_y)
        return max(right, end_x) - min(left, x) + 1, max(bottom, end_y) - min(top, y) + 1

    def pieces_with(self, spot: Spot) -> int:
        """Returns how many separate pieces the grid would be in once the spot is played."""
        piece_of = self.piece_of
        joined = {piece_of[near] for cell in spot.laid for near in neighbours(cell) if near in piece_of}
        return self.piece_count - len(joined) + 1

    def bad_with(self, spot: Spot) -> int:
        """Returns how many bad words the grid would have once the spot is played."""
        # A bad word that the spot lengthens has become one of the spot's own words, and those are good.
        return sum(
            step(run.start, run.across, -1) not in spot.laid
            and step(run.start, run.across, len(run.word)) not in spot.laid
            for run in self.bad
        )

    def no_less_valid(self, spot: Spot, before: "Position") -> bool:
        """Whether playing the spot leaves no more pieces, and no more bad words, than there were `before` the lift."""
        if self.pieces_with(spot) > before.piece_count:
            return False
        if self.lexicon.words is None:
            return True
        bad = self.bad_with(spot)
        return not bad or bad <= len(before.bad)

    def rank(self, spot: Spot, leaves_old_place: bool = False) -> Rank:
        """Returns the key that sorts spots best first."""
        width, height = self.size_with(spot.run)
        hardness = self.lexicon.alphabet.hardness
        return Rank(
            makes_unchecked_sides=self.lexicon.words is None and bool(spot.sides),
            leaves_old_place=leaves_old_place,
            wilds_left=-spot.rack.count(WILD),
            leaves_tiles=bool(spot.rack),
            lifts_tiles=bool(spot.lifted),
            pieces=self.pieces_with(spot),
            makes_sides=bool(spot.sides),
            tiles_left=len(spot.rack),
            hardness_left=sum([hardness[letter] for letter in spot.rack]),
            sprawl=2 * max(width, height) + min(width, height) + self._crowding(spot),
            runs_down=not spot.run.across,
            start=spot.run.start,
            lifted=spot.lifted,
        )

    def _crowding(self, spot: Spot) -> int:
        """How many tiles stand where later words would cross this one."""
        grid = self.grid
        dx, dy = (0, 1) if spot.run.across else (1, 0)
        return sum((x + dx * distance, y + dy * distance) in grid for x, y in spot.laid for distance in (-2, -1, 1, 2))
