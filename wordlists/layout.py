"""Finds where the words stand in a file: in which column, below which headings, and how many to a line."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from wordlists.entries import Entry, case_of, in_order, is_wordlike, parse_entry, share
from wordlists.headings import TOP, is_table_header, is_title, labels_notes, word_column
from wordlists.reading import MAX_WORDS, ListError, Reason, Tally, quote, too_many_words
from wordlists.rows import SAMPLE, Row, split_rows

_BULLET = re.compile(r"\s*+(\d++[.):]\s*+|(\d++|[-*\u2022])\s++)")
_TOKEN = re.compile(r"[^\s,;|]+")
_MARKED_OFF = re.compile(r"\s*+([:=(\[{<#/]|[-\u2013\u2014]++\s)")
_SCORE = re.compile(r"[-+\d\s.,%]+")
_ENOUGH_FOR_ORDER = 6  # Fewer words than this are too often in order by chance.
_GLANCE = 500


def find_entries(text: str, tally: Tally) -> Iterator[Entry]:
    """The list's entries. One that still has a tail is a phrase, not a word with its definition."""
    rows, header = _below_header(split_rows(text, tally), tally)
    column = _choose_column(rows[:SAMPLE], header)
    if share(_BULLET.match(_cell(row, column)) for row in rows[:SAMPLE]) > 0.5:
        rows = [[_unbulleted(cell) if i == column else cell for i, cell in enumerate(row)] for row in rows]
    sample = [_entry(row, column) for row in rows[:SAMPLE]]
    titles = 0 if header else _count_titles(sample, text)
    for row in rows[:titles]:
        tally.skip(Reason.HEADING, " ".join(row))
    rows, sample = rows[titles:], sample[titles:]

    if not header and _runs_on(rows[:SAMPLE], column):
        yield from _every_word(rows, column)
        return
    defined = _defined_after_spaces(sample)
    upper = share(entry.word.isupper() for entry in sample) > 0.5
    for row in rows:
        entry = _entry(row, column)
        if not entry.tail:
            yield entry if entry.word else Entry(" ".join(row).strip())
        elif upper and case_of(entry.word) == "capitalised":
            yield entry  # Such as "Page 2" among the words.
        elif defined or _MARKED_OFF.match(entry.tail) or (upper and _shouts_over(entry)):
            yield Entry(entry.word, "", entry.tail)
        else:
            yield entry


def _cell(row: Row, column: int) -> str:
    return row[column] if column < len(row) else ""


def _entry(row: Row, column: int) -> Entry:
    if len(row) == 1:
        return parse_entry(row[0]) if column == 0 else Entry("", "", row[0])
    return parse_entry(_cell(row, column), " ".join(row[column + 1 :]).strip())


def _unbulleted(cell: str) -> str:
    return cell[bullet.end() :] if (bullet := _BULLET.match(cell)) else cell


def _below_header(rows: list[Row], tally: Tally) -> tuple[list[Row], Row | None]:
    """The rows below a table's header, and that header. Without one, all the rows."""
    for index, row in enumerate(rows[:TOP]):
        body = rows[index + 1 : SAMPLE]
        # A title with a comma in it can look like a header too; the real one is the last.
        if is_table_header(row, body) and not (body and is_table_header(body[0], body[1:])):
            if index and word_column(row) is None and not all(" " in above[0].strip() for above in rows[:index]):
                continue
            if any(_like_data(above, body) for above in rows[:index]):
                break
            for heading in rows[: index + 1]:
                tally.skip(Reason.HEADING, " ".join(heading))
            return [other for other in rows[index + 1 :] if other != row], row  # Joined files repeat the header.
    return rows, None


def _like_data(row: Row, body: Sequence[Row]) -> bool:
    """Whether the row starts as those of the table do: with one word, in the same case."""
    first = row[0].strip()
    same_case = share(case_of(other[0].strip()) == case_of(first) for other in body) > 0.5
    return is_wordlike(first) and same_case and case_of(first) != "capitalised" and any(row[1:])


def _choose_column(rows: Sequence[Row], header: Row | None) -> int:
    """The column labelled as words, or else the first that is not a rank, a category or a definition."""
    if header and (labelled := word_column(header)) is not None:
        return labelled
    wordy: dict[int, list[Entry]] = {}
    for column in range(max(map(len, rows), default=0)):
        entries = [parse_entry(_unbulleted(_cell(row, column)[:_GLANCE])) for row in rows]
        words = [entry.word for entry in entries]
        if share(map(is_wordlike, words)) >= 0.5 or (column == 0 and share(map(_starts_with_letter, words)) > 0.9):
            wordy[column] = entries
    if header and len(wordy) > 1 and not labels_notes(header):
        raise ListError('That table has several columns of text: name the one that holds the words "word".')
    varied = [column for column, entries in wordy.items() if len({entry.word for entry in entries}) * 4 > len(rows)]
    headwords = [column for column in varied if not _holds_definitions(wordy[column])]
    return min(headwords or varied or wordy, default=0)


