"""A made-up language on the touch board: over its socket, and in Chromium."""

import pytest
from playwright.async_api import expect

from data.venue import Venue
from engine.commands import AddComputer
from engine.levels import LEVELS
from engine.rules import ruleset
from engine.value import replace
from tests.support.browser import DESKTOP
from tests.support.made_up_language import CODE, made_up
from tests.support.touch import ANN

pytestmark = [pytest.mark.asyncio(loop_scope="module"), pytest.mark.usefixtures("made_up_language")]


async def test_a_hand_is_played_over_the_socket_with_a_wild_a_dump_and_a_hint(stage):
    live = await stage.solitaire(made_up("TE*QDER"), deal=4, language=CODE)
    socket = await stage.socket()
    await socket.lay(made_up("TE"))
    offered = (await socket.send("letters", at=[14, 19]))["notes"][0]["words"]
    assert ["Ñ", made_up("TEN")] in offered
    await socket.send("arrange", tiles=[["*", None, [14, 19], "N"]])
    assert socket.notes[-1] == "These tiles have no N, so no wild can stand for one."
    await socket.send("arrange", tiles=[["*", None, [14, 19], "Ñ"]])
    assert sorted((await socket.send("dump", tile="Ж"))["seat"]["rack"]) == sorted(made_up("DER"))
    await socket.send("hint")
    await socket.send("say", text="y")  # to what a hint costs
    await socket.until(lambda view: any(note["kind"] == "hint" for note in view["notes"]))
    assert len((await socket.send("say", text="y"))["seat"]["grid"]) > 3
    await socket.send("undo")
    await socket.send("say", text=made_up("tender"))
    assert (await socket.send("peel"))["seat"]["rack"] == ["Ж"]
    assert "".join(live.table.hand.seats[0].grid.values()) == made_up("TEN*DER")


async def test_a_computer_races_a_page(stage, monkeypatch):
    monkeypatch.setitem(LEVELS, 1, replace(LEVELS[1], seconds_a_tile=0.01))
    seating, rules = stage.service.seating, ruleset("cafe", deal=3, language=CODE)
    live = await seating.new(Venue.dm_of(ANN), rules, ANN, "Ann", stack=made_up("QQQTEN"))
    await stage.service.tables.submit(live, AddComputer(ANN, 1))
    await seating.split(live, ANN)
    await stage.wait(live, 6)
    view = await (await stage.socket()).until(lambda view: view["grids"])
    assert [sorted(tile for _, _, tile in seat["grid"]) for seat in view["grids"] if seat["grid"]] == [sorted("ŦЭÑ")]


async def press(screen, *keys):
    for key, modifiers in ((key, 0) if isinstance(key, str) else key for key in keys):
        await screen.cdp.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "modifiers": modifiers})


async def test_the_rack_the_keys_and_the_wilds_picker_are_the_languages(stage, made_up_language):
    live = await stage.solitaire(made_up("ZTSOONNED**"), language=CODE)
    screen = await stage.show(DESKTOP)
    await expect(screen.racked("Э")).to_have_attribute("data-place", "0")
    await expect(screen.racked("Ñ")).to_have_attribute("data-place", "4")
    alt_gr = 1 | 2
    await press(screen, "ς", "Dead", "ö", "Dead", ("Shift", 8), ("N", 8), "ñ", "э", ("ŧ", alt_gr), "*")
    letters = screen.page.locator("#wild-alphabet button")
    await expect(letters).to_have_text([*made_up_language.letters, "Cancel"])
    await press(screen, "t", ("ŧ", alt_gr))
    await screen.confirmed()
    assert "".join(live.table.hand.seats[0].grid.values()) == made_up("SOONNETT*")


async def test_the_page_folds_every_key_as_the_bot_does(stage, made_up_language):
    await stage.solitaire(made_up("TEN"), language=CODE)
    screen = await stage.show(DESKTOP)
    keys = map(chr, (*range(0xC0, 0x2B0), *range(0x386, 0x460), *range(0x1E00, 0x1F00), *range(0xFF21, 0xFF3B)))
    wanted = {key: word for key in keys if made_up_language.spells(word := made_up_language.spelled(key))}
    script = """async (keys) => {
      const [{ lettersOf }, { state }] = await Promise.all([import("./input/letter_keys.js"), import("./main.js")]);
      return Object.fromEntries(keys.map((key) => [key, lettersOf({ key }, state.table.alphabet)]));
    }"""
    assert await screen.page.evaluate(script, list(wanted)) == wanted
