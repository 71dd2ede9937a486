"""Finds what a player points to on the grid, and which of a word's spots are where they said."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

from engine.board.grid import Cell, Grid, Run, bounds, cell_name, neighbours, runs, step
from engine.board.marks import Marks, copies
from engine.notation.wishes import MIDDLE, Thing, Where
from engine.placement.position import Spot
from engine.replies import Refusal
from engine.text import tr


class Found(NamedTuple):
    """Tiles that a phrase may mean, and the word in which they were found."""

    cells: tuple[Cell, ...]
    run: Run


def find(thing: Thing, grid: Grid, marks: Marks) -> list[Found]:
    """Returns everything that fits all of the description. Raises a Refusal if nothing does."""
    words = copies(grid, marks, thing.word) if thing.word else runs(grid)
    if thing.word and not words:
        raise Refusal(tr("There is no {word} on your grid.", word=thing.word))
    if thing.tiles and not thing.word:
        in_words = {cell for run in words for cell in run.cells}
        words += [Run(letter, cell, True) for cell, letter in grid.items() if cell not in in_words]
    words = [run for run in words if thing.across in (None, run.across)]
    if thing.crosses:
        crossed = {cell for run in copies(grid, marks, thing.crosses) for cell in run.cells}
        words = [run for run in words if run.word != thing.crosses and not crossed.isdisjoint(run.cells)]
    groups = [_within(run, thing) for run in words] if thing.tiles else [[Found((*run.cells,), run) for run in words]]
    found = [one for group in groups for one in group]
    if thing.cell and not found:
        raise Refusal(tr("There is no such tile at {cell}.", cell=cell_name(thing.cell)))
    if thing.letters and not found:
        if thing.word:
            raise Refusal(tr("There is no {letters} in {word}.", letters=thing.letters, word=thing.word))
        raise Refusal(tr("There is no {word} on your grid.", word=thing.letters))
    if thing.nth is not None:
        found = _nth(groups, thing)
    if thing.other_than is not None:
        taken = {cell for run in runs(grid) if run.word == thing.other_than for cell in run.cells}
        others = [one for one in found if taken.isdisjoint(one.cells)]
        found = others if len(others) < len(found) or len({one.cells for one in found}) == 1 else []
    if thing.side and found:
        around = found[0].run.cells if thing.word and thing.tiles else grid
        furthest = max(_towards(one.cells, thing.side, around) for one in found)
        found = [one for one in found if _towards(one.cells, thing.side, around) == furthest]
    if not found:
        raise Refusal(tr("I can't tell which you mean. Name the word and its letter, as in `the r of crate`."))
    return found


def _within(run: Run, thing: Thing) -> list[Found]:
    cells, size = run.cells, thing.tiles
    starts = [index for index in range(len(cells) - size + 1) if run.word.startswith(thing.letters, index)]
    return [Found((*cells[index : index + size],), run) for index in starts if thing.cell in (None, cells[index])]


def _nth(groups: list[list[Found]], thing: Thing) -> list[Found]:
    """`the second l` is counted within a word that has several, or else over the whole grid in reading order."""
    assert thing.nth is not None
    if thing.letters and not thing.word:
        everywhere = {one.cells[0][::-1]: one for group in groups for one in group}
        groups = [group for group in groups if len(group) > 1] or [[everywhere[at] for at in sorted(everywhere)]]
    return [group[thing.nth] for group in groups if -len(group) <= thing.nth < len(group)]


def _towards(cells: Collection[Cell], side: Cell, around: Collection[Cell]) -> float:
    """How far the middle of the cells is to that side of the middle of those `around` them."""
    (left, top, right, bottom), box = bounds(cells), bounds(around)
    x, y = (left + right - box[0] - box[2]) / 2, (top + bottom - box[1] - box[3]) / 2
    return -abs(x) - abs(y) if side == MIDDLE else x * side[0] + y * side[1]


def spots_there(spots: list[Spot], word: str, wheres: Sequence[Where], grid: Grid, marks: Marks) -> list[Spot]:
    """Returns those of a word's spots that are where the player said, best first."""
    for where in sorted(wheres, key=lambda where: where.thing is None):  # the furthest left of those that are left
        if where.thing is None:
            spots = spots if where.how == "elsewhere" or not grid else _on_that_side(spots, where.side, grid)
        else:
            tests = _tests(where, where.thing, word, grid, marks)
            spots = next(filter(None, ([spot for spot in spots if test(spot)] for test in tests)), [])
    return spots


