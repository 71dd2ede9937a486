"""Which buttons go on which message."""

import zlib
from typing import Any

from discord import ButtonStyle
from discord.ui import Item

from cogs.delivery.buttons import GameButton, GameMenu, Press, link
from data.venue import Venue
from engine.board.tiles import HARDNESS
from engine.levels import LEVELS
from engine.replies import Reply
from engine.state.series import Result
from engine.views.public import TableView
from engine.views.seat import SeatView

Items = list[Item[Any]]
_LEVELS = [(f"{level.name}: about {level.seconds_a_tile:.0f} s a tile", str(n)) for n, level in LEVELS.items()]


def _button(table: TableView, action: str, label: str, value: str = "", **looks: Any) -> GameButton:
    return GameButton(Press(action, table.id, table.hand_number, value), label, **looks)


def on_board(view: SeatView, venue: Venue) -> Items:
    table = view.table
    if table.result is not None:
        items = _after_hand(table, table.result)
        if view.board.rack or view.board.bad or view.board.islands:
            items.append(_button(table, "wayout", "How could I have gone out?"))
        return [*items, link("Back to the table", venue.guild, venue.place)] if venue.in_server else items
    if view.out:
        return []
    lit = ButtonStyle.success if view.call_is_due else ButtonStyle.secondary
    items = [
        _button(table, "move", view.call.title(), view.call, style=lit),
        _button(table, "move", "Next spot", "next", enabled=view.can_next),
        _button(table, "move", "Undo", "undo", enabled=view.can_undo),
        _button(table, "move", "Redo", "redo", enabled=view.can_redo),
    ]
    if view.can_dump:
        rack = sorted(set(view.board.rack), key=lambda letter: (-HARDNESS[letter], letter))
        options = [(f"Dump {letter}", letter) for letter in rack]
        items.append(GameMenu(Press("dump", table.id, table.hand_number), "Dump a tile", options))
    if table.ballot and view.seat in table.ballot.voters:
        votes = [
            _button(table, "vote", "Allow", f"{table.ballot.caller}y", style=ButtonStyle.success),
            _button(table, "vote", "Don't allow", f"{table.ballot.caller}n", style=ButtonStyle.danger),
        ]
        for vote in votes:
            vote.row = 1
        items += votes
    return items


def on_offer(view: SeatView, reply: Reply) -> Items:
    return [_button(view.table, "yes", "Yes", offer_mark(reply), style=ButtonStyle.primary)]


def offer_mark(reply: Reply) -> str:
    """So that the button under an old offer cannot accept a newer one."""
    return str(zlib.crc32(repr(reply.offer).encode()))


def on_card(table: TableView, venue: Venue) -> Items:
    if table.phase == "playing":
        return [_button(table, "grid", "Show my board here"), *_seats(table)] if venue.in_server else []
    if table.phase not in ("lobby", "between"):
        return []
    split = _button(table, "split", "Split", style=ButtonStyle.success)
    seats = _seats(table) if venue.in_server else [_button(table, "leave", "Leave")]
    return [*seats, _button(table, "computer", "Add computer"), split]


def on_result(table: TableView, result: Result, venue: Venue) -> Items:
    items = _after_hand(table, result)
    return [*items, *_seats(table)] if venue.in_server and table.phase == "between" else items


def ways_to_start() -> Items:
    return [
        GameButton(Press("solitaire"), "Play a solitaire", ButtonStyle.success),
        GameMenu(Press("race"), "Race a computer", _LEVELS),
    ]


def computer_levels(table: TableView) -> Items:
    options = list(_LEVELS)
    if any(player.is_computer and not player.gone for player in table.players):
        options.append(("Remove the computers", "0"))
    return [GameMenu(Press("level", table.id, table.hand_number), "How good a computer?", options)]


def _seats(table: TableView) -> Items:
    return [_button(table, "join", "Join", style=ButtonStyle.primary), _button(table, "leave", "Leave")]


def _after_hand(table: TableView, result: Result) -> Items:
    if result.recorded_by is not None:
        return [GameButton(Press("takeback", table.id, result.number), "Take back")]
    alone = "Play a solitaire" if table.rules.day else "Play again"
    again = "Next hand" if table.phase == "between" else alone if table.rules.solo else "Rematch"
    items: Items = [_button(table, "split", again, style=ButtonStyle.success)] if table.phase != "closed" else []
    return [*items, GameButton(Press("replay", table.id, result.number), "Replay")]
