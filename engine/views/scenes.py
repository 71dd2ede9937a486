"""What a picture may show. Drawing gets these and nothing else, so it cannot leak a rack or a grid."""

from typing import Literal

from engine.board.grid import Cell, Grid, Run
from engine.board.tiles import Tile
from engine.text import Text
from engine.value import Value

# Stands for each letter of a slur in a public grid.
MASK = "*"
# A player's part in one hand of a series.
Mark = Literal["won", "played", "rotten", "left", "void", "absent"]


class Badge(Value):
    """A party tile's picture, and the words to put beside it."""

    picture: str  # an emoji
    words: Text


class Board(Value):
    """One seat's grid and rack, as its own player sees them."""

    grid: Grid
    rack: tuple[Tile, ...] = ()  # in the order to show them
    new: tuple[Tile, ...] = ()  # those of the rack that were just drawn
    last: frozenset[Cell] = frozenset()  # the tiles of the last move
    bad: tuple[Run, ...] = ()
    islands: frozenset[Cell] = frozenset()  # tiles apart from the largest piece
    wilds: frozenset[Cell] = frozenset()
    badges: tuple[Badge, ...] = ()  # the party tiles that concern it just now
    vowels: str = ""  # the language's, which are shown apart on the rack


class Reveal(Value):
    """One seat's grid as the whole table sees it."""

    seat: int  # from 0
    name: Text
    grid: Grid
    rack_size: int = 0
    bad: frozenset[Cell] = frozenset()
    won: bool = False
    out: str = ""  # "", "rotten" or "left"
    place: int | None = None  # once the hand has a winner
    remaining: int | None = None  # once it has ended; shown in place of the rack's size, as the result goes by it
    wilds: frozenset[Cell] = frozenset()


class Frame(Value):
    """One moment in the replay of a finished hand."""

    seconds: float  # since the hand started
    seats: tuple[Reveal, ...]
    bunch: int  # how many tiles are in it
    peeled: tuple[int, ...] = ()  # the seats that peeled since the frame before
    deeds: tuple[Badge, ...] = ()  # the party tiles that were used since the frame before


class ScoreRow(Value):
    """One player's or team's row on a scoreboard."""

    name: Text
    place: int | None
    wins: int
    marks: tuple[Mark, ...]  # one for each hand shown that has been played
    needs: int | None = None  # wins in a row that would take the series
    champion: bool = False
    gone: bool = False


class Scoreboard(Value):
    """A series as players by hands."""

    title: Text
    subtitle: Text
    verdict: Text  # who has won, or what it takes to win
    hands: tuple[int | None, ...]  # each column's number, those still to play included; None for a void hand
    rows: tuple[ScoreRow, ...]


class PodiumStep(Value):
    """One step of a podium, and those who share it."""

    place: int
    names: tuple[Text, ...]
    record: Text  # such as "12 wins"
    detail: Text  # such as "in 30 hands"


class Podium(Value):
    """The first three places of a season."""

    title: Text
    days: Text
    steps: tuple[PodiumStep, ...]  # the highest first
    verdict: Text
