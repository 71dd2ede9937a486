"""A series at a glance: a row for each player, a column for each hand, and a tile for each win.

When there are many hands, the columns narrow, and only every fifth is numbered.
"""

from collections.abc import Iterator
from typing import NamedTuple

from engine.text import Text, in_sense, members, tr
from engine.views.scenes import Mark, Scoreboard, ScoreRow
from render.locales.language import ENGLISH
from render.pictures.canvas import Canvas
from render.pictures.lettering import fitted_names, fitting, text_mask, text_width
from render.pictures.poster import MARGIN, SMALL, TITLE, VERDICT, WIDTH, WON, draw_title, draw_verdict, key_size, write
from render.pictures.sprites import Icon, IconShape, Label, Sprite, TileSprite
from render.pictures.themes import BANANA, DARK, INK, RED, Colour
from render.say import say

_LABELS = 36  # heights
_KEY = 44
_LEAST_NAME = 170
# The height of a row and the size of its name, for up to so many rows. Few sizes mean few sprites to paint.
_ROW_SIZES = ((4, 68, 32), (8, 54, 28))
_DENSE_ROW = (42, 25)
_CELLS = (60, 48, 38, 30, 25, 22, 21)
_ICONS: dict[Mark, tuple[IconShape, Colour]] = {
    "played": ("dot", DARK.fifth_line),
    "rotten": ("cross", RED.shine),
    "left": ("arrow", DARK.faint),
    "void": ("dash", DARK.faint),
}
_KEY_WORDS: dict[Mark, Text] = {
    "won": tr("won"),
    "played": tr("played"),
    "rotten": tr("rotten"),
    "left": in_sense("went away", "left"),
    "void": tr("void"),
}


class _Plan(NamedTuple):
    """Where the parts go, in pixels. Each of the last five is the left edge of a column."""

    row: int
    text: int  # the size of a name
    cell: int  # the width of a hand
    name: int
    hands: int
    wins: int
    needs: int
    right: int


def warm_up(letters: str) -> Iterator[object]:
    """Paints the usual tiles and marks ahead, so that the first scoreboard is as quick as later ones."""
    marks: tuple[Mark, ...] = ("won", *_ICONS)
    name = tr("Bananas")
    for count, hands in ((2, 5), (16, 19)):
        rows = tuple(ScoreRow(name, n + 1, n % 6, marks, n % 9 + 1, champion=n == 0) for n in range(count))
        yield scoreboard_png(Scoreboard(name, name, name, tuple(range(1, hands + 1)), rows))
    for size in (_DENSE_ROW[1], _ROW_SIZES[0][2]):
        yield text_mask(letters + letters.lower(), size, size)


def scoreboard_png(board: Scoreboard, locale: str = ENGLISH) -> bytes:
    plan = _plan(board, locale)
    top = TITLE + _LABELS
    bottom = top + plan.row * max(1, len(board.rows))
    canvas = Canvas(WIDTH, bottom + _KEY + VERDICT, DARK, locale)
    draw_title(canvas, board.title, board.subtitle)
    _draw_labels(canvas, board, plan)
    _draw_mat(canvas, board, plan, top, bottom)
    for index, row in enumerate(board.rows):
        _draw_row(canvas, row, plan, top + index * plan.row)
    _draw_key(canvas, board, bottom)
    draw_verdict(canvas, board.verdict, bottom + _KEY)
    return canvas.png()


