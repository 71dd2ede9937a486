"""What one seat may know of a hand: its own tiles, and what is public."""

from collections.abc import Container
from functools import lru_cache

from msgspec.structs import asdict

from engine.actions.play import calls
from engine.board.alphabet import Alphabet
from engine.board.changes import Layout
from engine.board.grid import Cell, Grid, letters, wild_cells
from engine.board.marks import Marks
from engine.board.tiles import in_order
from engine.board.words import Lexicon, WordList
from engine.placement.edits import has_next
from engine.placement.lifts import liftable_words
from engine.state.hand import Out
from engine.state.party import WithoutTwos
from engine.state.table import Table
from engine.value import Value
from engine.views.party import NO_POWERS, OwnPowers, own_powers
from engine.views.public import TableView, table_view
from engine.views.scenes import Board


class OwnView(Value):
    """A seat's board, and what it may do next. That is all that the touch board needs after a drag."""

    seat: int
    board: Board
    tiles: Grid  # the grid with each cube's hidden faces, and each wild's mark
    marks: Marks
    min_word: int
    out: Out
    stuck: bool
    call: str  # "peel" or "bananas"
    call_is_due: bool
    can_dump: bool
    can_undo: bool
    can_redo: bool
    alphabet: Alphabet
    powers: OwnPowers


class SeatView(OwnView):
    """All that a seat may know. A computer plays from this, as a person does."""

    table: TableView
    can_next: bool

    @property
    def layout(self) -> Layout:
        return Layout(self.tiles, self.board.rack, self.marks)

    @property
    def words(self) -> tuple[str, ...]:
        """The grid's distinct words that can be lifted by name, newest first."""
        return _liftable(tuple(self.tiles.items()), self.marks)

    @property
    def can_reattach(self) -> bool:
        """Whether the grid is in pieces, so that `reattach` and `take loose` have something to work on."""
        return bool(self.board.islands)

    def unbanned(self, words: Container[str]) -> Container[str]:
        """Those of the words that no power keeps from the seat just now."""
        spared = self.powers.spared
        return words if spared is None else WithoutTwos(words, spared=spared, alphabet=self.alphabet)

    def lexicon(self, words: Container[str]) -> Lexicon:
        return Lexicon(words, self.alphabet, self.min_word)


@lru_cache(maxsize=512)  # a rival's peel shows the same grid again
def _liftable(tiles: tuple[tuple[Cell, str], ...], marks: Marks) -> tuple[str, ...]:
    return liftable_words(Layout(dict(tiles), (), marks))


def seat_view(table: Table, person: int, words: WordList, now: float) -> SeatView | None:
    """None if they have no seat in the latest hand, or its tiles are still face down."""
    hand, own = table.hand, own_view(table, person, words, now)
    if not (hand and own):
        return None
    seat = hand.seats[own.seat]
    can_next = has_next(seat.layout, seat.choice, hand.lexicon(own.seat, words))
    return SeatView(**asdict(own), table=table_view(table, now), can_next=can_next)


def own_view(table: Table, person: int, words: WordList, now: float) -> OwnView | None:
    """None when `seat_view` is."""
    hand, number = table.hand, table.seat_of(person)
    if hand is None or number is None or not hand.started:
        return None
    seat, call = hand.seats[number], calls.due(hand)
    found, lexicon = seat.survey, hand.lexicon(number, words)
    has_powers = hand.rules.preset.party and not hand.ending
    powers = own_powers(table, hand, number, now) if has_powers else NO_POWERS
    board = Board(
        letters(seat.grid),
        rack=in_order(seat.rack, seat.order or words.alphabet.letters),
        new=seat.new,
        last=seat.last,
        bad=tuple([run for run in found.runs if run.word not in lexicon]),
        islands=found.islands,
        wilds=wild_cells(seat.grid),
        badges=powers.badges,
        vowels=words.alphabet.vowels,
    )
    # The wait between peels on trust is over before a button could be pressed, so it does not dim one.
    call_is_due = not seat.rack and not calls.objection(table, number, call, words, float("inf"))
    return OwnView(
        number,
        board,
        seat.grid,
        seat.marks,
        seat.min_word,
        seat.out,
        seat.stuck,
        call,
        call_is_due,
        can_dump=bool(seat.rack) and not calls.dump_objection(hand, number),
        can_undo=bool(seat.undo),
        can_redo=bool(seat.redo),
        alphabet=words.alphabet,
        powers=powers,
    )
