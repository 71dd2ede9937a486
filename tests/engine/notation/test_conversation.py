"""Plain talk that depends on the grid, on the table's rules or on what was just said."""

import pytest

from engine.moves import Paste, Place
from engine.notation.english import topics
from engine.replies import Reply
from tests.support.game import seat_with
from tests.support.phrases import situation


@pytest.mark.parametrize("phrase", ["now nuke off the k", "nuke through the k", "nuke, crossing the k"])
def test_a_cue_that_is_given_a_crossing_is_a_word(phrase):
    assert seat_with("KIT", "NUEK").plays(phrase).where("NUKE")


@pytest.mark.parametrize("phrase", ["ahead ending on the d", "ahead through the d", "hazed with the d"])
def test_a_word_with_a_crossing_gets_its_own_refusal(phrase):
    assert f"{phrase.split()[0].upper()} needs" in seat_with("DOT", "AAEZ").refuses(phrase)


@pytest.mark.parametrize("phrase", ["move it to the other i", "no, the other i", "use the other i"])
def test_the_other_letter_is_the_next_spot(phrase):
    game, model = (seat_with("IRIS", "PG").plays("pig") for _ in range(2))
    assert game.plays(phrase).grid() == model.plays("n").grid()


@pytest.mark.parametrize(
    ("phrase", "where"),
    [
        ("tutu down from the T", "O20d"),
        ("tutu, hanging off the t", "O20d"),
        ("tutu down from the first letter", "O20d"),
        ("tutu through the second t", "O18d"),
    ],
)
def test_a_sentence_says_which_letter_crosses(phrase, where):
    assert seat_with("CAT", "UTU").plays(phrase).where("TUTU") == where


def test_a_word_ends_where_it_is_said_to():
    assert seat_with("CAT", "TEN").plays("tent ending on the t").where("TENT") == "O17d"


def test_a_first_word_keeps_its_direction():
    assert seat_with(rack="OOZED").plays("oozed, hanging down from the o").grid() == "O/O/Z/E/D"


@pytest.mark.parametrize("phrase", ["fauna at n 19 down", "fauna N 19 down"])
def test_a_cell_may_have_a_space_in_it(phrase):
    assert seat_with(rack="FAUNA").plays(phrase).where("FAUNA") == "N19d"


def test_a_small_word_is_lifted_by_name():
    assert seat_with("NO").plays("get rid of no").grid() == ""


@pytest.mark.parametrize(("rack", "phrase", "word"), [("F", "if at the bottom", "IF"), ("N", "in and peel", "IN")])
def test_a_small_word_that_stands_as_the_word_is_placed(rack, phrase, word):
    assert seat_with("PIG", rack).plays(phrase).where(word)


@pytest.mark.parametrize("word", ["THANK", "THINK", "NICE"])
def test_a_hinted_word_is_placed_though_it_is_also_chat(word):
    game = seat_with(rack=word)
    game.replies[1] = Reply(offer=(Place(word),), show="hint")
    assert game.plays(f"ok {word}").grid() == word


@pytest.mark.parametrize("phrase", ["oops no put it back", "no put that back", "well put it back"])
def test_a_small_word_of_a_sentence_is_not_placed(phrase):
    assert seat_with("CAT", "NOWELLBK").plays("-cat", phrase).grid() == "CAT"


@pytest.mark.parametrize(("answer", "placed"), [("no", False), ("no!", False), ("nope", False), ("+no", True)])
def test_a_refusal_declines_an_offer(answer, placed):
    game = seat_with("TOP", "NOPEQ")
    game.say("swap q")
    assert (game.plays(answer).grid() != "TOP") == placed


@pytest.mark.parametrize("phrase", ["sorry i meant moans", "nah, moans instead"])
@pytest.mark.parametrize("before", ["mnoas", "is foam a word?"])
def test_instead_replaces_the_word_that_was_refused_or_offered(before, phrase):
    game = situation("mid")
    game.say(before)
    assert game.plays(phrase).grid() == situation("mid").plays("moans").grid()


@pytest.mark.parametrize("phrase", ["jelous", "jealuos", "play jealoos"])
def test_a_word_one_slip_away_is_offered(phrase):
    assert seat_with(rack="JEALOUS").say(phrase).offer == (Place("JEALOUS"),)


def test_no_spelling_is_offered_when_words_are_checked_at_the_end():
    assert not seat_with(rack="JEALOUS", check="final").say("jealoos").offer


@pytest.mark.parametrize("phrase", ["ugh take that back", "no, undo that"])
def test_plain_words_undo_even_after_an_offer(phrase):
    game = seat_with("CAT", "SQ").plays("cats")
    game.say("swap q")
    assert game.plays(phrase).grid() == "CAT"


