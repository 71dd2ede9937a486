"""The words that one solve may make: the vocabulary, less those that the table's rules forbid."""

import random
from collections.abc import Container, Iterator
from functools import cache

from engine.solver.effort import Effort
from engine.solver.vocabulary import BLANK, LengthIndex, Vocabulary


class UsableWords:
    """Says which words one solve may make, and which may stay on the grid that it was given.

    The table's list, `allowed`, can only be asked about one word at a time, so it cannot be folded into the index.
    Instead a candidate that it refuses is struck off, and is not offered again.
    """

    def __init__(self, vocabulary: Vocabulary, allowed: Container[str] | None, min_word: int, effort: Effort) -> None:
        self.vocabulary = vocabulary
        self.by_length = {length: index for length, index in vocabulary.by_length.items() if length >= min_word}
        self._allowed = allowed
        self._min_word = min_word
        self._effort = effort
        self._unrefused = {length: index.everything for length, index in self.by_length.items()}
        # Cached here and not on the class, so that the answers are dropped with the solve.
        self.may_make = cache(self._may_make)
        self.hooks = cache(self._hooks)

    def may_stay(self, word: str) -> bool:
        """Whether the table accepts a word, even one that the solver does not know."""
        return len(word) >= self._min_word and word in (self.vocabulary if self._allowed is None else self._allowed)

    def _may_make(self, word: str) -> bool:
        """Whether the solver knows a word and the table accepts it."""
        return self.may_stay(word) and word in self.vocabulary

    def _hooks(self, before: str, after: str) -> str:
        """The letters that make a word between `before` and `after`: for "C" and "T", such as A, O and U."""
        self._effort.spend(1)
        index = self.by_length.get(len(before) + 1 + len(after))
        if index is None:
            return ""
        words = index.words(index.matching(before + BLANK + after))
        return "".join([word[len(before)] for word in words if self._allowed is None or word in self._allowed])

    def candidates(self, index: LengthIndex, words: int, rng: random.Random) -> Iterator[str]:
        """The allowed words in a set. It starts at a random one and wraps round, so that grids vary."""
        words &= self._unrefused[index.length]
        split = int(rng.random() * words.bit_length()) + 1
        early = words & ((1 << split) - 1)
        for part in (early, words ^ early):
            while part and not self._effort.spent:
                self._effort.spend(0.5)
                bit = part.bit_length() - 1
                part ^= 1 << bit
                word = index.word(bit)
                if self._allowed is None or word in self._allowed:
                    yield word
                else:
                    self._unrefused[index.length] ^= 1 << bit
