"""What, where and which way: each row is a sample of its kind, and says whether it is done or only offered."""

import pytest

from engine.moves import Call, Lift, Paste, Place
from engine.replies import Reply
from tests.support.game import seat_with

WORLD_AND_CARD = "..C../..A../WORLD/..D.."


@pytest.mark.parametrize(
    ("grid", "rack", "phrase", "after"),
    [
        ("CELLIST", "AX", "put axe through the e of cellist", ".A...../.X...../CELLIST"),
        ("CELLIST", "RD", "put rid through the i of cellist", "....R../CELLIST/....D.."),
        ("CELLIST", "LEAR", "clear down from the c", "CELLIST/L....../E....../A....../R......"),
        ("CELLIST", "SURE", "put sure at the top", ".S...../.U...../.R...../CELLIST"),
        ("CELLIST", "SURE", "put sure on the left", ".S...../.U...../.R...../CELLIST"),
        ("CELLIST", "SURE", "put sure at the bottom", "CELLIST/.....U./.....R./.....E."),
        ("CELLIST", "URES", "put lures on the first l", "CELLIST/..U..../..R..../..E..../..S...."),
        ("CELLIST", "URES", "put lures on the second l", "CELLIST/...U.../...R.../...E.../...S..."),
        (WORLD_AND_CARD, "AI", "put aid on the d of world", "..C.A/..A.I/WORLD/..D.."),
        (WORLD_AND_CARD, "AI", "aid ending on world's d", "..C.A/..A.I/WORLD/..D.."),
        (WORLD_AND_CARD, "", "remove everything except world", "WORLD"),
        (WORLD_AND_CARD, "", "keep card and lift the rest", "C/A/R/D"),
        (WORLD_AND_CARD, "", "start over but keep world", "WORLD"),
        (WORLD_AND_CARD, "", "lift the word going down", "WORLD"),
        (WORLD_AND_CARD, "", "shorten card to car", "..C../..A../WORLD"),
        ("CARD", "", "shorten card to car", "CAR"),
        ("CARD", "", "remove the last letter", "CAR"),
        ("CELLIST", "", "drop the last three letters of cellist", "CELL"),
        ("DOG", "I", "change the o in dog to an i", "DIG"),
        ("DOG/.N.", "I", "change the o in dog to an i", "DIG/.N."),
        ("DOG", "I", "take the o out of dog and put in an i", "DIG"),
        ("COW", "RA", "swap cow and raw", "RAW"),
        ("TABLE/..I../..N..", "", "flip the whole thing so table goes down", "T../A../BIN/L../E.."),
        ("RAIN", "BOW", "i can do rainbow, add bow to rain", "RAINBOW"),
        ("WALK", "ING", "add ing to walk", "WALKING"),
        ("CATS/O.../G...", "", "move the s from cats to cog", "CAT/O../G../S.."),
        ("STAT/.O../.P..", "", "take top off and hang it from the second t", "STAT/...O/...P"),
        ("CAT", "OPIG", "put top on the t, then pig across from the p of top", "CAT../..O../..PIG"),
    ],
)
def test_a_wish_is_done_just_as_it_was_said(grid, rack, phrase, after):
    assert seat_with(grid, rack).plays(phrase).grid() == after


@pytest.mark.parametrize(
    ("rack", "phrase", "text", "after"),
    [
        ("OP", "put top at the top", "TOP does not fit there.", "CAT/..O/..P"),
        ("OP", "put top on the t diagonally", "I did not follow `diagonally`", "CAT/..O/..P"),
        ("OP", "should i put top on the t", "Did you mean `top o20 down`?", "CAT/..O/..P"),
        ("S", "cats m20?", "Did you mean `cats m20`?", "CATS"),
        ("", "remove cat, no wait", "Did you mean `-cat`?", ""),
    ],
)
def test_a_guess_is_offered_and_a_yes_plays_it(rack, phrase, text, after):
    game = seat_with("CAT", rack)
    assert text in game.refuses(phrase)
    assert game.plays("y").grid() == after


@pytest.mark.parametrize(
    ("grid", "rack", "phrase", "word"),
    [("", "EXAMINER", "examiner then peel", "EXAMINER"), ("PIG", "BT", "put bit and peel", "BIT")],
)
def test_a_word_and_then_a_call(grid, rack, phrase, word):
    game = seat_with(grid, rack)
    assert "Peel!" in game.say(phrase).text
    assert game.where(word)


def test_it_is_the_word_when_nothing_else_has_been_named():
    assert seat_with("PIG", "T", bunch="").plays("add it, done").result.how == "bananas"


def test_then_is_not_played_by_a_rack_that_makes_it():
    assert seat_with(rack="EXAMINERTHEN").plays("examiner then shuffle").grid() == "EXAMINER"


@pytest.mark.parametrize(
    ("phrase", "shown"),
    [("ok what do I do now?", "help"), ("what now?", "help"), ("where can I put the other k?", "hint")],
)
def test_a_question_is_answered(phrase, shown):
    game = seat_with("TALON", "KKNOWHAT")
    game.replies[1] = Reply(hint_cost_known=True)
    assert (game.say(phrase).show, game.grid()) == (shown, "TALON")


def test_a_word_moves_to_a_cell_in_a_sentence():
    assert seat_with("MAY").plays("move may to s22 going down").where("MAY") == "S22d"


def test_next_goes_on_from_a_spot_that_was_asked_for():
    game = seat_with("CELLIST", "URES").plays("lures on the second l")
    assert game.where("LURES") != game.plays("n").where("LURES")


def _offered(*moves):
    game = seat_with("CAT", "ONEYSURKQ")
    game.replies[1] = Reply(offer=moves, show="hint")
    return game


@pytest.mark.parametrize(
    "answer", ["y", "yes", "sure", "ok do that", "go for it", "how about once", "try once", "once", "ok play it", "👍"]
)
def test_an_offer_is_accepted(answer):
    assert _offered(Place("ONCE", (12, 17), False)).plays(answer).where("ONCE") == "M18d"


def test_to_name_the_offered_word_accepts_all_of_the_offer():
    assert _offered(Paste({}), Place("ONE", (0, 0), False)).plays("try one").grid() == "O/N/E"


@pytest.mark.parametrize("answer", ["no", "nope", "no thanks", "nah, not that one", "never mind", "don't", "👎"])
@pytest.mark.parametrize("offer", [Lift("CAT"), Call("dump", "Q")])
def test_an_offer_is_declined(offer, answer):
    game = _offered(offer)
    reply = game.say(answer)
    assert (reply.text, reply.offer, game.grid()) == ("All right: nothing has changed.", (), "CAT")


def test_undo_straight_after_a_request_that_was_not_followed_undoes_nothing():
    game = seat_with(rack="CAT").plays("cat")
    assert "did not follow" in game.refuses("put the thingummy by the whatsit")
    assert "Nothing had changed" in game.refuses("u")
