"""Word lists as they are held in memory. All of them pickle cheaply, for the worker processes."""

import hashlib
import zlib
from collections.abc import Container, Iterable
from dataclasses import dataclass
from functools import cache

from engine.board.words import WordList
from wordlists.builtin import builtin_words
from wordlists.listfile import BUILTIN


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:20]


class _BuiltIn:
    def __contains__(self, word: object) -> bool:
        return word in builtin_words()


@cache
def built_in() -> WordList:
    return WordList(digest(BUILTIN.read_bytes()), _BuiltIn())


def pack(sorted_words: Iterable[str]) -> bytes:
    return zlib.compress("\n".join(("", *sorted_words, "")).encode("ascii"))


class Packed:
    """A sorted list as one string of bytes: about a tenth of the memory of a set, and no time to build."""

    def __init__(self, packed: bytes) -> None:
        self._text = zlib.decompress(packed)

    @property
    def size(self) -> int:
        return len(self._text)

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str) or not (word.isascii() and word.isalpha()):
            return False
        text, wanted = self._text, word.encode()
        low, high = 0, len(text) - 1  # both on line breaks
        while high - low > 1024:
            middle = text.index(b"\n", (low + high) // 2)
            if text[middle + 1 : text.index(b"\n", middle + 1)] <= wanted:
                low = middle
            else:
                high = middle
        return text.find(b"\n" + wanted + b"\n", low, high + 1) >= 0


@dataclass(frozen=True, slots=True)
class Amended:
    """A list with a server's own rulings on single words."""

    base: Container[str]
    allowed: frozenset[str]
    banned: frozenset[str]

    def __contains__(self, word: object) -> bool:
        return word in self.allowed or (word not in self.banned and word in self.base)
