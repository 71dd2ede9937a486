"""The facts that a hand is made of. They name seats by number, and hold no user id, name or typed text.

These are stored, by class and field name. To change one, give it a new version in `data/tables/codec.py`.
"""

from typing import Literal

from engine.board.changes import Change
from engine.board.grid import Cell
from engine.board.tiles import Tile
from engine.rules import Ruleset
from engine.value import Value

How = Literal["bananas", "stalemate", "forfeit", "last", "void"]  # "last": every other seat went rotten
# What a power stops while it lasts: every move, dumps, new two-letter words, rivals' powers, or a grid's being secret.
Stop = Literal["moves", "dumps", "twos", "powers", "secrets"]


class Choice(Value):
    """A move in which the bot chose a spot, or which copy of a word to lift, kept so that `next` can try another."""

    word: str  # empty for a lift or a reattach
    old: str  # the word that was swapped out or lifted, if one was named
    across: bool | None  # the direction that the player asked for, if any
    crossing: tuple[int, ...]  # the indexes of the letters that the player marked to be crossed
    rack: str  # as it was before the move, so that a peel does not reorder the spots
    back: Change  # takes the move back
    others: bool | None = None  # whether there was another way to make the move; None if that was not recorded
    lifted_with: tuple[str, ...] = ()  # the words that the same message lifted just before `old`
    cut: bool = False  # whether the lift was a cut
    wild: str = ""  # the letters that the player asked wilds to stand for


class Dealt(Value):
    """The tiles were dealt face down. This is every hand's first event."""

    rules: Ruleset
    words: str  # the word list's digest
    racks: tuple[tuple[Tile, ...], ...]
    bunch: tuple[Tile, ...]
    aside: tuple[Tile, ...]  # tiles that are out of play
    min_words: tuple[int, ...]  # for each seat, the fewest letters that a word may have
    levels: tuple[int, ...]  # 0 for people
    starts: float  # when the countdown ends
    in_order: bool = False  # draw from the left, not at random


class Started(Value):
    """The countdown ended, and the tiles were turned face up."""


class Interrupted(Value):
    """Game time stood still for this long, and the hand's own clock takes that in."""

    seconds: float


class Laid(Value):
    """A seat rearranged its own tiles.

    `sound` and `longest` measure the grid afterwards. They are stored so that a replay needs no word list.
    """

    seat: int
    how: Literal["edit", "more", "undo", "redo"]  # "more" shares an undo step with the change before it
    change: Change
    sound: int  # tiles in the largest connected group with none in a bad word
    longest: int  # letters in the longest good word
    choice: Choice | None = None
    pasted: bool = False


class Peeled(Value):
    """A seat called Peel, and every seat still playing drew a tile."""

    seat: int
    draws: tuple[tuple[int, Tile], ...]  # (seat, the tile that it drew); a party tile has a `Drew` instead


class Dumped(Value):
    """A seat put `tile` back in the bunch, and drew others for it."""

    seat: int
    tile: Tile
    drawn: tuple[Tile, ...]


class Drew(Value):
    """A seat drew a party tile, in the peel or the dump just before."""

    seat: int
    power: str


class Used(Value):
    """A seat used a party tile. With no `victim`, it acted on that seat itself."""

    seat: int
    power: str
    victim: int | None = None
    blocked: bool = False  # by the victim's shield
    fallen: tuple[Cell, ...] = ()  # tiles that went from the victim's grid to its rack
    destroys: bool = False  # the victim can undo nothing from before
    taken: tuple[Tile, ...] = ()  # from the victim's rack, once those had fallen
    given: tuple[Tile, ...] = ()  # from the seat's own rack
    made: tuple[Tile, ...] = ()  # wilds that came into the game, on its own rack
    stops: Stop | None = None
    until: float | None = None  # when it no longer `stops` that; None for never


class WoreOff(Value):
    """A power on a seat came to its end."""

    seat: int
    power: str


class Shuffled(Value):
    """A seat asked to see its rack in another order."""

    seat: int
    order: str  # the alphabet, in the order to show the rack


class Hinted(Value):
    """A seat asked for a hint, which marks its result as assisted."""

    seat: int


class Stuck(Value):
    """A seat said that it cannot go on. Its own next edit, peel or dump takes that back."""

    seat: int


class Warned(Value):
    """A seat was warned that it has been idle for too long."""

    seat: int


class Called(Value):
    """A seat called Bananas under `check: final`. Its grid, as it stands, joins the queue for inspection."""

    seat: int


class Doubted(Value):
    """A caller's grid has `words` that are not allowed. Its opponents may vote on them until the time `until`."""

    seat: int
    words: tuple[str, ...]
    until: float


class Voted(Value):
    """A seat voted on whether to allow the doubted words."""

    seat: int
    allow: bool


class Rotten(Value):
    """A caller's grid failed its inspection. The seat is out, and its tiles go back to the bunch."""

    seat: int


class Left(Value):
    """A seat left the hand, and its tiles are set aside."""

    seat: int


class Ended(Value):
    """The hand is over. A void hand has no winner."""

    how: How
    winner: int | None
    remaining: tuple[int, ...]  # each seat's tiles remaining


SeatEvent = Laid | Peeled | Dumped | Shuffled | Hinted | Stuck | Warned | Called | Doubted | Voted | Rotten | Left
PowerEvent = Drew | Used | WoreOff
Event = Dealt | Started | Interrupted | SeatEvent | PowerEvent | Ended


class Stamped(Value):
    """An event with its place in the hand's history, and the time at which it happened."""

    seq: int  # counted from 0, which is the deal
    at: float  # in game time
    event: Event
