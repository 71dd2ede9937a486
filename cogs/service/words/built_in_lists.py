"""Each language's built-in list, loaded when it is first used."""

import asyncio

from engine.board.words import WordList
from engine.replies import Refusal
from engine.text import tr
from wordlists.builtin import builtin_words, not_for_family
from wordlists.language import folders
from wordlists.packed import built_in


class BuiltInLists:
    """A big language takes a good part of a second to load, for which the tables must not stop."""

    def __init__(self) -> None:
        self._loaded: set[str] = set()
        self._loading = asyncio.Lock()

    async def get(self, language: str) -> WordList:
        """Raises a Refusal for a closed table whose language the host has taken away."""
        if language not in self._loaded:
            if language not in folders():
                raise Refusal(tr("This bot no longer has the tiles of the language `{code}`.", code=language))
            async with self._loading:
                await asyncio.to_thread(_load, language)
            self._loaded.add(language)
        return built_in(language)


def _load(language: str) -> None:
    built_in(language)
    builtin_words(language)
    not_for_family(language)
