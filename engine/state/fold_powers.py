"""The part of the fold that a Party hand adds. Its events say what moved, so it needs no power's rule."""

from engine.board.changes import Change, without_regaining
from engine.board.grid import letters, runs
from engine.board.tiles import Tile, off_grid, without
from engine.state.events import Drew, PowerEvent, Used, WoreOff
from engine.state.hand import Hand, Seat
from engine.state.party import SECONDS_TO_AIM, Deed, Drawn, InForce, Party
from engine.value import replace


def after_power(hand: Hand, event: PowerEvent, seq: int, at: float) -> Hand:
    party = hand.party
    match event:
        case Drew():
            drawn = (*party.drawn, Drawn(seq, event.seat, event.power, at + SECONDS_TO_AIM))
            return replace(hand, bunch=without(hand.bunch, [event.power]), party=replace(party, drawn=drawn))
        case Used():
            return _used(hand, event, at)
        case WoreOff():
            ended = next(one for one in party.effects if (one.seat, one.power) == (event.seat, event.power))
            effects = tuple(effect for effect in party.effects if effect is not ended)
            return replace(hand, party=replace(party, effects=effects))


def after_going_out(party: Party, seat: int) -> Party:
    """A seat that is out uses no power, and is bound by none. Those that it has used run their course."""
    drawn = tuple(one for one in party.drawn if one.seat != seat)
    return replace(party, drawn=drawn, effects=tuple(one for one in party.effects if one.seat != seat))


def after_inspection(party: Party, at: float) -> Party:
    """No power is aimed during an inspection, so each gets its time afresh."""
    return replace(party, drawn=tuple(replace(one, until=at + SECONDS_TO_AIM) for one in party.drawn))


def _used(hand: Hand, used: Used, at: float) -> Hand:
    party, seats = hand.party, list(hand.seats)
    spent = next(one for one in party.drawn if (one.seat, one.power) == (used.seat, used.power))
    if used.victim is not None:
        seats[used.victim] = _exchanging(_knocked(seats[used.victim], used), used.taken, used.given)
    seats[used.seat] = _exchanging(seats[used.seat], used.given, used.taken + used.made)
    if used.made:  # it came with the other tiles of its draw, which are still new
        seats[used.seat] = replace(seats[used.seat], new=hand.seats[used.seat].new + used.made)
    effects = party.effects
    if used.stops:
        bound = used.seat if used.victim is None else used.victim
        words = frozenset(run.word for run in runs(letters(seats[bound].grid)))
        effects += (InForce(bound, used.power, used.stops, used.until, words),)
    drawn = tuple(one for one in party.drawn if one is not spent)
    return replace(hand, seats=tuple(seats), party=Party(drawn, effects, (*party.story, Deed(at, used))), latest=used)


def _knocked(seat: Seat, used: Used) -> Seat:
    """Returns the seat with the tiles that have fallen from its grid on its rack."""
    if not (used.fallen or used.destroys):
        return seat
    after, begun = Change(tuple((x, y, "") for x, y in used.fallen)).apply(seat.layout), seat.has_begun
    tiles = tuple(off_grid(seat.grid[cell]) for cell in used.fallen)
    undo, redo = (() if used.destroys else without_regaining(steps, tiles) for steps in (seat.undo, seat.redo))
    seat = replace(seat, grid=after.grid, rack=after.rack, marks=after.marks, undo=undo, redo=redo, last=frozenset())
    wrecked = seat.wrecked or (used.destroys and begun)
    return _set_back(replace(seat, new=() if used.destroys else tiles, peeler=None, wrecked=wrecked))


def _exchanging(seat: Seat, lost: tuple[Tile, ...], gained: tuple[Tile, ...]) -> Seat:
    if not (lost or gained):
        return seat
    seat = replace(seat, rack=without(seat.rack, lost) + gained, new=gained, peeler=None, stuck=False)
    return _set_back(seat) if lost else seat


def _set_back(seat: Seat) -> Seat:
    """Tiles that a power has taken no longer count as placed, in a stalemate or on its clock."""
    seat = replace(seat, best=min(seat.best, len(seat.grid)), choice=None, stuck=False)
    return replace(seat, low=seat.remaining)
