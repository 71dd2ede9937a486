"""Everything that can be asked of a table, by a person, a computer or the clock."""

from dataclasses import dataclass

from engine.moves import Move
from engine.replies import Reply
from engine.rules import Ruleset


@dataclass(frozen=True, slots=True)
class Join:
    person: int
    name: str


@dataclass(frozen=True, slots=True)
class Leave:
    person: int


@dataclass(frozen=True, slots=True)
class AddComputer:
    person: int
    level: int


@dataclass(frozen=True, slots=True)
class RemoveComputers:
    person: int


@dataclass(frozen=True, slots=True)
class SetTeam:
    person: int
    team: int


@dataclass(frozen=True, slots=True)
class SetHandicap:
    person: int
    min_word: int


@dataclass(frozen=True, slots=True)
class Remove:
    person: int
    target: int
    moderator: bool = False
    heard: tuple[tuple[int, float], ...] = ()  # when each person last typed: a refused word is no event, but no silence


@dataclass(frozen=True, slots=True)
class Close:
    person: int
    moderator: bool = False


@dataclass(frozen=True, slots=True)
class Split:
    person: int


@dataclass(frozen=True, slots=True)
class Play:
    """Edits and calls, typed or from a button."""

    person: int
    moves: str | tuple[Move, ...]
    hand: int | None = None  # a button is for one hand only
    after: Reply | None = None  # the last reply that they had, for `y` and `u`
    auto_peel: bool = False


@dataclass(frozen=True, slots=True)
class Vote:
    person: int
    allow: bool
    hand: int
    caller: int  # the seat under inspection when the button was shown


@dataclass(frozen=True, slots=True)
class Record:
    """A hand played with real tiles."""

    person: int
    players: tuple[tuple[int, str], ...]
    winner: int
    rules: Ruleset
    remaining: tuple[int, ...] | None = None
    seconds: float | None = None
    moderator: bool = False


@dataclass(frozen=True, slots=True)
class TakeBack:
    person: int
    hand: int
    moderator: bool = False
    reopen: bool = True  # false if another table has taken this one's place


@dataclass(frozen=True, slots=True)
class Forget:
    person: int
    alias: int


@dataclass(frozen=True, slots=True)
class Abandon:
    """The live hand could not be read back from the store."""


@dataclass(frozen=True, slots=True)
class Tick:
    pass


Seating = Join | Leave | AddComputer | RemoveComputers | SetTeam | SetHandicap | Remove | Close
Command = Seating | Split | Play | Vote | Record | TakeBack | Forget | Abandon | Tick
