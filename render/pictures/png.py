"""Palette PNGs, with each row stored as its difference from the row above.

Pillow never filters the rows of a palette image, so its quick levels leave a board large and its default is slow.
"""

import struct
import zlib

from PIL import Image, ImageChops

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_INDEXED = 3  # the colour type
_UP = 2  # the row filter
_LARGE = 1_000_000  # pixels; from here on, time on the event loop matters more than bytes


def encode(image: Image.Image, palette: bytes) -> bytes:
    width, height = image.size
    # Cropping past the edge pads with zeros: a row above the first, and a column to hold each row's filter.
    rows = ImageChops.subtract_modulo(image.crop((-1, 0, width, height)), image.crop((-1, -1, width, height - 1)))
    rows.paste(_UP, (0, 0, 1, height))
    return b"".join(
        (
            _SIGNATURE,
            _chunk(b"IHDR", struct.pack(">2I5B", width, height, 8, _INDEXED, 0, 0, 0)),
            _chunk(b"PLTE", palette),
            _chunk(b"IDAT", zlib.compress(rows.tobytes(), 4 if width * height < _LARGE else 1)),
            _chunk(b"IEND", b""),
        )
    )


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
