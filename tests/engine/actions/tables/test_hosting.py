import pytest

from engine.commands import AddComputer, Close, Join, Leave, Remove, RemoveComputers, Split
from tests.support.game import Game

PASSER_BY = 9


@pytest.fixture
def series():
    """Person 1 is host. Five have played a hand, which person 2 won, and a passer-by has since sat down."""
    game = Game(5, "cafe", best_of=5).deal("QQQ", "CAT", "QQQ", "QQQ", "QQQ", bunch="EEE").plays("cat!", person=2)
    game.do(Join(PASSER_BY, "Passer-by"))
    return game


def seated(game):
    return [player.id for player in game.table.seated]


def test_a_passer_by_can_neither_remove_the_leader_nor_close_the_series(series):
    for command in (Remove(PASSER_BY, 2), Close(PASSER_BY), Close(8), Remove(8, 2)):
        reply = series.do(command)
        assert not reply.ok
        assert "P1" in reply.text
    assert seated(series) == [1, 2, 3, 4, 5, PASSER_BY]
    assert not series.table.closed


def test_a_moderator_closes_it_alone(series):
    series.do(Close(8, moderator=True))
    assert series.table.closed


def test_the_host_closes_it_alone_once_nobody_there_leads_them(series):
    assert "That takes a moderator, or 2 more" in series.do(Close(1)).text
    series.do(Leave(2))
    series.do(Close(1))
    assert series.table.closed


def test_most_of_those_who_have_played_close_it_and_asking_twice_counts_once(series):
    series.do(Leave(5))
    assert "2 more" in series.do(Close(3)).text
    assert "2 more" in series.do(Close(3)).text
    assert "1 more" in series.do(Close(4)).text
    series.do(Close(5))
    assert series.table.closed


def test_the_host_is_whoever_has_sat_longest_and_leaving_gives_that_up(series):
    series.do(Leave(1))
    series.do(Join(1, "P1"))
    assert series.table.host.id == 2
    series.do(Close(1))
    assert not series.table.closed


@pytest.mark.parametrize("removal", [Remove(1, 3), Remove(8, 3, moderator=True)])
def test_someone_whom_the_host_or_a_moderator_removed_cannot_sit_there_again(series, removal):
    series.do(removal)
    assert "cannot sit here again" in series.do(Join(3, "P3")).text


def test_most_can_remove_even_the_host_who_may_then_come_back(series):
    for person in (2, 3):
        series.do(Remove(person, 1))
    assert 1 in seated(series)
    series.do(Remove(4, 1))
    assert series.table.host.id == 2
    assert series.do(Join(1, "P1")).ok
    series.do(Remove(5, 1))
    assert 1 in seated(series)


def test_in_a_lobby_anyone_seated_removes_or_closes_and_nobody_is_barred():
    game = Game(3)
    game.do(Remove(1, 2))
    assert game.do(Join(2, "P2")).ok
    game.do(Close(3))
    assert game.table.closed


def test_a_passer_by_cannot_end_the_series_by_way_of_a_computer_and_a_hand(series):
    series.do(Leave(5))
    series.do(Leave(4))
    series.do(AddComputer(PASSER_BY, 1))
    assert not series.do(RemoveComputers(PASSER_BY)).ok
    series.do(Split(PASSER_BY))
    series.wait(60).do(Split(PASSER_BY))
    assert "takes a moderator" in series.do(Close(PASSER_BY)).text
    assert not series.table.closed
