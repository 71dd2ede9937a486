"""Reads a typed message as a list of moves.

`tokens.py` has already cleaned the text and cut it up. The reader goes through the tokens once, left to right, and
looks a few ahead where a keyword needs it.

Players put a word, its cell and its direction in any order: `crate h8 down`, `h8d crate` and `down crate h8` are one
move. So a word stays open after it is read, and takes a cell or a direction that follows. One that no open word can
take waits for the next word. If none comes, it goes back to the last, as in `crate, h8`.

Many commands are also words. The parser sees no grid and no rack, so it cannot tell whether `peel` is the call or the
word PEEL. It returns an `Either`, which `actions/play.py` settles. With a `+`, as in `+peel`, it is always the word.
It is told only which words are on the grid: CUT is a command only before one of those, and `take loose` lifts the word
LOOSE if that is one.
"""

import re
from collections import deque
from collections.abc import Container
from dataclasses import dataclass

from engine.board.alphabet import Alphabet
from engine.board.grid import MAX_SPAN, Cell, Grid
from engine.board.tiles import WILD
from engine.moves import (
    MAX_MOVES,
    Again,
    Ask,
    Block,
    Call,
    Cut,
    Either,
    FreeWild,
    Lift,
    Move,
    Paste,
    Place,
    Reattach,
    Swap,
    TakeLoose,
    Turn,
    Yes,
    meant,
)
from engine.notation.tokens import COMMA, NEW_LINE, repeatable, tokens
from engine.replies import Refusal
from engine.text import sentences, tr
from engine.value import replace

_CELL = r"[A-Z]{1,2}[0-9]{1,3}"
_CELL_AND_DIRECTION = re.compile(rf"({_CELL})([AD]?)")
_BLOCK = re.compile(rf"({_CELL})(?:[:-]({_CELL}))?")
_LETTER = r"[^\W\d_]"  # of any alphabet, as the tokens hold none that is foreign to the table
_WORD = re.compile(rf"(?:{_LETTER}|\({_LETTER}+\))+")
_LETTERS = re.compile(rf"{_LETTER}+")
_TURN = re.compile(rf"({_LETTER}) (TO )?({_LETTER}) ")
_DIRECTIONS = {"ACROSS": True, "DOWN": False, "A": True, "D": False}

# These letters, typed alone, are always commands.
_SHORT: dict[str, Move] = {"N": Again("next"), "U": Again("undo"), "Y": Yes()}
# Commands that are also words. None marks one that is no command without something after it, as in `dump q`.
_COMMANDS: dict[str, Call | Again | Ask | Reattach | None] = {
    "NEXT": Again("next"),
    "UNDO": Again("undo"),
    "REDO": Again("redo"),
    "GRID": Ask("grid"),
    "HELP": Ask("help"),
    "HINT": Ask("hint"),
    "SHUFFLE": Ask("shuffle"),
    "PEEL": Call("peel"),
    "BANANAS": Call("bananas"),
    "STUCK": Call("stuck?"),
    "SPLIT": Call("split"),
    "REATTACH": Reattach(),
    **dict.fromkeys(("DUMP", "TAKE", "MOVE", "CLEAR", "DOWN", "ACROSS")),
}
KEYWORDS = frozenset({*_COMMANDS, "CUT", "TURN", "FREE", "LOOSE", "ALL"})


def parse(text: str, alphabet: Alphabet, on_grid: Container[str] = ()) -> tuple[Move, ...]:
    """Returns the moves in a message. Raises a Refusal that names what could not be read, or if there is no move.

    For example, `cat h8 down, !` gives `(Place("CAT", (7, 7), across=False), Call("due"))`.
    """
    moves = _Reader(tokens(text, alphabet), alphabet, on_grid).read()
    if not moves:
        raise Refusal(tr("I found no move in that. Type a word to place it, or `help`."))
    return moves


def opening(text: str, alphabet: Alphabet) -> Move | None:
    """Returns a message's first move, or None if the message cannot be read.

    This is for someone who is in no hand, so a command that is also a word is taken as the command.
    """
    try:
        return meant(parse(text, alphabet)[0])
    except Refusal:
        return None


@dataclass
class _Word:
    """A word that may yet be given a cell or a direction."""

    place: Place
    old: str = ""  # the word that it replaces, in a swap
    may_be_command: bool = False  # False after a `+`

    def move(self) -> Move:
        """Returns the move that the word stands for, now that nothing more can be added to it."""
        if self.old:
            return Swap(self.old, self.place)
        word = self.place.word
        if self.may_be_command and self.place == Place(word):
            if word in _SHORT:
                return _SHORT[word]
            if word in _COMMANDS:
                return Either(word, _COMMANDS[word])
        return self.place


