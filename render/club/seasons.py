"""Seasons and months in words."""

import calendar
from collections.abc import Sequence

from engine.club.leaderboards import Amendment, Score
from engine.club.seasons import Period, Season
from engine.phrases import listed
from render.text import Page, isolated, plain

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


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
        f"{isolated(period.name)} · {season_days(period)}"
        if isinstance(period, Season)
        else f"{month_name(period)} · {period}"
    )


def season_started(name: str) -> Page:
    return Page(
        "🏁 A season begins",
        f"**{plain(name)}** is under way. Every ranked hand that ends from now on counts toward it.\n"
        "That includes a hand with real tiles, once it is entered with `/record` and confirmed.\n"
        "`/standings` has it under `season`, and `/season end` posts its podium.",
    )


def amendment_question(amendments: Sequence[Amendment]) -> Page:
    parts = [
        f"**{plain(one.season.name)}** has ended, and this would change its final standings.\n{_changes(one)}"
        for one in amendments
    ]
    return Page(
        "⚖️ Amend an ended season?", "\n\n".join([*parts, "Nothing has changed yet. An amendment is announced."])
    )


def amendment_notice(amendment: Amendment, moderator: str) -> Page:
    said = f"{plain(moderator)} has amended the final standings of **{plain(amendment.season.name)}**."
    return Page("⚖️ A season is amended", f"{said}\n{_changes(amendment)}")


def _changes(amendment: Amendment) -> str:
    before, after = _podium(amendment.before), _podium(amendment.after)
    podiums = f"Podium, unchanged: {after}" if before == after else f"Podium before: {before}\nPodium after: {after}"
    return f"{podiums}\nPeople with a different place or record: {amendment.moved}"


def _podium(steps: Sequence[Sequence[Score]]) -> str:
    return (
        " ".join(f"{MEDALS[step[0].place]} {listed((plain(one.name) for one in step), 3)}" for step in steps)
        or "nobody"
    )
