"""Limits the work that one typed message may ask for, since every table waits while it is done.

A move takes time in proportion to the tiles on the grid, and one whose spot must be searched for takes far more than
one that names its cell. So each move costs a weight times the tiles, and a message has a budget. The weights follow
measured times: the `messages` benchmark checks that the budget holds a message under 100 ms.
"""

from engine.board.grid import Run
from engine.moves import Again, Ask, Block, Call, Cut, Flip, Move, Place, Reattach, Swap, TakeLoose, meant
from engine.replies import Refusal
from engine.text import tr

BUDGET = 11_000
_SEARCH = 15


def _weight(move: Move | None) -> int:
    match move:
        case Place(spot=Run()) | Swap(_, Place(spot=Run())):
            return 44  # every spot is listed to find the one that is meant, and again to play it
        case Place(word, cell=None) | Swap(_, Place(word, cell=None)):
            return max(_SEARCH, 2 * len(word))
        case Again("next") | Reattach():
            return 22  # these list every spot
        case Block(to=(_, _)) | Swap() | Cut() | TakeLoose() | Flip():
            return 5
        case Again():
            return 2
        case Ask() | Call():
            return 0
    return 1


class Workload:
    """The work that one message has asked for so far."""

    def __init__(self) -> None:
        self._spent = 0

    def add(self, move: Move, tiles: int) -> None:
        """Counts a move that is about to be made on a grid of that many tiles. Raises a Refusal if it is too much."""
        self._spent += _weight(meant(move)) * tiles
        if self._spent > BUDGET:
            raise Refusal(tr("That is too much for one message on a grid this large. Send it in parts, or name cells."))