class _Reader:
    """Turns one message's tokens into moves."""

    def __init__(self, found: list[str | Grid], alphabet: Alphabet, on_grid: Container[str]) -> None:
        self.tokens, self.alphabet, self.on_grid = deque(found), alphabet, on_grid
        self.moves: list[Move | _Word] = []
        self.word: _Word | None = None  # the word just read, until a comma or another move closes it
        self.waiting = Place("")  # holds a cell and a direction that have no word yet

    def read(self) -> tuple[Move, ...]:
        while self.tokens:
            token = self.tokens.popleft()
            if not isinstance(token, str):
                self._add(Paste(token))
            elif token in (COMMA, NEW_LINE):
                self.word = None
            else:
                self._read_token(token)
        self._settle_waiting()
        moves: list[Move] = []
        for move in (move.move() if isinstance(move, _Word) else move for move in self.moves):
            if move == Again("next") and moves and isinstance(moves[-1], Again) and moves[-1].name == "next":
                moves[-1] = Again("next", moves[-1].steps + 1)
            else:
                moves.append(move)
        return tuple(moves)

    def _peek(self, ahead: int = 0) -> str:
        """Returns a coming token without taking it, or "" at the end of the message or at a pasted grid."""
        token = self.tokens[ahead] if ahead < len(self.tokens) else ""
        return token if isinstance(token, str) else ""

    def _pop(self) -> str:
        token = self._peek()
        self.tokens.popleft()
        return token

    def _read_token(self, token: str) -> None:
        following = self._peek()
        if token == "!":
            if self.moves[-1:] != [Call("due")]:
                self._add(Call("due"))
        elif token == "?":
            if self.moves[-1:] != [Ask("help")]:
                self._add(Ask("help"))
        elif token.startswith("-"):
            self._add(_lift(token[1:]))
        elif token == "TAKE" and (_LETTERS.fullmatch(following) or _BLOCK.fullmatch(following)):
            self._read_take()
        elif token == "CUT" and following in self.on_grid:
            self._add(Cut(self._pop()))
        elif token == "MOVE" and (_LETTERS.fullmatch(following) or _BLOCK.fullmatch(following)):
            self._read_move()
        elif token == "CLEAR" and following == "ALL":
            self._pop()
            self._add(Paste({}))
        elif token in ("DUMP", "FREE") and following == WILD:
            self._pop()
            self._add(Call("dump", WILD) if token == "DUMP" else FreeWild(self._lone_letter()))
        elif token == "DUMP" and _LETTERS.fullmatch(following) and following not in ("DOWN", "ACROSS"):
            if len(following) > 1:
                raise Refusal(tr("Dump takes one letter, as in `dump q`. To place the word DUMP, type `+dump`."))
            self._add(Call("dump", self._pop()))
        elif token == "TURN" and (turn := _TURN.match(" ".join(map(self._peek, range(4))))):
            showing, to, face = turn.groups()
            for _ in range(3 if to else 2):
                self._pop()
            self._add(Turn(showing, face))
        elif token in ("DOWN", "ACROSS") and self._is_direction():
            self._give_direction(_DIRECTIONS[token])
        elif where := cell_and_direction(token):
            cell, across = where
            self._give_cell(cell)
            if across is not None:
                self._give_direction(across)
            elif following in ("A", "D") and self.word and not _BLOCK.match(self._peek(1)):
                # The D of `crate h8 d` is a direction, but that of `s h8 d h9` is a tile.
                self._give_direction(_DIRECTIONS[self._pop()])
        else:
            self._add(_word(token, self.alphabet))

    def _lone_letter(self) -> str:
        """Takes the next token if it is one letter with no cell after it."""
        is_one = len(self._peek()) == 1 and self._peek().isalpha() and not _BLOCK.match(self._peek(1))
        return self._pop() if is_one else ""

    def _is_direction(self) -> bool:
        """Whether the DOWN or ACROSS just read is a direction. It is a word if there is no other word to direct."""
        if self.word is not None and self.word.place.across is None:
            return True
        ahead = 1 if _BLOCK.match(self._peek()) else 0
        following = self._peek(ahead)
        if following in ("DOWN", "ACROSS"):
            return False
        return bool(_WORD.match(following.lstrip("+"))) or self._last_word_without("across") is not None

    def _last_word_without(self, part: str) -> _Word | None:
        """Returns the last move if it is a word whose `part`, "cell" or "across", has not been given."""
        last = self.moves[-1] if self.moves else None
        return last if isinstance(last, _Word) and getattr(last.place, part) is None else None

    def _give_cell(self, cell: Cell) -> None:
        if self.word and self.word.place.cell is None and self.waiting == Place(""):
            self.word.place = replace(self.word.place, cell=cell)
        elif self.waiting.cell is None:
            self.word = None
            self.waiting = replace(self.waiting, cell=cell)
        else:
            raise Refusal(tr("A cell needs a word or a letter, as in `crate h8` or `s h8`."))

    def _give_direction(self, across: bool) -> None:
        if self.word and self.word.place.across is None:
            self.word.place = replace(self.word.place, across=across)
        else:
            self.waiting = replace(self.waiting, across=across)

    def _add(self, move: Move | _Word) -> None:
        if isinstance(move, _Word):
            move.place = replace(move.place, cell=self.waiting.cell, across=self.waiting.across)
            self.waiting = Place("")
        else:
            self._settle_waiting()
        self.word = move if isinstance(move, _Word) else None
        self.moves.append(move)
        if len(self.moves) > MAX_MOVES:
            raise Refusal(tr("A message holds at most {most} moves. Send it in parts.", most=MAX_MOVES))

    def _settle_waiting(self) -> None:
        """Gives a cell or direction that no word followed to the word before it, as in `crate, h8`."""
        for part in ("cell", "across"):
            value = getattr(self.waiting, part)
            if value is not None:
                word = self._last_word_without(part)
                if word is None:
                    raise Refusal(
                        tr("A cell needs a word or a letter, as in `crate h8`. To lift its tile, type `-h8`.")
                    )
                word.place = replace(word.place, **{part: value})
        self.waiting = Place("")

    def _read_take(self) -> None:
        """Reads the rest of `take cat, h8`: everything up to a `!` or the end of the line is to be lifted."""
        while self._peek() not in ("", NEW_LINE, "!"):
            token = self._pop()
            if token == "LOOSE" and token not in self.on_grid:
                self._add(TakeLoose())
            elif token != COMMA:
                self._add(_lift(token.removeprefix("-")))

    def _read_move(self) -> None:
        """Reads the rest of `move crate h8`, which swaps a word for itself, or of `move h8:k10 m3`."""
        what = self._pop()
        if self._peek() == "TO" and _BLOCK.match(self._peek(1)):
            self._pop()
        block = _block(what)
        if block is None:
            self._add(_Word(_place(what), old=what))
        elif re.fullmatch(_CELL, self._peek()):
            self._add(replace(block, to=_cell(self._pop())))
        else:
            raise Refusal(tr("Say where the block's top left goes, as in `move h8:k10 m3`."))


