"""From text to rows of cells, whichever of tabs, commas, semicolons or bars part them."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from wordlists.reading import MAX_WORDS, Reason, Tally, too_many_words

Row = list[str]

SAMPLE = 500
"""How many rows are looked at to tell a file's layout."""

_MAX_LINES = MAX_WORDS + 1000  # Room for titles and comments.
_MAX_CELLS = 40
_LINE = re.compile(r"^[^\S\n]*+\S.*", re.MULTILINE)
_EXCEL_HINT = re.compile(r'\s*+"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_FIRST_DELIMITER = re.compile(r'(?:"[^"]*+")?[^\t,;|]*+([\t,;|])')
# "#,word" is a header, not a comment.
_COMMENT = re.compile(r"\s*+(#(?![\t,;|])|//|[-=*_~+|: ]{3,}+$)")


def split_rows(text: str, tally: Tally) -> list[Row]:
    """The rows that hold anything, without comments and ruled lines."""
    hint = _EXCEL_HINT.match(text)
    lines = [line[0] for line in islice(_LINE.finditer(text, hint.end() if hint else 0), _MAX_LINES + 1)]
    if len(lines) > _MAX_LINES:
        raise too_many_words()
    lines = list(_uncommented(lines, tally))
    delimiter = hint[1] if hint else _delimiter(lines[:SAMPLE])
    rows = _quoted_rows(lines, delimiter) if '"' in text else None
    if rows is None:
        rows = [line.split(delimiter, _MAX_CELLS) for line in lines]
    return [row for row in rows if any(map(str.strip, row))]


def _uncommented(lines: list[str], tally: Tally) -> Iterator[str]:
    for line in lines:
        if _COMMENT.match(line):
            tally.skip(Reason.HEADING, line)
        else:
            yield line


def _delimiter(lines: list[str]) -> str:
    """Only a line's first delimiter counts, since a definition may hold any of the others."""
    firsts = Counter(found[1] for line in lines if (found := _FIRST_DELIMITER.match(line)))
    return firsts.most_common(1)[0][0] if firsts else "\t"


def _quoted_rows(lines: list[str], delimiter: str) -> list[Row] | None:
    """The rows as CSV, or None if the quotation marks turn out to be ordinary text."""
    if delimiter == '"':
        return None
    reader = csv.reader((line + "\n" for line in lines), delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        rows = [[*row[:_MAX_CELLS], delimiter.join(row[_MAX_CELLS:])] if row[_MAX_CELLS:] else row for row in reader]
    except csv.Error:
        return None
    # Two stray marks on different lines would swallow the words between them.
    swallowed = re.compile(rf"\n\w++{re.escape(delimiter)}(?! )")
    if len(rows) < len(lines) and any(swallowed.search(cell) for row in rows for cell in row):
        return None
    return rows
