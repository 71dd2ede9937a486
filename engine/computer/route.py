"""Turns a grid from the solver into the messages that would build it, one word at a time."""

from engine.board.changes import Layout
from engine.board.grid import Grid, cell_name, direction_name, letters, runs
from engine.board.tiles import Tile, faces, is_cube
from engine.moves import MAX_MOVES, Block, Paste, Place, Turn
from engine.value import Value

RouteMove = Block | Paste | Place | Turn
_MOST_LIFTS = MAX_MOVES - 15  # leaves room for a Duel's turns, the word and a call


class Leg(Value):
    """One message of a route."""

    moves: tuple[RouteMove, ...]
    tiles: int  # how many it lays


def route(layout: Layout, target: Grid) -> list[Leg]:
    """Returns the messages that turn `layout` into the grid `target`. There is always at least one.

    Each lays one word, and a word that joins the tiles already down is preferred, then the longest. The first message
    also lifts every tile that is out of place, and turns the cubes.
    """
    kept = {cell for cell, tile in layout.grid.items() if target.get(cell) == tile}
    lifts: list[RouteMove] = [Block(cell, cell) for cell in layout.grid if cell not in kept]
    if len(lifts) > _MOST_LIFTS:
        kept, lifts = set(), [Paste({})]
    free = [*layout.rack, *(tile for cell, tile in layout.grid.items() if cell not in kept)]
    preparation = (*lifts, *_turns(free, [tile for cell, tile in target.items() if cell not in kept]))
    legs = []
    words = runs(letters(target))
    while words := [run for run in words if not kept.issuperset(run.cells)]:
        run = max(words, key=lambda run: (not kept.isdisjoint(run.cells), len(run.word)))
        legs.append(Leg((*preparation, Place(run.word, run.start, run.across)), len(set(run.cells) - kept)))
        kept.update(run.cells)
        preparation = ()
    return legs or [Leg(preparation, 0)]


def _turns(free: list[Tile], wanted: list[Tile]) -> list[Turn]:
    """Returns the turns that make the `free` cubes show the faces that `wanted` needs."""
    unused, turning = list(free), []
    for tile in filter(is_cube, wanted):
        if tile in unused:
            unused.remove(tile)
        else:
            turning.append(tile)
    turns = []
    for tile in turning:
        cube = next(cube for cube in unused if faces(cube) == faces(tile))
        unused.remove(cube)
        turns.append(Turn(cube[0], tile[0]))
    # `turn` takes the first cube that can do it, so the turns that only one cube can make go first.
    return sorted(turns, key=lambda turn: sum(cube[0] == turn.showing and turn.face in cube for cube in free))


def typed(move: RouteMove) -> str:
    """Returns a route's move as a player would type it, such as `+cat m20 across` or `-h8`."""
    match move:
        case Block():
            return f"-{cell_name(move.corner)}".lower()
        case Paste():
            return "clear all"  # not read
        case Turn():
            return f"turn {move.showing} {move.face}".lower()  # not read
        case Place():
            assert move.cell is not None
            assert move.across is not None
            return f"+{move.word} {cell_name(move.cell)} {direction_name(move.across)}".lower()