def cell_and_direction(token: str) -> tuple[Cell, bool | None] | None:
    """Reads H8, H8A or H8D as a cell, and whether the word runs across. Returns None for anything else."""
    match = _CELL_AND_DIRECTION.fullmatch(token)
    return (_cell(match[1]), _DIRECTIONS.get(match[2])) if match else None


def _cell(name: str) -> Cell:
    """Reads a cell's name: H8 is (7, 7)."""
    column = name.rstrip("0123456789")
    row = int(name[len(column) :])
    if row == 0:
        raise Refusal(tr("Rows are numbered from 1."))
    x = 0
    for letter in column:
        x = x * 26 + ord(letter) - ord("A") + 1
    return x - 1, row - 1


def _block(token: str) -> Block | None:
    """Reads H8:K10, or H8 as a block of one cell. Returns None for anything else."""
    match = _BLOCK.fullmatch(token)
    if match is None:
        return None
    corner, opposite = match.groups()
    return Block(_cell(corner), _cell(opposite or corner))


def _lift(token: str) -> Move:
    if _LETTERS.fullmatch(token):
        return Lift(_place(token).word)
    block = _block(token)
    if block is None:
        raise Refusal(tr("Say what to lift: a word (`-crate`), a tile (`-h8`) or a block (`-h8:k10`)."))
    return block


def _word(token: str, alphabet: Alphabet) -> _Word:
    old, arrow, new = token.removeprefix("+").rpartition(">")
    if not _WORD.fullmatch(new) or (arrow and not _LETTERS.fullmatch(old)):
        if arrow:
            raise Refusal(tr("A swap is the old word, `>` and the new one, as in `cat>coast`."))
        shown = repeatable(token)
        unread = tr("I can't read that.") if shown == "?" else tr("I can't read `{typed}`.", typed=shown)
        first, last = alphabet.letters[0], alphabet.letters[-1]
        how = tr("Type a word in the letters {first} to {last}, or `help` for the other moves.", first=first, last=last)
        raise Refusal(sentences(unread, how))
    return _Word(_place(new), _place(old).word, may_be_command=not token.startswith("+"))


def _place(marked: str) -> Place:
    """Reads a word in which brackets mark the letters to cross: C(R)ATE is CRATE, crossing at index 1."""
    word, crossing, inside = "", [], False
    for char in marked:
        if char in "()":
            inside = char == "("
            continue
        if inside:
            crossing.append(len(word))
        word += char
    if len(word) > MAX_SPAN:
        raise Refusal(tr("That word is too long: a grid spans at most {most} cells each way.", most=MAX_SPAN))
    return Place(word, crossing=tuple(crossing))
