import pytest

from engine.actions.tables.deal import is_alone
from engine.actions.tables.rematch import rematch
from engine.commands import AddComputer, Join, Leave, Record, Remove, SetTeam, Split, TakeBack
from engine.rules import ruleset
from engine.state.series import Line, Result
from tests.support.english import english
from tests.support.game import Game


def won_by(game, *winners):
    for winner in winners:
        game.deal(*["CAT"] * len({player.team or -player.id for player in game.table.people}))
        game.plays("cat!", person=winner)
    return game


@pytest.mark.parametrize(
    ("people", "best_of", "winners"),
    [
        (2, 1, [2]),
        (2, 3, [1, 1]),
        (2, 5, [1, 2, 1, 2, 2]),
        (3, 5, [1, 2, 1, 1]),
        (3, 3, [1, 2, 3, 3]),
        (4, 5, [1, 2, 3, 4, 1]),
    ],
)
def test_a_series_ends_as_soon_as_the_leader_cannot_be_caught(people, best_of, winners):
    game = won_by(Game(people, best_of=best_of), *winners[:-1])
    assert not game.table.champions
    assert won_by(game, winners[-1]).table.champions == (winners[-1],)
    assert game.table.phase == "over"


def test_teammates_win_a_series_together():
    assert won_by(Game(4, teams=2, best_of=3), 1, 3, 2).table.champions == (1, 2)


def test_void_hands_do_not_count_and_a_series_waits_30_days():
    game = won_by(Game(best_of=3), 1).start().wait(1800)
    assert game.result.how == "void"
    assert game.table.phase == "between"
    assert not game.wait(30 * 86400 - 1).table.closed
    assert game.wait(1).table.closed
    assert not game.table.champions


def test_newcomers_start_with_no_wins_and_leavers_keep_theirs():
    game = won_by(Game(best_of=5), 1, 2)
    game.do(Leave(1))
    game.do(Join(3, "P3"))
    assert won_by(game, 3).public.wins == {1: 1, 2: 1, 3: 1}


def test_a_later_hand_waits_for_everyone_or_for_a_minute():
    game = won_by(Game(3, best_of=5), 1)
    assert "P2 and P3" in game.do(Split(1)).text
    game.do(Split(2))
    assert game.table.phase == "between"
    game.wait(60).do(Split(1))
    assert len(game.hand.seats) == 2
    assert game.table.seat_of(3) is None


def test_the_hand_starts_when_the_one_being_waited_for_leaves():
    game = won_by(Game(3, best_of=5), 1)
    for command in (Split(1), Split(2), Leave(3)):
        game.do(command)
    assert game.table.phase == "playing"


def test_someone_in_another_hand_is_not_dealt_in():
    game = Game(3)
    assert "P3" in game.do(Split(1), busy={3}).text
    game.wait(60).do(Split(1), busy={3})
    assert len(game.hand.seats) == 2
    assert "in another hand" in Game().do(Split(1), busy={2}).text
    assert not Game().do(Join(3, "P3"), busy={3}).ok


def test_the_lobby_refuses_what_could_not_be_dealt():
    assert "full" in Game(8).do(Join(9, "P9")).text
    assert "full" in Game(2, "duel").do(AddComputer(1, 1)).text
    assert "16 people" in Game(16, teams=4).do(Join(17, "P17")).text
    assert "takes 150 tiles" in Game(deal=50).do(Join(3, "P3")).text
    assert "Team 1 is full" in Game(3, teams=2).do(SetTeam(3, 1)).text
    assert "one team" in Game(2, teams=2).do(Split(1)).text
    game = Game(1)
    reply = game.do(Split(1))
    assert not reply.ok
    assert "play a solitaire" in english(reply.text)
    assert is_alone(game.table, 1)
    assert not is_alone(game.table, 2)
    assert not is_alone(Game(2).table, 1)


def test_anyone_seated_can_remove_an_opener_who_has_gone():
    game = Game(3)
    assert not game.do(Remove(9, 1)).ok
    assert game.do(Remove(2, 1)).ok
    assert [player.id for player in game.table.seated] == [2, 3]


def test_a_rematch_keeps_the_rules_and_the_players_but_no_wins():
    old = won_by(Game(min_word=3, dump_limit=2), 1).table
    new = rematch(old, 2, 0)
    assert new.rules == old.rules
    assert [player.id for player in new.people] == [1, 2]
    assert not new.results


def test_a_recorded_hand_counts_in_the_series_until_it_is_taken_back():
    game = won_by(Game(best_of=3), 1)
    game.do(Record(2, ((1, "P1"), (2, "P2")), 1, ruleset()))
    assert game.table.champions == (1,)
    assert game.result.ranking == "recorded"
    assert not game.do(TakeBack(1, 2)).ok
    assert game.do(TakeBack(2, 2)).ok
    assert game.table.phase == "between"


@pytest.mark.parametrize(
    ("options", "ranking"),
    [
        ({}, "played"),
        ({"deal": 21}, "played"),
        ({"deal": 10}, "unranked"),
        ({"tiles": 71}, "unranked"),
        ({"tiles": 72}, "played"),
    ],
)
def test_the_leaderboard_leaves_out_short_games(options, ranking):
    lines = (Line(1, 0, won=True), Line(2, 1))
    assert Result(1, ruleset(**options), "bananas", 60, lines).ranking == ranking


def test_a_level_series_goes_to_the_leader_who_is_still_seated_and_stays_theirs():
    game = won_by(Game(3, best_of=2), 1, 2)
    game.do(Leave(2))
    assert game.table.champions == (1,)
    game.do(Leave(1))
    assert game.table.champions == (1,)


def test_a_teammate_who_leaves_is_no_rival():
    game = won_by(Game(4, teams=2, best_of=3), 1)
    game.do(Leave(2))
    assert won_by(game, 1).table.champions == (1,)


def test_a_bystander_cannot_record_into_an_online_series_nor_anyone_a_solitaire():
    game = Game(best_of=3)
    assert "does not belong" in game.do(Record(8, ((8, "X"), (9, "Y")), 8, ruleset())).text
    assert "does not belong" in game.do(Record(1, ((1, "P1"),), 1, ruleset("solitaire"), seconds=9)).text
