"""Every signed-in socket, and which of them must hear of each change."""

from collections.abc import Iterator

from msgspec.json import encode

from cogs.service.tables.tables import Update
from cogs.web import limits
from cogs.web.connection import Connection
from cogs.web.limits import Goodbye
from engine.state import events
from engine.state.powers import POWERS
from engine.state.table import Table
from engine.text import named, sentences, tr
from engine.views.news import newly_unranked, news
from engine.views.party import power_news


class Audience:
    """Hears of each command, and tells each open page what concerns it."""

    def __init__(self) -> None:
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

    def on_language(self, person: int) -> None:
        """Their pages sign in again, and so learn of it."""
        for connection in self._by_person.get(person, ()):
            connection.hang_up(Goodbye.RESTARTING)

    def on_practice(self, person: int) -> None:
        for connection in self._by_person.get(person, ()):
            connection.refresh_table()

    def on_update(self, update: Update) -> None:
        table = update.live.table
        if table is update.before:
            return
        for connection in self._watchers.get(table.id, ()):
            connection.refresh_table()
        if update.edited is not None:
            return self._show_edit(table, update.edited)
        for person in {player.id for player in (*update.before.players, *table.players)}:
            for connection in self._by_person.get(person, ()):
                if not connection.visitor.link.watching:
                    connection.refresh_table()
                    _tell_events(connection, update)

    def _show_edit(self, table: Table, mover: int) -> None:
        assert table.hand
        tiles = table.hand.seats[mover]
        message = encode({"type": "progress", "seat": mover, "rack": len(tiles.rack), "laid": len(tiles.grid)})
        for player in table.players:
            for connection in self._by_person.get(player.id, ()):
                if player.seat == mover and not connection.visitor.link.watching:
                    connection.refresh()
                elif connection.visitor.shows(table):
                    connection.show_progress(mover, message)


def _tell_events(connection: Connection, update: Update) -> None:
    table = update.live.table
    seat = table.seat_of(connection.visitor.person)
    if seat is not None and table.rules.touch and connection.visitor.live is update.live:
        for stamped in update.events:
            _tell(connection, table, stamped.event, seat)


def _tell(connection: Connection, table: Table, event: events.Event, seat: int) -> None:
    if isinstance(event, events.Shuffled):
        if event.seat == seat:
            connection.note("shuffle")
    elif isinstance(event, events.Started):
        why = table.hand.rules.why_unranked(len(table.hand.seats)) if table.hand else None
        connection.note("peel", sentences(tr("Split!"), newly_unranked(why)))
    elif isinstance(event, events.PowerEvent):
        if told := power_news(table, event, seat):
            connection.note("power", named(told, table.players), picture=POWERS[event.power].picture)
    elif text := news(table, event, seat):
        connection.note("peel" if isinstance(event, events.Peeled) else "news", named(text, table.players))


def _discard(index: dict[int, list[Connection]], key: int, connection: Connection) -> None:
    index[key].remove(connection)
    if not index[key]:
        del index[key]
