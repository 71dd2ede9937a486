"""Help from the solver: a move to make now.

A hint is the gentlest move that gets the player on. A word that fits as the grid stands comes first, then one that
moves a few tiles, then a dump. Only someone who cannot dump is told to rebuild.
"""

from collections.abc import Container, Iterable, Sequence
from contextlib import suppress
from random import Random

from engine.board.changes import Layout
from engine.board.grid import Grid, bad_runs, letters, pieces, runs
from engine.board.words import Lexicon
from engine.computer.player import hardest, improve, is_valid
from engine.computer.route import RouteMove, route, typed
from engine.computer.steps import in_steps
from engine.moves import Call, Edit, FreeWild, Lift, Move, Paste, Place, Reattach, TakeLoose, Turn
from engine.notation.parser import parse
from engine.notation.writing import written
from engine.placement.edits import edit
from engine.placement.wilds import freeable, stand_for
from engine.replies import Refusal, Reply
from engine.solver import Vocabulary, extend
from engine.text import NOTHING, Text, plural, sentences, tr, worded
from engine.value import Value
from engine.views.seat import SeatView

FEW = 6  # moving more tiles than this is a rebuild
_ANSWERS = ("yes", "yea", "yeah", "yep", "yup", "aye", "sure", "ok", "okay", "no", "nope", "nah", "naw")  # to an offer


class Hint(Value):
    """Moves to offer. Each word has its cell, so it goes where the hint meant even after another tile is drawn."""

    moves: tuple[Move, ...]
    why: Text
    typed: str = ""  # the same as one message; a rebuild is too long to have one
    meaning: Text = NOTHING  # of its `word`

    @property
    def word(self) -> str:
        """The longest that it names, if it names any."""
        named = [move.word for move in self.moves if isinstance(move, Place)] if self.typed else []
        return max(named, key=len, default="")

    @property
    def reply(self) -> Reply:
        if self.typed:
            typed = sentences(tr("💡 Try `{moves}`.", moves=self.typed), self.why, tr("`y` plays it."))
        else:
            typed = sentences(tr("💡 Try a rebuild."), self.why, tr("`y` does it for you, and `u` takes it back."))
        on_page = sentences(in_steps(self.moves) if self.typed else tr("Rebuild."), self.why)
        return Reply(sentences(worded(typed, on_page), self.meaning), offer=self.moves, show="hint")


def hint(view: SeatView, vocabulary: Vocabulary, allowed: Container[str], rng: Random) -> Hint:
    if view.call_is_due:
        call = Call("peel" if view.call == "peel" else "bananas")
        return _single(call, tr("All your tiles are in one crossword."))
    allowed = view.unbanned(allowed)
    layout, lexicon, valid = view.layout, view.lexicon(allowed), is_valid(view, allowed)
    if view.board.islands and _is_sound(_after(layout, [Reattach()], lexicon), lexicon):
        return _single(Reattach(), tr("That joins your loose piece on."))
    solution = improve(view, vocabulary, allowed, rng)
    target: Grid | None = solution.tiles if solution else None
    if valid and (target is None or _moved(layout, target)):
        extended = extend(layout.rack, vocabulary, rng, grid=layout.grid, allowed=allowed, min_word=view.min_word)
        target = extended if len(extended) > len(layout.grid) else target
    if (target is None or _moved(layout, target)) and (cells := freeable(layout)):
        return _single(FreeWild(layout.grid[cells[0]][0]), tr("That frees a wild, which is easier to place."))
    if target and _moved(layout, target) <= FEW:
        return _towards(target, layout, lexicon, valid)
    if layout.grid and not valid:
        return _mending(view, lexicon)
    if view.can_dump:
        why = tr("Using your rack would take a rebuild.") if target else tr("I see no word for what is on your rack.")
        return _single(Call("dump", hardest(view)), sentences(why, tr("A dump draws three, and can't be undone.")))
    if target is None:
        return _single(Call("stuck?"), tr("I see no way to place more, and you can't dump."))
    moves = _first_gain(target, layout, lexicon, len(layout.grid))
    why = plural(
        "You can't dump, and the only way on that I see moves {count} tile.",
        "You can't dump, and the only way on that I see moves {count} tiles.",
        _moved(layout, target),
    )
    return Hint(moves, why)


