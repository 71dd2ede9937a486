"""Reads a message as moves. It knows nothing of any grid."""

import re
from collections import deque
from dataclasses import dataclass, replace

from engine.board.grid import MAX_SPAN, Cell, Grid
from engine.moves import MAX_MOVES, Again, Ask, Block, Call, Either, Lift, Move, Paste, Place, Swap, Turn, Yes, meant
from engine.notation.tokens import COMMA, NEW_LINE, quoted, tokens
from engine.replies import Refusal

_CELL = r"[A-Z]{1,2}[0-9]{1,3}"
_CELL_AND_DIRECTION = re.compile(rf"({_CELL})([AD]?)")
_BLOCK = re.compile(rf"({_CELL})(?:[:-]({_CELL}))?")
_WORD = re.compile(r"(?:[A-Z]|\([A-Z]+\))+")
_LETTERS = re.compile(r"[A-Z]+")
_DIRECTIONS = {"ACROSS": True, "DOWN": False, "A": True, "D": False}

_SHORT: dict[str, Move] = {"N": Again("next"), "U": Again("undo"), "Y": Yes()}
_COMMANDS: dict[str, Call | Again | Ask | None] = {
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
    **dict.fromkeys(("DUMP", "TAKE", "MOVE", "CLEAR", "DOWN", "ACROSS")),
}


def parse(text: str) -> tuple[Move, ...]:
    """The moves of a message, or a Refusal that names what could not be read."""
    moves = _Reader(tokens(text)).read()
    if not moves:
        raise Refusal("I found no move in that. Type a word to place it, or `help`.")
    return moves


def says_yes(text: str) -> bool:
    """YES is a word, but after an offer it is an answer. `+yes` is always the word."""
    return tokens(text) == ["YES"]


def opening(text: str) -> Move | None:
    """The first move of a message, for when there is no hand in which a command could be a word."""
    try:
        return meant(parse(text)[0])
    except Refusal:
        return None


