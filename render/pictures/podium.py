"""A season's podium: a step for each place, with its names above it and its record on it."""

from engine.text import Text
from engine.views.scenes import Podium, PodiumStep
from render.locales.language import ENGLISH
from render.pictures.canvas import Canvas
from render.pictures.lettering import drawable, shortened, text_width
from render.pictures.poster import MARGIN, SMALL, TITLE, VERDICT, WIDTH, draw_title, draw_verdict, write
from render.pictures.sprites import Icon, TileSprite
from render.pictures.themes import BANANA, DARK, Colour

_DAYS = 34  # heights
_CROWN = 64
_NAME = 42
_STEP_HEIGHTS = {1: 290, 2: 240, 3: 200}
_STEP_WIDTH = 236
_GAP = 8
_TILE = 84


def podium_png(podium: Podium, locale: str = ENGLISH) -> bytes:
    tallest = max(
        _STEP_HEIGHTS[step.place] + _NAME * len(step.names) + _CROWN * (step.place == 1) for step in podium.steps
    )
    floor = TITLE + _DAYS + tallest + 2 * MARGIN
    canvas = Canvas(WIDTH, floor + VERDICT, DARK, locale)
    draw_title(canvas, podium.title)
    write(canvas, canvas.say(podium.days), 2 * MARGIN, TITLE - 8, _DAYS, SMALL + 2, DARK.faint, DARK.table)
    # As on a real podium, the runner-up stands at the winner's left.
    steps = [*podium.steps[1:2], podium.steps[0], *podium.steps[2:]]
    width = _STEP_WIDTH if len(steps) == 3 else 330
    left = (WIDTH - len(steps) * (width + _GAP) + _GAP) // 2
    for index, step in enumerate(steps):
        _draw_step(canvas, step, left + index * (width + _GAP), width, floor)
    draw_verdict(canvas, podium.verdict, floor)
    return canvas.png()


def _draw_step(canvas: Canvas, step: PodiumStep, left: int, width: int, floor: int) -> None:
    def centred(said: Text, y: int, height: int, size: int, ink: Colour, ground: Colour) -> None:
        text = drawable(canvas.say(said))
        while size > SMALL + 2 and text_width(text, size) > width - 8:
            size -= 2
        text = shortened(text, size, width - 8)
        write(canvas, text, left + (width - text_width(text, size)) // 2, y, height, size, ink, ground)

    first, top = step.place == 1, floor - _STEP_HEIGHTS[step.place]
    canvas.fill((left, top, left + width, floor), DARK.mat)
    canvas.fill((left, top, left + width, top + 6), BANANA.face if first else DARK.fifth_line)
    canvas.stamp(TileSprite(str(step.place), _TILE, DARK.mat, last=first), left + (width - _TILE) // 2, top + 20)
    centred(step.record, top + _TILE + 26, 46, 36, DARK.text, DARK.mat)
    centred(step.detail, top + _TILE + 70, 34, SMALL + 4, DARK.faint, DARK.mat)
    y = top - 8 - _NAME * len(step.names)
    for index, name in enumerate(step.names):
        centred(name, y + index * _NAME, _NAME, 34, DARK.accent if first else DARK.text, DARK.table)
    if first:
        canvas.stamp(Icon("crown", _CROWN, BANANA.face, DARK.table), left + (width - _CROWN) // 2, y - _CROWN)
