"""How much one seat may store in one hand.

Every event is kept for good, and a live hand is rebuilt from its events at each start. So each seat has an allowance,
counted roughly as the bytes go: something for each event, and more for each cell that it changes. It is the seat's own,
so nobody can use up another's. A seat that has spent it can still make every call that leads to the end of the hand.
"""

from collections.abc import Iterable, Mapping

from engine.replies import Refusal
from engine.state.events import Dumped, Hinted, Laid, Shuffled, Stamped
from engine.text import sentences, tr, worded

ALLOWANCE = 120_000  # 10,000 moves of one tile, or 400 of a whole grid of 144
_AN_EVENT = 10
_SPENT = sentences(
    tr("You have made as many moves as one hand can hold, so that was not played."),
    worded(
        tr("You can still call `peel` or `bananas`, say `stuck`, or `/leave`."),
        tr("You can still call `peel` or `bananas`, choose “I'm stuck” in the Menu, or `/leave`."),
    ),
)

Spent = Mapping[int, int]  # by seat
_Repeatable = Laid | Dumped | Shuffled | Hinted


def spent_by(events: Iterable[Stamped], earlier: Spent | None = None) -> Spent:
    """What each seat has spent, once these events are added to what it had spent `earlier`."""
    spent = dict(earlier or {})
    for stamped in events:
        if isinstance(event := stamped.event, _Repeatable):
            spent[event.seat] = spent.get(event.seat, 0) + _AN_EVENT + _cells(event)
    return spent


def check(events: Iterable[Stamped], spent: Spent) -> None:
    """Raises a Refusal if these events cost anything to a seat that has nothing left."""
    if any(spent.get(seat, 0) >= ALLOWANCE for seat in spent_by(events)):
        raise Refusal(_SPENT)


def _cells(event: _Repeatable) -> int:
    if not isinstance(event, Laid):
        return 0
    changes = (event.change, event.choice.back) if event.choice else (event.change,)
    return sum(len(change.cells) + len(change.cubes or ()) for change in changes)
