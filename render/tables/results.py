"""Results and series scores in words. Names are the engine's stand-ins until `render.text.named` is called."""

from collections.abc import Sequence

from engine.board.grid import column_name
from engine.phrases import SOMEONE, counted, duration, stand_in
from engine.rules import LEAST_RANKED_TILES
from engine.state.series import Line, Result
from engine.state.table import Player
from engine.views.public import TableView
from engine.views.scoreboard import contenders
from render.pictures.lettering import drawable


def who(people: Sequence[int]) -> str:
    return " & ".join(map(stand_in, people))


def seat_names(result: Result, players: Sequence[Player]) -> list[str]:
    """Each seat's players as a picture names them, in the order that they sat."""
    return [picture_name([line.person for line in side], players) for side in result.seats]


def picture_name(people: Sequence[int], players: Sequence[Player]) -> str:
    """Their names, unescaped. One that the font cannot draw is "Player C", which `with_picture_name` explains."""
    names = {one.id: drawable(one.name) or _lettered(index) for index, one in enumerate(players) if one.id in people}
    return " & ".join(names.get(person, SOMEONE) for person in people)


def with_picture_name(people: Sequence[int], players: Sequence[Player]) -> str:
    """Like `who`, and says what the picture calls anyone whose name it cannot draw."""
    notes = {
        one.id: f" ({_lettered(index)} in the picture)"
        for index, one in enumerate(players)
        if one.id in people and not drawable(one.name)
    }
    return " & ".join(stand_in(person) + notes.get(person, "") for person in people)


def _lettered(index: int) -> str:
    return f"Player {column_name(index)}"


def place_mark(place: int | None) -> str:
    """What stands before a name in a list: its place, or a dash for someone who has none."""
    return f"`{place or '–'}`"


def outcome(result: Result) -> str:
    time = f" in {duration(result.seconds)}" if result.seconds is not None else ""
    winner = f"**{who(result.winners)}** {'win' if len(result.winners) > 1 else 'wins'}"
    line = next((line for line in result.lines if line.won), result.lines[0])
    if result.rules.solo:
        if result.how == "bananas":
            detail = f", with {counted(line.words, 'word')} and {counted(line.dumps, 'dump')}" if line.words else ""
            return f"🍌 **Every tile{time}**{detail}."
        best = (
            f"left {counted(line.remaining, 'tile')} over"
            if line.remaining
            else "used all the tiles drawn so far, with no Bananas"
        )
        return f"This solitaire is over, unfinished. Its best grid {best}."
    said = {
        "bananas": f"🍌 {winner}{time}!",
        "stalemate": f"Stalemate. {winner} with {counted(line.remaining or 0, 'tile')} remaining.{_tie(result, line)}",
        "forfeit": f"{winner} by forfeit.",
        "last": f"{winner}, as the others are out.",
        "void": "This hand is void, and nobody wins it: it was closed or left silent, or nobody made a word.",
    }[result.how]
    return f"{said} {_why_unranked(result)}".strip()


def _why_unranked(result: Result) -> str:
    match result.why_unranked:
        case "tiles":
            return f"Unranked: it had under {LEAST_RANKED_TILES} tiles."
        case "deal":
            return "Unranked: its deal was changed."
        case "forfeit" if all(line.excused for line in result.lines if line.out == "left"):
            return "Unranked: it was left at no cost."
        case "forfeit" | "stalemate":
            return "Unranked: the winner used under half of their tiles."
        case _:
            return ""


def _tie(result: Result, winner: Line) -> str:
    rivals = (line for line in result.lines if line.seat != winner.seat and not line.out)
    level = result.recorded_by is None and any(line.remaining == winner.remaining for line in rivals)
    return " That is a tie, which goes to the longest word, and then to who got there first." if level else ""


def series_line(table: TableView) -> str:
    if table.rules.best_of == 1:
        return ""
    # A bare score after "Agent 7" would read as part of the name, and the name as a score.
    spelt_out = any(player.name[-1:].isdigit() for player in table.players)
    scores = [(who(people), table.wins.get(people[0], 0)) for people in contenders(table)]
    score = " · ".join(f"{name} ({counted(wins, 'win')})" if spelt_out else f"{name} {wins}" for name, wins in scores)
    return f"{series_state(table)}: {score}"


def series_state(table: TableView) -> str:
    """Who won the series, or how long it is."""
    if table.champions:
        return f"🏆 **{who(table.champions)}** won the best of {table.rules.best_of}"
    level = len(table.scored) >= table.rules.best_of and table.phase != "closed"
    return f"Best of {table.rules.best_of}{', level, so play goes on' if level else ''}"
