"""Adds words to a grid, greedily, until the rack is empty or nothing fits."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

from engine.board.grid import FIRST_CELL, MAX_SPAN, Cell, Grid, neighbours, pieces
from engine.board.tiles import WILD, Tile, off_grid, without
from engine.solver.effort import Effort
from engine.solver.slots import Slot, Slots
from engine.solver.speller import Addition, Speller
from engine.solver.supply import Supply
from engine.solver.usable_words import UsableWords
from engine.solver.vocabulary import BLANK
from engine.value import Value

# A word that lays this many tiles, the hardest letter among them, is taken without looking further.
_GOOD_ENOUGH = 4
USUAL_REACH = 7


class Style(Value):
    """The settings for one round of building. Retries vary them, so as not to meet the same dead end."""

    # No word may widen the grid past this.
    side: int = MAX_SPAN
    # The most tiles that a word takes from the rack. Longer words sprawl, and spend the easy letters.
    reach: int = USUAL_REACH
    # Once a word is found, how many more lines through a tile are searched for a better one.
    patience: int = 12
    # Playing the hard letters first is nearly always right, but not when some can never all be placed.
    hard_first: bool = True


class Arrangement(Value):
    """One state of the search: the tiles on the grid, and those still on the rack."""

    grid: dict[Cell, Tile]
    rack: tuple[Tile, ...]

    def placing(self, addition: Addition) -> "Arrangement":
        return Arrangement(self.grid | addition, without(self.rack, addition.values()))

    def keeping(self, grid: dict[Cell, Tile]) -> "Arrangement":
        """The arrangement with only this part of the grid laid, and its other tiles back on the rack."""
        lifted = [off_grid(tile) for cell, tile in self.grid.items() if cell not in grid]
        return Arrangement(grid, (*self.rack, *lifted))


def _sparing_wilds(rack: tuple[Tile, ...]) -> Iterator[Supply]:
    """The rack with none of its wilds, then with one, two and all, so that they are kept for tiles that need them."""
    real, wilds = [tile for tile in rack if tile != WILD], rack.count(WILD)
    counts = sorted({min(count, wilds) for count in (0, 1, 2, wilds)}) if real else [wilds]
    return (Supply(real + [WILD] * count) for count in counts)


@dataclass
class Builder:
    """Lays words on a grid, one at a time. It never takes a word back to try another: the search does that."""

    usable: UsableWords
    rng: random.Random
    effort: Effort

    def grow(self, current: Arrangement, style: Style) -> Arrangement:
        """Adds words until the rack is empty, nothing fits or the effort is spent."""
        while current.rack and not self.effort.spent:
            grid, addition = current.grid, None
            for supply in _sparing_wilds(current.rack):
                if addition := self._next_word(grid, supply, style) if grid else self._first_word(supply, style):
                    break
            if addition is None:
                break
            current = current.placing(addition)
        return current

    def join(self, current: Arrangement) -> Arrangement:
        """Makes the grid one piece. Pieces that a word can join to the largest stay, and the rest are lifted."""
        while len(found := pieces(current.grid)) > 1:
            if addition := self._bridge(current, set(found[0])):
                current = current.placing(addition)
            else:
                # The smallest go first, as their tiles may be what a bridge to a larger one needs.
                lifted = {cell for piece in found[1:] if len(piece) == len(found[-1]) for cell in piece}
                current = current.keeping({cell: tile for cell, tile in current.grid.items() if cell not in lifted})
        return current

    def _first_word(self, supply: Supply, style: Style) -> Addition | None:
        speller = Speller(supply, self.usable, self.rng, self.effort, style.hard_first)
        # Longest first, but words beyond the reach only as a last resort.
        lengths = [n for n in self.usable.by_length if n <= supply.size]
        lengths.sort(key=lambda n: (n > style.reach + 1, -n))
        for needing in (speller.hardest, None):
            for length in lengths:
                if addition := speller.fill(Slot(FIRST_CELL, across=True, pattern=BLANK * length), needing):
                    return addition
        return None

    def _next_word(self, grid: Grid, supply: Supply, style: Style) -> Addition | None:
        """The best word found: one with the hardest letter if possible, and then the one that sheds most burden."""
        speller = Speller(supply, self.usable, self.rng, self.effort, style.hard_first)
        slots = Slots(grid, supply, self.usable, style.side, style.reach)
        best: Addition | None = None
        best_score, patience = (False, 0), style.patience
        for through in self._by_anchor(grid, slots):
            for slot in through:
                if addition := speller.fill(slot, speller.hardest if best else None):
                    tiles = tuple(addition.values())
                    has_hardest = speller.hardest is None or speller.hardest in tiles
                    if has_hardest and len(addition) >= min(_GOOD_ENOUGH, supply.size):
                        return addition
                    if (score := (has_hardest, self.usable.vocabulary.burden(tiles))) > best_score:
                        best, best_score = addition, score
                    if has_hardest:
                        break
            if best is not None:
                patience -= 1
            if patience < 0:
                break
        return best

    def _bridge(self, current: Arrangement, main: set[Cell]) -> Addition | None:
        """A word that touches both the `main` piece and another, or None."""
        supply = Supply(current.rack)
        speller = Speller(supply, self.usable, self.rng, self.effort, hard_first=True)
        self.effort.spend(len(current.grid) / 2)
        slots = Slots(current.grid, supply, self.usable, MAX_SPAN, USUAL_REACH)
        for through in self._by_anchor(current.grid, slots):
            for slot in through:
                self.effort.spend(2)
                touched = {near for cell in slot.blanks for near in neighbours(cell) if near in current.grid}
                if touched & main and touched - main and (addition := speller.fill(slot)):
                    return addition
        return None

    def _by_anchor(self, grid: Grid, slots: Slots) -> Iterator[Iterator[Slot]]:
        """For each tile in random order, its slots across and then its slots down."""
        cells = list(grid)
        self.effort.spend(len(cells) / 8)
        while cells and not self.effort.spent:
            # Most searches end after a few tiles, so shuffling them all would be wasted.
            chance = self.rng.getrandbits(16)
            cell = cells.pop(chance % len(cells))
            for across in (True, False):
                self.effort.spend(1.5)
                yield slots.through(cell, across, chance >> 8)
