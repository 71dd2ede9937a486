"""Writes `messages.pot`, the catalogue of everything that a player reads. `./run messages` runs it."""

import io
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from render.locales import page
from render.locales.language import FOLDER

TEMPLATE = FOLDER / "messages.pot"

_ROOT = Path(__file__).parents[2]
_PACKAGES = ("cogs", "data", "engine", "render", "wordlists")
_METHODS: list[Any] = [("**.py", "python"), ("**.js", "javascript"), ("**.html", page.in_html)]
_MARKERS: dict[str, Any] = {
    "tr": (1,),
    "described": (1,),
    "plural": (1, 2),
    "in_sense": ((1, "c"), 2),
    **page.MARKERS,
}
_FOR_TRANSLATORS = "Translators:"  # a comment that begins so, just above a message, goes into the catalogue


def extracted() -> bytes:
    """It has no date and no line numbers, so it changes only when a message does."""
    catalog = Catalog(charset="utf-8")
    for package in _PACKAGES:
        found = extract_from_dir(_ROOT / package, _METHODS, None, _MARKERS, [_FOR_TRANSLATORS], strip_comment_tags=True)
        for file, _, message, comments, sense in found:
            where = Path(package, file).as_posix()
            catalog.add(message, locations=[(where, 0)], auto_comments=comments, context=sense)
    write_po(written := io.BytesIO(), catalog, width=120, omit_header=True, sort_by_file=False, include_lineno=False)
    return written.getvalue()


if __name__ == "__main__":
    TEMPLATE.write_bytes(extracted())
