"""Reads what a page sends. Each message is one JSON object, on the WebSocket at `socket` beside the page.

Nothing from a socket is trusted: `read` returns one of the classes here, or raises HangUp.

A page first says `hello`, with its link's token and a random name for itself. The token comes here, and not in the
address, as a proxy may drop a query string and a log may keep one. The server answers `welcome`, and then a `view`.

Each thing to do has a number `n`, counting from 1, and the `hand` that the view showed. In an `arrange`, a tile is
`[TILE, FROM, TO]`, where a place is `[x, y]` or null for the rack. A cube is its six faces, the one that shows first,
and a fourth item is a face to turn it to. With `follows`, it shares the undo step that laid that cell. `was` marks a
message that is sent late, by the page and number that it first had, and only an `arrange` is then played.

A wild is `*`, or on the grid `E*`, and its fourth item is the letter that it is to be. `letters` asks which would make
a word `at` a cell, once any tile has left the cell `from`. A note of that kind answers.

A `view` follows each numbered message and any other change. If only the seat's own tiles have moved, it leaves out
`table`, `you` and `grids`, and all that the rivals get is a `progress`, with that seat's counts of tiles.

A view's `done` is the last `n` that was committed or refused, and `refused` has the runs that were not played, each as
`[FIRST, LAST]`. No number up to `done` is played again, even after a restart. Cells are counted as if the grid had
never shifted, so add `seat.shift` to name one. `shown.py` has every field, and `limits.py` the reasons for closing a
socket.
"""

import re
from dataclasses import dataclass
from typing import Any

from msgspec.json import decode

from cogs.service.play.moves import Decided, Wish
from cogs.service.touch.receipts import MAX_NUMBER
from cogs.web.limits import TYPED_CHARACTERS, Goodbye, HangUp
from engine.board.grid import Cell
from engine.board.tiles import is_wild, off_grid
from engine.moves import Again, Aim, Arrange, Ask, Call, Carry, Move
from engine.review.steps import ReviewStep
from engine.rules import RANGES
from engine.value import Value

_NAME = re.compile(r"[A-Za-z0-9_-]{1,64}")
_CAPITAL = r"[^\W\d_a-z]"  # of any alphabet: the engine knows which are the table's
_TILE = re.compile(rf"{_CAPITAL}|{_CAPITAL}{{6}}|{_CAPITAL}?\*")
_LETTER = re.compile(_CAPITAL)
_MOST_TILES = RANGES["tiles"].most + RANGES["wilds"].most
_FURTHEST = 10**6
_BUTTONS: dict[str, Move] = {
    "undo": Again("undo"),
    "redo": Again("redo"),
    "peel": Call("peel"),
    "bananas": Call("bananas"),
    "stuck": Call("stuck"),
    "hint": Ask("hint"),
}


@dataclass(frozen=True, slots=True, repr=False)
class Hello:
    """A socket's first message: the link's token, and the name that the page made up for itself."""

    token: str
    page: str


class Ping(Value):
    """Asks for a pong, as a page cannot see the socket's own pings."""


class Sight(Value):
    """The page has gone out of sight, or come back."""

    hidden: bool


class CastVote(Value):
    """A vote on the grid of the seat `caller`."""

    caller: int
    allow: bool


class NextHand(Value):
    """Ready for the next hand, or `without` those who are not."""

    without: bool


class AskLetters(Value):
    """Which letters would make a word on `cell`, for a wild from the rack or from `source`."""

    cell: Cell
    source: Cell | None


class Depart(Value):
    """A guest gets up from the table, or is to be `forgotten` too. A member does those in Discord."""

    forgotten: bool


class Numbered(Value):
    """Something to be done once, at the table and in the hand that the page was showing."""

    number: int
    table: int
    hand: int
    wish: Wish | CastVote | NextHand | Depart | ReviewStep | AskLetters
    was: tuple[str, int] | None = None  # the page that made it and its number there, if that was another page

    @property
    def is_edit(self) -> bool:
        return isinstance(self.wish, tuple) and isinstance(self.wish[-1], Arrange)


