"""One timer a table. All that it does is send a Tick."""

from cogs.service.background import Tasks
from cogs.service.clock import Clock
from cogs.service.tables import LiveTable, Tables, Update
from engine.actions.deadlines import next_deadline
from engine.commands import Tick

_RETRY = 5.0  # when a Tick could not be saved
_LATE = 0.001  # rounding must not ring it just before it is due


class Timers:
    def __init__(self, tables: Tables, clock: Clock, tasks: Tasks) -> None:
        self._tables, self._clock, self._tasks = tables, clock, tasks

    def on_update(self, update: Update) -> None:
        if isinstance(update.command, Tick) or update.live.table is not update.before:
            self.set(update.live, 0.0 if update.reply.ok or not isinstance(update.command, Tick) else _RETRY)

    def set(self, live: LiveTable, at_least: float = 0.0) -> None:
        key, deadline = ("tick", live.table.id), next_deadline(live.table)
        if deadline is None:
            self._tasks.cancel(key)
            return
        delay = max(at_least, deadline - self._clock.game() + _LATE)
        name = f"table {live.table.id}: timer"
        self._tasks.alarm(key, delay, lambda: self._tasks.start(self._tables.submit(live, Tick()), name))
