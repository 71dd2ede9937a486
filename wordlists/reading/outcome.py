"""The limits on someone's word list, and what comes of reading it: a Reading, or a ListError."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from enum import Enum

MAX_BYTES = 32 * 1024 * 1024
MAX_WORDS = 1_000_000
MAX_LETTERS = 64
MAX_LINES = 3 * MAX_WORDS  # Room for blank lines and comments.
MAX_LINE_LENGTH = 100_000

_EXAMPLES = 3
_EXAMPLE_LENGTH = 18
_KEEPING_NAMES = "To keep those with capitals, such as German nouns, save the whole list in one case."


class ListError(ValueError):
    """A file that cannot be used. The message is one sentence for the person who sent it."""


class Reason(Enum):
    """Why something was skipped. The value is how the summary says it."""

    HEADING = "Titles, headers and comments"
    NOTE = "Definitions or scores after a word"
    NAME = "Names (capitals in a lower-case list)"
    PHRASE = "More than one word"
    SYMBOLS = "Not only the letters A to Z"
    LENGTH = f"One letter, or over {MAX_LETTERS}"
    REPEAT = "Repeats"


@dataclass(frozen=True)
class Skipped:
    """How many things were skipped for one reason, with the first few as examples."""

    reason: Reason
    count: int
    examples: tuple[str, ...]


@dataclass(frozen=True)
class Reading:
    """The words that were taken from a file, and what was skipped."""

    words: tuple[str, ...]
    """Upper-case A to Z, two letters or more, sorted and unique."""
    skipped: tuple[Skipped, ...]

    def summary(self) -> str:
        """Plain text under 1,000 characters. The examples are the file's own text, so escape it for display."""
        taken = f"Took {len(self.words):,} {'word' if len(self.words) == 1 else 'words'}."
        lines = [f"{taken} Skipped:" if self.skipped else f"{taken} Nothing was skipped."]
        for kind in self.skipped:
            more = ", …" if kind.count > len(kind.examples) else ""
            lines.append(f"{kind.reason.value}: {kind.count:,} ({', '.join(kind.examples)}{more})")
        if any(kind.reason is Reason.NAME for kind in self.skipped):
            lines.append(_KEEPING_NAMES)
        return "\n".join(lines)


class SkipCounter:
    """Counts what is skipped, and keeps the first few examples of each kind."""

    def __init__(self) -> None:
        self.counts: Counter[Reason] = Counter()
        self._examples: defaultdict[Reason, list[str]] = defaultdict(list)

    def add(self, reason: Reason, text: str) -> None:
        self.counts[reason] += 1
        if self.counts[reason] <= _EXAMPLES:
            self._examples[reason].append(quote(text))

    def kind(self, reason: Reason) -> Skipped:
        return Skipped(reason, self.counts[reason], tuple(self._examples[reason]))

    def skipped(self) -> tuple[Skipped, ...]:
        return tuple(self.kind(reason) for reason in Reason if self.counts[reason])


def quote(text: str) -> str:
    """A short piece of the file, on one line, to show in a message."""
    shown = " ".join("".join(c if c.isprintable() else " " for c in text.strip()[:200]).split())
    return f'"{shown}"' if len(shown) <= _EXAMPLE_LENGTH else f'"{shown[: _EXAMPLE_LENGTH - 1]}…"'
