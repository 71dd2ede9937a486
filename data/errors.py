"""What can go wrong with the host's set-up, and with the store."""

from pathlib import Path


class HostError(Exception):
    """Something for the host to mend. Its text is one sentence, and never holds the token."""

    def __init__(self, sentence: str, status: int = 1) -> None:
        super().__init__(sentence)
        self.status = status


class StoreError(Exception):
    """A read or write failed, and changed nothing."""


def unwritable(folder: Path, error: OSError) -> HostError:
    return HostError(f"Cannot write in {folder} ({error.strerror}); fix its permissions, or set BANANAGRAMS_HOME.")


def damaged(path: Path, cause: object) -> HostError:
    return HostError(f"{path} is corrupt ({cause}) and was left untouched; restore a backup, or move it away.")
