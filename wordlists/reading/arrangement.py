"""Finds where the words stand in a file: in which column, below which headings, and how many to a line.

The first hundred lines settle all of that. The rest of the file is then read by the same rules, a line at a time, so
that only the words are ever held.

1. A tab, comma, semicolon or bar parts columns if half the lines have it. It outranks a space, so `ice cream,7` is a
   phrase with a score.
2. The header is a row at the top with labels such as `word,score`, or with text above a column of numbers.
3. The words' column is the one headed `word`, or else the first that holds words and is not a repeated category.
4. Titles are the lines at the top that are not one word, or are a list's name. A single word is a title only if it is
   out of alphabetical place and also stands out, by being a label or by its case or a gap.
5. Text after a space is a definition if punctuation marks it off or only the word is in capitals (in a table, only if
   most rows are like that). It is one too if most lines end in a score or `[...]`, or most have such text and their
   first words are in order. Otherwise it is a phrase.
6. Several words to a line are all taken if they run in alphabetical order, or if the file is one line with commas. Two
   columns must keep that order for 30 lines, as a short table can do so by chance.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, islice

from engine.text import tr
from engine.value import Value
from wordlists.reading.cells import declared_delimiter, split_cells, usual_delimiter
from wordlists.reading.entries import RANK, ListEntry, case_of, in_order, most, parse_entry
from wordlists.reading.headings import MAX_HEADINGS, find_header, in_english, is_title, labelled_column, labels_a_note
from wordlists.reading.outcome import ListError, Reason, SkipCounter, quote

_OPENING_LINES = 100
_GLANCE = 500  # So many characters of a line are enough to tell how it is arranged.
_ENOUGH_FOR_ORDER = 6  # Fewer words than this are too often in order by chance.
_ENOUGH_PAIRS = 30  # So are fewer rows of two, as in an alphabet book's `ant,arthropod` and `bee,bug`.

_BLANK = re.compile(r'[\s,;"]*+$')
_COMMENT = re.compile(r"\s*+(#(?![\t,;|])|//|[-=*_~+|: ]{3,}+[\t,;]*+$)")  # "#,word" is a header.
_DELIMITERS = re.compile(r"[\t,;|]+")
_DELIMITERS_OR_SPACES = re.compile(r"[\s,;|]+")
_LETTERED = re.compile(r"[^\W\d_]\D*")
_SCORE_OR_GRAMMAR = re.compile(r"[-+\d\s.,%]+|.*\]")
_ANYTHING = re.compile(r".*")


class _WordColumn(Value):
    """How to take the entry from a row."""

    index: int
    ranked: bool = False
    """Whether a rank or a bullet stands before the word."""
    notes: re.Pattern[str] | None = None
    """What counts as a note when only a space parts it from the word."""
    capitals_mark: bool = True
    """Whether `HEN a bird` is a word and its definition. If not, `NBC news` is a phrase."""

    def text(self, row: Sequence[str]) -> str:
        cell = row[self.index] if self.index < len(row) else ""
        return cell[rank.end() :] if self.ranked and (rank := RANK.match(cell)) else cell

    def onward(self, row: Sequence[str]) -> str:
        """The row from this column to its end."""
        return "\t".join([self.text(row), *row[self.index + 1 :]])

    def entry(self, row: Sequence[str]) -> ListEntry:
        entry = parse_entry(self.text(row), " ".join(row[self.index + 1 :]).strip(), capitals_mark=self.capitals_mark)
        if entry.rest and self.notes and self.notes.fullmatch(entry.rest):
            return ListEntry(entry.word, "", entry.rest)
        return entry if entry.word else ListEntry("", " ".join(row).strip())


def find_entries(lines: Iterable[str], skips: SkipCounter, labels: Collection[str]) -> Iterator[ListEntry]:
    """The entries of a list, with its headings counted as skipped. Raises ListError if it can be read two ways.

    `labels` are its language's own headings for a column of words.
    """
    before_gaps: list[str] = []
    content = _content(lines, before_gaps, skips)
    opening = list(islice(content, _OPENING_LINES))
    declared = declared_delimiter(opening[0]) if opening else None
    delimiter = declared or usual_delimiter(opening)
    rows = split_cells(chain(opening[1:] if declared else opening, content), delimiter)
    top = list(islice(rows, _OPENING_LINES))

    as_written, top = top, in_english(top, labels)
    header_at = find_header(top)
    if header_at is None:
        header, column = None, _word_column(top, None)
        headings = _count_titles(top, column, before_gaps)
        between_words = _between_words(top[headings:], column)
        if delimiter is None:
            _refuse_a_log([column.entry(row) for row in top])
    else:
        header, headings, between_words = top[header_at], header_at + 1, None
        column = _word_column(top[headings:], header)
    header = None if header_at is None else as_written[header_at]
    for row in as_written[:headings]:
        skips.add(Reason.HEADING, " ".join(row))

    for row in chain(as_written[headings:], rows):
        if between_words:
            pieces = between_words.split(column.onward(row))
            yield from map(parse_entry, filter(None, map(str.strip, pieces)))
        elif row != header:  # Files that were joined together repeat it.
            yield column.entry(row)


def _content(lines: Iterable[str], before_gaps: list[str], skips: SkipCounter) -> Iterator[str]:
    """The lines that are not blank or comments. The first few that stand above a gap are put in `before_gaps`."""
    previous = ""
    for line in lines:
        if not _BLANK.match(line):
            if not _COMMENT.match(line):
                yield (previous := line)
                continue
            skips.add(Reason.HEADING, line)
        if previous and len(before_gaps) < MAX_HEADINGS:
            before_gaps.append(previous.strip("\t,; "))
        previous = ""


def _word_column(rows: Sequence[list[str]], header: list[str] | None) -> _WordColumn:
    """The column that the header names, or else the first that holds words and is not a repeated category."""
    if header and (labelled := labelled_column(header)) is not None:
        return _column_at(labelled, rows)
    columns = [_column_at(index, rows) for index in range(max(map(len, rows), default=1))]
    wordy = [column for column in columns if _holds_words(column, rows)]
    varied = [column for column in wordy if len({column.entry(row).word for row in rows}) * 4 > len(rows)]
    chosen = (varied or wordy or columns)[0]
    # In `cat a pet, small`, the last word of a definition passes for a column.
    after_phrases = chosen.index and most(columns[0].entry(row).rest and row[0][:1].isalpha() for row in rows)
    if (header and len(wordy) > 1 and not labels_a_note(header)) or (
        after_phrases and not most(chosen.entry(row).word.isupper() for row in rows)
    ):
        raise ListError(tr('That table has several columns of text: name the one that holds the words "word".'))
    return chosen


def _holds_words(column: _WordColumn, rows: Sequence[list[str]]) -> bool:
    entries = [column.entry(row) for row in rows]
    # Words in another script, or with hyphens, still hold the column, so that their translations are not taken instead.
    words = sum(not entry.rest and len(entry.word) > 1 and bool(_LETTERED.fullmatch(entry.word)) for entry in entries)
    return words * 2 >= len(rows)


def _column_at(index: int, rows: Sequence[list[str]]) -> _WordColumn:
    """Finds what most of a column's cells have before and after the word."""
    ranked = most(RANK.match(_WordColumn(index).text(row)) for row in rows)
    entries = [parse_entry(_WordColumn(index, ranked).text(row)) for row in rows]
    headwords = [entry.word for entry in entries if entry.rest and case_of(entry.word) == case_of(entries[-1].word)]
    if most(entry.rest and _SCORE_OR_GRAMMAR.fullmatch(entry.rest) for entry in entries):
        return _WordColumn(index, ranked, _SCORE_OR_GRAMMAR)
    # Only alphabetical order tells `cat a pet` from prose. In a table, a space is part of the entry.
    defined = (
        most(entry.rest and not entry.rest.isupper() for entry in entries)
        and not most(row[1:] for row in rows)
        and len(headwords) >= _ENOUGH_FOR_ORDER
        and in_order(headwords)
    )
    capitals_mark = not most(row[1:] for row in rows) or most(entry.note for entry in entries)
    return _WordColumn(index, ranked, _ANYTHING if defined else None, capitals_mark)


