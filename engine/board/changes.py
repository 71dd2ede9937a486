"""The difference between two arrangements of a seat's tiles. Every edit, undo and redo is stored as one.

A `Change` lists the cells that were set or cleared, and not the move that was typed. So a stored hand replays the same
after the word list or the ranking of spots has changed.

The rack follows from the cells: a tile that leaves the grid joins the rack, and a tile that is laid comes from it. That
lets a change be applied to a rack that has grown since, so an undo after a peel keeps the tile that was drawn. Cubes
are the exception. Turning one changes no cell, so a change to cubes records the whole rack.

Cells have names only from A1 to ZZ999. When a grid grows past an edge, the change also shifts all of it back in.
"""

from dataclasses import dataclass

from engine.board.grid import Cell, Grid, shifted
from engine.board.tiles import Tile, without


@dataclass(frozen=True, slots=True)
class Layout:
    """Where one seat's tiles are: on its grid or on its rack."""

    grid: Grid
    rack: tuple[Tile, ...]


@dataclass(frozen=True, slots=True)
class Change:
    """A step from one layout to another: shift the whole grid, then set `cells`. A tile of "" clears its cell."""

    cells: tuple[tuple[int, int, Tile], ...] = ()  # (column, row, tile), counted after the shift
    shift: Cell = (0, 0)  # (columns, rows)
    cubes: tuple[Tile, ...] | None = None  # the rack afterwards, if it holds cubes

    def grid_after(self, grid: Grid) -> dict[Cell, Tile]:
        after = shifted(grid, self.shift)
        for x, y, tile in self.cells:
            # Popped even when it is set again, so that a grid's order is the order in which it was laid.
            after.pop((x, y), None)
            if tile:
                after[x, y] = tile
        return after

    def apply(self, layout: Layout) -> Layout:
        """Returns the layout after this change. Raises ValueError if it needs a tile that the seat no longer has."""
        grid, (dx, dy) = layout.grid, self.shift
        lifted = [grid[x - dx, y - dy] for x, y, _ in self.cells if (x - dx, y - dy) in grid]
        rack = without([*layout.rack, *lifted], [tile for _, _, tile in self.cells if tile])
        return Layout(self.grid_after(grid), rack if self.cubes is None else self.cubes)


def change(before: Layout, after: Layout, shift: Cell = (0, 0)) -> Change:
    """Returns the change that turns `before` into `after`, given how far the whole grid shifted between them.

    To get the change that undoes it, swap the layouts and negate the shift.
    """
    grid = shifted(before.grid, shift)
    cells = [(*cell, "") for cell in grid if cell not in after.grid]
    cells += [(*cell, tile) for cell, tile in after.grid.items() if grid.get(cell) != tile]
    has_cubes = bool(after.rack) and len(after.rack[0]) > 1  # a hand never mixes cubes with flat tiles
    return Change(tuple(cells), shift, after.rack if has_cubes else None)
