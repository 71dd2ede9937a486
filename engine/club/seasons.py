"""Seasons, and the other periods that a leaderboard can cover."""

from collections.abc import Sequence
from typing import Literal

from engine.replies import Refusal
from engine.text import plural, tr
from engine.value import Value

MAX_SEASONS = 500  # in one server: a new one each week for nearly ten years

By = Literal["wins", "series", "rating"]  # what a leaderboard is ordered by


class Season(Value):
    """A named stretch of a server's play. It has the hands that ended while it was open. Days are UTC."""

    id: int
    name: str
    first_day: str
    last_day: str | None = None  # None while it is under way
    decided_by: By = "wins"  # chosen as it ends
    channel: int | None = None  # where its podium was posted
    amended_on: str | None = None  # the last day on which a moderator changed its final standings
    online_only: bool = False  # it ended when recorded hands were listed apart, and its title left them out


# What a leaderboard covers: a season, a month such as "2026-01", or "" for all time.
Period = Season | str


def period_key(period: Period) -> str:
    """How a period is named in the database and in buttons."""
    return f"season {period.id}" if isinstance(period, Season) else period  # not read


def usual_order(period: Period) -> By:
    """What its leaderboard goes by unless the asker chooses, so that a season keeps the champion that it ended with."""
    return period.decided_by if isinstance(period, Season) else "wins"


def under_way(seasons: Sequence[Season]) -> Season | None:
    return next((season for season in seasons if season.last_day is None), None)


def new_season_name(typed: str, seasons: Sequence[Season]) -> str:
    """The name on one line, or a Refusal if a server with those seasons cannot start one by that name."""
    name = " ".join("".join(char for char in typed if char.isprintable() or char.isspace() or char == "\u200d").split())
    if under_way(seasons):
        raise Refusal(tr("A season is under way already. `/season end` ends it."))
    if not name.strip("\u200d "):
        raise Refusal(tr("Give the season a name, such as Spring league."))
    if any(season.name.casefold() == name.casefold() for season in seasons):
        raise Refusal(tr("This server has had a season by that name. Choose another, so that each can be looked up."))
    if len(seasons) >= MAX_SEASONS:
        raise Refusal(
            plural(
                "This server has had {count} season, which is the most that I keep.",
                "This server has had {count} seasons, which is the most that I keep.",
                MAX_SEASONS,
            )
        )
    return name
