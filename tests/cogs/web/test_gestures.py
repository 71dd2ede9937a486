"""Each way of moving tiles, in Chromium: by real touches at 390 px, and by mouse and keys at 1280 px."""

import pytest
from playwright.async_api import expect

from engine.board.grid import cell_name
from engine.commands import Play
from tests.support.browser import DESKTOP, PHONE, spelled
from tests.support.touch import ANN

pytestmark = pytest.mark.asyncio(loop_scope="module")
either = pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["finger", "mouse"])


async def solitaire(stage, size, tiles, typed="", **options):
    live = await stage.solitaire(tiles, **options)
    if typed:
        assert (await stage.service.tables.submit(live, Play(ANN, typed))).ok
    return await stage.show(size)


async def saved(stage, screen):
    """The grid that the bot holds, which the screen must show too."""
    await screen.confirmed()
    grid = {cell_name(cell): tile[0] for cell, tile in stage.service.tables.of(ANN).table.hand.seats[0].grid.items()}
    assert await screen.grid() == grid
    return grid


@either
async def test_a_tile_is_placed_moved_swapped_and_taken_back(stage, size):
    screen = await solitaire(stage, size, "CATS")
    await screen.drag("C", "M20")
    await screen.tap("A", "N20")
    assert await saved(stage, screen) == spelled("CA", "M20")
    await screen.drag("M20", await screen.point("N20"))
    assert await saved(stage, screen) == spelled("AC", "M20")
    await screen.tap("N20", "M21")
    await screen.drag("T", "M20")
    assert await saved(stage, screen) == spelled("TC", "M20", across=False)
    await screen.drag("M20", screen.page.locator("#rack"))
    await screen.double_tap("M21")
    assert await saved(stage, screen) == {}
    await screen.tap(screen.button("Undo"))
    assert await saved(stage, screen) == {"M21": "C"}
    await screen.tap(screen.button("Redo"))
    assert await saved(stage, screen) == {}


async def test_a_held_tile_is_above_the_finger_with_its_cell_shown(stage):
    screen = await solitaire(stage, PHONE, "CAT")
    await screen.press("C")
    await screen.move("N20")
    await screen.frame()
    x, y = await screen.point("N20")
    held, landing = [await screen.page.locator(part).bounding_box() for part in ("#held .tile", "#landing div")]
    await screen.lift()
    assert held["y"] + held["height"] < y + 48 - 20
    assert (landing["x"] + landing["width"] / 2, landing["y"] + landing["height"] / 2) == pytest.approx((x, y), abs=1)


@either
async def test_a_word_is_tapped_out_and_steps_over_tiles(stage, size):
    screen = await solitaire(stage, size, "CATBRNX", "cat m20")
    gap_stays = await screen.point("R")
    await screen.tap("N18", "N18", "B")
    assert await screen.point("R") == gap_stays
    await screen.tap("R", "X", screen.button("Back"), "N")
    assert await saved(stage, screen) == spelled("CAT", "M20") | spelled("BRAN", "N18", across=False)


@either
async def test_a_word_its_branch_or_a_block_is_chosen_and_moved_turned_or_taken_back(stage, size):
    screen = await solitaire(stage, size, "STONEAPET", "stone m20 across, tap n20 down, pet n22 across")
    await screen.long_press("N21")
    await screen.lift()
    assert await screen.grid(".chosen") == spelled("TAP", "N20", across=False)
    await screen.long_press("N21")
    assert await screen.grid(".chosen") == {"N21": "A"} | spelled("PET", "N22")
    await screen.move("N22", holding=False)
    await screen.lift()
    assert await saved(stage, screen) == spelled("STONE", "M20") | {"N22": "A"} | spelled("PET", "N23")
    await screen.tap(screen.button("Turn"))
    assert await saved(stage, screen) == spelled("STONE", "M20") | {"N22": "A"} | spelled("PET", "O22", across=False)
    await screen.tap(screen.button("Done"))
    await screen.long_press("M21")
    await screen.move("O23", holding=False)
    await screen.lift()
    await screen.tap(screen.button("To rack"))
    assert await saved(stage, screen) == spelled("STONE", "M20") | {"O24": "T"}
    assert await screen.grid(".loose") == {"O24": "T"}


