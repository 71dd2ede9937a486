"""A server's leaderboard and a season's podium, in words and as a scene for the picture."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.board.grid import column_name
from engine.club.leaderboards import Leaderboard, LeftOut, Score
from engine.club.seasons import By, Season
from engine.phrases import counted, listed
from engine.rules import LEAST_RANKED_TILES, VARIANTS
from engine.state.series import Ranking
from engine.views.scenes import Podium, PodiumStep
from render import ratings
from render.pictures.lettering import drawable
from render.records import list_lines, page_note
from render.results import place_mark
from render.seasons import season_days
from render.text import Page, plain

_APART: dict[Ranking, str] = {"recorded": "Recorded from real tiles", "computers": "Against computers only"}
_LEFT_OUT: dict[LeftOut, str] = {
    "deal": "with a changed `deal`",
    "tiles": f"with under {LEAST_RANKED_TILES} `tiles`",
    "forfeit": "won by forfeit",
    "stalemate": "won in a stalemate with under half of the tiles used",
    "void": "void",
    "solitaire": "played alone",
    "struck": "struck off by a moderator",
}
_NOBODY: dict[By, str] = {
    "wins": "No hands played online{yet}.",
    "series": "No series won online{yet}. A series counts here if its `best_of` is more than 1.",
    "rating": "Nobody has a rating{yet}. It takes a ranked hand between people.",
}
_TITLES: dict[By, str] = {"wins": "", "series": "by series won", "rating": "by rating"}
_MEASURES: dict[By, str] = {"wins": "hands won", "series": "series won", "rating": "rating"}
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_NAMES_A_STEP = 3


def leaderboard(found: Leaderboard) -> Page:
    scope, played = found.scope, found.boards["played"]
    line: Callable[[Score], str] = partial(_line, by=scope.by, with_gain=bool(scope.period))
    lines = [*_season_head(found), *(list_lines(played, line) or _nobody(found))]
    for ranking, heading in _APART.items():
        if ranking in found.boards and (rows := list_lines(found.boards[ranking], line)):
            lines += [""] * any(lines[-1:]) + [f"**{heading}**", *rows]
    if scope.by == "rating" and played.shown:
        lines += ["", *_rating_notes(found)]
    if reasons := [
        f"{counted(found.left_out[why], 'hand')} {said}" for why, said in _LEFT_OUT.items() if why in found.left_out
    ]:
        lines += ["", f"Left out as unranked: {listed(reasons)}."]
    period = "season" if isinstance(scope.period, Season) else scope.period or "all time"
    about = filter(None, (period, scope.variant and VARIANTS[scope.variant].title, _TITLES[scope.by]))
    title = f"🏆 Leaderboard · {' · '.join(about)}{page_note(played.page, found.pages)}"
    return Page(title, "\n".join(lines).strip() or "The list no longer reaches this page.")


def ending_question(season: Season, found: Leaderboard, hands_under_way: int) -> str:
    """What `/season end` asks. `found` is the season's leaderboard as it would end."""
    measure = _MEASURES[season.decided_by]
    if found.podium:
        winners = found.podium[0]
        names = listed((f"**{plain(score.name)}**" for score in winners), 5)
        outcome = f"By {measure}, {names} would {'share the title' if len(winners) > 1 else 'be champion'}."
    else:
        outcome = f"Nobody has a place by {measure}, so it would have no champion."
    lines = [f"This ends **{plain(season.name)}**, and it cannot be reopened.", outcome, _podium_source(found)]
    if hands_under_way:
        lines.append(f"{counted(hands_under_way, 'hand')} under way would not count toward it.")
    return " ".join(filter(None, [*lines, "End it?"]))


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
    if by != season.decided_by or found.scope.variant:  # only the order that it ended with has a champion
        verdict = (
            f"First by {_MEASURES[by]}: {listed(steps[0].names)}" if winners < 3 else f"{winners} share first place"
        )
    variant = VARIANTS[found.scope.variant].title if found.scope.variant else ""
    days = " · ".join(filter(None, (variant, season_days(season))))
    return Podium(drawable(season.name) or "The season", days, tuple(steps), verdict)


def _season_head(found: Leaderboard) -> list[str]:
    season = found.scope.period
    if not isinstance(season, Season):
        return []
    lines = [f"**{plain(season.name)}** · {season_days(season)}{' · final standings' * bool(season.last_day)}"]
    for step in found.podium:
        names = [
            plain(score.name) + ("" if drawable(score.name) else f" ({_picture_name(found, score)} in the picture)")
            for score in _named(step)
        ]
        more = [f"{len(step) - len(names)} more"] if len(step) > len(names) else []
        lines.append(f"{_MEDALS[step[0].place]} {listed([*names, *more])}")
    if source := _podium_source(found):
        lines.append(source)
    if season.last_day and found.scope.by != season.decided_by:
        lines.append(f"This is by {_MEASURES[found.scope.by]}. The title went by {_MEASURES[season.decided_by]}.")
    return [*lines, ""]


def _has_recorded(found: Leaderboard) -> bool:
    return "recorded" in found.boards and bool(found.boards["recorded"].shown)


def _podium_source(found: Leaderboard) -> str:
    """Which list a season's podium comes from, where recorded hands could make anyone wonder."""
    if found.boards["played"].page or not _has_recorded(found):
        return ""
    if found.boards["played"].shown:
        return "The podium goes by online play. Hands recorded from real tiles do not count toward it."
    return "With nobody placed online, the podium goes by hands recorded from real tiles."


def _nobody(found: Leaderboard) -> list[str]:
    """What stands in place of an empty list of online play."""
    period = found.scope.period
    in_season = isinstance(period, Season)
    if found.boards["played"].page or (in_season and _has_recorded(found)):
        return []
    has_ended = isinstance(period, Season) and period.last_day is not None
    return [_NOBODY[found.scope.by].format(yet="" if has_ended else " yet")]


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
    if any(score.rating and score.rating.rating.provisional for score in found.boards["played"].shown):
        notes.append(f"{ratings.PROVISIONAL} Those come after the rest.")
    return notes
