"""Tournaments run through the engine alone, with results made up."""

from random import Random

from engine.rules import ruleset
from engine.state.series import Line, Result
from engine.tournaments import entries, rounds, rulings
from engine.tournaments.notices import notices_of
from engine.tournaments.tournament import READY_CHECK, Tournament, make_plan

ORGANISER = 1000


class Evening:
    """Entrant n is person n."""

    def __init__(self, field, format="swiss", table_size=4, length=None, seed=0, starts_at=None, real_tiles=False):
        self.rng, self.now, self.downtime, self.notices = Random(seed), 1.0, 0.0, []
        plan = make_plan(ruleset(), format, table_size, length, starts_at, real_tiles)
        self.tournament = Tournament(1, "Cup", ORGANISER, plan, 0)
        for person in range(field):
            self.do(entries.enter, person, f"P{person}")

    def do(self, change=lambda tournament: tournament, *arguments):
        before = self.tournament
        self.tournament = rounds.advance(change(before, *arguments), self.now, self.unix, self.rng)
        self.notices += notices_of(before, self.tournament)
        return self

    @property
    def unix(self):
        return self.now + self.downtime

    def use(self, power, by=ORGANISER, moderator=False):
        return self.do(power, by, moderator, self.now, self.unix)

    def start(self):
        return self.use(entries.start)

    def rule(self, winner, by=ORGANISER, round=None, moderator=False, confirming=False):
        round = round or len(self.tournament.rounds)
        return self.do(rulings.rule, round, winner, by, moderator, self.now, self.unix, confirming)

    def wait(self, seconds):
        self.now += seconds
        return self.do()

    def check_in(self, absent=()):
        number = len(self.tournament.rounds)
        for person in self.tournament.awaited:
            if person not in absent:
                self.tournament = entries.say_ready(self.tournament, person)
        self.do()
        still_asking = self.tournament.awaited and len(self.tournament.rounds) == number
        return self.wait(READY_CHECK) if still_asking else self

    def play(self, pick=min, remaining=lambda person: 5, leavers=()):
        """Plays every hand that is due. `pick` chooses the winner among those present, or None for a void hand."""
        for index in rounds.heats_to_play(self.tournament):
            present = self.tournament.rounds[-1].heats[index].staying
            winner = pick(present)
            lines = tuple(
                Line(one, seat, one == winner, "left" * (one in leavers), 0 if one == winner else remaining(one))
                for seat, one in enumerate(present)
            )
            self.do(rounds.score, index, Result(1, ruleset(), "void" if winner is None else "bananas", 60, lines))
        return self

    def play_out(self, pick=min, absent=lambda: ()):
        for _ in range(60):
            if self.tournament.ended:
                return self.tournament
            self.check_in(absent()).play(pick)
        raise AssertionError("the tournament did not end")
