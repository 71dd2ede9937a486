"""How good each computer player is."""

from collections.abc import Collection, Container

from engine.text import Text, in_sense, tr
from engine.value import Value


class Level(Value):
    """A computer's speed, and how many words it knows."""

    key: str  # stored in place of a computer's name, so that a search of past series finds it
    name: Text
    player_name: Text  # of a computer that plays at this level
    seconds_a_tile: float
    commonness: int  # it knows the words up to this commonness


LEVELS = {
    1: Level("computer:easy", in_sense("level", "Easy"), tr("Easy computer"), 25, 10),
    2: Level("computer:medium", in_sense("level", "Medium"), tr("Medium computer"), 15, 20),
    3: Level("computer:hard", in_sense("level", "Hard"), tr("Hard computer"), 8, 35),
    4: Level("computer:expert", in_sense("level", "Expert"), tr("Expert computer"), 4, 50),
}


def computers_can_use(words: Container[str], commonest: Collection[str]) -> bool:
    """Computers know only their language's everyday words, so with a list that lacks those they would dump for ever."""
    return 2 * sum(word in words for word in commonest) > len(commonest)
