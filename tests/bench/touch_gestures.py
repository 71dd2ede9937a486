"""The scripts' typed moves as the touch board makes them: as gestures, and as the messages that those send."""

from collections import Counter
from functools import cache

from engine.board.grid import shifted
from engine.state import events
from tests.bench import report
from tests.bench.keystrokes import SEND
from tests.bench.scripts import script

IN_SIGHT = (9, 10)  # cells across and down, at 390 px and the size that the page starts at
_FIRST_CELL = (14, 19)  # in the middle of the screen at the start


def _grid(table, number):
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
        before, after = _grid(hand.after(index), step.seat), _grid(step.table, step.seat)
        lift = [[tile, cell, None] for cell, tile in before.items() if after.get(cell) != tile]
        drags = [[[tile, None, cell]] for cell, tile in after.items() if before.get(cell) != tile]
        sent.append([*({"type": "arrange", "tiles": tiles} for tiles in (lift, *drags) if tiles), *_calls(step)])
    return sent


def _lifts(step, before, after):
    """The gestures that take tiles off the table, beyond the drags that fill each cell that is new or has changed.

    A tile that is wanted in an empty cell is dragged straight there. One that is dropped on goes to the rack by itself.
    """
    gone = Counter(tile for cell, tile in before.items() if cell not in after)
    singly = (gone - Counter(tile for cell, tile in after.items() if cell not in before)).total()
    if step.kind != "lift":
        return singly
    if step.text.startswith("cut "):
        return min(singly, 3)  # a long press on the word, another for its branch, and To rack
    staying = len(step.text.strip("-")) - singly
    return min(singly, 1 + staying + 1)  # a long press on the word, a tap on each tile that stays, and To rack


def _tally(hand):
    tally, before, middle = Counter(), {}, _FIRST_CELL
    for step, following in zip(hand.steps, (*hand.steps[1:], None), strict=True):
        tally.update(keys=len(step.text) + SEND, calls=len(list(_calls(step))))
        if following and following.kind == "next":
            continue  # a finger goes straight to the spot that a typist steps to
        after = _grid(step.table, 0)
        changed = [cell for cell in {*before, *after} if before.get(cell) != after.get(cell)]
        tally.update(laying=sum(cell in after for cell in changed), lifting=_lifts(step, before, after))
        if any(abs(cell[axis] - middle[axis]) >= IN_SIGHT[axis] / 2 for cell in changed for axis in (0, 1)):
            tally["out of sight"] += 1
            middle = [(min(along) + max(along)) / 2 for along in zip(*changed, strict=True)]
        before = after
    return tally + Counter(tiles=len(before))


def measure(quick):
    hands = 1 if quick else 5
    tally = sum((_tally(script(number, 1)) for number in range(hands)), Counter())
    each = {kind: tally[kind] / tally["tiles"] for kind in ("laying", "lifting", "calls")}
    total = sum(each.values())
    report.at_most(f"gestures a tile, in {hands} of the `keystrokes` solitaires", total, 3, digits=2)
    report.note("  of which", ", ".join(f"{count:.2f} {kind}" for kind, count in each.items()))
    report.note("  with a pan for each move out of sight", f"{total + tally['out of sight'] / tally['tiles']:.2f}")
    report.note("  keystrokes for the same hands (the baseline)", f"{tally['keys'] / tally['tiles']:.2f}")
