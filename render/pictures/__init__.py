"""Scenes as PNG and GIF. The same scene always gives the same bytes."""

from render.pictures.board import board_png, warm_up
from render.pictures.panels import grids_png
from render.pictures.replay import replay_gif

__all__ = ["board_png", "grids_png", "replay_gif", "warm_up"]
