"""Help from the solver: a move to type now, and how a finished hand could have gone out."""

from collections.abc import Container, Sequence
from contextlib import suppress
from random import Random

from engine.board.changes import Layout
from engine.board.grid import letters, runs
from engine.board.words import Lexicon
from engine.computer.player import hardest, improve
from engine.computer.route import RouteMove, route, typed
from engine.moves import Place, Turn
from engine.notation.parser import parse
from engine.placement.edits import edit
from engine.replies import Refusal
from engine.solver import DEFAULT_EFFORT, Vocabulary, solve
from engine.state.hand import Seat
from engine.views.scenes import Board
from engine.views.seat import SeatView


def hint(view: SeatView, vocabulary: Vocabulary, allowed: Container[str], rng: Random) -> str:
    """Returns one message that the player could type next: a word, a few edits, a dump, a call or `stuck`."""
    if view.call_is_due:
        return view.call
    solution = improve(view, vocabulary, allowed, rng)
    if solution is None:
        if not view.board.rack:
            return "clear all"
        return f"dump {hardest(view).lower()}" if view.can_dump else "stuck"
    layout, lexicon = view.layout, Lexicon(allowed, view.min_word)
    first_moves = route(layout, solution.tiles)[0].moves
    if len(first_moves) == 1 or not (view.board.bad or view.board.islands):
        # A bare word is what players type, so it is the better hint wherever it does the job.
        new_words = [run.word for run in runs(solution.grid) if run not in runs(view.board.grid)]
        for word in sorted(new_words, key=len, reverse=True):
            try:
                after = edit(layout, Place(word), lexicon).layout
            except Refusal:
                continue
            if len(first_moves) > 1 or not layout.grid or letters(after.grid).items() <= solution.grid.items():
                return word.lower() if parse(word) == (Place(word),) else f"+{word.lower()}"
    return ", ".join(_without_needless_plus(typed(move)) for move in _without_spare_turns(layout, first_moves, lexicon))


def _without_spare_turns(layout: Layout, moves: Sequence[RouteMove], lexicon: Lexicon) -> list[RouteMove]:
    """Drops each turn that the other moves can do without.

    A route turns every cube at the start, but a hint needs only those of its own word.
    """
    kept = list(moves)
    for turn in (move for move in moves if isinstance(move, Turn)):
        fewer = [move for move in kept if move is not turn]
        with suppress(Refusal):
            trial = layout
            for move in fewer:
                trial = edit(trial, move, lexicon).layout
            kept = fewer or kept
    return kept


def _without_needless_plus(text: str) -> str:
    return text[1:] if text.startswith("+") and parse(text) == parse(text[1:]) else text


def way_out(seat: Seat, vocabulary: Vocabulary, allowed: Container[str], rng: Random) -> Board:
    """Returns the seat's grid with as many of its tiles worked in as the solver can manage, and the changes marked."""
    solution = solve(
        seat.rack, vocabulary, rng, grid=seat.grid, allowed=allowed, min_word=seat.min_word, effort=4 * DEFAULT_EFFORT
    )
    changed = frozenset(cell for cell, tile in solution.tiles.items() if seat.grid.get(cell) != tile)
    return Board(solution.grid, tuple(sorted(solution.left)), last=changed)
