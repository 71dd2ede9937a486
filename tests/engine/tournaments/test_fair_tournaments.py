"""Laws that hold at every step of random tournaments, with leavers, no-shows, drops, rulings, outages and restarts."""

from contextlib import suppress
from functools import cache
from random import Random

import pytest

from data.stored_json import from_json, to_json
from engine.replies import Refusal
from engine.rules import ruleset
from engine.state.series import Line, Result
from engine.tournaments import entries, rounds
from engine.tournaments.notices import CHANNEL, Notice, still_true
from engine.tournaments.scores import scores
from engine.tournaments.tournament import Tournament
from engine.value import replace
from render.tournaments.cards import standings_page, tournament_card
from render.tournaments.notices import notice_text
from tests.support.english import english, refused
from tests.support.evening import ORGANISER, Evening


class RandomEvening(Evening):
    """It keeps its own record of who won and played what, to hold the tournament's account against."""

    def __init__(self, seed):
        self.luck = luck = Random(seed)
        format = luck.choice(["swiss", "knockout"])
        length = luck.choice([None, 1, 3, 5]) if format == "swiss" else None
        super().__init__(luck.randint(3, 11), format, luck.choice([2, 2, 3, 4]), length, seed, None, seed % 4 == 0)
        self.idle = set(luck.sample(self.tournament.field, luck.randint(0, 3)))
        self.played, self.winners, self.ruled, self.steps = set(), {}, set(), []
        self.start()
        while not self.tournament.ended:
            assert len(self.steps) < 2000
            told = len(self.notices)
            with suppress(Refusal):
                self.step()
            self.steps.append((self.tournament, set(self.played), dict(self.winners), self.notices[told:]))

    def step(self):
        luck, tournament = self.luck, self.tournament
        anyone, roll = luck.randrange(len(tournament.entrants)), luck.random()
        if roll < 0.04:
            self.do(entries.drop, anyone, luck.choice([anyone, ORGANISER]))
        elif roll < 0.07:
            self.do(entries.let_back, anyone, ORGANISER)
        elif roll < 0.09:
            self.do(entries.enter, len(tournament.entrants), f"P{len(tournament.entrants)}")
        elif roll < 0.14:
            self.downtime += luck.choice([5, 30_000])
            self.do(lambda _: from_json(Tournament, to_json(tournament)))
        elif roll < 0.18:
            self.use(luck.choice([entries.give_time, entries.call_roll, entries.start]))
        elif roll < 0.19:
            self.do(entries.cancel, ORGANISER)
        elif roll < 0.24:
            self.rule_for(anyone, luck.randint(1, len(tournament.rounds)))
        elif tournament.current.checking:
            self.check_in(self.idle | {anyone} if roll < 0.4 else self.idle)
        elif tournament.plan.real_tiles:
            self.rule_for(anyone, len(tournament.rounds))
        else:
            self.finish_a_hand(luck.choice(rounds.heats_to_play(tournament)))

    def rule_for(self, winner, number):
        self.rule(winner, round=number, moderator=self.luck.random() < 0.5)
        index = self.tournament.rounds[number - 1].table_of(winner)
        self.winners[number, index] = winner
        self.ruled.add((number, index))
        self.played.update(self.tournament.rounds[number - 1].heats[index].present)

    def finish_a_hand(self, index):
        luck, number = self.luck, len(self.tournament.rounds)
        players = self.tournament.current.heats[index].staying
        winner = luck.choice(players) if luck.random() < 0.9 else None
        lines = tuple(
            Line(one, seat, one == winner, "left" * (one != winner and luck.random() < 0.2), luck.randint(0, 30))
            for seat, one in enumerate(players)
        )
        self.do(rounds.score, index, Result(1, ruleset(), "void" if winner is None else "stalemate", 60, lines))
        if winner is not None:
            self.played.update(players)
            self.winners[number, index] = winner


@cache
def evenings():
    return [RandomEvening(seed) for seed in range(120)]


def steps():
    return [step for evening in evenings() for step in evening.steps]


def test_someone_who_has_played_no_hand_has_no_point_or_title_and_outranks_nobody_who_has():
    for tournament, played, _, _ in steps():
        rows = scores(tournament)
        idle = [row for row in rows if row.entrant not in played]
        assert tournament.champion in {None, *played}
        assert not any(row.points for row in idle)
        assert all(row.place > other.place for row in idle for other in rows if other.entrant in played)


def test_every_finished_hand_counts_even_in_a_tournament_that_was_called_off():
    assert sum(evening.tournament.stage == "cancelled" and bool(evening.winners) for evening in evenings()) > 5
    for tournament, _, winners, _ in steps():
        rows, swiss = {row.entrant: row for row in scores(tournament)}, tournament.plan.format == "swiss"
        scoring = [one for (number, _), one in winners.items() if not (swiss and tournament.rounds[number - 1].final)]
        assert all(rows[one].points >= scoring.count(one) for one in scoring)


