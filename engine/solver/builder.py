"""Adds words to a grid, greedily, until the rack is empty or nothing fits."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

from engine.board.grid import FIRST_CELL, MAX_SPAN, Cell, Grid, neighbours, pieces
from engine.board.tiles import HARDNESS, Tile, without
from engine.solver.effort import Effort
from engine.solver.lexicon import Lexicon
from engine.solver.rack import Rack
from engine.solver.slots import Slot, Slots
from engine.solver.speller import Move, Speller
from engine.solver.vocabulary import BLANK

# A move of this many tiles, the worst letter among them, is taken without looking further.
_GOOD_ENOUGH = 4


@dataclass(frozen=True)
class Style:
    """How to build. Retries vary it, so that they do not all run into the same dead end."""

    # No word may widen the grid past this.
    side: int = MAX_SPAN
    # The most tiles that a word takes from the rack. Longer words sprawl, and spend the easy letters.
    reach: int = 7
    # Once there is a move, how many more anchors are searched for a better one.
    patience: int = 12
    # Playing the hard letters first is nearly always right, but not when some can never all be placed.
    hard_first: bool = True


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

    def grow(self, layout: Layout, style: Style) -> Layout:
        while layout.rack and not self.effort.spent:
            rack = Rack(layout.rack)
            move = self._next_word(layout.grid, rack, style) if layout.grid else self._first_word(rack, style)
            if move is None:
                break
            layout = layout.placing(move)
        return layout

    def join(self, layout: Layout) -> Layout:
        """The grid in one piece: those that a word can join to the largest stay, and the rest are lifted."""
        while len(found := pieces(layout.grid)) > 1:
            if move := self._bridge(layout, set(found[0])):
                layout = layout.placing(move)
            else:
                # The smallest go first, as their tiles may be what a bridge to a larger one needs.
                lifted = {cell for piece in found[1:] if len(piece) == len(found[-1]) for cell in piece}
                layout = layout.keeping({cell: tile for cell, tile in layout.grid.items() if cell not in lifted})
        return layout

    def _first_word(self, rack: Rack, style: Style) -> Move | None:
        speller = Speller(rack, self.lexicon, self.rng, self.effort, style.hard_first)
        lengths = sorted((n for n in self.lexicon.shelves if n <= rack.size), key=lambda n: (n > style.reach + 1, -n))
        for needing in (speller.worst, None):
            for length in lengths:
                if move := speller.fill(Slot(FIRST_CELL, True, BLANK * length), needing):
                    return move
        return None

    def _next_word(self, grid: Grid, rack: Rack, style: Style) -> Move | None:
        speller = Speller(rack, self.lexicon, self.rng, self.effort, style.hard_first)
        slots = Slots(grid, rack, self.lexicon, style.side, style.reach)
        best: Move | None = None
        best_score, patience = (False, 0), style.patience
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

    def _bridge(self, layout: Layout, main: set[Cell]) -> Move | None:
        rack = Rack(layout.rack)
        speller = Speller(rack, self.lexicon, self.rng, self.effort, hard_first=True)
        self.effort.spend(len(layout.grid) / 2)
        for through in self._by_anchor(layout.grid, Slots(layout.grid, rack, self.lexicon, MAX_SPAN, Style.reach)):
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