def _count_titles(rows: Sequence[list[str]], column: _WordColumn, before_gaps: Sequence[str]) -> int:
    """How many rows at the top are titles. If they would outnumber the rest, the file is prose and has none."""
    entries = [column.entry(row) for row in rows]
    # `AA AB AD` would pass for a title, were it not among other such runs of words.
    runs = [len(_alike_words(column.onward(row))) > 1 for row in rows]
    mostly_runs = sum(runs) * 2 >= len(rows) and not column.notes
    for index, entry in enumerate(entries[:MAX_HEADINGS]):
        below = entries[index + 1 :]
        set_off = entry.word in before_gaps and not any(other.word in before_gaps for other in below[:1])
        if (runs[index] and mostly_runs) or not is_title(entry, below, set_off=set_off):
            return index if index * 2 <= len(entries) else 0
    return 0


def _between_words(rows: Sequence[list[str]], column: _WordColumn) -> re.Pattern[str] | None:
    """What parts the words, if lines hold several each. Raises ListError if they may as well be a table's columns."""
    cells = [[cell for cell in row[column.index :] if cell] for row in rows]
    if len(rows) == 1 and len(cells[0]) > 2 and most(parse_entry(cell).is_word for cell in cells[0]):
        return _DELIMITERS
    lines = [_alike_words(column.onward(row)) for row in rows]
    several = [line for line in lines if len(line) > 1]
    if len(several) * 2 < len(rows) or not several:
        return None
    words = [word for line in lines for word in line]
    delimited = most(len(row) > 1 for row in cells)
    wide = most(len(row) > 2 and all(" " not in cell for cell in row[:3]) for row in cells[:-1] or cells)
    enough = len(words) >= _ENOUGH_FOR_ORDER
    if enough and in_order(words) and (wide or not delimited or len(rows) >= _ENOUGH_PAIRS):
        return _DELIMITERS if delimited else _DELIMITERS_OR_SPACES
    seconds = [line[1] for line in several]
    second_list = most(len(line) == 2 for line in lines) and in_order(seconds) and len(set(seconds)) == len(seconds)
    if wide or (enough and second_list):
        raise ListError(
            tr(
                "That file has several words to a line, such as {example}, and it is not clear which "
                'column to take: put one word on each line, or head their column "word".',
                example=quote(" ".join(several[0])),
            )
        )
    return None


def _alike_words(text: str) -> list[str]:
    """The words of a line that is words in one case, as a list is and a definition seldom is. Otherwise, none."""
    words = [parse_entry(token).word for token in _DELIMITERS_OR_SPACES.split(text[:_GLANCE]) if token]
    alike = sum(word.isalpha() and case_of(word) == case_of(words[0]) for word in words)
    return words if alike > 0.8 * len(words) else []


def _refuse_a_log(entries: Sequence[ListEntry]) -> None:
    """`INFO started up` looks like a word and its definition, but a list does not keep defining the same word."""
    if most(entry.note for entry in entries) and len({entry.word for entry in entries}) * 2 <= len(entries):
        raise ListError(tr("That file's lines keep starting the same way, so it does not look like a word list."))
