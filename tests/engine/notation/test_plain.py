"""Plain talk through the whole engine, and how it shares a message with the notation."""

import re
from copy import copy
from random import Random

import pytest

from engine.board.grid import letters, runs
from engine.commands import Play
from engine.notation import vocabulary
from engine.notation.parser import parse
from engine.notation.plain import read_between_hands
from engine.notation.writing import written
from engine.replies import Refusal
from tests.support.game import Game, seat_with
from tests.support.phrases import judge, situation


@pytest.mark.parametrize(
    ("meaning", "phrases"),
    [
        ("place FAUNA down", ["put fauna down", "fauna ⬇️", "please lay fauna vertically, thanks"]),
        ("place RAINS", ["add an s to rain", "make rain plural"]),
        ("lift THUD", ["remove thud", "lift thud", "take back thud", "undo thud", "take thud off the board"]),
        ("cut TIGER", ["cut tiger", "cut tiger out", "remove tiger and everything attached"]),
        ("replace THUD MATH", ["replace thud with math", "math instead of thud", "turn thud into math"]),
        ("undo", ["oops", "back", "take that back", "↩️"]),
        ("look", ["rack", "what are my letters?"]),
        ("check JO", ["is jo a word?", "/word jo", "jo?", "does jo count"]),
        ("dump Q", ["dump the q", "dump q please"]),
        ("chat", ["thanks", "hello!", "don't dump the q", "i won't quit", "😂"]),
    ],
)
def test_what_is_plainly_asked_for_is_done_at_once(meaning, phrases):
    for phrase in phrases:
        assert judge("mid", phrase, meaning)[0] == "done", phrase


@pytest.mark.parametrize(
    ("meaning", "phrases"),
    [
        ("dump Q", ["swap q", "dump q?", "should i dump the q", "ugh, this q. get rid of it"]),
        ("leave", ["quit", "i give up", "/leave"]),
        ("lift TIGER", ["remvoe tiger", "remove tigre"]),
        ("clear", ["reset"]),
    ],
)
def test_a_guess_is_only_offered(meaning, phrases):
    for phrase in phrases:
        assert judge("mid", phrase, meaning)[0] == "offered", phrase


@pytest.mark.parametrize("answer", ["y", "yes", "ok", "yes please", "yeah, dump it", "sure thanks", "👍"])
def test_an_offer_is_accepted_in_plain_words(answer):
    game = situation("mid")
    game.say("swap q")
    assert "Dumped Q" in game.say(answer).text


@pytest.mark.parametrize("answer", ["nope", "ok undo that", "ok wait", "ok this is hard", "ok not that", "ok swap f"])
@pytest.mark.parametrize("request_", ["swap q", "quit"])
def test_anything_but_a_clear_yes_leaves_an_offer_untaken(request_, answer):
    game = situation("mid")
    game.say(request_)
    assert game.say(answer).show == ""
    assert game.hand.seats[0].dumps == 0


def test_a_dump_that_cannot_be_made_is_not_offered():
    reply = seat_with("CAT", "Q", enable_dump=False).say("swap my q")
    assert (reply.text, reply.offer) == ("There is no dumping in this game.", ())


@pytest.mark.parametrize("phrase", ["Bananas! 🍌", "done", "I'm done!", "🍌"])
def test_a_finished_grid_wins_in_plain_words(phrase):
    assert seat_with("CAT", bunch="").plays(phrase).result.how == "bananas"


def test_done_peels_when_that_is_the_call_that_is_due():
    assert "Peel! You drew E" in seat_with("CAT").say("done").text


def test_the_wrong_call_offers_the_right_one():
    game = seat_with("CAT")
    game.refuses("bananas")
    assert "Peel!" in game.say("y").text


@pytest.mark.parametrize(
    ("word", "command"),
    [("oops", "`undo`"), ("back", "`undo`"), ("done", "`!`"), ("rack", "`grid`"), ("quit", "`/leave`")],
)
def test_a_command_that_is_played_as_a_word_is_named(word, command):
    game = seat_with(rack=word.upper())
    assert command in game.say(word).text
    assert game.grid() == word.upper()


@pytest.mark.parametrize(
    ("phrase", "refusal"),
    [
        ("put zebra down", "ZEBRA needs"),
        ("remove zebra", "There is no ZEBRA on your grid"),
        ("swap my z", "You don't have a Z"),
        ("done", "You still have"),
        ("moans zebra", "ZEBRA needs a Z and a B. Nothing in that message was played"),
        ("zebra peel", "ZEBRA needs"),
        ("replace", "Say which word"),
        ("/stats", "`/stats`"),
        ("standings", "`/standings`"),
    ],
)
def test_a_refusal_fits_what_was_meant(phrase, refusal):
    assert refusal in situation("mid").refuses(phrase)


def test_a_chatty_word_that_the_rack_makes_is_told_why_it_does_not_fit():
    assert seat_with("ZZZZ", "NICE").refuses("nice").startswith("NICE")


