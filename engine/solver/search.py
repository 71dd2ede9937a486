"""The search for a grid: build until stuck, lift a little, and build again.

Laying words greedily, awkward letters first, empties most racks at once. When it does not, full backtracking would
take too long. Instead a retry lifts a word at random and builds again, with a slightly different `Style`. The result
is carried on with if its rack is no harder than before, and now and then even if it is, as a way out of dead ends.
The fullest grid ever seen is the answer.

There are two phases. `mend` starts from the grid that was given: it trims the bad words, joins the pieces, and works
the rack in. A player should still recognise their grid, so at first no good tile may move, and every second retry
allows one more. `rebuild` starts from an empty grid. It is the only phase when no grid was given, and otherwise the
last resort.

Both stop when the rack is empty or the `Effort` is spent.
"""

import math
import random
from collections.abc import Container, Sequence
from types import MappingProxyType

from engine.board.grid import MAX_SPAN, Cell, Grid, Run, letters, runs
from engine.board.tiles import Tile
from engine.solver.builder import USUAL_REACH, Arrangement, Builder, Style
from engine.solver.effort import Effort
from engine.solver.lifting import loosened, without_bad_words
from engine.solver.usable_words import UsableWords
from engine.solver.vocabulary import Vocabulary
from engine.value import Value

DEFAULT_EFFORT = 40_000

# How many retries a fresh grid gets without progress, before it is given up for another.
_RETRIES = 40
# The share of the effort for mending a given grid. The rest is held back for building afresh.
_MENDING_SHARE = 0.6


class Solution(Value):
    """What `solve` returns: the fullest grid that it found, and the tiles that it could not place."""

    grid: dict[Cell, str]
    """One valid, connected grid of letters, or an empty one."""
    left: tuple[Tile, ...]
    """The tiles that are not in it."""
    tiles: dict[Cell, Tile]
    """The tile on each cell, turned to the face that is used."""


def solve(
    tiles: Sequence[Tile],
    vocabulary: Vocabulary,
    rng: random.Random,
    *,
    grid: Grid = MappingProxyType({}),
    allowed: Container[str] | None = None,
    min_word: int = 2,
    effort: int = DEFAULT_EFFORT,
) -> Solution:
    """Places as many of `tiles` as it can within `effort` steps, moving as little of `grid` as it can.

    Every word that it makes is in `vocabulary` and in `allowed`, and has at least `min_word` letters. A word that is
    in `grid` already need not be in `vocabulary`, if `allowed` is given.
    """
    steps = Effort(effort)
    builder = Builder(UsableWords(vocabulary, allowed, min_word, steps), rng, steps)
    # Sorted, so that the order in which a grid was written does not change the answer.
    search = _Search(Arrangement(dict(sorted(grid.items())), tuple(tiles)), builder)
    if grid:
        steps.left = effort * _MENDING_SHARE
        search.mend()
        steps.left = effort * (1 - _MENDING_SHARE)
    search.rebuild()
    return Solution(letters(search.best.grid), search.best.rack, search.best.grid)


def extend(
    tiles: Sequence[Tile],
    vocabulary: Vocabulary,
    rng: random.Random,
    *,
    grid: Grid,
    allowed: Container[str],
    min_word: int,
) -> Grid:
    """Returns a valid `grid` with words added from `tiles`, as many as fit without moving any tile that is down."""
    steps = Effort(DEFAULT_EFFORT)
    builder = Builder(UsableWords(vocabulary, allowed, min_word, steps), rng, steps)
    return builder.grow(Arrangement(dict(sorted(grid.items())), tuple(tiles)), Style(hard_first=False)).grid


class _Search:
    """One call of `solve`. `best` is the fullest valid arrangement so far."""

    def __init__(self, given: Arrangement, builder: Builder) -> None:
        self._given = given
        self._given_words = set(runs(letters(given.grid)))
        self._builder = builder
        self._rng = builder.rng
        self._effort = builder.effort
        self.best = given.keeping({})
        # A square that the tiles would fill to about a third.
        self._side = min(MAX_SPAN, round(1.65 * math.sqrt(len(self.best.rack))) + 2)

    def mend(self) -> None:
        """Works the rack into the given grid. The longer that fails, the more of the grid may move."""
        sound = self._given.keeping(without_bad_words(self._given.grid, self._is_good))
        base = self._builder.join(sound)
        self._keep_if_best(base)
        current = self._grow(base, 0)
        retry = 0
        while not self._done:
            retry += 1
            # The first retry lifts nothing, and only allows a wider grid. After that, odd retries try to lift
            # only tiles that this search has laid, and even ones may lift any.
            start = current if retry == 1 else self._loosen(current, base.grid if retry % 2 else {})
            may_move = retry // 2
            if _moved(base, start) > may_move:
                start = self._loosen(base, {})
                if _moved(base, start) > may_move:
                    continue
            current = self._choose(current, self._grow(start, retry))

    def rebuild(self) -> None:
        """Builds from nothing, as often as the effort allows."""
        retry = 0
        while not self._done:
            current = self._grow(self.best.keeping({}), retry)
            if not current.grid:
                return
            fewest, stalled = len(current.rack), 0
            while stalled < _RETRIES and not self._done:
                retry += 1
                stalled += 1
                start = current
                for _ in range(self._rng.randint(1, 2 + stalled // 8)):
                    start = self._loosen(start, {})
                current = self._choose(current, self._grow(start, retry))
                if len(current.rack) < fewest:
                    fewest, stalled = len(current.rack), 0

    @property
    def _done(self) -> bool:
        return not self.best.rack or self._effort.spent

    def _is_good(self, run: Run) -> bool:
        """Whether a word may be on the grid. One that the solver does not know may stay only where it was given."""
        usable = self._builder.usable
        return usable.may_make(run.word) or (run in self._given_words and usable.may_stay(run.word))

    def _grow(self, current: Arrangement, retry: int) -> Arrangement:
        current = self._builder.grow(current, self._style(retry, len(current.rack)))
        self._keep_if_best(current)
        return current

    def _style(self, retry: int, in_hand: int) -> Style:
        if retry == 0:
            return Style(self._side)
        # An uploaded list may have no short words at all.
        lengths = [*self._builder.usable.by_length] or [0]
        usual, longest = max(USUAL_REACH, lengths[0]), max(USUAL_REACH, lengths[-1])
        reach = min(in_hand, self._rng.randint(3, longest) if self._rng.random() < 0.25 else usual)
        return Style(
            side=min(MAX_SPAN, max(reach, self._side + retry // 8) + 1),
            reach=reach,
            # What is stuck has few places to go, so a retry looks much further for one.
            patience=200,
            hard_first=self._rng.random() > 0.125,
        )

    def _loosen(self, current: Arrangement, keep: Grid) -> Arrangement:
        self._effort.spend(10 + len(current.grid))
        return current.keeping(loosened(current.grid, self._is_good, self._rng, keep))

    def _choose(self, old: Arrangement, new: Arrangement) -> Arrangement:
        """Picks the arrangement to go on from: the one with the easier rack, or now and then a slightly worse one."""
        burden = self._builder.usable.vocabulary.burden
        return new if burden(new.rack) <= burden(old.rack) + 4 * self._rng.random() ** 2 else old

    def _keep_if_best(self, current: Arrangement) -> None:
        # A lone tile can be built on, but is not a grid.
        if len(current.grid) > max(1, len(self.best.grid)):
            self.best = current


def _moved(before: Arrangement, after: Arrangement) -> int:
    """How many tiles of `before` are no longer on their cells."""
    return len(before.grid.items() - after.grid.items())
