"""DMs to the people at a table who may not be looking at its channel."""

from collections.abc import Callable, Iterable
from functools import partial

from cogs.delivery.tables import controls
from cogs.delivery.transport.buttons import Items, button_for
from cogs.delivery.transport.channel import Channel, Deliver
from cogs.delivery.transport.outbox import Urgency
from cogs.delivery.transport.post import Post
from cogs.delivery.transport.presence import Presence, Presences
from cogs.delivery.transport.sender import Sender
from cogs.service.tables.index import LiveTable
from cogs.service.tables.tables import Update
from engine.actions.tables.deadlines import DAY, EXPIRY_WARNING, SERIES_WAIT, SILENCE
from engine.commands import Ready, Split, Tick
from engine.state.events import Started
from engine.state.table import Player
from engine.text import (
    Text,
    arranged,
    named,
    plural,
    sentences,
    stand_in,
    tr,
)
from engine.views.public import table_view
from render.tables.table_list import label
from render.text import channel_mention

Wording = Callable[[Text], Text]  # a reminder, given what to call its table


class Reminders:
    """Asks the absent whether they are ready, and tells people of a hand missed or a table about to expire."""

    def __init__(self, presences: Presences, sender: Sender) -> None:
        self._presences, self._sender = presences, sender

    def on_update(self, update: Update) -> None:
        live, before, table, command = update.live, update.before, update.live.table, update.command
        if table is before or table.rules.solo or table.heat:
            return
        if before.asked_at is not None:
            self._withdraw_question(live)
        if any(isinstance(stamped.event, Started) for stamped in update.events):
            left_out = [player for player in table.people if player.seat is None]
            self._tell(live, left_out, _reminder(live, _missed))
        elif isinstance(command, Split | Ready) and table.asked_at is not None and before.asked_at is None:
            items = controls.ready_check(table_view(table, 0))
            ask = _reminder(live, partial(_asking, stand_in(command.person)), items, notify=True)
            for player in table.people:
                if not player.ready:
                    self._sender.to_person(self._presences[player.id], _question(live), Urgency.NEWS, ask)
        elif table.warned and not before.warned:
            self._warn_of_expiry(live)
        elif isinstance(command, Tick) and table.closed and before.phase in ("lobby", "between"):
            self._tell(live, table.people, _reminder(live, _series_closed if table.has_score else _lobby_closed))

    def removed(self, live: LiveTable, presence: Presence) -> None:
        player = live.table.player(presence.person.id)
        self._send(live, presence, _reminder(live, partial(_removed, bool(player and player.barred))))

    def _withdraw_question(self, live: LiveTable) -> None:
        """Nobody is asked whether they are ready after they have said so, or once the check is over."""
        for player in live.table.people:
            if player.ready or live.table.asked_at is None:
                self._sender.withdraw(player.id, _question(live))

    def _warn_of_expiry(self, live: LiveTable) -> None:
        items: Items = [button_for(table_view(live.table, 0), "split", tr("Next hand"))]
        self._tell(live, live.table.people, _reminder(live, _expiring, items, notify=True))
        if live.venue.in_server:
            self._sender.to_table(live, "expiry", Urgency.NEWS, _reminder(live, _expiring, items))

    def _tell(self, live: LiveTable, players: Iterable[Player], reminder: Deliver) -> None:
        for player in players:
            self._send(live, self._presences[player.id], reminder)

    def _send(self, live: LiveTable, presence: Presence, reminder: Deliver) -> None:
        self._sender.to_person(presence, (live.table.id, "reminder"), Urgency.NEWS, reminder)


def _question(live: LiveTable) -> tuple[int, str]:
    return live.table.id, "ready check"  # not read


def _reminder(live: LiveTable, wording: Wording, items: Items | None = None, notify: bool = False) -> Deliver:
    """It is worded as it is sent, since someone whom it names may be forgotten while it waits."""

    async def send(channel: Channel) -> None:
        table = arranged("**{name}**", name=label(table_view(live.table, 0)))
        if live.venue.in_server:
            table = tr("{table} in {channel}", table=table, channel=channel_mention(live.venue.place))
        await channel.send(Post(named(wording(table), live.table.players), items=items or (), notify=notify))

    return send


def _missed(table: Text) -> Text:
    return tr("A hand has started without you at {table}. You can play the next.", table=table)


def _asking(ready: Text, table: Text) -> Text:
    return tr("{player} is ready for a hand at {table}. Are you?", player=ready, table=table)


def _removed(barred: bool, table: Text) -> Text:
    again = None if barred else tr("`/join` there to sit down again.")
    return sentences(tr("You were removed from {table}.", table=table), again)


def _expiring(table: Text) -> Text:
    ends = plural(
        "⏳ The series at {table} ends with no winner in {count} day.",
        "⏳ The series at {table} ends with no winner in {count} days.",
        round(EXPIRY_WARNING / DAY),
        table=table,
    )
    days = round(SERIES_WAIT / DAY)
    return sentences(ends, tr("Playing a hand, or just pressing Next hand, keeps it for another {days}.", days=days))


def _series_closed(table: Text) -> Text:
    closed = plural(
        "{table} has closed, as no hand started in {count} day.",
        "{table} has closed, as no hand started in {count} days.",
        round(SERIES_WAIT / DAY),
        table=table,
    )
    return sentences(closed, tr("`/standings` still has its results. `/new` opens another."))


def _lobby_closed(table: Text) -> Text:
    return plural(
        "{table} has closed, as no hand started in {count} minute. `/new` opens another.",
        "{table} has closed, as no hand started in {count} minutes. `/new` opens another.",
        round(SILENCE / 60),
        table=table,
    )
