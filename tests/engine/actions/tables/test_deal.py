import pytest

from engine.commands import AddComputer, Join, Leave, Ready, Split
from engine.rules import ruleset
from engine.state.fold import fold
from tests.support.english import english
from tests.support.game import Game

DAY = 86400


def between_hands(people):
    return Game(people, "cafe", best_of=5).deal("CAT", *["QQQ"] * (people - 1), bunch="Z" * 9).plays("cat!")


def test_a_first_split_only_says_ready_however_long_the_others_have_waited():
    game = between_hands(8)
    game.do(Split(1))
    assert "Now you can start without them" in game.wait(61).do(Split(2)).text
    assert game.table.phase == "between"
    assert game.public.can_start_without == 6
    game.do(Split(2))
    assert len(game.hand.seats) == 2


def test_a_plain_button_pressed_again_cuts_nobody_out():
    game = between_hands(3)
    for command in (Ready(1), Ready(2), Ready(1), Ready(2)):
        game.wait(61).do(command)
    assert game.table.phase == "between"


def test_a_second_split_inside_the_minute_says_how_long_is_left():
    game = between_hands(3)
    game.do(Split(1))
    game.do(Split(2))
    assert "In 40 seconds" in game.wait(20).do(Split(1)).text
    assert game.table.phase == "between"


@pytest.mark.parametrize("latecomer", [Ready(3), Join(4, "P4")])
def test_whoever_comes_in_the_countdown_is_dealt_in(latecomer):
    game = between_hands(3)
    game.do(Split(1))
    game.do(Split(2))
    game.wait(60).do(Split(1))
    starts = game.hand.starts
    game.wait(3).do(latecomer)
    game.wait(2)
    assert (game.table.hand_number, game.hand.starts, len(game.hand.seats)) == (2, starts, 3)
    assert len(game.rack(latecomer.person)) == 3
    assert fold(game.history) == game.hand


def test_once_the_tiles_are_turned_over_a_newcomer_waits_for_the_next_hand():
    game = Game().start()
    assert "next hand" in game.do(Join(3, "P3")).text
    assert len(game.hand.seats) == 2


def test_someone_who_was_ready_last_week_is_asked_again():
    game = between_hands(2)
    game.do(Split(1))
    assert "Waiting for P1" in game.wait(7 * DAY).do(Split(2)).text


def test_computers_are_not_dealt_a_hand_while_the_only_person_is_busy_elsewhere():
    game = between_hands(2)
    for command in (AddComputer(1, 1), AddComputer(1, 1), Split(1)):
        game.do(command)
    game.do(Leave(2), busy={1})
    assert game.table.phase == "between"
    assert [english(player.shown_name) for player in game.table.seated] == ["P1", "Easy computer", "Easy computer B"]


def test_a_series_is_warned_three_days_before_it_expires_and_a_split_keeps_it():
    game = between_hands(2)
    assert not game.wait(27 * DAY - 1).table.warned
    assert game.wait(1).table.warned
    game.do(Ready(1))
    assert not game.wait(26 * DAY).table.warned
    assert game.wait(4 * DAY).table.closed


@pytest.mark.parametrize(("tiles", "seats", "deal"), [(72, 4, 12), (86, 4, 14), (88, 4, 21), (36, 2, 12), (144, 8, 11)])
def test_the_deal_shrinks_only_where_there_would_be_no_peel(tiles, seats, deal):
    assert ruleset(tiles=tiles).deal_for(seats) == deal


def test_every_size_of_set_leaves_a_peel_unless_the_deal_was_chosen():
    for tiles in range(36, 289):
        for seats in range(2, 9):
            assert tiles - seats * ruleset(tiles=tiles).deal_for(seats) >= seats
    assert ruleset(tiles=72, deal=18).deal_for(4) == 18
