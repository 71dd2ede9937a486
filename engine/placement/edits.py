"""Carries out an edit (place, swap, lift, move a block, paste or turn) on one seat's tiles.

Most edits work out the grid of letters that they want, and `_relaid` then moves the seat's real tiles to spell it. So
one function sees to it that no tile is made or lost, and that the grid stays on cells that have names. A word with a
cell is laid as typed, even if it makes a bad word. A word with no cell must be allowed, and `ranking.py` finds its
spot.

Whenever the bot has chosen for the player, `next` can choose again. No list of spots is kept for that. The edit leaves
a `Choice`, which holds the move, the rack as it was, and the change that leads back to the layout before. `next_spot`
applies that change, lists the spots afresh, finds the one that gives the present grid, and plays the one after it. It
leaves a new `Choice` that leads back to the same layout, so `next` can go round and round.

The list must come out the same each time, though a peel may have added to the rack meanwhile. That is why it is made
from the rack in the `Choice`, less any tile that has since been dumped.
"""

from dataclasses import dataclass, replace

from engine.board.changes import Layout, change
from engine.board.grid import (
    MAX_SPAN,
    Cell,
    Grid,
    Run,
    bounds,
    cell_name,
    direction_name,
    letters,
    line,
    pieces,
    runs,
    shifted,
    step,
    unshared,
)
from engine.board.tiles import Tile, showing, turned
from engine.board.words import Lexicon
from engine.moves import Block, Cut, Edit, Lift, Paste, Place, Reattach, Swap, TakeLoose, Turn
from engine.phrases import a_letter, counted, listed, some_letters
from engine.placement import explain
from engine.placement.islands import landings
from engine.placement.position import Position, Spot, less
from engine.placement.ranking import all_spots, best_spot, best_swap, swap_spots
from engine.replies import Refusal
from engine.state.events import Choice

_ROOM_AFTER_SHIFT = 8  # so that the next few words do not shift it again
_LAST_CELL = (26 * 27 - 1, 998)  # ZZ999, the furthest that can be typed


@dataclass(frozen=True, slots=True)
class Edited:
    """The result of an edit: the seat's new layout, and what to say about it."""

    layout: Layout
    text: str  # what the player is told, such as "CAT at M20 across."
    shift: Cell = (0, 0)  # how far the whole grid moved to stay on named cells
    choice: Choice | None = None  # set if the bot chose the spot, or which copy to lift


def edit(layout: Layout, move: Edit, lexicon: Lexicon) -> Edited:
    """Returns the result of making `move` on `layout`. Raises a Refusal that says why, if it cannot be made."""
    grid = letters(layout.grid)
    match move:
        case Place(cell=None):
            _check_word(move.word, lexicon)
            position = Position(grid, showing(layout.rack), lexicon)
            spot = best_spot(position, move)
            if spot is None:
                raise explain.refusal(position, move)
            return _with_choice(layout, _on_spot(layout, spot), move)
        case Place():
            try:
                return _at_cell(layout, grid, move)
            except Refusal as refusal:
                if any(run.word == move.word and run.start != move.cell for run in runs(grid)):
                    where = f"{move.word} {cell_name(move.cell or (0, 0))}".lower()
                    raise Refusal(f"{refusal} To move the one that you have, type `move {where}`.") from None
                raise
        case Swap():
            return _swap(layout, grid, move, lexicon)
        case Lift():
            return _with_choice(layout, _lift(layout, grid, _newest(grid, move.word)), Place(""), move.word)
        case Cut():
            left = _lift(layout, grid, _newest(grid, move.word)).layout.grid
            kept = {cell: grid[cell] for piece in pieces(left)[:1] for cell in piece}
            return Edited(_relaid(layout, kept, move.word)[0], f"Cut {move.word}.")
        case TakeLoose():
            loose = [cell for piece in _pieces(grid)[1:] for cell in piece]
            return Edited(_relaid(layout, _without(grid, loose), "That")[0], "The loose tiles came back.")
        case Reattach():
            main, island, *_ = _pieces(grid)
            rest = _without(grid, island)
            for landing in landings(rest, main, {cell: grid[cell] for cell in island}, lexicon):
                after, shift = _relaid(layout, rest | {to: grid[cell] for cell, to in landing.cells.items()}, "That")
                return Edited(after, "Reattached the loose piece.", shift)
            raise Refusal("The loose piece fits nowhere. `take loose` puts it back on your rack.")
        case Block():
            return _block(layout, grid, move)
        case Paste():
            return _paste(layout, move.grid)
        case Turn():
            return _turn(layout, move)


