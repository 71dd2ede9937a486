"""Random touches, second fingers, cut sockets and reloads on the touch board, with its laws checked after each.

It judges by what the document showed and what the bot holds:

- A gesture moves only tiles that were shown as lifted or chosen. One that is called off or refused moves none.
- Tiles are drawn only by a gesture that named its call.
- Every move that was shown is played, or listed as not played.
"""

import re
from collections import Counter
from random import Random
from typing import NamedTuple

from engine.commands import Play
from engine.moves import Paste
from tests.support.browser import FAULTY_SOCKET, PHONE, Screen
from tests.support.touch import ANN

_GRID = "stone m20 across, tap n20 down, pet n22 across"
_LOOK = """() => {
  const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
  const centre = (node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const mat = document.getElementById("mat").getBoundingClientRect();
  const inSight = ([x, y]) => x > mat.left + 8 && x < mat.right - 8 && y > mat.top + 8 && y < mat.bottom - 8;
  const cell = (node) => node.dataset.cell;
  const tile = (node) => node.textContent;
  return {
    grid: Object.fromEntries(all("#tiles .tile", (node) => [cell(node), tile(node)])),
    rack: all("#rack button", (node) => Array(Number(node.dataset.count)).fill(tile(node))).flat().sort(),
    marked: all("#tiles .chosen", cell),
    lifted: all("#tiles :is(.lifted, .displaced)", cell),
    in_hand: all("#held .tile, #rack .chosen", tile),
    on_grid: all("#tiles .tile", centre).filter(inSight),
    on_rack: all("#rack button, #next-tile:not([hidden]) .tile", (node) => [tile(node), centre(node)]),
    buttons: Object.fromEntries(
      all(":is(#choices, #tools) button", (node) => node).filter((node) => node.offsetWidth)
        .map((node) => [node.id || node.ariaLabel, centre(node)])),
    mat: [mat.left, mat.top, mat.right, mat.bottom],
    bunch: document.getElementById("bunch-label").textContent,
    aimed: !!document.querySelector("#bunch.aimed"),
    refused: document.querySelector("#log > .refusal:last-child")?.textContent ?? "",
    card: document.getElementById("card").hidden ? "" : document.getElementById("card-heading").textContent,
  };
}"""
_WAITING = "async () => (await import('./main.js')).state.unconfirmed.length"
_OFFLINE = "() => document.getElementById('status').classList.contains('offline')"
_CALLS = {"call", "bunch", "undo", "redo"}


class Look(NamedTuple):
    """What is on the screen."""

    grid: dict
    rack: list
    marked: list
    lifted: list
    in_hand: list
    on_grid: list
    on_rack: list
    buttons: dict
    mat: list
    bunch: str
    aimed: bool
    refused: str
    card: str

    @property
    def layout(self):
        return self.grid, self.rack


class Allowed(NamedTuple):
    """What a gesture showed that it would do: empty these cells, take these tiles from the rack, and draw."""

    cells: list = ()
    tiles: list = ()
    draws: bool = False


ANYTHING = None  # Undo, Redo and Back name no tiles


async def monkey_screen(browser, size=PHONE):
    screen = await Screen.make(browser, size)
    await screen.context.add_init_script(FAULTY_SOCKET)
    return screen


