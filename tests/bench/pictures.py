"""How much quicker and smaller a board is than the same picture drawn tile by tile in RGB.

python -m tests.bench.pictures [--rounds N]
"""

import argparse
import sys
from collections.abc import Callable
from functools import cache
from io import BytesIO
from statistics import median
from time import process_time

from PIL import Image

from engine.board.grid import from_rows, runs
from engine.value import replace
from engine.views.scenes import Board
from render.pictures import board_png, warm_up
from render.pictures.board import draw_board, strip_of
from render.pictures.canvas import Box, Canvas
from render.pictures.sprites import Sprite, TileSprite
from render.pictures.themes import DARK, Colour, Theme
from tests.support.alphabets import ENGLISH_TILES

GRID = from_rows(
    [
        "....J......V...",
        "QUITE..Y...O...",
        "....W..E.FOXES.",
        ".BAKE..A.R...T.",
        ".R..LIAR.O...A.",
        ".I.....N.Z...I.",
        ".D.....SEE.HINT",
        ".GARDEN..N.O...",
        ".E..O.O....U...",
        "....U.TOPICS...",
        ".RING.E....ENDS",
        "....H......D...",
    ],
    corner=(7, 14),
)


@cache
def _painted(sprite: Sprite, theme: Theme) -> Image.Image:
    return sprite.paint(theme)


class Pasted(Canvas):
    """A canvas in RGB, saved with Pillow's defaults, that caches its sprites. It shows what the palette gains."""

    def __init__(self, width: int, height: int, theme: Theme, locale: str) -> None:
        self.theme, self.locale = theme, locale
        self.image = Image.new("RGB", (width, height), theme.table)

    def fill(self, box: Box, colour: Colour) -> None:
        self.image.paste(colour, box)

    def stamp(self, sprite: Sprite, x: int, y: int) -> None:
        self.image.paste(_painted(sprite, self.theme), (x, y))

    def png(self) -> bytes:
        file = BytesIO()
        self.image.save(file, "PNG")
        return file.getvalue()


class TileByTile(Pasted):
    """The baseline: an RGB canvas that paints every tile afresh. Its labels are cached, as the bot's are."""

    def stamp(self, sprite: Sprite, x: int, y: int) -> None:
        if isinstance(sprite, TileSprite):
            self.image.paste(sprite.lettered(sprite.blank(self.theme)), (x, y))
        else:
            super().stamp(sprite, x, y)


def _afresh(board: Board) -> bytes:
    strip_of.cache_clear()
    return board_png(board)


def _milliseconds(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return (process_time() - start) * 1000


def _report(measure: str, target: str, met: bool) -> None:
    print(f"{measure:<52} target: {target:<16} {'met' if met else 'MISSED'}")


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="python -m tests.bench.pictures", description=__doc__)
    parser.add_argument("--rounds", type=int, default=60)
    rounds = max(1, parser.parse_args(argv).rounds)

    warming = _milliseconds(lambda: list(warm_up(ENGLISH_TILES.letters)))
    board = Board(
        GRID, rack=("E", "C", "P"), new=("P",), vowels=ENGLISH_TILES.vowels, last=frozenset(runs(GRID)[-1].cells)
    )
    after = replace(board, rack=("E", "C"), new=(), last=frozenset(runs(GRID)[0].cells))
    ways: dict[str, Callable[[], bytes]] = {
        "the bot's board, with no band kept": lambda: _afresh(board),
        "tile by tile in RGB (the baseline)": lambda: draw_board(board, DARK, canvas_type=TileByTile).png(),
        "RGB from ready tiles (no target)": lambda: draw_board(board, DARK, canvas_type=Pasted).png(),
        "the bot's next board (no target)": lambda: board_png(after),
    }
    sizes = [len(way()) for way in ways.values()]
    # The ways take turns, so that a busy machine slows them alike.
    samples = [[_milliseconds(way) for way in ways.values()] for _ in range(rounds)]
    times = [median(column) for column in zip(*samples, strict=True)]

    width, height = draw_board(board, DARK).image.size
    print(f"{len(GRID)} tiles and a rack of {len(board.rack)}, {width} x {height} px; median CPU time of {rounds}")
    for name, time, size in zip(ways, times, sizes, strict=True):
        print(f"  {name:<36} {time:6.2f} ms {size:8,} bytes")
    speed, share = times[1] / times[0], sizes[0] / sizes[1]
    _report(f"board speed: {speed:.1f} times the baseline's", "at least 6", speed >= 6)
    _report(f"board bytes: {share:.1%} of the baseline's", "at most 40%", share <= 0.4)
    _report(f"warm-up: {warming:.0f} ms", "under 300 ms", warming < 300)


if __name__ == "__main__":
    main(sys.argv[1:])
