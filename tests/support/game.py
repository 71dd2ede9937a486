"""A table driven through `decide` alone. People are numbered from 1, and person n takes seat n - 1."""

from random import Random

from engine.actions.tables.deadlines import next_deadline
from engine.board.grid import cell_name, from_rows, runs, to_rows
from engine.commands import AddComputer, Join, Play, Split, Tick
from engine.decide import decide
from engine.rules import ruleset
from engine.state.table import Table
from engine.text import named
from engine.value import replace
from engine.views.public import table_view
from engine.views.seat import seat_view
from tests.support.english import english
from wordlists.packed import built_in


class Game:
    def __init__(self, people=2, variant="standard", *, computers=(), seed=0, words=None, **options):
        self.table = Table(1, ruleset(variant, **options), 0.0)
        self.now, self.rng, self.words = 0.0, Random(seed), words or built_in(self.table.rules.language)
        self.replies, self.history = {}, []
        for person in range(1, people + 1):
            self.do(Join(person, f"P{person}"))
        for level in computers:
            self.do(AddComputer(1, level))

    def do(self, command, busy=()):
        """The reply, with its text in English."""
        return self._in_english(self._decide(command, busy))

    def _in_english(self, reply):
        return replace(reply, text=english(named(reply.text, self.table.players)))

    def _decide(self, command, busy=()):
        decision = decide(self.table, command, self.now, self.rng, self.words, busy)
        if decision.table.hand_number != self.table.hand_number:
            self.history = []
        self.table = decision.table
        self.history += decision.events
        return decision.reply

    def say(self, text, person=1, **options):
        reply = self.replies[person] = self._decide(Play(person, text, after=self.replies.get(person), **options))
        return self._in_english(reply)

    def plays(self, *messages, person=1):
        for message in messages:
            reply = self.say(message, person)
            assert reply.ok, f"{message}: {reply.text}"
        return self

    def refuses(self, message, person=1):
        before = self.table
        reply = self.say(message, person)
        assert not reply.ok
        assert self.table is before
        return reply.text

    def start(self):
        for player in self.table.people:
            if self.table.phase != "playing":
                self.do(Split(player.id))
        if not self.hand.started:
            self.wait(self.hand.starts - self.now)
        return self

    def deal(self, *racks, bunch=""):
        """Starts a hand with exactly these tiles, drawn from the left."""
        self.table = replace(self.table, stack="".join(racks) + bunch)
        rules = self.table.rules
        self.table = replace(self.table, rules=replace(rules, tiles=len(self.table.stack), deal=len(racks[0])))
        return self.start()

    def wait(self, seconds):
        until = self.now + seconds
        while (deadline := next_deadline(self.table)) is not None and deadline <= until:
            before, self.now = self.table, max(self.now, deadline)
            self.do(Tick())
            assert self.table is not before, "a timer rang and did nothing"
        self.now = until
        return self

    @property
    def hand(self):
        return self.table.hand

    @property
    def result(self):
        return self.table.results[-1]

    @property
    def public(self):
        return table_view(self.table, self.now)

    def view(self, person=1):
        return seat_view(self.table, person, self.words, self.now)

    def rack(self, person=1):
        return "".join(sorted(tile[0] for tile in self.view(person).board.rack))

    def grid(self, person=1):
        return "/".join(to_rows(self.view(person).board.grid))

    def where(self, word, person=1):
        found = [run for run in runs(self.view(person).board.grid) if run.word == word]
        return " ".join(f"{cell_name(run.start)}{'a' if run.across else 'd'}" for run in found)


def seat_with(grid="", rack="", bunch="EEEEE", **options):
    """A solitaire whose grid, rows parted by slashes, has its top left at M20."""
    rows = grid.split("/")
    game = Game(1, "solitaire", **options).deal("".join(from_rows(rows).values()) + rack, bunch=bunch)
    if grid:
        game.plays("```\n" + "\n".join(rows) + "\n```")
    return game
