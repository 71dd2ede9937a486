"""Word lists as they are held for play. Each answers `word in list`."""

import hashlib
import tempfile
import weakref
import zlib
from bisect import bisect_right
from collections.abc import Container, Iterable
from functools import lru_cache
from pathlib import Path

from engine.board.words import WordList
from engine.value import Value
from wordlists.builtin import builtin_words, once_a_language
from wordlists.language import alphabet, word_files

_PAGE = 4096  # bytes
_PAGES_SAMPLED = 30


def digest(data: bytes) -> str:
    """A short fingerprint of a list's bytes, which tells one edition of it from another."""
    return hashlib.sha256(data).hexdigest()[:20]


class _BuiltIn(Value):
    """Stands in for the built-in words, so that they are loaded on first use and never copied between processes."""

    language: str

    @lru_cache(maxsize=2048)  # noqa: B019 - there is one for each language. Every move judges its whole grid again.
    def __contains__(self, word: object) -> bool:
        return word in builtin_words(self.language)


@once_a_language
def built_in(language: str) -> WordList:
    """A language's built-in list, in the form that the engine takes."""
    return WordList(built_in_digest(language), _BuiltIn(language), alphabet=alphabet(language))


def built_in_digest(language: str) -> str:
    """Of its files as they are now."""
    return digest(b"".join(path.read_bytes() for path in word_files(language)))


def pack(sorted_words: Iterable[str]) -> bytes:
    """Compresses sorted words for storage. `Packed` opens the result."""
    return zlib.compress("\n".join(("", *sorted_words, "")).encode())


class Packed:
    """A sorted word list, unpacked into a file and searched a page at a time.

    Only the first word of each page is in memory, which is about a fortieth of the list. The file has no name, so it
    goes when this object does, or with the process however that ends.
    """

    def __init__(self, packed: bytes, folder: Path | None = None) -> None:
        """Raises OSError if there is no room for the file in `folder`."""
        self._file = tempfile.TemporaryFile(dir=folder)  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        self._first_words: list[bytes] = []
        self._starts = [0]  # of each page, and then the end of the last. Each is on a line break.
        unpacking, text = zlib.decompressobj(), b""
        for start in range(0, len(packed), _PAGE):
            text = self._write_pages(text + unpacking.decompress(packed[start : start + _PAGE]), least=_PAGE)
        self._file.write(self._write_pages(text, least=1))
        self._file.flush()

    def _write_pages(self, text: bytes, least: int) -> bytes:
        """Writes pages of whole words while more than `least` bytes are left, and returns the rest."""
        start = 0
        while len(text) - start > least:
            end = text.rindex(b"\n", start + 1, start + _PAGE)
            self._first_words.append(text[start + 1 : text.index(b"\n", start + 1)])
            self._starts.append(self._starts[-1] + self._file.write(text[start:end]))
            start = end
        return text[start:]

    @property
    def size(self) -> int:
        """How many bytes of disk the words take."""
        return self._starts[-1] + 1

    def sample(self) -> list[str]:
        """The words of some pages, spread over the list."""
        pages = len(self._first_words)
        return b" ".join(map(self._page, range(0, pages, 1 + pages // _PAGES_SAMPLED))).decode().split()

    def _page(self, number: int) -> bytes:
        self._file.seek(self._starts[number])
        return self._file.read(self._starts[number + 1] + 1 - self._starts[number])

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str) or not word.isalpha():
            return False
        wanted = word.encode()
        page = bisect_right(self._first_words, wanted) - 1
        return page >= 0 and b"\n" + wanted + b"\n" in self._page(page)


class Amended(Value):
    """A word list together with the words that a server has allowed or banned."""

    base: Container[str]
    allowed: frozenset[str]
    banned: frozenset[str]

    def __contains__(self, word: object) -> bool:
        return word in self.allowed or (word not in self.banned and word in self.base)
