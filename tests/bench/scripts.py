"""Whole hands, played ahead through the engine on stacked tiles, so that a bot will take the same messages."""

from functools import cache
from itertools import count
from random import Random

from engine.actions.play import calls
from engine.actions.tables.deadlines import COUNTDOWN
from engine.board.grid import letters
from engine.board.tiles import FULL_SET
from engine.commands import Join, Play, Split, Tick
from engine.decide import decide
from engine.moves import Place
from engine.notation.parser import parse
from engine.placement.position import Position
from engine.placement.ranking import best_spot
from engine.replies import Refusal
from engine.rules import ruleset
from engine.state import events
from engine.state.table import Table
from engine.value import Value
from tests.bench import typist
from tests.support import scripted
from tests.support.alphabets import ENGLISH_TILES
from wordlists.packed import built_in

MEAN_GAP = 15.0
_MOST_STEPS = 400
_CUT_EVERY = 4  # when three lifts have not got it out, the player tears down a corner


class Step(Value):
    at: float  # seconds into the hand
    seat: int
    text: str
    kind: str  # word, rework, next, dump, lift or call
    events: tuple
    table: Table  # afterwards

    @property
    def peels(self):
        return any(isinstance(stamped.event, events.Peeled) for stamped in self.events)


class Script(Value, eq=False):
    """Seat n is person n + 1."""

    dealt: Table
    opening: tuple  # the events of the deal
    steps: tuple

    def after(self, steps):
        return self.steps[steps - 1].table if steps else self.dealt

    def history(self, steps):
        return [*self.opening, *(stamped for step in self.steps[:steps] for stamped in step.events)]


def gap(rng):
    return rng.uniform(2, 2 * MEAN_GAP - 2)


@cache
def script(number, seats=4):
    """A hand that ends in Bananas. A deal on which everyone gets stuck is passed over."""
    return next(filter(None, (_played(Random(f"{number} {attempt}"), seats) for attempt in count())))


def _played(rng, seats):
    # A long series, since its next hand deals the same stack again.
    rules = ruleset("double" if seats > 8 else "standard", best_of=19) if seats > 1 else ruleset("solitaire")
    table, opening = Table(1, rules, 0.0, stack="".join(rng.sample(rules.tile_set(ENGLISH_TILES), rules.tiles))), ()
    joins = [Join(seat + 1, f"Player {seat + 1}") for seat in range(seats)]
    for command in (*joins, Split(1), Tick()):
        decision = decide(table, command, COUNTDOWN * isinstance(command, Tick), rng, built_in())
        table, opening = decision.table, opening + decision.events
    dealt, steps = table, []
    players, due = [_Player(seat, rng) for seat in range(seats)], [gap(rng) for _ in range(seats)]
    while not table.hand.ending:
        seat = due.index(min(due))
        message = players[seat].message(table.hand)
        if message is None or len(steps) > _MOST_STEPS * rules.tiles // FULL_SET:
            return None
        decision = decide(table, Play(seat + 1, message[0]), COUNTDOWN, rng, built_in())
        assert decision.reply.ok, (message, decision.reply)
        assert decision.events, (message, decision.reply)
        table = decision.table
        steps.append(Step(due[seat], seat, *message, decision.events, table))
        due[seat] += gap(rng)
    return Script(dealt, opening, tuple(steps))


class _Player:
    """Takes any spot that uses the tiles that it had in mind, and says `n` to the others."""

    def __init__(self, seat, rng):
        self._seat, self._rng = seat, rng
        self._wanted = None  # the letters that its grid should hold, once it has said `n` enough
        self._lifted = []

    def message(self, hand):
        seat = hand.seats[self._seat]
        if self._wanted not in (None, sorted(seat.grid.values())):
            return "n", "next"
        self._wanted = None
        if not seat.rack:
            return "!", "call"
        grid = letters(seat.grid)
        if spot := typist.wanted_spot(seat.layout, self._rng, self._lifted[-3:]):
            word = spot.run.word
            self._wanted = sorted(spot.on(grid).values())
            first = best_spot(Position(grid, "".join(seat.rack), typist.lexicon(), seat.marks), Place(word)).spot
            return bare(word) + "!" * (not first.rack), "rework" if first.lifted else "word"
        if not calls.dump_objection(hand, self._seat):
            return f"dump {scripted.hardest(seat.rack).lower()}", "dump"
        if len(self._lifted) % _CUT_EVERY == _CUT_EVERY - 1 and (corners := typist.corners(seat.layout)):
            self._lifted.append(self._rng.choice(corners))
            return f"cut {self._lifted[-1].lower()}", "lift"
        if loose := typist.loose_words(seat.layout):
            self._lifted.append(self._rng.choice(loose))
            return f"-{self._lifted[-1].lower()}", "lift"
        return None


def bare(word):
    """With a plus sign if it is also a command."""
    try:
        plain = parse(word, ENGLISH_TILES) == (Place(word),)
    except Refusal:
        plain = False
    return word.lower() if plain and word != "NO" else f"+{word.lower()}"  # a lone `no` declines
