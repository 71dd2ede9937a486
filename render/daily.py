"""The daily in words."""

from collections.abc import Sequence

from engine.phrases import counted, duration
from engine.state.stats import DailyTime
from render.text import Page, plain


def daily_board(day: str, times: Sequence[DailyTime]) -> Page:
    lines = [
        f"`{rank if time.seconds is not None else '–'}` {plain(time.name)}: {_daily_time(time)}"
        for rank, time in enumerate(times, 1)
    ]
    return Page(f"📅 Daily {day}", "\n".join(lines) or "Nobody here has played it. `/daily` deals it.")


def daily_share(day: str, time: DailyTime) -> str:
    """Gives away no letter."""
    return f"🍌 Bananagrams daily {day}: {_daily_time(time)}"


def _daily_time(time: DailyTime) -> str:
    streak = f" · 🔥 {counted(time.streak, 'day')}" if time.streak else ""
    if time.seconds is None:
        return f"not finished{streak}"
    return f"{duration(time.seconds)} · {counted(time.words, 'word')} · {counted(time.dumps, 'dump')}{streak}"
