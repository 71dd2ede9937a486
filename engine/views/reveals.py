"""Grids made public: at an inspection, at the end of a hand, and in its replay."""

from collections.abc import Collection, Container, Sequence

from engine.board.grid import Cell, Grid, letters, runs, shifted, wild_cells
from engine.state import events
from engine.state.fold import apply
from engine.state.hand import Hand
from engine.state.places import SeatEnding, finishing_order
from engine.state.powers import POWERS
from engine.text import Text
from engine.value import replace
from engine.views.party import deed
from engine.views.public import TableView
from engine.views.scenes import MASK, Badge, Frame, Reveal

MAX_FRAMES = 120


class Censor:
    """Masks slurs in what the whole table sees.

    A slur is masked when it stands alone, or inside a run of letters that is no word. An `innocent` word that only
    contains one, such as RACCOON, is left as it is.
    """

    def __init__(self, slurs: Collection[str], innocent: Container[str]) -> None:
        self._slurs, self._innocent = slurs, innocent

    def word(self, word: str) -> str:
        if word in self._slurs or word not in self._innocent:
            for slur in sorted((slur for slur in self._slurs if slur in word), key=len, reverse=True):
                word = word.replace(slur, MASK * len(slur))
        return word

    def table(self, view: TableView) -> TableView:
        """Returns the view with its doubted words masked, and with the announced words that it had withheld."""
        if ballot := view.ballot:
            view = replace(view, ballot=replace(ballot, words=tuple(map(self.word, ballot.words))))
        if party := view.party:
            lasting = tuple(replace(one, announced=tuple(map(self.word, one.unmasked))) for one in party.lasting)
            view = replace(view, party=replace(party, lasting=lasting))
        return view

    def grid(self, tiles: Grid) -> dict[Cell, str]:
        """Returns the letters that the tiles show, with each letter of a slur replaced by MASK."""
        grid = letters(tiles)
        for run in runs(grid):
            masked = self.word(run.word)
            if masked != run.word:
                grid.update((cell, MASK) for cell, letter in zip(run.cells, masked, strict=True) if letter == MASK)
        return grid


def inspected(hand: Hand, doubt: events.Doubted, name: Text, censor: Censor) -> Reveal:
    """Returns the caller's grid as it was at the call, with the doubted words marked."""
    grid = next((claim.grid for claim in hand.claims if claim.seat == doubt.seat), hand.seats[doubt.seat].grid)
    bad = frozenset(cell for run in runs(letters(grid)) if run.word in doubt.words for cell in run.cells)
    return Reveal(doubt.seat, name, censor.grid(grid), bad=bad, wilds=wild_cells(grid))


def closing(hand: Hand, names: Sequence[Text], censor: Censor) -> tuple[Reveal, ...]:
    """Returns every seat's final grid, in finishing order. Raises ValueError if the hand has not ended."""
    if hand.ending is None:
        raise ValueError("grids stay private until the hand ends")
    return _reveals(hand, names, censor, [(0, 0)] * len(names))


def replay(history: Sequence[events.Stamped], names: Sequence[Text], censor: Censor) -> list[Frame]:
    """Returns up to MAX_FRAMES moments of a finished hand, evenly spread over its moves.

    Raises ValueError if the hand has not ended.
    """
    if not isinstance(history[-1].event, events.Ended):
        raise ValueError("grids stay private until the hand ends")
    visible = (events.Started, events.Laid, events.Peeled, events.Dumped, events.Rotten, events.Left, events.Ended)
    moments = [stamped.seq for stamped in history if isinstance(stamped.event, visible)]
    powers = [stamped.seq for stamped in history if isinstance(stamped.event, events.Used)]  # each has a frame
    if len(moments) > (most := MAX_FRAMES - len(powers)):
        moments = [moments[index * (len(moments) - 1) // (most - 1)] for index in range(most)]
    hand, frames, peeled = None, [], []
    unshift = [(0, 0)] * len(names)  # so that a grid does not jump when its cells are renamed
    for stamped in history:
        hand, event = apply(hand, stamped), stamped.event
        if isinstance(event, events.Peeled) and event.seat not in peeled:
            peeled.append(event.seat)
        elif isinstance(event, events.Laid):
            (x, y), (dx, dy) = unshift[event.seat], event.change.shift
            unshift[event.seat] = (x - dx, y - dy)
        if stamped.seq in moments or stamped.seq in powers:
            seats = _reveals(hand, names, censor, unshift)
            deeds = (Badge(POWERS[event.power].picture, deed(event, names)),) if isinstance(event, events.Used) else ()
            frames.append(Frame(max(0.0, stamped.at - hand.starts), seats, len(hand.bunch), tuple(peeled), deeds))
            peeled = []
    return frames


def _reveals(hand: Hand, names: Sequence[Text], censor: Censor, shifts: Sequence[Cell]) -> tuple[Reveal, ...]:
    ending, seats = hand.ending, hand.seats
    winner = ending.winner if ending else None
    endings = [
        SeatEnding(number == winner, seat.out, ending.remaining[number] if ending else None)
        for number, seat in enumerate(seats)
    ]
    return tuple(
        Reveal(
            number,
            names[number],
            shifted(censor.grid(seats[number].grid), shifts[number]),
            len(seats[number].rack),
            won=number == winner,
            out=seats[number].out,
            place=place,
            remaining=endings[number].remaining,
            wilds=wild_cells(shifted(seats[number].grid, shifts[number])),
        )
        for number, place in finishing_order(endings).items()
    )
