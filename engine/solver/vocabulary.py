"""The word index. A set of words is an integer with a bit for each, so one AND filters thousands."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from engine.board.grid import MAX_SPAN
from engine.board.tiles import ALPHABET

BLANK = "."

_ONE_WHERE = {letter: bytes(b"01"[byte == ord(letter)] for byte in range(256)) for letter in ALPHABET}


class Shelf:
    """The words of one length, in alphabetical order."""

    def __init__(self, length: int, words: Iterable[str]) -> None:
        self.length = length
        self._text = "".join(sorted(words))
        self.everything = (1 << len(self._text) // length) - 1
        # at[i][letter]: the words with that letter in place i.
        self.at = [_by_letter(self._text[i::length]) for i in range(length)]
        # more_than[letter][n]: the words with more than n of that letter.
        self.more_than = {letter: _by_count(place[letter] for place in self.at) for letter in ALPHABET}

    def word(self, index: int) -> str:
        return self._text[index * self.length : (index + 1) * self.length]

    def matching(self, pattern: str) -> int:
        """The words that fit a pattern such as "C.T"."""
        words = self.everything
        for place, letter in zip(self.at, pattern, strict=True):
            if letter != BLANK:
                words &= place.get(letter, 0)
        return words

    def spelled_from(self, counts: Mapping[str, int], extra: str) -> int:
        """The words that need no more letters than these, with the `extra` ones."""
        too_many = 0
        for letter, more_than in self.more_than.items():
            have = counts.get(letter, 0) + extra.count(letter)
            if have < len(more_than):
                too_many |= more_than[have]
        return self.everything ^ too_many


class Vocabulary:
    """The words that a solver knows. It never changes, so tables can share one.

    Entries that no grid could hold (not 2 to MAX_SPAN letters, A to Z in upper case) are left out.
    """

    def __init__(self, words: Iterable[str]) -> None:
        by_length = defaultdict(set)
        for word in words:
            if word.isascii() and word.isalpha() and word.isupper():
                by_length[len(word)].add(word)
        self.shelves = {n: Shelf(n, by_length[n]) for n in sorted(by_length) if 2 <= n <= MAX_SPAN}
        self.rarity = {letter: self._rarity(letter) for letter in ALPHABET}

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str) or BLANK in word or len(word) not in self.shelves:
            return False
        return self.shelves[len(word)].matching(word) != 0

    def _rarity(self, letter: str) -> float:
        """One over the number of times that the words use a letter."""
        return 1 / (1 + sum(words.bit_count() for shelf in self.shelves.values() for words in shelf.more_than[letter]))


def _by_letter(column: str) -> dict[str, int]:
    # Parsing a string of binary digits sets every bit in one call, where a loop would copy the integer for each.
    backwards = column.encode()[::-1]
    return {letter: int(backwards.translate(table), 2) for letter, table in _ONE_WHERE.items()}


def _by_count(places: Iterable[int]) -> list[int]:
    more_than: list[int] = []
    for carry in places:
        for n, words in enumerate(more_than):
            more_than[n], carry = words | carry, words & carry
        if carry:
            more_than.append(carry)
    return more_than
