"""Any word list with its swearing and sexual words taken out.

Such a list's digest says so. A hand names its list by digest, so it stays a family hand, or not, whatever becomes of
its server's setting.
"""

from collections.abc import Container
from dataclasses import dataclass

from engine.board.words import WordList
from wordlists.builtin import not_for_family

_MARK = "family-"


@dataclass(frozen=True, slots=True)
class _Cleaned:
    words: Container[str]

    def __contains__(self, word: object) -> bool:
        return word not in not_for_family() and word in self.words


def for_family(words: WordList) -> WordList:
    return WordList(_MARK + words.digest.removeprefix(_MARK), _Cleaned(words.words), refused=not_for_family())


def is_family(digest: str) -> bool:
    return digest.startswith(_MARK)