@dataclass
class _Word:
    """A word that may yet be given a cell or a direction."""

    place: Place
    old: str = ""
    may_be_command: bool = False

    def move(self) -> Move:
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
    def __init__(self, found: list[str | Grid]) -> None:
        self.tokens = deque(found)
        self.moves: list[Move | _Word] = []
        self.word: _Word | None = None  # the word before, until a comma or another move
        self.waiting = Place("")  # a cell and direction for the word after

    def read(self) -> tuple[Move, ...]:
        while self.tokens:
            token = self.tokens.popleft()
            if not isinstance(token, str):
                self._add(Paste(token))
            elif token in (COMMA, NEW_LINE):
                self.word = None
            else:
                self._token(token)
        self._settle_waiting()
        moves: list[Move] = []
        for move in (move.move() if isinstance(move, _Word) else move for move in self.moves):
            if move == Again("next") and moves and isinstance(moves[-1], Again) and moves[-1].name == "next":
                moves[-1] = Again("next", moves[-1].steps + 1)
            else:
                moves.append(move)
        return tuple(moves)

    def _peek(self, ahead: int = 0) -> str:
        token = self.tokens[ahead] if ahead < len(self.tokens) else ""
        return token if isinstance(token, str) else ""

    def _pop(self) -> str:
        token = self._peek()
        self.tokens.popleft()
        return token

    def _token(self, token: str) -> None:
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
            self._take()
        elif token == "MOVE" and (_LETTERS.fullmatch(following) or _BLOCK.fullmatch(following)):
            self._move()
        elif token == "CLEAR" and following == "ALL":
            self._pop()
            self._add(Paste({}))
        elif token == "DUMP" and _LETTERS.fullmatch(following) and following not in ("DOWN", "ACROSS"):
            if len(following) > 1:
                raise Refusal("Dump takes one letter, as in `dump q`. To place the word DUMP, type `+dump`.")
            self._add(Call("dump", self._pop()))
        elif token == "TURN" and (turn := re.match(r"([A-Z]) (TO )?([A-Z]) ", " ".join(map(self._peek, range(4))))):
            for _ in range(3 if turn[2] else 2):
                self._pop()
            self._add(Turn(turn[1], turn[3]))
        elif token in ("DOWN", "ACROSS") and self._is_direction():
            self._direct(_DIRECTIONS[token])
        elif match := _CELL_AND_DIRECTION.fullmatch(token):
            self._at(_cell(match[1]))
            if match[2]:
                self._direct(_DIRECTIONS[match[2]])
            elif following in ("A", "D") and self.word and not _BLOCK.match(self._peek(1)):
                self._direct(_DIRECTIONS[self._pop()])
        else:
            self._add(_word(token))

    def _is_direction(self) -> bool:
        """DOWN and ACROSS are words when there is no other word for them to direct."""
        if self.word is not None and self.word.place.across is None:
            return True
        ahead = 1 if _BLOCK.match(self._peek()) else 0
        following = self._peek(ahead)
        if following in ("DOWN", "ACROSS"):
            return False
        return bool(_WORD.match(following.lstrip("+"))) or self._last_word("across") is not None

    def _last_word(self, lacking: str) -> _Word | None:
        last = self.moves[-1] if self.moves else None
        return last if isinstance(last, _Word) and getattr(last.place, lacking) is None else None

    def _at(self, cell: Cell) -> None:
        if self.word and self.word.place.cell is None and self.waiting == Place(""):
            self.word.place = replace(self.word.place, cell=cell)
        elif self.waiting.cell is None:
            self.word = None
            self.waiting = replace(self.waiting, cell=cell)
        else:
            raise Refusal("A cell needs a word or a letter, as in `crate h8` or `s h8`.")

    def _direct(self, across: bool) -> None:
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
            raise Refusal(f"A message holds at most {MAX_MOVES} moves. Send it in parts.")

    def _settle_waiting(self) -> None:
        """A cell or direction with no word after it goes back over the comma, as in `crate, h8`."""
        for part in ("cell", "across"):
            value = getattr(self.waiting, part)
            if value is not None:
                word = self._last_word(part)
                if word is None:
                    raise Refusal("A cell needs a word or a letter, as in `crate h8`. To lift its tile, type `-h8`.")
                word.place = replace(word.place, **{part: value})
        self.waiting = Place("")

    def _take(self) -> None:
        while self._peek() not in ("", NEW_LINE, "!"):
            token = self._pop()
            if token != COMMA:
                self._add(_lift(token.removeprefix("-")))

    def _move(self) -> None:
        what = self._pop()
        if self._peek() == "TO" and _BLOCK.match(self._peek(1)):
            self._pop()
        block = _block(what)
        if block is None:
            self._add(_Word(_place(what), old=what))
        elif re.fullmatch(_CELL, self._peek()):
            self._add(replace(block, to=_cell(self._pop())))
        else:
            raise Refusal("Say where the block's top left goes, as in `move h8:k10 m3`.")


def _cell(name: str) -> Cell:
    column = name.rstrip("0123456789")
    row = int(name[len(column) :])
    if row == 0:
        raise Refusal("Rows are numbered from 1.")
    x = 0
    for letter in column:
        x = x * 26 + ord(letter) - ord("A") + 1
    return x - 1, row - 1


def _block(token: str) -> Block | None:
    match = _BLOCK.fullmatch(token)
    return Block(_cell(match[1]), _cell(match[2] or match[1])) if match else None


def _lift(token: str) -> Move:
    if _LETTERS.fullmatch(token):
        return Lift(_place(token).word)
    block = _block(token)
    if block is None:
        raise Refusal("Say what to lift: a word (`-crate`), a tile (`-h8`) or a block (`-h8:k10`).")
    return block


def _word(token: str) -> _Word:
    old, arrow, new = token.removeprefix("+").rpartition(">")
    if not _WORD.fullmatch(new) or (arrow and not _LETTERS.fullmatch(old)):
        if arrow:
            raise Refusal("A swap is the old word, `>` and the new one, as in `cat>coast`.")
        raise Refusal(
            f"I can't read {quoted(token)}. Type a word in the letters A to Z, or `help` for the other moves."
        )
    return _Word(_place(new), _place(old).word, may_be_command=not token.startswith("+"))


def _place(marked: str) -> Place:
    word, crossing, inside = "", [], False
    for char in marked:
        if char in "()":
            inside = char == "("
            continue
        if inside:
            crossing.append(len(word))
        word += char
    if len(word) > MAX_SPAN:
        raise Refusal(f"That word is too long: a grid spans at most {MAX_SPAN} cells each way.")
    return Place(word, crossing=tuple(crossing))
