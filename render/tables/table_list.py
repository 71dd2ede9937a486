"""A table in one line, for choosing among several."""

from engine.text import SOMEONE, Text, arranged, in_sense, joined, plural, tr
from engine.views.public import TableView
from render.tables.house_rules import title

_STATES = {"lobby": tr("waiting to start"), "playing": tr("in a hand"), "between": tr("between hands")}


def label(table: TableView) -> Text:
    """Its name, or else whose it is."""
    host = next((player.shown_name for player in table.players if player.id == table.host), SOMEONE)
    return table.shown_name or tr("{host}'s table", host=host)


def details(table: TableView) -> Text:
    players = plural("{count} player", "{count} players", sum(not player.gone for player in table.players))
    return joined(" · ", (title(table.rules), players, _STATES.get(table.phase) or in_sense("table", "over")))


def summary(table: TableView) -> Text:
    return arranged("**{table}**: {details}", table=label(table), details=details(table))
