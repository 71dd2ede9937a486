"""A server's leaderboards: their order, and who stands on a podium."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from engine.club.ratings import Rating, RatingChange
from engine.club.seasons import By, Period, Season
from engine.state.places import shared_places
from engine.state.series import Unranked
from engine.state.stats import Listing
from engine.text import Text
from engine.value import Value

Held = Literal["unconfirmed", "disputed", "struck"]  # why a hand is kept off, until someone says otherwise
LeftOut = Unranked | Held
Hands = Literal["all", "online", "recorded"]
_STEPS = 3


class Scope(Value):
    """Which of a server's leaderboards is wanted. An empty variant means all of them."""

    guild: int
    period: Period = ""
    variant: str = ""
    by: By = "wins"
    hands: Hands = "all"

    @property
    def is_final(self) -> bool:
        """Whether it is the one by which an ended season's title went."""
        season = self.period
        has_ended = isinstance(season, Season) and season.last_day is not None and self.by == season.decided_by
        return has_ended and not self.variant and self.hands == "all"


class Placing(NamedTuple):
    """A person's place. `wins` and `played` count hands or series, and are 0 on a leaderboard by rating."""

    place: int
    person: int
    wins: int = 0
    played: int = 0
    rating: RatingChange | None = None


class Score(Value):
    """One person's row on a leaderboard."""

    place: int
    name: Text
    wins: int = 0
    played: int = 0
    rating: RatingChange | None = None


class Leaderboard(Value):
    """One page of a server's leaderboard, and how many hands are left out of it, by reason."""

    scope: Scope
    people: Listing[Score]
    against_computers: Listing[Score]
    left_out: dict[LeftOut, int]
    podium: Sequence[Sequence[Score]] = ()  # on the first page of an ended season's final standings

    @property
    def pages(self) -> int:
        return max(self.people.pages, self.against_computers.pages)

    @property
    def waiting(self) -> int:
        """How many recorded hands would count if they were confirmed."""
        return self.left_out.get("unconfirmed", 0) + self.left_out.get("disputed", 0)


class Amendment(Value):
    """What a moderator's change does to the final standings of an ended season. Each side is its podium."""

    season: Season
    before: Sequence[Sequence[Score]]
    after: Sequence[Sequence[Score]]
    moved: int  # how many people's places or records differ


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


def podium(placings: Sequence[Placing]) -> list[list[Placing]]:
    """The first three places. People who share a place share a step, and a list of wins takes at least one."""
    placed = (one for one in placings if one.place <= _STEPS and (one.wins or not one.played))
    return [list(step) for _, step in groupby(placed, key=lambda one: one.place)]
