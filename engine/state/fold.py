"""Builds a hand's state from its events.

A hand is stored only as events. `apply` makes the next state from one event, and the same code serves for a live move,
for a restart and for a replay. It asks no word list and draws no tile: whatever needed those was decided earlier, and
is in the event. So an old hand always replays the same.

Each seat has an undo stack and a redo stack, which are not stored but rebuilt here. An entry is the `Change` that
reverses one step. An edit pushes its reverse on to the undo stack, and empties the redo stack. An undo pops the undo
stack and pushes its own reverse on to the redo stack, and a redo does the opposite. A `Laid` marked "more" is merged
into the step before it, so that one undo takes back a whole message, or a word and every `next` after it. When tiles
leave the seat no step is rewritten: `Change.within` leaves gaps for them, if and when the step is taken.

The stalemate clock has no events of its own, and is worked out after each one. It runs while no peel is possible and
some seat is stuck. `Hand.stalled_at` is when it last started, and it starts again whenever a seat has fewer tiles
remaining than at any time since it began to run (`Seat.low`). `actions/deadlines.py` ends the hand when it runs out.
"""

from collections.abc import Iterable
from typing import Any

from engine.board.changes import Layout, change, without_regaining
from engine.board.tiles import Tile, off_grid, without
from engine.state import events
from engine.state.events import Stamped
from engine.state.fold_powers import after_going_out, after_inspection, after_power
from engine.state.hand import Claim, Hand, Seat
from engine.value import replace

MAX_UNDO = 200
_MARKED_AS_NEW = 3  # how many of the latest tiles from peels a rack highlights


def fold(history: Iterable[Stamped]) -> Hand:
    """Returns the hand that a whole history leads to. Raises ValueError if the history is empty or has a gap."""
    hand = None
    for stamped in history:
        hand = apply(hand, stamped)
    if hand is None:
        raise ValueError("the hand has no events")
    return hand


def apply(hand: Hand | None, stamped: Stamped) -> Hand:
    """Returns the hand after one more event. `hand` may be None only for a `Dealt`, which begins a new hand.

    Raises ValueError if the event is not the next in sequence.
    """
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
        case events.Interrupted():
            return replace(hand, starts=hand.starts - event.seconds)
        case events.Laid():
            return _acted(hand, event.seat, at, stuck=False, **_laid(hand.seats[event.seat], event, stamped.seq))
        case events.Peeled():
            for number, tile in event.draws:
                seat = hand.seats[number]
                new = (*seat.new, tile)[-_MARKED_AS_NEW:]
                hand = _with_seat(hand, number, rack=(*seat.rack, tile), new=new, peeler=event.seat)
            bunch = without(hand.bunch, [tile for _, tile in event.draws])
            return _acted(replace(hand, bunch=bunch, latest=event), event.seat, at, stuck=False, peeled_at=at)
        case events.Dumped():
            seat = hand.seats[event.seat]
            hand = replace(hand, bunch=(*without(hand.bunch, event.drawn), event.tile), latest=event)
            rack = (*without(seat.rack, [event.tile]), *event.drawn)
            undo = without_regaining(seat.undo, (event.tile,) if _only_lifted(seat, event.tile) else ())
            hand = _with_seat(hand, event.seat, dumps=seat.dumps + 1, just_dumped=True, undo=undo)
            return _acted(hand, event.seat, at, rack=rack, new=event.drawn, peeler=None, stuck=False)
        case events.Drew() | events.Used() | events.WoreOff():
            return after_power(hand, event, stamped.seq, at)
        case events.Shuffled():
            return _acted(hand, event.seat, at, order=event.order)
        case events.Hinted():
            return _acted(hand, event.seat, at, assisted=True)
        case events.Stuck():
            return _acted(replace(hand, latest=event), event.seat, at, stuck=True)
        case events.Warned():
            return _with_seat(hand, event.seat, warned=True)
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
            return _out(replace(hand, bunch=bunch, peeling=hand.rules.enable_peel), event, "rotten", at)
        case events.Left():
            return _out(replace(hand, aside=hand.aside + _tiles(hand.seats[event.seat])), event, "left", at)
        case events.Ended():
            for claim in hand.claims:
                if claim.seat == event.winner and event.how == "bananas":
                    hand = _with_seat(hand, claim.seat, grid=claim.grid, rack=(), new=(), last=frozenset())
            return replace(hand, ending=event, claims=(), doubt=None)
    raise ValueError("a hand is dealt only once")


