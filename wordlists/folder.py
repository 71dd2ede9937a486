"""Names word lists, and finds and opens those that a host keeps as files."""

import re
from collections.abc import Container
from itertools import count
from pathlib import Path

from wordlists.reading.outcome import MAX_BYTES

LONGEST_NAME = 32
_EXTENSION = re.compile(r"(\.[a-z]{1,5})?(\.gz)?$", re.IGNORECASE)


def list_name(title: str) -> str:
    """The name that a typed title gives a list: safe to show, easy to type, and unchanged if it is typed again."""
    words = "".join(char if char.isalnum() else " " for char in title.lower()).split()
    return "-".join(words)[:LONGEST_NAME].rstrip("-")


def name_of_file(filename: str) -> str:
    """The name that a file gives a list. Only the extension is dropped, so `csw.2021.txt` is `csw-2021`."""
    return list_name(_EXTENSION.sub("", filename))


def meant_name(typed: str, names: Container[str]) -> str | None:
    """Which of `names` someone means. They may type the name, the title or the file's name."""
    readings = (typed.strip(), list_name(typed), name_of_file(typed))
    return next((name for name in readings if name and name in names), None)


def host_files(folder: Path) -> dict[str, Path]:
    """The lists in a folder, by name. Of files that would share a name, one keeps it and the rest are numbered."""
    files = sorted(_files(folder), key=lambda path: "." not in _EXTENSION.sub("", path.name))
    found = {name_of_file(path.name): path for path in files}  # the last of each name
    for path in files:
        if path not in found.values():
            stem = name_of_file(path.name)[: LONGEST_NAME - 4]
            numbered = (list_name(f"{stem} {copy}") for copy in count(2))
            found[next(name for name in numbered if name not in found)] = path
    return dict(sorted(found.items()))


def list_bytes(path: Path) -> bytes:
    """A file's bytes, up to one more than the limit, so that the reader can refuse a huge file without loading it."""
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def _files(folder: Path) -> list[Path]:
    """A folder that cannot be read has none."""
    try:
        return [path for path in sorted(folder.glob("[!.]*")) if path.is_file()]
    except OSError:
        return []
