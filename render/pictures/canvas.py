"""A picture in a theme's palette, pasted together from sprites that are painted once."""

import sys
from collections.abc import Callable
from functools import cache, lru_cache
from math import dist

from PIL import Image

from render.pictures import png
from render.pictures.sprites import Corner, Sprite
from render.pictures.themes import Colour, Theme, palette

# Left, top, right and bottom; the last two are exclusive.
Box = tuple[int, int, int, int]


class Canvas:
    def __init__(self, width: int, height: int, theme: Theme) -> None:
        self.theme = theme
        self.image = Image.new("P", (width, height), _indexes(theme)[theme.table])
        self.image.putpalette(palette_bytes(theme))

    def fill(self, box: Box, colour: Colour) -> None:
        self.image.paste(_indexes(self.theme)[colour], box)

    def stamp(self, sprite: Sprite, x: int, y: int) -> None:
        self.image.paste(_kept(sprite, self.theme), (x, y))

    def stamp_passing(self, sprite: Sprite, x: int, y: int) -> None:
        """For names and the like, which are large and would crowd the tiles out of their cache."""
        self.image.paste(_passing(sprite, self.theme), (x, y))

    def round_off(self, box: Box, radius: int, top: Colour, bottom: Colour) -> None:
        """Rounds the corners of a box on the table, given its colours there."""
        for right, x in ((False, box[0]), (True, box[2] - radius)):
            self.stamp(Corner(radius, right, False, top, self.theme.table), x, box[1])
            self.stamp(Corner(radius, right, True, bottom, self.theme.table), x, box[3] - radius)

    def png(self) -> bytes:
        return png.encode(self.image, palette_bytes(self.theme))


@cache
def _indexes(theme: Theme) -> dict[Colour, int]:
    return {colour: index for index, colour in enumerate(palette(theme))}


@cache
def palette_bytes(theme: Theme) -> bytes:
    return bytes(channel for colour in _indexes(theme) for channel in colour)


@cache
def _matcher(theme: Theme) -> Callable[[int], int]:
    """Finds the nearest colour to a packed pixel. Pillow's own match is rough, and would shift the flat colours."""
    colours = list(_indexes(theme))

    @lru_cache(maxsize=16384)
    def nearest(pixel: int) -> int:
        colour = tuple(pixel.to_bytes(4, sys.byteorder)[:3])
        distances = [dist(colour, other) for other in colours]
        return distances.index(min(distances))

    return nearest


def _indexed(sprite: Sprite, theme: Theme) -> Image.Image:
    image = sprite.paint(theme)
    pixels = memoryview(image.tobytes("raw", "RGBX")).cast("I")
    return Image.frombytes("P", image.size, bytes(map(_matcher(theme), pixels)))


_kept = lru_cache(maxsize=4096)(_indexed)
_passing = lru_cache(maxsize=256)(_indexed)
