"""The leader of a challenge, as a rival for those who play it later. A ghost holds counts, and no letter."""

from bisect import bisect_right
from collections.abc import Iterable
from math import ceil

from engine.state.events import Stamped
from engine.state.fold import apply
from engine.text import Text
from engine.value import Value

Pace = tuple[tuple[int, int], ...]  # each second at which a grid changed size, and how many tiles it then had


class Ghost(Value):
    """How a finished hand went, second by second."""

    who: Text
    seconds: float  # when it went out
    pace: Pace

    def laid_at(self, second: float) -> int:
        return self.pace[bisect_right(self.pace, second, key=lambda step: step[0]) - 1][1]


def pace(history: Iterable[Stamped]) -> Pace:
    """That of a solitaire. Raises ValueError if its history has a gap."""
    hand, laid, by_second = None, 0, {0: 0}
    for stamped in history:
        hand = apply(hand, stamped)
        if len(hand.seats[0].grid) != laid:
            laid = by_second[max(1, ceil(stamped.at - hand.starts))] = len(hand.seats[0].grid)
    return tuple(sorted(by_second.items()))
