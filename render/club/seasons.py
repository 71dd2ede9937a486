"""Seasons and months in words."""

from collections.abc import Sequence

from engine.club.leaderboards import Amendment, Score
from engine.club.seasons import Period, Season
from engine.text import (
    Text,
    arranged,
    in_lines,
    in_sense,
    joined,
    listed,
    month_name,
    paragraphs,
    sentences,
    tr,
    verbatim,
)
from render.text import Page

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def season_days(season: Season) -> Text:
    first = verbatim(season.first_day)
    if season.last_day is None:
        return tr("since {day}", day=first)
    if season.first_day == season.last_day:
        return first
    return tr("{first_day} to {last_day}", first_day=first, last_day=verbatim(season.last_day))


def period_choice(period: Period) -> Text:
    """A line of the list that `season:` offers."""
    if isinstance(period, Season):
        return joined(" · ", [period.name, season_days(period)])
    return joined(" · ", [month_name(period), verbatim(period)])


def season_started(name: str) -> Page:
    text = tr(
        "**{season}** is under way. Every ranked hand that ends from now on counts toward it.\n"
        "That includes a hand with real tiles, once it is entered with `/record` and confirmed.\n"
        "`/standings` has it under `season`, and `/season end` posts its podium.",
        season=name,
    )
    return Page(tr("🏁 A season begins"), text)


def amendment_question(amendments: Sequence[Amendment]) -> Page:
    parts = [
        in_lines(
            tr("**{season}** has ended, and this would change its final standings.", season=one.season.name),
            _changes(one),
        )
        for one in amendments
    ]
    return Page(
        tr("⚖️ Amend an ended season?"), paragraphs(*parts, tr("Nothing has changed yet. An amendment is announced."))
    )


def amendment_notice(amendment: Amendment, moderator: str) -> Page:
    said = tr(
        "{moderator} has amended the final standings of **{season}**.",
        moderator=moderator,
        season=amendment.season.name,
    )
    return Page(tr("⚖️ A season is amended"), in_lines(said, _changes(amendment)))


def _changes(amendment: Amendment) -> Text:
    before, after = _podium(amendment.before), _podium(amendment.after)
    return in_lines(
        tr("Podium, unchanged: {podium}", podium=after)
        if before == after
        else tr("Podium before: {before}\nPodium after: {after}", before=before, after=after),
        tr("People with a different place or record: {number}", number=amendment.moved),
    )


def _podium(steps: Sequence[Sequence[Score]]) -> Text:
    shown = (
        arranged("{medal} {names}", medal=MEDALS[step[0].place], names=listed((one.name for one in step), 3))
        for step in steps
    )
    return sentences(*shown) or in_sense("on a podium", "nobody")
