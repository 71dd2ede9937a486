"""What counts as a word."""

from collections.abc import Container
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class WordList:
    """The words that a table plays with, and the digest by which a stored hand names that list."""

    digest: str
    words: Container[str]


@dataclass(frozen=True, slots=True)
class Lexicon:
    """The words that one seat may make. With no list, as under `check: final`, any letters pass."""

    words: Container[str] | None
    min_word: int = 2

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and len(word) >= self.min_word and (self.words is None or word in self.words)

    def objection(self, word: str) -> str:
        """Returns the sentence that tells a player why `word` is not allowed. The caller has found that it is not."""
        if len(word) < self.min_word:
            return f"{word} is too short: your words need {self.min_word} letters or more."
        return f"{word} is not in the word list."
