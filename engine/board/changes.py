"""The difference between two arrangements of a seat's tiles. Every edit, undo and redo is stored as one.

A `Change` lists the cells that were set or cleared, and not the move that was typed. So a stored hand replays the same
after the word list or the ranking of spots has changed.

The rack follows from the cells: a tile that leaves the grid joins the rack, and a tile that is laid comes from it. That
lets a change be applied to a rack that has grown since, so an undo after a peel keeps the tile that was drawn. Cubes
are the exception. Turning one changes no cell, so a change to cubes records the whole rack.

The grid's marks (see `marks.py`) mostly follow from the cells too: tiles laid in a line are taken for a word. A change
lists only the marks that this gets wrong, so one that was stored with none still gives sensible marks.

Cells have names only from A1 to ZZ999. When a grid grows past an edge, the change also shifts all of it back in.
"""

from collections.abc import Iterable

from engine.board.grid import Cell, Grid, shifted
from engine.board.marks import NO_MARKS, Mark, Marks, after_laying, shifted_marks, tidied
from engine.board.tiles import Tile, is_cube, off_grid, without
from engine.value import Value, replace

Setting = tuple[int, int, Tile]  # (column, row, tile). A tile of "" clears its cell.


class Layout(Value):
    """Where one seat's tiles are: on its grid or on its rack."""

    grid: Grid
    rack: tuple[Tile, ...]
    marks: Marks = NO_MARKS


class Change(Value):
    """A step from one layout to another: shift the whole grid, then set `cells`."""

    cells: tuple[Setting, ...] = ()  # counted after the shift
    shift: Cell = (0, 0)  # (columns, rows)
    cubes: tuple[Tile, ...] | None = None  # the rack afterwards, if it holds cubes
    marked: tuple[Mark, ...] = ()  # marks that the cells do not imply
    unmarked: tuple[Mark, ...] = ()  # marks that they imply wrongly
    gone: tuple[Tile, ...] = ()  # never stored: in a step of Undo or Redo, tiles that have since left the grid for good

    def grid_after(self, grid: Grid) -> dict[Cell, Tile]:
        after = shifted(grid, self.shift)
        for x, y, tile in self.cells:
            # Popped even when it is set again, so that a grid's order is the order in which it was laid.
            after.pop((x, y), None)
            if tile:
                after[x, y] = tile
        return after

    def marks_after(self, marks: Marks, grid_after: Grid) -> Marks:
        implied = _implied(shifted_marks(marks, self.shift), self.cells, grid_after)
        if self.marked or self.unmarked:
            return tidied(grid_after, implied.difference(self.unmarked).union(self.marked))
        return implied

    def apply(self, layout: Layout) -> Layout:
        """Returns the layout after this change. Raises ValueError if it needs a tile that the seat no longer has."""
        rack = without(self._free(layout), [tile for _, _, tile in self.cells if tile])
        grid = self.grid_after(layout.grid)
        return Layout(grid, rack if self.cubes is None else self.cubes, self.marks_after(layout.marks, grid))

    def within(self, layout: Layout) -> tuple["Change", list[Tile]]:
        """Returns this change with a gap for each tile that is no longer there for it, and those tiles.

        This is how Undo and Redo cope with every way in which tiles leave a seat. Any copy of a letter on the rack will
        do, unless one was taken off the grid: laying another would look like getting that tile back.
        """
        rack = tuple(tile for tile in layout.rack if tile not in self.gone)
        free, cells, missing = tuple(self._free(replace(layout, rack=rack))), [], []
        for x, y, tile in self.cells:
            try:
                free = without(free, [tile] if tile else [])
                cells.append((x, y, tile))
            except ValueError:
                cells.append((x, y, ""))
                missing.append(off_grid(tile))
        return replace(self, cells=tuple(cells)), missing

    def _free(self, layout: Layout) -> list[Tile]:
        """The rack, and the tiles on the cells that this change sets or clears."""
        grid, (dx, dy) = layout.grid, self.shift
        lifted = (grid[x - dx, y - dy] for x, y, _ in self.cells if (x - dx, y - dy) in grid)
        return [*layout.rack, *map(off_grid, lifted)]


def change(before: Layout, after: Layout, shift: Cell = (0, 0)) -> Change:
    """Returns the change that turns `before` into `after`, given how far the whole grid shifted between them.

    To get the change that undoes it, swap the layouts and negate the shift.
    """
    grid = shifted(before.grid, shift)
    cells = [(*cell, "") for cell in grid if cell not in after.grid]
    cells += [(*cell, tile) for cell, tile in after.grid.items() if grid.get(cell) != tile]
    has_cubes = bool(after.rack) and is_cube(after.rack[0])  # a hand never mixes cubes with other tiles
    implied = _implied(shifted_marks(before.marks, shift), cells, after.grid)
    marked, unmarked = tuple(sorted(after.marks - implied)), tuple(sorted(implied - after.marks))
    return Change(tuple(cells), shift, after.rack if has_cubes else None, marked, unmarked)


def without_regaining(steps: tuple[Change, ...], taken: tuple[Tile, ...]) -> tuple[Change, ...]:
    """Returns the steps of an Undo or a Redo, told of tiles that have been taken off the grid. See `Change.within`."""
    return tuple(replace(step, gone=step.gone + taken) for step in steps) if taken else steps


def _implied(marks: Marks, cells: Iterable[Setting], grid_after: Grid) -> Marks:
    """Returns the marks that follow from the cells alone. Stored changes rest on this, so it must never change."""
    laid = [(x, y) for x, y, tile in cells if tile]
    if len(laid) < 2:
        return after_laying(grid_after, marks, laid, None) if laid else tidied(grid_after, marks)
    in_a_column, in_a_row = len({x for x, _ in laid}) == 1, len({y for _, y in laid}) == 1
    if in_a_column or in_a_row:
        return after_laying(grid_after, marks, laid, in_a_row)
    return tidied(grid_after, marks)
