"""The daily deal: one solitaire for everyone."""

from collections.abc import Container
from dataclasses import dataclass, replace
from random import Random

from engine.board.grid import Grid, to_rows
from engine.board.tiles import FULL_SET, tile_set
from engine.rules import VARIANTS, Ruleset
from engine.solver import Vocabulary, solve

DAILY_TILES = 50


@dataclass(frozen=True, slots=True)
class Daily:
    stack: str  # the tiles in the order that they are drawn
    solution: tuple[str, ...]


def daily_rules(day: str) -> Ruleset:
    return replace(VARIANTS["solitaire"].rules, tiles=DAILY_TILES, day=day)


def deal_daily(vocabulary: Vocabulary, allowed: Container[str], rng: Random) -> Daily:
    """A deal that can be played out peel by peel, with no dump, in the words of `vocabulary`."""
    first = daily_rules("").deal_for(1)
    while True:
        stack = "".join(rng.sample(tile_set(FULL_SET), DAILY_TILES))
        grid: Grid = {}
        for drawn in (stack[:first], *stack[first:]):
            solution = solve(drawn, vocabulary, rng, grid=grid, allowed=allowed)
            if solution.left:
                break
            grid = solution.grid
        else:
            return Daily(stack, tuple(to_rows(grid)))


def is_private(rules: Ruleset, today: str) -> bool:
    """Whether a hand's solutions and replay would give away a daily that others can still play."""
    return rules.day is not None and rules.day >= today
