"""The state of one race."""

from collections.abc import Mapping
from typing import Literal

from msgspec import field

from engine.board.changes import Change, Layout
from engine.board.grid import Cell, Grid
from engine.board.marks import NO_MARKS, Marks
from engine.board.survey import Survey, Surveyor
from engine.board.tiles import Tile
from engine.board.words import Lexicon, WordList
from engine.replies import Refusal
from engine.rules import Ruleset
from engine.state.events import Choice, Doubted, Ended, SeatEvent, Used
from engine.state.party import Party, WithoutTwos
from engine.text import tr
from engine.value import Value

Out = Literal["", "rotten", "left"]


class Seat(Value):
    """One rack and grid in a hand. A person, a team or a computer plays it."""

    rack: tuple[Tile, ...]
    grid: Grid = field(default_factory=dict)
    min_word: int = 2
    level: int = 0  # a computer's; 0 for a person or a team
    out: Out = ""  # once out, its rack and grid are only a memory: the tiles are in the bunch or aside

    marks: Marks = NO_MARKS  # tell the words that it built from their side words
    undo: tuple[Change, ...] = ()
    redo: tuple[Change, ...] = ()
    choice: Choice | None = None
    last: frozenset[Cell] = frozenset()
    shift: Cell = (0, 0)  # how far the grid has shifted in all, to stay on named cells
    new: tuple[Tile, ...] = ()
    order: str = ""  # of the letters on its rack, once it has shuffled them
    just_dumped: bool = False  # and has made no edit since
    wrecked: bool = False  # a power has destroyed a grid of its own
    peeler: int | None = None  # whose peel brought the newest tile

    dumps: int = 0
    assisted: bool = False  # took a hint or pasted a grid
    best: int = 0  # the most tiles that it has had in one sound group
    best_seq: int = 0
    longest: int = 0
    low: int = 0  # the fewest tiles remaining since the stalemate clock started

    stuck: bool = False
    warned: bool = False
    active_at: float = 0.0
    peeled_at: float | None = None
    surveyor: Surveyor = field(default_factory=Surveyor)  # the same one, from the deal on

    @property
    def is_computer(self) -> bool:
        return self.level > 0

    @property
    def has_begun(self) -> bool:
        """Whether it has ever laid a tile. That does not depend on the word list, so `check: final` can show it."""
        return bool(self.grid or self.undo or self.redo or self.wrecked)

    @property
    def layout(self) -> Layout:
        return Layout(self.grid, self.rack, self.marks)

    @property
    def survey(self) -> Survey:
        return self.surveyor.of(self.grid)

    @property
    def remaining(self) -> int:
        """Its tiles, less the most that it has ever had in one valid group. The fewest wins a stalemate."""
        return len(self.rack) + len(self.grid) - self.best


class Claim(Value):
    """A Bananas call that awaits its verdict."""

    seat: int
    grid: Grid


class Hand(Value):
    """One race, from the deal to its ending. It is only ever made by folding its events."""

    rules: Ruleset
    words: str
    seats: tuple[Seat, ...]
    bunch: tuple[Tile, ...]
    aside: tuple[Tile, ...]
    starts: float
    in_order: bool = False
    seq: int = 0
    started: bool = False
    peeling: bool = True  # once closed, only a Rotten Banana reopens it
    stalled_at: float | None = None  # when the stalemate clock last started
    claims: tuple[Claim, ...] = ()
    doubt: Doubted | None = None  # the vote on the first claim
    votes: Mapping[int, bool] = field(default_factory=dict)
    latest: SeatEvent | Used | None = None  # the last thing that the whole table heard
    ending: Ended | None = None
    party: Party = Party()

    @property
    def playing(self) -> list[int]:
        """The numbers of the seats that are still in."""
        return [number for number, seat in enumerate(self.seats) if not seat.out]

    @property
    def voters(self) -> list[int]:
        """The human opponents of the seat under inspection. Guests vote only if no member can: a host may play them."""
        caller = self.claims[0].seat if self.claims else None
        people = [number for number in self.playing if number != caller and not self.seats[number].is_computer]
        return [number for number in people if number not in self.rules.guest_seats] or people

    def lexicon(self, seat: int, words: WordList) -> Lexicon:
        """The words as a seat may know them while it builds."""
        known, min_word = words.words if self.rules.check == "live" else None, self.seats[seat].min_word
        if ban := self.party.stopping(seat, "twos"):
            return WithoutTwos(known, words.alphabet, min_word, words.refused, ban.words)
        return Lexicon(known, words.alphabet, min_word, words.refused)

    def lexicon_to_ask(self, seat: int, words: WordList) -> Lexicon:
        """The words that a seat may look up, or a Refusal."""
        if self.rules.check == "final" and not self.seats[seat].out:
            raise Refusal(tr("No looking words up in a `check: final` hand. Ask again when it is over."))
        return self.true_lexicon(seat, words)

    def true_lexicon(self, seat: int, words: WordList) -> Lexicon:
        """The words that a seat is judged by, whether or not it may know them yet."""
        return Lexicon(words.words, words.alphabet, self.seats[seat].min_word, words.refused)