def _laid(seat: Seat, event: events.Laid, seq: int) -> dict[str, Any]:
    """Returns the fields of the seat that a `Laid` changes, with their new values."""
    before, (dx, dy) = seat.layout, event.change.shift
    after = event.change.apply(before)
    undo, redo = seat.undo, seat.redo
    if event.how == "more":
        # Measure from before the last step, and replace it. `change` needs the rack only if it holds cubes.
        last_step, undo = undo[-1], undo[:-1]
        grid = last_step.grid_after(before.grid)
        before = Layout(grid, last_step.cubes or (), last_step.marks_after(before.marks, grid))
        dx, dy = dx - last_step.shift[0], dy - last_step.shift[1]
    back = change(after, before, (-dx, -dy))
    if event.how == "undo":
        undo, redo = undo[:-1], (*redo, back)
    else:
        undo = (*undo, back)[-MAX_UNDO:]
        redo = redo[:-1] if event.how == "redo" else ()
    return {
        "grid": after.grid,
        "rack": after.rack,
        "marks": after.marks,
        "undo": undo,
        "redo": redo,
        "choice": event.choice,
        "just_dumped": False,
        "shift": (seat.shift[0] + event.change.shift[0], seat.shift[1] + event.change.shift[1]),
        "last": frozenset([(x + dx, y + dy) for x, y, _ in back.cells if (x + dx, y + dy) in after.grid]),
        "new": seat.new and without(seat.new, _gone_from(seat.new, after.rack)),
        "assisted": seat.assisted or event.pasted,
        "best": max(seat.best, event.sound),
        "best_seq": seq if event.sound > seat.best else seat.best_seq,
        "longest": max(seat.longest, event.longest),
    }


def _only_lifted(seat: Seat, tile: Tile) -> bool:
    """Whether the seat's last edit lifted that tile and did nothing else, as a drag to the bunch does."""
    return bool(seat.undo) and [laid and off_grid(laid) for _, _, laid in seat.undo[-1].cells] == [tile]


def _gone_from(tiles: tuple[Tile, ...], rack: tuple[Tile, ...]) -> list[Tile]:
    """Returns those of `tiles` that the rack no longer holds, counting each copy of a letter."""
    return [tile for index, tile in enumerate(tiles) if tiles[: index + 1].count(tile) > rack.count(tile)]


def _with_stalemate_clock(hand: Hand, at: float) -> Hand:
    """Starts, restarts or stops the stalemate clock, as the hand now requires."""
    if hand.peeling or not any(hand.seats[number].stuck for number in hand.playing):
        return hand if hand.stalled_at is None else replace(hand, stalled_at=None)
    starting = hand.stalled_at is None
    for number in hand.playing:
        seat = hand.seats[number]
        if starting or seat.remaining < seat.low:
            hand = replace(_with_seat(hand, number, low=seat.remaining), stalled_at=at)
    return hand


def _out(hand: Hand, event: events.Rotten | events.Left, out: str, at: float) -> Hand:
    """Takes a seat out of the hand, and drops its Bananas call and any vote on it."""
    claims = tuple(claim for claim in hand.claims if claim.seat != event.seat)
    doubt = None if hand.doubt and hand.doubt.seat == event.seat else hand.doubt
    party = after_going_out(after_inspection(hand.party, at) if hand.claims else hand.party, event.seat)
    return _with_seat(replace(hand, claims=claims, doubt=doubt, latest=event, party=party), event.seat, out=out)


def _tiles(seat: Seat) -> tuple[Tile, ...]:
    return tuple(sorted((*seat.rack, *map(off_grid, seat.grid.values()))))


def _acted(hand: Hand, number: int, at: float, **changes: Any) -> Hand:
    """Changes a seat and notes that its player has just acted, which restarts the wait for an idle warning."""
    return _with_seat(hand, number, active_at=at, warned=False, **changes)


def _with_seat(hand: Hand, number: int, **changes: Any) -> Hand:
    seats = list(hand.seats)
    seats[number] = replace(seats[number], **changes)
    return replace(hand, seats=tuple(seats))
