import pytest

from engine.club import entries
from engine.club.rounds import heats_to_play, seconds_to_deadline
from engine.club.scores import scores
from engine.club.tournament import make_plan
from engine.replies import Refusal
from engine.rules import ruleset
from tests.support.evening import ORGANISER, Evening


def void(present):
    return None


def test_a_swiss_ends_with_a_final_of_the_top_table():
    tournament = Evening(13).start().play_out()
    assert [round.final for round in tournament.rounds] == [False, False, False, True]
    assert {row.entrant for row in scores(tournament)[:4]} == set(tournament.rounds[-1].seated)
    assert tournament.champion == 0


def test_the_winner_of_the_final_is_champion_whatever_the_points():
    evening = Evening(4, length=2).start().check_in().play().check_in().play().check_in().play(max)
    assert [(row.entrant, row.points) for row in scores(evening.tournament)[:2]] == [(3, 0), (0, 2)]


def test_ties_go_to_fewer_tiles_and_staying_away_or_leaving_breaks_none():
    evening = Evening(6, table_size=6).start().check_in(absent=[1])
    evening.play(remaining={2: 30, 3: 4, 4: 30, 5: 1}.get, leavers=[5])
    rows = [(row.place, row.entrant, row.tiles) for row in scores(evening.tournament)]
    assert rows == [(1, 0, None), (2, 3, 4), (3, 2, 30), (3, 4, 30), (5, 5, None), (6, 1, None)]


def test_then_they_go_to_stronger_opponents():
    evening = Evening(8, table_size=2, length=3).start().check_in().play().check_in().play()
    level = [row for row in scores(evening.tournament) if row.points == 1]
    assert len({row.tiles for row in level}) == 1
    assert [row.opponents for row in level] == sorted((row.opponents for row in level), reverse=True)
    assert level[0].place < level[-1].place


def test_the_absent_lose_the_round_after_two_minutes_and_are_dropped_after_two():
    evening = Evening(4, length=4).start()
    for person in (0, 1, 2):
        evening.do(entries.say_ready, person)
    assert not heats_to_play(evening.wait(119).tournament)
    assert 3 in evening.wait(1).play().tournament.field
    assert evening.check_in(absent=[3]).play().tournament.field == [0, 1, 2]


def test_a_tournament_in_which_no_hand_was_played_has_no_champion():
    first = Evening(3, "knockout").start().check_in(absent=[0, 1]).tournament
    assert (first.stage, first.champion) == ("over", None)


def test_a_void_hand_is_no_point_in_a_swiss_and_is_dealt_once_more_in_a_knockout():
    assert not any(row.points for row in scores(Evening(4).start().check_in().play(void).tournament))
    evening = Evening(4, "knockout").start().check_in()
    first_key = evening.tournament.heat_key(0)
    assert evening.play(void).tournament.heat_key(0) != first_key
    assert heats_to_play(evening.tournament) == [0]
    assert (evening.play(void).tournament.stage, evening.tournament.champion) == ("over", None)


@pytest.mark.parametrize("length", [3, 4])
def test_late_entry_is_open_until_half_way_in_a_swiss_only(length):
    evening = Evening(6, length=length).start().check_in().play().do(entries.enter, 6, "Late")
    assert 6 not in evening.tournament.current.seated
    assert 6 in evening.check_in().play().tournament.current.seated
    for started in (evening, Evening(6, "knockout").start()):
        with pytest.raises(Refusal, match="too late"):
            started.do(entries.enter, 7, "Later")


def test_only_the_organiser_or_a_moderator_starts_cancels_or_drops_another():
    evening = Evening(4)
    for change, *arguments in ((entries.start, 0, False, 0, 0), (entries.cancel, 0), (entries.drop, 1, 0)):
        with pytest.raises(Refusal, match="Only whoever opened"):
            evening.do(change, *arguments)
    evening.do(entries.drop, 0, 0).do(entries.drop, 1, ORGANISER)
    with pytest.raises(Refusal, match="at least 3"):
        evening.start()
    with pytest.raises(Refusal, match="can let you back"):
        evening.do(entries.enter, 1, "P1")
    assert evening.do(entries.enter, 0, "P0").use(entries.start, 0, True).tournament.stage == "running"


def test_a_65th_is_refused():
    with pytest.raises(Refusal, match="full"):
        Evening(65)


@pytest.mark.parametrize(("field", "stage"), [(3, "running"), (2, "cancelled")])
def test_one_set_for_a_time_reminds_and_then_starts_if_it_has_enough(field, stage):
    evening = Evening(field, starts_at=3600)
    assert seconds_to_deadline(evening.tournament, 0, 0) == 3000
    assert evening.wait(3000).tournament.reminded
    assert evening.wait(600).tournament.stage == stage


def test_a_void_hand_that_all_but_one_left_is_that_ones_win():
    evening = Evening(4).start().check_in().play().check_in().play(void, leavers=[0, 1, 2])
    assert {row.entrant: row.points for row in scores(evening.tournament)} == {0: 1, 1: 0, 2: 0, 3: 1}


def test_a_walkover_counts_once_its_winner_has_played():
    evening = Evening(3).start().check_in(absent=[0, 1])
    assert not any(row.points for row in scores(evening.tournament))
    assert {row.entrant: row.points for row in scores(evening.check_in().play().tournament)} == {0: 1, 1: 0, 2: 1}


@pytest.mark.parametrize("in_mid_hand", [False, True])
def test_after_a_long_outage_a_ready_check_waits_for_the_organiser(in_mid_hand):
    evening = Evening(4).start()
    evening.check_in() if in_mid_hand else evening.do(entries.say_ready, 1)
    evening.downtime = 8 * 3600
    evening.do().play().do(entries.say_ready, 0).wait(3600)
    assert sorted(evening.tournament.awaited) == [1, 2, 3]
    assert evening.start().do(entries.say_ready, 1).wait(119).tournament.awaited
    assert not evening.wait(1).play().tournament.current.held


def test_one_that_nobody_starts_lapses_in_a_fortnight():
    assert Evening(5).wait(14 * 86400).tournament.stage == "cancelled"


def test_a_plan_that_could_not_be_played_is_refused():
    assert make_plan(ruleset("duel"), "swiss", None, None, None).table_size == 2
    for why, plan in {
        "solitaire": (ruleset("solitaire"), "swiss", None, None),
        "2 seats": (ruleset("duel"), "swiss", 3, None),
        "for a Swiss": (ruleset(), "knockout", 4, 3),
        "too few": (ruleset(tiles=36, min_word=4), "swiss", 8, None),
    }.items():
        with pytest.raises(Refusal, match=why):
            make_plan(*plan, None)
