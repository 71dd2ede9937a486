"""What every edit ends with: moving the seat's real tiles to spell a grid, and saying what became of them."""

from collections.abc import Iterable

from engine.board.changes import Layout, change
from engine.board.grid import MAX_SPAN, Cell, Grid, Run, bounds, shifted
from engine.board.marks import Marks, is_joined, shifted_marks, tidied
from engine.board.tiles import WILD, off_grid, showing, wild_as
from engine.placement.naming import beyond_wilds, some_letters, tiles_named
from engine.placement.position import less, short_of, side_word
from engine.replies import Refusal
from engine.state.events import Choice
from engine.text import NOTHING, Text, joined, listed, plural, sentences, tr
from engine.value import Value, replace

_ROOM_AFTER_SHIFT = 8  # so that the next few words do not shift it again
_LAST_CELL = (26 * 27 - 1, 998)  # ZZ999, the furthest that can be typed
_MOST_HOLDERS = 4


class Edited(Value):
    """The result of an edit: the seat's new layout, and what to say about it."""

    layout: Layout
    text: Text = NOTHING  # what the player is told, such as "CAT at M20 across."
    shift: Cell = (0, 0)  # how far the whole grid moved to stay on named cells
    choice: Choice | None = None  # set if the bot chose the spot, or which copy to lift

    def saying(self, *said: Text) -> "Edited":
        return replace(self, text=sentences(*said))

    def chosen(self, before: Layout, choice: Choice) -> "Edited":
        """Returns this with `choice`, completed with what `next` needs to go back to the layout `before`."""
        back = change(self.layout, before, (-self.shift[0], -self.shift[1]))
        return replace(self, choice=replace(choice, back=back))


def relaid(layout: Layout, wanted: Grid, marks: Marks, word: str = "", wild: str = "") -> Edited:
    """Moves the seat's tiles to spell `wanted`, which has these `marks`, and shifts it to stay on named cells.

    Wilds stand for the letters `wild`, and otherwise only for those that no real tile is left for.

    Raises a Refusal, which names the `word` that is being laid, if a tile is missing or the grid would be too large.
    """
    grid = {cell: tile for cell, tile in layout.grid.items() if wanted.get(cell) == tile[0]}
    free = [off_grid(tile) for cell, tile in layout.grid.items() if cell not in grid] + list(layout.rack)
    needed = "".join([letter for cell, letter in wanted.items() if cell not in grid])
    if unused := less(wild, needed):
        raise Refusal(tr("{word} would lay no {letter} there for a wild to stand for.", word=word, letter=unused[0]))
    for letter in wild:
        free.remove(WILD)
        free.insert(0, wild_as(letter))
    faces = list(held := showing(free))
    if lacking := short_of(needed, held):
        tiles = some_letters(lacking, held)
        why = (
            tr("{word} needs {tiles}.", word=word, tiles=tiles) if word else tr("That grid needs {tiles}.", tiles=tiles)
        )
        raise Refusal(sentences(why, beyond_wilds(held)))
    for cell, letter in wanted.items():
        if cell not in grid:
            index = faces.index(letter if letter in faces else WILD)
            grid[cell] = wild_as(letter) if faces[index] == WILD else free[index]
            del free[index], faces[index]
    after, shift = on_named_cells(Layout(grid, tuple(free), tidied(grid, marks)), word)
    return Edited(after, shift=shift)


def on_named_cells(layout: Layout, word: str = "") -> tuple[Layout, Cell]:
    """Returns the layout, shifted if it has grown past an edge, and that shift. Raises a Refusal if it is too large."""
    left, top, right, bottom = bounds(layout.grid) if layout.grid else (0, 0, 0, 0)
    if max(right - left, bottom - top) >= MAX_SPAN:
        raise Refusal(_too_wide(word))
    shift = (
        _ROOM_AFTER_SHIFT - left if left < 0 or right > _LAST_CELL[0] else 0,
        _ROOM_AFTER_SHIFT - top if top < 0 or bottom > _LAST_CELL[1] else 0,
    )
    if shift != (0, 0):
        layout = Layout(shifted(layout.grid, shift), layout.rack, shifted_marks(layout.marks, shift))
    return layout, shift


def _too_wide(word: str) -> Text:
    if word:
        return tr("{word} would not fit: a grid spans at most {most} cells each way.", word=word, most=MAX_SPAN)
    return tr("That would not fit: a grid spans at most {most} cells each way.", most=MAX_SPAN)


def without_cells(grid: Grid, cells: Iterable[Cell]) -> dict[Cell, str]:
    left = dict(grid)
    for cell in cells:
        left.pop(cell, None)
    return left


def after_lifting(layout: Layout, cells: Iterable[Cell]) -> Layout:
    """Returns the layout with the tiles on `cells` back on the rack. The marks are left as they were."""
    lifted = list(cells)
    rack = (*layout.rack, *(off_grid(layout.grid[cell]) for cell in lifted))
    return Layout(without_cells(layout.grid, lifted), rack, layout.marks)


def traded(before: Layout, after: Layout) -> Text:
    """Says which tiles the rack gained and which it lost, if any. A wild that was laid is left to `wilds.stand_for`."""
    had, has = showing(before.rack), showing(after.rack)
    gained, lost = sorted(less(has, had).replace(WILD, "")), sorted(less(had, has).replace(WILD, ""))
    wilds = has.count(WILD) - had.count(WILD)
    return sentences(
        plural("{tiles} came back.", "{tiles} came back.", len(gained), tiles=tiles_named(gained)) if gained else None,
        plural("A wild came back.", "{count} wilds came back.", wilds) if wilds > 0 else None,
        plural("{tiles} came from your rack.", "{tiles} came from your rack.", len(lost), tiles=tiles_named(lost))
        if lost
        else None,
    )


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


def stayed(held: dict[str, list[str]]) -> Text:
    """Says which tiles stayed and why, as in "A stayed for AXE, and E for EGG.", given the result of `holders`."""
    for_words = _stayed_for({word: tiles for word, tiles in held.items() if word})
    if not (alone := held.get("")):
        return for_words
    return sentences(
        for_words,
        plural(
            "{tiles} stayed, as it was there first.",
            "{tiles} stayed, as they were there first.",
            len(alone),
            tiles=tiles_named(alone),
        ),
    )


def _stayed_for(held: dict[str, list[str]]) -> Text:
    if not held:
        return NOTHING
    if len(held) > _MOST_HOLDERS:
        tiles = tiles_named(letter for letters in held.values() for letter in letters)
        # Translators: {tiles} are always several. They stayed on the grid because {words} need them.
        return tr("{tiles} stayed, for {words}.", tiles=tiles, words=listed(held))
    first, *others = held
    count = len(held[first])
    if not others:
        return plural(
            "{tiles} stayed for {word}.", "{tiles} stayed for {word}.", count, tiles=listed(held[first]), word=first
        )
    # Translators: one of a list, as in "A stayed for AXE, T for TOP, and E for EGG."
    *between, last = (tr("{tiles} for {word}", tiles=listed(held[word]), word=word) for word in others)
    names: dict[str, Text | str] = {"tiles": listed(held[first]), "word": first, "last": last}
    if between:
        return plural(
            "{tiles} stayed for {word}, {others}, and {last}.",
            "{tiles} stayed for {word}, {others}, and {last}.",
            count,
            others=joined(", ", between),
            **names,
        )
    return plural("{tiles} stayed for {word}, and {last}.", "{tiles} stayed for {word}, and {last}.", count, **names)
