"""How each event changes a hand. Nothing here asks the word list, so an old hand always replays the same."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from engine.board.changes import change
from engine.board.tiles import Tile, without
from engine.state import events
from engine.state.events import Stamped
from engine.state.hand import Claim, Hand, Seat

MAX_UNDO = 200
_MARKED_AS_NEW = 3


def fold(history: Iterable[Stamped]) -> Hand:
    hand = None
    for stamped in history:
        hand = apply(hand, stamped)
    if hand is None:
        raise ValueError("the hand has no events")
    return hand


def apply(hand: Hand | None, stamped: Stamped) -> Hand:
    event = stamped.event
    if isinstance(event, events.Dealt):
        hand = _dealt(event)
    elif hand is None or stamped.seq != hand.seq + 1:
        raise ValueError(f"the event before number {stamped.seq} is missing")
    else:
        hand = _after(hand, stamped)
    peeling = hand.peeling and len(hand.bunch) >= len(hand.playing)
    return _with_stalemate_clock(replace(hand, seq=stamped.seq, peeling=peeling), stamped.at)


def _dealt(event: events.Dealt) -> Hand:
    seats = tuple(
        Seat(rack, min_word=min_word, level=level, active_at=event.starts)
        for rack, min_word, level in zip(event.racks, event.min_words, event.levels, strict=True)
    )
    rules = event.rules
    return Hand(
        rules, event.words, seats, event.bunch, event.aside, event.starts, event.in_order, peeling=rules.enable_peel
    )


def _after(hand: Hand, stamped: Stamped) -> Hand:
    event, at = stamped.event, stamped.at
    match event:
        case events.Started():
            return replace(hand, started=True, starts=at)
        case events.Laid():
            return _acted(hand, event.seat, at, stuck=False, **_laid(hand.seats[event.seat], event, stamped.seq))
        case events.Peeled():
            for number, tile in event.draws:
                seat = hand.seats[number]
                new = (*seat.new, tile)[-_MARKED_AS_NEW:]
                hand = _seat(hand, number, rack=(*seat.rack, tile), new=new, peeler=event.seat)
            bunch = without(hand.bunch, [tile for _, tile in event.draws])
            return _acted(replace(hand, bunch=bunch, latest=event), event.seat, at, stuck=False, peeled_at=at)
        case events.Dumped():
            seat = hand.seats[event.seat]
            hand = replace(hand, bunch=(*without(hand.bunch, event.drawn), event.tile), latest=event)
            rack = (*without(seat.rack, [event.tile]), *event.drawn)
            return _acted(
                hand, event.seat, at, rack=rack, new=event.drawn, peeler=None, dumps=seat.dumps + 1, stuck=False
            )
        case events.Shuffled():
            return _acted(hand, event.seat, at, order=event.order)
        case events.Hinted():
            return _acted(hand, event.seat, at, assisted=True)
        case events.Stuck():
            return _acted(replace(hand, latest=event), event.seat, at, stuck=True)
        case events.Warned():
            return _seat(hand, event.seat, warned=True)
        case events.Called():
            claim = Claim(event.seat, hand.seats[event.seat].grid)
            return _acted(replace(hand, claims=(*hand.claims, claim), latest=event), event.seat, at)
        case events.Doubted():
            return replace(hand, doubt=event, votes={})
        case events.Voted():
            return _acted(replace(hand, votes={**hand.votes, event.seat: event.allow}), event.seat, at)
        case events.Rotten():
            # Nobody draws during an inspection, so the tiles may as well go back now as after the queued calls.
            bunch = hand.bunch + _tiles(hand.seats[event.seat])
            return _out(replace(hand, bunch=bunch, peeling=hand.rules.enable_peel), event, "rotten")
        case events.Left():
            return _out(replace(hand, aside=hand.aside + _tiles(hand.seats[event.seat])), event, "left")
        case events.Ended():
            for claim in hand.claims:
                if claim.seat == event.winner and event.how == "bananas":
                    hand = _seat(hand, claim.seat, grid=claim.grid, rack=(), new=(), last=frozenset())
            return replace(hand, ending=event, claims=(), doubt=None)
    raise ValueError("a hand is dealt only once")


def _laid(seat: Seat, event: events.Laid, seq: int) -> dict[str, Any]:
    after = event.change.apply(seat.layout)
    before, (dx, dy) = seat.layout, event.change.shift
    undo, redo = seat.undo, seat.redo
    if event.how == "more":
        before = replace(before, grid=undo[-1].grid_after(before.grid), rack=undo[-1].cubes or ())
        dx, dy = dx - undo[-1].shift[0], dy - undo[-1].shift[1]
        undo = undo[:-1]
    back = change(after, before, (-dx, -dy))
    if event.how == "undo":
        undo, redo = undo[:-1], (*redo, back)
    else:
        undo, redo = (*undo, back)[-MAX_UNDO:], redo[:-1] if event.how == "redo" else ()
    return {
        "grid": after.grid,
        "rack": after.rack,
        "undo": undo,
        "redo": redo,
        "choice": event.choice,
        "last": frozenset((x, y) for (x, y), tile in after.grid.items() if before.grid.get((x - dx, y - dy)) != tile),
        "new": without(seat.new, _not_among(seat.new, after.rack)),
        "assisted": seat.assisted or event.pasted,
        "best": max(seat.best, event.sound),
        "best_seq": seq if event.sound > seat.best else seat.best_seq,
        "longest": max(seat.longest, event.longest),
    }


def _not_among(tiles: tuple[Tile, ...], rack: tuple[Tile, ...]) -> list[Tile]:
    return [tile for index, tile in enumerate(tiles) if tiles[: index + 1].count(tile) > rack.count(tile)]


def _with_stalemate_clock(hand: Hand, at: float) -> Hand:
    if hand.peeling or not any(hand.seats[number].stuck for number in hand.playing):
        return hand if hand.stalled_at is None else replace(hand, stalled_at=None)
    starting = hand.stalled_at is None
    for number in hand.playing:
        seat = hand.seats[number]
        if starting or seat.remaining < seat.low:
            hand = replace(_seat(hand, number, low=seat.remaining), stalled_at=at)
    return hand


def _out(hand: Hand, event: events.Rotten | events.Left, out: str) -> Hand:
    claims = tuple(claim for claim in hand.claims if claim.seat != event.seat)
    doubt = None if hand.doubt and hand.doubt.seat == event.seat else hand.doubt
    return _seat(replace(hand, claims=claims, doubt=doubt, latest=event), event.seat, out=out)


def _tiles(seat: Seat) -> tuple[Tile, ...]:
    return tuple(sorted((*seat.rack, *seat.grid.values())))


def _acted(hand: Hand, number: int, at: float, **changes: Any) -> Hand:
    return _seat(hand, number, active_at=at, warned=False, **changes)


def _seat(hand: Hand, number: int, **changes: Any) -> Hand:
    seats = list(hand.seats)
    seats[number] = replace(seats[number], **changes)
    return replace(hand, seats=tuple(seats))
