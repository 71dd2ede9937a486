"""A table in one line, for choosing among several."""

from collections.abc import Callable

from engine.phrases import SOMEONE, counted
from engine.views.public import TableView
from render.tables.house_rules import title
from render.text import isolated, plain

_STATES = {"lobby": "waiting to start", "playing": "in a hand", "between": "between hands"}


def label(table: TableView, shown: Callable[[str], str] = isolated) -> str:
    """Its name, or else whose it is. By default it is not escaped, as it is for a button or a menu."""
    host = next((player.name for player in table.players if player.id == table.host), SOMEONE)
    return shown(table.name) or f"{shown(host)}'s table"


def details(table: TableView) -> str:
    players = counted(sum(not player.gone for player in table.players), "player")
    return f"{title(table.rules)} · {players} · {_STATES.get(table.phase, 'over')}"


def summary(table: TableView) -> str:
    return f"**{label(table, plain)}**: {details(table)}"
