"""Looks a word up in `meanings.zip`. Only its index is kept in memory.

The archive has a member for each pair of first letters, so a look-up unpacks only a little. A line there is a word, the
word that it is a form of, a mark if it is rude, and its definition, with tabs between them.
"""

from collections.abc import Collection
from functools import cache
from pathlib import Path
from zipfile import ZipFile

from engine.text import Text, arranged, tr
from engine.value import Value
from wordlists.builtin import builtin_words, commonness

FOLDER = Path(__file__).parent
MEANINGS = FOLDER / "meanings.zip"
_TELLING = 5  # letters. Shorter words are too often English by chance.
_ENOUGH_TO_TELL = 10


class Meaning(Value):
    """A word's everyday sense."""

    word: str
    base: str  # GOOSE for GEESE; empty if the definition is of the word itself
    definition: str
    rude: bool = False  # not for a server with `family` on

    @property
    def text(self) -> Text:
        # One that was cut short ends in an ellipsis, whose last dot is the sentence's own.
        definition = self.definition.replace("…", "..")
        if self.base:
            return tr("**{word}** (from {base}): {definition}.", word=self.word, base=self.base, definition=definition)
        return arranged("**{word}**: {definition}.", word=self.word, definition=definition)

    @property
    def line(self) -> str:
        return f"{self.word}\t{self.base}\t{'!' * self.rude}\t{self.definition}"


@cache
def _archive() -> ZipFile:
    return ZipFile(MEANINGS)


def meaning(word: str) -> Meaning | None:
    """That of a word of the built-in list, in capitals."""
    if not word.isalpha():
        return None
    try:
        lines = _archive().read(word[:2])
    except KeyError:
        return None
    if (start := lines.find(f"\n{word}\t".encode())) < 0:
        return None
    _, base, rude, definition = lines[start + 1 : lines.index(b"\n", start + 1)].decode().split("\t")
    return Meaning(word, base, definition, bool(rude))


def is_english(sample: Collection[str]) -> bool:
    """Whether a list with these words in it is English. If not, its PIE or GIFT may mean something else."""
    telling = [word for word in sample if len(word) >= _TELLING]
    if len(telling) >= _ENOUGH_TO_TELL:
        return sum(word in builtin_words() for word in telling) >= 2 / 3 * len(telling)
    return sum(word in commonness() for word in sample) >= 0.9 * len(sample)
