"""Turns a hint into plain words, and marks on the grid."""

from itertools import groupby

from cogs.web.shown import Json
from engine.board.changes import Layout
from engine.board.grid import Cell, cell_name, direction_name
from engine.computer.hints import Hint
from engine.moves import Block, Call, Lift, Move, Paste, Place, Reattach, TakeLoose, Turn
from engine.notation.writing import written
from engine.phrases import counted


def hint_note(hint: Hint, layout: Layout, shift: Cell) -> Json:
    """`marks` are the letters to lay, and an empty one for a tile to lift."""
    marks: dict[Cell, str] = {}
    steps: list[str] = []
    for are_cells, group in groupby(hint.moves, _lifts_a_cell):
        alike = list(group)
        steps += [_taking_back(alike)] if are_cells else map(_step, alike)
        for move in alike:
            marks |= _marks(move, layout)
    text = ", then ".join(steps) if hint.typed else "rebuild"
    return {
        "kind": "hint",
        "text": f"{text[0].upper()}{text[1:]}. {hint.why}",
        "marks": [(x - shift[0], y - shift[1], letter) for (x, y), letter in marks.items()],
    }


def _lifts_a_cell(move: Move) -> bool:
    return isinstance(move, Block) and move.corner == move.opposite and not move.to


def _taking_back(lifts: list[Move]) -> str:
    return f"take back {counted(len(lifts), 'marked tile')}"


def _step(move: Move) -> str:
    match move:
        case Place(word, cell, across):
            way = "" if across is None else f" {direction_name(across)}"
            return f"lay {word}{way}" + (f" {'from' if way else 'at'} {cell_name(cell)}" if cell else "")
        case Lift(word):
            return f"take back {word}"
        case Block(corner, opposite, None):
            return f"take back the tiles from {cell_name(corner)} to {cell_name(opposite)}"
        case Paste():
            return "take every tile back, and start again"
        case Reattach():
            return "move your loose piece"
        case TakeLoose():
            return "take back the loose tiles"
        case Turn(showing, face):
            return f"turn a cube from {showing} to {face}"
        case Call("dump", letter):
            return f"dump {letter}"
        case Call("peel" | "bananas" as name):
            return f"call {name.title()}"
        case Call("stuck?" | "stuck"):
            return "tell me that you are stuck"
    return f"type “{written([move])}”"


def _marks(move: Move, layout: Layout) -> dict[Cell, str]:
    match move:
        case Place(word, (x, y), across):
            return {(x + i, y) if across else (x, y + i): letter for i, letter in enumerate(word)}
        case Block((left, top), (right, bottom), None):
            return {(x, y): "" for x, y in layout.grid if left <= x <= right and top <= y <= bottom}
    return {}
