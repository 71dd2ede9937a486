"""A table in one line, for choosing among several."""

from engine.phrases import SOMEONE, counted
from engine.views.public import TableView
from render.house_rules import title
from render.text import plain

_STATES = {"lobby": "waiting to start", "playing": "in a hand", "between": "between hands"}


def label(table: TableView) -> str:
    """Its name, or else whose it is. This is not escaped, as it is for a button or a menu."""
    host = next((player.name for player in table.players if player.id == table.host), SOMEONE)
    return table.name or f"{host}'s table"


def details(table: TableView) -> str:
    players = counted(sum(not player.gone for player in table.players), "player")
    return f"{title(table.rules)} · {players} · {_STATES.get(table.phase, 'over')}"


def summary(table: TableView) -> str:
    return f"**{plain(label(table))}**: {details(table)}"
