"""Finishing order. Equal records share a place, and the next is skipped: 1, 2, 2, 4."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.state.hand import Out

_OUTS: tuple[Out, ...] = ("", "rotten", "left")


class SeatEnding(NamedTuple):
    """How one seat ended a hand."""

    won: bool
    out: Out
    remaining: int | None


def shared_places(records: Sequence[object]) -> list[int]:
    """The place of each record, given them best first."""
    places: list[int] = []
    for index, record in enumerate(records):
        places.append(places[-1] if index and record == records[index - 1] else index + 1)
    return places


def finishing_order(seats: Sequence[SeatEnding]) -> dict[int, int | None]:
    """Each seat's index and its place, best first. Nobody has a place in a void hand or a solitaire.

    The winner is first. Then come those still in, by fewest tiles remaining, then Rotten Bananas, then leavers.
    """
    if len(seats) == 1 or not any(seat.won for seat in seats):
        return dict.fromkeys(range(len(seats)))
    records = [(not seat.won, _OUTS.index(seat.out), 0 if seat.out else seat.remaining or 0) for seat in seats]
    order = sorted(range(len(seats)), key=records.__getitem__)
    return dict(zip(order, shared_places([records[index] for index in order]), strict=True))
