"""Every move that a player can make, as the parser hands it to the rules."""

from typing import Literal

from engine.board.grid import Cell, Grid, Run
from engine.text import Text
from engine.value import Value

MAX_MOVES = 50


class Place(Value):
    """`crate`, `c(r)ate down`, `crate h8`, `s h8`."""

    word: str
    cell: Cell | None = None
    across: bool | None = None
    crossing: tuple[int, ...] = ()  # which of its letters must be there already
    spot: Run | None = None  # which of its spots plain talk asked for; unlike a `cell`, it must make good words
    wild: str = ""  # `crate *=r`: letters that wilds must stand for, even if the rack has them


class Swap(Value):
    """`cat>coast`, `move crate h8 down`."""

    old: str
    new: Place


class Lift(Value):
    """`-crate`: a word goes back to the rack."""

    word: str


class Cut(Value):
    """`cut crate`: a word goes back to the rack, with all that would be left loose without it."""

    word: str


class Keep(Value):
    """`keep only crate`: every tile but those of these words goes back to the rack."""

    words: tuple[str, ...]


class TakeLoose(Value):
    """`take loose`: every island goes back to the rack."""


class Reattach(Value):
    """`reattach`: the largest island moves, whole, to where it joins the main grid."""


class Flip(Value):
    """`flip the grid`: every word that ran across runs down, and every word that ran down runs across."""


class Block(Value):
    """`-h8:k10`, or with somewhere to go, `move h8:k10 m3`."""

    corner: Cell
    opposite: Cell
    to: Cell | None = None


class Paste(Value):
    """A whole grid. `clear all` is the empty one."""

    grid: Grid


class Turn(Value):
    """`turn q e`: a Duel's cube is turned to another face."""

    showing: str
    face: str


class FreeWild(Value):
    """`free *`, `free * e`: the rack's letters go in for the wilds that stand for them, which come back."""

    letter: str = ""


class Carry(Value):
    """One tile's part in an `Arrange`. In place of a cell, None is the rack."""

    tile: str  # for a cube, all its faces, with the one that shows first
    source: Cell | None
    target: Cell | None
    face: str = ""  # what a cube is turned to on the way, or what a wild is to stand for


class Arrange(Value):
    """These tiles go there: a gesture on the touch board."""

    carries: tuple[Carry, ...]
    follows: Cell | None = None  # the last tile of a word that is being tapped out, whose undo step this shares

    def shifted(self, by: Cell) -> "Arrange":
        def moved(cell: Cell | None) -> Cell | None:
            return cell and (cell[0] + by[0], cell[1] + by[1])

        if by == (0, 0):
            return self
        carries = (Carry(each.tile, moved(each.source), moved(each.target), each.face) for each in self.carries)
        return Arrange(tuple(carries), moved(self.follows))


class Again(Value):
    """`next`, `undo` or `redo`: a move that revises an earlier one."""

    name: Literal["next", "undo", "redo"]
    steps: int = 1  # `n n n` is one move, so that the spots are searched once


class Ask(Value):
    """A request that changes no tile's place."""

    name: Literal["grid", "help", "hint", "shuffle"]


class LookUp(Value):
    """`is jo a word?`"""

    word: str


class Remark(Value):
    """Talk that asks for no move, such as `thanks`. It only gets this answer."""

    answer: Text
    ok: bool = True  # false if they wanted something, and did not get it


class Yes(Value):
    """`y`: do what the last reply offered."""


class Call(Value):
    """`due` is `!`. `stuck?` and `leave?` are what is typed: they only offer `stuck` and `leave`."""

    name: Literal["peel", "bananas", "due", "dump", "stuck?", "stuck", "split", "leave?", "leave"]
    letter: str = ""


class Aim(Value):
    """`2`, `@ann`: the seat on which to use a party tile. It is None if what was typed names nobody."""

    victim: int | None
    drawn: int | None = None  # which party tile a button was for


class Either(Value):
    """A command typed in full, which may be meant as a word. With no `command`, it lacks what should follow it."""

    word: str
    command: Call | Again | Ask | Reattach | None


Edit = Place | Swap | Lift | Cut | Keep | TakeLoose | Reattach | Flip | Block | Paste | Turn | FreeWild | Arrange
Move = Edit | Again | Ask | LookUp | Remark | Yes | Call | Aim | Either


def meant(move: Move) -> Move | None:
    """A move, with a command typed in full taken as the command."""
    return move.command if isinstance(move, Either) else move
