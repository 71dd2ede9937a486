"""What each player of a hand was last told, and the offer that stands for them. None of it is stored."""

import zlib
from collections.abc import Iterable

from engine.moves import Remark
from engine.replies import Reply
from engine.state.events import Dumped, Event, Laid, Stamped, Used
from engine.state.party import upset_by
from engine.state.table import Table
from engine.text import Text, tr
from engine.value import Value, replace

LAPSED = tr("That offer has lapsed, so nothing has changed. Ask again if you still want it.")


class Offer(Value):
    """An offer as it is shown."""

    text: Text  # of the reply that made it
    mark: str  # its buttons carry this, so that they answer only these moves on this grid


class LastReplies:
    """An offer stands until its player says something else, or a teammate changes the tiles that it was made for."""

    def __init__(self) -> None:
        self._last: dict[int, Reply] = {}
        self._offers: dict[int, Offer] = {}

    def last(self, person: int) -> Reply | None:
        """The engine needs it for `y` and `u`."""
        return self._last.get(person)

    def offer(self, person: int) -> Offer | None:
        return self._offers.get(person)

    def note(self, table: Table, person: int, reply: Reply) -> None:
        before, seat = self._last.get(person), table.seat_of(person)
        self._last[person] = reply
        if not (reply.offer and table.hand and seat is not None):
            self._offers.pop(person, None)
        elif before is None or reply.offer != before.offer:  # or else it was only passed on, as by a look at the board
            made_for = reply.offer, sorted(table.hand.seats[seat].grid.items())
            self._offers[person] = Offer(reply.text, str(zlib.crc32(repr(made_for).encode())))

    def lapse(self, table: Table, events: Iterable[Stamped]) -> None:
        """Ends the offers of each seat whose tiles have been moved, dumped or taken."""
        if not self._offers:
            return
        for seat in {seat for each in events for seat in _seats_changed(each.event)}:
            for player in table.at_seat(seat):
                if self._offers.pop(player.id, None):
                    # Something must stay on offer, or their `yes` would be played as a word.
                    self._last[player.id] = replace(self._last[player.id], offer=(Remark(LAPSED, ok=False),))

    def drop(self, person: int) -> None:
        self._last.pop(person, None)
        self._offers.pop(person, None)


def _seats_changed(event: Event) -> list[int]:
    if isinstance(event, Laid | Dumped):
        return [event.seat]
    return upset_by(event) if isinstance(event, Used) else []
