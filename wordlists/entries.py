"""One entry of a list: its word, and whatever follows the word."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

Case = Literal["lower", "upper", "capitalised"]

_PARTS = re.compile(r"([^\s,;|:=]*)(.*)", re.DOTALL)
_QUOTES = "\"'\u2018\u2019\u201c\u201d"
_LEXICON_MARKS = "#$+"  # Clubs mark the words that are new, or in one dictionary only.


class Entry(NamedTuple):
    word: str
    """The text up to the first space or delimiter, which may turn out not to be a word."""
    tail: str = ""
    """Text after a space or a colon: a definition, or the rest of a phrase."""
    note: str = ""
    """Text after a delimiter."""

    def __str__(self) -> str:
        return f"{self.word}{self.tail} {self.note}".strip()


def parse_entry(cell: str, note: str = "") -> Entry:
    cell = cell.strip()
    if cell.isalpha():
        return Entry(cell, "", note)
    parts = _PARTS.match(_unquoted(cell))
    assert parts  # Both groups can be empty.
    word, tail = _unquoted(parts[1]).rstrip(_LEXICON_MARKS), parts[2]
    if tail.lstrip(" ").startswith(("\t", ",", ";", "|")):
        return Entry(word, "", f"{tail} {note}".strip("\t,;| "))
    return Entry(word, tail, note)


def _unquoted(text: str) -> str:
    return text[1:-1].strip() if len(text) > 2 and text[0] in _QUOTES and text[-1] in _QUOTES else text


def is_wordlike(text: str) -> bool:
    return len(text) > 1 and text.isalpha()


def case_of(word: str) -> Case:
    return "lower" if word.islower() else "upper" if word.isupper() else "capitalised"


def share(facts: Iterable[object]) -> float:
    """The part of the facts that is true, or 0 if there are none."""
    truths = [bool(fact) for fact in facts]
    return sum(truths) / len(truths) if truths else 0


def in_order(words: Sequence[str]) -> bool:
    """Whether the words are nearly all in alphabetical order, perhaps shortest first."""
    pairs = list(pairwise(word.lower() for word in words))
    return share(a <= b for a, b in pairs) >= 0.9 or share((len(a), a) <= (len(b), b) for a, b in pairs) >= 0.9
