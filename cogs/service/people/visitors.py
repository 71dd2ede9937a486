"""Bounds what is kept in memory about people who are at no table."""

from collections.abc import Callable

from cogs.service.tables.tables import Tables

MOST_VISITORS = 1000


class Visitors:
    """Remembers who was seen most lately. Whoever falls out of those is passed to `drop`, unless they have a seat.

    A visitor cannot be dropped at once, as they may be about to sit down, or be between the rounds of a tournament.
    """

    def __init__(self, tables: Tables, drop: Callable[[int], object]) -> None:
        self._tables, self._drop = tables, drop
        self._latest: dict[int, None] = {}  # oldest first

    def note(self, person: int) -> None:
        self._latest.pop(person, None)
        self._latest[person] = None
        if len(self._latest) > MOST_VISITORS:
            oldest = next(iter(self._latest))
            del self._latest[oldest]
            if not self._tables.seated_at(oldest):  # or they are dropped when their table closes
                self._drop(oldest)
