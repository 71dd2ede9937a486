"""Who is playing on the touch board just now, and so needs no boards in Discord."""

from collections import Counter
from collections.abc import Callable

from cogs.service.background import Background
from cogs.service.tables import Update
from engine.commands import Play

_TO_RECONNECT = 10.0  # seconds


class OpenPages:
    """A person is on a page while they have one open and their latest move came from one."""

    def __init__(self, background: Background) -> None:
        self._background = background
        self._open: Counter[int] = Counter()
        self._moved_there: set[int] = set()
        self._listeners: list[Callable[[int], None]] = []

    def subscribe(self, listener: Callable[[int], None]) -> None:
        """`listener` hears of each person who was on a page and has gone from it."""
        self._listeners.append(listener)

    def is_on_page(self, person: int) -> bool:
        return person in self._moved_there and person in self._open

    def opened(self, person: int) -> None:
        self._open[person] += 1
        self._background.cancel(("page", person))

    def closed(self, person: int, for_good: bool) -> None:
        """A connection that was only cut gets a moment to come back, or each cut would cost a DM."""
        self._open[person] -= 1
        if not self._open[person]:
            del self._open[person]
            if for_good:
                self._gone(person)
            elif person in self._moved_there:
                self._background.alarm(("page", person), _TO_RECONNECT, lambda: self._gone(person))

    def on_update(self, update: Update) -> None:
        if isinstance(play := update.command, Play):
            if play.from_page:
                self._moved_there.add(play.person)
            else:
                self._moved_there.discard(play.person)

    def _gone(self, person: int) -> None:
        if person in self._moved_there:
            self._moved_there.remove(person)
            for listener in self._listeners:
                listener(person)
