"""A change of cells: the one form that every edit, undo and redo is stored in."""

from dataclasses import dataclass

from engine.board.grid import Cell, Grid, shifted
from engine.board.tiles import Tile, without


@dataclass(frozen=True, slots=True)
class Layout:
    """Where a seat's tiles are."""

    grid: Grid
    rack: tuple[Tile, ...]


@dataclass(frozen=True, slots=True)
class Change:
    """Shift the whole grid, then set these cells. An empty tile clears its cell."""

    cells: tuple[tuple[int, int, Tile], ...] = ()
    shift: Cell = (0, 0)
    cubes: tuple[Tile, ...] | None = None  # the rack afterwards, when it matters which way up its tiles lie

    def grid_after(self, grid: Grid) -> dict[Cell, Tile]:
        after = shifted(grid, self.shift)
        for x, y, tile in self.cells:
            # Popped even when it is set again, so that a grid's order is the order in which it was laid.
            after.pop((x, y), None)
            if tile:
                after[x, y] = tile
        return after

    def apply(self, layout: Layout) -> Layout:
        """Raises ValueError if it needs a tile that the seat no longer has."""
        grid, (dx, dy) = layout.grid, self.shift
        lifted = [grid[x - dx, y - dy] for x, y, _ in self.cells if (x - dx, y - dy) in grid]
        rack = without([*layout.rack, *lifted], [tile for _, _, tile in self.cells if tile])
        return Layout(self.grid_after(grid), rack if self.cubes is None else self.cubes)


def change(before: Layout, after: Layout, shift: Cell = (0, 0)) -> Change:
    grid = shifted(before.grid, shift)
    cells = [(*cell, "") for cell in grid if cell not in after.grid]
    cells += [(*cell, tile) for cell, tile in after.grid.items() if grid.get(cell) != tile]
    has_cubes = any(len(tile) > 1 for tile in after.rack[:1])
    return Change(tuple(cells), shift, after.rack if has_cubes else None)
