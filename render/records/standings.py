"""A hand's result, and a series' standings in words and as a scene for the scoreboard picture."""

from collections.abc import Sequence
from functools import partial

from engine.club.ratings import Effect
from engine.state.series import Line, Result
from engine.state.stats import Listing, PastSeries, PastTournament, page_of
from engine.text import (
    NOTHING,
    Text,
    arranged,
    duration,
    in_lines,
    in_sense,
    joined,
    listed,
    named,
    paragraphs,
    plain,
    plural,
    sentences,
    tr,
    who,
)
from engine.value import Value
from engine.views.public import TableView
from engine.views.scenes import Scoreboard, ScoreRow
from engine.views.scoreboard import Standing, hand_numbers, series_standings
from render.club import ratings
from render.pictures.lettering import drawable
from render.records.hands import KEPT_OFF
from render.records.stats import list_lines, placed
from render.say import say
from render.tables.cards import table_page
from render.tables.house_rules import title
from render.tables.results import outcome, picture_name, series_line, series_state, with_picture_name
from render.text import Page, clipped

_ROWS_A_PAGE = 16
_HANDS_A_PAGE = 20
_ROWS_IN_ONE_LINE = 4  # with more, the heading leaves the score to the rows
_LONGEST_TEXT = 4096
_LONGEST_CHOICE = 100


class StandingsSheet(Value):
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
        people = [line.person for line in side]
        names = who(people) if result.recorded_by is not None else with_picture_name(people, table.players)
        state = _state(min(side, key=lambda line: line.out))
        lines.append(joined(" · ", [placed(place, names, state), ratings.after_hand(people, changes)]))
    if any(change.rating.provisional for change in changes.values()):
        lines.append(ratings.PROVISIONAL)
    lines.append(_kept_off(table, result, effect.struck))
    how = tr("recorded from real tiles") if result.recorded_by is not None else tr("result")
    return table_page(table, joined(" · ", [result.rules.preset.title, how]), [*lines, series_line(table)])


def _state(line: Line) -> Text:
    if line.out:
        return tr("Rotten Banana") if line.out == "rotten" else in_sense("went away", "left")
    if line.remaining:
        return plural("{count} tile remaining", "{count} tiles remaining", line.remaining)
    return NOTHING if line.remaining is None else tr("all tiles used")


def _kept_off(table: TableView, result: Result, struck: bool) -> Text:
    """Why a hand that could be ranked is not, or is only apart."""
    if struck:
        return tr("Unranked: a moderator has struck it off.")
    if result.status == "disputed":
        return tr("Disputed: it counts for nothing until a moderator confirms it, or takes it back.")
    if result.status == "unconfirmed":
        if result in table.scored:
            return tr("It counts in this series only, until someone who lost it, or a moderator, presses **Confirm**.")
        return tr("It counts for nothing until someone who lost it, or a moderator, presses **Confirm**.")
    if result.ranking == "computers":
        return tr("Unrated: there was no other person to beat.")
    if result.ranking == "played" and all(line.is_computer for line in result.lines if line.won):
        return tr("Unrated: a computer won it.")
    return NOTHING


def where_recorded(table: TableView, result: Result, joined: bool) -> Text:
    """Which series a recorded hand counted in, and what to do if that was a mistake. It `joined` one, or began one."""
    series = _which_series(table)
    if not joined:
        if table.phase in ("over", "closed"):
            return NOTHING
        return tr(
            "This begins {series}. Later hands here with its players join it, unless you give `new_series:true`.",
            series=series,
        )
    number, variant = sum(one.counted for one in table.results), result.rules.preset.title
    return sentences(
        tr("This is hand {number} of {series}, which was open here.", number=number, series=series),
        tr("It was a {variant} hand, unlike the series.", variant=variant)
        if result.rules.variant != table.rules.variant
        else None,
        tr("If it does not belong there, press **Take back**, and `/record` it again with `new_series:true`."),
    )