def _plan(board: Scoreboard, locale: str) -> _Plan:
    row, text = next(((row, text) for most, row, text in _ROW_SIZES if len(board.rows) <= most), _DENSE_ROW)
    count = max(1, len(board.hands))
    crowded = count > 12
    figure = 54 if crowded else 76
    right = WIDTH - MARGIN
    needs = right - (figure if any(row.needs for row in board.rows) else 0)
    wins, name = needs - figure, MARGIN + (42 if crowded else 56)
    if crowded:
        row, text = min(row, _ROW_SIZES[-1][1]), _DENSE_ROW[1]
    # Names have the room that they want, up to a limit, before the hands are given the rest.
    widths = (text_width(say(row.name, locale, "plain"), text) for row in board.rows)
    wanted = min(max(widths, default=0) + text * 2, WIDTH * 2 // 7)
    room = wins - name - (_LEAST_NAME if crowded else wanted)
    cell = next((cell for cell in _CELLS if cell * count <= room and cell <= row + 6), _CELLS[-1])
    return _Plan(row, text, cell, name, wins - cell * count, wins, needs, right)


def _draw_labels(canvas: Canvas, board: Scoreboard, plan: _Plan) -> None:
    def label(text: str, left: int, right: int, ink: Colour = DARK.faint) -> None:
        size = SMALL if text.isdigit() else fitting(text, SMALL, right - left)
        write(canvas, text, (left + right - text_width(text, size)) // 2 - 1, TITLE, _LABELS, size, ink, DARK.table)

    label(canvas.say(tr("Hand")), plan.hands - 76, plan.hands)
    free = 0
    for index, number in enumerate(board.hands):
        x = plan.hands + index * plan.cell
        is_last = index == len(board.hands) - 1
        milestone = number is not None and (index == 0 or number % 5 == 0) and x >= free and not is_last
        if number and (plan.cell >= 30 or milestone):
            label(str(number), x, x + plan.cell)
            free = x + 2 * plan.cell
    label(canvas.say(in_sense("a narrow column of hands won", "Won")), plan.wins - 4, plan.needs - 2, DARK.text)
    if plan.needs < plan.right:
        label(canvas.say(in_sense("a narrow column of wins needed", "Need")), plan.needs + 6, plan.right + 2)


def _draw_mat(canvas: Canvas, board: Scoreboard, plan: _Plan, top: int, bottom: int) -> None:
    box = (MARGIN, top, plan.right, bottom)
    canvas.fill(box, DARK.mat)
    for y in range(top + plan.row, bottom, plan.row):
        canvas.fill((MARGIN, y, plan.right, y + 1), DARK.line)
    for index, before in enumerate((0, *board.hands)):
        x = plan.hands + index * plan.cell
        strong = index == len(board.hands) or (before is not None and before % 5 == 0)
        canvas.fill((x, top, x + 1, bottom), DARK.fifth_line if strong else DARK.line)
    canvas.round_off(box, 10, DARK.mat, DARK.mat)


def _draw_row(canvas: Canvas, row: ScoreRow, plan: _Plan, y: int) -> None:
    def centred(sprite: Sprite, width: int, height: int, left: int, right: int) -> None:
        canvas.stamp(sprite, (left + right - width + 1) // 2, y + (plan.row - height + 1) // 2)

    def figure(number: int, left: int, right: int, size: int) -> None:
        x = (left + right - text_width(str(number), size)) // 2 - 1
        write(canvas, str(number), x, y + 1, plan.row - 1, size, DARK.faint, DARK.mat)

    ink = DARK.accent if row.champion or row.needs == 1 else DARK.faint if row.gone else DARK.text
    badge = min(plan.row - 8, plan.name - MARGIN - 10, 40)
    if row.champion:
        centred(Icon("crown", badge, BANANA.face, DARK.mat), badge, badge, MARGIN, plan.name)
    elif row.place:
        figure(row.place, MARGIN, plan.name, max(SMALL, plan.text - 6))

    icon = plan.text if row.gone else 0
    name = fitted_names([canvas.say(one) for one in members(row.name)], plan.text, plan.hands - plan.name - icon - 8)
    end = write(canvas, name, plan.name, y + 1, plan.row - 1, plan.text, ink, DARK.mat)
    if icon:
        centred(Icon("arrow", icon, DARK.faint, DARK.mat), icon, icon, end + 3, end + 3 + icon)

    size = min(plan.cell - 1 if plan.cell < 38 else plan.cell - 6, plan.row - 6)
    for index, mark in enumerate(row.marks):
        if mark != "absent":
            left = plan.hands + index * plan.cell
            centred(_mark(canvas, mark, size, DARK.mat), size, size, left, left + plan.cell)

    tile = min(plan.row - 6, plan.needs - plan.wins - 10, 54)
    centred(TileSprite(str(row.wins), tile, DARK.mat), tile, tile, plan.wins, plan.needs)
    if row.needs == 1:
        size = min(tile, 42)
        centred(Label("1", size, size, plan.text, INK, DARK.mat, BANANA.face), size, size, plan.needs, plan.right)
    elif row.needs:
        figure(row.needs, plan.needs, plan.right, plan.text)


def _mark(canvas: Canvas, mark: Mark, size: int, ground: Colour) -> Sprite:
    if mark == "won":
        return TileSprite(canvas.say(WON)[0], size, ground, last=True)
    shape, ink = _ICONS[mark]
    return Icon(shape, size, ink, ground)


def _draw_key(canvas: Canvas, board: Scoreboard, y: int) -> None:
    """Says what each mark in use means."""
    used = {mark for row in board.rows for mark in row.marks}
    if any(row.gone for row in board.rows):
        used.add("left")
    x, size = 2 * MARGIN, 24
    match_point = [tr("match point")] if any(row.needs == 1 for row in board.rows) else []
    lettering = key_size(canvas, [word for mark, word in _KEY_WORDS.items() if mark in used] + match_point)
    for mark, word in _KEY_WORDS.items():
        if mark in used:
            canvas.stamp(_mark(canvas, mark, size, DARK.table), x, y + (_KEY - size) // 2)
            x = write(canvas, canvas.say(word), x + size + 4, y, _KEY, lettering, DARK.faint, DARK.table) + 14
    if match_point:
        canvas.stamp(Label("1", 28, 28, SMALL, INK, DARK.table, BANANA.face), x, y + (_KEY - 28) // 2)
        write(canvas, canvas.say(match_point[0]), x + 34, y, _KEY, lettering, DARK.faint, DARK.table)
