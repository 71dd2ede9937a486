"""The part of a view that is the same on all of a table's pages. A peel or a result has it made once for them all."""

from weakref import WeakKeyDictionary

from cogs.service.clock import Clock
from cogs.service.tables.index import LiveTable
from cogs.service.tables.watching import Watching
from cogs.web import shown
from cogs.web.shown import Json
from engine.state.table import Table
from engine.text import named
from engine.value import Value
from engine.views.public import TableView, table_view
from engine.views.reveals import Censor, closing

_FRESH = 0.25  # seconds, by which its clocks may be behind


class SharedView(Value):
    """A table at one moment, in one language."""

    table: Table
    at: float
    censor: Censor
    public: TableView
    json: Json
    closing_grids: list[Json] | None  # every seat's, once a race has ended


class SharedViews:
    """Keeps the latest for each table, in each language that it is read in."""

    def __init__(self, clock: Clock, watching: Watching) -> None:
        self._clock, self._censor = clock, watching.censor
        self._latest: WeakKeyDictionary[LiveTable, dict[str, SharedView]] = WeakKeyDictionary()

    def of(self, live: LiveTable, locale: str) -> SharedView:
        latest = self._latest.setdefault(live, {})
        table, now, last = live.table, self._clock.game(), latest.get(locale)
        censor = self._censor(live)
        last = last if last and last.censor == censor else None
        if last and last.table is table and 0 <= now - last.at < _FRESH:
            return last
        public = table_view(table, now)
        json = shown.table_json(public, censor, locale)
        same_end = last and last.table.hand is table.hand and _names(last.table) == _names(table)
        grids = last.closing_grids if last and same_end else _closing_grids(table, censor, locale)
        latest[locale] = made = SharedView(table, now, censor, public, json, grids)
        return made


def _closing_grids(table: Table, censor: Censor, locale: str) -> list[Json] | None:
    hand = table.hand
    if not (hand and hand.ending) or len(hand.seats) == 1:
        return None
    names = [named(table.who(number), table.players) for number in range(len(hand.seats))]
    return shown.grids_json(closing(hand, names, censor), locale)


def _names(table: Table) -> list[tuple[str, int | None, bool]]:
    return [(player.name, player.seat, player.quit) for player in table.players]
