"""A server's leaderboard and a season's podium, in words and as a scene for the picture."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.board.grid import column_name
from engine.club.leaderboards import Hands, Leaderboard, LeftOut, Score
from engine.club.seasons import By, Season
from engine.phrases import counted, listed
from engine.rules import LEAST_RANKED_TILES, VARIANTS
from engine.views.scenes import Podium, PodiumStep
from render.club import ratings
from render.club.seasons import MEDALS, season_days
from render.pictures.lettering import drawable
from render.records.stats import list_lines, page_note
from render.tables.results import place_mark
from render.text import Page, plain

_HANDS: dict[Hands, str] = {"all": "", "online": "online hands", "recorded": "recorded hands"}
_LEFT_OUT: dict[LeftOut, str] = {
    "deal": "with a changed `deal`",
    "tiles": f"with under {LEAST_RANKED_TILES} `tiles`",
    "forfeit": "won by an early forfeit",
    "stalemate": "won in a stalemate with under half of the tiles used",
    "void": "void",
    "solitaire": "played alone",
    "struck": "struck off by a moderator",
    "unconfirmed": "recorded but not yet confirmed",
    "disputed": "disputed",
}
_NOBODY: dict[By, str] = {
    "wins": "No ranked hands{yet}.",
    "series": "No series won{yet}. A series counts here if its `best_of` is more than 1.",
    "rating": "Nobody has a rating{yet}. It takes a ranked hand between people.",
}
_TITLES: dict[By, str] = {"wins": "", "series": "by series won", "rating": "by rating"}
_MEASURES: dict[By, str] = {"wins": "hands won", "series": "series won", "rating": "rating"}
_NAMES_A_STEP = 3


def leaderboard(found: Leaderboard) -> Page:
    scope, played = found.scope, found.people
    line: Callable[[Score], str] = partial(_line, by=scope.by, with_gain=bool(scope.period))
    lines = [*_season_head(found), *(list_lines(played, line) or _nobody(found))]
    if rows := list_lines(found.against_computers, line):
        lines += [""] * any(lines[-1:]) + ["**Against computers only**", *rows]
    if scope.by == "rating" and played.shown:
        lines += ["", *_rating_notes(found)]
    if reasons := [
        f"{counted(found.left_out[why], 'hand')} {said}" for why, said in _LEFT_OUT.items() if why in found.left_out
    ]:
        lines += ["", f"Left out as unranked: {listed(reasons)}."]
    period = "season" if isinstance(scope.period, Season) else scope.period or "all time"
    about = filter(
        None, (period, scope.variant and VARIANTS[scope.variant].title, _HANDS[scope.hands], _TITLES[scope.by])
    )
    title = f"🏆 Leaderboard · {' · '.join(about)}{page_note(played.page, found.pages)}"
    return Page(title, "\n".join(lines).strip() or "The list no longer reaches this page.")


def ending_question(season: Season, found: Leaderboard, hands_under_way: int) -> str:
    """What `/season end` asks. `found` is the season's leaderboard as it would end."""
    measure = _MEASURES[found.scope.by]
    if found.podium:
        winners = found.podium[0]
        names = listed((f"**{plain(score.name)}**" for score in winners), 5)
        outcome = f"By {measure}, {names} would {'share the title' if len(winners) > 1 else 'be champion'}."
    else:
        outcome = f"Nobody has a place by {measure}, so it would have no champion."
    lines = [f"This ends **{plain(season.name)}**, and it cannot be reopened.", outcome]
    if hands_under_way:
        lines.append(f"{counted(hands_under_way, 'hand')} under way would not count toward it.")
    if found.waiting:
        lines.append(f"{counted(found.waiting, 'recorded hand')} would not count, being unconfirmed or disputed.")
    return " ".join([*lines, "End it?"])


def podium_scene(found: Leaderboard) -> Podium | None:
    """None unless it is the first page of a season that has ended, and someone has a place."""
    season, by = found.scope.period, found.scope.by
    if not found.podium or not isinstance(season, Season):
        return None
    steps = []
    for step in found.podium:
        names = [_picture_name(found, score) for score in _named(step)]
        more = [f"and {len(step) - len(names)} more"] if len(step) > len(names) else []
        steps.append(PodiumStep(step[0].place, (*names, *more), *_step_record(step[0], by)))
    winners = len(found.podium[0])
    verdict = (
        f"Champion{'s' * (winners > 1)}: {listed(steps[0].names)}" if winners < 3 else f"{winners} share the title"
    )
    return Podium(drawable(season.name) or "The season", season_days(season), tuple(steps), verdict)


def _season_head(found: Leaderboard) -> list[str]:
    season, is_final = found.scope.period, found.scope.is_final
    if not isinstance(season, Season):
        return []
    lines = [f"**{plain(season.name)}** · {season_days(season)}{' · final standings' * is_final}"]
    for step in found.podium:
        names = [
            plain(score.name) + ("" if drawable(score.name) else f" ({_picture_name(found, score)} in the picture)")
            for score in _named(step)
        ]
        more = [f"{len(step) - len(names)} more"] if len(step) > len(names) else []
        lines.append(f"{MEDALS[step[0].place]} {listed([*names, *more])}")
    if season.last_day and not is_final:
        lines.append(f"These are not its final standings. The title went by {_MEASURES[season.decided_by]}.")
    if is_final and season.online_only:
        lines.append("This title went by online hands alone. `hands:recorded` shows the rest.")
    if is_final and season.amended_on:
        lines.append(f"A moderator amended these standings on {season.amended_on}.")
    return [*lines, ""]


def _nobody(found: Leaderboard) -> list[str]:
    """What stands in place of an empty list."""
    period = found.scope.period
    has_ended = isinstance(period, Season) and period.last_day is not None
    return [] if found.people.page else [_NOBODY[found.scope.by].format(yet="" if has_ended else " yet")]


def _named(step: Sequence[Score]) -> Sequence[Score]:
    """Those whom a step has room to name. If there are more, its last line counts them."""
    return step if len(step) <= _NAMES_A_STEP else step[: _NAMES_A_STEP - 1]


def _picture_name(found: Leaderboard, score: Score) -> str:
    named = [one for step in found.podium for one in _named(step)]
    return drawable(score.name) or f"Player {column_name(next(i for i, one in enumerate(named) if one is score))}"


def _step_record(score: Score, by: By) -> tuple[str, str]:
    if score.rating:
        return str(score.rating.rating.points), "provisional" if score.rating.rating.provisional else "rating"
    played = f"{score.played} series" if by == "series" else counted(score.played, "hand")
    return counted(score.wins, "win"), f"in {played}"


def _line(score: Score, by: By, with_gain: bool) -> str:
    if change := score.rating:
        gained = f" ({ratings.gain(change.gain)})" if with_gain else ""
        record = f"**{ratings.points(change.rating)}**{gained} after {counted(change.rating.hands, 'hand')}"
    else:
        record = "**{}** {}".format(*_step_record(score, by))
    return f"{place_mark(score.place)} {plain(score.name)}: {record}"


def _rating_notes(found: Leaderboard) -> list[str]:
    notes = ["Ranked hands between people count, online or recorded."]
    if period := found.scope.period:
        span = "season" if isinstance(period, Season) else "month"
        notes.append(f"Each rating is as of its player's last hand in the {span}, with its change over the {span}.")
    if any(score.rating and score.rating.rating.provisional for score in found.people.shown):
        notes.append(f"{ratings.PROVISIONAL} Those come after the rest.")
    return notes
