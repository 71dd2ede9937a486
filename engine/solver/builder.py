"""Adds words to a grid, greedily, until the rack is empty or nothing fits."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

from engine.grid import FIRST_CELL, Cell, Grid, neighbours, pieces
from engine.solver.effort import Effort
from engine.solver.lexicon import Lexicon
from engine.solver.rack import Rack
from engine.solver.slots import Slot, Slots
from engine.solver.speller import Move, Speller
from engine.solver.vocabulary import BLANK
from engine.tiles import HARDNESS, Tile, without

# A move of this many tiles, the worst letter among them, is taken without looking further.
_GOOD_ENOUGH = 4
# Once there is a move, how many more anchors are searched for a better one.
_PATIENCE = 12


@dataclass(frozen=True)
class Layout:
    """Where every tile is."""

    grid: dict[Cell, Tile]
    rack: tuple[Tile, ...]

    def placing(self, move: Move) -> "Layout":
        return Layout(self.grid | move, without(self.rack, move.values()))

    def keeping(self, grid: dict[Cell, Tile]) -> "Layout":
        """With only this part of the grid, and the rest back on the rack."""
        return Layout(grid, self.rack + tuple([tile for cell, tile in self.grid.items() if cell not in grid]))


def burden(tiles: tuple[Tile, ...]) -> int:
    """How hard these tiles are to be rid of."""
    return sum([2 + HARDNESS.get(tile, 0) for tile in tiles])


@dataclass
class Builder:
    lexicon: Lexicon
    rng: random.Random
    effort: Effort

    def grow(self, layout: Layout, side: int, reach: int) -> Layout:
        """Words take at most `reach` tiles each, and widen the grid to no more than `side`."""
        while layout.rack and not self.effort.spent:
            rack = Rack(layout.rack)
            move = self._next_word(layout.grid, rack, side, reach) if layout.grid else self._first_word(rack, reach)
            if move is None:
                break
            layout = layout.placing(move)
        return layout

    def join(self, layout: Layout, side: int, reach: int) -> Layout:
        """The grid in one piece: those that a word can join to the largest stay, and the rest are lifted."""
        while len(found := pieces(layout.grid)) > 1:
            if move := self._bridge(layout, set(found[0]), side, reach):
                layout = layout.placing(move)
            else:
                # The smallest goes first, as its tiles may be what a bridge to a larger one needs.
                smallest = set(found[-1]) if not self.effort.spent else set(layout.grid) - set(found[0])
                layout = layout.keeping({cell: tile for cell, tile in layout.grid.items() if cell not in smallest})
        return layout

    def _first_word(self, rack: Rack, reach: int) -> Move | None:
        speller = Speller(rack, self.lexicon, self.rng, self.effort)
        lengths = sorted((n for n in self.lexicon.shelves if n <= rack.size), key=lambda n: (n > reach + 1, -n))
        for needing in (speller.worst, None):
            for length in lengths:
                if move := speller.fill(Slot(FIRST_CELL, True, BLANK * length), needing):
                    return move
        return None

    def _next_word(self, grid: Grid, rack: Rack, side: int, reach: int) -> Move | None:
        speller = Speller(rack, self.lexicon, self.rng, self.effort)
        slots = Slots(grid, rack, self.lexicon, side, reach)
        best: Move | None = None
        best_score, patience = (False, 0), _PATIENCE
        for through in self._by_anchor(grid, slots):
            for slot in through:
                if move := speller.fill(slot, speller.worst if best else None):
                    tiles = tuple(move.values())
                    has_worst = speller.worst is None or speller.worst in tiles
                    if has_worst and len(move) >= min(_GOOD_ENOUGH, rack.size):
                        return move
                    if (score := (has_worst, burden(tiles))) > best_score:
                        best, best_score = move, score
                    if has_worst:
                        break
            patience -= best is not None
            if patience < 0:
                break
        return best

    def _bridge(self, layout: Layout, main: set[Cell], side: int, reach: int) -> Move | None:
        rack = Rack(layout.rack)
        speller = Speller(rack, self.lexicon, self.rng, self.effort)
        self.effort.spend(len(layout.grid) / 2)
        for through in self._by_anchor(layout.grid, Slots(layout.grid, rack, self.lexicon, side, reach)):
            for slot in through:
                self.effort.spend(2)
                touched = {near in main for cell in slot.blanks for near in neighbours(cell) if near in layout.grid}
                if len(touched) == 2 and (move := speller.fill(slot)):
                    return move
        return None

    def _by_anchor(self, grid: Grid, slots: Slots) -> Iterator[Iterator[Slot]]:
        """The slots through each tile, each way, in random order."""
        cells = list(grid)
        self.effort.spend(len(cells) / 8)
        while cells and not self.effort.spent:
            # Most searches end after a few tiles, so shuffling them all would be wasted.
            turn = self.rng.getrandbits(16)
            cell = cells.pop(turn % len(cells))
            for across in (True, False):
                self.effort.spend(1.5)
                yield slots.through(cell, across, turn >> 8)
