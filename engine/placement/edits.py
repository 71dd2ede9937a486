"""Carries out an edit on one seat's tiles, or makes the last one another way.

`words.py`, `lifts.py` and `parts.py` each work out the grid of letters that an edit wants, and `laying.py` then moves
the seat's real tiles to spell it. So one function sees to it that no tile is made or lost, and that the grid stays on
cells that have names.

Whenever the bot has chosen for the player, `next` can choose again. No list of spots is kept for that. The edit leaves
a `Choice`, which holds the move, the rack as it was, and the change that leads back to the layout before. `next_spot`
applies that change, lists the spots afresh, finds the one that gives the present grid, and plays the one after it. It
leaves a new `Choice` that leads back to the same layout, so `next` can go round and round.

The list must come out the same each time, though a peel may have added to the rack meanwhile. That is why it is made
from the rack in the `Choice`, less any tile that has since been dumped.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from engine.board.changes import Layout
from engine.board.grid import Grid, letters, shifted
from engine.board.tiles import WILD, showing
from engine.board.words import Lexicon
from engine.moves import (
    Arrange,
    Block,
    Cut,
    Edit,
    Flip,
    FreeWild,
    Keep,
    Lift,
    Paste,
    Place,
    Reattach,
    Swap,
    TakeLoose,
    Turn,
)
from engine.placement import arranging, lifts, parts, turning, wilds, words
from engine.placement.islands import Landing
from engine.placement.laying import Edited, traded
from engine.placement.position import Position, Spot, less
from engine.placement.ranking import all_spots, swap_spots
from engine.replies import Refusal
from engine.state.events import Choice
from engine.text import NOTHING, Text, tr
from engine.value import replace


class _Way(NamedTuple):
    """One way of making the move in a Choice."""

    was_played: Callable[[Grid], bool]  # whether it gives this grid
    play: Callable[[], Edited]


def edit(layout: Layout, move: Edit, lexicon: Lexicon, last: Choice | None = None) -> Edited:
    """Returns the result of making `move` on `layout`. Raises a Refusal that says why, if it cannot be made.

    `last` is the Choice that the seat's last edit left, if any.
    """
    edited = _edit(layout, move, lexicon, last)
    # Only a wild could bring in a letter that the language lacks.
    if stray := "".join(edited.layout.grid.values()).strip(lexicon.alphabet.letters + WILD):
        raise Refusal(tr("These tiles have no {letter}, so no wild can stand for one.", letter=stray[0]))
    return edited


def _edit(layout: Layout, move: Edit, lexicon: Lexicon, last: Choice | None) -> Edited:
    match move:
        case Place():
            return words.place(layout, move, lexicon)
        case Swap():
            try:
                return words.swap(layout, move, lexicon)
            except Refusal:
                is_the_latest = last and last.word == move.old and not move.new.spot
                if last and is_the_latest and (edited := _instead(layout, move.new, lexicon, last)):
                    return edited
                raise
        case Lift() | Cut():
            return lifts.lift(layout, [move.word], cut=isinstance(move, Cut))
        case Keep():
            return lifts.keep(layout, move.words)
        case TakeLoose():
            return lifts.take_loose(layout)
        case Reattach():
            return parts.reattach(layout, lexicon)
        case Flip():
            return parts.flip(layout)
        case Block():
            return parts.block(layout, move)
        case Paste():
            return parts.paste(layout, move.grid)
        case Arrange():
            return arranging.arrange(layout, move.carries)
        case Turn():
            return turning.turn(layout, move)
        case FreeWild():
            return wilds.free(layout, move.letter)


def next_spot(layout: Layout, choice: Choice | None, lexicon: Lexicon, steps: int = 1) -> Edited:
    """Takes back the move in `choice`, and makes it again `steps` spots further on, wrapping round at the end.

    After a lift, it lifts another copy of the word instead. Raises a Refusal if there is no choice or no other spot.
    """
    if choice is None:
        raise Refusal(tr("`next` moves a word that I have just found a spot for, and there is none."))
    before = _taken_back(layout, choice)
    if before is None:
        raise Refusal(tr("`next` would need a tile that you have since dumped."))
    ways, current = _ways(before, choice, lexicon), shifted(letters(layout.grid), choice.back.shift)
    if len(ways) < 2:
        if choice.old and not choice.word:
            raise Refusal(tr("There is no other {word} to lift.", word=choice.old))
        if choice.word:
            raise Refusal(tr("{word} has no other spot.", word=choice.word))
        raise Refusal(tr("That piece has no other spot."))
    index = next((i + steps for i, way in enumerate(ways) if way.was_played(current)), 0) % len(ways)
    edited = ways[index].play().chosen(before, choice)
    which = tr("({number} of {spots})", number=index + 1, spots=len(ways))
    return _from_now(edited.saying(edited.text, which), choice)


def has_next(layout: Layout, choice: Choice | None, lexicon: Lexicon) -> bool:
    """Whether `next` would do something. The Choice knows, and only a dump since then calls for a search."""
    if choice is None or choice.others is False:
        return False
    before = _taken_back(layout, choice)
    if before is None:
        return False
    lost_a_tile = bool(choice.word and less(choice.rack, showing(before.rack)))
    if choice.others and not lost_a_tile:
        return True
    return len(_ways(before, choice, lexicon)) > 1


def fits_directly(layout: Layout, word: str, lexicon: Lexicon) -> bool:
    """Whether the word is allowed, and has a spot for which nothing need be lifted."""
    return word in lexicon and any(words.position_of(layout, lexicon).spots(Place(word)))


def turning_tip(layout: Layout, move: Place | Swap, lexicon: Lexicon) -> Text:
    """Returns a tip on which of a Duel's cubes to turn so that a refused move can be made, if any will do."""
    place, old = (move.new, move.old) if isinstance(move, Swap) else (move, "")
    if place.word == "TURN" or len(place.word) == 1:
        return tr("To turn a cube, name the face that shows and the one that you want, as in `turn q e`.")
    for turns in turning.turns_to_try(layout, place, old, lexicon):
        with suppress(Refusal):
            trial = layout
            for step in (*turns, move):
                trial = edit(trial, step, lexicon).layout
            typed = ", ".join(f"turn {turn.showing} {turn.face}" for turn in turns).lower()  # not read
            return tr("Try `{moves}` first.", moves=typed)
    return NOTHING


