"""Hints and other offers, with their Yes and No, in a DM and in a private window."""

import asyncio

import pytest

from tests.support.club import labels


async def against_a_computer(club, tiles="CATS"):
    (ann,) = await club.seat("Ann", deal=len(tiles))
    await ann.choose(await ann.click(club.last_public(), "Add computer"), "1")
    club.rng.first = tiles
    await ann.slash("split")
    return ann


async def send(ann, where, text):
    return await (ann.say(text) if where == "dm" else ann.slash("place", moves=text))


@pytest.mark.parametrize("where", ["dm", "window"])
@pytest.mark.parametrize("answer", ["y", "Yes", "no", "No"])
async def test_a_hint_is_an_offer(club, where, answer):
    ann = await against_a_computer(club)
    hint = await send(ann, where, "hint")
    assert "💡 Try" in hint.content
    assert {"Yes", "No"} <= {*labels(hint)}
    board = await (ann.click(hint, answer) if answer.istitle() else send(ann, where, answer))
    assert ann.rack == ("" if answer in ("y", "Yes") else "ACST")
    assert "Yes" not in labels(board)
    await send(ann, where, "y")
    assert ann.rack == ("" if answer in ("y", "Yes") else "ACST")


async def test_an_offer_beneath_a_move_has_its_buttons_and_keeps_its_question(club):
    ann, bob = await club.start("Ann", "Bob", tiles_first="CATQ DOGS", deal=4)
    assert {"Yes", "No"} <= {*labels(await ann.say("cat, stuck"))}
    await bob.say("dogs!")
    assert "if you are stuck" in ann.last.content
    await ann.click(ann.last, "Yes")
    assert ann.view.stuck


@pytest.mark.parametrize("button", ["Yes", "No"])
async def test_an_old_button_does_not_answer_the_same_offer_on_another_grid(club, button):
    ann, _ = await club.start("Ann", "Bob", tiles_first="CATS", deal=4)
    await ann.say("cat")
    old = await ann.say("clear")
    await ann.say("cats")
    await ann.say("clear")
    assert "lapsed" in (await ann.click(old, button)).content
    assert ann.rack == ""
    await ann.say("y")
    assert ann.rack == "ACST"


@pytest.mark.parametrize("answer", ["y", "yes", "Yes"])
async def test_a_teammates_move_ends_an_offer(club, answer):
    ann, bob, cy = await club.seat("Ann", "Bob", "Cy", teams=2, deal=6)
    for member, team in ((ann, 1), (bob, 1), (cy, 2)):
        await member.slash("table team", number=team)
    club.rng.first = "CATYES"
    await ann.slash("split")
    await club.wait(6)
    await ann.say("cat")
    offer = await ann.say("clear")
    await bob.say("cats")
    assert "Yes" not in labels(ann.last)
    assert "lapsed" in (await (ann.click(offer, "Yes") if answer == "Yes" else ann.say(answer))).content
    assert ann.rack == "EY"


@pytest.mark.parametrize("meanwhile", ["cat", "stuck"])
async def test_a_hint_that_is_found_too_late_is_not_offered(club, meanwhile):
    ann = await against_a_computer(club)
    live, moves = ann.racing, club.service.moves
    asked = await moves.play(live, ann.id, "hint", 1)
    hint, _ = await asyncio.gather(asked.hint(), moves.play(live, ann.id, meanwhile, 2))
    assert hint is None
    assert "💡" not in (await ann.say("grid")).content
