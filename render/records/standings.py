"""A hand's result, and a series' standings in words and as a scene for the scoreboard picture."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.club.ratings import Effect
from engine.phrases import counted, duration, listed
from engine.state.series import Result
from engine.state.stats import Listing, PastSeries, PastTournament, page_of
from engine.views.public import TableView
from engine.views.scenes import Scoreboard, ScoreRow
from engine.views.scoreboard import Standing, hand_numbers, series_standings
from render.club import ratings
from render.pictures.lettering import drawable
from render.tables.cards import table_page
from render.tables.house_rules import title
from render.tables.results import outcome, picture_name, place_mark, series_line, series_state, who, with_picture_name
from render.text import Page, clipped, isolated, named, plain

_ROWS_A_PAGE = 16
_HANDS_A_PAGE = 20
_ROWS_IN_ONE_LINE = 4  # with more, the heading leaves the score to the rows
_LONGEST_TEXT = 4096
_LONGEST_CHOICE = 100


@dataclass(frozen=True, slots=True)
class StandingsSheet:
    """One page of a series, as text and as a picture. Its players and its hands are paged apart."""

    page: Page
    scoreboard: Scoreboard
    players_page: int
    players_pages: int
    hands_page: int  # 0 has the latest hands
    hands_pages: int


def result_page(table: TableView, result: Result, effect: Effect) -> Page:
    lines, changes = [outcome(result)], effect.changes
    for place, side in result.places:
        line, people = min(side, key=lambda line: line.out), [line.person for line in side]
        state = {"rotten": "Rotten Banana", "left": "left"}.get(line.out, "")
        if not state and line.remaining is not None:
            state = f"{counted(line.remaining, 'tile')} remaining" if line.remaining else "all tiles used"
        names = who(people) if result.recorded_by is not None else with_picture_name(people, table.players)
        lines.append(f"{place_mark(place)} {names}{': ' if state else ''}{state}{ratings.after_hand(people, changes)}")
    if any(change.rating.provisional for change in changes.values()):
        lines.append(ratings.PROVISIONAL)
    lines.append(_kept_off(table, result, effect.struck))
    how = "recorded from real tiles" if result.recorded_by is not None else "result"
    return table_page(table, f"{result.rules.preset.title} · {how}", [*lines, series_line(table)])


def _kept_off(table: TableView, result: Result, struck: bool) -> str:
    """Why a hand that could be ranked is not, or is only apart."""
    if struck:
        return "Unranked: a moderator has struck it off."
    if result.status == "disputed":
        return "Disputed: it counts for nothing until a moderator confirms it, or takes it back."
    if result.status == "unconfirmed":
        if result in table.scored:
            return "It counts in this series only, until someone who lost it, or a moderator, presses **Confirm**."
        return "It counts for nothing until someone who lost it, or a moderator, presses **Confirm**."
    if result.ranking == "computers":
        return "Unrated: there was no other person to beat."
    if result.ranking == "played" and all(line.is_computer for line in result.lines if line.won):
        return "Unrated: a computer won it."
    return ""


def where_recorded(table: TableView, result: Result, joined: bool) -> str:
    """Which series a recorded hand counted in, and what to do if that was a mistake. It `joined` one, or began one."""
    name = f"**{plain(table.name)}**, " if table.name else ""
    series = f"{name}series #{table.id} ({title(table.rules)})"
    if not joined:
        if table.phase in ("over", "closed"):
            return ""
        return f"This begins {series}. Later hands here with its players join it, unless you give `new_series:true`."
    number = sum(one.counted for one in table.results)
    lines = [f"This is hand {number} of {series}, which was open here."]
    if result.rules.variant != table.rules.variant:
        lines.append(f"It was a {result.rules.preset.title} hand, unlike the series.")
    lines.append("If it does not belong there, press **Take back**, and `/record` it again with `new_series:true`.")
    return " ".join(lines)


def standings(table: TableView, asker: int = 0, players_page: int = 0, hands_page: int = 0) -> StandingsSheet:
    """The asker's own row is on every page. A page past the end gives the last."""
    everyone = series_standings(table)
    players_page = min(players_page, max(0, len(everyone) - 1) // _ROWS_A_PAGE)
    rows = page_of(everyone, players_page, _ROWS_A_PAGE, lambda row: asker in row.people)
    head = _head(table, everyone, rows)
    numbers = hand_numbers(table)
    hands = [_hand_line(table, result, number) for result, number in zip(table.results, numbers, strict=True)]
    spans = _hand_pages(hands, _LONGEST_TEXT - _length(head) - 1)
    hands_page = min(hands_page, len(spans) - 1)
    span = spans[hands_page]

    columns = numbers[span]
    if hands_page == 0 and table.phase not in ("over", "closed"):
        played = sum(result.counted for result in table.results)
        to_play = range(played + 1, played + max(table.rules.best_of - len(table.scored), 1) + 1)
        columns += to_play[: _HANDS_A_PAGE - len(columns)]
    name = drawable(table.name)
    scoreboard = Scoreboard(
        name or title(table.rules),
        title(table.rules) if name else "",
        _verdict(table, everyone),
        tuple(columns),
        tuple(_score_row(table, row, span) for row in rows.shown),
    )
    page = Page(f"🍌 {title(table.rules)} · standings", "\n\n".join(filter(None, [head, "\n".join(hands[span])])))
    return StandingsSheet(page, scoreboard, players_page, rows.pages, hands_page, len(spans))


def series_choice(series: PastSeries) -> str:
    """A line of the list that `series:` offers. Discord shows no markdown there."""
    number, players = f" · #{series.table}", ", ".join(map(isolated, series.players))
    about = f"{isolated(series.name) or title(series.rules)} · {series.last_day} · {players}"
    return clipped(about, _LONGEST_CHOICE - len(number)) + number


def tournament_choice(tournament: PastTournament) -> str:
    return f"🏆 {isolated(tournament.name)} · {tournament.day} · tournament {tournament.id}"


def _head(table: TableView, everyone: Sequence[Standing], rows: Listing[Standing]) -> str:
    """All that stands above the hands: the series' name and state, and a line for each player."""
    lines = [f"**{plain(table.name)}**" if table.name else ""]
    if not table.results:
        lines.append("No hand has finished yet.")
    elif table.rules.best_of > 1:
        lines.append(series_line(table) if len(everyone) <= _ROWS_IN_ONE_LINE else series_state(table))
    if table.phase == "closed" and not table.champions and not table.rules.solo:
        lines.append("The series ended with no winner.")
    lines += [_row_line(table, row) for row in rows.rows]
    if rows.own:
        lines += ["…", _row_line(table, rows.own)]
    return named("\n".join(filter(None, lines)), table.players)


def _row_line(table: TableView, row: Standing) -> str:
    played = sum(mark not in ("absent", "void") for mark in row.marks)
    parts = [f"**{counted(row.wins, 'win')}** in {counted(played, 'hand')}"]
    if row.needs and table.rules.best_of > 1:
        parts.append("**match point**" if row.match_point else f"{row.needs} in a row to win")
    if row.gone:
        parts.append("has left")
    return f"{place_mark(row.place)} {with_picture_name(row.people, table.players)}: {' · '.join(parts)}"


def _hand_line(table: TableView, result: Result, number: int | None) -> str:
    if number is None:
        return "Void hand"
    notes = [who(result.winners), result.how if result.how in ("stalemate", "forfeit") else ""]
    notes.append(duration(result.seconds) if result.seconds is not None else "")
    notes.append(result.rules.preset.title if result.rules.variant != table.rules.variant else "")
    notes.append("recorded" if result.recorded_by is not None else "")
    notes.append(result.status if result.waiting else "")
    for out in ("rotten", "left"):
        if people := [line.person for line in result.lines if line.out == out]:
            notes.append(f"{out}: {who(people)}")
    return named(f"Hand {number}: {' · '.join(filter(None, notes))}", table.players)


def _hand_pages(lines: Sequence[str], room: int) -> list[slice]:
    """Which hands go on each page, the latest page first. Long names leave room for fewer."""
    pages, end, used = [], len(lines), 0
    for index in reversed(range(len(lines))):
        length = _length(lines[index]) + 1
        if used and (end - index > _HANDS_A_PAGE or used + length > room):
            pages.append(slice(index + 1, end))
            end, used = index + 1, 0
        used += length
    return [*pages, slice(0, end)]


def _length(text: str) -> int:
    """As Discord counts it."""
    return len(text.encode("utf-16-le")) // 2


def _score_row(table: TableView, row: Standing, span: slice) -> ScoreRow:
    name = picture_name(row.people, table.players)
    return ScoreRow(name, row.place, row.wins, row.marks[span], row.needs, row.champion, row.gone)


def _verdict(table: TableView, rows: Sequence[Standing]) -> str:
    """One line for the top of the picture."""
    if table.champions:
        return f"Won by {picture_name(table.champions, table.players)}"
    if table.phase in ("over", "closed"):
        return "Ended with no winner"
    least = min((row.needs for row in rows if row.needs), default=None)
    nearest = [picture_name(row.people, table.players) for row in rows if least and row.needs == least]
    if least == 1:
        everybody = len(nearest) == sum(not row.gone for row in rows)
        return "The next hand decides it" if everybody else f"Match point: {listed(nearest, 3)}"
    return f"{least} wins in a row would take it" if least and not table.wins else _leaders(table, rows)


def _leaders(table: TableView, rows: Sequence[Standing]) -> str:
    names = [picture_name(row.people, table.players) for row in rows if row.place == 1]
    if len(names) == 1:
        return f"In the lead: {names[0]}"
    return f"Level: {listed(names, 3)}" if names else "No hand has finished yet"
