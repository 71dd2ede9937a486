"""Wins one hand on the touch board by drag, in Firefox and in WebKit, and saves screenshots of it."""

import argparse
import asyncio
import shutil
import sys
import tempfile
import time
from pathlib import Path

from engine.board.grid import cell_name
from engine.commands import Play
from tests.support.browser import ABOVE_FINGER, DESKTOP, PHONE, cell, spelled
from tests.support.touch import BOB, Site
from tests.support.webdriver import ENGINES, PATIENCE, DriverError, browser_of

_WATCH_FOR_ERRORS = """() => {
  window.faults = [];
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
}"""
# These read only the document, as in Firefox a driver's script gets its own copy of any module that it imports.
_AT_REST = """async () => {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const moving = document.getAnimations().some(
    (each) => each.playState === "running" && each.effect.getComputedTiming().endTime < 1000,
  );
  return !!document.querySelector("#rack button, #tiles .tile") && !localStorage.length && !moving;
}"""
_CENTRE_OF_CELL = """([column, row]) => {
  const world = document.getElementById("world");
  const [{ x, y }, { fontSize, transform }] = [world.getBoundingClientRect(), getComputedStyle(world)];
  const size = parseFloat(fontSize) * new DOMMatrix(transform).a;
  return { x: x + (column + 0.5) * size, y: y + (row + 0.5) * size };
}"""
_CENTRE_OF = """(selector) => {
  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}"""
_NAMES = "(selector) => [...document.querySelectorAll(selector)].map((node) => node.getAttribute('aria-label'))"
_DOWN, _UP = {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}


class Hand:
    """Ann's page. A place on it is a rack tile's letter, a cell's name, or a selector that starts with #."""

    def __init__(self, browser, pointer):
        self._browser, self._pointer = browser, pointer

    async def until(self, function, *arguments):
        deadline = time.monotonic() + PATIENCE
        while not await self._browser.run(function, *arguments):
            assert time.monotonic() < deadline, f"the page never showed {arguments or 'its tiles at rest'}"
            await asyncio.sleep(0.02)

    async def open(self, link):
        await self._browser.ask("/url", {"url": "about:blank"})
        await self._browser.ask("/url", {"url": link})
        await self._browser.run(_WATCH_FOR_ERRORS)
        await self.until(_AT_REST)

    async def _centre(self, place):
        """Once it is still, as the camera glides."""
        if len(place) == 1:
            place = f'#rack [aria-label^="{place},"]'
        query = (_CENTRE_OF, place) if place.startswith("#") else (_CENTRE_OF_CELL, cell(place))
        before, now = None, await self._browser.run(*query)
        while now != before:
            await self._browser.run("() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
            before, now = now, await self._browser.run(*query)
        return now["x"], now["y"]

    async def drag(self, source, target):
        (x, y), (to_x, to_y) = await self._centre(source), await self._centre(target)
        if self._pointer == "touch" and len(source) == 1 and not target.startswith("#"):
            to_y += ABOVE_FINGER
        await self._browser.point(self._pointer, _move(x, y), _DOWN, _move(x + 24, y), _move(to_x, to_y), _UP)
        await self.until(_AT_REST)

    async def tap(self, place):
        await self._browser.point(self._pointer, _move(*await self._centre(place)), _DOWN, _UP)

    async def shows(self, grid, live):
        """Checks the grid on the screen and the one on the server."""
        await self.until(_AT_REST)
        shown = {name[3:]: name[0] for name in await self._browser.run(_NAMES, "#tiles .tile")}
        saved = {cell_name(place): tile for place, tile in live.table.hand.seats[0].grid.items()}
        assert shown == saved == grid, f"wanted {grid}; the page has {shown}, and the server {saved}"
        assert (faults := await self._browser.run("() => faults")) == [], faults

    async def reads(self, text):
        await self.until("(text) => document.body.innerText.includes(text)", text)


def _move(x, y):
    return {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0}


async def _play(browser, pointer, site, picture):
    live = await site.race("CATQ", "DOGS", bunch="SEORW")
    await site.service.tables.submit(live, Play(BOB, "dog"))
    hand = Hand(browser, pointer)
    await hand.open(await site.link())
    for source, target in (("C", "M20"), ("T", "N20"), ("A", "O20"), ("Q", "M22")):
        await hand.drag(source, target)
    await hand.shows(spelled("CTA", "M20") | {"M22": "Q"}, live)
    await picture("marks")
    await hand.drag("O20", "N20")
    await hand.drag("M22", "#rack")
    await hand.drag("Q", "#bunch")
    await hand.shows(spelled("CAT", "M20"), live)

    # A move that is made while the bot is down outlasts its page and its link.
    await site.stop()
    await hand.reads("Offline")
    await hand.tap("S")
    await hand.tap("P20")
    await hand.reads("1 move to send")
    await browser.ask("/url", {"url": "about:blank"})
    await site.start()
    (live,) = site.service.tables
    await hand.open(await site.link())
    await hand.shows(spelled("CATS", "M20"), live)

    await hand.drag("E", "O22")
    await hand.drag("O", "O21")
    await hand.tap("#call")
    await hand.reads("Bananas!")
    await hand.until(_AT_REST)
    await picture("peel")
    await hand.drag("R", "O23")
    await hand.drag("O23", "O22")
    await hand.shows(spelled("CATS", "M20") | spelled("TORE", "O20", across=False), live)
    await hand.tap("#call")
    await hand.reads("Ann wins")
    await hand.until(_AT_REST)
    await picture("won")


async def _try(name, folder):
    """Plays with each pointer that the browser's driver has, and says whether every hand was won."""
    engine, won = ENGINES[name], True
    if missing := [program for program in engine.programs if not shutil.which(program)]:
        print(f"{name}: FAILED, as PATH has no {' or '.join(missing)}")
        return False
    for pointer, size in (("touch" if "touch" in engine.pointers else "mouse", PHONE), ("mouse", DESKTOP)):
        with tempfile.TemporaryDirectory() as data:
            async with browser_of(engine) as browser, Site(Path(data)) as site:
                await browser.resize(*size)
                width = await browser.run("() => innerWidth")

                async def picture(moment, width=width):
                    await browser.screenshot(folder / f"{name}-{width}-{moment}.png")

                try:
                    await _play(browser, pointer, site, picture)
                    outcome = "won"
                except (AssertionError, DriverError) as error:
                    await picture("failed")
                    outcome, won = f"FAILED: {error!r}", False
                print(f"{name} {browser.capabilities['browserVersion']}, {pointer}, {width} px wide: {outcome}")
    return won


def main():
    parser = argparse.ArgumentParser(prog="./run browsers", description=__doc__)
    parser.add_argument("--only", choices=ENGINES)
    parser.add_argument("--pictures", type=Path, metavar="FOLDER", help="by default a new temporary one")
    given = parser.parse_args()
    folder = given.pictures or Path(tempfile.mkdtemp(prefix="bananagrams-browsers-"))
    folder.mkdir(parents=True, exist_ok=True)
    won = [asyncio.run(_try(name, folder)) for name in ([given.only] if given.only else ENGINES)]
    print(f"The screenshots are in {folder}")
    sys.exit(not all(won))


if __name__ == "__main__":
    main()
