"""Every signed-in socket, and which of them must hear of each change."""

from collections.abc import Iterator
from functools import cache

from cogs.service.clock import Clock
from cogs.service.tables.tables import Update
from cogs.service.tables.watching import Watching
from cogs.web import limits, shown
from cogs.web.connection import Connection, to_text
from cogs.web.limits import Goodbye
from engine.commands import Play
from engine.state import events
from engine.state.table import Table
from engine.text import named, tr
from engine.views.news import news
from engine.views.public import table_view

# These change one seat, so all that the others need is the table's count of its tiles.
_PRIVATE = (events.Laid, events.Shuffled, events.Hinted)


class Audience:
    """Hears of each command, and tells each open page what concerns it."""

    def __init__(self, clock: Clock, watching: Watching) -> None:
        self._clock, self._watching = clock, watching
        self._by_person: dict[int, list[Connection]] = {}
        self._watchers: dict[int, list[Connection]] = {}  # by table

    def __iter__(self) -> Iterator[Connection]:
        return (connection for own in self._by_person.values() for connection in own)

    def add(self, connection: Connection) -> None:
        """Past the limit it is their oldest socket that goes, as that is likeliest to be a sleeping phone's."""
        link = connection.visitor.link
        own = self._by_person.setdefault(link.person, [])
        for earlier in own:
            if earlier.receipt is connection.receipt:
                earlier.hang_up(Goodbye.DISPLACED)
        others = [earlier for earlier in own if earlier.receipt is not connection.receipt]
        for earlier in others[: 1 - limits.SOCKETS_A_PERSON]:
            earlier.hang_up(Goodbye.DISPLACED)
        own.append(connection)
        if link.watching:
            self._watchers.setdefault(link.watching, []).append(connection)

    def remove(self, connection: Connection) -> None:
        link = connection.visitor.link
        _discard(self._by_person, link.person, connection)
        if link.watching:
            _discard(self._watchers, link.watching, connection)

    def on_links_ended(self, person: int, watching: bool | None) -> None:
        for connection in self._by_person.get(person, ()):
            if watching in (None, bool(connection.visitor.link.watching)):
                connection.hang_up(Goodbye.DEAD_LINK)

    def on_update(self, update: Update) -> None:
        table = update.live.table
        if table is update.before:
            return
        happened = [stamped.event for stamped in update.events]
        private = bool(happened) and all(isinstance(event, _PRIVATE) for event in happened)
        mover = table.seat_of(update.command.person) if isinstance(update.command, Play) else None

        @cache
        def table_message(locale: str) -> str:
            view = table_view(table, self._clock.game())
            return to_text(
                {"type": "table", "table": shown.table_json(view, self._watching.censor(update.live), locale)}
            )

        for connection in self._watchers.get(table.id, ()):
            connection.refresh()
        for person in {player.id for player in (*table.players, *update.before.players)}:
            for connection in self._by_person.get(person, ()):
                if connection.visitor.link.watching:
                    continue
                here, seat = connection.visitor.live is update.live, table.seat_of(person)
                if private and seat != mover:
                    if here:
                        connection.refresh_table(table_message(connection.visitor.locale))
                    continue
                connection.refresh()
                if here and seat is not None and table.rules.touch:
                    for event in happened:
                        _tell(connection, table, event, seat)


def _tell(connection: Connection, table: Table, event: events.Event, seat: int) -> None:
    if isinstance(event, events.Shuffled):
        if event.seat == seat:
            connection.note("shuffle")
    elif isinstance(event, events.Started):
        connection.note("peel", tr("Split!"))
    elif text := news(table, event, seat):
        connection.note("peel" if isinstance(event, events.Peeled) else "news", named(text, table.players))


def _discard(index: dict[int, list[Connection]], key: int, connection: Connection) -> None:
    index[key].remove(connection)
    if not index[key]:
        del index[key]
