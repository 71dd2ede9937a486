"""Edits that handle many tiles at once: a block of cells, an island, or a whole pasted grid."""

from collections.abc import Iterator
from itertools import islice

from engine.board.changes import Change, Layout
from engine.board.grid import Cell, Grid, bounds, cell_name, letters, pieces, runs
from engine.board.marks import after_moving, as_drawn
from engine.board.tiles import showing
from engine.board.words import Lexicon
from engine.moves import Block, TakeLoose
from engine.phrases import counted, listed
from engine.placement.islands import Landing, landings
from engine.placement.laying import Edited, relaid, tiles_named, traded, without_cells
from engine.placement.lifts import NOTHING_LOOSE
from engine.replies import Refusal
from engine.state.events import Choice


def block(layout: Layout, move: Block) -> Edited:
    """Lifts the tiles between two corners, or moves them."""
    grid, (left, top, right, bottom) = letters(layout.grid), bounds((move.corner, move.opposite))
    inside = [(x, y) for x, y in grid if left <= x <= right and top <= y <= bottom]
    if not inside:
        where = cell_name(move.corner) + (f":{cell_name(move.opposite)}" if move.corner != move.opposite else "")
        raise Refusal(f"There is no tile at {where}.")
    rest = without_cells(grid, inside)
    if move.to is None:
        return relaid(layout, rest, layout.marks, "That").saying(f"Lifted {tiles_named(grid[c] for c in inside)}.")
    if move.to == (left, top):
        raise Refusal("That block is already there.")
    to = {(x, y): (x + move.to[0] - left, y + move.to[1] - top) for x, y in inside}
    for cell, target in to.items():
        if rest.get(target, grid[cell]) != grid[cell]:
            raise Refusal(f"That block would run into the {rest[target]} at {cell_name(target)}.")
    moved = _moved(layout, grid, to, "That block")
    where = cell_name((move.to[0] + moved.shift[0], move.to[1] + moved.shift[1]))
    return moved.saying(f"Moved {counted(len(inside), 'tile')} to {where}.", traded(layout, moved.layout))


def flip(layout: Layout) -> Edited:
    """Mirrors the grid about the diagonal from its top left, so that each word changes direction."""
    if not layout.grid:
        raise Refusal("Your grid is empty.")
    left, top, _, _ = bounds(layout.grid)
    to = {(x, y): (left + y - top, top + x - left) for x, y in layout.grid}
    return _moved(layout, letters(layout.grid), to, "That").saying("Flipped your grid.")


def paste(layout: Layout, wanted: Grid) -> Edited:
    if not wanted and not layout.grid:
        raise Refusal("Your grid is empty already.")
    pasted = relaid(layout, wanted, as_drawn(wanted), "That grid")
    return pasted.saying("Your grid is as you drew it." if wanted else "Everything is back on your rack.")


def reattach(layout: Layout, lexicon: Lexicon) -> Edited:
    """Moves the largest island to the best place at which it joins the main grid."""
    best = list(islice(ways_to_reattach(layout, lexicon), 2))
    if not best:
        grid = letters(layout.grid)
        name = _name({cell: grid[cell] for cell in pieces(grid)[1]})
        raise Refusal(
            f"I can't join {name} to your grid: wherever it fits, it makes a word that is not allowed. "
            "Place a word that links the two, or say `take loose` (or `y`) to get the loose tiles back.",
            offer=(TakeLoose(),),
        )
    choice = Choice("", "", None, (), showing(layout.rack), Change(), others=len(best) > 1)
    return landed(layout, best[0]).chosen(layout, choice)


def ways_to_reattach(layout: Layout, lexicon: Lexicon) -> Iterator[Landing]:
    """Returns the landings of the largest island, best first. Raises a Refusal if the grid is not in pieces."""
    grid = letters(layout.grid)
    found = pieces(grid)
    if len(found) < 2:
        raise Refusal(NOTHING_LOOSE)
    rest = without_cells(grid, found[1])
    return landings(rest, found[0], without_cells(grid, rest), lexicon)


def landed(layout: Layout, landing: Landing) -> Edited:
    moved = _moved(layout, letters(layout.grid), dict(landing.steps()), "That")
    text = f"Reattached {_name(landing.island)}{', turned' * landing.turned}"
    if landing.words:
        text += f", making {listed(landing.words, 6)}"
    shared = traded(layout, moved.layout)
    return moved.saying(text + ".", shared and f"It shares a letter with your grid, so {shared}")


def _moved(layout: Layout, grid: Grid, to: dict[Cell, Cell], what: str) -> Edited:
    wanted = without_cells(grid, to) | {target: grid[cell] for cell, target in to.items()}
    return relaid(layout, wanted, after_moving(grid, layout.marks, to, wanted), what)


def _name(island: Grid) -> str:
    """Names an island by its longest word."""
    longest = max((run.word for run in runs(island)), key=len, default=showing(island.values()))
    return f"the loose {longest}" if len(longest) == len(island) else f"the piece with {longest}"