def _holds_definitions(column: Sequence[Entry]) -> bool:
    """Phrases in no order, as opposed to headwords that each have a definition after a space."""
    phrases = share(entry.tail and not (_shouts_over(entry) or _MARKED_OFF.match(entry.tail)) for entry in column)
    return phrases > 0.5 and not (len(column) >= _ENOUGH_FOR_ORDER and in_order([entry.word for entry in column]))


def _starts_with_letter(text: str) -> bool:
    return text[:1].isalpha() and not any(map(str.isdigit, text))


def _count_titles(sample: Sequence[Entry], text: str) -> int:
    top = text[: TOP * _GLANCE].lstrip()
    for index, entry in enumerate(sample[:TOP]):
        gap = rf"^{re.escape(entry.word[:_GLANCE])}[\t,; ]*\n[-=_*\t,; ]*\n"
        if not is_title(entry, sample[index + 1 :], set_off=bool(re.search(gap, top, re.MULTILINE))):
            return index
    return 0  # Titles do not go on for this long.


def _runs_on(rows: Sequence[Row], column: int) -> bool:
    """Whether the lines hold several words each, all to be taken. Refuses a file where that cannot be told."""
    lines = [_TOKEN.findall(" ".join(row[column:])[:_GLANCE]) for row in rows]
    several = [line for line in lines if len(line) > 1 and _alike(line)]
    if not several or sum(map(len, several)) <= sum(map(len, lines)) / 2:
        return False
    words = [word for line in lines for word in line]
    if len(words) >= _ENOUGH_FOR_ORDER and in_order(words):
        return True
    cells = [[cell.strip() for cell in row[column:] if cell.strip()] for row in rows]
    if share(len(row) > 2 and share(" " not in cell for cell in row) > 0.8 for row in cells) > 0.5:
        if len(rows) == 1:
            return True
        raise _several_to_a_line(several[0])
    if len(several) >= _ENOUGH_FOR_ORDER and _second_column_is_a_list([line[1] for line in several]):
        raise _several_to_a_line(several[0])
    return False


def _alike(tokens: Sequence[str]) -> bool:
    """Words in one case, as in a list, and unlike a definition with its punctuation."""
    words = [parse_entry(token).word for token in tokens]
    return share(word.isalpha() and case_of(word) == case_of(words[0]) for word in words) > 0.8


def _second_column_is_a_list(words: Sequence[str]) -> bool:
    return in_order(words) and len(set(words)) == len(words)


def _several_to_a_line(line: Sequence[str]) -> ListError:
    return ListError(
        f"That file has several words to a line, such as {quote(' '.join(line))}, and it is not clear which to take: "
        'put one word on each line, or head their column "word".'
    )


def _every_word(rows: Sequence[Row], column: int) -> Iterator[Entry]:
    tokens = (token[0] for row in rows for cell in row[column:] for token in _TOKEN.finditer(cell))
    words = list(islice(tokens, MAX_WORDS + 1))
    if len(words) > MAX_WORDS:
        raise too_many_words()
    return map(parse_entry, words)


def _defined_after_spaces(sample: Sequence[Entry]) -> bool:
    """Whether what follows a space is a definition or a score, as opposed to prose or the rest of a phrase."""
    tailed = [entry for entry in sample if entry.tail]
    words = [entry.word for entry in tailed]
    if len(tailed) * 2 <= len(sample):
        return False
    if len(set(words)) * 2 <= len(words):  # Lines of a log start alike; headwords do not.
        raise ListError("That file's lines keep starting the same way, so it does not look like a word list.")
    if share(_shouts_over(entry) or _SCORE.fullmatch(entry.tail) or entry.tail[-1] == "]" for entry in tailed) > 0.5:
        return True
    return len(tailed) >= _ENOUGH_FOR_ORDER and in_order(words) and share(map(_only_capitals, tailed)) < 0.5


def _shouts_over(entry: Entry) -> bool:
    """A headword in capitals before a definition that is not."""
    return entry.word.isupper() and len(entry.word) > 1 and entry.tail != entry.tail.upper()


def _only_capitals(entry: Entry) -> bool:
    return entry.tail.isupper() and entry.tail.replace(" ", "").isalpha()