@either
async def test_looking_around(stage, size):
    screen = await solitaire(stage, size, "CATS", "cat m20")
    (x, y), (next_x, _) = await screen.point("M20"), await screen.point("N20")
    await screen.drag((x, y + 100), (x - 30, y + 130))
    assert await screen.point("M20") == pytest.approx((x - 30, y + 30), abs=1)
    if screen.touch:
        await screen.fingers("touchStart", (100, 150), (300, 150))
        await screen.fingers("touchMove", (150, 150), (250, 150))
        await screen.lift()
    else:
        await screen.page.mouse.move(x, y)
        await screen.page.mouse.wheel(0, 200)
        await screen.frame()
        await screen.frame()
    assert (await screen.point("N20"))[0] - (await screen.point("M20"))[0] < 0.8 * (next_x - x)
    await screen.press("S")
    await screen.move((21, 300))
    await expect(screen.page.locator("#beyond-right")).to_have_text("3")
    await screen.move(screen.page.locator("#rack"))
    await screen.lift()
    await screen.tap(screen.button("Fit"))
    assert await screen.point("M20") == pytest.approx((x, y), abs=1)


@either
async def test_the_rack_is_ordered_and_a_tile_dumped(stage, size):
    screen = await solitaire(stage, size, "TQOCBDFGHJKLMN" + "EEE", deal=14)
    assert await screen.rack() == "OBCDFGHJKLMNQT"
    await screen.drag("F", "O")
    assert await screen.rack() == "FOBCDGHJKLMNQT"
    await screen.tap(screen.button("Shuffle"))
    assert await screen.rack() != "FOBCDGHJKLMNQT"
    await screen.drag("Q", screen.page.locator("#bunch"))
    await screen.confirmed()
    await screen.tap(screen.button("Sort"))
    assert await screen.rack() == "EEEOBCDFGHJKLMNT"


async def test_a_rack_too_large_for_a_phone_has_pages(stage):
    screen = await solitaire(stage, PHONE, "E" * 40 + "Z")
    await screen.tap(screen.button("9 more ›"))
    await screen.drag("Z", "M20")
    assert await saved(stage, screen) == {"M20": "Z"}


@either
async def test_a_duel_is_played_with_cubes_that_turn(stage, size):
    live = await stage.race("......", "......", variant="duel", stacked=False)
    cube = live.table.hand.seats[0].rack[0]
    screen = await stage.show(size)
    await screen.tap(screen.page.get_by_title(f"Also {' '.join(cube[1:])}"), screen.button(f"Turn to {cube[1]}"), "M20")
    assert await saved(stage, screen) == {"M20": cube[1]}
    await screen.tap("M20", screen.button(f"Turn to {cube[2]}"))
    assert await saved(stage, screen) == {"M20": cube[2]}


@either
async def test_the_text_box_takes_any_move_and_the_button_lights_when_due(stage, size):
    screen = await solitaire(stage, size, "CATS", deal=3)
    call, box = screen.page.locator("#call"), screen.page.get_by_role("textbox")
    await (screen.tap(screen.button("Type")) if screen.touch else screen.keys("/"))
    await box.press_sequentially("cta m20\n")
    await screen.confirmed()
    assert await screen.grid(".bad") == spelled("CTA", "M20")
    await expect(call).not_to_have_class("lit")
    await box.press_sequentially("u, cat\n")
    await expect(screen.page.get_by_role("log")).to_contain_text("CAT at M20 across")
    await expect(call).to_have_class("lit")
    await screen.tap(call)
    await expect(screen.racked("S")).to_be_visible()
    await expect(call).to_have_text("Bananas!")


async def test_a_hand_is_finished_with_the_keyboard_alone(stage):
    screen = await solitaire(stage, DESKTOP, "CATOQ" + "PSE", deal=5, enable_peel=False)
    await screen.keys(*"catq", "Backspace", "ArrowLeft", "ArrowDown", "o")
    assert await saved(stage, screen) == spelled("CAT", "M20") | {"O21": "O"}
    await screen.keys("ArrowUp", "Space", "ArrowLeft", "Space")
    assert await saved(stage, screen) == spelled("CAT", "M20") | {"N21": "O"}
    await screen.keys("Delete", "ArrowUp", "ArrowLeft", "Shift+ArrowRight", "Shift+ArrowRight", ".")
    assert await saved(stage, screen) == spelled("CAT", "M20", across=False)
    await screen.keys("Control+z")
    assert await saved(stage, screen) == spelled("CAT", "M20")
    await screen.keys("Control+Shift+z")
    await screen.confirmed()
    await screen.keys("Escape", "Tab", "Tab", "ArrowRight")
    await expect(screen.racked("Q")).to_be_focused()
    await screen.keys("Delete")
    await screen.confirmed()
    await screen.keys("ArrowRight", *"copes")
    assert await saved(stage, screen) == spelled("CAT", "M20", across=False) | spelled("COPES", "M20")
    await screen.keys("Enter")
    await expect(screen.page.get_by_role("heading", name="Every tile")).to_be_visible()
