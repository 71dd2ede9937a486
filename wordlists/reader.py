"""Reads a word list as people really save it, in one pass that holds nothing but the words.

`decoding` turns the bytes into lines, `arrangement` finds the entries in those, and this module keeps the entries that
tiles can spell.
"""

import re
from collections.abc import Iterable

from engine.board.accents import fold_accents
from engine.text import Text, thousands, tr
from wordlists.reading.arrangement import find_entries
from wordlists.reading.decoding import text_lines
from wordlists.reading.entries import LetterCase, ListEntry, case_of
from wordlists.reading.outcome import (
    MAX_LETTERS,
    MAX_WORDS,
    ListError,
    ListReading,
    Reason,
    SkipCounter,
    Skipped,
)

_LETTERS = re.compile(r"[\w\u0300-\u036f]+")  # Signs such as ™ would fold into letters too.
_SPREADSHEET_CAPITALS = ("TRUE", "FALSE")
_FAULTS = (Reason.PHRASE, Reason.SYMBOLS, Reason.LENGTH)

# Which entries are names is known only at the end, so until then the words are kept apart by the case they came in.
_WordsByCase = dict[LetterCase, dict[str, None]]


def read_list(data: bytes) -> ListReading:
    """The words of a file, and what was skipped. Raises ListError if it is no word list, is unclear, or is too big."""
    skips = SkipCounter()
    found = _collect(find_entries(text_lines(data), skips), skips)
    _check_mostly_words(sum(map(len, found.values())) + skips.counts[Reason.REPEAT], skips)
    return ListReading(tuple(sorted(_without_names(found, skips))), skips.skipped())


def _collect(entries: Iterable[ListEntry], skips: SkipCounter) -> _WordsByCase:
    found: _WordsByCase = {"lower": {}, "upper": {}, "capitalised": {}}
    for count, (written, rest, note) in enumerate(entries, 1):
        if count > MAX_WORDS:
            raise ListError(
                tr(
                    "That file has over {most} entries, which is more than a word list may hold.",
                    most=thousands(MAX_WORDS),
                )
            )
        word = written
        if not written.isascii() and len(written) <= 4 * MAX_LETTERS and _LETTERS.fullmatch(written):
            word = fold_accents(written)
        if rest and word:
            skips.add(Reason.PHRASE, written + rest)
        elif not (word.isascii() and word.isalpha()):
            skips.add(Reason.SYMBOLS, written + rest)
        elif not 2 <= len(word) <= MAX_LETTERS:
            skips.add(Reason.LENGTH, written)
        else:
            same_case, word = found[case_of(word)], word.upper()
            if word in same_case:
                skips.add(Reason.REPEAT, written)
            same_case[word] = None
            if note:
                skips.add(Reason.NOTE, note)
    return found


def _check_mostly_words(usable: int, skips: SkipCounter) -> None:
    """The odd word can be picked out of any text, which does not make it a list."""
    if sum(skips.counts[reason] for reason in _FAULTS) > usable:
        raise ListError(_why_not_words(skips.kind(max(_FAULTS, key=skips.counts.__getitem__))))
    if not usable:
        raise ListError(tr("That file has no words in it."))


def _why_not_words(worst: Skipped) -> Text:
    example = worst.examples[0]
    letters = [char for char in fold_accents(example) if char.isalpha()]
    if letters and not letters[0].isascii():
        return tr("Only words in the letters A to Z can be played, and that list has {example}.", example=example)
    if worst.reason is Reason.PHRASE:
        return tr(
            "That does not look like a word list, as its lines are sentences or several words (such as {example}): "
            "put one word on each line, with any definition after a tab or a comma.",
            example=example,
        )
    if worst.reason is Reason.SYMBOLS:
        return tr(
            "That does not look like a word list, as its lines hold more than the letters A to Z (such as {example}): "
            "put one word on each line, with any definition after a tab or a comma.",
            example=example,
        )
    return tr(
        "That does not look like a word list, as its lines are one letter, or too long to be a word "
        "(such as {example}): put one word on each line, with any definition after a tab or a comma.",
        example=example,
    )


def _without_names(found: _WordsByCase, skips: SkipCounter) -> Iterable[str]:
    """All the words, but for those with capitals in a list that is mostly in lower case."""
    total, words = sum(map(len, found.values())), found["lower"]
    has_names = len(words) * 2 > total
    # A few words in capitals are abbreviations; many are a second list pasted in.
    has_abbreviations = has_names and len(found["upper"]) * 3 < total
    for others, are_names, shown in (
        (found["capitalised"], has_names, str.title),
        (found["upper"], has_abbreviations, str.upper),
    ):
        for word in others:
            if are_names and shown(word) not in _SPREADSHEET_CAPITALS:
                skips.add(Reason.NAME, shown(word))
            elif word in words:
                skips.add(Reason.REPEAT, shown(word))
            else:
                words[word] = None
    return words
