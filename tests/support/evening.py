"""Tournaments run through the engine alone, with results made up."""

from random import Random

from engine.club import entries, rounds
from engine.club.tournament import Tournament, make_plan
from engine.rules import ruleset
from engine.state.series import Line, Result

ORGANISER = 1000


class Evening:
    """Entrant n is person n."""

    def __init__(self, field, format="swiss", table_size=4, length=None, seed=0, starts_at=None):
        self.rng, self.now = Random(seed), 0.0
        self.tournament = Tournament(
            1, "Cup", ORGANISER, make_plan(ruleset(), format, table_size, length, starts_at), 0
        )
        for person in range(field):
            self.do(entries.enter, person, f"P{person}")

    def do(self, change=lambda tournament: tournament, *arguments):
        self.tournament = rounds.advance(change(self.tournament, *arguments), self.now, self.now, self.rng)
        return self

    def start(self):
        return self.do(entries.start, ORGANISER)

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
        return self.wait(rounds.READY_CHECK) if still_asking else self

    def play(self, pick=min, remaining=lambda person: 5):
        """Plays every hand that is due. `pick` chooses the winner among those present, or None for a void hand."""
        for index in rounds.heats_to_play(self.tournament):
            present = self.tournament.rounds[-1].heats[index].present
            winner = pick(present)
            lines = tuple(
                Line(person, seat, person == winner, remaining=0 if person == winner else remaining(person))
                for seat, person in enumerate(present)
            )
            self.do(rounds.score, index, Result(1, ruleset(), "void" if winner is None else "bananas", 60, lines))
        return self

    def play_out(self, pick=min, absent=lambda: ()):
        for _ in range(60):
            if self.tournament.ended:
                return self.tournament
            self.check_in(absent()).play(pick)
        raise AssertionError("the tournament did not end")
