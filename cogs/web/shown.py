"""The engine's views as the JSON that a page draws. `page/types.d.ts` has the same shapes.

Only views come in here, so nothing can go out that a seat or the table may not know. No id of a person goes out.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from cogs.web.shown_powers import lasting_json, name_with_powers
from engine.board.grid import Cell, Grid, shifted
from engine.board.tiles import wild_as
from engine.text import Text, in_sense, named
from engine.views.ghost import Ghost
from engine.views.public import Ballot, TableView
from engine.views.reveals import Censor
from engine.views.scenes import MASK, Reveal
from engine.views.seat import OwnView
from render.say import isolated, say
from render.tables.house_rules import title
from render.tables.results import outcome, series_line
from wordlists.language import alphabet

Json = dict[str, Any]


def table_json(view: TableView, censor: Censor, locale: str) -> Json:
    players, result, party = view.players, view.result, view.party and censor.table(view).party
    tiles = alphabet(view.rules.language)
    names = {player.id: player.shown_name for player in players}  # once, as this runs for every drag

    def said(text: Text) -> str:
        return say(named(text, names), locale, "page")

    return {
        "hand": [view.id, view.hand_number],
        "title": said(title(view.rules)),
        "phase": view.phase,
        "solo": view.rules.solo,
        "touch": view.rules.touch,
        "alphabet": {"letters": tiles.letters, "vowels": tiles.vowels, "folds": tiles.folds},
        "seats": [
            {
                "name": said(name_with_powers(seat, party) if party else seat.who),
                "rack": seat.rack_size,
                "laid": seat.laid,
                "out": seat.out,
                "stuck": seat.stuck,
            }
            for seat in view.seats
        ],
        "bunch": said(_bunch(view)),
        "bunchInWords": view.bunch_count is None,
        "played": view.played,
        "startsIn": view.starts_in,
        "endsIn": view.ends_in,
        "stalling": view.stalling,
        "ballot": view.ballot and _ballot(view.ballot, said, censor),
        "lasting": lasting_json(party, said) if party else None,
        "result": said(outcome(result)) if result else "",
        "series": said(series_line(view)) if view.results else "",
        "waitingFor": [said(each.shown_name) for each in players if view.waiting and not (each.ready or each.gone)],
        "canGoOn": not view.in_tournament and view.phase != "closed",
        "canStartWithout": view.can_start_without,
    }


def _bunch(view: TableView) -> Text:
    """Short enough for its button."""
    if view.bunch and view.bunch_count is None and view.rules.enable_peel and not view.peeling:
        return in_sense("the bunch", "too few")
    return view.bunch


def _ballot(ballot: Ballot, said: Callable[[Text], str], censor: Censor) -> Json:
    return {
        "caller": ballot.caller,
        "name": said(ballot.who),
        "words": [censor.word(word) for word in ballot.words],
        "endsIn": ballot.seconds_left,
        "voters": ballot.voters,
    }


def ghost_json(ghost: Ghost, view: TableView, locale: str) -> Json:
    return {
        "name": say(ghost.who, locale, "page"),
        "seconds": ghost.seconds,
        "tiles": view.rules.tiles,
        "pace": ghost.pace,
    }


def you_json(view: TableView, person: int) -> Json:
    """How one person stands at the table, in or out of a hand."""
    player = next((player for player in view.players if player.id == person), None)
    gave_up = view.result and view.rules.solo and view.result.how != "bananas"  # its one seat still comes first
    return {
        "ready": bool(player and player.ready and view.waiting),
        "canReview": bool(view.result and view.result.recorded_by is None and player and player.seat is not None),
        "guest": isolated(player.name) if player and player.is_guest else "",
        "won": bool(view.result and person in view.result.winners and not gave_up),
    }


def seat_json(view: OwnView, shift: Cell, can_hint: bool) -> Json:
    """Cells are counted as if the grid had never shifted, so that a tile keeps its place on the screen."""
    board = view.board

    def cells(some: Iterable[Cell]) -> list[Cell]:
        return [(x - shift[0], y - shift[1]) for x, y in some]

    return {
        "number": view.seat,
        "shift": shift,
        "grid": _tiles(view.tiles, shift),
        "rack": board.rack,
        "fresh": board.new,
        "last": cells(board.last),
        "bad": [{"word": run.word, "cells": cells(run.cells)} for run in board.bad],
        "loose": cells(board.islands),
        "seams": [(x - shift[0], y - shift[1], side) for x, y, side in view.marks if side != "alone"],
        "minWord": view.min_word,
        "out": view.out,
        "stuck": view.stuck,
        "call": view.call,
        "due": view.call_is_due,
        "canDump": view.can_dump,
        "canUndo": view.can_undo,
        "canRedo": view.can_redo,
        "canHint": can_hint,
    }


def grids_json(reveals: Sequence[Reveal], locale: str) -> list[Json]:
    return [{"name": say(reveal.name, locale, "page"), "grid": _revealed(reveal)} for reveal in reveals]


def _revealed(reveal: Reveal) -> list[tuple[int, int, str]]:
    wilds = {cell: wild_as(reveal.grid[cell]) for cell in reveal.wilds if reveal.grid[cell] != MASK}
    return _tiles({**reveal.grid, **wilds}, (0, 0))


def _tiles(grid: Grid, shift: Cell) -> list[tuple[int, int, str]]:
    return [(x, y, tile) for (x, y), tile in shifted(grid, (-shift[0], -shift[1])).items()]
