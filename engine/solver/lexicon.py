"""The words that one solve may make: the vocabulary, less those that the table's rules forbid."""

import random
from collections.abc import Container, Iterator

from engine.solver.effort import Effort
from engine.solver.vocabulary import BLANK, Shelf, Vocabulary


class Lexicon:
    """`allowed` can only be asked about one word at a time, so its refusals are learned as they come."""

    def __init__(self, vocabulary: Vocabulary, allowed: Container[str] | None, min_word: int, effort: Effort) -> None:
        self.vocabulary = vocabulary
        self.shelves = {length: shelf for length, shelf in vocabulary.shelves.items() if length >= min_word}
        self._allowed = allowed
        self._min_word = min_word
        self._effort = effort
        self._unrefused = {length: shelf.everything for length, shelf in self.shelves.items()}
        self._verdicts: dict[str, bool] = {}
        self._hooks: dict[tuple[str, str], str] = {}

    def may_stay(self, word: str) -> bool:
        """Whether the table accepts a word, even one that the solver does not know."""
        return len(word) >= self._min_word and word in (self.vocabulary if self._allowed is None else self._allowed)

    def may_make(self, word: str) -> bool:
        if word not in self._verdicts:
            self._verdicts[word] = self.may_stay(word) and word in self.vocabulary
        return self._verdicts[word]

    def hooks(self, before: str, after: str) -> str:
        """The letters that make a word between `before` and `after`."""
        if (before, after) not in self._hooks:
            self._effort.spend(1)
            found = ""
            if shelf := self.shelves.get(len(before) + 1 + len(after)):
                words = shelf.matching(before + BLANK + after)
                while words:
                    index = words.bit_length() - 1
                    words ^= 1 << index
                    word = shelf.word(index)
                    if self._allowed is None or word in self._allowed:
                        found += word[len(before)]
            self._hooks[before, after] = found
        return self._hooks[before, after]

    def draw(self, shelf: Shelf, words: int, rng: random.Random) -> Iterator[str]:
        """The allowed ones among `words`, from a random place in the alphabet and round again."""
        words &= self._unrefused[shelf.length]
        split = int(rng.random() * words.bit_length()) + 1
        early = words & ((1 << split) - 1)
        for part in (early, words ^ early):
            while part and not self._effort.spent:
                self._effort.spend(0.5)
                index = part.bit_length() - 1
                part ^= 1 << index
                word = shelf.word(index)
                if self._allowed is None or word in self._allowed:
                    yield word
                else:
                    self._unrefused[shelf.length] ^= 1 << index
