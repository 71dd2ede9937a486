"""Finds the move that would have got a seat on. It is given only that seat's own tiles."""

from collections.abc import Container, Iterator, Sequence
from random import Random

from engine.actions.tables.endings import progress
from engine.board.changes import Layout
from engine.board.grid import FIRST_CELL, MAX_SPAN, Cell, Grid, Run, letters, runs
from engine.board.survey import survey
from engine.board.tiles import Tile
from engine.board.words import Lexicon
from engine.computer.hints import FEW
from engine.computer.route import RouteMove, route
from engine.moves import Place
from engine.placement.edits import edit
from engine.replies import Refusal
from engine.review.timeline import Snapshot
from engine.solver import DEFAULT_EFFORT, Vocabulary, solve
from engine.solver.effort import Effort
from engine.solver.slots import Slot, Slots
from engine.solver.speller import Addition, Speller
from engine.solver.supply import Supply
from engine.solver.usable_words import UsableWords
from engine.solver.vocabulary import BLANK
from engine.value import Value

_EASY_REACH = 4  # a word that takes more tiles than this from the rack is not easy to see


class Goal(Value):
    """What counts as a way on: one crossword of allowed words, with at least this many `tiles`."""

    tiles: int
    using: Tile = ""  # a tile that was dumped
    spare: int = 0  # how many of those may stay on the rack

    def is_met(self, layout: Layout, lexicon: Lexicon) -> bool:
        enough = len(layout.grid) >= self.tiles and layout.rack.count(self.using) <= self.spare
        return enough and progress(survey(layout.grid), lexicon)[0] == len(layout.grid)


class Way(Value):
    """Messages that have been tried on a position, and what they led to."""

    messages: tuple[tuple[RouteMove, ...], ...]
    after: Layout
    changed: frozenset[Cell]
    moved: int  # tiles that it takes up

    @property
    def words(self) -> list[Run]:
        """Those that it lays, in order."""
        places = (move for message in self.messages for move in message if isinstance(move, Place))
        return [Run(place.word, place.cell, bool(place.across)) for place in places if place.cell]


class Finder:
    """Searches one position. `vocabularies` go from the commonest words to the last that count as everyday."""

    def __init__(self, position: Snapshot, vocabularies: Sequence[Vocabulary], allowed: Container[str]) -> None:
        self._layout, self._vocabularies = position.layout, vocabularies
        self._lexicon = position.lexicon(allowed, vocabularies[0].alphabet)
        self._rng = Random(0)  # so that a button finds the same move after a restart
        self.sound = progress(survey(self._layout.grid), self._lexicon)[0]

    def one_word(self, goal: Goal) -> Way | None:
        """The easiest word that fits as the grid stands. One that empties the rack is preferred to any commoner."""
        grid, rack = self._layout.grid, self._layout.rack
        if not rack or self.sound < len(grid):
            return None
        fits = [
            ((len(addition) < len(rack), level, side_words, -vocabulary.burden(addition.values())), addition)
            for level, vocabulary in enumerate(self._vocabularies)
            for side_words, addition in self._fits(vocabulary, goal.using)
            if len(grid) + len(addition) >= goal.tiles
        ]
        fits.sort(key=lambda fit: fit[0])
        return next(filter(None, (self._towards({**grid, **addition}, goal) for _, addition in fits)), None)

    def rearranging(self, goal: Goal) -> Way | None:
        """A way on that moves only a few tiles."""
        target = self._fullest(DEFAULT_EFFORT // 3)
        return self._towards(target, goal) if len(self._layout.grid.items() - target.items()) <= FEW else None

    def going_out(self) -> tuple[Goal, Way] | None:
        """The way to as many tiles as the solver can place, if that is more than the seat had."""
        target = self._fullest(3 * DEFAULT_EFFORT)
        goal = Goal(len(target))
        way = self._towards(target, goal) if len(target) > self.sound or len(target) == self._owned else None
        return (goal, way) if way else None

    def _fullest(self, effort: int) -> Grid:
        rack, grid, least = self._layout.rack, self._layout.grid, self._lexicon.min_word
        everyday = self._vocabularies[-1]
        return solve(rack, everyday, self._rng, grid=grid, allowed=self._lexicon, min_word=least, effort=effort).tiles

    @property
    def _owned(self) -> int:
        return len(self._layout.grid) + len(self._layout.rack)

    def _fits(self, vocabulary: Vocabulary, using: Tile) -> Iterator[tuple[int, Addition]]:
        """A word for each place that has one, and how many side words it makes."""
        grid, supply, effort = self._layout.grid, Supply(self._layout.rack), Effort(DEFAULT_EFFORT)
        usable = UsableWords(vocabulary, self._lexicon, self._lexicon.min_word, effort)
        speller = Speller(supply, usable, self._rng, effort, hard_first=True)
        if grid:
            places = Slots(grid, supply, usable, MAX_SPAN, _EASY_REACH)
            slots = [slot for cell in grid for across in (True, False) for slot in places.through(cell, across, 0)]
        else:
            slots = [Slot(FIRST_CELL, True, BLANK * length) for length in range(2, _EASY_REACH + 2)]
        for slot in slots:
            if addition := speller.fill(slot, using if using in supply.flat and using.isalpha() else None):
                yield len(slot.hooked), addition

    def _towards(self, target: Grid, goal: Goal) -> Way | None:
        """Plays the route to `target` as far as the goal. None if the rules refuse it, or it makes a rare word."""
        before = layout = self._layout
        had, messages = set(runs(letters(before.grid))), []
        for leg in route(before, target):
            try:
                for move in leg.moves:
                    layout = edit(layout, move, self._lexicon).layout
            except Refusal:
                return None
            messages.append(leg.moves)
            made = (run.word for run in runs(letters(layout.grid)) if run not in had)
            if goal.is_met(layout, self._lexicon) and all(word in self._vocabularies[-1] for word in made):
                changed = frozenset(cell for cell, _ in layout.grid.items() - before.grid.items())
                way = Way(tuple(messages), layout, changed, len(before.grid.items() - layout.grid.items()))
                return way if any(messages) and all(run.word in self._vocabularies[-1] for run in way.words) else None
        return None
