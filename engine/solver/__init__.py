"""Builds a valid grid from tiles, or works tiles into a grid. docs/solver.md says how."""

from engine.solver.search import DEFAULT_EFFORT, Solution, extend, solve
from engine.solver.vocabulary import Vocabulary

__all__ = ["DEFAULT_EFFORT", "Solution", "Vocabulary", "extend", "solve"]  # not read
