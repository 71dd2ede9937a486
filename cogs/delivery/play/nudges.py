"""Boards that come when time passes: a hand's last minute, and a tip for a newcomer who finds no move."""

from functools import partial

from cogs.delivery.play.boards import Boards
from cogs.delivery.transport.presence import Presence, Presences
from cogs.service.background import Background
from cogs.service.clock import Clock
from cogs.service.tables.index import LiveTable
from cogs.service.tables.tables import Tables, Update
from engine.commands import Play
from engine.state import events
from engine.text import (
    tr,
)
from engine.views.public import table_view
from render.play import tips

LAST_MINUTE = 60.0
LONG_THINK = 90.0  # seconds with no message


class Nudges:
    """Sets an alarm for each, and has the board sent when it rings. It must hear of a move before `Boards` does."""

    def __init__(
        self, tables: Tables, clock: Clock, background: Background, presences: Presences, boards: Boards
    ) -> None:
        self._tables, self._clock, self._background = tables, clock, background
        self._presences, self._boards = presences, boards

    def on_update(self, update: Update) -> None:
        live, command = update.live, update.command
        if update.events and update.edited is None:
            self.watch_clock(live)
        if any(isinstance(stamped.event, events.Started) for stamped in update.events):
            for player in live.table.members:
                self._expect_move(live, self._presences[player.id], refused=False)
        elif isinstance(command, Play) and self._boards.has_board(live, command.person):
            self._expect_move(live, self._presences[command.person], update.reply.refused_edit)

    def watch_clock(self, live: LiveTable) -> None:
        """Sets the last-minute warning, unless that minute has begun."""
        key, hand = ("last minute", live.table.id), live.table.hand  # not read
        on_the_clock = hand is not None and hand.started and (hand.rules.time_limit or hand.stalled_at is not None)
        ends_in = table_view(live.table, self._clock.game()).ends_in if on_the_clock else None
        if ends_in is None:
            self._background.cancel(key)
        elif round(ends_in) > LAST_MINUTE:
            self._background.alarm(key, ends_in - LAST_MINUTE, partial(self._last_minute, live))

    def _last_minute(self, live: LiveTable) -> None:
        hand = live.table.hand
        for player in live.table.members:
            if hand and self._is_racing(live, player.id) and player.seat in hand.playing:
                self._boards.show(live, self._presences[player.id], tr("⏳ **One minute left!**"), notify=True)

    def _expect_move(self, live: LiveTable, presence: Presence, refused: bool) -> None:
        presence.moved(refused)
        if tips.NO_MOVE not in presence.profile.tips:
            ring = partial(self._long_think, live, presence)
            self._background.alarm(("long think", presence.person.id), LONG_THINK, ring)

    def _long_think(self, live: LiveTable, presence: Presence) -> None:
        hand, seat = live.table.hand, live.table.seat_of(presence.person.id)
        if not hand or seat not in hand.playing or not self._is_racing(live, presence.person.id):
            return
        if hand.seats[seat].rack and not hand.doubt and tips.NO_MOVE not in presence.profile.tips:
            presence.thought_long()
            self._boards.show(live, presence)

    def _is_racing(self, live: LiveTable, person: int) -> bool:
        return self._tables.racing(person) is live and self._boards.has_board(live, person)
