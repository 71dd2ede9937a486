"""How good each computer player is."""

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
