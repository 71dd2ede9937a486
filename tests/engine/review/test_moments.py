from collections import Counter

import pytest

from cogs.service.workers.review_jobs import vocabularies
from engine.commands import Leave, Split
from engine.review.missed import Finder, Goal
from engine.review.moments import Moment
from engine.review.practice import practice_table
from engine.review.timeline import Snapshot, timeline
from engine.state.events import Interrupted, Stamped, Used
from engine.state.party import InForce
from engine.value import replace
from tests.bench.review import faults, reviewed, timed_history
from tests.bench.scripts import script
from tests.support.game import Game
from tests.support.simulation import simulate
from wordlists.packed import built_in


def solitaire(rack, bunch="EEEEEE", **options):
    return Game(1, "solitaire", **options).deal(rack, bunch=bunch)


def given_up(game):
    game.say("stuck")
    game.say("y")
    return game


def told(game, seat=0):
    """Each moment's kind, seconds and words, once its answer has been played through Try it."""
    found = faults(game.history, seat)
    assert not any(found[fault] for fault in ("illegal", "rare", "unfinished", "solved already"))
    moments = reviewed(game.history, seat).moments
    return [(one.kind, round(one.seconds), " ".join(run.word for run in one.way.words)) for one in moments]


@pytest.mark.parametrize(("number", "seats"), [(3, 4), (1, 16)])
def test_what_a_review_suggests_to_the_scripted_players_is_legal_everyday_and_finishes_its_try(number, seats):
    history = timed_history(script(number, seats))
    found = sum((faults(history, seat) for seat in range(4)), Counter())
    assert set(found) == {"stall", "dump", "ending"}


def test_the_three_longest_stalls_are_the_moments_in_the_order_that_they_came():
    game = solitaire("AT", bunch="CSTE")
    for seconds, word in ((20, "at"), (60, "cat"), (5, "cats"), (40, "at m20 down"), (30, "ate m20 down")):
        game.wait(seconds).plays(word, "!")
    assert [(kind, seconds) for kind, seconds, _ in told(game)] == [("stall", 60), ("stall", 40), ("stall", 30)]


def test_a_dump_is_a_moment_only_if_an_everyday_word_would_have_saved_it():
    saved = given_up(solitaire("OFX").plays("of", "dump x"))
    assert told(saved)[0][:2] == ("dump", 0)
    assert "X" in told(saved)[0][2]
    assert "dump" not in [kind for kind, *_ in told(given_up(solitaire("BYQ").plays("by", "dump q")))]


def test_a_move_is_missed_only_from_when_its_tile_came():
    game = Game(2).deal("BYQ", "DOG", bunch="ESEE").plays("by").wait(100).plays("dog!", person=2).wait(20)
    game.plays("bye")
    game.do(Leave(2))
    assert told(game)[0][:2] == ("stall", 20)


def test_a_review_is_the_same_whatever_the_bunch_and_a_rival_held():
    def lost(rival, bunch):
        game = Game(2, "cafe").deal("CATS", rival, bunch=bunch).plays("cat").wait(30)
        return reviewed(game.plays(f"{rival}!", person=2).history, 0).moments

    assert lost("DOGS", "EEEE") == lost("FISH", "QZXJ") != []


def test_time_after_leaving_is_no_stall():
    game = Game(3, "cafe").deal("CAT", "DOG", "HEN").wait(5)
    game.do(Leave(1))
    game.wait(100).plays("dog!", person=2)
    assert [stall.seconds for stall in timeline(game.history, 0).stalls] == [5]
    assert [track.until for track in timeline(game.history).tracks] == [5, 105, 105]


def test_the_easiest_word_is_not_one_that_only_players_know():
    assert told(given_up(solitaire("ATQV").wait(20)))[0] == ("stall", 20, "AT")


def test_a_handicap_binds_the_suggestion():
    assert {word for *_, word in told(given_up(solitaire("ATVVC", min_word=3).wait(20)))} <= {"CAT", "ACT", "VAT"}


def test_a_bad_word_under_check_final_is_mended():
    game = given_up(solitaire("CAT", check="final").plays("tca"))
    assert told(game)[-1][2] in ("CAT", "ACT")


def test_a_duel_turns_its_cubes():
    game = Game(2, "duel").start().wait(30)
    game.do(Leave(2))
    assert [kind for kind, *_ in told(game)] == ["stall", "ending"]


def test_a_wild_is_spent():
    game = given_up(solitaire("BY*", bunch="").plays("by").wait(20))
    assert [kind for kind, *_ in told(game)] == ["ending"]


def test_time_that_the_bot_was_down_is_no_stall():
    game = given_up(solitaire("CAT").wait(20))
    dealt, started, *rest = game.history
    down = [Stamped(2, started.at + 4, Interrupted(600)), *(replace(one, seq=one.seq + 1) for one in rest)]
    line = timeline([dealt, started, *down], 0)
    assert line.tracks[0].until == 620
    assert max(stall.seconds for stall in line.stalls) == 16


def test_tiles_that_were_never_turned_over_for_a_player_are_not_shown():
    game = Game(3, "cafe")
    game.do(Split(1))
    for person in (1, 2):
        game.do(Leave(person))
        game.wait(6)
    assert reviewed(game.history, 0).moments == []


def test_time_frozen_is_no_stall_and_powers_spoil_no_suggestion():
    game = simulate([1, 2, 1], "party", seed=0, wilds=2)
    start = game.hand.starts
    freezes = [one for one in game.history if isinstance(one.event, Used) and one.event.stops == "moves"]
    assert freezes
    for freeze in freezes:
        told(game, freeze.event.victim)
        middle = freeze.at - start + 0.5
        assert not any(
            stall.since < middle < stall.until for stall in timeline(game.history, freeze.event.victim).stalls
        )


def test_a_ban_on_two_letter_words_binds_the_suggestion_and_the_try():
    game, words = solitaire("BYM").plays("by"), built_in()
    free = Snapshot.of(game.hand, 0, 0.0)
    banned = replace(free, ban=InForce(0, "ban", "twos", 60.0, frozenset({"BY"})))
    way = Finder(free, vocabularies("en"), words.words).one_word(Goal(3))
    assert [run.word for run in way.words] == ["MY"]
    assert Finder(banned, vocabularies("en"), words.words).one_word(Goal(3)) is None
    game.table = practice_table(Moment("stall", banned, 0, 20, Goal(3), way), game.table.rules, words, 1, 1)
    assert "bans new two-letter words" in game.refuses("my")
