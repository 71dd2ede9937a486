from engine.commands import Leave, Vote
from tests.support.game import Game


def doubted(people=4, **options):
    game = Game(people, check="final", **options).deal(*["TCA", "DOG", "GPI", "HEN"][:people], bunch="E")
    return game.plays("tca!")


def vote(game, person, allow):
    return game.do(Vote(person, allow, game.table.hand_number, 0))


def test_a_peel_is_on_trust_but_needs_a_connected_grid_and_a_pause():
    game = Game(check="final").deal("XZQ", "DOG", bunch="VVVVVV").plays("xzq!", "xzqv")
    assert "every 3 seconds" in game.refuses("peel")
    assert "2 pieces" in game.wait(3).plays("peel", "v a1").refuses("peel")


def test_a_grid_of_good_words_wins_at_once():
    assert Game(check="final").deal("CAT", "DOG").plays("cat!").result.winners == [1]


def test_more_than_half_of_the_opponents_allow_a_word():
    game = doubted()
    assert game.public.ballot.words == ("TCA",)
    assert not vote(game, 1, True).ok
    vote(game, 2, True)
    assert game.table.phase == "playing"
    vote(game, 3, True)
    assert (game.result.how, game.result.winners) == ("bananas", [1])


def test_half_is_not_enough_and_silence_is_no():
    game = doubted(3)
    vote(game, 2, True)
    assert not game.wait(19).hand.seats[0].out
    assert game.wait(1).hand.seats[0].out == "rotten"
    assert "vote is over" in vote(game, 3, True).text


def test_rotten_tiles_reopen_peeling_for_those_who_remain():
    game = doubted().wait(20).plays("dog!", person=2)
    assert len(game.hand.bunch) == 1
    assert len(game.rack(3)) == 4


def test_a_rotten_banana_cannot_dump():
    assert "Rotten Banana" in doubted().wait(20).refuses("dump t")


def test_during_an_inspection_grids_change_but_nobody_draws():
    game = doubted().plays("dog", person=2)
    assert "inspected" in game.refuses("peel", 2)
    assert "inspected" in game.refuses("dump g", 3)


def test_queued_calls_are_judged_in_order_on_their_grids_as_they_stood():
    game = doubted().plays("gpi!", person=3).plays("dog!", "clear all", person=2).plays("hen!", person=4).wait(40)
    assert game.result.winners == [2]
    assert game.grid(2) == "DOG"
    assert [line.out for line in game.result.lines] == ["rotten", "", "rotten", ""]


def test_the_last_seat_left_wins():
    assert (doubted(2).wait(20).result.how, doubted(2).wait(20).result.winners) == ("last", [2])


def test_with_no_human_opponent_the_call_fails_at_once():
    game = Game(1, check="final", computers=[1]).deal("TCA", "DOG").plays("tca!")
    assert game.result.winners == [-101]


def test_a_caller_who_leaves_ends_the_vote():
    game = doubted()
    game.do(Leave(1))
    assert game.public.ballot is None
    assert game.table.phase == "playing"


def test_the_stalemate_clock_is_not_shown_as_it_follows_the_word_list():
    game = Game(check="final").deal("CAT", "DOG")
    game.say("stuck")
    assert game.plays("y").public.stalling
    assert game.public.ends_in is None
