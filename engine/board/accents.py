"""Spells a word as tiles would, the same way for typed moves and for word lists."""

import unicodedata
from functools import lru_cache

from anyascii import anyascii


def fold_accents(text: str) -> str:
    """The text with its Latin letters made plain, in the same case: `Café` gives `Cafe`, and `œuvre` gives `oeuvre`.

    Styled letters, such as full-width ones, become plain too, and invisible marks go. Other scripts and emoji are not
    spelled out in A to Z, so that they cannot pass for words.
    """
    return text if text.isascii() else "".join(map(_plain, unicodedata.normalize("NFKD", text)))


@lru_cache(maxsize=4096)
def _plain(char: str) -> str:
    if unicodedata.category(char) in ("Mn", "Cf"):  # not read
        return ""
    if unicodedata.name(char, "").startswith("LATIN ") and (letters := anyascii(char)).isalpha():
        return letters.upper() if char.isupper() else letters
    return char
