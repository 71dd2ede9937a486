"""A move that was shown is played once, in its own seat and hand, or its player is told that it was not."""

import asyncio

import pytest
import pytest_asyncio
from playwright.async_api import expect

from engine.commands import Play
from tests.support.browser import FAULTY_SOCKET, Screen, spelled
from tests.support.touch import ANN, BOB, PATIENCE, Site

pytestmark = pytest.mark.asyncio(loop_scope="module")

HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest_asyncio.fixture(loop_scope="module")
async def phone(browser, tmp_path, errors):
    """A site, and `tab`, which opens a link in a new tab of one browser."""
    first = await Screen.make(browser)
    await first.context.add_init_script(FAULTY_SOCKET)
    faults = []
    first.context.on("weberror", lambda error: faults.append(error.error))
    unused = [first]

    async def tab(link, confirmed=True):
        screen = unused.pop() if unused else await another_tab(first)
        await (screen.open(link) if confirmed else screen.page.goto(link))
        return screen

    async with Site(tmp_path) as site:
        site.tab, site.browser = tab, first.context
        yield site
        await first.context.close()
    assert faults == []


async def another_tab(first):
    screen = Screen()
    vars(screen).update(vars(first))
    screen.page = await first.context.new_page()
    screen.cdp = await first.context.new_cdp_session(screen.page)
    return screen


async def lay_unheard(screen, *places):
    await screen.page.evaluate("cut.up = true")
    await screen.tap(*places)


async def until(holds):
    async with asyncio.timeout(PATIENCE):
        while not holds():
            await asyncio.sleep(0.005)


def card(screen):
    return screen.page.locator("#card")


def letters(live, seat=0):
    return "".join(tile for _, tile in sorted(live.table.hand.seats[seat].grid.items()))


async def test_moves_outlast_their_tab_their_link_and_the_bot(phone):
    await phone.solitaire("CAT")
    first = await phone.tab(await phone.link())
    await phone.stop()
    await first.tap("M20", "C", "A")
    await first.page.close()
    await phone.start()
    second = await phone.tab(await phone.link())
    assert await second.grid() == spelled("CA", "M20")
    assert await second.page.evaluate("localStorage.length") == 0


async def test_a_tab_whose_link_has_ended_hands_its_moves_to_the_new_one(phone):
    live = await phone.solitaire("CAT")
    old = await phone.tab(await phone.link())
    await lay_unheard(old, "M20", "C", "A")
    link = await phone.link()
    await old.page.reload()
    await expect(card(old)).to_contain_text("Open your link in this browser to send 2 waiting moves.")
    await phone.tab(link)
    assert letters(live) == "CA"
    await expect(card(old)).not_to_contain_text("waiting")


async def test_two_tabs_that_send_one_move_play_it_once_even_over_a_restart(phone):
    live = await phone.solitaire("EEE")
    link = await phone.link()
    first = await phone.tab(link)
    await first.page.evaluate("cut.down = true")
    await lay_unheard(first, "M20", "E")
    second = await phone.tab(link)
    assert letters(live) == "E"
    await second.tap(second.button("Undo"))
    await second.confirmed()
    await phone.stop()
    await phone.start()
    await first.page.evaluate("cut.mend()")
    await first.confirmed()
    assert await first.grid() == {}
    await expect(card(first)).to_be_hidden()


async def test_a_teammate_on_the_same_browser_gets_neither_the_moves_nor_the_link(phone):
    live = await phone.race("CATS", "DOGS", sides=(1, 1, 2), teams=2)
    link = await phone.link(ANN)
    ann = await phone.tab(link)
    address = ann.page.url
    await lay_unheard(ann, "M20", "C")
    await ann.page.close()
    await phone.tab(await phone.link(BOB))
    await expect(card(await phone.tab(address, confirmed=False))).to_contain_text("Open your link from Discord")
    assert letters(live) == ""
    await phone.tab(link)
    assert letters(live) == "C"


async def test_moves_of_a_hand_that_is_over_are_told_of_until_that_is_read(phone):
    live = await phone.solitaire("CAT")
    link = await phone.link()
    screen = await phone.tab(link)
    await lay_unheard(screen, "M20", "C", "A")
    await phone.service.tables.submit(live, Play(ANN, "cat!"))
    await phone.service.seating.split(live, ANN)
    for _ in range(2):
        await screen.page.reload()
        await expect(card(screen)).to_contain_text("2 moves were not playedLaying C, AThat hand is over.")
    assert await screen.grid() == {}
    await screen.tap(screen.button("OK"))
    await expect(card(screen)).to_be_hidden()