def _taken_back(layout: Layout, choice: Choice) -> Layout | None:
    """Returns the layout before the move in `choice`, or None if that needs a tile that has since been dumped."""
    try:
        return choice.back.apply(layout)
    except ValueError:
        return None


def _from_now(edited: Edited, choice: Choice) -> Edited:
    """Returns an edit that was made after taking `choice` back, with its shift counted from the present grid."""
    return replace(edited, shift=(choice.back.shift[0] + edited.shift[0], choice.back.shift[1] + edited.shift[1]))


def _spots(before: Layout, choice: Choice, lexicon: Lexicon) -> list[Spot]:
    dumped_since = less(choice.rack, showing(before.rack))
    position = Position(letters(before.grid), less(choice.rack, dumped_since), lexicon, before.marks, before.grid)
    place = Place(choice.word, None, choice.across, choice.crossing, wild=choice.wild)
    return swap_spots(position, choice.old, place) if choice.old else all_spots(position, place)


def _ways(before: Layout, choice: Choice, lexicon: Lexicon) -> list[_Way]:
    """Returns every way of making the move in `choice` on the layout `before`, in the order that `next` takes."""
    grid = letters(before.grid)
    if choice.word:
        return [
            _Way(partial(_was_played, spot, grid), partial(words.on_spot, before, spot, choice.old))
            for spot in _spots(before, choice, lexicon)
        ]
    if choice.old:
        plays = [partial(lifts.lift_runs, before, runs, choice.cut) for runs in lifts.ways_to_lift(before, choice)]
        return [_Way(partial(_gives, play), play) for play in plays]
    landings = parts.ways_to_reattach(before, lexicon)
    return [_Way(partial(_has_landed, landing, grid), partial(parts.landed, before, landing)) for landing in landings]


def _was_played(spot: Spot, before: Grid, current: Grid) -> bool:
    return all(current.get(cell) == letter for cell, letter in spot.laid.items()) and spot.on(before) == current


def _gives(play: Callable[[], Edited], current: Grid) -> bool:
    return letters(play().layout.grid) == current


def _has_landed(landing: Landing, before: Grid, current: Grid) -> bool:
    if any(current.get(to) != before[cell] for cell, to in landing.steps()):
        return False
    return current.keys() == (before.keys() - landing.island.keys()) | {to for _, to in landing.steps()}


def _instead(layout: Layout, place: Place, lexicon: Lexicon, last: Choice) -> Edited | None:
    """Takes back the word just placed, and plays `place` as if it had been typed instead. None if it has no spot.

    A swap lifts a word's own tiles, which is not how the grid was if the word had lengthened or reworked another. This
    is what gives `move` and `old>new` every spot that `next` has.
    """
    before = _taken_back(layout, last)
    if before is None or place.word not in lexicon:
        return None
    choice = words.choice_of(before, place, last.old, others=True)
    grid, current = letters(before.grid), shifted(letters(layout.grid), last.back.shift)
    spots = _spots(before, choice, lexicon)
    start = place.cell and (place.cell[0] + last.back.shift[0], place.cell[1] + last.back.shift[1])
    for spot in spots:
        if start in (None, spot.run.start) and not _was_played(spot, grid, current):
            edited = words.on_spot(before, spot, last.old)
            if start is None:
                edited = edited.chosen(before, replace(choice, others=len(spots) > 1))
            spent = NOTHING if spot.replaced else traded(before, edited.layout)
            took_back = tr("Took back {word}.", word=last.word)
            return _from_now(edited.saying(took_back, traded(layout, before), edited.text, spent), last)
    return None