def next_spot(layout: Layout, choice: Choice | None, lexicon: Lexicon, steps: int = 1) -> Edited:
    """Takes back the move in `choice`, and makes it again `steps` spots further on, wrapping round at the end.

    After a lift, it lifts another copy of the word instead. Raises a Refusal if there is no choice or no other spot,
    and ValueError if taking the move back needs a tile that has since been dumped.
    """
    if choice is None:
        raise Refusal("`next` moves a word that I have just found a spot for, and there is none.")
    before = choice.back.apply(layout)
    grid, current = letters(before.grid), shifted(letters(layout.grid), choice.back.shift)
    place = Place(choice.word, None, choice.across, choice.crossing)
    if choice.word:
        dumped_since = less(choice.rack, showing(before.rack))
        position = Position(grid, less(choice.rack, dumped_since), lexicon)
        spots = swap_spots(position, choice.old, place) if choice.old else all_spots(position, place)
        count = len(spots)
        index = next((i + steps for i, spot in enumerate(spots) if _was_played(spot, grid, current)), 0)
        edited = _on_spot(before, spots[index % count]) if count > 1 else None
    else:
        copies = [run for run in _copies(grid, choice.old) if unshared(grid, run)]
        count = len(copies)
        index = next((i + steps for i, run in enumerate(copies) if unshared(grid, run)[0] not in current), 0)
        edited = _lift(before, grid, copies[index % count]) if count > 1 else None
    if edited is None:
        raise Refusal(
            f"{choice.word} has no other spot." if choice.word else f"There is no other {choice.old} to lift."
        )
    (back_x, back_y), (dx, dy) = choice.back.shift, edited.shift
    return replace(
        edited,
        text=f"{edited.text} ({index % count + 1} of {count})",
        shift=(back_x + dx, back_y + dy),
        choice=replace(choice, back=change(edited.layout, before, (-dx, -dy))),
    )


def fits_directly(layout: Layout, word: str, lexicon: Lexicon) -> bool:
    """Whether the word is allowed, and has a spot for which nothing need be lifted."""
    return word in lexicon and any(Position(letters(layout.grid), showing(layout.rack), lexicon).spots(Place(word)))


def _pieces(grid: Grid) -> list[list[Cell]]:
    if len(found := pieces(grid)) < 2:
        raise Refusal("Nothing on your grid is loose.")
    return found


def _was_played(spot: Spot, before: Grid, current: Grid) -> bool:
    """Whether playing `spot` on the grid `before` gives the `current` one."""
    return all(current.get(cell) == letter for cell, letter in spot.laid.items()) and spot.on(before) == current


def _with_choice(before: Layout, edited: Edited, place: Place, old: str = "") -> Edited:
    """Returns `edited` with the Choice that `next` needs to make the move another way."""
    back = change(edited.layout, before, (-edited.shift[0], -edited.shift[1]))
    return replace(edited, choice=Choice(place.word, old, place.across, place.crossing, showing(before.rack), back))


def _check_word(word: str, lexicon: Lexicon) -> None:
    if len(word) == 1:
        raise Refusal(f"Name the word that the {word} makes, or give it a cell, as in `{word.lower()} m20`.")
    if word not in lexicon:
        raise Refusal(lexicon.objection(word))


