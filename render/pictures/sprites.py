"""The small drawings that pictures are pasted from. Each is its own cache key, and paints itself in RGB."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, Protocol

from PIL import Image, ImageDraw

from engine.views.scenes import MASK
from render.pictures.lettering import CAP_HEIGHT, font, text_width
from render.pictures.themes import BANANA, BLUE, INK, IVORY, RED, Colour, Finish, Theme

# Pillow's shapes have hard edges, so they are drawn this many times too large and reduced.
OVERSIZE = 4
# A tile smaller than this is drawn blank: its letter would be a smudge.
SMALLEST_LETTERED = 8


class Sprite(Protocol):
    def paint(self, theme: Theme) -> Image.Image: ...

    def __hash__(self) -> int: ...


class _Sketch:
    """Smooth shapes, measured in the pixels of the finished sprite."""

    def __init__(self, width: int, height: int, ground: Colour) -> None:
        self._image = Image.new("RGB", (width * OVERSIZE, height * OVERSIZE), ground)
        self._draw = ImageDraw.Draw(self._image)

    def slab(self, left: float, top: float, right: float, bottom: float, radius: float, colour: Colour) -> None:
        x0, y0, x1, y1 = (round(edge * OVERSIZE) for edge in (left, top, right, bottom))
        self._draw.rounded_rectangle((x0, y0, max(x0, x1 - 1), max(y0, y1 - 1)), round(radius * OVERSIZE), colour)

    def polygon(self, points: list[tuple[float, float]], scale: float, colour: Colour) -> None:
        self._draw.polygon([(x * scale * OVERSIZE, y * scale * OVERSIZE) for x, y in points], colour)

    def finished(self) -> Image.Image:
        return self._image.reduce(OVERSIZE)


@dataclass(frozen=True, slots=True)
class Tile:
    """A tile. Each mark changes the shape or the lightness too, so that none rests on hue."""

    letter: str
    size: int
    ground: Colour
    last: bool = False
    bad: bool = False
    island: bool = False
    new: bool = False

    def paint(self, theme: Theme) -> Image.Image:
        return self.lettered(_blank(replace(self, letter=""), theme).copy())

    def blank(self, theme: Theme) -> Image.Image:
        size, finish = self.size, self._finish
        if size < SMALLEST_LETTERED:
            return Image.new("RGB", (size, size), finish.face)
        sketch = _Sketch(size, size, self.ground)
        radius = size / 2 if self.island else size * 0.17
        rim, floor = self._rim, self._floor
        # A bad word keeps its red face, so there the last move shows as a yellow border.
        edge = BANANA if self.last else finish
        sketch.slab(0, rim, size, size, radius, theme.shadow)
        sketch.slab(0, 0, size, size - rim, radius, edge.side)
        sketch.slab(rim, rim, size - rim, floor, radius - rim, edge.shine)
        sketch.slab(rim, 2 * rim, size - rim, floor, radius - rim, edge.face)
        if edge is not finish:
            sketch.slab(2.5 * rim, 2.5 * rim, size - 2.5 * rim, floor, radius - 2.5 * rim, finish.face)
        if self.bad:
            inset, strokes = (0.26, 4) if self.island else (0.12, 6)
            wave = [(inset + (1 - 2 * inset) * i / strokes, 0.79 if i % 2 else 0.71) for i in range(strokes + 1)]
            sketch.polygon(wave + [(x, y + 0.09) for x, y in reversed(wave)], size, finish.ink)
        if self.new:
            sketch.slab(size * 0.78, size * 0.07, size * 0.93, size * 0.22, size, finish.ink)
        return sketch.finished()

    def lettered(self, blank: Image.Image) -> Image.Image:
        size = self.size
        if size < SMALLEST_LETTERED:
            return blank
        middle = size * 0.38 if self.bad else size * 0.5 if self.new else self._floor / 2
        # Each mark takes a little of the letter's room.
        share = 0.76 - 0.06 * (self.bad + self.island + self.new)
        _letter(blank, self.letter, middle, size * share, self._finish.ink)
        return blank

    @property
    def _finish(self) -> Finish:
        return RED if self.bad else BANANA if self.last or self.new else BLUE if self.island else IVORY

    @property
    def _rim(self) -> int:
        return max(1, round(self.size / 40)) if self.size >= 20 else 0

    @property
    def _floor(self) -> int:
        """Where the face ends and the tile's thickness begins."""
        return self.size - self._rim - max(1, round(self.size / 13))


_blank = lru_cache(maxsize=256)(Tile.blank)


def _letter(image: Image.Image, letter: str, middle: float, size: float, ink: Colour) -> None:
    # J and Q hang below the line, so they are made smaller to stay on the face.
    face = font(round(size * (0.86 if letter in ("J", "Q") else 1.2 if letter == MASK else 1)))
    left, top, right, bottom = face.getbbox(letter, anchor="ls")
    at = round((image.width - left - right) / 2), round(middle - (top + bottom) / 2 + 0.4)
    ImageDraw.Draw(image).text(at, letter, ink, face, anchor="ls")


@dataclass(frozen=True, slots=True)
class Text:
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
            sketch.slab(0, 0, self.width, self.height, self.height / 2, self.pill)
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


_OUTLINES: dict[str, list[tuple[float, float]]] = {
    "crown": [(2, 22), (28, 48), (50, 10), (72, 48), (98, 22), (86, 84), (14, 84)],
    "cross": [
        (10, 26), (26, 10), (50, 34), (74, 10), (90, 26), (66, 50),
        (90, 74), (74, 90), (50, 66), (26, 90), (10, 74), (34, 50),
    ],
    "arrow": [(12, 39), (50, 39), (50, 16), (90, 50), (50, 84), (50, 61), (12, 61)],
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class Icon:
    shape: Literal["crown", "cross", "arrow"]
    size: int
    ink: Colour
    ground: Colour

    def paint(self, theme: Theme) -> Image.Image:
        sketch = _Sketch(self.size, self.size, self.ground)
        sketch.polygon(_OUTLINES[self.shape], self.size / 100, self.ink)
        return sketch.finished()


@dataclass(frozen=True, slots=True)
class Start:
    """The cell where the first word begins, with an arrow for the way it goes."""

    size: int

    def paint(self, theme: Theme) -> Image.Image:
        sketch = _Sketch(self.size, self.size, theme.mat)
        sketch.slab(0, 0, self.size, self.size, self.size * 0.17, BANANA.face)
        sketch.polygon([(x + 25, y + 25) for x, y in _OUTLINES["arrow"]], self.size / 150, INK)
        return sketch.finished()


@dataclass(frozen=True, slots=True)
class Corner:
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
        sketch.slab(x, y, x + 2 * radius, y + 2 * radius, radius, self.inside)
        return sketch.finished()
