"""Any word list with its swearing and sexual words taken out.

Such a list's digest says so. A hand names its list by digest, so it stays a family hand, or not, whatever becomes of
its server's setting.
"""

from collections.abc import Container

from engine.board.words import WordList
from engine.value import Value
from wordlists.builtin import not_for_family

_MARK = "family-"


class _Cleaned(Value):
    words: Container[str]
    language: str

    def __contains__(self, word: object) -> bool:
        return word not in not_for_family(self.language) and word in self.words


def for_family(words: WordList) -> WordList:
    digest, language = _MARK + words.digest.removeprefix(_MARK), words.alphabet.code
    return WordList(digest, _Cleaned(words.words, language), alphabet=words.alphabet, refused=not_for_family(language))


def is_family(digest: str) -> bool:
    return digest.startswith(_MARK)
