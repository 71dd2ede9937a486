"""The page in Chromium at 390 px, under real touches: how soon a drag is drawn, and what its frames cost."""

import asyncio
import math
from contextlib import asynccontextmanager, suppress
from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from cogs.web.server import WebServer
from data.web_address import WebAddress
from engine.board.grid import cell_name
from engine.commands import Play
from engine.moves import Arrange, Carry
from engine.rules import ruleset
from tests.bench import report
from tests.bench.report import percentile
from tests.support.alphabets import tile_set
from tests.support.browser import ABOVE_FINGER, Screen, chromium
from tests.support.tools import CHROMIUM
from tests.support.touch import ANN, Site

ROUND_TRIP = 0.3  # seconds
SLOWED = 4
_COLUMNS, _CORNER = 18, (2, 10)  # of the 288 tiles
_WORK = ("ScriptDuration", "RecalcStyleDuration", "LayoutDuration")

# Counts the frames from each touch until the document shows it. It listens after the page, so looks after it draws.
_COUNT_FRAMES = """async (aboveFinger) => {
  const { state } = await import("./main.js");
  const counts = (window.counts = { moved: [], dropped: [], confirmed: [] });
  const count = (kind, shown, frames = 1) =>
    requestAnimationFrame(() => (shown() || frames > 99 ? counts[kind].push(frames) : count(kind, shown, frames + 1)));
  const laid = () => document.querySelectorAll("#tiles .tile").length;
  addEventListener("pointermove", ({ clientX: x, clientY: y }) =>
    count("moved", () => {
      const box = document.querySelector("#held .tile")?.getBoundingClientRect();
      return box && Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y + aboveFinger) < box.width / 4;
    }),
  );
  addEventListener("pointerup", () => {
    const before = laid();
    count("dropped", () => laid() > before);
    count("confirmed", () => state.seat.grid.length > before);
  });
}"""


@asynccontextmanager
async def _far_away(site):
    """Serves the site's links from behind a relay, which holds every byte for half of the round trip."""
    loop = asyncio.get_running_loop()

    async def relay(reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(2**16):
                loop.call_later(ROUND_TRIP / 2, writer.write, data)
        loop.call_later(ROUND_TRIP / 2, writer.close)

    async def accept(reader, writer):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", server.port)
        with suppress(asyncio.CancelledError):
            await asyncio.gather(relay(reader, to_server), relay(from_server, writer))

    async with await asyncio.start_server(accept, "127.0.0.1", 0) as door:
        server = WebServer(site.service, WebAddress(f"http://127.0.0.1:{door.sockets[0].getsockname()[1]}/"))
        await server.start()
        try:
            yield
        finally:
            await server.close()


async def _under_the_finger(browser, site, drags):
    await site.solitaire("E" * 21)
    async with _far_away(site):
        screen = await (await Screen.make(browser)).open(await site.link())
        await screen.page.evaluate(_COUNT_FRAMES, ABOVE_FINGER)
        for number in range(drags):
            x, y = await screen.point(cell_name((12 + number % 5, 17 + number // 5)))
            await screen.press("E")
            for short in (100, 75, 50, 25, 0):
                await screen.fingers("touchMove", (x, y + ABOVE_FINGER + short))
                await screen.frame()
            await screen.lift()
            await screen.confirmed()
        counts = await screen.page.evaluate("counts")
        await screen.context.close()
    slowest = max(counts["moved"] + counts["dropped"])
    report.at_most(f"frames to draw a touch, {ROUND_TRIP * 1000:.0f} ms away: most in {drags} drags", slowest, 1)
    report.note("  frames until the server confirms: median (the baseline)", f"{median(counts['confirmed']):.0f}")


async def _work(screen):
    """The milliseconds of script, style and layout so far, once the next frame is drawn."""
    # Not by `Screen.frame`, as Playwright's own script would be counted.
    await screen.cdp.send(
        "Runtime.evaluate", {"expression": "new Promise(requestAnimationFrame)", "awaitPromise": True}
    )
    metrics = (await screen.cdp.send("Performance.getMetrics"))["metrics"]
    return 1000 * sum(metric["value"] for metric in metrics if metric["name"] in _WORK)


async def _drag_in_circles(screen, grip, tiles, frames, drop):
    """The milliseconds of work from each touch to the next. The first picks the tiles up, and the last drops them."""
    x, y = await screen.point(grip)
    await screen.cdp.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
    totals = [await _work(screen)]
    await screen.press(grip)
    await screen.fingers("touchMove", (x + 30, y))
    totals.append(await _work(screen))
    for frame in range(frames):
        await screen.fingers("touchMove", (x + 60 - 40 * math.cos(frame / 8), y + 100 + 40 * math.sin(frame / 8)))
        totals.append(await _work(screen))
    held = await screen.page.locator("#held .tile").count()
    assert held == tiles, f"{held} tiles were picked up"
    await screen.fingers("touchMove", await screen.point(drop))
    costs, before = [after - before for before, after in pairwise(totals)], await _work(screen)
    await screen.fingers("touchEnd")
    costs.append(await _work(screen) - before)
    await screen.cdp.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    await screen.confirmed()
    return costs


async def _full_grid(browser, site):
    tiles, (left, top) = tile_set(288), _CORNER
    rules = ruleset("solitaire", tiles=len(tiles), deal=len(tiles))
    live, _ = await site.service.seating.solitaire(rules, ANN, "Ann")
    carries = (Carry(tile, None, (left + n % _COLUMNS, top + n // _COLUMNS)) for n, tile in enumerate(tiles))
    assert (await site.service.tables.submit(live, Play(ANN, (Arrange(tuple(carries)),)))).ok
    screen = await (await Screen.make(browser, reduced_motion="no-preference")).open(await site.link())
    await screen.cdp.send("Performance.enable", {"timeDomain": "threadTicks"})
    return screen


async def _choose_twenty(screen):
    await screen.long_press(_at(0, -1))
    await screen.move(_at(4, 3), holding=False)
    await screen.lift()
    await screen.page.locator("#tiles .chosen").nth(19).wait_for()


def _at(right, down):
    """A cell's name, counted from the top of a column that is clear of the edge, at which the table would pan."""
    return cell_name((_CORNER[0] + 6 + right, _CORNER[1] + down))


async def _block(browser, site, frames):
    screen = await _full_grid(browser, site)
    one = await _drag_in_circles(screen, _at(2, 2), 1, frames, _at(3, 2))
    await _choose_twenty(screen)
    block = await _drag_in_circles(screen, _at(2, 2), 20, frames, _at(2, -3))  # clear of the rest
    await screen.context.close()
    report.at_most(f"20 of 288 tiles dragged, slowed {SLOWED} times: a frame, p95", percentile(block, 95), 8, " ms", 1)
    report.note("  one tile on the same grid, p95 (the baseline)", f"{percentile(one, 95):.1f} ms")
    # Older commits print this line, so `--against` finds their figures by it.
    report.note("  the frames that pick them up, and put them down", f"{block[0]:.1f} ms; {block[-1]:.1f} ms")
    report.at_most("  picking them up", block[0], 50, " ms", 1)
    report.at_most("  putting them down", block[-1], 50, " ms", 1)


async def measure(quick):
    if CHROMIUM is None:
        return report.note("the page's frames", "not measured, as chromium is not on PATH")
    async with chromium() as browser:
        for scene, size in ((_under_the_finger, 5 if quick else 20), (_block, 60 if quick else 300)):
            with TemporaryDirectory() as folder:
                async with Site(Path(folder)) as site:
                    await scene(browser, site, size)
