"""The daily deal: one solitaire for everyone, whose first attempt counts. Days are UTC, as 2026-01-31."""

from collections.abc import Collection, Container
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta
from random import Random

from engine.board.grid import Grid, to_rows
from engine.board.tiles import FULL_SET, tile_set
from engine.rules import VARIANTS, Ruleset
from engine.solver import Vocabulary, solve
from engine.state.table import Table

DAILY_TILES = 50


@dataclass(frozen=True, slots=True)
class Daily:
    """One day's tiles, and a finished grid that they make."""

    stack: str  # the tiles in the order that they are drawn
    solution: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Attempt:
    """The one hand that counts as a person's daily."""

    day: str
    person: int
    table: int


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


def first_attempt(table: Table, days_tried: Container[str]) -> Attempt | None:
    """The attempt that dealing this table begins. None if its player has tried that day before, so it is practice."""
    day = table.rules.day
    return None if day is None or day in days_tried else Attempt(day, table.people[0].id, table.id)


def streak(days_finished: Collection[str], day: str) -> int:
    """Days in a row with a finished first attempt, up to `day`, or up to the day before if `day` has none yet."""
    length, day = 0, day if day in days_finished else day_before(day)
    while day in days_finished:
        length, day = length + 1, day_before(day)
    return length


def day_before(day: str) -> str:
    return (date.fromisoformat(day) - timedelta(days=1)).isoformat()


def days_between(earlier: str, later: str) -> int:
    return (date.fromisoformat(later) - date.fromisoformat(earlier)).days


def is_private(rules: Ruleset, today: str) -> bool:
    """Whether a hand's solutions and replay would give away a daily that others can still play."""
    return rules.day is not None and rules.day >= today


def standing_streak(days_finished: Collection[str], days_given_up: Container[str], day: str, today: str) -> int:
    """The streak that a person had on `day`, or 0 if it has been broken since, or today's attempt was given up."""
    if today in days_given_up:
        return 0
    last = today if today in days_finished else day_before(today)
    age = (date.fromisoformat(last) - date.fromisoformat(day)).days
    return max(0, streak(days_finished, today) - max(0, age))


def next_daily_at(today: str) -> float:
    """When the next day's daily opens, in Unix time."""
    return (datetime.fromisoformat(today).replace(tzinfo=UTC) + timedelta(days=1)).timestamp()
