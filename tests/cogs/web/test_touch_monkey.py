import pytest

from tests.support.touch import Site
from tests.support.touch_monkey import TouchMonkey, monkey_screen

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_random_touches_and_cuts_move_only_what_was_held_and_lose_nothing(browser, tmp_path, errors):
    screen = await monkey_screen(browser)
    async with Site(tmp_path) as site:
        monkey = TouchMonkey(site, screen, seed=1)
        await monkey.deal()
        await monkey.run(30)
        assert await screen.put_away() == []
    assert {"moves", "called off", "reloads", "moves through a cut"} <= set(+monkey.done)
