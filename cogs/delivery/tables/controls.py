"""The buttons and menus that run a table: on its card, on a result, and to start one."""

from discord import ButtonStyle

from cogs.delivery.transport.buttons import GameButton, GameMenu, Items, Press, button_for
from data.venue import Venue
from engine.levels import LEVELS
from engine.phrases import counted
from engine.state.series import Result
from engine.views.public import TableView

_LEVELS = [(f"{level.name}: about {level.seconds_a_tile:.0f} s a tile", str(n)) for n, level in LEVELS.items()]


def on_card(table: TableView, venue: Venue) -> Items:
    if table.phase == "playing":
        looking = [button_for(table, "grid", "Show my board here"), button_for(table, "watch", "Watch")]
        return [*looking, *([] if table.in_tournament else _seats(table))] if venue.in_server else []
    if table.phase not in ("lobby", "between"):
        return []
    seats = _seats(table) if venue.in_server else [button_for(table, "leave", "Leave")]
    return [*seats, button_for(table, "computer", "Add computer"), split_button(table), *start_without(table)]


def start_without(table: TableView) -> Items:
    """The button that starts a hand without those who are not ready, once enough are for that."""
    if not table.can_start_without:
        return []
    label = f"Start without {counted(table.can_start_without, 'player')}"
    return [button_for(table, "without", label, style=ButtonStyle.danger)]


def after_split(table: TableView) -> Items:
    """For a DM that answers a Split which has not started a hand: what can be done meanwhile."""
    return [] if table.phase == "playing" else [*start_without(table), *ways_to_start()]


def ready_check(table: TableView) -> Items:
    return [button_for(table, "split", "I'm ready", style=ButtonStyle.success), button_for(table, "leave", "Leave")]


def on_result(table: TableView, result: Result, venue: Venue) -> Items:
    items = after_hand(table, result)
    return [*items, *_seats(table)] if venue.in_server and table.phase == "between" else items


def ways_to_start() -> Items:
    return [GameButton(Press("solitaire"), "Play a solitaire", ButtonStyle.success), race_menu()]


def race_menu() -> GameMenu:
    return GameMenu(Press("race"), "Race a computer", _LEVELS)


def split_button(table: TableView) -> GameButton:
    return button_for(table, "split", "Split", style=ButtonStyle.success)


def computer_levels(table: TableView) -> Items:
    options = list(_LEVELS)
    if any(player.is_computer and not player.gone for player in table.players):
        options.append(("Remove the computers", "0"))
    return [GameMenu(Press("level", table.id, table.hand_number), "How good a computer?", options)]


def _seats(table: TableView) -> Items:
    return [button_for(table, "join", "Join", style=ButtonStyle.primary), button_for(table, "leave", "Leave")]


def after_hand(table: TableView, result: Result) -> Items:
    alone = "Play a solitaire" if table.rules.day else "Play again"
    again = "Next hand" if table.phase == "between" else alone if table.rules.solo else "Rematch"
    can_go_on = not table.in_tournament and (table.phase != "closed" or bool(table.champions))
    items: Items = [button_for(table, "split", again, style=ButtonStyle.success)] if can_go_on else []
    return [*items, GameButton(Press("replay", table.id, result.number), "Replay")]