def test_a_win_is_worth_the_same_however_the_rivals_lost():
    def worth(tournament, winner):
        return next(replace(row, place=0) for row in scores(tournament) if row.entrant == winner)

    for evening in evenings():
        for (number, index), winner in evening.winners.items():
            tournament = evening.tournament
            rivals = tuple(one for one in tournament.rounds[number - 1].heats[index].seats if one != winner)
            forfeit = tournament.with_heat(index, number - 1, left=rivals, remaining=((winner, 21),))
            walkover = tournament.with_heat(index, number - 1, absent=rivals, remaining=(), ruled=None)
            assert worth(forfeit, winner) == worth(tournament, winner)
            assert winner not in walkover.have_played or worth(walkover, winner) == worth(tournament, winner)


def test_the_standings_say_only_what_happened():
    for evening in evenings():
        tournament = evening.tournament
        last = len(tournament.rounds), 0
        for line in english(standings_page(tournament).text).splitlines()[3:]:
            entrant = int(line.partition(" P")[2].partition(":")[0])
            won = {table for table, winner in evening.winners.items() if winner == entrant}
            at_final = tournament.rounds[-1].final and last in evening.winners
            corrected = {(n, at) for n, at in won if tournament.rounds[n - 1].heats[at].overruled is not None}
            assert corrected <= evening.ruled
            assert ("ruled" in line) == bool(corrected), line
            assert ("won the final" in line) == (at_final and last in won - corrected), line
            assert "played in the final" not in line or (at_final and entrant in evening.played), line
            assert "remaining" not in line or not tournament.plan.real_tiles, line
            assert "still in" not in line


def test_nobody_misses_a_round_or_is_dropped_or_ruled_on_without_being_told():
    for evening in evenings():
        for (before, *_), (after, _, _, notices) in zip(evening.steps, evening.steps[1:], strict=False):
            for number, round in enumerate(after.rounds, 1):
                for one in (one for heat in round.heats for one in heat.absent):
                    was_absent = any(
                        one in heat.absent for old in before.rounds[number - 1 : number] for heat in old.heats
                    )
                    assert was_absent or one not in before.field or Notice(one, "missed", number) in notices
            for one in set(before.field) - set(after.field):
                assert after.entrants[one].status == "dropped" or Notice(one, "dropped") in notices
            assert all(notice_text(after, notice, 1, 0) for notice in notices if still_true(notice, after))
            assert tournament_card(after).text
        for number, index in evening.ruled:
            assert Notice(CHANNEL, "ruled", number, (evening.winners[number, index],)) in evening.notices


def test_a_swiss_plays_the_rounds_that_it_promised_while_two_are_left():
    for tournament in (evening.tournament for evening in evenings()):
        if tournament.stage == "over" and tournament.plan.format == "swiss" and len(tournament.field) > 1:
            assert [round.final for round in tournament.rounds] == [False] * tournament.plan.rounds + [True]


def test_an_organiser_who_plays_gains_nothing_on_their_own_word():
    for tournament, *_ in steps()[::7]:
        playing = replace(tournament, organiser=0)
        for number, round in enumerate(playing.rounds, 1):
            for winner in round.seated:
                evening = Evening(0)
                evening.tournament = playing
                with suppress(Refusal):
                    evening.rule(winner, by=0, round=number, confirming=True)
                    heat = round.heats[round.table_of(winner)]
                    assert winner != 0
                    assert 0 in heat.seats
                    assert heat.winner in (0, None, winner)
                    assert 0 in playing.have_played or playing.plan.real_tiles
        with pytest.raises(Refusal):
            entries.drop(playing, 1, by=0)


def test_a_day_after_its_end_only_a_moderator_corrects_it():
    evening = Evening(3, "knockout").start().check_in().play()
    assert evening.rule(1).tournament.champion == 1
    with refused("only a moderator"):
        evening.wait(25 * 3600).rule(2)
    assert evening.rule(2, by=7, moderator=True).tournament.champion == 2


def test_a_correction_changes_who_plays_a_final_that_has_not_begun():
    evening = Evening(4, table_size=2, length=1).start().check_in().play()
    wrong, right = sorted(evening.tournament.rounds[0].heats[0].seats)
    assert {wrong, right} & set(evening.rule(right, round=1).tournament.awaited) == {right}


def test_a_roll_call_gives_an_organiser_who_plays_no_walkover_and_ends_no_silent_table():
    evening = Evening(3, "knockout", 2, real_tiles=True).do(entries.enter, ORGANISER, "Olga").start()
    with refused("takes a moderator"):
        evening.use(entries.call_roll)
    evening.use(entries.call_roll, by=7, moderator=True).do(entries.say_ready, ORGANISER).wait(121)
    assert {heat.winner for heat in evening.tournament.rounds[0].heats} == {3, None}


def test_a_win_with_real_tiles_can_be_ruled_on_though_its_loser_dropped_out_first():
    evening = Evening(4, table_size=2, real_tiles=True).start()
    winner, loser = evening.tournament.current.heats[0].seats
    with refused("someone who loses by it"):
        evening.do(entries.drop, loser, loser).rule(winner, by=winner)
    assert {row.entrant for row in scores(evening.rule(winner).tournament) if row.points} == {winner}
