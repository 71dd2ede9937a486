import pytest

from engine.moves import Cut, TakeLoose
from engine.state.events import Laid
from engine.state.fold import fold
from engine.value import replace
from tests.support.game import seat_with

CHECKS = ["live", "final"]


def pond_over_brake(rack="", **options):
    """POND makes PA, OK and NE."""
    return seat_with("", "BRAKEPOND" + rack, **options).plays("brake", "pond o19 across")


@pytest.mark.parametrize("check", CHECKS)
def test_a_side_word_holds_no_tile(check):
    game = pond_over_brake(check=check)
    assert game.say("-pond").text == "Lifted POND: P, O, N and D came back."
    assert (game.grid(), game.rack()) == ("BRAKE", "DNOP")


def test_a_side_word_holds_no_tile_of_a_word_whose_spot_the_bot_found():
    game = seat_with("", "BRAKEPOND").plays("brake")
    assert "also making" in game.say("pond").text
    assert game.plays("-pond").grid() == "BRAKE"


def test_a_side_word_holds_no_tile_of_the_older_word_either():
    assert pond_over_brake().plays("-brake").grid() == "POND"


def test_a_side_word_that_the_player_lengthens_is_built_and_holds_its_tiles():
    game = pond_over_brake("N").plays("pan o19 down")
    assert game.say("-pond").text == "Lifted POND: O, N and D came back. P stayed for PAN."


def test_lifting_the_longer_word_leaves_a_side_word_again():
    game = pond_over_brake("N").plays("pan o19 down")
    assert game.say("-pan").text == "Lifted PAN: N came back. P stayed for POND, and A for BRAKE."
    assert game.plays("-pond").grid() == "BRAKE"


@pytest.mark.parametrize("detour", ["u redo", "-pond, u", "clear all, u", "move a1:z40 c5", "z m19, u"])
def test_side_words_are_still_known_after_other_moves(detour):
    game = seat_with("", "BRAKEPONDZ").plays("brake", "pond o19 across")
    for message in detour.split(", "):
        game.plays(message)
    assert game.say("-pond").text == "Lifted POND: P, O, N and D came back."


def test_a_hook_goes_with_the_word_that_made_it():
    game = seat_with("JUG", "SKY").plays("sky")
    assert game.plays("-sky").grid() == "JUG"
    assert game.plays("u", "-jugs").grid() == "S/K/Y"
    assert game.plays("u", "-jug").grid() == "S/K/Y"


def test_a_word_laid_over_a_shorter_one_is_lifted_whole():
    assert seat_with("CAT", "S").plays("cats", "-cats").grid() == ""


def test_a_word_spelled_tile_by_tile_is_built():
    game = seat_with("", "CATOP").plays("c m20", "a n20", "t o20", "o o21", "p o22")
    assert game.plays("-cat").grid() == "T/O/P"
    assert game.plays("-top").grid() == ""


def test_a_tile_that_stood_alone_stays_when_the_word_through_it_is_lifted_but_moves_with_it():
    game = seat_with("", "CAT").plays("c m20", "cat")
    assert game.say("-cat").text == "Lifted CAT: A and T came back. C stayed, as it was there first."
    assert game.plays("u", "move cat h8").grid() == "CAT"


def test_in_a_pasted_grid_a_word_whose_tiles_are_all_in_longer_ones_is_a_side_word():
    assert seat_with("..POND/BRAKE.").plays("-pond").grid() == "BRAKE"


def test_a_hand_stored_with_no_marks_knows_its_side_words():
    def as_released(stamped):
        event = stamped.event
        if isinstance(event, Laid):
            choice = event.choice and replace(event.choice, others=None)
            event = replace(event, change=replace(event.change, marked=(), unmarked=()), choice=choice)
        return replace(stamped, event=event)

    game = seat_with("", "BRAKEPOND").plays("brake", "pond")
    game.table = replace(game.table, hand=fold(map(as_released, game.history)))
    assert game.view().can_next
    assert game.plays("n", "n", "-pond").grid() == "BRAKE"


def test_a_word_with_no_tile_of_its_own_is_refused_and_says_what_holds_it():
    assert pond_over_brake().refuses("-pa") == (
        "Every tile of PA is in another word: POND and BRAKE. `-o19:o20` lifts them all the same."
    )


@pytest.mark.parametrize("message", ["take book bad jo", "-jo -bad -book", "-bad -book -jo"])
def test_words_lifted_together_give_up_the_tiles_that_only_they_shared(message):
    game = seat_with("", "BOOKADJ").plays("book m20 down bad m20 across jo l21 across")
    assert "stayed" not in game.say(message).text
    assert game.grid() == ""
    assert game.plays("u").grid() == ".BAD/JO../.O../.K.."


def test_one_sentence_tells_of_words_lifted_together():
    game = seat_with("", "BOOKADJ").plays("book m20 down bad m20 across jo l21 across")
    assert game.say("take book bad").text == "Lifted BOOK and BAD: B, O, K, A and D came back. O stayed for JO."


def test_words_lifted_together_are_named_as_the_grid_had_them():
    assert seat_with("JUG", "SKY").plays("sky", "take sky jugs").grid() == ""


def test_a_word_is_lifted_along_with_those_that_hold_all_its_tiles():
    game = seat_with("", "CATOWL").plays("cat", "to o20 down", "owl o21 across")
    assert game.say("take to owl").text == "Lifted TO and OWL: O, W and L came back. T stayed for CAT."


def test_a_word_named_twice_lifts_two_copies():
    game = seat_with("TOT", "OO").plays("to m20 down", "to o20 down")
    assert "no TO" in game.refuses("-to -to -to")
    assert game.plays("-to -to").grid() == "TOT"


def test_cut_keeps_the_largest_piece_that_is_left():
    game = seat_with("CAT..../..O..../..PLANS")
    assert game.say((Cut("TOP"),)).text == ("Cut TOP, with the loose CAT: O, C, A and T came back. P stayed for PLANS.")
    assert game.grid() == "PLANS"
    assert game.plays("u").grid() == "CAT..../..O..../..PLANS"


def test_next_cuts_the_other_copy():
    game = seat_with(".TOOT./.O..O./UP..PA")
    first = game.plays((Cut("TOP"),)).grid()
    assert game.plays("n").grid() != first
    assert not game.view().board.islands


def test_take_loose_returns_every_island():
    game = seat_with("PLANS", "CATZ").plays("cat a1", "z a9")
    assert game.view().can_reattach
    assert game.say((TakeLoose(),)).text == "Lifted the loose CAT: C, A, T and Z came back."
    assert not game.view().can_reattach
    assert game.refuses((TakeLoose(),)) == "Nothing on your grid is loose."


def test_the_words_to_lift_are_distinct_and_newest_first_and_leave_out_side_words():
    assert pond_over_brake("UN").plays("run n20 down").view().words == ("RUN", "POND", "BRAKE")
    assert seat_with("TOT", "OO").plays("to m20 down", "to o20 down").view().words == ("TO", "TOT")
