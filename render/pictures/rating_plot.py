"""A person's rating, hand by hand."""

from collections.abc import Sequence
from itertools import count

from PIL import Image, ImageDraw

from engine.club.ratings import NEWCOMER, PROVISIONAL_UNDER, Rating
from engine.text import Text, joined, plain, plural, thousands, tr
from render.locales.language import ENGLISH
from render.pictures.canvas import Canvas
from render.pictures.lettering import drawable, text_width
from render.pictures.poster import MARGIN, SMALL, TITLE, VERDICT, WIDTH, draw_title, draw_verdict, write
from render.pictures.themes import DARK

_LABEL = SMALL + 2
_LEFT, _RIGHT = 90, WIDTH - 2 * MARGIN
_TOP, _BOTTOM = TITLE + 8, TITLE + 348
_AXIS = 46  # the height of the labels below
_INSET = 18  # keeps the line's ends and peaks inside the plot
_MOST_POINTS = 160  # with more, the line would be a smear
_SMOOTHING = 2  # the line is drawn this many times too large, and reduced


def rating_plot_png(name: Text, history: Sequence[Rating], locale: str = ENGLISH) -> bytes:
    """`history` has their rating after each of their rated hands, of which there is at least one."""
    values, now = [NEWCOMER.points, *(rating.points for rating in history)], history[-1]
    step = _round_step((max(values) - min(values)) / 4, least=10)
    low, high = min(values) // step * step, (max(values) // step + 1) * step

    def x_of(hand: float) -> float:
        return _LEFT + _INSET + (_RIGHT - _LEFT - 2 * _INSET) * hand / len(history)

    def y_of(points: int) -> float:
        return _BOTTOM - _INSET - (_BOTTOM - _TOP - 2 * _INSET) * (points - low) / (high - low)

    canvas = Canvas(WIDTH, _BOTTOM + _AXIS + VERDICT, DARK, locale)
    draw_title(canvas, plain(drawable(canvas.say(name))) or tr("Rating"), tr("highest {points}", points=max(values)))
    canvas.fill((_LEFT, _TOP, _RIGHT, _BOTTOM), DARK.mat)
    for points in range(low, high + 1, step):
        y, label = round(y_of(points)), str(points)
        canvas.fill((_LEFT, y - 1, _RIGHT, y + 1), DARK.fifth_line if points == NEWCOMER.points else DARK.line)
        write(canvas, label, _LEFT - 12 - text_width(label, _LABEL), y - 16, 32, _LABEL, DARK.faint, DARK.table)
    write(canvas, canvas.say(tr("Hand")), 2 * MARGIN, _BOTTOM, _AXIS, _LABEL, DARK.faint, DARK.table)
    for hand in range(0, len(values), _round_step(len(history) / 6, least=1)):
        label = canvas.say(thousands(hand))
        x = min(round(x_of(hand)) - text_width(label, _LABEL) // 2, WIDTH - 6 - text_width(label, _LABEL))
        write(canvas, label, x, _BOTTOM, _AXIS, _LABEL, DARK.faint, DARK.table)
    canvas.round_off((_LEFT, _TOP, _RIGHT, _BOTTOM), 10, DARK.mat, DARK.mat)
    line = [(x_of(hand) - _LEFT, y_of(values[hand]) - _TOP) for hand in _thinned(values)]
    canvas.tint(_line_mask(line), _LEFT, _TOP, DARK.accent, DARK.mat)
    after = plural("{count} hand", "{count} hands", now.hands)
    if now.provisional:
        after = plural(
            "provisional: {played} of {count} hand",
            "provisional: {played} of {count} hands",
            PROVISIONAL_UNDER,
            played=now.hands,
        )
    draw_verdict(canvas, joined(" · ", [tr("Rating {points}", points=now.points), after]), _BOTTOM + _AXIS)
    return canvas.png()


def _round_step(rough: float, least: int) -> int:
    """The least of 1, 2, 5, 10, 20 and so on that is no smaller than either."""
    steps = (digit * pow(10, power) for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if step >= max(rough, least)))


def _thinned(values: Sequence[int]) -> list[int]:
    """The hands to join up: the two ends, and the highest and lowest of each stretch, so that no peak is lost."""
    size = -(-2 * len(values) // _MOST_POINTS)
    stretches = [range(start, min(start + size, len(values))) for start in range(0, len(values), size)]
    extremes = {pick(stretch, key=values.__getitem__) for stretch in stretches for pick in (min, max)}
    return sorted({0, len(values) - 1, *extremes})


def _line_mask(line: Sequence[tuple[float, float]]) -> Image.Image:
    """The line in white on black, with a dot on each hand if there are few, and a larger one on the last."""
    mask = Image.new("L", ((_RIGHT - _LEFT) * _SMOOTHING, (_BOTTOM - _TOP) * _SMOOTHING))
    draw, points = ImageDraw.Draw(mask), [(x * _SMOOTHING, y * _SMOOTHING) for x, y in line]
    few = len(points) <= 31
    draw.line(points, 255, (5 if few else 4) * _SMOOTHING)
    for point in points:
        draw.circle(point, (6 if few else 1.8) * _SMOOTHING, 255)
    draw.circle(points[-1], 11 * _SMOOTHING, 255)
    return mask.reduce(_SMOOTHING)
