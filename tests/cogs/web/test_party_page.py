"""Party in Chromium, at a phone's width."""

import pytest
from playwright.async_api import expect

from engine.commands import Play
from engine.state.powers import POWERS
from engine.value import replace
from tests.support.browser import PHONE, spelled
from tests.support.club import Stacked
from tests.support.party import rig
from tests.support.touch import ANN, BOB

pytestmark = pytest.mark.asyncio(loop_scope="module")
A_WHILE = 120


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    """A freeze and a choice last longer, as the site's clock runs on while a busy machine works."""
    monkeypatch.setitem(POWERS, "freeze", replace(POWERS["freeze"], seconds=A_WHILE))
    monkeypatch.setattr("engine.state.fold_powers.SECONDS_TO_AIM", A_WHILE)


async def party(stage, *draws, racks=("BANANAS", "CRATESO", "OUTSIDE")):
    """Ann's page, and a function that says something for anyone. Bob has laid all his tiles."""
    tables = stage.service.tables
    tables._rng = Stacked(1)
    tables._rng.first = "".join(racks)
    live = await stage.race(*racks, variant="party", stacked=False)
    rig(tables._rng, *draws)

    async def say(person, words):
        assert (await tables.submit(live, Play(person, words))).ok

    await say(BOB, "coaster")
    return await stage.show(PHONE), say, live


async def test_a_victim_is_one_tap_and_the_tiles_still_move_meanwhile(stage):
    screen, say, live = await party(stage, "padlock")
    await say(BOB, "!")
    await expect(screen.page.locator("#party-choice")).to_contain_text("Padlock: A rival can't dump for a minute.")
    await screen.drag("B", "M20")
    await screen.tap(screen.button("Cat · 8"))
    await expect(screen.page.locator("#rivals")).to_contain_text("🔒 Cat")
    await expect(screen.page.locator("#party-choice")).to_be_hidden()
    assert list(live.table.hand.seats[0].grid.values()) == ["B"]


async def test_a_freeze_calls_off_a_drag_and_says_who_did_it_and_for_how_long(stage):
    screen, say, live = await party(stage, "E", "freeze", racks=("BANANAS", "CRATESO"))
    await screen.press("B")
    await screen.move("M20")
    await say(BOB, "!")
    await expect(screen.page.locator("#party-news")).to_contain_text("Bob used Freeze on you! You can't move for 2 min")
    await screen.lift()
    await screen.confirmed()
    assert await screen.grid() == {}
    await stage.wait(live, A_WHILE)
    await expect(screen.page.locator("#party-lasting")).to_be_empty()
    await screen.drag("B", "M20")
    assert await screen.grid() == spelled("B", "M20")


async def test_a_bomb_calls_off_a_drag_and_empties_the_grid(stage):
    screen, say, _ = await party(stage, "E", "bomb", "E", "bomb", racks=("BANANAS", "CRATESO"))
    await say(ANN, "banana")
    await say(BOB, "!")
    await screen.press("S")
    await screen.move("S20")
    await say(BOB, "!")
    await expect(screen.page.locator("#party-news")).to_contain_text("Your whole grid is back on your rack")
    await screen.lift()
    await screen.confirmed()
    assert (await screen.grid(), await screen.rack()) == ({}, "AAAEEBNNS")
    await expect(screen.button("Undo")).to_be_disabled()


async def test_a_megaphone_tells_the_page_of_each_new_word(stage):
    screen, say, _ = await party(stage, "megaphone", "S", racks=("BANANAS", "CRATESO"))
    await say(BOB, "!")
    await say(BOB, "coasters")
    await expect(screen.page.locator("#party-lasting")).to_have_text("📣 Bob has laid COASTERS.")


async def test_a_power_that_takes_only_rack_tiles_does_not_move_the_grid(stage):
    screen, say, _ = await party(stage, "E", "swap", racks=("BANANAS", "CRATESO"))
    await screen.drag("B", "L21")
    await screen.confirmed()
    before = await screen.point("L21")
    await say(BOB, "!")
    await expect(screen.page.locator("#party-news")).to_contain_text("Bob used Swap on you!")
    await screen.frame()
    assert await screen.point("L21") == pytest.approx(before)
