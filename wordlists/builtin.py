"""Each language's built-in words. Every word is folded and in capitals."""

import gzip
from collections.abc import Callable, Iterator, Mapping, Set
from functools import cache, wraps
from itertools import chain, filterfalse, takewhile
from threading import RLock
from types import MappingProxyType
from typing import Protocol, TypeVar

from engine.board.alphabet import ENGLISH
from wordlists.compact import CompactWords
from wordlists.language import folders, word_files
from wordlists.listfile import read_words, sections

_RAREST_FOR_COMPUTERS = 50
_T_co = TypeVar("_T_co", covariant=True)


class _ByLanguage(Protocol[_T_co]):
    def __call__(self, language: str = ENGLISH) -> _T_co: ...


def once_a_language(read: Callable[[str], _T_co]) -> _ByLanguage[_T_co]:
    """Like `cache`, which would keep English twice: once by name, and once as the default."""
    read_once, reading = cache(read), RLock()

    @cache
    @wraps(read)
    def kept(language: str = ENGLISH) -> _T_co:
        with reading:  # a move may ask while the warm-up's thread is reading the same list
            return read_once(language)

    return kept


@once_a_language
def builtin_words(language: str) -> Set[str]:
    """Every word that a player may use."""
    return CompactWords(chain.from_iterable(words for _, words in _sections(language)))


def common_words(language: str, rarest: int) -> Iterator[str]:
    """The words of `commonness` up to that level, read afresh, so that a solver's index is all that stays in memory."""
    avoided = profanity(language)
    for _, words in _sections(language, min(rarest, _RAREST_FOR_COMPUTERS)):
        yield from filterfalse(avoided.__contains__, words)


@once_a_language
def commonness(language: str) -> Mapping[str, int]:
    """The words that computers and hints may use, each with its level: 10 (commonest), 20, 35, 40 or 50."""
    levels: dict[str, int] = {}
    for level, words in sorted(_sections(language, _RAREST_FOR_COMPUTERS)):
        levels.update((word, level) for word in words if word not in levels)
    for word in profanity(language):
        levels.pop(word, None)
    return MappingProxyType(levels)


@once_a_language
def slurs(language: str) -> frozenset[str]:
    """Words to mask in public pictures. None is in the built-in list, but a player can still lay one out."""
    return read_words(folders()[language] / "slurs.txt")


@once_a_language
def profanity(language: str) -> frozenset[str]:
    """Words that players may use, but computers and hints avoid."""
    return read_words(folders()[language] / "profanity.txt")


@once_a_language
def not_for_family(language: str) -> frozenset[str]:
    """Words that a server's `family` setting refuses, whichever list it plays with."""
    return read_words(folders()[language] / "swearing.txt") | slurs(language)


def _sections(language: str, rarest: int | None = None) -> Iterator[tuple[int, list[str]]]:
    """With `rarest`, each file is unpacked only as far as that level, as most of its words come after."""

    def is_wanted(line: str) -> bool:
        return line[0] != "[" or rarest is None or int(line.strip("[]\n")) <= rarest

    for path in word_files(language):
        with gzip.open(path, "rt", encoding="utf-8") as file:
            text = file.read() if rarest is None else "".join(takewhile(is_wanted, file))
        yield from sections(text)
