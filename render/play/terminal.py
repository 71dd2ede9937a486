"""A board for a terminal."""

from engine.board.grid import bounds, column_name
from engine.phrases import listed
from engine.views.seat import SeatView


def board_text(view: SeatView) -> str:
    board, lines = view.board, [""]
    if board.grid:
        left, top, right, bottom = bounds(board.grid)
        columns = range(left, right + 1)
        width = len(column_name(right)) + 1
        lines.append("    " + "".join(column_name(x).lower().rjust(width) for x in columns))
        for y in range(top, bottom + 1):
            lines.append(f"{y + 1:>3} " + "".join(board.grid.get((x, y), "·").rjust(width) for x in columns))
        lines.append("")
    if board.bad:
        lines.append(f"Not allowed: {listed(run.word for run in board.bad)}")
    bunch = f"    Bunch: {view.table.bunch}" if view.table.bunch else ""
    return "\n".join([*lines, f"Rack: {' '.join(board.rack) or 'empty'}{bunch}"])
