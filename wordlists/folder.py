"""Finds, names and opens the word lists that a host keeps as files."""

from pathlib import Path

from wordlists.reading import MAX_BYTES


def list_name(text: str) -> str:
    """The name that a file or a typed title gives a list: safe to show, and easy to type."""
    kept = "".join(char if char.isalnum() else " " for char in text.split(".")[0].lower())
    return "-".join(kept.split())[:32]


def host_files(folder: Path) -> dict[str, Path]:
    """The lists in a folder, by name. A folder that cannot be read has none."""
    try:
        return {list_name(path.name): path for path in sorted(folder.glob("[!.]*")) if path.is_file()}
    except OSError:
        return {}


def list_bytes(path: Path) -> bytes:
    """A file's bytes, up to one more than the limit, so that the reader can refuse a huge file without loading it."""
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)
