"""Sends each table a Tick when its next deadline comes."""

from cogs.service.background import Background
from cogs.service.clock import Clock
from cogs.service.tables.index import LiveTable
from cogs.service.tables.tables import Tables, Update
from engine.actions.tables.deadlines import next_deadline
from engine.commands import Tick

_RETRY = 5.0  # when a Tick could not be saved
_LATE = 0.001  # rounding must not ring it just before it is due


class Timers:
    """Keeps one timer for each open table, and sets it again after each change. A Tick that is early does nothing."""

    def __init__(self, tables: Tables, clock: Clock, background: Background) -> None:
        self._tables, self._clock, self._background = tables, clock, background

    def on_update(self, update: Update) -> None:
        if isinstance(update.command, Tick) or update.live.table is not update.before:
            self.set(update.live, 0.0 if update.reply.ok or not isinstance(update.command, Tick) else _RETRY)

    def set(self, live: LiveTable, at_least: float = 0.0) -> None:
        key, deadline = ("tick", live.table.id), next_deadline(live.table)
        if deadline is None:
            self._background.cancel(key)
            return
        delay = max(at_least, deadline - self._clock.game() + _LATE)
        name = f"table {live.table.id}: timer"  # not read
        self._background.alarm(key, delay, lambda: self._background.start(self._tables.submit(live, Tick()), name))
