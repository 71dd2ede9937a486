from engine.commands import Close, Leave, Remove
from tests.support.game import Game, seat_with


def stuck(game, *people):
    for person in people:
        assert "`y`" in game.refuses("stuck", person)
        game.plays("y", person=person)
    return game


def remaining(game):
    return [line.remaining for line in game.result.lines]


def test_when_all_are_stuck_the_fewest_tiles_remaining_wins_counting_the_best_ever_grid():
    game = Game().deal("CATSQ", "DOGVV").plays("cats", "clear all").plays("dog", person=2)
    assert (stuck(game, 1, 2).result.how, game.result.winners, remaining(game)) == ("stalemate", [1], [1, 2])


def test_tiles_in_bad_words_or_apart_do_not_count():
    game = Game().deal("CATSQZ", "DOGPIG").plays("cats", "q m21").plays("dog", "pig a1", person=2)
    assert remaining(stuck(game, 1, 2)) == [2, 3]


def test_ties_go_to_the_longer_word_and_then_to_whoever_got_there_first():
    game = Game().deal("CATOQ", "DOGSQ").plays("cat", "to").plays("dogs", person=2)
    assert stuck(game, 1, 2).result.winners == [2]
    game = Game().deal("CATQ", "DOGQ").plays("dog", person=2).plays("cat")
    assert stuck(game, 1, 2).result.winners == [2]


def test_a_stalemate_with_no_word_is_void():
    assert stuck(Game().deal("QQ", "ZZ"), 1, 2).result.how == "void"


def test_an_edit_takes_stuck_back():
    game = stuck(Game().deal("CATQ", "DOGQ"), 1).plays("cat")
    assert stuck(game, 2).table.phase == "playing"


def test_one_stuck_starts_a_clock_once_no_peel_is_possible_and_progress_resets_it():
    assert stuck(Game().deal("CATQ", "DOGS", bunch="EE").plays("cat"), 1).wait(200).table.phase == "playing"
    game = stuck(Game().deal("CATQQ", "DOGSQ").plays("cat"), 1).wait(170).plays("dogs", person=2)
    assert game.wait(170).plays("-dogs", "dogs", person=2).table.phase == "playing"
    assert game.wait(10).result.winners == [2]


def test_time_running_out_is_a_stalemate():
    game = Game(time_limit=2).deal("CATQ", "DOGQ", bunch="EE").plays("cat").wait(120)
    assert (game.result.how, game.result.winners) == ("stalemate", [1])


def test_a_solitaire_that_ends_stuck_has_no_time_and_sets_no_best():
    result = stuck(seat_with("CAT", "Q"), 1).result
    assert result.seconds is None
    assert not result.sets_bests


def test_the_last_seat_left_wins_by_forfeit():
    game = Game().start()
    game.do(Leave(1))
    assert (game.result.how, game.result.winners, game.result.ranking) == ("forfeit", [2], "unranked")


def test_when_the_last_human_is_out_the_computer_nearest_to_out_wins():
    game = Game(1, computers=[1, 4]).deal("CAT", "DOG", "PIG").plays("pig", person=-401)
    game.do(Leave(1))
    assert game.result.winners == [-401]
    assert game.table.closed


def test_a_team_plays_until_its_last_member_leaves_and_a_leaver_shares_no_win():
    game = Game(4, teams=2).deal("CAT", "DOG")
    game.do(Leave(1))
    assert game.plays("cat!", person=2).result.winners == [2]


def test_an_idle_seat_is_warned_at_5_minutes_and_removable_at_10():
    game = Game(3).start().wait(300)
    assert game.hand.seats[1].warned
    assert not game.do(Remove(1, 2)).ok
    assert stuck(game, 3).wait(600).do(Remove(1, 2)).ok
    assert game.hand.seats[1].out == "left"
    assert "not idle" in game.do(Remove(1, 3)).text


def test_silence_closes_a_lobby_or_a_hand_but_a_solitaire_waits_a_day():
    assert not Game().wait(1799).table.closed
    assert Game().wait(1800).table.closed
    hand = Game().start().wait(1800)
    assert hand.result.how == "void"
    assert hand.table.closed
    solitaire = Game(1, "solitaire").start().wait(86399)
    assert solitaire.table.phase == "playing"
    assert solitaire.wait(1).table.closed


def test_closing_in_mid_hand_takes_everyone_in_it_or_a_moderator():
    game = Game().start()
    assert "P2" in game.do(Close(1)).text
    assert not game.table.closed
    game.do(Close(2))
    assert game.table.closed
    assert game.result.how == "void"
    game = Game().start()
    assert not game.do(Close(9)).ok
    assert game.do(Close(9, moderator=True)).ok
    assert game.table.closed


def test_a_table_closes_when_the_last_one_against_it_leaves():
    game = Game(3).start()
    for command in (Close(1), Close(2), Leave(3)):
        game.do(command)
    assert game.table.closed
    assert game.result.how == "void"
