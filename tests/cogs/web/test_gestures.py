"""Each way of moving tiles, in Chromium: by real touches at 390 px, and by mouse and keys at 1280 px."""

import pytest
from playwright.async_api import expect

from engine.board.grid import cell_name
from engine.commands import Play
from engine.moves import Arrange, Carry
from tests.support.alphabets import tile_set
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
    await screen.tap(screen.button("Undo"))
    assert await saved(stage, screen) == spelled("CAT", "M20")


@either
async def test_a_branch_a_word_or_a_block_is_chosen_and_moved_turned_or_taken_back(stage, size):
    screen = await solitaire(stage, size, "TARTIPEN", "tart m20 across, tip m20 down, pen m22 across")
    await screen.long_press("M21")
    assert await screen.grid(".chosen") == {"M20": "T", "M21": "I"} | spelled("PEN", "M22")
    await screen.move("P21", holding=False)
    await screen.lift()
    moved = spelled("TART", "M20") | {"P21": "I"} | spelled("PEN", "P22")
    assert await saved(stage, screen) == moved
    await screen.tap(screen.button("Turn"))
    await expect(screen.page.locator("#toast")).to_contain_text("To join up")
    await screen.tap(screen.button("Undo"))
    assert await saved(stage, screen) == moved
    assert await screen.grid(".chosen") == {}
    await screen.tap(screen.button("Fit"))
    await screen.long_press("P21")
    await screen.lift()
    await screen.tap(screen.button("Word"), screen.button("To rack"))
    assert await saved(stage, screen) == spelled("TART", "M20") | spelled("PEN", "P22")
    await screen.long_press("O21")
    await screen.move("Q23", holding=False)
    await screen.lift()
    await screen.tap(screen.button("To rack"))
    assert await screen.grid(".loose") == {"R22": "N"}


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
    await expect(screen.page.locator("#unseen-tiles")).to_have_text("3")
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


async def test_the_largest_rack_fits_a_phone(stage):
    screen = await solitaire(stage, PHONE, "".join(tile_set(144)))
    assert await screen.rack() == "".join(sorted(tile_set(144), key=lambda tile: (tile not in "AEIOU", tile)))
    await expect(screen.racked("E").locator("i")).to_have_attribute("data-left", "18")
    await screen.tap("M20", *"ZOO")
    assert await saved(stage, screen) == spelled("ZOO", "M20")


@either
async def test_one_drag_peels_and_lays_the_tile_that_it_draws(stage, size):
    screen = await solitaire(stage, size, "CATSE", "cat m20", deal=3)
    x, y = await screen.point(screen.page.locator("#next-tile .tile"))
    await screen.tap((x, y))
    await screen.drag((x, y), (x, y - 40))
    await screen.confirmed()
    assert await screen.rack() == ""
    await screen.press((x, y))
    await screen.move("P20")
    await expect(screen.page.locator("#held")).to_have_text("S")
    await screen.lift()
    assert await saved(stage, screen) == spelled("CATS", "M20")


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


async def test_more_marks_than_one_frame_changes_all_come_and_go(stage):
    live = await stage.solitaire("Q" * 45 + "Z", deal=46)
    blocks = tuple(Carry("Q", None, (x, y)) for x in (8, 9, 10, 11, 12, 14, 15, 16, 17) for y in range(17, 22))
    assert (await stage.service.tables.submit(live, Play(ANN, (Arrange(blocks),)))).ok
    screen = await stage.show(PHONE)
    await expect(screen.page.locator("#tiles .loose")).to_have_count(20)
    await screen.drag("Z", "N20")
    await expect(screen.page.locator("#tiles .loose")).to_have_count(0)
    await screen.tap(screen.button("Undo"))
    await expect(screen.page.locator("#tiles .loose")).to_have_count(20)


async def test_the_last_move_is_yellow_unless_it_is_red_or_blue_and_those_are_described(stage):
    screen = await solitaire(stage, PHONE, "CATQZ", "cat m20 across")
    assert await screen.grid(".last") == spelled("CAT", "M20")
    await screen.drag("Q", "M22")
    await expect(screen.button("Q, M22")).to_have_accessible_description("Not joined to your grid")
    await screen.drag("Z", "N22")
    await expect(screen.button("Z, N22")).to_have_accessible_description(
        "In a word that is not allowed Not joined to your grid"
    )
    assert await screen.grid(".last") == {}
