"""Results and series scores in words. Names are the engine's stand-ins until `render.text.named` is called."""

from collections.abc import Sequence

from engine.phrases import counted, duration, stand_in
from engine.state.series import Line, Result
from engine.state.table import Player
from engine.views.public import TableView
from render.text import named


def seats(result: Result) -> list[list[Line]]:
    """A result's lines, grouped by seat."""
    return [
        [line for line in result.lines if line.seat == seat] for seat in sorted({line.seat for line in result.lines})
    ]


def who(people: list[int] | tuple[int, ...]) -> str:
    return " & ".join(map(stand_in, people))


def seat_names(result: Result, players: Sequence[Player]) -> list[str]:
    """Each seat's players by name, unescaped, for a picture."""
    return [named(who([line.person for line in side]), players, escape=False) for side in seats(result)]


def outcome(result: Result) -> str:
    time = f" in {duration(result.seconds)}" if result.seconds is not None else ""
    winner = f"**{who(result.winners)}** {'win' if len(result.winners) > 1 else 'wins'}"
    line = next((line for line in result.lines if line.won), result.lines[0])
    if result.rules.solo:
        if result.how == "bananas":
            detail = f", with {counted(line.words, 'word')} and {counted(line.dumps, 'dump')}" if line.words else ""
            return f"🍌 **Every tile{time}**{detail}."
        return f"This solitaire is over, with {counted(line.remaining or 0, 'tile')} remaining and no time."
    return {
        "bananas": f"🍌 {winner}{time}!",
        "stalemate": f"Stalemate. {winner} with {counted(line.remaining or 0, 'tile')} remaining.",
        "forfeit": f"{winner} by forfeit.",
        "last": f"{winner}, as the others are out.",
        "void": "This hand is void, and does not count.",
    }[result.how]


def series_line(table: TableView) -> str:
    if table.rules.best_of == 1:
        return ""
    sides: dict[tuple[int, int, int], list[int]] = {}
    for player in table.players:
        wins = table.wins.get(player.id, 0)
        if (
            wins
            or not player.gone
            or any(line.person == player.id for result in table.results for line in result.lines)
        ):
            sides.setdefault((wins, player.team, 0 if player.team else player.id), []).append(player.id)
    score = " · ".join(f"{who(sides[side])} {side[0]}" for side in sorted(sides, key=lambda side: -side[0]))
    if table.champions:
        return f"🏆 **{who(table.champions)}** won the best of {table.rules.best_of}: {score}"
    level = sum(result.counted for result in table.results) >= table.rules.best_of
    return f"Best of {table.rules.best_of}{', level, so play goes on' if level else ''}: {score}"
