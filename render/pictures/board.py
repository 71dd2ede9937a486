"""A seat's own board: the grid on a labelled mat, with the rack beneath.

Most of a board is the same as that player's last one. So it is made of bands, each of which is drawn and compressed
once and then kept, and a move costs only the few that it changes.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from engine.board.grid import FIRST_CELL, bounds
from engine.views.scenes import Board
from render.locales.language import ENGLISH
from render.pictures.badges import Badges
from render.pictures.bands import EDGE, SIDE, Band, Columns, Letters, Row
from render.pictures.canvas import Canvas, palette_bytes
from render.pictures.png import Strip, compress, png_of
from render.pictures.sprites import TileSprite
from render.pictures.themes import DARK, THEMES, Theme
from render.pictures.tray import Tray

_WIDTH = 768  # 20 columns of 32 px, their margin and the labels
_LAST_ROW = 998
# (cell, picture height), tried in turn. Tiles shrink before the picture grows, so that its size seldom changes.
_FITS = ((44, 580), (37, 580), (37, 704), (32, 704))
_HUGE = 40  # a view of more cells than this gets the smallest ones, to keep it quick to save
_SIGNPOSTED = 26  # beyond this, the labels at the edges are too far away to follow
_BANDS_KEPT = 4096  # about 7 MB: the last boards of 300 players

_tile = lru_cache(maxsize=1024)(TileSprite)  # so that the bands which are kept share them


class _Plan(NamedTuple):
    """What a picture shows, and its measurements in pixels."""

    columns: Columns
    rows: range
    tray: Tray
    width: int
    margins: int  # above and below the mat, together


def board_png(board: Board, theme: str = "dark", locale: str = ENGLISH) -> bytes:
    """The board as a PNG, in the "dark" or the "light" theme."""
    if theme not in THEMES:
        raise ValueError(f"the theme is one of {', '.join(THEMES)}, not {theme!r}")
    plan, colours = _lay_out(board), THEMES[theme]
    strips = [strip_of(band, plan.width, colours, locale) for band in _bands(board, plan, colours)]
    return png_of(strips, palette_bytes(colours))


@lru_cache(maxsize=_BANDS_KEPT)
def strip_of(band: Band, width: int, theme: Theme, locale: str) -> Strip:
    canvas = Canvas(width, band.height, theme, locale)
    band.draw(canvas, 0)
    return compress(canvas.image)


def warm_up(letters: str) -> Iterator[object]:
    """Paints the usual tiles and labels ahead, so that the first boards are as quick as later ones."""
    # Only the default theme, as most players keep it.
    yield draw_board(Board({}, tuple(letters)), DARK)
    x, y = FIRST_CELL
    for cell in {cell for cell, _ in _FITS}:
        columns = (_WIDTH - 2 * SIDE) // cell - 2
        grid = {(x + 2 - columns // 2 + i % columns, y + i // columns): letter for i, letter in enumerate(letters)}
        yield draw_board(Board(grid), DARK)
        yield draw_board(Board(grid, last=frozenset(grid)), DARK)


def draw_board(board: Board, theme: Theme, locale: str = ENGLISH, canvas_type: type[Canvas] = Canvas) -> Canvas:
    """Draws the whole board on one canvas. Tests and benchmarks pass their own `canvas_type` to watch or compare."""
    plan = _lay_out(board)
    bands = _bands(board, plan, theme)
    canvas, top = canvas_type(plan.width, sum(band.height for band in bands), theme, locale), 0
    for band in bands:
        band.draw(canvas, top)
        top += band.height
    return canvas


def _lay_out(board: Board) -> _Plan:
    # An empty board is framed as if it held a first word, so that placing one hardly moves the labels.
    left, top, right, bottom = bounds(board.grid or [FIRST_CELL, (FIRST_CELL[0] + 4, FIRST_CELL[1])])
    columns, rows = right - left + 3, bottom - top + 3

    width = _WIDTH
    tray = Tray(board, width)
    for cell, height in _FITS:
        if columns * cell <= width - 2 * SIDE and rows * cell <= height - tray.height - 2 * EDGE:
            break
    else:
        cell = 32 if max(columns, rows) <= _HUGE else 24
        # A tall, thin grid gets a wider mat, or a phone would crop the picture.
        width = max(width, max(columns, rows // 2) * cell + 2 * SIDE)
        tray = Tray(board, width, zoom=min(2, 2 * width // _WIDTH / 2))
        height = max(height, rows * cell + 2 * EDGE + tray.height)

    room = height - tray.height
    columns, rows = (width - 2 * SIDE) // cell, (room - 2 * EDGE) // cell
    first_column = max(0, (left + right + 2 - columns) // 2)
    first_row = max(0, min((top + bottom + 2 - rows) // 2, max(bottom, _LAST_ROW) + 1 - rows))
    across = Columns(range(first_column, first_column + columns), cell, (width - columns * cell) // 2)
    return _Plan(across, range(first_row, first_row + rows), tray, width, room - rows * cell)


def _bands(board: Board, plan: _Plan, theme: Theme) -> list[Band]:
    columns, rows, tiles = plan.columns, plan.rows, _tiles_by_row(board, plan.columns.cell - 1, theme)
    lit_columns, lit_rows = frozenset(x for x, _ in board.last), {y for _, y in board.last}
    signposted = max(len(columns.shown), len(rows)) > _SIGNPOSTED
    mat = (
        Row(
            columns,
            row,
            tuple(tiles[row]),
            lit=row in lit_rows,
            first=row == rows[0],
            last=row == rows[-1],
            signposted=signposted,
            inviting=not board.grid and row == FIRST_CELL[1],
        )
        for row in rows
    )
    above = plan.margins // 2
    below = plan.margins - above - 1  # the last row has the mat's lower edge
    over, under = Letters(columns, lit_columns, above, True), Letters(columns, lit_columns, below, False)
    return [over, *mat, under, *([Badges(board.badges)] if board.badges else []), plan.tray]


def _tiles_by_row(board: Board, size: int, theme: Theme) -> dict[int, list[tuple[int, TileSprite]]]:
    bad = {cell for run in board.bad for cell in run.cells}
    rows = defaultdict(list)
    for cell, tile in sorted(board.grid.items()):
        sprite = _tile(
            tile[0],
            size,
            theme.mat,
            last=cell in board.last,
            bad=cell in bad,
            island=cell in board.islands,
            wild=cell in board.wilds,
        )
        rows[cell[1]].append((cell[0], sprite))
    return rows