def read(text: str) -> Hello | Ping | Sight | Numbered:
    try:
        return _message(decode(text))
    except (ValueError, RecursionError):
        raise HangUp(Goodbye.MALFORMED) from None


def _message(sent: Any) -> Hello | Ping | Sight | Numbered:
    match sent:
        case {"n": number, "hand": [table, hand]}:
            where = _whole(table, 0, 2**53), _whole(hand, 0)
            return Numbered(_whole(number, 1, MAX_NUMBER), *where, _wish(sent), _was(sent.get("was")))
        case {"type": "hello", "token": token, "page": page}:
            if isinstance(token, str) and not _NAME.fullmatch(token):
                raise HangUp(Goodbye.DEAD_LINK)  # a link that was copied badly
            return Hello(_matching(_NAME, token), _matching(_NAME, page))
        case {"type": "ping"}:
            return Ping()
        case {"type": "sight", "hidden": bool(hidden)}:
            return Sight(hidden)
    raise ValueError


def _was(sent: Any) -> tuple[str, int] | None:
    match sent:
        case None:
            return None
        case [page, number]:
            return _matching(_NAME, page), _whole(number, 1, MAX_NUMBER)
    raise ValueError


def _wish(sent: Any) -> Wish | CastVote | NextHand | Depart | ReviewStep | AskLetters:
    match sent:
        case {"type": "arrange", "tiles": [*tiles]} if 0 < len(tiles) <= _MOST_TILES:
            return (Arrange(tuple(map(_carry, tiles)), _cell(sent.get("follows"))),)
        case {"type": "dump", "tile": tile}:
            dump, source = Call("dump", off_grid(_matching(_TILE, tile))[0]), _cell(sent.get("from"))
            return (Arrange((Carry(tile, source, None),)), dump) if source else (dump,)
        case {"type": "say", "text": str(text)} if text.strip() and len(text) <= TYPED_CHARACTERS:
            return text
        case {"type": "yes" | "no" as kind, "offer": mark}:
            return Decided(_matching(_NAME, mark), yes=kind == "yes")
        case {"type": "letters", "at": [x, y]}:
            return AskLetters((_whole(x), _whole(y)), _cell(sent.get("from")))
        case {"type": "aim", "victim": victim, "drawn": drawn}:
            return (Aim(_whole(victim, 0), _whole(drawn, 0)),)
        case {"type": "vote", "caller": caller, "allow": bool(allow)}:
            return CastVote(_whole(caller, 0), allow)
        case {"type": "review", "step": [table, hand, str(value)]}:
            return ReviewStep.read(_whole(table, 0, 2**53), _whole(hand, 0), value)
        case {"type": "ready" | "start" as kind}:
            return NextHand(without=kind == "start")
        case {"type": "leave" | "forget" as kind}:
            return Depart(forgotten=kind == "forget")
        case {"type": str(kind)} if kind in _BUTTONS:
            return (_BUTTONS[kind],)
    raise ValueError


def _carry(sent: Any) -> Carry:
    match sent:
        case [tile, source, target]:
            return Carry(_matching(_TILE, tile), _cell(source), _cell(target))
        case [str(tile), source, target, str(face)] if face in tile or is_wild(_matching(_TILE, tile)):
            return Carry(_matching(_TILE, tile), _cell(source), _cell(target), _matching(_LETTER, face))
    raise ValueError


def _cell(sent: Any) -> Cell | None:
    match sent:
        case None:
            return None
        case [x, y]:
            return _whole(x), _whole(y)
    raise ValueError


def _whole(sent: Any, least: int = -_FURTHEST, most: int = _FURTHEST) -> int:
    if type(sent) is not int or not least <= sent <= most:
        raise ValueError
    return sent


def _matching(pattern: re.Pattern[str], sent: Any) -> str:
    if not isinstance(sent, str) or not pattern.fullmatch(sent):
        raise ValueError
    return sent