def _relaid(layout: Layout, wanted: Grid, what: str) -> tuple[Layout, Cell]:
    """Moves the seat's tiles to spell `wanted`. Returns the layout, and the shift that keeps it on named cells.

    Raises a Refusal, whose sentence begins with `what`, if a tile is missing or the grid would be too large.
    """
    grid = {cell: tile for cell, tile in layout.grid.items() if wanted.get(cell) == tile[0]}
    free: list[Tile] = [tile for cell, tile in layout.grid.items() if cell not in grid] + list(layout.rack)
    if lacking := less("".join(letter for cell, letter in wanted.items() if cell not in grid), showing(free)):
        raise Refusal(f"{what} needs {some_letters(lacking, showing(free))}.")
    for cell, letter in wanted.items():
        if cell not in grid:
            grid[cell] = free.pop(showing(free).index(letter))
    shift = (0, 0)
    if grid:
        left, top, right, bottom = bounds(grid)
        if max(right - left, bottom - top) >= MAX_SPAN:
            raise Refusal(f"{what} would not fit: a grid spans at most {MAX_SPAN} cells each way.")
        shift = (
            _ROOM_AFTER_SHIFT - left if left < 0 or right > _LAST_CELL[0] else 0,
            _ROOM_AFTER_SHIFT - top if top < 0 or bottom > _LAST_CELL[1] else 0,
        )
    return Layout(shifted(grid, shift), tuple(free)), shift


def _described(run: Run, shift: Cell) -> str:
    start = cell_name((run.start[0] + shift[0], run.start[1] + shift[1]))
    return f"{run.word} at {start}" + (f" {direction_name(run.across)}" if len(run.word) > 1 else "")


def _on_spot(layout: Layout, spot: Spot) -> Edited:
    after, shift = _relaid(layout, spot.on(letters(layout.grid)), spot.run.word)
    text = _described(spot.run, shift)
    if spot.replaced and spot.replaced.word != spot.run.word:
        text += f", in place of {spot.replaced.word}"
    if spot.sides:
        text += f", also making {listed(spot.sides)}"
    return Edited(after, text + ".", shift)


def _at_cell(layout: Layout, grid: Grid, place: Place) -> Edited:
    """Lays the word from its cell on `grid`, which is the seat's grid less anything lifted for it.

    If no direction was given, both are tried: first one in which the word runs on into no other tile, across before
    down.
    """
    assert place.cell is not None
    word, start = place.word, place.cell

    def ends_are_clear(across: bool) -> bool:
        return step(start, across, -1) not in grid and step(start, across, len(word)) not in grid

    refusals = []
    directions = sorted((True, False), key=ends_are_clear, reverse=True) if place.across is None else [place.across]
    for across in directions:
        wanted = dict(zip(line(start, across, len(word)), word, strict=True))
        try:
            for cell, letter in wanted.items():
                if grid.get(cell, letter) != letter:
                    name = cell_name(cell)
                    raise Refusal(f"{word} would run into the {grid[cell]} at {name}. `-{name.lower()}` lifts it.")
            after, shift = _relaid(layout, {**grid, **wanted}, word)
            if after.grid == layout.grid:
                raise Refusal(f"{word} is already there.")
        except Refusal as refusal:
            refusals.append(refusal)
        else:
            return Edited(after, _described(Run(word, start, across), shift) + ".", shift)
    raise refusals[0]


def _copies(grid: Grid, word: str) -> list[Run]:
    """Returns every run that spells `word`. Raises a Refusal if there is none."""
    found = runs(grid)
    copies = [run for run in found if run.word == word]
    if copies:
        return copies
    if len(word) == 1:
        cells = [cell_name(cell).lower() for cell, letter in grid.items() if letter == word]
        raise Refusal(
            f"Name the word or the cell to lift, as in `-{cells[-1]}`."
            if cells
            else f"There is no {word} on your grid."
        )
    within = [run.word for run in found if word in run.word]
    raise Refusal(f"There is no {word} on your grid." + (f" Did you mean {within[0]}?" if within else ""))


