"""Word lists as they are held in memory. Each answers `word in list`, and is cheap to send to a worker process."""

import hashlib
import zlib
from collections.abc import Container, Iterable
from dataclasses import dataclass
from functools import cache

from engine.board.words import WordList
from wordlists.builtin import builtin_words
from wordlists.listfile import BUILTIN


def digest(data: bytes) -> str:
    """A short fingerprint of a list's bytes, which tells one edition of it from another."""
    return hashlib.sha256(data).hexdigest()[:20]


class _BuiltIn:
    """Stands in for the built-in words, so that they are loaded on first use and never copied between processes."""

    def __contains__(self, word: object) -> bool:
        return word in builtin_words()


@cache
def built_in() -> WordList:
    """The built-in list, in the form that the engine takes."""
    return WordList(digest(BUILTIN.read_bytes()), _BuiltIn())


def pack(sorted_words: Iterable[str]) -> bytes:
    """Compresses sorted words for storage. `Packed` opens the result."""
    return zlib.compress("\n".join(("", *sorted_words, "")).encode("ascii"))


class Packed:
    """A word list kept as one sorted string of bytes, and searched by halving.

    It takes about a tenth of the memory of a set, and no time to build.
    """

    def __init__(self, packed: bytes) -> None:
        self._text = zlib.decompress(packed)

    @property
    def size(self) -> int:
        """How many bytes of memory the words take."""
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
    """A word list together with the words that a server has allowed or banned."""

    base: Container[str]
    allowed: frozenset[str]
    banned: frozenset[str]

    def __contains__(self, word: object) -> bool:
        return word in self.allowed or (word not in self.banned and word in self.base)
