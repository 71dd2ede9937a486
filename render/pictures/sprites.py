"""The small drawings that pictures are pasted together from: tiles, labels, icons and corners.

A sprite is a frozen dataclass whose fields say everything about how it looks. Equal sprites look the same, so the
canvas uses the sprite itself as a cache key and calls `paint` only once for each.

Sprites are opaque rectangles, as a palette image cannot blend one into what lies beneath. Each is told its `ground`,
the colour that it will be pasted on, and paints its smooth edges against that.
"""

from functools import lru_cache
from math import cos, sin, tau
from typing import Literal, Protocol

from PIL import Image, ImageDraw

from engine.value import Value, replace
from engine.views.scenes import MASK
from render.pictures.lettering import CAP_HEIGHT, font, text_width
from render.pictures.themes import BANANA, BLUE, INK, IVORY, RED, Colour, Finish, Theme

# Pillow's shapes have hard edges, so they are drawn this many times too large and reduced.
OVERSIZE = 4
# A tile smaller than this is drawn blank: its letter would be a smudge.
SMALLEST_LETTERED = 8


class Sprite(Protocol):
    """Anything that a canvas can paste: it paints itself as an RGB image, and can be a cache key."""

    def paint(self, theme: Theme) -> Image.Image: ...

    def __hash__(self) -> int: ...


class _Sketch:
    """Draws shapes with smooth edges. Measurements are in pixels of the finished sprite."""

    def __init__(self, width: int, height: int, ground: Colour) -> None:
        self._image = Image.new("RGB", (width * OVERSIZE, height * OVERSIZE), ground)
        self._draw = ImageDraw.Draw(self._image)

    def rounded_box(self, left: float, top: float, right: float, bottom: float, radius: float, colour: Colour) -> None:
        x0, y0, x1, y1 = (round(edge * OVERSIZE) for edge in (left, top, right, bottom))
        self._draw.rounded_rectangle((x0, y0, max(x0, x1 - 1), max(y0, y1 - 1)), round(radius * OVERSIZE), colour)

    def polygon(self, points: list[tuple[float, float]], scale: float, colour: Colour) -> None:
        self._draw.polygon([(x * scale * OVERSIZE, y * scale * OVERSIZE) for x, y in points], colour)

    def finished(self) -> Image.Image:
        return self._image.reduce(OVERSIZE)


class TileSprite(Value):
    """One tile, with its marks. They differ in shape or lightness as well as hue, for colour-blind players.

    `last` is a tile of the last move (yellow), `bad` one in a bad word (red, with a wavy line), `island` one cut off
    from the grid (round and blue), and `new` one just drawn (yellow, with a dot). A `wild` is a negative: its letter is
    cut out of a plate of ink, which shows even where a tile is too small to read.
    """

    letter: str
    size: int
    ground: Colour
    last: bool = False
    bad: bool = False
    island: bool = False
    new: bool = False
    wild: bool = False

    def paint(self, theme: Theme) -> Image.Image:
        return self.lettered(_blank(replace(self, letter=""), theme).copy())

    def blank(self, theme: Theme) -> Image.Image:
        """Paints the tile without its letter."""
        size, finish = self.size, self._finish
        if size < SMALLEST_LETTERED:
            tiny = Image.new("RGB", (size, size), finish.face)
            if self.wild and size > 2:
                tiny.paste(finish.ink, (1, 1, size - 1, size - 1))
            return tiny
        sketch = _Sketch(size, size, self.ground)
        radius = size / 2 if self.island else size * 0.17
        rim, face_bottom = self._rim, self._face_bottom
        # A bad word keeps its red face, so there the last move shows as a yellow border.
        edge = BANANA if self.last else finish
        sketch.rounded_box(0, rim, size, size, radius, theme.shadow)
        sketch.rounded_box(0, 0, size, size - rim, radius, edge.side)
        sketch.rounded_box(rim, rim, size - rim, face_bottom, radius - rim, edge.shine)
        sketch.rounded_box(rim, 2 * rim, size - rim, face_bottom, radius - rim, edge.face)
        if edge is not finish:
            sketch.rounded_box(2.5 * rim, 2.5 * rim, size - 2.5 * rim, face_bottom, radius - 2.5 * rim, finish.face)
        if self.wild:
            frame = size * 0.09
            sketch.rounded_box(frame, frame, size - frame, face_bottom - frame / 3, radius - frame, finish.ink)
        if self.bad:
            inset, strokes = (0.26, 4) if self.island else (0.12, 6)
            wave = [(inset + (1 - 2 * inset) * i / strokes, 0.79 if i % 2 else 0.71) for i in range(strokes + 1)]
            sketch.polygon(wave + [(x, y + 0.09) for x, y in reversed(wave)], size, self._ink)
        if self.new:
            x, y = (0.7, 0.14) if self.wild else (0.78, 0.07)
            sketch.rounded_box(size * x, size * y, size * (x + 0.15), size * (y + 0.15), size, self._ink)
        return sketch.finished()

    def lettered(self, blank: Image.Image) -> Image.Image:
        """Draws the letter on a blank tile, and returns that same image."""
        size = self.size
        if size < SMALLEST_LETTERED:
            return blank
        if self.bad:
            middle = size * 0.38  # above the wavy line
        elif self.new:
            middle = size * 0.5  # below the dot
        else:
            middle = (self._face_bottom + size * 0.06 * self.wild) / 2
        # Each mark takes a little of the letter's room.
        share = 0.76 - 0.06 * (self.bad + self.island + self.new + self.wild)
        _draw_letter(blank, self.letter, middle, size * share, self._ink)
        return blank

    @property
    def _ink(self) -> Colour:
        return self._finish.face if self.wild else self._finish.ink

    @property
    def _finish(self) -> Finish:
        if self.bad:
            return RED
        if self.last or self.new:
            return BANANA
        return BLUE if self.island else IVORY

    @property
    def _rim(self) -> int:
        return max(1, round(self.size / 40)) if self.size >= 20 else 0

    @property
    def _face_bottom(self) -> int:
        """Where the face ends and the tile's thickness begins."""
        return self.size - self._rim - max(1, round(self.size / 13))


