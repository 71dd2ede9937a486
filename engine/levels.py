"""How good each computer player is."""

from collections.abc import Container
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Level:
    """A computer's speed, and how many words it knows."""

    name: str
    seconds_a_tile: float
    commonness: int  # it knows the words up to this commonness


LEVELS = {
    1: Level("Easy", 25, 10),
    2: Level("Medium", 15, 20),
    3: Level("Hard", 8, 35),
    4: Level("Expert", 4, 50),
}

# Any English list has these, and a list in another language has few of them.
_PLAIN_ENGLISH = ("AND", "BIRD", "EIGHT", "FROM", "HOUSE", "LAUGH", "OF", "RIGHT", "THE", "THINK", "WHICH", "YOUR")


def computers_can_use(words: Container[str]) -> bool:
    """Computers know only English, so with another list they would dump for ever."""
    return 2 * sum(word in words for word in _PLAIN_ENGLISH) > len(_PLAIN_ENGLISH)
