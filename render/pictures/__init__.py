"""Scenes as PNG and GIF. The same scene always gives the same bytes."""

from collections.abc import Iterator

from render.pictures import board, scoreboard
from render.pictures.board import board_png
from render.pictures.panels import grids_png
from render.pictures.replay import replay_gif
from render.pictures.scoreboard import scoreboard_png

__all__ = ["board_png", "grids_png", "replay_gif", "scoreboard_png", "warm_up"]


def warm_up(letters: str) -> Iterator[object]:
    """Paints the usual sprites ahead, a picture at each step, so that the first pictures are as quick as later ones."""
    yield from board.warm_up(letters)
    yield from scoreboard.warm_up(letters)
