"""Leaderboards and stats in words."""

from collections.abc import Callable

from engine.phrases import counted, duration, listed
from engine.rules import LEAST_RANKED_TILES
from engine.state.series import Ranking, Unranked
from engine.state.stats import Bests, DailyRecord, Entry, HeadToHead, Leaderboard, Listing, Score, Stats, page_of
from render.house_rules import differences
from render.results import place_mark
from render.text import Page, plain

_STATS_A_PAGE = 10
_APART: dict[Ranking, str] = {"recorded": "Recorded from real tiles", "computers": "Against computers only"}
_LEFT_OUT: dict[Unranked, str] = {
    "deal": "with a changed `deal`",
    "tiles": f"with under {LEAST_RANKED_TILES} `tiles`",
    "forfeit": "won by forfeit",
    "void": "void",
    "solitaire": "played alone",
}


def list_lines(listing: Listing[Entry], line: Callable[[Entry], str]) -> list[str]:
    """A page's rows, and then the asker's own if it is on another page."""
    return [*map(line, listing.rows), *([] if listing.own is None else ["…", line(listing.own)])]


def page_note(page: int, pages: int) -> str:
    """For the end of a title."""
    return f" · page {page + 1} of {pages}" if page < pages > 1 else ""


def leaderboard(scope: str, found: Leaderboard) -> Page:
    played = found.boards["played"]
    lines = list_lines(played, _score) or ["No hands played online yet." if played.page == 0 else ""]
    for ranking, heading in _APART.items():
        if rows := list_lines(found.boards[ranking], _score):
            lines += ["", f"**{heading}**", *rows]
    if reasons := [
        f"{counted(found.left_out[why], 'hand')} {_LEFT_OUT[why]}" for why in _LEFT_OUT if why in found.left_out
    ]:
        lines += ["", f"Left out as unranked: {listed(reasons)}."]
    title = f"🏆 Leaderboard · {scope}{page_note(played.page, found.pages)}"
    return Page(title, "\n".join(lines).strip() or "The list no longer reaches this page.")


def _score(score: Score) -> str:
    record = f"**{counted(score.wins, 'win')}** in {counted(score.hands, 'hand')}"
    return f"{place_mark(score.place)} {plain(score.name)}: {record}"


def stats_pages(record: Stats) -> int:
    return max(page_of(record.rivals, 0, _STATS_A_PAGE).pages, page_of(record.bests, 0, _STATS_A_PAGE).pages)


def stats(name: str, where: str, record: Stats, daily: DailyRecord, page: int, asker: int) -> Page:
    """The head-to-head and the bests turn their pages together, under the same totals."""
    lines = [f"**{plain(name)}**, {where}", f"Hands: won {record.wins} of {record.hands}"]
    lines.append(f"Series: won {record.series_won} of {record.series}")
    if record.rotten:
        lines.append(f"Rotten Banana: {counted(record.rotten, 'time')}")
    if daily.tried:
        lines.append(_daily(daily))
    if rivals := list_lines(page_of(record.rivals, page, _STATS_A_PAGE, lambda rival: rival.person == asker), _rival):
        lines += ["", "**Head to head** (won–lost)", *rivals]
    if bests := list_lines(page_of(record.bests, page, _STATS_A_PAGE), _bests):
        lines += ["", "**Solitaire bests**", *bests]
    return Page(f"📊 Stats{page_note(page, stats_pages(record))}", "\n".join(lines))


def _daily(daily: DailyRecord) -> str:
    parts = [f"Daily: finished {daily.finished} of {daily.tried}"]
    if daily.fastest is not None:
        parts += [f"fastest {duration(daily.fastest)}", f"longest streak {counted(daily.longest_streak, 'day')}"]
    if daily.streak:
        parts.append(f"🔥 {counted(daily.streak, 'day')} now")
    return " · ".join(parts)


def _rival(rival: HeadToHead) -> str:
    return f"{plain(rival.name)}: {rival.won}–{rival.lost}"


def _bests(bests: Bests) -> str:
    clean = "" if bests.fastest_without_dump is None else f", without a dump {duration(bests.fastest_without_dump)}"
    rules = "; ".join(differences(bests.rules)) or "Full game"
    return f"{rules}: fastest {duration(bests.fastest)}{clean}, fewest words {bests.fewest_words}"
