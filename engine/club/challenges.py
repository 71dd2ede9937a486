"""A challenge: one solitaire, dealt alike to everyone who plays it while it is open. Their first attempts count.

One that is posted in a channel is that server's. A daily is a challenge that every server shares, and each lists the
attempts of its own people.
"""

from collections.abc import Container, Iterable
from itertools import accumulate
from random import Random

from engine.board.alphabet import ENGLISH
from engine.board.grid import Grid, to_rows
from engine.board.tiles import FULL_SET
from engine.rules import Ruleset, ruleset
from engine.solver import Vocabulary, solve
from engine.value import Value, replace

USUAL_TILES = 50
DAYS_OPEN = 7
DAILY_ID = r"\d{4}-\d\d-\d\d(?:-[\w-]+)?"
_DAY_LENGTH = len("2026-01-31")


class Deal(Value):
    """A challenge's tiles, and a finished grid that they make."""

    stack: str  # the tiles in the order that they are drawn
    solution: tuple[str, ...]


class Challenge(Value):
    """A deal, and when and where it may be played. Times are Unix time."""

    rules: Ruleset
    deal: Deal
    opened_at: float
    closes_at: float
    guild: int = 0  # a daily has no server, and no channel
    channel: int = 0

    @property
    def id(self) -> str:
        return self.rules.challenge_id

    def is_open(self, now: float) -> bool:
        """Whether an attempt may begin. One that has begun may always be finished."""
        return now < self.closes_at


class Attempt(Value):
    """How a person's first go at a challenge went."""

    person: int
    name: str
    table: int
    ended_at: str | None  # UTC, as 2026-01-31 23:59:59; None while it is being played
    seconds: float | None  # None unless they went out
    dumps: int
    words: int
    place: int | None = None  # in a server's list, if they went out
    streak: int = 0  # at a daily


def daily_rules(day: str, language: str = ENGLISH) -> Ruleset:
    """Each language has a daily of its own."""
    return replace(ruleset("solitaire", tiles=USUAL_TILES, language=language), day=day)


def daily_named(id: str) -> Ruleset:
    """The rules of the daily that has that `challenge_id`."""
    return daily_rules(id[:_DAY_LENGTH], id[_DAY_LENGTH + 1 :] or ENGLISH)


def challenge_rules(id: str, tiles: int, language: str = ENGLISH) -> Ruleset:
    """Raises a Refusal if a solitaire cannot have that many tiles."""
    return replace(ruleset("solitaire", tiles=tiles, language=language), challenge=id)


def solvable_deal(rules: Ruleset, vocabulary: Vocabulary, allowed: Container[str], rng: Random) -> Deal:
    """A deal that can be played out peel by peel, with no dump, in the words of `vocabulary`."""
    first = rules.deal_for(1)
    while True:
        stack = "".join(rng.sample(vocabulary.alphabet.tile_set(max(FULL_SET, rules.tiles)), rules.tiles))
        grid: Grid = {}
        for drawn in (stack[:first], *stack[first:]):
            solution = solve(drawn, vocabulary, rng, grid=grid, allowed=allowed)
            if solution.left:
                break
            grid = solution.grid
        else:
            return Deal(stack, tuple(to_rows(grid)))


def overtaken(attempts: Iterable[Attempt]) -> list[Attempt]:
    """Those in one list that held or shared its lead, and have lost it."""
    finishers = sorted((one for one in attempts if one.place), key=lambda one: (one.ended_at, one.place))
    bests = accumulate((attempt.place or 0 for attempt in finishers), min)
    return [attempt for attempt, best in zip(finishers, bests, strict=True) if attempt.place == best != 1]
