"""The daily in words."""

from engine.phrases import counted, duration
from engine.state.stats import DailyTime, Listing
from render.records import list_lines, page_note
from render.results import place_mark
from render.text import Page, plain


def daily_board(day: str, times: Listing[DailyTime]) -> Page:
    lines = list_lines(times, lambda time: f"{place_mark(time.place)} {plain(time.name)}: {_daily_time(time)}")
    title = f"📅 Daily {day}{page_note(times.page, times.pages)}"
    return Page(title, "\n".join(lines) or "Nobody here has played it. `/daily` deals it.")


def daily_share(day: str, time: DailyTime) -> str:
    """Gives away no letter."""
    return f"🍌 Bananagrams daily {day}: {_daily_time(time)}"


def _daily_time(time: DailyTime) -> str:
    streak = f" · 🔥 {counted(time.streak, 'day')}" if time.streak else ""
    if time.seconds is None:
        return f"not finished{streak}"
    return f"{duration(time.seconds)} · {counted(time.words, 'word')} · {counted(time.dumps, 'dump')}{streak}"
