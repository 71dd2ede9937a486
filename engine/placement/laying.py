"""What every edit ends with: moving the seat's real tiles to spell a grid, and saying what became of them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from engine.board.changes import Layout, change
from engine.board.grid import MAX_SPAN, Cell, Grid, Run, bounds, shifted
from engine.board.marks import Marks, is_joined, shifted_marks, tidied
from engine.board.tiles import showing
from engine.phrases import listed, some_letters
from engine.placement.position import less, side_word
from engine.replies import Refusal
from engine.state.events import Choice

_ROOM_AFTER_SHIFT = 8  # so that the next few words do not shift it again
_LAST_CELL = (26 * 27 - 1, 998)  # ZZ999, the furthest that can be typed
_MOST_LETTERS = 12  # more tiles than this are counted, not named
_MOST_HOLDERS = 4


@dataclass(frozen=True, slots=True)
class Edited:
    """The result of an edit: the seat's new layout, and what to say about it."""

    layout: Layout
    text: str = ""  # what the player is told, such as "CAT at M20 across."
    shift: Cell = (0, 0)  # how far the whole grid moved to stay on named cells
    choice: Choice | None = None  # set if the bot chose the spot, or which copy to lift

    def saying(self, *sentences: str) -> "Edited":
        return replace(self, text=" ".join(filter(None, sentences)))

    def chosen(self, before: Layout, choice: Choice) -> "Edited":
        """Returns this with `choice`, completed with what `next` needs to go back to the layout `before`."""
        back = change(self.layout, before, (-self.shift[0], -self.shift[1]))
        return replace(self, choice=replace(choice, back=back))


def relaid(layout: Layout, wanted: Grid, marks: Marks, what: str) -> Edited:
    """Moves the seat's tiles to spell `wanted`, which has these `marks`, and shifts it to stay on named cells.

    Raises a Refusal, whose sentence begins with `what`, if a tile is missing or the grid would be too large.
    """
    grid = {cell: tile for cell, tile in layout.grid.items() if wanted.get(cell) == tile[0]}
    free = [tile for cell, tile in layout.grid.items() if cell not in grid] + list(layout.rack)
    faces = list(showing(free))
    if lacking := less("".join(letter for cell, letter in wanted.items() if cell not in grid), showing(free)):
        raise Refusal(f"{what} needs {some_letters(lacking, showing(free))}.")
    for cell, letter in wanted.items():
        if cell not in grid:
            grid[cell] = free.pop(faces.index(letter))
            faces.remove(letter)
    shift = (0, 0)
    if grid:
        left, top, right, bottom = bounds(grid)
        if max(right - left, bottom - top) >= MAX_SPAN:
            raise Refusal(f"{what} would not fit: a grid spans at most {MAX_SPAN} cells each way.")
        shift = (
            _ROOM_AFTER_SHIFT - left if left < 0 or right > _LAST_CELL[0] else 0,
            _ROOM_AFTER_SHIFT - top if top < 0 or bottom > _LAST_CELL[1] else 0,
        )
    return Edited(Layout(shifted(grid, shift), tuple(free), shifted_marks(tidied(grid, marks), shift)), shift=shift)


def without_cells(grid: Grid, cells: Iterable[Cell]) -> dict[Cell, str]:
    lifted = set(cells)
    return {cell: letter for cell, letter in grid.items() if cell not in lifted}


def tiles_named(letters: Iterable[str]) -> str:
    """As in "C, A and T", or "20 tiles" for too many to read."""
    found = list(letters)
    return listed(found) if len(found) <= _MOST_LETTERS else f"{len(found)} tiles"


def traded(before: Layout, after: Layout) -> str:
    """Says which tiles the rack gained and which it lost, or returns "" if it is the same."""
    had, has = showing(before.rack), showing(after.rack)
    changes = (("came back", less(has, had)), ("came from your rack", less(had, has)))
    return " ".join(f"{tiles_named(sorted(letters))} {how}." for how, letters in changes if letters)


def holders(grid: Grid, marks: Marks, words: Iterable[Run], kept: Iterable[Cell]) -> dict[str, list[str]]:
    """Returns the words that hold the `kept` tiles of `words`, each with the letters that it holds.

    The key "" has those that no word holds, which stood alone.
    """
    found: dict[str, list[str]] = {}
    waiting = set(kept)
    for run in words:
        for cell in filter(waiting.__contains__, run.cells):
            waiting.remove(cell)
            is_held = is_joined(grid, marks, cell, not run.across)
            found.setdefault(side_word(grid, cell, grid[cell], run.across) if is_held else "", []).append(grid[cell])
    return found


def stayed(held: dict[str, list[str]]) -> str:
    """Says which tiles stayed and why, as in "A stayed for AXE, and E for EGG.", given the result of `holders`."""
    words, sentences = [word for word in held if word], []
    if len(words) > _MOST_HOLDERS:
        tiles = tiles_named(letter for word in words for letter in held[word])
        sentences.append(f"{tiles} stayed, for {listed(words)}.")
    elif words:
        parts = [f"{listed(held[word])} {'stayed ' * (word == words[0])}for {word}" for word in words]
        sentences.append(", and ".join(filter(None, [", ".join(parts[:-1]), parts[-1]])) + ".")
    if alone := held.get(""):
        sentences.append(f"{tiles_named(alone)} stayed, as {'it was' if len(alone) == 1 else 'they were'} there first.")
    return " ".join(sentences)
