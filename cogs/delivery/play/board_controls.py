"""The buttons and menus on a player's own board."""

from discord import ButtonStyle

from cogs.delivery.tables.controls import after_hand
from cogs.delivery.transport.buttons import GameMenu, Items, Press, button_for, link
from cogs.service.play.last_replies import Offer
from data.venue import Venue
from engine.placement.naming import tile_named
from engine.placement.wilds import freeable
from engine.text import (
    named,
    plain,
    plural,
    tr,
)
from engine.value import replace
from engine.views.party import pictured
from engine.views.seat import SeatView

_MOST_ROWS = _IN_A_ROW = 5  # Discord's limits


def on_board(view: SeatView, venue: Venue, today: str, offer: Offer | None, touch: bool = False) -> Items:
    """`touch` is whether the host has turned the touch board on."""
    table = view.table
    if table.result is not None:
        items = after_hand(table, table.result)
        items.append(button_for(table, "review", tr("Review")))
        return [*items, link(tr("Back to the table"), venue.guild, venue.place)] if venue.in_server else items
    if view.out:
        return []
    lit = ButtonStyle.success if view.call_is_due else ButtonStyle.secondary
    items = [
        button_for(table, "move", tr("Peel") if view.call == "peel" else tr("Bananas"), view.call, style=lit),
        button_for(table, "move", tr("Next spot"), "next", enabled=view.can_next),
        button_for(table, "move", tr("Undo"), "undo", enabled=view.can_undo),
        button_for(table, "move", tr("Redo"), "redo", enabled=view.can_redo),
    ]
    if touch and table.rules.touch:
        items.append(button_for(table, "touch", tr("Touch board")))
    rows = [
        *_victims(view),
        items,
        on_offer(view, offer),
        [*_for_loose_pieces(view), *_to_free_wilds(view), *_to_todays_daily(view, today)],
        _votes(view) or _dump_menu(view),  # nobody dumps during a vote
        _lift_menu(view),
    ]
    rows = [row for row in rows if row][:_MOST_ROWS]  # the menus give way to a choice of victims, which soon ends
    return [replace(item, row=number) for number, row in enumerate(rows) for item in row]


def _victims(view: SeatView) -> list[Items]:
    aiming, table = view.powers.aiming, view.table
    if aiming is None:
        return []
    buttons: Items = []
    for seat in aiming.victims:
        label = pictured(aiming.power, named(table.seats[seat].who, table.players))
        buttons.append(button_for(table, "aim", label, f"{seat},{aiming.drawn}", style=ButtonStyle.danger))
    return [buttons[:_IN_A_ROW], buttons[_IN_A_ROW:]]


def _votes(view: SeatView) -> Items:
    table = view.table
    if not table.ballot or view.seat not in table.ballot.voters:
        return []
    return [
        button_for(table, "vote", tr("Allow"), f"{table.ballot.caller}y", style=ButtonStyle.success),
        button_for(table, "vote", tr("Don't allow"), f"{table.ballot.caller}n", style=ButtonStyle.danger),
    ]


def _for_loose_pieces(view: SeatView) -> Items:
    if not view.can_reattach:
        return []
    return [
        button_for(view.table, "move", tr("Reattach"), "reattach", style=ButtonStyle.primary),
        button_for(view.table, "move", tr("Take loose"), "loose"),
    ]


def _to_free_wilds(view: SeatView) -> Items:
    count = len(freeable(view.layout)) if view.board.wilds else 0
    label = plural("Free the wild", "Free {count} wilds", count)
    return [button_for(view.table, "move", label, "free", style=ButtonStyle.primary)] if count else []


def _to_todays_daily(view: SeatView, today: str) -> Items:
    day = view.table.rules.day
    return [button_for(view.table, "today", tr("Today's daily"))] if day and day < today else []


def _dump_menu(view: SeatView) -> Items:
    if not view.can_dump:
        return []
    rack = sorted(set(view.board.rack), key=lambda letter: (-view.alphabet.hardness[letter], letter))
    options = [(tr("Dump {letter}", letter=tile_named(letter)), letter) for letter in rack]
    return [GameMenu(Press("dump", view.table.id, view.table.hand_number), tr("Dump a tile"), options)]


def _lift_menu(view: SeatView) -> Items:
    options = [(plain(word), word) for word in view.words]
    return (
        [GameMenu(Press("lift", view.table.id, view.table.hand_number), tr("Lift a word"), options)] if options else []
    )


def on_offer(view: SeatView, offer: Offer | None) -> Items:
    if offer is None:
        return []
    yes = button_for(view.table, "yes", tr("Yes"), offer.mark, style=ButtonStyle.primary)
    return [yes, button_for(view.table, "no", tr("No"), offer.mark)]