async def test_a_refusal_that_was_lost_in_a_cut_and_a_restart_is_still_told(phone):
    live = await phone.solitaire("CAT")
    screen = await phone.tab(await phone.link())
    await screen.page.evaluate("cut.down = true")
    await phone.service.tables.submit(live, Play(ANN, "t m20"))
    await screen.tap("M20", "C", "A")
    await until(lambda: letters(live) == "TA")
    await phone.stop()
    await phone.start()
    await screen.page.evaluate("cut.mend()")
    await expect(card(screen)).to_contain_text("1 move was not playedLaying CYour tiles")


@pytest.mark.parametrize("coming_back", ["setTimeout(() => location.reload())", "Date.now = () => 2 ** 42; cut.mend()"])
async def test_an_undo_that_was_left_behind_undoes_no_later_move(phone, coming_back):
    live = await phone.solitaire("CATS")
    await phone.service.tables.submit(live, Play(ANN, "cat"))
    screen = await phone.tab(await phone.link())
    await lay_unheard(screen, screen.button("Undo"))
    await phone.service.tables.submit(live, Play(ANN, "cats"))
    await screen.page.evaluate(coming_back)
    await expect(card(screen)).to_contain_text("1 move was not playedPressing Undo")
    assert letters(live) == "CATS"


async def test_a_message_that_cannot_be_read_costs_only_itself(phone):
    live = await phone.solitaire("CAT")
    screen = await phone.tab(await phone.link())
    await screen.page.evaluate("""async () => {
      const { send } = (await import("./main.js")).state.outside;
      for (const tile of "C?A") send({ type: "arrange", tiles: [[tile, null, [tile === "A" ? 13 : 12, 19]]] });
    }""")
    await screen.confirmed()
    await expect(card(screen)).to_contain_text("1 move was not playedLaying ?")
    assert letters(live) == "CA"


async def test_a_browser_that_keeps_nothing_asks_before_it_closes_on_a_move(phone):
    await phone.solitaire("CAT")
    await phone.browser.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    screen = await phone.tab(await phone.link())
    await lay_unheard(screen, "M20", "C")
    await phone.link()
    await expect(card(screen)).to_contain_text("may not have been played:Laying C")
    async with screen.page.expect_event("dialog") as asked:
        await screen.page.close(run_before_unload=True)
    assert (await asked.value).type == "beforeunload"
    await (await asked.value).accept()


async def test_a_hidden_page_is_not_a_present_one(phone):
    await phone.solitaire("CAT")
    screen = await phone.tab(await phone.link())
    await screen.tap("M20", "C")
    await screen.confirmed()
    assert phone.service.pages.is_on_page(ANN)
    await screen.page.evaluate(HIDE, True)
    await until(lambda: not phone.service.pages.is_on_page(ANN))
    await screen.page.evaluate(HIDE, False)
    await screen.tap("A")
    await until(lambda: phone.service.pages.is_on_page(ANN))


async def test_a_block_that_has_moved_stays_red_until_the_server_has_judged_it(phone):
    live = await phone.solitaire("CATQ")
    await phone.service.tables.submit(live, Play(ANN, "catq m20 across"))
    screen = await phone.tab(await phone.link())
    await screen.long_press("M19")
    await screen.move("O20", holding=False)
    await screen.lift()
    await screen.page.evaluate("cut.up = true")
    await screen.drag("M20", await screen.point("M22"))
    assert await screen.grid(".bad") == spelled("CAT", "M22")
    await screen.page.evaluate("cut.mend()")
    await screen.confirmed()
    assert await screen.grid(".bad") == {}


async def test_a_page_pings_only_when_it_has_heard_nothing_and_notices_a_dead_socket(phone):
    live = await phone.race("CAT", "DOG", bunch="SEXY")
    await phone.browser.clock.install()
    sent = []
    phone.browser.pages[0].on("websocket", lambda socket: socket.on("framesent", sent.append))
    screen = await phone.tab(await phone.link())
    main = await screen.page.evaluate_handle('import("./main.js")')
    for move, tiles in (("dog", 3), ("undo", 0), ("redo", 3)):
        await phone.browser.clock.fast_forward(6000)
        await phone.service.tables.submit(live, Play(BOB, move))
        await screen.page.wait_for_function("([{ state }, n]) => state.table.seats[1].laid === n", arg=[main, tiles])
    assert not any("ping" in frame for frame in sent)
    await screen.page.evaluate("cut.down = true")
    await phone.browser.clock.fast_forward(10_000)
    await until(lambda: any("ping" in frame for frame in sent))
    await phone.browser.clock.fast_forward(6000)
    await until(lambda: sum("hello" in frame for frame in sent) == 2)
