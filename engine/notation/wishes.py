"""What plain talk in any language is read into: wishes, each with its slots for what, where and which way.

A wish says only what the player said. `placement/granting.py` finds the moves that honour all of it.
"""

from typing import Literal

from engine.board.grid import Cell
from engine.board.words import Lexicon
from engine.moves import Move
from engine.value import Value

MIDDLE: Cell = (0, 0)  # any other side is a step that way: (0, -1) is the top, and (1, 1) the bottom right


class Thing(Value):
    """A word, or tiles: `cat`, `the word going down`, `the second l of cellist`, `the last two letters`."""

    word: str = ""  # the word itself, or the one that the tiles are in
    letters: str = ""
    tiles: int = 0  # how many tiles are meant; 0 for a whole word
    nth: int | None = None  # counted from 0, or back from -1
    side: Cell | None = None
    across: bool | None = None
    other_than: str | None = None  # `the other t` is the one that is not in this word
    cell: Cell | None = None
    crosses: str = ""  # a word with which it shares a tile
    every: bool = False  # all that fit are meant, as in `both es`


How = Literal[
    "through",
    "onto",
    "avoiding",
    "using",
    "spending",  # a tile of the rack, and not its like on the grid
    "off",
    "from",
    "ending",
    "before",
    "after",
    "beside",
    "side",
    "making",
    "elsewhere",
]


class Where(Value):
    """One thing said of a spot. A "side" is that of the `thing`, or with none that of the whole grid."""

    how: How
    thing: Thing | None = None
    side: Cell = MIDDLE


class Wish(Value):
    """One request. To "change" is to replace where the old word stands, and to "spare" is to leave a word be."""

    verb: Literal["place", "move", "flip", "replace", "change", "lift", "keep", "spare"]
    what: tuple[Thing, ...]
    into: str = ""  # the word that is to come of it
    letters: str = ""  # the tiles that take the place of others
    where: tuple[Where, ...] = ()
    across: bool | None = None
    cell: Cell | None = None
    by: Cell | None = None  # how far to slide it


class Reading(Value):
    """What a message means as plain talk."""

    steps: tuple[Wish | Move, ...]
    sure: bool = True  # if not, the steps are only to be offered
    unread: tuple[str, ...] = ()  # the words that could matter, and were not understood
    verb: str = ""  # what kind of request came first; "" if there were only words, or nothing that was understood
    topic: str = ""  # the rule or move that it asks about; the answer then takes the place of `steps`


class Scene(Value):
    """What the player can see, without which `remove it` and `swap q` could not be read."""

    words: tuple[str, ...]  # those on the grid
    rack: str
    laid: str  # the letters on the grid
    latest: str  # the word that was played last, if that is known
    allowed: Lexicon
    hints: bool  # whether they may have one
    offer: tuple[Move, ...]
    turned_down: bool  # their last word was refused or only offered, so it is not `latest`

    def could_make(self, word: str) -> bool:
        """Whether the word is allowed, and the player has its letters somewhere."""
        return all(word.count(char) <= (self.rack + self.laid).count(char) for char in word) and word in self.allowed

    def in_reach(self, word: str) -> bool:
        """Whether the rack makes the word with at most one letter of the grid, so that it may be meant as a word."""
        return self.could_make(word) and sum(max(0, word.count(c) - self.rack.count(c)) for c in set(word)) <= 1
