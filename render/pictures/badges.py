"""Party tiles in pictures: each with its emoji on its face, and words beside it."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from engine.value import Value
from engine.views.scenes import Badge
from render.pictures.canvas import Canvas
from render.pictures.lettering import FONT_FILE, shortened, text_width
from render.pictures.sprites import TileSprite
from render.pictures.themes import BANANA, Colour, Theme


@lru_cache(maxsize=8)
def _emoji_font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONT_FILE.with_name("NotoEmoji-Bold.woff"), size, layout_engine=ImageFont.Layout.BASIC)


class PartyTile(Value):
    """A yellow tile with a picture in place of a letter."""

    picture: str
    size: int
    ground: Colour

    def paint(self, theme: Theme) -> Image.Image:
        image = TileSprite("", self.size, self.ground, last=True).blank(theme)
        glyph, face = self.picture[0], _emoji_font(round(self.size * 0.64))  # what follows only asks for colour
        left, top, right, bottom = face.getbbox(glyph)
        at = (self.size - left - right) / 2, (self.size * 0.9 - top - bottom) / 2
        ImageDraw.Draw(image).text(at, glyph, BANANA.ink, face)
        return image


class Badges(NamedTuple):
    """A band across a picture, with party tiles side by side in its middle."""

    badges: tuple[Badge, ...]
    height: int = 76

    def draw(self, canvas: Canvas, top: int) -> None:
        theme, width, badges, height = canvas.theme, canvas.image.width, self.badges, self.height
        tile, size, gap = height * 6 // 7, height * 3 // (7 if len(badges) < 3 else 10), height // 6
        room = width // len(badges) - tile - 3 * gap
        words = [shortened(canvas.say(badge.words), size, room) for badge in badges]
        x = (width - sum(tile + 3 * gap + text_width(each, size) for each in words)) // 2 + gap
        for badge, each in zip(badges, words, strict=True):
            canvas.stamp(PartyTile(badge.picture, tile, theme.table), x, top)
            x = canvas.write(each, x + tile + gap, top, tile, size, theme.accent, theme.table) + 2 * gap
