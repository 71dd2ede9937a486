"""Ratings: how strong each person in a server is, by openskill's Plackett-Luce model.

The model keeps an estimate of each person's strength, and its doubt about that estimate. A hand moves both. It has no
score, so the winner is first and the rest are level.

Two choices here are not openskill's defaults:

- A newcomer's strength is 0. The model adds up a team's strengths, so from any other start it would take two people at
  one grid to be twice as good as one.
- Both figures are rounded to whole millionths after each hand. So they are stored exactly, and the same hands give the
  same ratings whether they are rated in one go or over many restarts.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from engine.state.series import Line, Ranking

if TYPE_CHECKING:
    from openskill.models import PlackettLuce

RATED: tuple[Ranking, ...] = ("played", "recorded")  # the leaderboards whose hands are between people
PROVISIONAL_UNDER = 10  # hands
_MILLION = 1_000_000
_START, _POINTS_A_UNIT = 1500, 25  # a gap then means about what it does in chess


class Rating(NamedTuple):
    """What is known of one person's strength after some rated hands. The default is a newcomer's."""

    strength: int = 0  # openskill's mu, in millionths
    doubt: int = 25 * _MILLION // 3  # its sigma, likewise
    hands: int = 0

    @property
    def points(self) -> int:
        """The number that people see."""
        return _START + round(self.strength * _POINTS_A_UNIT / _MILLION)

    @property
    def provisional(self) -> bool:
        return self.hands < PROVISIONAL_UNDER


NEWCOMER = Rating()


@dataclass(frozen=True, slots=True)
class RatingChange:
    """A rating, and the points that it has gained over a hand, a month or a season."""

    rating: Rating
    gain: int


def rated_sides(lines: Iterable[Line]) -> list[list[int]]:
    """The people on each seat of a ranked hand, the winners first. It is empty if the hand rates nobody.

    Computers are left out, and a hand that one of them won says nothing of which person is better. A leaver loses with
    the rest, but gains nothing if their team goes on to win.
    """
    people = [line for line in lines if not line.is_computer]
    winning_seat = next((line.seat for line in people if line.won), None)
    losing_seats = sorted({line.seat for line in people} - {winning_seat})
    if winning_seat is None or not losing_seats:
        return []
    losers = [[line.person for line in people if line.seat == seat] for seat in losing_seats]
    return [[line.person for line in people if line.won], *losers]


def rate(sides: Sequence[Sequence[int]], ratings: Mapping[int, Rating]) -> dict[int, Rating]:
    """The new rating of everyone on those sides, after the first side has won."""
    if not sides:
        return {}
    model = _model()
    before = [[ratings.get(person, NEWCOMER) for person in side] for side in sides]
    teams = [[model.rating(one.strength / _MILLION, one.doubt / _MILLION) for one in side] for side in before]
    after = model.rate(teams, ranks=[0.0] + [1.0] * (len(sides) - 1))
    return {
        person: Rating(round(new.mu * _MILLION), round(new.sigma * _MILLION), old.hands + 1)
        for side in zip(sides, before, after, strict=True)
        for person, old, new in zip(*side, strict=True)
    }


@cache
def _model() -> "PlackettLuce":
    from openskill.models import PlackettLuce  # here, so that start-up does not wait for it

    return PlackettLuce()
