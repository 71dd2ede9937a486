"""The last message in a DM is always true of its reader's tiles, and of whether their hand goes on."""

import re
from random import Random

import pytest

from cogs.delivery.transport.presence import DirectChannel
from render.locales.language import ENGLISH
from render.play.captions import grid_in_words, rack_text
from tests.support import scripted
from tests.support.club import labels
from tests.support.english import english


def assert_true(person):
    last = person.last
    rack = re.search(r"^Rack: (.*)$", last.content, re.MULTILINE)
    if not person.racing:
        assert "Undo" not in labels(last)
        assert "You are playing in" not in last.content
        assert not rack or "Replay" in labels(last)
        return
    board = person.view.board
    if rack:
        assert rack[1] == english(rack_text(board))
    if last.attachments:
        assert last.attachments[0].description == grid_in_words(board, ENGLISH)[:1024]
        assert person.view.call.title() in labels(last)


def some_move(person, rng):
    view = person.view
    way_out = scripted.messages(view.tiles, view.board.rack, view.min_word, 0)
    mistakes = ["zzzzz", "u", "shuffle", "help", f"dump {person.rack[:1]}"]
    return "\n".join(way_out) + "!" if way_out is not None and rng.random() < 0.5 else rng.choice(mistakes)


async def press_something(person, messages, rng):
    message = rng.choice([message for message in messages if "Undo" in labels(message)][-3:])
    if "Dump a tile" in labels(message) and rng.random() < 0.5:
        await person.choose(
            message,
            next(row for row in message.components if row.children[0].type.name == "select")
            .children[0]
            .options[0]
            .value,
        )
    else:
        await person.click(
            message, rng.choice([one.label for one in message.components[0].children if not one.disabled])
        )


@pytest.mark.parametrize("seed", range(3))
async def test_whatever_anyone_does(club, seed):
    rng = Random(seed)
    people = await club.seat("Ann", "Bob", "Cy", teams=2, tiles=36, deal=8)
    for person, team in zip(people, (1, 1, 2), strict=True):
        await person.slash("table team", number=team)
    await people[0].slash("split")
    await club.wait(6)
    for step in range(45):
        racing = [person for person in people if person.racing]
        if not racing:
            break
        person, way = rng.choice(racing), rng.choice(["type", "type", "place", "press", "press", "together"])
        if step >= 40:
            await person.click(await person.slash("leave"), "Leave")
        elif way == "type":
            await person.say(some_move(person, rng))
        elif way == "place":
            await person.slash("place", moves=some_move(person, rng))
        elif way == "press":
            await press_something(person, person.dms, rng)
        else:
            await club.together(*((one, some_move(one, rng)) for one in racing))
        await club.wait(1)
        for one in people:
            assert_true(one)
    assert not any(person.racing for person in people)


@pytest.mark.parametrize("button", ["Undo", "Dump"])
async def test_a_button_above_a_refusal_brings_a_new_board(club, button):
    ann, _ = await club.start("Ann", "Bob", tiles_first="CATQ", deal=4)
    board = await ann.say("cat")
    await ann.say("zebra")
    await (ann.click(board, "Undo") if button == "Undo" else ann.choose(board, "Q"))
    assert ann.last.attachments
    assert_true(ann)


async def test_a_dump_that_ends_peeling_changes_the_call_on_a_rivals_board(club):
    ann, bob = await club.start("Ann", "Bob", tiles=37, deal=17)
    await ann.say(f"dump {ann.rack[0]}")
    assert labels(bob.last)[0] == "Bananas"


@pytest.mark.parametrize("where", ["slash", "slash_in_dm"])
async def test_someone_who_leaves_is_told_once_in_their_dm(club, where):
    ann, _, _ = await club.start("Ann", "Bob", "Cy")
    await ann.click(await getattr(ann, where)("leave"), "Leave")
    assert_true(ann)
    assert ("no longer in that hand" in ann.last.content) == (where == "slash")


def test_a_board_that_is_overtaken_on_its_way_is_noticed():
    dm = DirectChannel()
    slow, quick = dm.number_board(True), dm.number_board(True)
    dm.note_board(10, quick)
    assert not dm.out_of_order
    dm.note_board(11, slow)
    assert dm.out_of_order
    dm.note_board(12, dm.number_board(True))
    assert not dm.out_of_order
