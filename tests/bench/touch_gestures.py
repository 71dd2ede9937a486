"""The scripts' typed moves as the touch board makes them: as gestures, and as the messages that those send."""

from collections import Counter
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from engine.board.grid import Cell, pieces, runs, shifted, unshared
from engine.state import events
from tests.bench import report
from tests.bench.keystrokes import SEND
from tests.bench.scripts import script

IN_SIGHT = (9, 10)  # cells across and down, at 390 px and the size that the page starts at
_FIRST_CELL = (14, 19)  # in the middle of the screen at the start


def page_grid(table, number):
    """In the page's cells, which never shift."""
    seat = table.hand.seats[number]
    return shifted(seat.grid, (-seat.shift[0], -seat.shift[1]))


def _calls(step):
    for stamped in step.events:
        match stamped.event:
            case events.Dumped():
                yield {"type": "dump", "tile": step.text[-1].upper()}
            case events.Peeled():
                yield {"type": "peel"}
            case events.Ended():
                yield {"type": "bananas"}


@cache
def messages(hand):
    """For each of a script's steps, what its page sends: one lift if any tile must go, a drag a tile, and its call."""
    sent = []
    for index, step in enumerate(hand.steps):
        before, after = page_grid(hand.after(index), step.seat), page_grid(step.table, step.seat)
        lift = [[tile, cell, None] for cell, tile in before.items() if after.get(cell) != tile]
        drags = [[[tile, None, cell]] for cell, tile in after.items() if before.get(cell) != tile]
        sent.append([*({"type": "arrange", "tiles": tiles} for tiles in (lift, *drags) if tiles), *_calls(step)])
    return sent


class Gesture(NamedTuple):
    """One touch, from when the finger comes down until it lifts."""

    how: str  # "drag"; "hold", and then drag; "draw", which is to drag the face-down tile; or "call", which is a tap
    source: Cell | str = ""  # a letter is a tile on the rack, or the one that is drawn
    target: Cell | str = ""  # or "rack" or "bunch"


class Move(NamedTuple):
    gestures: list[Gesture]
    grid: dict  # afterwards


def _branch(grid, cell):
    """The cells that come off when a tile is held and dragged to the rack."""
    through = [run for run in runs(grid) if cell in run.cells]
    if not through:
        return {cell}
    own = unshared(grid, max(through, key=lambda run: (len(run.word), run.across)))
    whole = next(piece for piece in pieces(grid) if cell in piece)
    trunk, *_ = *pieces({each: grid[each] for each in whole if each not in own}), ()
    return set(whole) - set(trunk)


def _rearranging(before, rack, after, drawn):
    """The gestures that make one grid into another. `drawn` is the tile of a peel that has yet to be called, or ""."""
    grid, rack = dict(before), Counter(rack)
    wrong = [cell for cell in after if grid.get(cell) != after[cell]]
    if drawn:
        cell = min((cell for cell in wrong if after[cell] == drawn), key=grid.__contains__, default=None)
        yield Gesture("draw", drawn, cell) if cell else Gesture("call")
        if cell:
            rack.update(grid.get(cell, ""))
            rack[drawn] -= 1
            grid[cell] = drawn
    while wrong := [cell for cell in after if grid.get(cell) != after[cell]]:
        spare = {tile: cell for cell, tile in grid.items() if after.get(cell) != tile}
        # Straight from the grid to an empty cell; or from the rack, to which a tile that is there goes; or a swap.
        if cell := next((cell for cell in wrong if cell not in grid and after[cell] in spare), None):
            source = spare[after[cell]]
            del grid[source]
        elif cell := next((cell for cell in wrong if rack[after[cell]]), None):
            source = after[cell]
            rack[source] -= 1
            rack.update(grid.get(cell, ""))
        else:
            cell, source = wrong[0], spare[after[wrong[0]]]
            grid[source] = grid[cell]
        grid[cell] = after[cell]
        yield Gesture("drag", source, cell)
    while gone := sorted(grid.keys() - after.keys()):
        lifts = [(Gesture("drag", gone[0], "rack"), {gone[0]})]
        lifts += [(Gesture("hold", cell, "rack"), _branch(grid, cell)) for cell in gone]
        gesture, taken = max((lift for lift in lifts if lift[1] <= set(gone)), key=lambda lift: len(lift[1]))
        grid = {cell: tile for cell, tile in grid.items() if cell not in taken}
        yield gesture


def moves(hand):
    """A solitaire's moves. A peel is called at the start of the move after it, by drawing the tile for that move."""
    # A finger goes straight to the spot that a typist steps to, unless the typist peeled on the way.
    steps = [step for step, after in pairwise((*hand.steps, None)) if not after or after.kind != "next" or step.peels]
    table, drawn = hand.dealt, ""
    for step in steps:
        before, after, calls = page_grid(table, 0), page_grid(step.table, 0), [call["type"] for call in _calls(step)]
        if "dump" in calls:
            gestures = [Gesture("draw" if drawn else "drag", step.text[-1].upper(), "bunch")]
        else:
            gestures = list(_rearranging(before, table.hand.seats[0].rack, after, drawn))
        yield Move(gestures + [Gesture("call")] * ("bananas" in calls), after)
        table = step.table
        drawn = table.hand.seats[0].rack[0] if "peel" in calls else ""


def _kind(gesture):
    return {"rack": "lifting", "bunch": "dumps", "": "calls"}.get(gesture.target, "laying")


def _tally(hand):
    tally, before, middle = Counter(keys=sum(len(step.text) + SEND for step in hand.steps)), {}, _FIRST_CELL
    for gestures, after in moves(hand):
        tally.update(map(_kind, gestures), draws=sum(gesture.how == "draw" for gesture in gestures))
        changed = [cell for cell in {*before, *after} if before.get(cell) != after.get(cell)]
        if any(abs(cell[axis] - middle[axis]) >= IN_SIGHT[axis] / 2 for cell in changed for axis in (0, 1)):
            tally["out of sight"] += 1
            middle = [(min(along) + max(along)) / 2 for along in zip(*changed, strict=True)]
        before = after
    return tally + Counter(tiles=len(before))


def measure(hands):
    tally = sum((_tally(script(number, 1)) for number in range(hands)), Counter())
    each = {kind: tally[kind] / tally["tiles"] for kind in ("laying", "lifting", "dumps", "calls")}
    total = sum(each.values())
    report.at_most(f"gestures a tile, in {hands} of the `keystrokes` solitaires", total, 2.5, digits=2)
    report.note("  of which", ", ".join(f"{count:.2f} {kind}" for kind, count in each.items()))
    report.note("  with every peel a tap on its button", f"{total + tally['draws'] / tally['tiles']:.2f}")
    report.note("  with a pan for each move out of sight", f"{total + tally['out of sight'] / tally['tiles']:.2f}")
    report.note("  keystrokes for the same hands (the baseline)", f"{tally['keys'] / tally['tiles']:.2f}")
