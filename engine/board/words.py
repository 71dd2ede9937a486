"""What counts as a word."""

from collections.abc import Container

from engine.board.alphabet import Alphabet
from engine.text import Text, plural, tr
from engine.value import Value

NOT_FOR_FAMILY = tr("That word is not allowed: this server plays with family words only.")


class WordList(Value):
    """The words that a table plays with, their tiles, and the digest by which a stored hand names that list."""

    digest: str
    words: Container[str]
    alphabet: Alphabet
    # What a server's `family` setting keeps out. Unlike other bad words, no `check` rule or vote lets one through.
    refused: Container[str] = frozenset()


class Lexicon(Value):
    """The words that one seat may make. With no list, as under `check: final`, any letters pass but `refused`."""

    words: Container[str] | None
    alphabet: Alphabet
    min_word: int = 2
    refused: Container[str] = frozenset()

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str) or len(word) < self.min_word:
            return False
        return word not in self.refused if self.words is None else word in self.words

    def objection(self, word: str) -> Text:
        """Returns the sentence that tells a player why `word` is not allowed. The caller has found that it is not."""
        if word in self.refused:
            return NOT_FOR_FAMILY
        if len(word) < self.min_word:
            return plural(
                "{word} is too short: your words need {count} letter or more.",
                "{word} is too short: your words need {count} letters or more.",
                self.min_word,
                word=word,
            )
        return tr("{word} is not in the word list.", word=word)