def _on_that_side(spots: list[Spot], side: Cell, grid: Grid) -> list[Spot]:
    left, top, right, bottom = bounds(grid)

    def is_there(spot: Spot) -> bool:
        if side == MIDDLE:  # it does not merely hang from a corner
            return any(left < x < right or top < y < bottom for x, y in spot.run.cells if (x, y) in grid)
        if all(side):  # a corner, which a word that hangs from it is in
            return any(
                _towards([cell], (side[0], 0), grid) > 0 <= _towards([cell], (0, side[1]), grid)
                for cell in spot.run.cells
            )
        return _towards(spot.run.cells, side, grid) > 0

    return sorted(filter(is_there, spots), key=lambda spot: (bool(spot.sides), -_towards(spot.run.cells, side, grid)))


def _tests(where: Where, thing: Thing, word: str, grid: Grid, marks: Marks) -> list[Callable[[Spot], bool]]:
    """What the phrase may ask of a spot. A later test counts only if no spot passes an earlier one."""
    if where.how == "making":
        return [lambda spot: thing.word in spot.sides]
    own = _own_letters(thing, word, grid)
    if own:
        return [lambda spot: not grid or any(spot.run.cells[index] not in spot.laid for index in own)]

    def from_the_rack(spot: Spot) -> bool:
        return set(thing.letters) <= set(spot.laid.values())

    if where.how == "spending":
        return [from_the_rack]
    may_be_held = where.how in ("using", "from", "off") and thing.letters != "" and not thing.word
    if not grid and not (thing.letters or thing.word):  # `in the middle`, of an empty table
        return [lambda spot: True]
    if may_be_held and (not grid or (where.how == "using" and thing.letters not in grid.values())):
        return [from_the_rack]
    found = find(thing, grid, marks)
    cells = {cell for one in found for cell in one.cells}

    def crosses(spot: Spot, among: Iterable[Cell] = cells) -> bool:
        return any(cell in spot.run.cells and cell not in spot.laid for cell in among)

    def touches(spot: Spot) -> bool:
        return any(near in cells for cell in spot.laid for near in neighbours(cell))

    def reworks(spot: Spot) -> bool:
        return not thing.tiles and not cells.isdisjoint(spot.lifted)

    def at_end(index: int) -> Callable[[Spot], bool]:
        return lambda spot: crosses(spot, cells & {spot.run.cells[index]})

    # A word can't cross a letter that it does not have, so it is then meant to lie against it.
    hooks = [touches] if not thing.letters or thing.letters not in word else []
    match where.how:
        case "from" | "ending":
            return [at_end(0 if where.how == "from" else -1)]
        case "off":
            return [*([at_end(0)] if thing.tiles else []), crosses, *hooks, reworks]
        case "avoiding":
            return [lambda spot: not (crosses(spot) or touches(spot))]
        case "beside":
            return [lambda spot: touches(spot) and not crosses(spot), touches]
        case "before" | "after":
            index, by = (0, -1) if where.how == "before" else (-1, 1)
            beyond = {step(one.cells[index], one.run.across, by) for one in found}
            ends = [one.cells[index] for one in found if not thing.tiles]
            return [lambda spot: not beyond.isdisjoint(spot.laid), lambda spot: crosses(spot, ends)]
        case "side":
            return [lambda spot: any(_lies_beyond(spot, one.cells, where.side) for one in found)]
    is_rack_tile = where.how == "using" and may_be_held and thing == Thing(letters=thing.letters, tiles=thing.tiles)
    return [crosses, *([from_the_rack] if is_rack_tile else hooks), reworks]


def _lies_beyond(spot: Spot, cells: Sequence[Cell], side: Cell) -> bool:
    """Whether the spot joins the cells on that side: all of it lies beyond them, or it crosses their last that way."""
    furthest = max(_towards([cell], side, cells) for cell in cells)
    edge = [cell for cell in cells if _towards([cell], side, cells) == furthest]
    if len(cells) > len(edge) == 1 and edge[0] in spot.run.cells:
        return True
    joins = any((x + side[0], y + side[1]) in spot.laid for x, y in edge)
    return joins and all(_towards([cell], side, cells) > furthest for cell in spot.laid)


def _own_letters(thing: Thing, word: str, grid: Grid) -> list[int]:
    """The indexes in `word` that a phrase means, if it can only be of that word: `tutu through the second t`."""
    counts_its_own = thing.nth is not None and word.count(thing.letters) > 1 >= [*grid.values()].count(thing.letters)
    if not thing.tiles or not (thing.word == word or (thing.letters and not thing.word and counts_its_own)):
        return []
    indexes = [index for index, letter in enumerate(word) if thing.letters in ("", letter)]
    return indexes if thing.nth is None else indexes[thing.nth :][:1]
