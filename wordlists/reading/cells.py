"""Cuts lines into cells, at whichever of tabs, commas, semicolons or bars the file uses."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from wordlists.reading.outcome import MAX_LINE_LENGTH

_MAX_COLUMNS = 40  # Any more stay together in one last cell.
_FIRST_DELIMITER = re.compile(r'(?:"[^"]*+")?[^,;|]*+([,;|])')
_EXCEL_HINT = re.compile(r'\s*+"?sep=([^" ])"?[,;\t]*$', re.IGNORECASE)


def declared_delimiter(line: str) -> str | None:
    """The delimiter that a spreadsheet's first line names, as in `sep=;`."""
    return hint[1] if (hint := _EXCEL_HINT.match(line)) else None


def usual_delimiter(lines: Sequence[str]) -> str | None:
    """The delimiter of at least half the lines. Only a tab or a line's first counts, as definitions hold others."""
    found = Counter(
        "\t" if "\t" in line.strip() else first[1] if (first := _FIRST_DELIMITER.match(line)) else None
        for line in lines
    )
    return next((mark for mark, count in found.most_common() if mark and count * 2 >= len(lines)), None)


def split_cells(lines: Iterable[str], delimiter: str | None) -> Iterator[list[str]]:
    """The cells of each line, without their CSV quotes. With no delimiter, a line is one cell."""
    if delimiter is None:
        yield from ([line.strip()] for line in lines)
        return
    for line in _rejoined(lines, delimiter):
        if '"' in line:
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
            if cells[_MAX_COLUMNS:]:
                cells[_MAX_COLUMNS:] = [delimiter.join(cells[_MAX_COLUMNS:])]
        else:
            cells = line.split(delimiter, _MAX_COLUMNS)
        yield [cell.strip() for cell in cells]


def _rejoined(lines: Iterable[str], delimiter: str) -> Iterator[str]:
    """Joins the lines of a quoted cell. `csv` would let a stray quotation mark swallow the words below it."""
    mark = re.escape(delimiter)
    opens = re.compile(rf'(?:^|{mark}) *+"(?:[^"]++|"")*+$')
    closes = re.compile(rf'(?:[^"]++|"")*+"(?:{mark}|$)')
    new_entry = re.compile(rf"\w++{mark}(?! )")
    held: list[str] = []
    length = 0
    for line in lines:
        length += len(line) + 1
        if held and length <= MAX_LINE_LENGTH and not new_entry.match(line):
            if closes.match(line):
                line, held = " ".join([*held, line]), []
            elif '"' not in line.replace('""', ""):
                held.append(line)
                continue
        yield from held
        held, length = [line] if line.count('"') % 2 and opens.search(line) else [], len(line)
        if not held:
            yield line
    yield from held