def test_a_verb_before_a_word_of_the_grid_is_not_placed_though_both_could_be():
    game = seat_with("AT", "LIFTAT").plays("lift at")
    assert game.grid() == ""


def test_a_word_of_the_grid_may_itself_be_a_command():
    assert seat_with("RACK").plays("remove rack").grid() == ""


@pytest.mark.parametrize("phrase", ["is jo a word?", "/word jo", "jo?", "can i use jo"])
def test_no_word_is_looked_up_in_a_hand_that_checks_at_the_end(phrase):
    assert "No looking words up" in seat_with("CAT", "S", check="final").refuses(phrase)


def test_a_word_that_was_looked_up_can_be_placed_with_a_yes():
    assert seat_with("CAT", "S").plays("is cats a word", "y").grid() == "CATS"


def test_cut_loose_and_reattach_are_still_words():
    assert seat_with(rack="CUTAB").plays("cut tab").rack() == ""
    assert seat_with("LOOSE.AT").plays("take loose").grid() == "AT"
    assert seat_with(rack="REATTACH").plays("reattach").grid() == "REATTACH"


def test_cut_take_loose_and_reattach_share_a_message_with_other_moves():
    assert situation("mid").plays("cut tiger fauna").where("FAUNA")
    assert situation("mid").plays("-tiger take loose").grid() == "THUD"
    assert not situation("mid").plays("-tiger reattach n").view().board.islands


@pytest.mark.parametrize("text", ["c(a)t down", "cat h8 across", "cat>coat", "move cat h8", "-h8:k10", "dump q", "!"])
def test_moves_are_written_as_they_are_typed(text):
    assert written(parse(text)) == text


@pytest.mark.parametrize(
    ("text", "wish"),
    [
        *[(text, "split") for text in ("rematch", "again!", "I'm ready", "let's play again", "one more?")],
        *[(text, "") for text in ("not ready", "again tomorrow", "i can't play", "cat")],
        ("show me the replay", "replay"),
    ],
)
def test_between_hands_only_a_clear_wish_starts_one(text, wish):
    assert read_between_hands(text) == wish


def test_a_message_that_asks_too_much_of_a_large_grid_is_refused_whole():
    game = seat_with("/".join(["A" * 12] * 12), "B", check="final")
    assert "too much for one message" in game.refuses("b a1 -a1 " + "move a1:zz99 b2 move a1:zz99 c3 " * 20)


_CUES = sorted({" ".join(cue).lower() for cue in vocabulary.CUES})
_SMALL = sorted(word.lower() for word in vocabulary.SMALL_WORDS)
_SHORT = [word for word in _CUES + _SMALL if len(word) < 5]
_OF_A_WORD = {"lift", "cut", "move", "flip", "replace", "place", "check"}
_SIGNS = ["n", "u", "y", "q", "a", "!", "?", ",", "m20", "n22d", "a0", "down", "🍌", "-", ">", "@", "2", "(", "\n"]


def _chatter(rng, game):
    on_grid = [run.word.lower() for run in runs(letters(game.hand.seats[0].grid))] or ["cat"]
    on_rack = [word for word in _SHORT if set(word.upper()) <= set(game.hand.seats[0].rack)]
    kinds = rng.choices(
        [on_rack or _SHORT, _CUES, _SMALL, on_grid, _SIGNS], [8, 2, 1, 2, 2], k=rng.choice([1, 1, 2, 2, 3, 5])
    )
    return " ".join(map(rng.choice, kinds))


def _has_a_verb_before_a_word_of(grid, text):
    bare = re.sub(r" (the|a|an|my|word)(?= )", "", f" {text} ")
    verbs = {cue[0].lower() for cue, wishes in vocabulary.CUES.items() if len(cue) == 1 and wishes & _OF_A_WORD}
    return any(f" {verb} {run.word.lower()} " in f"{bare}{text} " for run in runs(grid) for verb in verbs)


def _in_notation(game, text):
    """What the notation alone makes of a message, or None if it does not work."""
    twin = copy(game)
    twin.rng, twin.history = copy(game.rng), []
    try:
        moves = parse(text)
    except Refusal:
        return None
    reply = twin.do(Play(1, moves))
    return twin.hand if reply.ok or twin.table is not game.table else None


@pytest.mark.parametrize("seed", range(12))
def test_a_message_that_works_as_notation_keeps_its_meaning_and_no_guess_does_harm(seed):
    rng = Random(seed)
    game = Game(1, "solitaire", deal=45, seed=seed, check=rng.choice(["live", "live", "final"])).start()
    kept = 0
    for _ in range(120):
        if len(game.hand.seats[0].rack) < 25:
            game.plays("clear all")
        game.replies.clear()  # so that no offer is ever accepted
        text, before = _chatter(rng, game), game.hand
        expected = None if _has_a_verb_before_a_word_of(before.seats[0].grid, text) else _in_notation(game, text)
        reply = game.say(text)
        if expected is not None:
            kept += 1
            assert game.hand == expected, text
        assert reply.show != "leave", text
        assert "dump" in text or game.hand.bunch == before.bunch, text
    assert kept > 10
