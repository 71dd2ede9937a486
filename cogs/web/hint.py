"""Turns a hint, which is a message to type, into plain words, marks on the grid, and a move for a button to send."""

from itertools import groupby

from cogs.web.shown import Json, sentence
from engine.board.changes import Layout
from engine.board.grid import Cell, cell_name, direction_name, letters, runs
from engine.board.words import Lexicon
from engine.moves import Block, Call, Lift, Move, Paste, Place, Turn, meant
from engine.notation.parser import parse
from engine.notation.writing import written
from engine.phrases import counted
from engine.placement.edits import edit
from engine.replies import Refusal


def hint_note(hint: str, layout: Layout, lexicon: Lexicon, shift: Cell) -> Json:
    """`hint` has its move between backticks. `marks` are the letters to lay, and an empty one for a tile to lift."""
    if "`" not in hint:
        return {"kind": "reply", "text": sentence(hint, ())}
    play = hint.split("`")[1]
    moves = [meant(move) or move for move in parse(play)]
    match moves:
        case [Place(cell=None) as bare] if spot := _spot(bare, layout, lexicon):
            moves, play = [spot], f"+{written([spot])}"
    marks: dict[Cell, str] = {}
    steps: list[str] = []
    for are_cells, group in groupby(moves, _lifts_a_cell):
        alike = list(group)
        steps += [_taking_back(alike)] if are_cells else map(_step, alike)
        for move in alike:
            marks |= _marks(move, layout)
    text = ", then ".join(steps)
    return {
        "kind": "hint",
        "text": f"{text[0].upper()}{text[1:]}.",
        "play": play,
        "marks": [(x - shift[0], y - shift[1], letter) for (x, y), letter in marks.items()],
    }


def _spot(bare: Place, layout: Layout, lexicon: Lexicon) -> Place | None:
    """Where the bot would put a bare word. None if it no longer fits, or the grid would have to shift for it."""
    try:
        after = edit(layout, bare, lexicon).layout.grid
    except Refusal:
        return None
    if not letters(layout.grid).items() <= letters(after).items():
        return None
    before = runs(layout.grid)
    new = (run.cells for run in runs(after) if run.word == bare.word and run not in before)
    return next((Place(bare.word, cells[0], cells[0][1] == cells[1][1]) for cells in new), None)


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
        case Turn(showing, face):
            return f"turn a cube from {showing} to {face}"
        case Call("dump", letter):
            return f"dump {letter} and draw three, which can't be undone"
        case Call("peel" | "bananas" as name):
            return f"call {name.title()}"
        case Call("stuck?" | "stuck"):
            return "I see no way out, so you could tell me that you are stuck"
    return f"type “{written([move])}”"


def _marks(move: Move, layout: Layout) -> dict[Cell, str]:
    match move:
        case Place(word, (x, y), across):
            return {(x + i, y) if across else (x, y + i): letter for i, letter in enumerate(word)}
        case Block((left, top), (right, bottom), None):
            return {(x, y): "" for x, y in layout.grid if left <= x <= right and top <= y <= bottom}
    return {}
