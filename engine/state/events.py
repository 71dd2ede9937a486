"""The facts that a hand is made of. They name seats by number, and hold no user id, name or typed text.

These are stored, by class and field name. To change one, give it a new version in `data/codec.py`.
"""

from dataclasses import dataclass
from typing import Literal

from engine.board.changes import Change
from engine.board.tiles import Tile
from engine.rules import Ruleset

How = Literal["bananas", "stalemate", "forfeit", "last", "void"]  # "last": every other seat went rotten


@dataclass(frozen=True, slots=True)
class Choice:
    """A word that the bot found a spot for, or lifted one copy of, kept so that `next` can try another."""

    word: str  # empty for a lift
    old: str  # the word that was swapped out or lifted, if one was named
    across: bool | None
    crossing: tuple[int, ...]
    rack: str  # as it was, so that a peel does not reorder the spots
    back: Change


@dataclass(frozen=True, slots=True)
class Dealt:
    rules: Ruleset
    words: str  # the word list's digest
    racks: tuple[tuple[Tile, ...], ...]
    bunch: tuple[Tile, ...]
    aside: tuple[Tile, ...]
    min_words: tuple[int, ...]
    levels: tuple[int, ...]  # 0 for people
    starts: float
    in_order: bool = False  # draw from the left, not at random


@dataclass(frozen=True, slots=True)
class Started:
    pass


@dataclass(frozen=True, slots=True)
class Laid:
    seat: int
    how: Literal["edit", "more", "undo", "redo"]  # "more" shares an undo step with the change before it
    change: Change
    sound: int  # tiles in the largest connected group with none in a bad word
    longest: int  # letters in the longest good word
    choice: Choice | None = None
    pasted: bool = False


@dataclass(frozen=True, slots=True)
class Peeled:
    seat: int
    draws: tuple[tuple[int, Tile], ...]


@dataclass(frozen=True, slots=True)
class Dumped:
    seat: int
    tile: Tile
    drawn: tuple[Tile, ...]


@dataclass(frozen=True, slots=True)
class Shuffled:
    seat: int
    order: str  # the alphabet, in the order to show the rack


@dataclass(frozen=True, slots=True)
class Hinted:
    seat: int


@dataclass(frozen=True, slots=True)
class Stuck:
    seat: int


@dataclass(frozen=True, slots=True)
class Warned:
    seat: int


@dataclass(frozen=True, slots=True)
class Called:
    """Bananas, under `check: final`: the grid as it stands joins the queue for inspection."""

    seat: int


@dataclass(frozen=True, slots=True)
class Doubted:
    seat: int
    words: tuple[str, ...]
    until: float


@dataclass(frozen=True, slots=True)
class Voted:
    seat: int
    allow: bool


@dataclass(frozen=True, slots=True)
class Rotten:
    seat: int


@dataclass(frozen=True, slots=True)
class Left:
    seat: int


@dataclass(frozen=True, slots=True)
class Ended:
    how: How
    winner: int | None
    remaining: tuple[int, ...]


SeatEvent = Laid | Peeled | Dumped | Shuffled | Hinted | Stuck | Warned | Called | Doubted | Voted | Rotten | Left
Event = Dealt | Started | SeatEvent | Ended


@dataclass(frozen=True, slots=True)
class Stamped:
    seq: int
    at: float
    event: Event
