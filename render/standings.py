"""A hand's result and a series' standings, as pages."""

from engine.phrases import counted, duration
from engine.state.series import Result
from engine.views.public import TableView
from render.cards import table_page
from render.house_rules import title
from render.results import outcome, seats, series_line, who
from render.text import Page

_MOST_HANDS_LISTED = 25


def result_page(table: TableView, result: Result) -> Page:
    lines = [outcome(result)]
    for number, side in enumerate(seats(result), 1):
        line = min(side, key=lambda line: line.out)
        state = {"rotten": "Rotten Banana", "left": "left"}.get(line.out, "")
        if not state and line.remaining is not None:
            state = f"{counted(line.remaining, 'tile')} remaining" if line.remaining else "all tiles used"
        lines.append(f"`{number}` {who([line.person for line in side])}{': ' if state else ''}{state}")
    how = "recorded from real tiles" if result.recorded_by is not None else "result"
    return table_page(table, f"{result.rules.preset.title} · {how}", [*lines, series_line(table)])


def standings(table: TableView) -> Page:
    lines, number = [], 0
    for result in table.results:
        number += result.counted
        notes = [{"stalemate": "stalemate", "forfeit": "forfeit"}.get(result.how, "")]
        notes += [duration(result.seconds) if result.seconds is not None else ""]
        notes += [result.rules.preset.title if result.rules.variant != table.rules.variant else ""]
        notes += ["recorded" if result.recorded_by is not None else ""]
        if rotten := [line.person for line in result.lines if line.out == "rotten"]:
            notes.append(f"rotten: {who(rotten)}")
        detail = " · ".join([who(result.winners), *filter(None, notes)])
        lines.append(f"Hand {number}: {detail}" if result.counted else "Void hand")
    heading = series_line(table) if lines else "No hand has finished yet."
    ending = "The series ended with no winner." if table.phase == "closed" and not table.champions else ""
    return table_page(table, f"{title(table.rules)} · standings", [heading, ending, *lines[-_MOST_HANDS_LISTED:]])