def _newest(grid: Grid, word: str) -> Run:
    """Returns the copy of `word` that was laid last, preferring those that have a tile to lift."""
    order_laid = {cell: index for index, cell in enumerate(grid)}
    return max(
        _copies(grid, word), key=lambda run: (bool(unshared(grid, run)), max(order_laid[cell] for cell in run.cells))
    )


def _without(grid: Grid, cells: list[Cell]) -> dict[Cell, str]:
    lifted = set(cells)
    return {cell: letter for cell, letter in grid.items() if cell not in lifted}


def _lift(layout: Layout, grid: Grid, run: Run) -> Edited:
    cells = unshared(grid, run)
    if not cells:
        block = f"{cell_name(run.start)}:{cell_name(run.cells[-1])}".lower()
        raise Refusal(f"Other words use every tile of {run.word}. `-{block}` lifts them all the same.")
    after, shift = _relaid(layout, _without(grid, cells), run.word)
    return Edited(after, f"Lifted {run.word}.", shift)


def _swap(layout: Layout, grid: Grid, swap: Swap, lexicon: Lexicon) -> Edited:
    run = _newest(grid, swap.old)
    if swap.new.cell is not None:
        return _at_cell(layout, _without(grid, unshared(grid, run)), swap.new)
    _check_word(swap.new.word, lexicon)
    position = Position(grid, showing(layout.rack), lexicon)
    if spot := best_swap(position, swap.old, swap.new):
        return _with_choice(layout, _on_spot(layout, spot), swap.new, swap.old)
    if swap.old == swap.new.word:
        raise Refusal(f"{swap.old} has no other spot. Give it a cell, as in `move {swap.old.lower()} h8 down`.")
    raise Refusal(explain.nearest_miss(position.lifting(run, unshared(grid, run)), swap.new))


def _block(layout: Layout, grid: Grid, block: Block) -> Edited:
    left, top, right, bottom = bounds((block.corner, block.opposite))
    inside = {(x, y): letter for (x, y), letter in grid.items() if left <= x <= right and top <= y <= bottom}
    if not inside:
        where = cell_name(block.corner) + (f":{cell_name(block.opposite)}" if block.corner != block.opposite else "")
        raise Refusal(f"There is no tile at {where}.")
    rest = _without(grid, list(inside))
    if block.to is None:
        after, shift = _relaid(layout, rest, "That")
        return Edited(after, f"Lifted {listed(inside.values())}.", shift)
    moved = shifted(inside, (block.to[0] - left, block.to[1] - top))
    for cell, letter in moved.items():
        if rest.get(cell, letter) != letter:
            raise Refusal(f"That block would run into the {rest[cell]} at {cell_name(cell)}.")
    if moved == inside:
        raise Refusal("That block is already there.")
    after, shift = _relaid(layout, rest | moved, "That block")
    return Edited(after, f"Moved {counted(len(inside), 'tile')} to {cell_name(block.to)}.", shift)


def _paste(layout: Layout, wanted: Grid) -> Edited:
    if not wanted and not layout.grid:
        raise Refusal("Your grid is empty already.")
    after, shift = _relaid(layout, wanted, "That grid")
    return Edited(after, "Your grid is as you drew it." if wanted else "Everything is back on your rack.", shift)


def _turn(layout: Layout, turn: Turn) -> Edited:
    if all(len(tile) == 1 for tile in (*layout.rack, *layout.grid.values())):
        raise Refusal("`turn` is for the cubes of a Duel. These tiles have one face.")
    cubes = [cube for cube in layout.rack if cube[0] == turn.showing]
    if not cubes:
        raise Refusal(f"No cube on your rack shows {a_letter(turn.showing)}.")
    cube = next((cube for cube in cubes if turn.face in cube[1:]), None)
    if cube is None:
        others = sorted({face for cube in cubes for face in cube[1:]})
        raise Refusal(f"Your {turn.showing} does not turn to {turn.face}. It has {listed(others, 25)}.")
    rack = list(layout.rack)
    rack[rack.index(cube)] = turned(cube, turn.face)
    return Edited(Layout(layout.grid, tuple(rack)), f"Turned {turn.showing} to {turn.face}.")