def test_oops_after_a_refused_word_undoes_nothing():
    game = seat_with("CAT")
    game.refuses("zebra")
    assert "Nothing had changed" in game.refuses("oops")


@pytest.mark.parametrize("between", ["peel", "!", "how do i win?"])
def test_an_offer_outlasts_a_refused_call_or_a_question(between):
    game = seat_with("CAT", "S").plays("is cats a word")
    game.say(between)
    assert game.plays("y").grid() == "CATS"


def test_a_word_that_fits_only_elsewhere_is_not_said_to_lack_a_tile():
    refusal = seat_with("DUO", "DNES").refuses("dunes from the d")
    assert refusal == "DUNES does not fit there. It fits elsewhere, and `y` puts it there."


def test_a_crossing_letter_that_is_not_on_the_grid_is_named():
    assert seat_with("TOP", "IL").refuses("oil off the l").startswith("There is no L on your grid")


def test_make_that_corrects_the_last_word():
    assert seat_with(rack="MORONMOON").plays("moon").plays("actually make that moron").grid() == "MORON"


@pytest.mark.parametrize("phrase", ["I'll open with fauna please", "can you hang fauna down"])
def test_other_verbs_place_a_word(phrase):
    assert seat_with(rack="FAUNA").plays(phrase).where("FAUNA")


def test_several_undos_are_counted():
    assert situation("mid").say("undo twice").text == "Undone: 2 moves."


def test_clear_alone_offers_to_clear_all():
    assert situation("mid").say("clear").offer == (Paste({}),)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("is that spelled right?", "RAIN is allowed"),
        ("what happens if a word is wrong?", "costs nothing"),
        ("how do I say where a word goes?", "`crate h8 down`"),
        ("what's a peel?", "everyone draws"),
        ("what happens when i dump?", "draw three"),
        ("can words go diagonally?", "across or down"),
        ("are proper nouns allowed?", "this table's list"),
        ("is there a time limit?", "no time limit"),
        ("how do i win", "Bananas"),
        ("do I have to use all my letters?", "all your tiles"),
    ],
)
def test_a_question_gets_a_short_answer(question, answer):
    assert answer in situation("mid").say(question).text


def test_an_answer_follows_the_rules_of_the_table():
    assert "puts you out" in seat_with("CAT", check="final").say("what if a word is wrong?").text


def test_a_question_about_a_rival_shows_the_board():
    game = situation("mid")
    assert game.say("how's bob doing?") == game.say("grid")


def test_any_other_question_gets_the_help():
    assert situation("mid").say("why is it called that?").show == "help"


def test_a_request_put_as_a_question_is_no_question_about_the_rules():
    assert not topics.is_in_general(["CAN", "YOU", "PUT", "FAUNA", "DOWN"])


def test_a_question_on_spelling_with_no_last_word_says_how_to_ask():
    assert "`is jo a word?`" in seat_with(rack="CAT").say("is that spelled right?").text


@pytest.mark.parametrize(
    ("grid", "rack", "phrase", "word"),
    [
        ("ONE", "G", "put the g in front of one", "GONE"),
        ("AN", "D", "add d to the end of an", "AND"),
        ("AND", "B", "b before and", "BAND"),
        ("CAT", "S", "s after cat", "CATS"),
        ("SO", "N", "n on the end of so", "SON"),
        ("FLUSHED", "IW", "i under the h", "HI"),
        ("CAT", "S", "put an s after the t", "CATS"),
        ("TOE", "N", "n above the o", "NO"),
    ],
)
def test_a_tile_is_added_where_it_is_said_to_go(grid, rack, phrase, word):
    assert seat_with(grid, rack).plays(phrase).where(word)


@pytest.mark.parametrize("phrase", ["add d to an", "d before the x", "d on the end of cat"])
def test_a_tile_that_is_to_be_laid_is_never_offered_for_a_dump(phrase):
    assert "Dump" not in seat_with("PIG", "D").say(phrase).text


@pytest.mark.parametrize("phrase", ["actually make it tip", "change pit to tip"])
def test_a_cue_can_replace_a_word_from_its_own_tiles(phrase):
    assert seat_with(rack="PIT").plays("pit", phrase).grid() == "TIP"


def test_small_words_joined_by_and_are_both_placed():
    game = seat_with("OUTHOUSE", "BF").plays("of and be")
    assert game.where("OF")
    assert game.where("BE")


def test_second_thoughts_in_one_message_win():
    assert seat_with("DYE/..A/..R", "E").plays("e on the end of dye? no wait, re").where("RE")
