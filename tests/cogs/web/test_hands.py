"""Whole hands in Chromium: with other people, over a bad network, and on each size of screen."""

import json
import re

import pytest
from playwright.async_api import expect

from cogs.web.port.page_files import FOLDER
from engine.commands import Play
from render.pictures import themes
from tests.support.browser import DESKTOP, NARROW, PHONE, SIDEWAYS, spelled
from tests.support.tools import AXE, need
from tests.support.touch import ANN, BOB

pytestmark = pytest.mark.asyncio(loop_scope="module")


def heading(screen, text):
    return screen.page.get_by_role("heading", name=text)


async def test_a_peel_in_mid_drag_moves_nothing(stage):
    live = await stage.race("CAT", "DOG", bunch="SEXY")
    await stage.service.tables.submit(live, Play(BOB, "dog"))
    screen = await stage.show()
    await screen.press("C")
    await screen.move("M20")
    await screen.frame()
    places = ("M20", "A", "T", screen.page.locator("#held .tile"))
    before = [await screen.point(place) for place in places]
    await stage.service.tables.submit(live, Play(BOB, "!"))
    await expect(screen.page.locator("#toast")).to_contain_text("Bob peeled: you drew S.")
    await expect(screen.racked("S")).to_be_visible()
    assert [await screen.point(place) for place in places] == before
    await screen.lift()
    await screen.confirmed()
    assert live.table.hand.seats[0].grid == {(12, 19): "C"}


async def test_two_teammates_drag_at_once(stage):
    live = await stage.race("CATS", "DOGS", sides=(1, 1, 2), teams=2)
    ann, bob = await stage.show(PHONE), await stage.show(DESKTOP, await stage.link(BOB))
    for screen, tile, cell in ((ann, "C", "M20"), (bob, "A", "N20")):
        await screen.press(tile)
        await screen.move(cell)
    for screen in (ann, bob):
        await screen.lift()
    for screen in (ann, bob):
        await expect(screen.page.locator("#tiles .tile")).to_have_count(2)
    await ann.press("M20")
    await ann.move("M22", holding=False)
    await bob.drag("M20", "N19")
    await expect(ann.button("C, N19")).to_be_visible()
    await ann.lift()
    await expect(ann.page.locator("#toast")).to_contain_text("That was moved while you held it.")
    assert live.table.hand.seats[0].grid == {(13, 18): "C", (13, 19): "A"}


async def test_edits_that_a_cut_leaves_unconfirmed_are_each_applied_once(stage):
    live = await stage.solitaire("EEEE")
    screen = await stage.show()
    # The first edit arrives and its confirmation is lost. The others never arrive.
    await screen.page.evaluate("""() => {
      const send = WebSocket.prototype.send;
      WebSocket.prototype.send = function (text) {
        if (!window.cut) send.call(this, text);
        this.onmessage = null;
        window.cut = () => { WebSocket.prototype.send = send; this.close(4001); };
      };
    }""")
    await screen.tap("M20", "E", "E", "E")
    assert await screen.grid() == spelled("EEE", "M20")
    assert len(live.table.hand.seats[0].grid) == 1
    await screen.page.evaluate("cut()")
    await screen.confirmed()
    assert len(live.table.hand.seats[0].undo) == 1
    assert await screen.grid() == spelled("EEE", "M20")


async def test_a_hand_goes_on_through_a_restart_and_a_reload(stage):
    await stage.solitaire("CAT")
    screen = await stage.show()
    assert "#" not in screen.page.url
    await screen.tap("M20", "C")
    await screen.confirmed()
    await stage.stop()
    await screen.tap("A", "T")
    await expect(screen.page.get_by_role("status")).to_have_text("Offline, reconnecting. 2 moves to send.")
    await stage.start()
    await screen.page.reload()
    await screen.confirmed()
    await screen.tap(screen.button("Bananas!"))
    await expect(heading(screen, "Every tile")).to_be_visible()
    await screen.tap(screen.button("Play again"))
    await expect(screen.page.locator("#rack button")).to_have_count(3)
    # Chromium itself logs each try at a port that is closed.
    screen.errors = [error for error in screen.errors if not error.startswith("WebSocket connection")]


async def test_nothing_moves_when_the_grid_shifts_to_make_room(stage):
    live = await stage.solitaire("CATS")
    await stage.service.tables.submit(live, Play(ANN, "cat a5"))
    screen = await stage.show()
    x, y = await screen.point(screen.button("C, A5"))
    await screen.tap("S", (x - 40, y))
    await screen.confirmed()
    assert await screen.grid() == spelled("SCAT", "I5")
    assert await screen.point(screen.button("C, J5")) == (x, y)


