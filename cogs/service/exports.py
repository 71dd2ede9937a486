"""The job that builds an export in a worker process."""

from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from data.codec import decode_rules
from data.exports import STORED_COLUMNS, Whose, exported_rows
from render.house_rules import differences, title
from render.spreadsheet import csv_file

_NAME = "bananagrams-results"
_RULES = STORED_COLUMNS.index("rules")


def export(database: Path, whose: Whose, owner: int, largest: int) -> tuple[str, bytes] | None:
    """The file's name and bytes, or None if even a zip of it would be over `largest` bytes."""
    rows = ((*row, _in_words(row[_RULES])) for row in exported_rows(database, whose, owner))
    return csv_file(_NAME, (*STORED_COLUMNS, "rules_in_words"), rows, largest)


@lru_cache(maxsize=256)
def _in_words(stored: str) -> str:
    rules = decode_rules(stored)
    if rules.words:  # `differences` would escape the list's name for Discord
        return "; ".join(
            [title(rules), *differences(replace(rules, words=None, words_of=0)), f"word list {rules.words}"]
        )
    return "; ".join([title(rules), *differences(rules)])
