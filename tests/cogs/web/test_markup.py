"""A name full of markup is only ever text on the page."""

import pytest

from engine.commands import Play
from tests.support.browser import DESKTOP, PHONE
from tests.support.touch import ANN, BOB

pytestmark = pytest.mark.asyncio(loop_scope="module")

NAME = '"><img src=x onerror=f()>&lt;'


async def test_a_name_stays_text_for_a_rival_and_a_watcher_through_a_whole_hand(stage):
    live = await stage.race("ZZT", "DOG", bunch="SE", names=(NAME, "Bob"), watch=True, check="final")
    rival = (await stage.show(PHONE, await stage.link(BOB))).page
    watcher = (await stage.show(DESKTOP, await stage.link(7, watching=live.table.id))).page

    async def shows(page, where, text):
        await page.locator(where).filter(has_text=text).wait_for(state="attached")
        assert await page.locator("img").count() == 0

    await shows(rival, "#rivals", NAME)
    await shows(watcher, "#watched", NAME)
    await stage.service.tables.submit(live, Play(ANN, "zzt m20!"))
    await shows(rival, "#log", f"{NAME} peeled")
    await stage.service.tables.submit(live, Play(ANN, "s p20!"))
    await shows(rival, "#card", NAME)
    await rival.get_by_role("button", name="Allow").first.click()
    await shows(rival, "#card", f"{NAME} wins")
