"""A computer player. It sees one seat's view, and plays through the same moves as a person."""

from collections.abc import Container
from random import Random

from engine.board.grid import bad_runs, pieces
from engine.board.tiles import WILD
from engine.computer.route import route
from engine.levels import Level
from engine.moves import Call, FreeWild, Move
from engine.placement.wilds import freeable
from engine.solver import DEFAULT_EFFORT, Solution, Vocabulary, solve
from engine.value import Value
from engine.views.seat import SeatView

_LAST_RESORT_EFFORT = 4 * DEFAULT_EFFORT


class Step(Value):
    """One message that a computer player means to send."""

    delay: float  # seconds to wait before sending it
    moves: tuple[Move, ...]


def choose(view: SeatView, level: Level, rng: Random, vocabulary: Vocabulary, allowed: Container[str]) -> list[Step]:
    """Returns the computer's next messages, in order. The list is empty if it can only wait for the others.

    It builds a better grid if it can find one, and calls once its rack is empty. Otherwise it dumps its hardest tile
    or, if it may not, says that it is stuck. It does neither while a power's ban may be all that is in its way.
    """

    def pause(tiles: float) -> float:
        return level.seconds_a_tile * tiles * rng.uniform(0.4, 1.6)

    allowed = view.unbanned(allowed)
    if not view.board.rack and is_valid(view, allowed):
        return [Step(pause(0.2), (Call("due"),))]
    if freeable(view.layout):  # a wild is easier to place than any letter
        return [Step(pause(0.5), (FreeWild(),))]
    solution = improve(view, vocabulary, allowed, rng)
    if solution is None:
        if view.powers.stops("twos") or view.powers.stops("dumps"):
            return []
        if view.can_dump:
            return [Step(pause(0.5), (Call("dump", hardest(view)),))]
        return [] if view.stuck or view.table.ballot else [Step(pause(1), (Call("stuck"),))]
    legs = route(view.layout, solution.tiles)
    # Its pace is in tiles gained, so that rebuilding a word does not make a level slower than it claims to be.
    share = max(1, len(solution.grid) - len(view.tiles)) / max(1, sum(leg.tiles for leg in legs))
    steps = [Step(pause(share * max(1, leg.tiles)), leg.moves) for leg in legs]
    if not view.tiles and len(steps) > 1:
        # Minutes of an empty grid look like a fault, so it lays its first word early and makes up the time after.
        early = max(0.0, steps[0].delay - level.seconds_a_tile / 2)
        steps[:2] = Step(steps[0].delay - early, steps[0].moves), Step(steps[1].delay + early, steps[1].moves)
    if not solution.left:
        steps[-1] = Step(steps[-1].delay, (*steps[-1].moves, Call("due")))
    return steps


def is_valid(view: SeatView, allowed: Container[str]) -> bool:
    """Whether the seat's grid is one piece of two or more tiles, with only allowed words. The rack is not looked at."""
    grid = view.board.grid
    return len(grid) > 1 and len(pieces(grid)) == 1 and not bad_runs(grid, view.lexicon(allowed))


def improve(view: SeatView, vocabulary: Vocabulary, allowed: Container[str], rng: Random) -> Solution | None:
    """Returns a valid grid with more tiles than the seat's own, or None if the solver finds none.

    If the seat's grid is not valid, any valid grid will do. A seat that cannot dump searches harder before giving up.
    """
    to_beat = len(view.tiles) if is_valid(view, allowed) else 0
    for effort in (DEFAULT_EFFORT,) if view.can_dump else (DEFAULT_EFFORT, _LAST_RESORT_EFFORT):
        solution = solve(
            view.board.rack, vocabulary, rng, grid=view.tiles, allowed=allowed, min_word=view.min_word, effort=effort
        )
        if len(solution.grid) > to_beat:
            return solution
    return None


def hardest(view: SeatView) -> str:
    """Returns the letter on the rack that is best dumped: one that is hard to use, or that it has many of."""
    rack = view.board.rack
    return max(rack, key=lambda tile: (tile != WILD, view.alphabet.hardness[tile[0]] + rack.count(tile)))[0]
