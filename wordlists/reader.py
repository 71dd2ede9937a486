"""Reads a word list as people really have it. The way is: bytes, text, rows, entries, words."""

import unicodedata
from collections.abc import Iterable

from wordlists.decoding import decode
from wordlists.entries import Entry
from wordlists.layout import find_entries
from wordlists.reading import (
    MAX_BYTES,
    MAX_LETTERS,
    MAX_WORDS,
    ListError,
    Reading,
    Reason,
    Skipped,
    Tally,
    too_many_words,
)

__all__ = ["MAX_BYTES", "MAX_WORDS", "ListError", "Reading", "Reason", "Skipped", "read_list"]

# Accents go. Unicode does not split the other letters into a plain letter and an accent.
_FOLDS = dict.fromkeys(range(0x300, 0x370), "") | str.maketrans(
    {"Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D", "ẞ": "SS"}
)
_SPREADSHEET_CAPITALS = ("TRUE", "FALSE")
_FAULTS = {
    Reason.PHRASE: "are sentences or several words",
    Reason.SYMBOLS: "hold more than the letters A to Z",
    Reason.LENGTH: "are one letter, or too long to be a word",
}


def read_list(data: bytes) -> Reading:
    """The words of a file, and what was skipped. Raises ListError if it is no word list, or too big."""
    tally = Tally()
    found = _spellings(find_entries(decode(data), tally), tally)
    _check_mostly_words(len(found), tally)
    words = _without_names(found, tally)
    if len(words) > MAX_WORDS:
        raise too_many_words()
    return Reading(tuple(sorted(words)), tally.skipped())


def _spellings(entries: Iterable[Entry], tally: Tally) -> list[tuple[str, str]]:
    """Each usable entry, as written and as tiles spell it."""
    found = []
    for entry in entries:
        written = entry.word
        word = written.upper()
        if not word.isascii():
            word = unicodedata.normalize("NFD", word[: MAX_LETTERS * 4]).translate(_FOLDS)
        if entry.tail or " " in word:
            tally.skip(Reason.PHRASE, written + entry.tail)
        elif not (word.isascii() and word.isalpha()):
            tally.skip(Reason.SYMBOLS, written)
        elif not 2 <= len(word) <= MAX_LETTERS:
            tally.skip(Reason.LENGTH, written)
        else:
            found.append((written, word))
            if entry.note:
                tally.skip(Reason.NOTE, entry.note)
    return found


def _check_mostly_words(usable: int, tally: Tally) -> None:
    """The odd word can be picked out of any text, which does not make it a list."""
    faulty = sum(tally.counts[reason] for reason in _FAULTS)
    if faulty > usable:
        worst = tally.kind(max(_FAULTS, key=tally.counts.__getitem__))
        raise ListError(
            f"That does not look like a word list, as its lines {_FAULTS[worst.reason]} (such as {worst.examples[0]}): "
            "put one word on each line, with any definition after a tab or a comma."
        )
    if not usable:
        raise ListError("That file has no words in it.")


def _without_names(found: list[tuple[str, str]], tally: Tally) -> dict[str, None]:
    """The words in the file's order, which is quick to sort when the file already was."""
    mostly_lower = sum(written.islower() for written, _ in found) * 2 > len(found)
    # A few words in capitals are abbreviations; many are a second list pasted in.
    two_lists = sum(written.isupper() for written, _ in found) * 3 >= len(found)
    words: dict[str, None] = {}
    for written, word in found:
        ordinary = written.islower() or (two_lists and written.isupper()) or written in _SPREADSHEET_CAPITALS
        if mostly_lower and not ordinary:
            tally.skip(Reason.NAME, written)
        elif word in words:
            tally.skip(Reason.REPEAT, written)
        else:
            words[word] = None
    return words