# Tiles that differ only in their letter share one painted blank.
_blank = lru_cache(maxsize=256)(TileSprite.blank)


@lru_cache(maxsize=256)
def _scale(letter: str) -> float:
    """A letter with a tail or an accent is made smaller, to stay on the face. So is a score of two digits."""
    if letter == MASK:
        return 1.2
    _, top, _, bottom = font(100).getbbox(letter)
    return 0.86 if len(letter) > 1 or bottom - top > 115 * CAP_HEIGHT else 1


def _draw_letter(image: Image.Image, letter: str, middle: float, size: float, ink: Colour) -> None:
    face = font(round(size * _scale(letter)))
    left, top, right, bottom = face.getbbox(letter, anchor="ls")
    at = round((image.width - left - right) / 2), round(middle - (top + bottom) / 2 + 0.4)
    ImageDraw.Draw(image).text(at, letter, ink, face, anchor="ls")


class Label(Value):
    """Lines of text in the middle of a box, made smaller if they would not fit."""

    text: str
    width: int
    height: int
    size: int
    ink: Colour
    ground: Colour
    pill: Colour | None = None

    def paint(self, theme: Theme) -> Image.Image:
        if self.pill:
            sketch = _Sketch(self.width, self.height, self.ground)
            sketch.rounded_box(0, 0, self.width, self.height, self.height / 2, self.pill)
            image = sketch.finished()
        else:
            image = Image.new("RGB", (self.width, self.height), self.ground)
        lines = self.text.split("\n")
        widest = max(text_width(line, self.size) for line in lines)
        size = self.size if widest <= self.width else self.size * self.width // widest
        draw = ImageDraw.Draw(image)
        for i, line in enumerate(lines):
            baseline = self.height / 2 + size * (CAP_HEIGHT / 2 + i - (len(lines) - 1) / 2)
            draw.text((self.width // 2, round(baseline)), line, self.ink, font(size), anchor="ms")
        return image


IconShape = Literal["crown", "cross", "arrow", "dash", "dot"]

# Polygons in a square of 100 by 100.
_OUTLINES: dict[IconShape, list[tuple[float, float]]] = {
    "crown": [(2, 22), (28, 48), (50, 10), (72, 48), (98, 22), (86, 84), (14, 84)],
    "cross": [
        (10, 26), (26, 10), (50, 34), (74, 10), (90, 26), (66, 50),
        (90, 74), (74, 90), (50, 66), (26, 90), (10, 74), (34, 50),
    ],
    "arrow": [(12, 39), (50, 39), (50, 16), (90, 50), (50, 84), (50, 61), (12, 61)],
    "dash": [(20, 43), (80, 43), (80, 57), (20, 57)],
    "dot": [(50 + 17 * cos(step * tau / 24), 50 + 17 * sin(step * tau / 24)) for step in range(24)],
}  # fmt: skip


class Icon(Value):
    """A small symbol: a crown for a winner, a cross if rotten, an arrow for a leaver, and a scoreboard's marks."""

    shape: IconShape
    size: int
    ink: Colour
    ground: Colour

    def paint(self, theme: Theme) -> Image.Image:
        sketch = _Sketch(self.size, self.size, self.ground)
        sketch.polygon(_OUTLINES[self.shape], self.size / 100, self.ink)
        return sketch.finished()


class StartArrow(Value):
    """The cell where the first word begins, with an arrow for the way it goes."""

    size: int

    def paint(self, theme: Theme) -> Image.Image:
        sketch = _Sketch(self.size, self.size, theme.mat)
        sketch.rounded_box(0, 0, self.size, self.size, self.size * 0.17, BANANA.face)
        sketch.polygon([(x + 25, y + 25) for x, y in _OUTLINES["arrow"]], self.size / 150, INK)
        return sketch.finished()


class Corner(Value):
    """Rounds off one corner of a box."""

    radius: int
    right: bool
    bottom: bool
    inside: Colour
    ground: Colour

    def paint(self, theme: Theme) -> Image.Image:
        radius = self.radius
        sketch = _Sketch(radius, radius, self.ground)
        x, y = -radius * self.right, -radius * self.bottom
        sketch.rounded_box(x, y, x + 2 * radius, y + 2 * radius, radius, self.inside)
        return sketch.finished()
