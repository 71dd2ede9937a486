"""A server's leaderboards: their order, and who stands on a podium."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple

from engine.club.ratings import Rating, RatingChange
from engine.club.seasons import By, Period
from engine.state.places import shared_places
from engine.state.series import Ranking, Unranked
from engine.state.stats import Listing

LeftOut = Unranked | Literal["struck"]
_STEPS = 3


@dataclass(frozen=True, slots=True)
class Scope:
    """Which of a server's leaderboards is wanted. An empty variant means all of them."""

    guild: int
    period: Period = ""
    variant: str = ""
    by: By = "wins"


class Placing(NamedTuple):
    """A person's place. `wins` and `played` count hands or series, and are 0 on a leaderboard by rating."""

    place: int
    person: int
    wins: int = 0
    played: int = 0


@dataclass(frozen=True, slots=True)
class Score:
    """One person's row on a leaderboard."""

    place: int
    name: str
    wins: int = 0
    played: int = 0
    rating: RatingChange | None = None


@dataclass(frozen=True, slots=True)
class Leaderboard:
    """One page of a server's leaderboards, and how many hands are on none of them, by reason.

    By rating there is only the board "played", which then takes in recorded hands too.
    """

    scope: Scope
    boards: dict[Ranking, Listing[Score]]
    left_out: dict[LeftOut, int]
    podium: Sequence[Sequence[Score]] = ()  # on the first page of a season that has ended

    @property
    def pages(self) -> int:
        return max(board.pages for board in self.boards.values())


def by_wins(records: Sequence[tuple[int, int, int]]) -> list[Placing]:
    """Most wins first, then fewest played. A record is a person, their wins, and how many they played."""
    ordered = sorted(records, key=lambda record: (-record[1], record[2], record[0]))
    places = shared_places([record[1:] for record in ordered])
    return [Placing(place, *record) for place, record in zip(places, ordered, strict=True)]


def by_rating(ratings: Mapping[int, Rating]) -> list[Placing]:
    """Highest first. Provisional ratings come after the rest, or one lucky hand would top the list."""
    ordered = sorted((rating.provisional, -rating.points, person) for person, rating in ratings.items())
    places = shared_places([record[:2] for record in ordered])
    return [Placing(place, record[2]) for place, record in zip(places, ordered, strict=True)]


def podium(boards: Mapping[Ranking, Sequence[Placing]]) -> list[list[Placing]]:
    """The first three places. People who share a place share a step, and a list of wins takes at least one.

    It is of hands played online, or in a club that has none, of those recorded from real tiles.
    """
    placings = boards["played"] or boards.get("recorded", ())
    placed = (one for one in placings if one.place <= _STEPS and (one.wins or not one.played))
    return [list(step) for _, step in groupby(placed, key=lambda one: one.place)]
