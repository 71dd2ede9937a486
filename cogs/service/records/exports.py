"""The job that builds an export in a worker process."""

from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from data.records.exports import STORED_COLUMNS, Whose, exported_rows
from data.tables.codec import decode_rules
from render.records.spreadsheet import csv_file
from render.tables.house_rules import differences, title

_NAME = "bananagrams-results"
_RULES = STORED_COLUMNS.index("rules")
_IN_WORDS = STORED_COLUMNS.index("daily") + 1


def export(database: Path, whose: Whose, owner: int, largest: int) -> tuple[str, bytes] | None:
    """The file's name and bytes, or None if even a zip of it would be over `largest` bytes."""
    rows = (_with_rules_in_words(row, _in_words(row[_RULES])) for row in exported_rows(database, whose, owner))
    return csv_file(_NAME, _with_rules_in_words(STORED_COLUMNS, "rules_in_words"), rows, largest)


def _with_rules_in_words(row: tuple[Any, ...], words: str) -> tuple[Any, ...]:
    return (*row[:_IN_WORDS], words, *row[_IN_WORDS:])


@lru_cache(maxsize=256)
def _in_words(stored: str) -> str:
    rules = decode_rules(stored)
    if rules.words:  # `differences` would escape the list's name for Discord
        return "; ".join(
            [title(rules), *differences(replace(rules, words=None, words_of=0)), f"word list {rules.words}"]
        )
    return "; ".join([title(rules), *differences(rules)])
