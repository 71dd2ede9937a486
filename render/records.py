"""Leaderboards and stats in words."""

from collections.abc import Sequence

from engine.phrases import counted, duration
from engine.state.stats import Bests, Score, Stats
from render.house_rules import differences
from render.text import Page, plain

_MOST_RULESETS = 6


def scores(rows: Sequence[Score], first: int = 1) -> list[str]:
    return [
        f"`{rank}` {plain(score.name)}: **{counted(score.wins, 'win')}** in {counted(score.hands, 'hand')}"
        for rank, score in enumerate(rows, first)
    ]


def leaderboard(
    scope: str, first: int, played: Sequence[Score], recorded: Sequence[Score], computers: Sequence[Score]
) -> Page:
    lines = scores(played, first) or ["No hands played online yet." if first == 1 else ""]
    for heading, rows in (("Recorded from real tiles", recorded), ("Against computers only", computers)):
        if rows:
            lines += ["", f"**{heading}**", *scores(rows, first)]
    return Page(f"🏆 Leaderboard · {scope}", "\n".join(lines).strip())


def stats(name: str, where: str, record: Stats) -> Page:
    lines = [f"**{plain(name)}**, {where}", f"Hands: won {record.wins} of {record.hands}"]
    lines.append(f"Series: won {record.series_won} of {record.series}")
    if record.rotten:
        lines.append(f"Rotten Banana: {counted(record.rotten, 'time')}")
    if record.rivals:
        lines += ["", "**Head to head** (won–lost)"]
        lines += [f"{plain(rival.name)}: {rival.won}–{rival.lost}" for rival in record.rivals]
    if record.bests:
        lines += ["", "**Solitaire bests**", *map(_bests, record.bests[:_MOST_RULESETS])]
    return Page("📊 Stats", "\n".join(lines))


def _bests(bests: Bests) -> str:
    clean = "" if bests.fastest_without_dump is None else f", without a dump {duration(bests.fastest_without_dump)}"
    rules = "; ".join(differences(bests.rules)) or "Full game"
    return f"{rules}: fastest {duration(bests.fastest)}{clean}, fewest words {bests.fewest_words}"
