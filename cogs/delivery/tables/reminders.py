"""DMs to the people at a table who may not be looking at its channel."""

from collections.abc import Iterable
from dataclasses import replace

from cogs.delivery.tables import controls
from cogs.delivery.transport.buttons import Items, button_for
from cogs.delivery.transport.outbox import Urgency
from cogs.delivery.transport.post import Post
from cogs.delivery.transport.presence import Presence, Presences
from cogs.delivery.transport.sender import Channel, Deliver, Sender
from cogs.service.tables.tables import LiveTable, Update
from engine.actions.tables.deadlines import DAY, EXPIRY_WARNING, SERIES_WAIT, SILENCE
from engine.commands import Ready, Split, Tick
from engine.phrases import stand_in
from engine.state.events import Started
from engine.state.table import Player
from engine.views.public import table_view
from render.tables.table_list import label
from render.text import named, plain

_TABLE = "<table>"  # stands for the table's name, which may hold its host's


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
            self._tell(live, left_out, f"A hand has started without you at {_TABLE}. You can play the next.")
        elif isinstance(command, Split | Ready) and table.asked_at is not None and before.asked_at is None:
            absent = [player for player in table.people if not player.ready]
            text = f"{stand_in(command.person)} is ready for a hand at {_TABLE}. Are you?"
            post = Post(text, items=controls.ready_check(table_view(table, 0)), notify=True)
            for player in absent:
                self._sender.to_person(
                    self._presences[player.id], _question(live), Urgency.NEWS, _with_names(live, post)
                )
        elif table.warned and not before.warned:
            self._warn_of_expiry(live)
        elif isinstance(command, Tick) and table.closed and before.phase in ("lobby", "between"):
            wait = f"{SERIES_WAIT / DAY:.0f} days" if table.has_score else f"{SILENCE / 60:.0f} minutes"
            kept = " `/standings` still has its results." if table.has_score else ""
            text = f"{_TABLE} has closed, as no hand started in {wait}.{kept} `/new` opens another."
            self._tell(live, table.people, text)

    def removed(self, live: LiveTable, presence: Presence) -> None:
        player = live.table.player(presence.person.id)
        again = "" if player and player.barred else " `/join` there to sit down again."
        self._send(live, presence, Post(f"You were removed from {_TABLE}.{again}"))

    def _withdraw_question(self, live: LiveTable) -> None:
        """Nobody is asked whether they are ready after they have said so, or once the check is over."""
        for player in live.table.people:
            if player.ready or live.table.asked_at is None:
                self._sender.withdraw(player.id, _question(live))

    def _warn_of_expiry(self, live: LiveTable) -> None:
        text = (
            f"⏳ The series at {_TABLE} ends with no winner in {EXPIRY_WARNING / DAY:.0f} days. "
            f"Playing a hand, or just pressing Next hand, keeps it for another {SERIES_WAIT / DAY:.0f}."
        )
        items: Items = [button_for(table_view(live.table, 0), "split", "Next hand")]
        self._tell(live, live.table.people, text, items, notify=True)
        if live.venue.in_server:
            post = Post(text, items=items)
            self._sender.to_table(live, "expiry", Urgency.NEWS, _with_names(live, post))

    def _tell(
        self, live: LiveTable, players: Iterable[Player], text: str, items: Items | None = None, notify: bool = False
    ) -> None:
        for player in players:
            self._send(live, self._presences[player.id], Post(text, items=items or (), notify=notify))

    def _send(self, live: LiveTable, presence: Presence, post: Post) -> None:
        self._sender.to_person(presence, (live.table.id, "reminder"), Urgency.NEWS, _with_names(live, post))


def _question(live: LiveTable) -> tuple[int, str]:
    return live.table.id, "ready check"


def _with_names(live: LiveTable, post: Post) -> Deliver:
    """Names are put in as the post is sent, since someone may be forgotten while it waits."""

    async def send(channel: Channel) -> None:
        name = f"**{label(table_view(live.table, 0), plain)}**"
        where = f"{name} in <#{live.venue.place}>" if live.venue.in_server else name
        await channel.send(replace(post, content=named(post.content, live.table.players).replace(_TABLE, where)))

    return send
