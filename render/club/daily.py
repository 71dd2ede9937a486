"""The daily in words."""

from engine.club.daily_post import DailyPost
from engine.daily import DAILY_TILES, day_before, next_daily_at
from engine.phrases import counted, duration
from engine.state.stats import DailyTime, Listing
from render.records.stats import list_lines, page_note
from render.tables.results import place_mark
from render.text import Page, in_words, plain

_DAY = 24 * 60 * 60


def daily_board(day: str, times: Listing[DailyTime]) -> Page:
    lines = list_lines(times, lambda time: f"{place_mark(time.place)} {plain(time.name)}: {_daily_time(time)}")
    title = f"📅 Daily {day}{page_note(times.page, times.pages)}"
    return Page(title, "\n".join(lines) or "Nobody here has played it. `/daily` deals it.")


def daily_post_page(post: DailyPost) -> Page:
    podium = [f"{place_mark(time.place)} {plain(time.name)}: {_daily_time(time)}" for time in post.podium]
    parts = [
        f"Today's {DAILY_TILES} tiles are ready, the same for everyone. Your first attempt counts.",
        "\n".join(["**Yesterday's podium**", *podium]) if podium else "Nobody here finished yesterday's.",
        f"🔥 This server's streak: {counted(post.streak, 'day')}."
        if post.streak
        else "Finish it to start this server's streak.",
    ]
    if post.last_before_pause:
        parts.append("If nobody plays today, these posts pause until someone does.")
    return Page(f"📅 Daily {post.day}", "\n\n".join(parts))


def daily_share(day: str, time: DailyTime) -> str:
    """Gives away no letter."""
    return f"🍌 Bananagrams daily {day}: {_daily_time(time)}"


def which_daily(day: str, today: str, counts: bool) -> str:
    """For each board of a daily: which day's it is, and whether it counts."""
    if day == today:
        return f"-# 📅 Today's daily, {day}. {'This attempt counts.' if counts else 'This is practice.'}"
    which = "Yesterday's" if day == day_before(today) else "An old"
    worth = "It still counts, for that day." if counts else "This is practice."
    return f"📅 **{which} daily**, {day}. {worth} Today's is open."


def next_daily(today: str, now: float, streak: int) -> str:
    """When the next opens, in the reader's own time, and for someone with a streak, when that would be lost."""
    opens = round(next_daily_at(today))
    text = f"The next daily opens at <t:{opens}:t> your time, {in_words(opens - now)} from this message."
    return text + (f" Play it before <t:{opens + _DAY}:f> to keep your streak." if streak else "")


def _daily_time(time: DailyTime) -> str:
    streak = f" · 🔥 {counted(time.streak, 'day')}" if time.streak else ""
    if time.seconds is None:
        return f"not finished{streak}"
    return f"{duration(time.seconds)} · {counted(time.words, 'word')} · {counted(time.dumps, 'dump')}{streak}"
