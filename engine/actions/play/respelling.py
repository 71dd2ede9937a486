"""Tells a player when the tiles spell their word as what may be another: at an English table, `año` is ANO."""

from engine.actions.play.meaning import Attempt
from engine.board.alphabet import Alphabet
from engine.moves import Call, Lift, LookUp, Move, Place, Swap
from engine.notation.tokens import MAX_TEXT
from engine.replies import Reply
from engine.text import sentences, tr
from engine.value import replace

_MOST_TOLD = 3


class Respellings:
    """Watches the readings of one message, as a word that was only talk needs no remark."""

    def __init__(self, text: str, alphabet: Alphabet, attempt: Attempt) -> None:
        self._typed, self._attempt = alphabet.respelled(text[:MAX_TEXT]), attempt
        self._tried: set[str] = set()

    def attempt(self, moves: tuple[Move, ...]) -> Reply:
        if self._typed:
            named = (move.new if isinstance(move, Swap) else move for move in moves)
            self._tried.update(move.word for move in named if isinstance(move, Place | Lift | LookUp))
            self._tried.update(move.letter for move in moves if isinstance(move, Call))
        return self._attempt(moves)

    def told(self, reply: Reply) -> Reply:
        notes = [
            tr("(These tiles spell `{typed}` as {word}.)", typed=typed, word=word)
            for word, typed in self._typed.items()
            if word in self._tried
        ]
        return replace(reply, text=sentences(reply.text, *notes[:_MOST_TOLD])) if notes else reply
