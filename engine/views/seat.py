"""What one seat may know of a hand, and what everyone may."""

from dataclasses import dataclass

from engine.actions import calls
from engine.actions.deadlines import stalemate_at, time_up_at
from engine.board.grid import Grid, bad_runs, letters, pieces
from engine.board.words import WordList
from engine.rules import Ruleset
from engine.state import events
from engine.state.hand import Hand, Out
from engine.state.series import Result, wins
from engine.state.table import Phase, Player, Table
from engine.views.scenes import Board

_LOW_BUNCH = 4  # peels' worth


@dataclass(frozen=True, slots=True)
class Rival:
    seat: int
    who: str
    rack_size: int
    out: Out
    stuck: bool


@dataclass(frozen=True, slots=True)
class Ballot:
    caller: int
    who: str
    words: tuple[str, ...]
    seconds_left: float
    voters: tuple[int, ...]  # those yet to vote


@dataclass(frozen=True, slots=True)
class TableView:
    """Holds no letter of any rack or grid, but for the doubtful words of an inspection."""

    id: int
    rules: Ruleset
    phase: Phase
    players: tuple[Player, ...]
    results: tuple[Result, ...]
    wins: dict[int, int]
    champions: tuple[int, ...]
    hand_number: int
    waiting: bool  # someone has called Split, and others are not ready
    seats: tuple[Rival, ...] = ()
    bunch: str = ""
    peeling: bool = False
    starts_in: float | None = None
    ends_in: float | None = None
    stalling: bool = False
    latest: str = ""
    ballot: Ballot | None = None

    @property
    def result(self) -> Result | None:
        """Of the latest hand, once it is over."""
        return next((result for result in self.results[-1:] if result.number == self.hand_number), None)


@dataclass(frozen=True, slots=True)
class SeatView:
    table: TableView
    seat: int
    board: Board
    tiles: Grid  # the grid with each cube's hidden faces
    min_word: int
    out: Out
    stuck: bool
    call: str  # "peel" or "bananas"
    call_is_due: bool
    can_dump: bool
    can_next: bool
    can_undo: bool
    can_redo: bool


def table_view(table: Table, now: float) -> TableView:
    won = {person: len(hands) for person, hands in wins(table.results).items()}
    waiting = table.asked_at is not None
    lobby = (table.id, table.rules, table.phase, table.players, table.results, won, table.champions, table.hand_number)
    hand = table.hand
    if hand is None or hand.ending:
        return TableView(*lobby, waiting)
    # The stalemate clock is reset by good words, so under `check: final` its reading would betray the word list.
    ends = stalemate_at(hand) if hand.rules.check == "live" else time_up_at(hand)
    doubt, voters = hand.doubt, tuple(voter for voter in hand.voters if voter not in hand.votes)
    return TableView(
        *lobby,
        waiting,
        seats=tuple(Rival(n, table.who(n), len(seat.rack), seat.out, seat.stuck) for n, seat in enumerate(hand.seats)),
        bunch=_bunch(hand),
        peeling=hand.peeling,
        starts_in=None if hand.started else hand.starts - now,
        ends_in=None if ends is None else ends - now,
        stalling=hand.stalled_at is not None,
        latest=heard(table, hand.latest),
        ballot=Ballot(doubt.seat, table.who(doubt.seat), doubt.words, doubt.until - now, voters) if doubt else None,
    )


def seat_view(table: Table, person: int, words: WordList, now: float) -> SeatView | None:
    """None if they have no seat in the latest hand, or its tiles are still face down."""
    hand, number = table.hand, table.seat_of(person)
    if hand is None or number is None or not hand.started:
        return None
    seat, call = hand.seats[number], calls.due(hand)
    grid = letters(seat.grid)
    board = Board(
        grid,
        rack=tuple(sorted(seat.rack, key=lambda tile: seat.order.index(tile[0]))),
        new=seat.new,
        last=seat.last,
        bad=tuple(bad_runs(grid, hand.lexicon(number, words))),
        islands=frozenset(cell for piece in pieces(grid)[1:] for cell in piece),
    )
    # The wait between peels on trust is over before a button could be pressed, so it does not dim one.
    call_is_due = not seat.rack and not calls.objection(table, number, call, words, float("inf"))
    return SeatView(
        table_view(table, now),
        number,
        board,
        seat.grid,
        seat.min_word,
        seat.out,
        seat.stuck,
        call,
        call_is_due,
        can_dump=bool(seat.rack) and not calls.dump_objection(hand, number),
        can_next=seat.choice is not None,
        can_undo=bool(seat.undo),
        can_redo=bool(seat.redo),
    )


def heard(table: Table, event: events.Event | None) -> str:
    """An event as the whole table hears it, if it does."""
    match event:
        case events.Peeled():
            return f"{table.who(event.seat)} peeled"
        case events.Dumped():
            return f"{table.who(event.seat)} dumped"
        case events.Stuck():
            return f"{table.who(event.seat)} is stuck"
        case events.Called():
            return f"{table.who(event.seat)} called Bananas"
        case events.Rotten():
            return f"{table.who(event.seat)} is the Rotten Banana"
        case events.Left():
            return f"{table.who(event.seat)} left"
    return ""


def news(table: Table, event: events.Event, seat: int) -> str | None:
    """What a seat is told, unasked, of an event: None if it needs no new board, and "" if the board says it all."""
    hand = table.hand
    assert hand is not None
    match event:
        case events.Started():
            return "Split! Type a word to place it."
        case events.Peeled():
            drew = dict(event.draws).get(seat)
            return f"{heard(table, event)}: you drew {drew}." if drew else None
        case events.Warned() if event.seat == seat:
            return "Still there? No move for 5 minutes. After 10 silent minutes, the others may remove you."
        case events.Stuck() if hand.stalled_at is not None and event.seat != seat:
            return f"{heard(table, event)}."
        case events.Doubted() if event.seat == seat:
            return f"Not allowed by the word list: {', '.join(event.words[:12])}."
        case events.Rotten() if event.seat == seat:
            return "Rotten Banana! You are out of this hand."
        case events.Rotten():
            return f"{heard(table, event)}: their tiles go into the bunch."
        case events.Left():
            return f"{heard(table, event)}."
        case events.Doubted() | events.Ended():
            return ""
    return None


def _bunch(hand: Hand) -> str:
    if not (hand.rules.enable_peel or hand.rules.enable_dump):
        return ""
    if hand.rules.bunch_count == "exact":
        return str(len(hand.bunch))
    if hand.rules.enable_peel and not hand.peeling:
        return "too few to peel"
    return "low" if len(hand.bunch) < _LOW_BUNCH * max(3, len(hand.playing)) else "plenty"
