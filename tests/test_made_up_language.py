"""A language is only data: one that the code has never met is played by typing, by computers and in a terminal."""

import json
import unicodedata
from collections import Counter

import pytest
from typer.testing import CliRunner

from cogs.cli.app import app
from cogs.service.workers import jobs, review_jobs
from engine.board.tiles import faces
from engine.review.moments import review
from engine.review.practice import practice_table
from engine.review.timeline import timeline
from render.play.captions import rack_text
from tests.support.english import english
from tests.support.game import seat_with
from tests.support.made_up_language import CODE, made_up
from tests.support.simulation import simulate

pytestmark = pytest.mark.usefixtures("made_up_language")


def seat(grid="", rack="", bunch="EEEEE", **options):
    return seat_with(made_up(grid), made_up(rack), made_up(bunch), language=CODE, **options)


@pytest.mark.parametrize(
    ("typed", "grid"),
    [
        ("ñэŧ", "NET"),
        (unicodedata.normalize("NFD", "ÑЭŦ"), "NET"),
        ("ŧэñς", "TENS"),
        ("ŧöl", "TOOL"),
        ("ŧo\u0308l", "TOOL"),
        ("láσŧ", "LAST"),
        ("ñэŧ m20 down", "N/E/T"),
        ("ñэŧ, ñэŧ>ñэσŧ", "NEST"),
        ("ñэŧ, -ñэŧ, ŧэñ", "TEN"),
        ("```\nñэŧ\no..\n```", "NET/O.."),
    ],
)
def test_typed_words_are_spelled_in_its_tiles(typed, grid):
    game = seat(rack="NETSOOLA")
    reply = game.say(typed)
    assert (reply.ok, game.grid()) == (True, made_up(grid))
    assert "These tiles spell" not in reply.text


def test_letters_of_other_alphabets_are_no_tiles():
    game = seat(rack="CA*", wilds=1, check="final")
    assert "I can't read" in game.refuses("caλ")
    assert game.refuses("+cat") == "These tiles have no T, so no wild can stand for one."
    assert game.plays("caŧ *=ŧ").hand.seats[0].grid[14, 19] == "Ŧ*"


def test_a_reply_says_when_folding_may_have_made_another_word():
    assert "(These tiles spell `año` as ANO.)" in seat_with(rack="ANO").say("año").text
    assert "(These tiles spell `caña` as CANA.)" in seat_with(rack="CANA").say("can\u0303a").text
    assert "(These tiles spell `ŧàñ` as ŦAÑ.)" in seat(rack="TAN").say("ŧàñ").text
    assert "(These tiles spell `ñ` as N.)" in seat_with(rack="ANO").say("dump ñ").text
    assert "These tiles" not in seat_with(rack="CAT").say("ｃａｔ").text


def test_a_rack_is_in_its_order_with_its_vowels_apart_until_it_is_shuffled(made_up_language):
    game = seat(rack="ZTRONEDA")
    assert english(rack_text(game.view().board)) == made_up("**A E O · D N R T Z**")
    order = game.plays("shuffle").hand.seats[0].order
    assert sorted(order) == sorted(made_up_language.letters)
    assert list(game.view().board.rack) == sorted(made_up("ZTRONEDA"), key=order.index)


def test_a_tile_is_dumped_and_a_slip_is_mended():
    game = seat(rack="QSTONE")
    assert "Ж" not in game.plays("dump ж").rack()
    assert "Did you mean ΣŦOÑЭ?" in game.say("σŧoñж").text


@pytest.mark.parametrize(
    ("variant", "options"), [("standard", {"tiles": 50, "wilds": 2}), ("duel", {}), ("party", {"tiles": 72})]
)
def test_computers_play_a_hand_out(variant, options, made_up_language):
    hand = simulate([2, 2], variant, language=CODE, **options).hand
    assert hand.ending.how == "bananas"
    held = [tile for one in hand.seats for tile in (*one.rack, *one.grid.values())]
    assert set("".join(held)) <= {*made_up_language.letters, "*"}
    if variant == "duel":
        assert Counter(map(faces, held)) == Counter(made_up_language.cubes)


def test_a_hint_can_be_typed_as_it_is_written():
    game = seat("TEN", "S")
    hint = jobs.hint(game.view(), game.words.words)
    assert hint.word == made_up("TENS")
    assert game.plays(hint.typed).rack() == ""


def test_a_review_finds_its_words_and_try_it_takes_them():
    game = seat("TEN", "S").wait(60).plays("ŧэñσ")
    game.say("stuck")
    game.say("y")
    found = review(timeline(game.history, 0), 0, review_jobs.vocabularies(CODE), game.words.words)
    assert found.moments[0].way.words[0].word == made_up("TENS")
    game.table = practice_table(found.moments[0], game.hand.rules, game.words, 1, 1)
    assert game.table.rules.language == CODE
    assert game.plays("ŧэñσ").grid() == made_up("TENS")


def test_its_own_slurs_are_masked():
    assert jobs.censor(False, CODE).word(made_up("SNERTS")) == "*****Σ"


def run(*arguments, typed=""):
    return CliRunner().invoke(app, [*arguments, "--language", CODE], input=typed)


def test_the_command_line_lists_solves_and_plays_it():
    words = run("words").stdout.split()
    assert words == sorted(set(words))
    assert {made_up("CAT"), made_up("SPORK")} <= set(words)
    solved = run("solve", typed="ŧ,a,c\ncat\n").stdout.splitlines()
    assert [json.loads(line)["grid"] for line in solved] in ([["CAŦ"], None], [["ACŦ"], None])
    played = run("play", "--bunch", "ŧэn\u0303", "--json", typed="hint\nñэŧ !\n").stdout.splitlines()
    assert [(line["grid"], line["won"]) for line in map(json.loads, played)] == [([], False), (["ÑЭŦ"], True)]


def test_the_command_line_names_the_languages_when_given_another():
    result = CliRunner().invoke(app, ["words", "--language", "xx"])
    assert result.exit_code == 2
    assert "Choose from en, " in result.stderr
