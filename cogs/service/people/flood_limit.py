"""Keeps one person's flood of messages from slowing everyone else."""

import asyncio
import math
import time
from dataclasses import dataclass

from cachetools import LRUCache

from engine.replies import Refusal
from engine.text import plural

BURST = 30
A_SECOND = 4
HEAVY = 10  # what a replay, an export or an upload counts as
_WORDS_A_MESSAGE, _CHARACTERS_A_MESSAGE = 5, 40
_LONGEST_WAIT = 1.0
_MOST_PEOPLE = 20_000


def cost_of(text: str) -> float:
    """A long message counts as several, as it is more work."""
    return min(HEAVY, max(1, len(text.replace(",", " ").split()) / _WORDS_A_MESSAGE, len(text) / _CHARACTERS_A_MESSAGE))


class Flooding(Refusal):
    """A message was dropped, as its sender is far over their rate."""

    def __init__(self, first: bool, wait: float) -> None:
        super().__init__(
            plural(
                "Slow down: I skipped that one. Try again in {count} second.",
                "Slow down: I skipped that one. Try again in {count} seconds.",
                math.ceil(wait),
            )
        )
        self.first = first  # later ones in the same flood get no answer, which would only double it


@dataclass(slots=True)
class _Allowance:
    full_at: float  # when their whole burst is free again; each message puts this off
    warned: bool = False


class FloodLimit:
    """Lets each person send BURST messages at once, and then A_SECOND a second."""

    def __init__(self) -> None:
        self._allowances: LRUCache[int, _Allowance] = LRUCache(_MOST_PEOPLE)

    async def admit(self, person: int, cost: float = 1) -> None:
        """Waits if they are a little over their rate, and raises Flooding if they are far over it."""
        now = time.monotonic()
        allowance = self._allowances.setdefault(person, _Allowance(now))
        if allowance.full_at <= now + BURST / A_SECOND / 2:
            allowance.warned = False
        wait = allowance.full_at + 1 / A_SECOND - BURST / A_SECOND - now
        if wait > _LONGEST_WAIT:
            first, allowance.warned = not allowance.warned, True
            raise Flooding(first, wait)
        allowance.full_at = max(allowance.full_at, now) + cost / A_SECOND
        if wait > 0:
            await asyncio.sleep(wait)
