"""Word lists as files on the host's machine."""

from pathlib import Path

from wordlists.reading import MAX_BYTES


def list_name(text: str) -> str:
    """A name that is safe to show and easy to type."""
    kept = "".join(char if char.isalnum() else " " for char in text.split(".")[0].lower())
    return "-".join(kept.split())[:32]


def host_files(folder: Path) -> dict[str, Path]:
    """The lists in a folder, by name. A folder that cannot be read has none."""
    try:
        return {list_name(path.name): path for path in sorted(folder.glob("[!.]*")) if path.is_file()}
    except OSError:
        return {}


def list_bytes(path: Path) -> bytes:
    """Enough of a file for the reader to take it, or to refuse its size."""
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)
