"""The built-in word list. Every word is upper case, and each function reads its file once."""

import gzip
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import chain
from types import MappingProxyType

from wordlists.listfile import BUILTIN, LISTS, read_words, sections

_RAREST_FOR_COMPUTERS = 50


@cache
def builtin_words() -> frozenset[str]:
    """Every word that a player may use."""
    return frozenset(chain.from_iterable(words for _, words in _sections()))


@cache
def commonness() -> Mapping[str, int]:
    """The words that computers and hints may use, each with its level: 10 (commonest), 20, 35, 40 or 50."""
    levels: dict[str, int] = {}
    for level, words in _sections():
        if level > _RAREST_FOR_COMPUTERS:
            break
        levels.update(dict.fromkeys(words, level))
    for word in profanity():
        levels.pop(word, None)
    return MappingProxyType(levels)


@cache
def slurs() -> frozenset[str]:
    """Words to mask in public pictures. None is in the built-in list, but a player can still lay one out."""
    return read_words(LISTS / "slurs.txt")


@cache
def profanity() -> frozenset[str]:
    """Words that players may use, but computers and hints avoid."""
    return read_words(LISTS / "profanity.txt")


@cache
def not_for_family() -> frozenset[str]:
    """Words that a server's `family` setting refuses, whichever list it plays with."""
    return read_words(LISTS / "swearing.txt") | slurs()


def _sections() -> Iterator[tuple[int, list[str]]]:
    return sections(gzip.decompress(BUILTIN.read_bytes()).decode("ascii"))
