"""Ratings: how strong each person in a server is.

Each has an estimate of their strength, and a doubt about that estimate. From those, every seat of a hand has a chance
of winning it. The winner gains by how unlikely their win was, and each loser gives up by how likely theirs was, all the
more while their strength is in doubt. So a winner always rises and a loser always falls.

This is Weng and Lin's Bayesian update of the Plackett-Luce model ("A Bayesian Approximation Method for Online Ranking",
2011), stopped after first place. A hand does not order its losers, and to call them level would reward a weak player
for losing among strong ones.

A newcomer's strength is 0, as a team's strengths are added up. Both figures are rounded to whole millionths after each
hand, so the same hands give the same ratings whether they are rated in one go or over many restarts.
"""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from msgspec import field

from engine.state.series import Line
from engine.value import Value

PROVISIONAL_UNDER = 10  # hands
_MILLION = 1_000_000
_START, _POINTS_A_UNIT = 1500, 25  # a gap then means about what it does in chess
_LUCK = 25 / 6  # how far a seat's play in one hand strays from its strength
_DRIFT = 25 / 300  # doubt added before each hand, so that a rating never sets hard


class Rating(NamedTuple):
    """What is known of one person's strength after some rated hands. The default is a newcomer's."""

    strength: int = 0  # in millionths
    doubt: int = 25 * _MILLION // 3  # a standard deviation, likewise
    hands: int = 0

    @property
    def points(self) -> int:
        """The number that people see."""
        return _START + round(self.strength * _POINTS_A_UNIT / _MILLION)

    @property
    def provisional(self) -> bool:
        return self.hands < PROVISIONAL_UNDER


NEWCOMER = Rating()


class RatingChange(Value):
    """A rating, and the points that it has gained over a hand, a month or a season."""

    rating: Rating
    gain: int


class Effect(Value):
    """What one hand did to its players' ratings, as far as that is known."""

    changes: Mapping[int, RatingChange] = field(default_factory=dict)
    struck: bool = False


def rate(lines: Iterable[Line], ranked: bool, ratings: Mapping[int, Rating]) -> dict[int, Rating]:
    """The new rating of everyone whom a hand rates.

    A ranked hand that a person won rates all its people. Any other rates only those who left it, so that nobody can
    leave to dodge a loss, or gain by a friend's leaving. It takes people on two seats: computers are left out.
    """
    people = [line for line in lines if not (line.is_computer or line.excused)]
    before = {line.person: ratings.get(line.person, NEWCOMER) for line in people}
    variance = {person: (rating.doubt / _MILLION) ** 2 + _DRIFT**2 for person, rating in before.items()}
    seats = {seat: [line.person for line in people if line.seat == seat] for seat in {line.seat for line in people}}
    if len(seats) < 2:
        return {}
    spread = math.sqrt(sum(variance.values()) + len(seats) * _LUCK**2)
    odds = {
        seat: math.exp(sum(before[person].strength for person in team) / _MILLION / spread)
        for seat, team in seats.items()
    }
    rates_everyone = ranked and any(line.won for line in people)

    def after(line: Line) -> Rating:
        old, own, chance = before[line.person], variance[line.person], odds[line.seat] / sum(odds.values())
        seat_doubt = math.sqrt(sum(variance[person] for person in seats[line.seat]))
        learnt = own * seat_doubt / spread**3 * chance * (1 - chance)
        gain = own / spread * (line.won - chance)
        doubt = math.sqrt(own * (1 - learnt))
        return Rating(old.strength + round(gain * _MILLION), round(doubt * _MILLION), old.hands + 1)

    return {line.person: after(line) for line in people if rates_everyone or line.out == "left"}
