import pytest

from engine.replies import Refusal
from engine.rules import ruleset
from engine.tournaments import entries
from engine.tournaments.notices import Notice
from engine.tournaments.rounds import heats_to_play, seconds_to_deadline
from engine.tournaments.scores import scores
from engine.tournaments.tournament import make_plan
from engine.views.tournament import bracket
from render.tournaments.cards import standings_page
from tests.support.english import english, refused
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
        with refused("too late"):
            started.do(entries.enter, 7, "Later")


def test_only_the_organiser_or_a_moderator_starts_cancels_or_drops_another():
    evening = Evening(4)
    for change, *arguments in ((entries.start, 0, False, 0, 0), (entries.cancel, 0), (entries.drop, 1, 0)):
        with refused("Only whoever opened"):
            evening.do(change, *arguments)
    evening.do(entries.drop, 0, 0).do(entries.drop, 1, ORGANISER)
    with refused("at least 3"):
        evening.start()
    with refused("can let you back"):
        evening.do(entries.enter, 1, "P1")
    assert evening.do(entries.enter, 0, "P0").use(entries.start, 0, True).tournament.stage == "running"


def test_a_65th_is_refused():
    with refused("full"):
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
        with refused(why):
            make_plan(*plan, None)


def test_an_organiser_cannot_both_drop_someone_and_play():
    evening = Evening(4).do(entries.drop, 0, ORGANISER)
    with refused("until you let them back"):
        evening.do(entries.enter, ORGANISER, "Olga")
    evening.do(entries.let_back, 0, ORGANISER).do(entries.drop, 1, 7, True).do(entries.enter, ORGANISER, "Olga")
    with refused("takes a moderator"):
        evening.do(entries.drop, 0, ORGANISER)


def test_an_organiser_cannot_crown_a_friend_by_dropping_the_rest():
    evening = Evening(3, "knockout").start().do(entries.drop, 1, ORGANISER).do(entries.drop, 2, ORGANISER)
    with refused("someone who loses by it"):
        evening.rule(0)


@pytest.mark.parametrize(("plays", "most"), [(True, 2), (False, 6)])
def test_more_time_runs_out(plays, most):
    evening = Evening(3).do(entries.enter, ORGANISER if plays else 3, "Olga").start().do(entries.say_ready, 0)
    for _ in range(most):
        evening.use(entries.give_time)
    with pytest.raises(Refusal):
        evening.use(entries.give_time)


@pytest.mark.parametrize(("field", "size", "alone", "tables"), [(4, 2, 2, [2]), (6, 4, 1, [4])])
def test_those_left_alone_are_seated_together_or_where_there_is_room(field, size, alone, tables):
    evening = Evening(field, table_size=size).start()
    heats = evening.tournament.current.heats[:alone]
    evening.check_in(absent=[number for heat in heats for number in heat.seats[1:]])
    assert [len(heat.staying) for heat in evening.tournament.current.heats if not heat.done] == tables
    assert any(notice.to == heats[0].seats[0] and notice.kind == "reseated" for notice in evening.notices)


def test_a_walkover_that_does_not_count_yet_earns_a_place_in_the_final():
    evening = Evening(4, table_size=2, length=1).start()
    came, stayed_away = evening.tournament.current.heats[0].seats
    assert came in evening.check_in(absent=[stayed_away]).play().tournament.current.seated


@pytest.mark.parametrize("answers", [True, False])
def test_a_finalist_who_has_played_no_hand_is_found_a_rival_or_told_that_there_is_none(answers):
    evening = Evening(3, "knockout", 2).start()
    (bye,), (winner, loser) = evening.tournament.current.byes, sorted(evening.tournament.current.seated)
    rows = english(standings_page(evening.check_in().play().tournament).text).splitlines()[3:]
    assert ["still in" in row for row in rows] == [True, True, False]
    evening.check_in(absent=[winner]).check_in(absent=[] if answers else [loser]).play(lambda _: bye)
    assert evening.tournament.champion == (bye if answers else None)
    assert [seat.entrant for seat in bracket(evening.tournament)[-1].tables[0] if seat.goes_on] == [bye] * answers
    assert (Notice(bye, "walkover", 2) in evening.notices) != answers


def test_in_mid_round_a_hand_still_being_played_is_not_a_round_missed():
    evening = Evening(4, table_size=2, real_tiles=True).start()
    for heat in evening.tournament.current.heats:
        evening.rule(heat.seats[0])
    (unbeaten, _), (won_one, _) = (heat.seats for heat in evening.tournament.current.heats)
    rows = {row.entrant: row for row in scores(evening.rule(won_one).tournament)}
    assert rows[unbeaten].points == rows[won_one].points == 1
    assert rows[unbeaten].place < rows[won_one].place
