"""Discord can deliver an event twice, and a move must be played only once."""

from collections.abc import Iterable

from cachetools import FIFOCache

_REMEMBERED = 20_000


class Repeats:
    """Remembers the ids of the latest messages and interactions."""

    def __init__(self) -> None:
        self._seen: FIFOCache[int, None] = FIFOCache(_REMEMBERED)

    def remember(self, sources: Iterable[int]) -> None:
        self._seen.update(dict.fromkeys(sources))

    def is_repeat(self, source: int) -> bool:
        """Whether this id has been seen before. From now on it has."""
        seen = source in self._seen
        self._seen[source] = None
        return seen