async def test_the_countdown_the_vote_the_result_and_the_next_hand(stage):
    live = await stage.race("CAT", "QZX", check="final", enable_peel=False, best_of=3, counting_down=True)
    await stage.wait(live, -600)  # so that a slow machine still sees the countdown
    screen = await stage.show()
    await expect(heading(screen, "Split!")).to_be_visible()
    await stage.wait(live, 606)
    await stage.service.tables.submit(live, Play(BOB, "qzx m20!"))
    await expect(heading(screen, "Bob called Bananas")).to_be_visible()
    await screen.tap(screen.button("Allow"))
    await expect(heading(screen, "Bob wins")).to_be_visible()
    await screen.tap(screen.button("Next hand"))
    await expect(screen.page.get_by_text("Waiting for Bob.", exact=True)).to_be_visible()


async def test_being_stuck_takes_a_yes(stage):
    await stage.solitaire("QZX")
    screen = await stage.show()
    await screen.tap(screen.button("Menu"), screen.button("I'm stuck"), screen.button("Yes"))
    await expect(heading(screen, "This solitaire is over")).to_be_visible()
    await expect(screen.page.get_by_text("You win!")).to_be_hidden()


async def test_a_replaced_link_says_how_to_get_another(stage):
    await stage.solitaire("CAT")
    screen = await stage.show()
    await stage.link()
    await expect(screen.page.get_by_text("Use /board in Discord to get a new one.")).to_be_visible()


async def test_a_watcher_sees_the_grids_change(stage):
    live = await stage.race("CAT", "DOG", watch=True)
    screen = await stage.show(PHONE, await stage.link(7, watching=live.table.id))
    await stage.service.tables.submit(live, Play(BOB, "dog"))
    await expect(screen.page.locator("#watched section").last).to_have_text("BobDOG")
    await expect(screen.page.locator("#rack")).to_be_hidden()


async def busy_screen(stage):
    """A grid with a bad word and a loose tile, a word chosen, and rivals."""
    live = await stage.race("CATXQ" + "E" * 16, "D" * 21, "G" * 21, "H" * 21, bunch="SEXY")
    await stage.service.tables.submit(live, Play(ANN, "catx m20, q m23"))
    screen = await stage.show()
    await screen.tap("M23")
    return screen


async def test_it_fits_each_screen_with_large_controls(stage):
    screen = await busy_screen(stage)
    misfits = """(nodes) => nodes.filter((node) => {
      const { left, top, right, bottom, width, height } = node.getBoundingClientRect();
      return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight || Math.min(width, height) < 43.9;
    }).map((node) => node.ariaLabel ?? node.textContent)"""
    for width, height in (NARROW, SIDEWAYS, (640, 360), DESKTOP, PHONE):
        await screen.page.set_viewport_size({"width": width, "height": height})
        await screen.frame()
        await screen.frame()
        assert await screen.page.locator("button:visible:not(#tiles *)").evaluate_all(misfits) == [], (width, height)
        assert await screen.page.evaluate("document.documentElement.scrollHeight") <= height


async def test_axe_finds_nothing_serious_in_either_theme(stage):
    need("axe")
    screen = await busy_screen(stage)
    await screen.page.evaluate(AXE.read_text("utf-8"))

    async def serious():
        found = await screen.page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")
        bad = [each for each in found["violations"] if each["impact"] in ("serious", "critical")]
        return json.dumps([(each["id"], [node["target"] for node in each["nodes"]]) for each in bad])

    assert await serious() == "[]"
    await screen.tap(screen.button("Menu"))
    assert await serious() == "[]"
    await screen.tap(screen.button("Light or dark"), screen.button("Type"), screen.button("Peel"))
    await screen.confirmed()
    assert await serious() == "[]"


async def test_the_page_has_the_colours_of_the_pictures():
    css = (FOLDER / "tiles.css").read_text("utf-8")
    used = {tuple(bytes.fromhex(colour)) for colour in re.findall(r"#([0-9a-f]{6})\b", css)} | {themes.WHITE}
    wanted = {colour for finish in (themes.IVORY, themes.BANANA, themes.RED, themes.BLUE) for colour in finish}
    wanted |= {getattr(theme, part) for theme in themes.THEMES.values() for part in theme.__slots__}
    assert wanted - used == set()
