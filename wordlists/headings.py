"""Tells the titles and the header at the top of a list from its first words."""

import re
from collections.abc import Sequence

from wordlists.entries import Entry, case_of, in_order, is_wordlike, share
from wordlists.rows import Row

TOP = 12
"""Headings are looked for in this many rows."""

_WORD_LABELS = re.compile(r"(head|key)?words?|word ?list|lemmas?|terms?|entry|entries|spellings?|vocabulary")
_OTHER_LABELS = re.compile(
    r"(definition|def|meaning|description|gloss|note|comment|score|point|value|count|length|rank|id|no|number|tag)s?"
    r"|(clue|hint|example|translation|source|type|alphagram)s?"
    r"|freq|frequency|index|pos|part of speech|category|list|probability"
)
_LIST_NAMES = re.compile(r"sowpods|o?twl|ospd|csw|nwl|otcwl|ukacd|wordlist")
_NUMBER = re.compile(r"[-+]?\d[\d.,' ]*%?")
_NO_NUMBER = re.compile(r"n/?a|nan|null|none|#\S+", re.IGNORECASE)
_LIKELY_WORDS = ("entry", "entries", "term", "terms", "spelling", "spellings", "vocabulary")
_ENOUGH_TO_JUDGE = 5


def word_column(row: Row) -> int | None:
    """The column that this row, taken as a header, labels as the words."""
    labels = [(index, _plain(cell)) for index, cell in enumerate(row)]
    named = [index for index, label in labels if _WORD_LABELS.fullmatch(label)]
    # "Entry" may number the rows beside a column called "Word".
    return min(named, key=lambda index: "word" not in labels[index][1], default=None)


def labels_notes(row: Row) -> bool:
    """Whether a cell is a usual label for what stands beside a word."""
    return any(_OTHER_LABELS.fullmatch(_plain(cell)) for cell in row)


def is_table_header(row: Row, body: Sequence[Row]) -> bool:
    """Whether a row of several cells labels the columns below it."""
    cells = [cell.strip() for cell in row]
    if sum(map(bool, cells)) + (not cells[0]) < 2 or any(map(_NUMBER.fullmatch, cells)):
        return False
    column = word_column(row)
    if column is not None and labels_notes(row):
        return True
    firsts = [other[0].strip() for other in (row, *body)]
    if column != 0 and all(map(is_wordlike, firsts)) and in_order(firsts) and len(set(map(case_of, firsts))) == 1:
        return False  # It is the first row of a sorted list.
    if column and share(is_wordlike(other[column].strip()) for other in body if column < len(other)) >= 0.9:
        return True
    for index, cell in enumerate(cells):
        below = (index < len(other) and _NUMBER.fullmatch(other[index].strip()) for other in body)
        if any(map(str.isalpha, cell[:200])) and not _NO_NUMBER.fullmatch(cell) and share(below) >= 0.9:
            return True
    return False


def is_title(entry: Entry, body: Sequence[Entry], *, set_off: bool) -> bool:
    """Whether an entry at the top is about the list rather than in it. `set_off`: a blank or ruled line follows."""
    if not entry.word.isalpha():
        return bool(entry.tail) or not entry.word or any(map(str.isdigit, entry.word))
    words = [other.word for other in body if is_wordlike(other.word)]
    if not words:
        return False
    label, after = _plain(entry.word), _plain(f"{entry.tail} {entry.note}").split()
    if _LIST_NAMES.fullmatch(label) or (after and all(map(_is_label, [label, *after]))):
        return True

    same_case = share(case_of(word) == case_of(entry.word) for word in words) > 0.1
    ordered = in_order(words)
    in_place = in_order([entry.word, words[0]]) if _by_length(words) else label <= words[0].lower()
    if same_case and in_place and (ordered or len(words) == 1):
        return False
    if same_case and not after and label in _LIKELY_WORDS and not ordered:
        return False
    if _WORD_LABELS.fullmatch(label) or (len(after) == 1 and _OTHER_LABELS.fullmatch(after[0])):
        # WORD with a score or a definition, like the rows below it, is one of them.
        return not same_case or not (any(map(str.isdigit, str(entry)[:200])) or len(after) > 1)
    if entry.tail and (not same_case or share(other.tail for other in body) < 0.5):
        return True
    if len(words) < _ENOUGH_TO_JUDGE:
        return False
    if case_of(entry.word) == "capitalised" and share(word.isupper() for word in words) >= 0.9:
        return True
    unlike_the_rest = set_off or (not after and share(other.tail or other.note for other in body) >= 0.9)
    return unlike_the_rest and ordered and not in_place


def _by_length(words: Sequence[str]) -> bool:
    lengths = [len(word) for word in words]
    return lengths == sorted(lengths) and [word.lower() for word in words] != sorted(word.lower() for word in words)


def _is_label(text: str) -> bool:
    return bool(_WORD_LABELS.fullmatch(text) or _OTHER_LABELS.fullmatch(text))


def _plain(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text[:200].lower()))
