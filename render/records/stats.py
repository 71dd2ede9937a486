"""Stats in words, and the pages of a long list."""

from collections.abc import Callable, Sequence

from engine.phrases import counted, duration, listed
from engine.state.stats import Bests, DailyRecord, Entry, HeadToHead, Listing, Stats, page_of
from render.tables.house_rules import differences
from render.text import Page, plain

_STATS_A_PAGE = 10
_TITLES_NAMED = 10


def list_lines(listing: Listing[Entry], line: Callable[[Entry], str]) -> list[str]:
    """A page's rows, and then the asker's own if it is on another page."""
    return [*map(line, listing.rows), *([] if listing.own is None else ["…", line(listing.own)])]


def page_note(page: int, pages: int) -> str:
    """For the end of a title."""
    return f" · page {page + 1} of {pages}" if page < pages > 1 else ""


def stats_pages(record: Stats) -> int:
    return max(page_of(record.rivals, 0, _STATS_A_PAGE).pages, page_of(record.bests, 0, _STATS_A_PAGE).pages)


def stats(
    name: str, where: str, record: Stats, daily: DailyRecord, rating: str, titles: Sequence[str], page: int, asker: int
) -> Page:
    """The head-to-head and the bests turn their pages together, under the same totals.

    `rating` is its line of text, if they have one, and `titles` are the tournaments that they have won.
    """
    lines = [f"**{plain(name)}**, {where}"]
    if record.hands:
        lines.append(f"Hands: won {record.wins} of {record.hands}")
    if record.series:
        lines.append(f"Series: won {record.series_won} of {record.series}")
    if titles:
        lines.append(f"🏆 Won {counted(len(titles), 'tournament')}: {listed(map(plain, titles), _TITLES_NAMED)}")
    if rating:
        lines.append(rating)
    if record.rotten:
        lines.append(f"Rotten Banana: {counted(record.rotten, 'time')}")
    if daily.tried:
        lines.append(_daily(daily))
    if rivals := list_lines(page_of(record.rivals, page, _STATS_A_PAGE, lambda rival: rival.person == asker), _rival):
        lines += ["", "**Head to head** (won–lost)", *rivals]
    if bests := list_lines(page_of(record.bests, page, _STATS_A_PAGE), _bests):
        lines += ["", "**Solitaire bests**", *bests]
    if len(lines) == 1:
        lines.append("Nothing has counted yet.")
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