def standings(
    table: TableView, locale: str, asker: int = 0, players_page: int = 0, hands_page: int = 0
) -> StandingsSheet:
    """The asker's own row is on every page. A page past the end gives the last."""
    everyone = series_standings(table)
    players_page = min(players_page, max(0, len(everyone) - 1) // _ROWS_A_PAGE)
    rows = page_of(everyone, players_page, _ROWS_A_PAGE, lambda row: asker in row.people)
    head = _head(table, everyone, rows)
    numbers = hand_numbers(table)
    hands = [_hand_line(table, result, number) for result, number in zip(table.results, numbers, strict=True)]
    spans = _hand_pages([_length(hand, locale) for hand in hands], _LONGEST_TEXT - _length(head, locale) - 1)
    hands_page = min(hands_page, len(spans) - 1)
    span = spans[hands_page]

    columns = numbers[span]
    if hands_page == 0 and table.phase not in ("over", "closed"):
        played = sum(result.counted for result in table.results)
        to_play = range(played + 1, played + max(table.rules.best_of - len(table.scored), 1) + 1)
        columns += to_play[: _HANDS_A_PAGE - len(columns)]
    name = plain(drawable(table.name))
    scoreboard = Scoreboard(
        name or title(table.rules),
        title(table.rules) if name else NOTHING,
        _verdict(table, everyone),
        tuple(columns),
        tuple(_score_row(table, row, span) for row in rows.shown),
    )
    page = Page(tr("🍌 {rules} · standings", rules=title(table.rules)), paragraphs(head, in_lines(*hands[span])))
    return StandingsSheet(page, scoreboard, players_page, rows.pages, hands_page, len(spans))


def series_choice(series: PastSeries, locale: str) -> str:
    """A line of the list that `series:` offers. It ends in its number, in case Discord sends the line back."""
    number = f" · #{series.table}"
    about = joined(" · ", [series.name or title(series.rules), series.last_day, joined(", ", series.players)])
    return clipped(say(about, locale, "plain"), _LONGEST_CHOICE - len(number)) + number


def tournament_choice(tournament: PastTournament) -> Text:
    return arranged("🏆 {name} · {day} · #T{id}", name=tournament.name, day=tournament.day, id=tournament.id)


def _which_series(table: TableView) -> Text:
    return joined(", ", [_name(table), tr("series #{number} ({rules})", number=table.id, rules=title(table.rules))])


def _name(table: TableView) -> Text:
    return arranged("**{name}**", name=table.name) if table.name else NOTHING


def _head(table: TableView, everyone: Sequence[Standing], rows: Listing[Standing]) -> Text:
    """All that stands above the hands: the series' name and state, and a line for each player."""
    lines = [_name(table)]
    if not table.results:
        lines.append(tr("No hand has finished yet."))
    elif table.rules.best_of > 1:
        lines.append(series_line(table) if len(everyone) <= _ROWS_IN_ONE_LINE else series_state(table))
    if table.phase == "closed" and not table.champions and not table.rules.solo:
        lines.append(tr("The series ended with no winner."))
    return named(in_lines(*lines, list_lines(rows, partial(_row_line, table))), table.players)


def _row_line(table: TableView, row: Standing) -> Text:
    played = sum(mark not in ("absent", "void") for mark in row.marks)
    wins = plural("{count} win", "{count} wins", row.wins)
    parts = [plural("**{wins}** in {count} hand", "**{wins}** in {count} hands", played, wins=wins)]
    if row.needs and table.rules.best_of > 1:
        needs = plural("{count} in a row to win", "{count} in a row to win", row.needs)
        parts.append(tr("**match point**") if row.match_point else needs)
    if row.gone:
        parts.append(tr("has left"))
    return placed(row.place, with_picture_name(row.people, table.players), joined(" · ", parts))


def _hand_line(table: TableView, result: Result, number: int | None) -> Text:
    if number is None:
        return tr("Void hand")
    rotten, left = (who(line.person for line in result.lines if line.out == out) for out in ("rotten", "left"))
    notes = (
        who(result.winners),
        {"stalemate": tr("stalemate"), "forfeit": tr("forfeit")}.get(result.how),
        None if result.seconds is None else duration(result.seconds),
        result.rules.preset.title if result.rules.variant != table.rules.variant else None,
        None if result.recorded_by is None else tr("recorded"),
        KEPT_OFF.get(result.status),
        rotten and tr("rotten: {players}", players=rotten),
        left and tr("left: {players}", players=left),
    )
    return named(tr("Hand {number}: {notes}", number=number, notes=joined(" · ", notes)), table.players)


def _hand_pages(lengths: Sequence[int], room: int) -> list[slice]:
    """Which hands go on each page, the latest page first. Long names leave room for fewer."""
    pages, end, used = [], len(lengths), 0
    for index in reversed(range(len(lengths))):
        length = lengths[index] + 1
        if used and (end - index > _HANDS_A_PAGE or used + length > room):
            pages.append(slice(index + 1, end))
            end, used = index + 1, 0
        used += length
    return [*pages, slice(0, end)]


def _length(text: Text, locale: str) -> int:
    """As Discord counts it."""
    return len(say(text, locale).encode("utf-16-le")) // 2


def _score_row(table: TableView, row: Standing, span: slice) -> ScoreRow:
    name = picture_name(row.people, table.players)
    return ScoreRow(name, row.place, row.wins, row.marks[span], row.needs, row.champion, row.gone)


def _verdict(table: TableView, rows: Sequence[Standing]) -> Text:
    """One line for the top of the picture."""
    if table.champions:
        return tr("Won by {winner}", winner=picture_name(table.champions, table.players))
    if table.phase in ("over", "closed"):
        return tr("Ended with no winner")
    least = min((row.needs for row in rows if row.needs), default=None)
    nearest = [picture_name(row.people, table.players) for row in rows if least and row.needs == least]
    if least == 1:
        everybody = len(nearest) == sum(not row.gone for row in rows)
        return tr("The next hand decides it") if everybody else tr("Match point: {names}", names=listed(nearest, 3))
    if least and not table.wins:
        return plural("{count} win in a row would take it", "{count} wins in a row would take it", least)
    leaders = [picture_name(row.people, table.players) for row in rows if row.place == 1]
    if len(leaders) == 1:
        return tr("In the lead: {name}", name=leaders[0])
    return tr("Level: {names}", names=listed(leaders, 3)) if leaders else tr("No hand has finished yet")
