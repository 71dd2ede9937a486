"""Who is playing on the touch board just now, and so needs no boards in Discord."""

from collections.abc import Callable

from cogs.service.background import Background
from cogs.service.tables.tables import Update
from engine.commands import Play
from engine.state.events import Started

_TO_COME_BACK = 10.0  # seconds


class OpenPages:
    """A person is on a page while they have one in sight, and their latest move in this hand came from one."""

    def __init__(self, background: Background) -> None:
        self._background = background
        self._in_sight: dict[int, set[object]] = {}
        self._moved_there: set[int] = set()
        self._listeners: list[Callable[[int], None]] = []

    def subscribe(self, listener: Callable[[int], None]) -> None:
        """`listener` hears of each person who was on a page and has gone from it."""
        self._listeners.append(listener)

    def is_on_page(self, person: int) -> bool:
        return person in self._moved_there and person in self._in_sight

    def show(self, person: int, page: object) -> None:
        self._in_sight.setdefault(person, set()).add(page)
        self._background.cancel(("page", person))

    def hide(self, person: int, page: object, for_good: bool = False) -> None:
        """A page that was only hidden or cut off gets a moment to come back, or each glance away would cost a DM."""
        if others := self._in_sight.pop(person, set()) - {page}:
            self._in_sight[person] = others
        elif for_good:
            self._gone(person)
        elif person in self._moved_there:
            self._background.alarm(("page", person), _TO_COME_BACK, lambda: self._gone(person))

    def on_update(self, update: Update) -> None:
        if isinstance(play := update.command, Play):
            if play.from_page:
                self._moved_there.add(play.person)
            else:
                self._moved_there.discard(play.person)
        if update.edited is None and any(isinstance(stamped.event, Started) for stamped in update.events):
            self._moved_there -= {player.id for player in update.live.table.people}

    def _gone(self, person: int) -> None:
        if person in self._moved_there:
            self._moved_there.remove(person)
            for listener in self._listeners:
                listener(person)
