"""Finds a word for a slot, using up the letters that would be hardest to place later."""

import random
from itertools import islice

from engine.board.grid import Cell
from engine.board.tiles import Tile
from engine.solver.effort import Effort
from engine.solver.lexicon import Lexicon
from engine.solver.rack import Rack
from engine.solver.slots import Slot
from engine.solver.vocabulary import BLANK, Shelf

Move = dict[Cell, Tile]

# Cubes pass the index for many words that they cannot spell all at once; a shorter slot is then a better bet.
_TRIES = 12


class Speller:
    """Serves one rack, and remembers what it has worked out for it."""

    def __init__(self, rack: Rack, lexicon: Lexicon, rng: random.Random, effort: Effort, hard_first: bool) -> None:
        self._rack = rack
        self._lexicon = lexicon
        self._rng = rng
        self._effort = effort
        self._spellable: dict[tuple[int, str], int] = {}
        rarity = lexicon.vocabulary.rarity
        # The more of a letter, and the fewer words that use it, the sooner it should go. Noise makes retries differ.
        urgency = {letter: n * rarity.get(letter, 0) * (1 + rng.random()) for letter, n in rack.flat.items()}
        self._urgent = sorted(filter(urgency.get, urgency), key=urgency.__getitem__, reverse=True) if hard_first else []
        self.worst = self._urgent[0] if self._urgent else None
        effort.spend(4 + rack.size / 16)

    def fill(self, slot: Slot, needing: str | None = None) -> Move | None:
        """Tiles for the slot's blanks, the letter `needing` among them."""
        self._effort.spend(1)
        shelf = self._lexicon.shelves.get(len(slot.pattern))
        if shelf is None:
            return None
        fixed = slot.pattern.replace(BLANK, "")
        words = self._fitting(shelf, slot, fixed, needing)
        while words:
            best = self._most_urgent(shelf, words, fixed)
            tries = 0
            for word in islice(self._lexicon.draw(shelf, best, self._rng), _TRIES):
                self._effort.spend(2)
                new = "".join([letter for letter, old in zip(word, slot.pattern, strict=True) if old == BLANK])
                if tiles := self._rack.take(new):
                    return dict(zip(slot.blanks, tiles, strict=True))
                tries += 1
            if tries == _TRIES or self._effort.spent:
                break
            words ^= best
        return None

    def _fitting(self, shelf: Shelf, slot: Slot, fixed: str, needing: str | None) -> int:
        words = self._spellable.get((shelf.length, fixed), shelf.everything)
        if words and needing:
            words &= _using(shelf, needing, fixed)
        if words:
            words &= shelf.matching(slot.pattern)
        for place, letters in slot.limits:
            if words:
                hooked = 0
                for letter in letters:
                    hooked |= shelf.at[place][letter]
                words &= hooked
        # The dearest filter comes last, as most slots have failed by now.
        if words and (shelf.length, fixed) not in self._spellable:
            self._effort.spend(3)
            spellable = self._spellable[shelf.length, fixed] = shelf.spelled_from(self._rack.counts, fixed)
            words &= spellable
        return words

    def _most_urgent(self, shelf: Shelf, words: int, fixed: str) -> int:
        self._effort.spend(1 + len(self._urgent) / 8)
        for letter in self._urgent:
            words = words & _using(shelf, letter, fixed) or words
        return words


def _using(shelf: Shelf, letter: str, fixed: str) -> int:
    """The words that need a letter from the rack, beyond those that are on the grid."""
    more_than, there = shelf.more_than[letter], fixed.count(letter)
    return more_than[there] if there < len(more_than) else 0
