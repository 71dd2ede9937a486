"""What a picture may show. Drawing gets these and nothing else, so it cannot leak a rack or a grid."""

from dataclasses import dataclass

from engine.board.grid import Cell, Grid, Run
from engine.board.tiles import Tile

# Stands for each letter of a slur in a public grid.
MASK = "*"


@dataclass(frozen=True, slots=True)
class Board:
    """One seat's grid and rack, as its own player sees them."""

    grid: Grid
    rack: tuple[Tile, ...] = ()  # in the order to show them
    new: tuple[Tile, ...] = ()  # those of the rack that were just drawn
    last: frozenset[Cell] = frozenset()  # the tiles of the last move
    bad: tuple[Run, ...] = ()
    islands: frozenset[Cell] = frozenset()  # tiles apart from the largest piece


@dataclass(frozen=True, slots=True)
class Reveal:
    """One seat's grid as the whole table sees it."""

    seat: int  # from 0; players see it counted from 1
    name: str
    grid: Grid
    rack_size: int = 0
    bad: frozenset[Cell] = frozenset()
    won: bool = False
    out: str = ""  # "", "rotten" or "left"


@dataclass(frozen=True, slots=True)
class Frame:
    """One moment in the replay of a finished hand."""

    seconds: float  # since the hand started
    seats: tuple[Reveal, ...]
    bunch: int  # how many tiles are in it
    peeled: tuple[int, ...] = ()  # the seats that peeled since the frame before
