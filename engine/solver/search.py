"""The search: build until stuck, lift a little, and build again."""

import math
import random
from collections.abc import Container, Sequence
from dataclasses import dataclass
from types import MappingProxyType

from engine.board.grid import MAX_SPAN, Cell, Grid, Run, letters, runs
from engine.board.tiles import Tile
from engine.solver.builder import Builder, Layout, Style, burden
from engine.solver.effort import Effort
from engine.solver.lexicon import Lexicon
from engine.solver.lifting import loosened, without_bad_words
from engine.solver.vocabulary import Vocabulary

DEFAULT_EFFORT = 40_000

# How many retries a fresh grid gets without progress, before it is given up for another.
_RETRIES = 40


@dataclass(frozen=True)
class Solution:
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
    builder = Builder(Lexicon(vocabulary, allowed, min_word, steps), rng, steps)
    # Sorted, so that the order in which a grid was written does not change the answer.
    search = _Search(Layout(dict(sorted(grid.items())), tuple(tiles)), builder)
    if grid:
        # A share is held back, so that the last resort is not left without any.
        steps.left = effort * 0.6
        search.mend()
        steps.left = effort * 0.4
    search.rebuild()
    return Solution(letters(search.best.grid), search.best.rack, search.best.grid)


class _Search:
    def __init__(self, given: Layout, builder: Builder) -> None:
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
        self._note(base)
        layout = self._grow(base, 0)
        retry = 0
        while not self._done:
            retry += 1
            # More room is the smallest change of all, so the first retry lifts nothing. Every other one
            # lifts only what this search has placed, if it can.
            start = layout if retry == 1 else self._loosen(layout, base.grid if retry % 2 else {})
            may_move = retry // 2
            if _moved(base, start) > may_move:
                start = self._loosen(base, {})
                if _moved(base, start) > may_move:
                    continue
            layout = self._either(layout, self._grow(start, retry))

    def rebuild(self) -> None:
        """Builds from nothing, as often as the effort allows."""
        retry = 0
        while not self._done:
            layout = self._grow(self.best.keeping({}), retry)
            if not layout.grid:
                return
            fewest, stalled = len(layout.rack), 0
            while stalled < _RETRIES and not self._done:
                retry += 1
                stalled += 1
                start = layout
                for _ in range(self._rng.randint(1, 2 + stalled // 8)):
                    start = self._loosen(start, {})
                layout = self._either(layout, self._grow(start, retry))
                if len(layout.rack) < fewest:
                    fewest, stalled = len(layout.rack), 0

    @property
    def _done(self) -> bool:
        return not self.best.rack or self._effort.spent

    def _is_good(self, run: Run) -> bool:
        lexicon = self._builder.lexicon
        return lexicon.may_make(run.word) or (run in self._given_words and lexicon.may_stay(run.word))

    def _grow(self, layout: Layout, retry: int) -> Layout:
        layout = self._builder.grow(layout, self._style(retry, len(layout.rack)))
        self._note(layout)
        return layout

    def _style(self, retry: int, in_hand: int) -> Style:
        if retry == 0:
            return Style(self._side)
        # An uploaded list may have no short words at all.
        lengths = [*self._builder.lexicon.shelves] or [0]
        usual, longest = max(Style.reach, lengths[0]), max(Style.reach, lengths[-1])
        reach = min(in_hand, self._rng.randint(3, longest) if self._rng.random() < 0.25 else usual)
        return Style(
            side=min(MAX_SPAN, max(reach, self._side + retry // 8) + 1),
            reach=reach,
            # What is stuck has few places to go, so a retry looks much further for one.
            patience=200,
            hard_first=self._rng.random() > 0.125,
        )

    def _loosen(self, layout: Layout, keep: Grid) -> Layout:
        self._effort.spend(10 + len(layout.grid))
        return layout.keeping(loosened(layout.grid, self._is_good, self._rng, keep))

    def _either(self, old: Layout, new: Layout) -> Layout:
        """The one with the easier rack, but now and then a worse one, as a way out of dead ends."""
        return new if burden(new.rack) <= burden(old.rack) + 4 * self._rng.random() ** 2 else old

    def _note(self, layout: Layout) -> None:
        # A lone tile can be built on, but is not a grid.
        if len(layout.grid) > max(1, len(self.best.grid)):
            self.best = layout


def _moved(before: Layout, after: Layout) -> int:
    return len(before.grid.items() - after.grid.items())
