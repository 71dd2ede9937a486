"""One seat's review of a finished hand: the race, and the moments that cost it most."""

from collections.abc import Container, Iterator, Sequence
from typing import Literal

from engine.actions.play.calls import DUMP_DRAWS
from engine.board.alphabet import Alphabet
from engine.review.missed import Finder, Goal, Way
from engine.review.timeline import Snapshot, Stall, Timeline, Track
from engine.solver import Vocabulary
from engine.value import Value

MOST_MOMENTS = 3
LEAST_STALL = 15.0  # seconds; anything shorter is only the time that a word takes
# These bound the work: how many stalls are searched, how many of a stall's positions, and how many with the solver.
_MOST_STALLS, _MOST_POSITIONS, _MOST_SOLVES = 12, 3, 10

# Why a review has no moment for the end of the hand.
NoEnding = Literal["", "won", "ready", "hopeless", "unseen", "unknown"]


class Moment(Value):
    """A position in which there was a way on."""

    kind: Literal["stall", "dump", "ending"]
    position: Snapshot
    since: float
    until: float
    goal: Goal
    way: Way

    @property
    def seconds(self) -> float:
        return self.until - self.since


class HandReview(Value):
    """It holds no tile but those of its own `seat`."""

    seat: int
    tracks: Sequence[Track]
    winner: int | None
    stalls: Sequence[tuple[float, float]]  # from and until: the longest, and those of the moments
    moments: Sequence[Moment]  # in the order that they came, so any ending is the last
    no_ending: NoEnding
    alphabet: Alphabet


def review(line: Timeline, seat: int, vocabularies: Sequence[Vocabulary], allowed: Container[str] | None) -> HandReview:
    """`allowed` is the hand's words, or None if they are no longer known."""
    assert line.hand.ending
    long = sorted((stall for stall in line.stalls if stall.seconds >= LEAST_STALL), key=lambda stall: -stall.seconds)
    moments: list[Moment] = []
    ending: Moment | NoEnding = "unknown"
    if allowed is not None:
        search = _Search(line, seat, vocabularies, allowed)
        ending = search.ending()
        moments = search.costliest(ending)
    shaded = {stall.until: stall.since for stall in long[:MOST_MOMENTS]} | {one.until: one.since for one in moments}
    return HandReview(
        seat,
        line.tracks,
        line.hand.ending.winner,
        sorted((since, until) for until, since in shaded.items()),
        [*moments, ending] if isinstance(ending, Moment) else moments,
        "" if isinstance(ending, Moment) else ending,
        vocabularies[0].alphabet,
    )


class _Search:
    """Looks for one seat's moments."""

    def __init__(self, line: Timeline, seat: int, vocabularies: Sequence[Vocabulary], allowed: Container[str]) -> None:
        self._line, self._seat, self._vocabularies, self._allowed = line, seat, vocabularies, allowed
        self._solves = 0
        # A dump costs the time that its extra tiles took to place.
        self._a_dump = (DUMP_DRAWS - 1) * (line.tracks[seat].seconds_a_tile or 0.0)

    def ending(self) -> Moment | NoEnding:
        """How the seat could have gone out, or as near to it as can be found."""
        hand, until = self._line.hand, self._line.tracks[self._seat].until
        if hand.ending and hand.ending.how == "bananas" and hand.ending.winner == self._seat:
            return "won"
        if not self._line.tracks[self._seat].saw_tiles:
            return "unseen"
        seat = hand.seats[self._seat]
        position = Snapshot.of(hand, self._seat, until)
        finder = self._finder(position)
        if not seat.rack and finder.sound == len(seat.grid):
            return "ready"
        all_tiles = Goal(len(seat.grid) + len(seat.rack))
        found = (all_tiles, way) if (way := finder.one_word(all_tiles)) else finder.going_out()
        since = max((stall.positions[-1].at for stall in self._line.stalls if stall.until == until), default=until)
        return Moment("ending", position, since, until, *found) if found else "hopeless"

    def costliest(self, ending: Moment | NoEnding) -> list[Moment]:
        stalls = [stall for stall in self._line.stalls if stall.dump or stall.seconds >= LEAST_STALL]
        stalls.sort(key=lambda stall: -stall.seconds - self._a_dump * bool(stall.dump))
        told = [ending.way.words] if isinstance(ending, Moment) else []  # no answer is given twice
        found: list[Moment] = []
        for stall in stalls[:_MOST_STALLS]:
            if len(found) == MOST_MOMENTS and self._cost(found[-1]) >= stall.seconds + self._a_dump:
                break
            if (moment := next(self._moments_in(stall), None)) and moment.way.words not in told:
                told.append(moment.way.words)
                found = sorted([*found, moment], key=self._cost, reverse=True)[:MOST_MOMENTS]
        return sorted(found, key=lambda moment: moment.until)

    def _cost(self, moment: Moment) -> float:
        return moment.seconds + self._a_dump * (moment.kind == "dump")

    def _moments_in(self, stall: Stall) -> Iterator[Moment]:
        """The most telling first."""
        if stall.dump:
            position, tile = stall.dump
            finder = self._finder(position)
            goal = Goal(finder.sound + 1, tile, position.layout.rack.count(tile) - 1)
            # Dumping is a fair choice if the tile would have taken more than one word to place.
            if (way := self._easiest(finder, goal)) and len(way.words) == 1:
                yield Moment("dump", position, stall.since, stall.until, goal, way)
        for position in stall.positions[:_MOST_POSITIONS]:
            if stall.until - position.at >= LEAST_STALL:
                finder = self._finder(position)
                goal = Goal(max(finder.sound, position.best) + 1)  # to put back what was lifted is no way on
                if way := self._easiest(finder, goal):
                    yield Moment("stall", position, position.at, stall.until, goal, way)

    def _easiest(self, finder: Finder, goal: Goal) -> Way | None:
        if (way := finder.one_word(goal)) or self._solves == _MOST_SOLVES:
            return way
        self._solves += 1
        return finder.rearranging(goal)

    def _finder(self, position: Snapshot) -> Finder:
        return Finder(position, self._vocabularies, self._allowed)
