"""The lines that `doctor` prints."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from data.errors import HostError


class Report:
    """Prints findings as they are made, and counts those that the host must mend."""

    def __init__(self) -> None:
        self.to_mend = 0

    def ok(self, finding: str) -> None:
        print(f"ok    {finding}")

    def note(self, finding: str) -> None:
        """For what the host should know, though the bot works as it is."""
        print(f"note  {finding}")

    def mend(self, finding: str) -> None:
        self.to_mend += 1
        print(f"MEND  {finding}")

    @contextmanager
    def catching(self) -> Iterator[None]:
        """A HostError ends the block, and becomes a line to mend."""
        try:
            yield
        except HostError as error:
            self.mend(str(error))

    def check(self, check: Callable[[], str]) -> None:
        """`check` returns what it found sound, or nothing if it does not apply, or raises HostError."""
        with self.catching():
            if found := check():
                self.ok(found)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
