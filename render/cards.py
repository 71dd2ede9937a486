"""A table's card, in words."""

from collections.abc import Mapping

from engine.phrases import stand_in
from engine.state.table import Player
from engine.views.public import TableView
from render.house_rules import description, title
from render.results import series_line
from render.text import Page, countdown, named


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
    return table_page(table, heading, [description(table.rules), *lines])


def _lobby(table: TableView, in_dm: bool) -> list[str]:
    seated = sorted((player for player in table.players if not player.gone), key=lambda player: player.team)
    lines = [f"{'✅' if player.ready else '⏳'} {stand_in(player.id)}{_marks(player)}" for player in seated]
    if table.waiting:
        prompt = "Press **Split** when you are ready. After a minute, the hand can start without the absent."
    elif table.results:
        prompt = "Press **Split** when you are ready for the next hand."
    elif in_dm:
        prompt = "Add a computer or a few, then press **Split**."
    else:
        prompt = "Press **Join** to play. When everyone is in, any player presses **Split**."
    return [series_line(table) if table.results else "", *lines, prompt]


def _marks(player: Player) -> str:
    team = f" · team {player.team}" if player.team else ""
    return team + (f" · words of {player.handicap}+" if player.handicap else "")


def _race(table: TableView, links: Mapping[int, str], now: float) -> list[str]:
    lines = [f"**Split!** Tiles turn over {countdown(table.starts_in, now)}." if table.starts_in is not None else ""]
    for seat in table.seats:
        members = [player for player in table.players if player.seat == seat.seat and not player.quit]
        state = {"rotten": "Rotten Banana", "left": "left"}.get(seat.out) or f"{seat.rack_size} on the rack"
        opens = "".join(f" · [Open my board]({links[player.id]})" for player in members if player.id in links)
        lines.append(f"{seat.who}: {state}{', stuck' if seat.stuck and not seat.out else ''}{opens}")
    closed = table.rules.enable_peel and not table.peeling and table.bunch.isdigit()
    lines.append(f"**Bunch:** {table.bunch}{', too few to peel' if closed else ''}" if table.bunch else "")
    lines.append(f"**Latest:** {table.latest}" if table.latest else "")
    lines.append(f"The hand ends {countdown(table.ends_in, now)}." if table.ends_in is not None else "")
    return lines


def table_page(table: TableView, heading: str, lines: list[str]) -> Page:
    return Page(f"🍌 {heading}", named("\n".join(filter(None, lines)), table.players))