def _single(move: Move, why: Text) -> Hint:
    return Hint((move,), why, written([move]))


def _mending(view: SeatView, lexicon: Lexicon) -> Hint:
    """Takes back the least that is wrong with a grid."""
    if view.board.islands:
        return _single(TakeLoose(), tr("I see no easy way to join your loose tiles on."))
    for run in sorted(view.board.bad, key=lambda run: len(run.word)):
        if _after(view.layout, [Lift(run.word)], lexicon):
            return _single(Lift(run.word), tr("{word} is not allowed.", word=run.word))
    return _single(Paste({}), tr("I see no way to mend this grid."))


def _towards(target: Grid, layout: Layout, lexicon: Lexicon, valid: bool) -> Hint:
    moves = _first_gain(target, layout, lexicon, len(layout.grid) if valid else 0)
    if not (moved := _moved(layout, target)):
        why = tr("It fits without moving a tile.") if layout.grid else tr("Your rack makes it.")
    elif valid:
        why = plural(
            "I see no word that fits, but moving {count} tile makes room.",
            "I see no word that fits, but moving {count} tiles makes room.",
            moved,
        )
    else:
        why = tr("That mends your grid.")
    if after := _after(layout, moves, lexicon):
        why = sentences(why, stand_for(tile for cell, tile in after.grid.items() if layout.grid.get(cell) != tile))
    match moves:
        case (Place(word),) if _same_letters(_after(layout, [Place(word)], lexicon), _after(layout, moves, lexicon)):
            return Hint(moves, why, _without_needless_plus(f"+{word.lower()}", lexicon))  # as players type it
    return Hint(moves, why, ", ".join(_without_needless_plus(typed(move), lexicon) for move in moves))


def _first_gain(target: Grid, layout: Layout, lexicon: Lexicon, to_beat: int) -> tuple[RouteMove, ...]:
    """The route to `target`, as far as its first sound grid of more than `to_beat` tiles."""
    moves: list[RouteMove] = []
    for leg in route(layout, target):
        moves += leg.moves
        after = _after(layout, moves, lexicon)
        if after and len(after.grid) > to_beat and _is_sound(after, lexicon):
            break
    match moves:
        case [*turns, Place(word)] if not layout.grid and not any(isinstance(move, Place) for move in turns):
            # A first word goes where it would if it were typed.
            if (after := _after(layout, [*turns, Place(word)], lexicon)) and (laid := runs(letters(after.grid))):
                moves[-1] = Place(word, laid[0].start, laid[0].across)
    return tuple(_without_spare_turns(layout, moves, lexicon))


def _moved(layout: Layout, target: Grid) -> int:
    return len(layout.grid.items() - target.items())


def _after(layout: Layout, moves: Iterable[Edit], lexicon: Lexicon) -> Layout | None:
    """None if one of the moves is refused."""
    with suppress(Refusal):
        for move in moves:
            layout = edit(layout, move, lexicon).layout
        return layout
    return None


def _is_sound(layout: Layout | None, lexicon: Lexicon) -> bool:
    return layout is not None and len(pieces(layout.grid)) == 1 and not bad_runs(letters(layout.grid), lexicon)


def _same_letters(one: Layout | None, other: Layout | None) -> bool:
    return one is not None and other is not None and letters(one.grid) == letters(other.grid)


def _without_spare_turns(layout: Layout, moves: Sequence[RouteMove], lexicon: Lexicon) -> list[RouteMove]:
    """Drops each turn that the other moves can do without.

    A route turns every cube at the start, but a hint needs only those of its own word.
    """
    kept = list(moves)
    for turn in (move for move in moves if isinstance(move, Turn)):
        fewer = [move for move in kept if move is not turn]
        if fewer and _after(layout, fewer, lexicon):
            kept = fewer
    return kept


def _without_needless_plus(text: str, lexicon: Lexicon) -> str:
    bare, alphabet = text.removeprefix("+"), lexicon.alphabet
    return bare if bare != text and bare not in _ANSWERS and parse(text, alphabet) == parse(bare, alphabet) else text
