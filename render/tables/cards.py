"""A table's card, in words."""

from collections.abc import Mapping
from math import ceil

from engine.phrases import duration, listed, stand_in
from engine.rules import LEAST_RANKED_TILES
from engine.state.series import Result
from engine.state.table import Player, sides
from engine.views.public import TableView
from engine.views.watching import Highlights
from render.tables.house_rules import description, title
from render.tables.results import series_line
from render.text import Page, countdown, named, plain

_BAR = 6  # cells: short enough to leave room for a name on a phone


def card(table: TableView, links: Mapping[int, str], now: float, in_dm: bool = False) -> Page:
    """`links` lead to people's own DMs. `now` is Unix time."""
    if table.phase == "playing":
        lines = _race(table, links, now)
    elif table.phase in ("lobby", "between"):
        lines = _lobby(table, in_dm)
    else:
        lines = [series_line(table) if table.results else "", "This table has closed. `/new` opens another."]
    heading = title(table.rules)
    if table.phase == "playing" and table.rules.best_of > 1:
        heading += f" · hand {sum(result.counted for result in table.results) + 1}"
    about = [_series_name(table), description(table.rules), _default_list(table), _unranked(table)]
    return table_page(table, heading, [*about, *lines])


def highlights_text(table: TableView, result: Result, found: Highlights) -> str:
    """For the foot of a result."""

    def by(seats: tuple[int, ...]) -> str:
        return listed((stand_in(line.person) for line in result.lines if line.seat in seats), 4)

    words = listed((f"`{word}`, by {by((seat,))}" for seat, word in found.longest), 3)
    longest = f"Longest word: {words}" if words else ""
    peels = f"Most peels: {by(found.peels_by)}, with {found.peels}" if found.peels else ""
    return named("\n".join(filter(None, (longest, peels))), table.players)


def _series_name(table: TableView) -> str:
    return f"**{plain(table.name)}**" if table.name else ""


def _default_list(table: TableView) -> str:
    return f"**Word list:** {plain(table.default_list)}, this server's default." if table.default_list else ""


def _unranked(table: TableView) -> str:
    seats = len(table.seats) or len(sides([player for player in table.players if not player.gone]))
    reasons = {"deal": "the deal is changed", "tiles": f"there are under {LEAST_RANKED_TILES} tiles"}
    why = reasons.get(table.rules.why_unranked(max(seats, table.rules.preset.least_seats)) or "")
    return f"Unranked: {why}, so it stays off the leaderboard." if why and table.phase != "closed" else ""


def _bar(share: float) -> str:
    """Full only when the share is whole, and empty only when it is nothing."""
    filled = _BAR if share >= 1 else min(_BAR - 1, ceil(share * _BAR))
    return "▰" * filled + "▱" * (_BAR - filled)


def _lobby(table: TableView, in_dm: bool) -> list[str]:
    seated = sorted((player for player in table.players if not player.gone), key=lambda player: player.team)
    lines = [f"{'✅' if player.ready else '⏳'} {stand_in(player.id)}{_marks(player, table)}" for player in seated]
    if table.waiting and len(sides(seated)) > table.rules.preset.least_seats:
        prompt = "Press **Split** when you are ready. After a minute, those who are can start without the rest."
    elif table.waiting:
        prompt = "Press **Split** when you are ready."
    elif table.results:
        prompt = "Press **Split** when you are ready for the next hand."
    elif in_dm:
        prompt = "Add a computer or a few, then press **Split**."
    else:
        prompt = "Press **Join** to play. When everyone is in, any player presses **Split**."
    return [series_line(table) if table.results else "", *lines, prompt]


def _marks(player: Player, table: TableView) -> str:
    team = f" · team {player.team}" if player.team else ""
    handicap = f" · words of {player.handicap}+" if player.handicap else ""
    return team + handicap + (" · host" if player.id == table.host else "")


def _race(table: TableView, links: Mapping[int, str], now: float) -> list[str]:
    lines = [f"**Split!** Tiles turn over {countdown(table.starts_in, now)}." if table.starts_in is not None else ""]
    for seat in table.seats:
        members = [player for player in table.players if player.seat == seat.seat and not player.quit]
        state = {"rotten": "Rotten Banana", "left": "left"}.get(seat.out) or f"{seat.rack_size} on the rack"
        opens = "".join(f" · [Open my board]({links[player.id]})" for player in members if player.id in links)
        bar = _bar(0 if seat.out else seat.laid / (seat.laid + seat.rack_size))
        lines.append(f"{bar} {seat.who}: {state}{', stuck' if seat.stuck and not seat.out else ''}{opens}")
    closed = table.rules.enable_peel and not table.peeling and table.bunch.isdigit()
    bar = "" if table.bunch_share is None else f"{_bar(table.bunch_share)} "
    lines.append(f"{bar}**Bunch:** {table.bunch}{', too few to peel' if closed else ''}" if table.bunch else "")
    lines.append(f"**Played:** {duration(table.played)}" if table.starts_in is None else "")
    lines.append(f"**Latest:** {table.latest}" if table.latest else "")
    lines.append(f"The hand ends {countdown(table.ends_in, now)}." if table.ends_in is not None else "")
    return lines


def table_page(table: TableView, heading: str, lines: list[str]) -> Page:
    return Page(f"🍌 {heading}", named("\n".join(filter(None, lines)), table.players))
