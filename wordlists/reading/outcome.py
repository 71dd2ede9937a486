"""The limits on someone's word list, and what comes of reading it: a ListReading, or a ListError."""

from collections import Counter, defaultdict
from enum import Enum, auto

from engine.text import Text, arranged, in_lines, joined, plural, sentences, thousands, tr
from engine.value import Value

MAX_BYTES = 32 * 1024 * 1024
MAX_WORDS = 1_000_000
MAX_LETTERS = 64
MAX_LINES = 3 * MAX_WORDS  # Room for blank lines and comments.
MAX_LINE_LENGTH = 100_000

EXAMPLES = 3
_EXAMPLE_LENGTH = 18


class ListError(ValueError):
    """A file that cannot be used. Its text is one sentence for the person who sent it."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)  # so that it can be pickled, and raised in a worker process
        self.text = text


class Reason(Enum):
    """Why something was skipped."""

    HEADING = auto()
    NOTE = auto()
    NAME = auto()
    PHRASE = auto()
    SYMBOLS = auto()
    LENGTH = auto()
    REPEAT = auto()
    MERGED = auto()


_LABELS = {
    Reason.HEADING: tr("Titles, headers and comments"),
    Reason.NOTE: tr("Definitions or scores after a word"),
    Reason.NAME: tr("Names (capitals in a lower-case list)"),
    Reason.PHRASE: tr("More than one word"),
    Reason.SYMBOLS: tr("Not only the letters of these tiles"),
    Reason.LENGTH: tr("One letter, or over {most}", most=MAX_LETTERS),
    Reason.REPEAT: tr("Repeats"),
    Reason.MERGED: tr("Merged with another word, as these tiles spell both alike"),
}


class Skipped(Value):
    """How many things were skipped for one reason, with the first few as examples."""

    reason: Reason
    count: int
    examples: tuple[str, ...]

    def line(self) -> Text:
        examples = joined(", ", (*self.examples, "…" if self.count > len(self.examples) else None))
        return arranged(
            "{why}: {count} ({examples})", why=_LABELS[self.reason], count=thousands(self.count), examples=examples
        )


class ListReading(Value):
    """The words that were taken from a file, and what was skipped."""

    words: tuple[str, ...]
    """In the tiles' letters, two letters or more, sorted and unique."""
    skipped: tuple[Skipped, ...]
    respelled: tuple[str, ...] = ()
    """Examples of words that lost a letter which their language does not have, and so may be in another."""
    kept_capitals: bool = False
    """Whether words that could be names were taken, as the language's nouns have capitals too."""

    def summary(self) -> Text:
        """What was taken and skipped, in under 1,500 characters of English."""
        count = len(self.words)
        taken = plural("Took {number} word.", "Took {number} words.", count, number=thousands(count))
        keeping_names = tr(
            "To keep those with capitals, choose a `language` whose nouns have them, or save the list in one case."
        )
        return in_lines(
            sentences(taken, tr("Skipped:") if self.skipped else tr("Nothing was skipped.")),
            *(kind.line() for kind in self.skipped),
            keeping_names if any(kind.reason is Reason.NAME for kind in self.skipped) else None,
            tr("Words with a capital were taken as nouns, so any names among them were taken too.")
            if self.kept_capitals
            else None,
            tr(
                "These tiles lack some of its letters, so words were respelled: {examples}. "
                "If the list is in another language, choose that with `language`.",
                examples=joined(", ", self.respelled),
            )
            if self.respelled
            else None,
        )


class SkipCounter:
    """Counts what is skipped, and keeps the first few examples of each kind."""

    def __init__(self) -> None:
        self.counts: Counter[Reason] = Counter()
        self._examples: defaultdict[Reason, list[str]] = defaultdict(list)

    def add(self, reason: Reason, text: str) -> None:
        self.counts[reason] += 1
        if self.counts[reason] <= EXAMPLES:
            self._examples[reason].append(quote(text))

    def kind(self, reason: Reason) -> Skipped:
        return Skipped(reason, self.counts[reason], tuple(self._examples[reason]))

    def skipped(self) -> tuple[Skipped, ...]:
        return tuple(self.kind(reason) for reason in Reason if self.counts[reason])


def quote(text: str) -> str:
    """A short piece of the file, on one line, to show in a message."""
    shown = " ".join("".join(c if c.isprintable() else " " for c in text.strip()[:200]).split())
    return f'"{shown}"' if len(shown) <= _EXAMPLE_LENGTH else f'"{shown[: _EXAMPLE_LENGTH - 1]}…"'
