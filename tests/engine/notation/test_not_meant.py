"""Messages that could be taken for a move which was not meant, and their neighbours that are moves."""

from copy import copy
from functools import cache

import pytest

from engine.moves import Place
from engine.notation.english.labels import ASIDES, SMALL
from engine.notation.writing import written
from engine.replies import Reply
from tests.support.game import seat_with


@cache
def _built():
    return seat_with(rack="HEARTRAINOSEABCDEGHIKLMNOOPRSTTUWY").plays("heart", "train q20 down", "nose q24 across")


def _game():
    """
    HEART...
    ....R...
    ....A...
    ....I...
    ....NOSE
    """
    game = copy(_built())
    game.history, game.replies = [], {}
    return game


def _unmoved(game, phrase):
    before = game.hand.seats[0].layout
    reply = game.say(phrase)
    assert game.hand.seats[0].layout == before, (phrase, reply.text)
    return reply


@pytest.mark.parametrize(
    ("phrase", "guess"),
    [
        ("would you dump the k?", "dump k"),
        ("would you remove nose?", "-nose"),
        ("would you play cat?", "cat"),
        ("would home fit?", "home"),
        ("does bed fit on nose", "bed t23 down"),
        ("bed instead", "nose>bed"),
        ("cat instead", "nose>cat"),
        ("note instead", "nose>note q24 across"),
        ("cat there", "nose>cat"),
        *(
            (f"cat {aside}", "cat")
            for aside in ("twice", "higher", "lower", "below", "later", "only", "alone", "again")
        ),
        *((f"cat {rest}", "cat") for rest in ("or bed", "is good", "without moving anything")),
        *((f"bed {rest}", "bed") for rest in ("not cat", "not dog", "or dog")),
        ("new game", "/leave"),
        ("ok go", "go"),
        ("big word", "big, word"),
        ("remove the e", "-t24"),
        ("move nose to the h", "move nose l21 across"),
        ("move nose to the h of heart", "move nose l21 across"),
        ("who down from the h", "who down"),
        ("go on the o", "goo r22 down"),
        ("put down", "down"),
        ("not down", "not down"),
    ],
)
def test_a_guess_is_only_offered(phrase, guess):
    assert written(_unmoved(_game(), phrase).offer) == guess


@pytest.mark.parametrize(
    ("phrase", "answer"),
    [
        *((f"{verb} nose", "Say which word and what replaces it") for verb in ("replace", "change", "swap", "shorten")),
        ("swap heart and nose", "can't make two words change places"),
        ("swap nose and train", "can't make two words change places"),
        ("switch heart and train", "can't make two words change places"),
        ("no", "For the word NO, type `+no`."),
        ("no hint", "nothing has changed"),
        ("remove the first word", "nothing has moved"),
        *((chat, "no good at chat") for chat in ("not bad", "give me a sec", "well done", "bad bot")),
    ],
)
def test_what_is_no_move_is_answered(phrase, answer):
    reply = _unmoved(_game(), phrase)
    assert answer in reply.text
    assert not reply.offer


@pytest.mark.parametrize(
    "phrase",
    [
        *("i was thinking about putting cat on the a", "im scared ill remove nose", "its silly to dump the k"),
        *("its annoying when people dump the k", "mum put cat on the a", "do i dump k", "make it quick"),
        *("dump k i mean w", "dump k im kidding", "remove nose i mean heart", "put cat on the a it wont fit"),
        *("note is better than nose", "theres an s in nose", "back! ok put cat", "i plan to dump the k"),
        *("cat on the a, no the t", "dump a tile", "a dump please"),
    ],
)
def test_talk_that_holds_a_request_moves_nothing(phrase):
    _unmoved(_game(), phrase)


@pytest.mark.parametrize(
    ("phrase", "move"),
    [
        ("holy cow", "+holy +cow"),
        ("hope sum", "+hope +sum"),
        ("bit slow", "+bit +slow"),
        ("remove both e's", "-n20 -t24"),
        ("remove all the e's", "-n20 -t24"),
        ("remove the across words", "-heart -nose"),
        ("clear the bottom row", "-nose"),
        ("remove everything but the top word", "keep only heart"),
        ("stop using my own s", "stop q19 across"),
        ("bed using the e from my rack", "bed l21 across"),
        ("bed with my own e", "bed l21 across"),
        ("mud above nose", "mud t23 across"),
        ("bed next to nose", "bed u22 down"),
        ("put bed through the e but not in heart", "bed t23 down"),
        ("dog not down", "dog across"),
        ("make on the a", "make p22 across"),
        ("do on the o", "do r23 down"),
        ("cat would be good", "cat"),
        ("bet on the e of nose, sorry i mean bed", "bed t23 down"),
        ("bet on the e of nose, no wait, bed", "bed t23 down"),
        ("dump k not w", "dump k"),
        ("would you please dump the k?", "dump k"),
        ("if it's not too much trouble, play cat", "cat"),
        ("this is hard lol play cat", "cat"),
        ("remove nose it was a bad idea", "-nose"),
        ("there's an s in nose so sum can go there", "sum s24 down"),
        ("sum would fit perfectly on the s", "sum s24 down"),
        ("the s in nose, make it a t", "-s24, t s24"),
    ],
)
def test_a_clear_wish_is_done(phrase, move):
    game, model = _game().plays(phrase), _game().plays(move)
    assert (game.grid(), game.rack()) == (model.grid(), model.rack())


def test_no_small_word_or_aside_is_placed_beside_a_bare_word():
    for word in sorted((SMALL | ASIDES) - {"PLEASE", "AND", "THEN"}):
        game = seat_with("TEA", f"CUB{word}")
        if word in game.words.words:
            for phrase in (f"cub {word}", f"{word} cub"):
                twin = copy(game)
                twin.history, twin.replies = [], {}
                twin.say(phrase)
                assert not twin.where(word), phrase


def test_not_is_the_word_unless_it_may_be_said_of_the_last_one():
    assert seat_with("CAT", "ABNO").plays("cab", "not through the t").where("NOT")
    assert _unmoved(seat_with(rack="CATNO").plays("cat"), "not through the t").offer


def test_a_non_word_that_the_rack_spells_is_not_taken_for_a_slip_in_chat():
    assert seat_with(rack="CAT").refuses("tca").startswith("TCA is not in the word list.")


def test_put_down_is_the_word_that_the_rack_makes():
    assert seat_with(rack="DOWN").plays("put down").grid() == "DOWN"
    assert seat_with(rack="PUT").plays("put down").grid() == "P/U/T"


@pytest.mark.parametrize("rack", ["EUDVZ", "HINTCLUE"])
@pytest.mark.parametrize(
    "phrase",
    ["give me a hint", "can I have a hint?", "can i have a hint", "another hint", "next hint", "give me a clue"],
)
def test_a_hint_is_given_whatever_the_rack_spells(rack, phrase):
    game = seat_with("MARTIN", rack)
    game.replies[1] = Reply(hint_cost_known=True)
    assert _unmoved(game, phrase).show == "hint"


@pytest.mark.parametrize("phrase", ["more", "another one"])
def test_more_in_answer_to_a_hint_is_another_hint(phrase):
    game = seat_with("EQUALITY", "MORN")
    game.replies[1] = Reply(offer=(Place("NORM"),), show="hint", hint_cost_known=True)
    assert _unmoved(game, phrase).show == "hint"
