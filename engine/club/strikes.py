"""What a moderator can strike off the leaderboards and out of the ratings.

A series or a tournament is struck with any hands that it has yet to play, and a person with their hands so far. It is
then as if that person had not sat down: the others keep the hand, unless that person won it, entered it or
was their only rival.
"""

from typing import Literal

from engine.value import Value

Kind = Literal["hand", "series", "tournament", "person"]


class Target(Value):
    """Some of a server's results, to look up or to strike."""

    kind: Kind
    id: int  # of the tournament or the person, or else of the table
    hand: int = 0
