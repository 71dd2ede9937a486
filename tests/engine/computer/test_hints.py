"""A hint is the gentlest move that gets a player on, and `y` plays it."""

from random import Random

import pytest

from cogs.service.workers import jobs
from engine.board.grid import FIRST_CELL
from engine.computer.hints import FEW, Hint
from engine.moves import Call, Place
from tests.support.english import english
from tests.support.game import Game, seat_with
from wordlists.builtin import builtin_words


def offered(game, seed=0):
    hint = jobs.hint(game.view(), builtin_words(), Random(seed))
    game.replies[1] = hint.reply
    return hint


@pytest.mark.parametrize(("variant", "seed"), [("solitaire", 0), ("solitaire", 1), ("solitaire", 2), ("duel", 3)])
@pytest.mark.parametrize("by_yes", [True, False])
def test_playing_each_hint_wins_and_none_wrecks_the_grid(variant, seed, by_yes):
    options = {"tiles": 40} if variant == "solitaire" else {"computers": [1]}
    game = Game(1, variant, seed=seed, **options).start()
    while game.table.phase == "playing":
        before, hint = game.view(), offered(game, seed)
        game.plays("y" if by_yes else hint.typed or "y")
        after = game.view()
        assert [*after.board.bad, *after.board.islands] == []
        assert isinstance(hint.moves[0], Call) or len(after.tiles) > len(before.tiles)
        assert not before.can_dump or len(before.tiles.items() - after.tiles.items()) <= FEW
    assert game.result.how == "bananas"


def test_a_tile_that_would_take_a_rebuild_is_dumped_unless_it_cannot_be():
    game = seat_with("STRENGTHENS", "J")
    hint = offered(game)
    assert (hint.moves, "rebuild" in english(hint.why)) == ((Call("dump", "J"),), True)
    game = seat_with("STRENGTHENS", "J", bunch="")
    assert "can't dump" in english(offered(game).why)
    assert game.plays("y").rack() == ""
    assert game.plays("u").grid() == "STRENGTHENS"


def test_a_word_that_fits_comes_before_a_rebuild_that_uses_more():
    game = seat_with("STRENGTHENS", "JH")
    offered(game)
    assert (game.plays("y").rack(), game.where("STRENGTHENS")) == ("J", "M20a")


@pytest.mark.parametrize("grid", ["TCA", "CAT..DOG", "MOUNTAINS/........./DISCOUNTER"])
def test_a_hint_mends_a_bad_grid(grid):
    game = seat_with(grid)
    offered(game)
    board = game.plays("y").view().board
    assert board.grid
    assert [*board.bad, *board.islands] == []


def test_a_yes_to_being_stuck_is_first_told_what_that_costs():
    game = seat_with("BY", "Q", bunch="")
    offered(game)
    assert "ends this solitaire" in game.refuses("y")


@pytest.mark.parametrize("said", ["ok do that", "try that", "how about {word}", "try {word}"])
@pytest.mark.parametrize("word", ["ONCE", "ONE"])
def test_a_hint_is_accepted_in_plain_words(word, said):
    game = seat_with(rack=word)
    game.replies[1] = Hint((Place(word, FIRST_CELL, True),), "Your rack makes it.", word.lower()).reply
    assert game.plays(said.format(word=word.lower())).grid() == word
