"""Turns a hint into the note that a page shows, with its marks on the grid."""

from cogs.web.shown import Json
from engine.board.changes import Layout
from engine.board.grid import Cell
from engine.computer.hints import Hint
from engine.moves import Block, Move, Place
from render.say import say


def hint_note(hint: Hint, layout: Layout, shift: Cell, locale: str) -> Json:
    """`marks` are the letters to lay, and an empty one for a tile to lift."""
    marks = {cell: letter for move in hint.moves for cell, letter in _marks(move, layout).items()}
    return {
        "kind": "hint",
        "text": say(hint.reply.text, locale, "page"),
        "marks": [(x - shift[0], y - shift[1], letter) for (x, y), letter in marks.items()],
    }


def _marks(move: Move, layout: Layout) -> dict[Cell, str]:
    match move:
        case Place(word, (x, y), across):
            return {(x + i, y) if across else (x, y + i): letter for i, letter in enumerate(word)}
        case Block((left, top), (right, bottom), None):
            return {(x, y): "" for x, y in layout.grid if left <= x <= right and top <= y <= bottom}
    return {}
