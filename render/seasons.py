"""Seasons and months in words."""

import calendar

from engine.club.seasons import Period, Season
from render.text import Page, plain


def month_name(month: str) -> str:
    """2026-01 reads January 2026."""
    return f"{calendar.month_name[int(month[5:])]} {month[:4]}"


def season_days(season: Season) -> str:
    if season.last_day is None:
        return f"since {season.first_day}"
    return season.first_day if season.first_day == season.last_day else f"{season.first_day} to {season.last_day}"


def period_choice(period: Period) -> str:
    """A line of the list that `season:` offers. Discord shows no markdown there."""
    return (
        f"{period.name} · {season_days(period)}" if isinstance(period, Season) else f"{month_name(period)} · {period}"
    )


def season_started(name: str) -> Page:
    return Page(
        "🏁 A season begins",
        f"**{plain(name)}** is under way. Every ranked hand that ends from now on counts toward it.\n"
        "Hands entered with `/record` have a list of their own. They decide the podium only if no ranked hand is "
        "played online, or if the season ends `by:rating`, which counts both.\n"
        "`/standings` has it under `season`, and `/season end` posts its podium.",
    )
