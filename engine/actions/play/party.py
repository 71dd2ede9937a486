"""Uses the party tiles that are drawn: at once, or as soon as a victim is chosen.

Nobody waits for a choice. With one rival to choose from there is none, a computer takes the leader, and so does anyone
who has not chosen in time. During an inspection every power waits, as a grid that has been called must stay as it is.
"""

from collections.abc import Iterable

from msgspec.structs import asdict

from engine.actions.draft import Draft
from engine.board.tiles import Tile
from engine.moves import Aim
from engine.replies import Refusal
from engine.state import events
from engine.state.hand import Hand
from engine.state.party import Drawn
from engine.state.powers import POWERS, Blow
from engine.text import tr


def draw_powers(draft: Draft, draws: Iterable[tuple[int, Tile]]) -> None:
    """Records those of the draws that are party tiles. Each draw is a seat and its tile."""
    for number, tile in draws:
        if tile in POWERS:
            draft.record(events.Drew(number, tile))


def victims(hand: Hand, number: int) -> list[int]:
    """The rivals whom a power of that seat's can touch, the leader first."""
    return [rival for rival in _rivals(hand, number) if not hand.party.stopping(rival, "powers")]


def _rivals(hand: Hand, number: int) -> list[int]:
    # The leader is judged by what everyone can see.
    rivals = (rival for rival in hand.playing if rival != number)
    return sorted(rivals, key=lambda rival: (len(hand.seats[rival].rack), -len(hand.seats[rival].grid)))


def is_aimed(hand: Hand, drawn: Drawn) -> bool:
    """Whether a party tile needs a victim. One that acts only with its fellows does not, until it is the last."""
    power = POWERS[drawn.power]
    kept = sum((deed.used.seat, deed.used.power) == (drawn.seat, drawn.power) for deed in hand.party.story)
    return power.aimed and not (power.needs_all and kept + 1 < power.copies)


def settle(draft: Draft) -> None:
    """Ends the effects whose time is up, and uses each party tile that has no choice left to wait for."""
    for effect in draft.hand.party.effects:
        if effect.until is not None and draft.now >= effect.until:
            draft.record(events.WoreOff(effect.seat, effect.power))
    if draft.hand.claims:
        return
    # A shield is up before any power that was drawn with it.
    for drawn in sorted(draft.hand.party.drawn, key=lambda drawn: POWERS[drawn.power].aimed):
        hand = draft.hand
        choices = victims(hand, drawn.seat)
        if not is_aimed(hand, drawn):
            _use(draft, drawn, None)
        elif not choices:
            draft.record(events.Used(drawn.seat, drawn.power, _rivals(hand, drawn.seat)[0], blocked=True))
        elif len(choices) == 1 or hand.seats[drawn.seat].is_computer or draft.now >= drawn.until:
            _use(draft, drawn, choices[0])


def aim(draft: Draft, number: int, move: Aim) -> None:
    """Uses a seat's party tile on the rival that it has chosen. Raises a Refusal if it cannot."""
    hand = draft.hand
    drawn = next((one for one in hand.party.drawn if one.seat == number and move.drawn in (None, one.number)), None)
    if drawn is None:
        if move.drawn is None:
            raise Refusal(tr("No party tile of yours is waiting for a rival, so nothing has changed."))
        raise Refusal(tr("That party tile has been used already."))
    if hand.claims:
        raise Refusal(tr("Powers wait while a grid is being inspected."))
    if move.victim not in _rivals(hand, number):
        raise Refusal(tr("That is none of your rivals in this hand. Choose one from the list."))
    if move.victim not in victims(hand, number):
        raise Refusal(tr("{player} has the shield. Choose someone else.", player=draft.table.who(move.victim)))
    _use(draft, drawn, move.victim)


def _use(draft: Draft, drawn: Drawn, victim: int | None) -> None:
    power, seats = POWERS[drawn.power], draft.hand.seats
    if power.aimed and victim is None:
        draft.record(events.Used(drawn.seat, drawn.power))  # it is kept until its fellows are drawn
        return
    target = seats[drawn.seat if victim is None else victim]
    blow = power.does(seats[drawn.seat], target, draft.words.alphabet, draft.rng) if power.does else Blow()
    until = None if power.seconds is None else draft.now + power.seconds
    draft.record(events.Used(drawn.seat, drawn.power, victim, stops=power.stops, until=until, **asdict(blow)))
