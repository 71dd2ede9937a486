"""The font: what it can draw, and how much of a text fits."""

import unicodedata
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

CAP_HEIGHT = 0.714  # of the font's size
_FONT_FILE = Path(__file__).parent / "fonts" / "NotoSans-Bold.ttf"


@lru_cache(maxsize=48)
def font(size: int) -> ImageFont.FreeTypeFont:
    # The basic layout is in every build of Pillow, so text is set alike everywhere.
    return ImageFont.truetype(_FONT_FILE, max(size, 1), layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=1024)
def text_width(text: str, size: int) -> int:
    return round(font(size).getlength(text))


@lru_cache(maxsize=256)
def drawable(name: str) -> str:
    """The name on one line, or "" if the font lacks any of its characters."""
    name = " ".join(unicodedata.normalize("NFC", name).split())
    return name if all(_has(character) for character in name) else ""


@lru_cache(maxsize=256)
def shortened(text: str, size: int, width: int) -> str:
    """As much of the text as fits, with an ellipsis if that is not all."""
    measure = font(size).getlength
    if measure(text) <= width:
        return text
    end = 0
    while measure(text[: end + 1] + "…") <= width:
        end += 1
    return text[:end].rstrip() + "…" if end else ""


@lru_cache(maxsize=2048)
def _has(character: str) -> bool:
    # Pillow cannot list a font's characters, but it draws all the missing ones as the same box.
    return character.isprintable() and _glyph(character) != _glyph("\uffff")


def _glyph(character: str) -> bytes:
    image = Image.new("L", (24, 24))
    ImageDraw.Draw(image).text((4, 0), character, 255, font(16))
    return image.tobytes()
