"""What everyone may know of a table, in the hand or not."""

from engine.actions.tables.deadlines import stalemate_at, time_up_at
from engine.rules import Ruleset
from engine.state.hand import Hand, Out
from engine.state.powers import PARTY_TILES
from engine.state.series import Result, wins
from engine.state.table import Phase, Player, Table, sides
from engine.text import NOTHING, Text, in_sense, plain
from engine.value import Value
from engine.views.news import heard
from engine.views.party import PartyView, party_view

_LOW_BUNCH = 4  # peels' worth


class Rival(Value):
    """What is public about one seat."""

    seat: int
    who: Text
    rack_size: int
    laid: int  # tiles on its grid, in good words or not, so that it says nothing of the word list
    out: Out
    stuck: bool


class Ballot(Value):
    """The vote on a grid under inspection."""

    caller: int
    who: Text
    words: tuple[str, ...]
    seconds_left: float
    voters: tuple[int, ...]  # those yet to vote


class TableView(Value):
    """A table as its card shows it. It holds no letter of a rack or grid, but for doubted or announced words."""

    id: int
    rules: Ruleset
    phase: Phase
    players: tuple[Player, ...]
    results: tuple[Result, ...]
    scored: tuple[Result, ...]  # those of the results that count in the series
    wins: dict[int, int]
    champions: tuple[int, ...]
    hand_number: int
    waiting: bool  # someone has called Split, and others are not ready
    name: str
    shown_name: Text
    host: int | None
    in_tournament: bool
    default_list: str = ""  # the server's own word list, if the table plays with that by default
    seats: tuple[Rival, ...] = ()
    bunch: Text = NOTHING  # its count, or roughly how full it is; nothing if no tile can be drawn
    bunch_count: int | None = None  # None if it is hidden, or no tile can be drawn
    bunch_share: float | None = None  # of the bunch as it was dealt; None if there is none, or its count is hidden
    played: float = 0.0  # seconds
    peeling: bool = False
    starts_in: float | None = None
    ends_in: float | None = None
    stalling: bool = False
    latest: Text = NOTHING
    ballot: Ballot | None = None
    party: PartyView | None = None  # only in a live Party hand

    @property
    def can_start_without(self) -> int:
        """How many are not ready, if the table is waiting for them and the rest are enough for a hand. Else 0."""
        seated = [player for player in self.players if not player.gone]
        ready = [player for player in seated if player.ready]
        return len(seated) - len(ready) if self.waiting and len(sides(ready)) >= self.rules.preset.least_seats else 0

    @property
    def result(self) -> Result | None:
        """Of the latest hand, once it is over."""
        return next((result for result in self.results[-1:] if result.number == self.hand_number), None)


def table_view(table: Table, now: float) -> TableView:
    scored = table.scored
    score = (table.results, scored, {person: len(hands) for person, hands in wins(scored).items()}, table.champions)
    waiting, host = table.asked_at is not None, table.host.id if table.host else None
    lobby = (table.id, table.rules, table.phase, table.players, *score, table.hand_number)
    hand = table.hand
    if hand is None or hand.ending:
        return TableView(*lobby, waiting, table.name, table.shown_name, host, bool(table.heat), table.default_list)
    # The stalemate clock is reset by good words, so under `check: final` its reading would betray the word list.
    ends = stalemate_at(hand) if hand.rules.check == "live" else time_up_at(hand)
    doubt, voters = hand.doubt, tuple(voter for voter in hand.voters if voter not in hand.votes)
    draws = hand.rules.enable_peel or hand.rules.enable_dump
    return TableView(
        *lobby,
        waiting,
        table.name,
        table.shown_name,
        host,
        bool(table.heat),
        table.default_list,
        seats=tuple(
            Rival(n, table.who(n), len(seat.rack), len(seat.grid), seat.out, seat.stuck)
            for n, seat in enumerate(hand.seats)
        ),
        bunch=_bunch(hand) if draws else NOTHING,
        bunch_count=len(hand.bunch) if draws and hand.rules.bunch_count == "exact" else None,
        bunch_share=_bunch_share(hand),
        played=max(0.0, now - hand.starts),
        peeling=hand.peeling,
        starts_in=None if hand.started else hand.starts - now,
        ends_in=None if ends is None else ends - now,
        stalling=hand.stalled_at is not None,
        latest=heard(table, hand.latest),
        ballot=Ballot(doubt.seat, table.who(doubt.seat), doubt.words, doubt.until - now, voters) if doubt else None,
        party=party_view(table, hand, now) if hand.rules.preset.party else None,
    )


def _bunch_share(hand: Hand) -> float | None:
    rules, seats = hand.rules, len(hand.seats)
    dealt = rules.all_tiles - seats * rules.deal_for(seats) + (len(PARTY_TILES) if rules.preset.party else 0)
    return min(1.0, len(hand.bunch) / dealt) if dealt > 0 and rules.bunch_count == "exact" else None


def _bunch(hand: Hand) -> Text:
    if hand.rules.bunch_count == "exact":
        return plain(str(len(hand.bunch)))
    if hand.rules.enable_peel and not hand.peeling:
        return in_sense("the bunch", "too few to peel")
    is_low = len(hand.bunch) < _LOW_BUNCH * max(3, len(hand.playing))
    return in_sense("the bunch", "low") if is_low else in_sense("the bunch", "plenty")