class TouchMonkey:
    """Plays Ann's seat. `done` counts what it did, and what came of it."""

    def __init__(self, site, screen, seed):
        self._site, self._screen, self._rng, self.done = site, screen, Random(seed), Counter()
        self._is_cut, self._story = False, [f"seed {seed}"]

    async def deal(self, rack="EESTQ", cubes=False):
        if cubes:
            self._live = await self._site.race("." * 12, "." * 12, variant="duel", stacked=False)
        else:
            tiles = "STONEAPET" + rack
            self._live = await self._site.race(tiles, "D" * len(tiles), bunch="SEAT" * 25, check="final")
            assert (await self._site.service.tables.submit(self._live, Play(ANN, _GRID))).ok
        await self._screen.open(await self._site.link())

    async def run(self, steps):
        for _ in range(steps):
            await (self._through_a_cut() if self._rng.random() < 0.12 else self._gesture())

    async def _look(self):
        return Look(**await self._screen.page.evaluate(_LOOK))

    def _held_by_the_bot(self):
        seat = self._live.table.hand.seats[0]
        grid = {f"{x - seat.shift[0]},{y - seat.shift[1]}": tile for (x, y), tile in seat.grid.items()}
        return grid, sorted(seat.rack)

    def _check(self, holds, law):
        assert holds, f"{law}: {'; '.join(self._story[:1] + self._story[1:][-8:])}"

    async def _gesture(self):
        screen = self._screen
        await screen.page.evaluate("document.getElementById('log').replaceChildren()")
        before = await self._look()
        act = self._rng.choices((self._tap, self._drag, self._press_a_button), (4, 5, 2))[0]
        allowed = await act(before)
        await (screen.frame() if self._is_cut else screen.confirmed())
        after = await self._look()
        self.done["moves"] += after.layout != before.layout
        if not self._is_cut:
            self._check(after.layout == self._held_by_the_bot(), "the page shows what the bot does not hold")
        if after.refused and not (allowed and allowed.draws and "?" in allowed.tiles):
            self.done["refusals"] += 1
            self._check(after.layout == before.layout, f"a refusal changed something: {after.refused}")
        if len(after.grid) + len(after.rack) != len(before.grid) + len(before.rack):
            self.done["draws"] += 1
            self._check(allowed and allowed.draws, "tiles were drawn by a gesture that did not say so")
        if allowed is not ANYTHING:
            emptied = {cell for cell, tile in before.grid.items() if after.grid.get(cell) != tile}
            self._check(emptied <= set(allowed.cells), f"a tile moved that was not shown as held, from {emptied}")
            taken = Counter(before.rack) - Counter(after.rack)
            self._check(taken <= Counter(allowed.tiles), f"a tile left the rack that was not shown as held: {taken}")
            if allowed == Allowed():
                self._check(after.layout == before.layout, "something moved, though nothing was held")

    def _place(self, look, grid=4, beside=3, table=1, rack=3):
        """A point, and the rack's tile there, if any."""
        rng, (left, top, right, bottom) = self._rng, look.mat
        weights = (grid * bool(look.on_grid), beside * bool(look.on_grid), table, rack * bool(look.on_rack))
        kind = rng.choices(("grid", "beside", "table", "rack"), weights)[0]
        if kind == "rack":
            tile, point = rng.choice(look.on_rack)
            return tuple(point), tile
        x, y = rng.choice(look.on_grid) if kind != "table" else (rng.uniform(left, right), rng.uniform(top, bottom))
        reach = 60 if kind == "beside" else 8
        x, y = x + rng.uniform(-reach, reach), y + rng.uniform(-reach, reach)
        return (min(max(x, left + 2), right - 2), min(max(y, top + 2), bottom - 2)), ""

    async def _tap(self, look):
        point, tile = self._place(look)
        self._story.append(f"tap {tile or point}")
        self.done["taps"] += 1
        await self._screen.tap(point)
        return Allowed(look.marked, [tile] if tile else look.in_hand)

    async def _press_a_button(self, look):
        name = self._rng.choice([name for name in look.buttons if not (self._is_cut and name in _CALLS)])
        self._story.append(f"press {name}")
        self.done["buttons"] += 1
        await self._screen.tap(tuple(look.buttons[name]))
        if name in ("undo", "redo", "back"):
            return ANYTHING
        if name == "bunch" and look.bunch != "Bunch":  # it named a tile, which is chosen or has just been laid
            cells = [cell for cell, tile in look.grid.items() if look.bunch == f"Dump {tile}"]
            return Allowed(look.marked or cells, look.in_hand, draws=True)
        if name in ("turn", "to-rack") or name.startswith("Turn to"):
            return Allowed(look.marked, look.in_hand)
        return Allowed(draws=name == "call")

    async def _drag(self, look):
        screen, rng = self._screen, self._rng
        (start, tile), (end, _) = self._place(look, beside=1), self._place(look, 2, 6, 1, 1)
        left, top, right, bottom = look.mat
        if end[0] < right and end[1] < bottom:  # clear of the edges, where the table would pan after it is looked at
            end = min(max(end[0], left + 32), right - 32), min(max(end[1], top + 80), bottom - 32)
        if "bunch" in look.buttons and not self._is_cut and rng.random() < 0.08:
            end = tuple(look.buttons["bunch"])
        if tile == "?" and self._is_cut:
            return Allowed()
        rests, calls_off = not tile and rng.random() < 0.3, rng.random() < 0.3
        self._story.append(f"{'hold and ' * rests}drag {tile or start} to {end}{', called off' * calls_off}")
        await (screen.rest_on if rests else screen.press)(start)
        await screen.move(end)
        await (screen.frame() if self._is_cut else screen.confirmed())
        shown = await self._look()
        self.done["branches"] += len(shown.in_hand) > 1
        if calls_off:
            self.done["called off"] += bool(shown.in_hand)
            await self._call_off(look, end)
            return Allowed(tiles=["?"], draws=True) if tile == "?" else Allowed()
        self.done["drags"] += 1
        await screen.lift()
        return Allowed(shown.lifted, [*shown.in_hand, tile] if tile else [], draws=shown.aimed or tile == "?")

    async def _call_off(self, look, at):
        screen, rng = self._screen, self._rng
        if rng.random() < 0.25:
            await screen.keys("Escape")
        elif not screen.touch:
            for kind, buttons in (("mousePressed", 3), ("mouseReleased", 1)):
                event = {"type": kind, "x": at[0], "y": at[1], "button": "right", "buttons": buttons}
                await screen.cdp.send("Input.dispatchMouseEvent", event)
        elif rng.random() < 0.15:
            await screen.fingers("touchCancel")
            return await screen.frame()
        else:
            x, y = rng.choice([self._place(look)[0], tuple(rng.choice(list(look.buttons.values())))])
            await screen.fingers("touchStart", at, (x, y))
            await screen.fingers("touchMove", at, (x + rng.choice((0, 30)), y))
        await screen.lift()

    async def _through_a_cut(self):
        """Plays on while the socket is cut, and then comes back, perhaps to a grid that has been cleared meanwhile."""
        screen, rng, site = self._screen, self._rng, self._site
        lost = rng.choice(("up", "down", "all"))
        back_by = rng.choice(("reconnecting", "reloading", "a new link"))
        is_cleared = lost != "down" and rng.random() < 0.3
        self._story.append(f"cut {lost}{', cleared' * is_cleared}, back by {back_by}")
        self.done["cuts"] += 1
        await screen.page.evaluate("(lost) => Object.assign(cut, lost)", {"up": lost != "down", "down": lost != "up"})
        if lost == "all":
            await screen.page.evaluate("dispatchEvent(new Event('offline'))")
            await screen.page.wait_for_function(_OFFLINE)
        self._is_cut = True
        for _ in range(rng.randint(1, 4)):
            await self._gesture()
        self._is_cut = False
        shown, waiting = await self._look(), await screen.page.evaluate(_WAITING)
        if is_cleared:
            await site.service.tables.submit(self._live, Play(ANN, (Paste({}),)))
        saved = self._live.table.hand.seq
        if back_by == "reconnecting":
            await screen.page.evaluate("cut.mend()")
        elif back_by == "reloading":
            await screen.page.reload()
        else:
            await screen.page.goto("about:blank")
            await screen.page.goto(await site.link())
        await screen.confirmed()
        now = await self._look()
        self.done["reloads"] += back_by != "reconnecting"
        self.done["moves through a cut"] += waiting
        self._check(now.layout == self._held_by_the_bot(), "the page shows what the bot does not hold")
        listed = int(found[1]) if (found := re.fullmatch(r"(\d+) moves? \w+ not played", now.card)) else 0
        if is_cleared:
            self._check(self._live.table.hand.seq - saved + listed == waiting, "a move was neither played nor listed")
        else:
            self._check(now.layout == shown.layout and not listed, "a move that was shown was lost")
        if listed:
            self.done["moves listed as not played"] += listed
            await screen.button("OK").press("Enter")
            await screen.frame()
