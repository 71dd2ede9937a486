"""What a first hand says, and what it does not say again."""

import re

import pytest

from cogs.delivery.play.board_posts import showing_board
from data.people.people import Person
from engine.board.grid import runs
from engine.rules import OPTIONS
from engine.text import NOTHING, in_words
from engine.views.scenes import Board
from render.locales.language import ENGLISH
from render.play.captions import grid_in_words
from tests.support.club import Club, labels, text
from tests.support.disk import old_database, sql
from tests.support.english import english


async def test_a_first_board_has_the_goal_and_numbers_that_say_what_they_are(club):
    ann, _ = await club.start("Ann", "Bob", tiles_first="CAT DOG", variant="cafe", deal=3, best_of=3)
    assert "first to use all your tiles" in ann.last.content
    assert "Bunch: 138 tiles to draw\nBob has 3 tiles to place" in ann.last.content
    await ann.say("cat!")
    assert "first to use all your tiles" not in (await ann.slash_in_dm("new", variant="solitaire")).content


async def test_each_tip_comes_once_is_remembered_and_is_forgotten_with_its_reader(club):
    ann, _ = await club.start("Ann", "Bob", tiles_first="CAT", deal=3)

    async def tips_in_a_round():
        replies = [await ann.say(move) for move in ("zebra", "zebra", "at", "c a1", "clear all", "cat", "clear all")]
        return [tip for reply in replies for tip in re.findall(r"💡 (\w+ \w+ \w+)", reply.content)]

    assert await tips_in_a_round() == ["No word in", "Your words must", "When you Peel"]
    assert await tips_in_a_round() == []
    await club.restart()
    assert await tips_in_a_round() == []
    await ann.click(await ann.slash("forget-me"), "Forget me")
    assert sql(club.database, f"SELECT * FROM tips WHERE person_id = {ann.id}") == []


async def test_a_newcomer_who_makes_no_move_is_told_quietly_what_to_try(club):
    ann, _ = await club.start("Ann", "Bob")
    await club.wait(100)
    assert "**Dump a tile** swaps" in ann.last.content
    assert ann.last.flags.suppress_notifications


async def test_a_move_reads_nothing_from_the_database(club, monkeypatch):
    ann, _ = await club.start("Ann", "Bob", tiles_first="CAT", deal=3)
    monkeypatch.setattr("data.sqlite.database.Database.read", None)
    assert "When you Peel" in (await ann.say("cat")).content


async def test_those_who_finished_a_hand_before_there_were_tips_get_only_the_new_one(tmp_path):
    database = old_database(3, tmp_path / "old.db")
    async with Club(database):
        winners = "SELECT person_id FROM lines JOIN results USING (table_id, hand) WHERE won AND person_id > 0"
        ((winner,),) = sql(database, f"{winners} AND recorded_by IS NULL LIMIT 1")
        had = sql(database, f"SELECT tip FROM tips WHERE person_id = {winner} ORDER BY tip")
    assert had == [("basics",), ("no move",), ("peel",)]


async def test_a_grid_in_pieces_has_buttons_to_mend_it(club):
    ann, _ = await club.start("Ann", "Bob", tiles_first="CATDOG", deal=6)
    assert "Reattach" not in labels(await ann.say("dog"))
    await ann.click(await ann.say("at a1 across"), "Take loose")
    assert ann.rack == "ACT"
    await ann.click(await ann.say("t a1"), "Reattach")
    assert len(ann.view.board.grid) == 4
    assert "Reattach" not in labels(ann.last)


async def test_the_lift_menu_lists_the_newest_word_first(club):
    ann, _ = await club.start("Ann", "Bob", tiles_first="CATOG", deal=5)
    await ann.say("cat")
    board = await ann.say("cog")
    assert [option.value for option in board.components[-1].children[0].options] == ["COG", "CAT"]
    await ann.choose(board, "COG")
    assert ann.rack == "GO"


async def test_a_solitaire_shows_its_time_so_far(club):
    ann = club.member("Ann")
    await ann.say("split")
    await club.wait(75)
    assert re.search(r"Time so far: 1:1[5-9]", (await ann.say("grid")).content)


@pytest.mark.parametrize(
    ("seconds", "words"),
    [(-1, "0 seconds"), (59.6, "1 minute"), (150, "2 minutes 30 seconds"), (899, "15 minutes"), (3599, "1 hour")],
)
def test_a_time_in_words(seconds, words):
    assert english(in_words(seconds)) == words


async def test_help_explains_every_house_rule_and_every_option_of_new(club):
    page = text(await club.member("Ann").slash("help", topic="house rules"))
    explained = set(re.findall(r"^- `(\w+)`: \w*", page, re.MULTILINE))
    assert explained >= set(OPTIONS)
    assert explained == {option.name for option in club.env.bot.tree.get_command("new").parameters} - {"variant"}


def test_the_text_board_of_a_grid_80_cells_each_way_arrives_whole():
    stairs = {(step + down, step): "XQ"[down] for step in range(80) for down in (0, 1) if step + down < 80}
    board = Board(stairs, bad=tuple(runs(stairs)))
    sent = showing_board(board, Person(1, text_board=True), NOTHING, ENGLISH).to_send(ENGLISH)
    assert sent["file"].fp.read().decode() == grid_in_words(board, ENGLISH)
    assert "attached file" in sent["embed"].description
    assert len(sent["embed"].description) <= 4096
    assert not sent["embed"].image
