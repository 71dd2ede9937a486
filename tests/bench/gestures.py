"""Gestures a tile on the touch board. Those that are counted are then made in Chromium, and must win each hand."""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bench import report, touch_gestures
from tests.bench.scripts import script
from tests.support.browser import ABOVE_FINGER, Screen, chromium
from tests.support.tools import CHROMIUM
from tests.support.touch import Site

# Looking around is counted apart, so the view is simply put on a gesture's cells, clear of the edges at which it pans.
_LOOK_AT = """async (cells) => {
  const [{ state }, { centreOf, pan }] = [await import("./main.js"), await import("./draw/camera.js")];
  const { camera } = state;
  const [xs, ys] = [0, 1].map((axis) => cells.map((cell) => cell[axis]));
  const span = (all) => Math.max(...all) - Math.min(...all) + 1;
  const middle = (all) => Math.min(...all) + span(all) / 2;
  const size = Math.min(40, (camera.mat.width - 120) / span(xs), (camera.mat.height - 200) / span(ys));
  Object.assign(camera, { size, x: -middle(xs) * size, y: -middle(ys) * size });
  pan(camera, camera.mat.width / 2, camera.mat.height / 2);
  return cells.map((cell) => Object.values(centreOf(camera, cell)));
}"""
_COUNT_TOUCHES = "window.touches = 0; addEventListener('pointerdown', () => touches++)"
_OVER_THE_TABLE = (200, 300)


async def _make(screen, gesture):
    how, source, target = gesture
    find = screen.page.locator
    if how == "call":
        return await screen.tap(find("#call"))
    cells = [place for place in (source, target) if isinstance(place, tuple)]
    points = dict(zip(cells, map(tuple, await screen.page.evaluate(_LOOK_AT, cells) if cells else ()), strict=True))
    if how == "draw":
        await screen.press(find("#next-tile .tile"))
        await screen.move(_OVER_THE_TABLE)
        await find("#held", has_text=source).wait_for(state="attached")
    else:
        await (screen.long_press if how == "hold" else screen.press)(points.get(source, source))
    if target in points:
        x, y = points[target]
        await screen.move((x, y + ABOVE_FINGER * (source not in points)))
    else:
        await screen.move(find(f"#{target}"))
    await screen.lift()


async def _play(screen, hand):
    """Returns how many touches the page had. Fails unless every move leaves the player's grid, and the hand is won."""
    with TemporaryDirectory() as folder:
        async with Site(Path(folder)) as site:
            live = await site.solitaire(hand.dealt.stack, deal=len(hand.dealt.hand.seats[0].rack))
            await screen.open(await site.link())
            await screen.page.evaluate(_COUNT_TOUCHES)
            for gestures, grid in touch_gestures.moves(hand):
                for gesture in gestures:
                    await _make(screen, gesture)
                    await screen.confirmed()
                assert touch_gestures.page_grid(live.table, 0) == grid, gestures
            assert live.table.hand.ending.how == "bananas"
            touches = await screen.page.evaluate("touches")
            assert await screen.put_away() == []
    return touches


async def _check(hands):
    async with chromium() as browser:
        screen = await Screen.make(browser)
        touches = sum([await _play(screen, hand) for hand in hands])
    counted = sum(len(move.gestures) for hand in hands for move in touch_gestures.moves(hand))
    report.check("touches that won those hands in Chromium", f"{touches:,}", f"the {counted:,}", touches == counted)


def main(argv):
    hands = 1 if report.arguments(__doc__, argv).quick else 5
    touch_gestures.measure(hands)
    if CHROMIUM is None:
        return report.note("those gestures in a browser", "not made, as chromium is not on PATH")
    asyncio.run(_check([script(number, 1) for number in range(hands)]))


if __name__ == "__main__":
    main(sys.argv[1:])
