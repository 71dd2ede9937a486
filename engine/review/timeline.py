"""A finished hand over time: each seat's progress, and the spells in which one seat made none.

It compares each folded hand with the one before, so it need not know what each kind of event does. Times are seconds
of play, counted from the Split.
"""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Self

from engine.board.alphabet import Alphabet
from engine.board.changes import Layout
from engine.board.tiles import Tile
from engine.board.words import Lexicon
from engine.state.events import Dumped, Event, Laid, Peeled, Stamped, Used
from engine.state.fold import apply
from engine.state.hand import Hand
from engine.state.party import InForce, WithoutTwos
from engine.value import Value


@dataclass(slots=True)
class Track:
    """One seat's race."""

    left: list[tuple[float, int]] = field(default_factory=list)  # its tiles left to place, at each change
    peels: list[float] = field(default_factory=list)
    dumps: list[float] = field(default_factory=list)
    hits: list[tuple[float, str]] = field(default_factory=list)  # each power that a rival used on it
    saw_tiles: bool = False  # it was still in when they were turned over
    until: float = 0.0  # when it went out of the hand, or the hand ended
    placed: int = 0  # the most tiles that it had in one crossword

    def left_at(self, seconds: float) -> int:
        return next((tiles for at, tiles in reversed(self.left) if at <= seconds), self.left[0][1])

    @property
    def seconds_a_tile(self) -> float | None:
        return self.until / self.placed if self.placed else None


class Snapshot(Value):
    """All that a seat could see of its own tiles at one time."""

    at: float
    layout: Layout
    min_word: int
    best: int  # the most tiles that it had had in one crossword
    ban: InForce | None  # a party tile's, on two-letter words

    @classmethod
    def of(cls, hand: Hand, number: int, at: float) -> Self:
        seat = hand.seats[number]
        return cls(at, seat.layout, seat.min_word, seat.best, hand.party.stopping(number, "twos"))

    def lexicon(self, allowed: Container[str], alphabet: Alphabet) -> Lexicon:
        """The words that the seat could make then."""
        if self.ban:
            return WithoutTwos(allowed, alphabet, self.min_word, spared=self.ban.words)
        return Lexicon(allowed, alphabet, self.min_word)


@dataclass(slots=True)
class Stall:
    """A spell in which a seat had tiles to place, was free to move, and got no further."""

    positions: list[Snapshot]  # as it began, and after each tile that came in it
    until: float
    dump: tuple[Snapshot, Tile] | None = None  # if a dump ended it

    @property
    def since(self) -> float:
        return self.positions[0].at

    @property
    def seconds(self) -> float:
        return self.until - self.since


class Timeline(Value):
    """Every seat's track, one seat's stalls, and the hand as it ended."""

    tracks: list[Track]
    stalls: list[Stall]
    hand: Hand


def timeline(history: Sequence[Stamped], seat: int | None = None) -> Timeline:
    """With the stalls of that `seat`. Raises ValueError if the hand has not ended, or its history has a gap."""
    tracks: dict[int, Track] = {}
    stalls, hand, at = _Stalls(seat or 0), None, 0.0
    for stamped, before, hand in _steps(history):
        at = max(at, stamped.at - hand.starts) if hand.started else 0.0
        if not hand.started:  # it may be dealt again in the countdown
            tracks = {number: Track([(0.0, len(one.rack))]) for number, one in enumerate(hand.seats)}
            continue
        for number, track in tracks.items():
            if not before.seats[number].out:
                left = hand.ending.remaining[number] if hand.ending else hand.seats[number].remaining
                if left != track.left[-1][1]:
                    track.left.append((at, left))
                track.saw_tiles = True
                track.until, track.placed = at, max(track.placed, hand.seats[number].best)
        if isinstance(event := stamped.event, Peeled):
            tracks[event.seat].peels.append(at)
        elif isinstance(event, Dumped):
            tracks[event.seat].dumps.append(at)
        elif isinstance(event, Used) and event.victim is not None and not event.blocked:
            tracks[event.victim].hits.append((at, event.power))
        if seat is not None:
            stalls.follow(stamped.event, at, before, hand)
    if hand is None or hand.ending is None:
        raise ValueError("a hand is reviewed only once it has ended")
    return Timeline(list(tracks.values()), stalls.ended, hand)


def _steps(history: Sequence[Stamped]) -> Iterator[tuple[Stamped, Hand, Hand]]:
    """Each event, with the hand before it and after it."""
    before = None
    for stamped in history:
        after = apply(before, stamped)
        yield stamped, before or after, after
        before = after


class _Stalls:
    """Follows one seat through a hand."""

    def __init__(self, number: int) -> None:
        self.ended: list[Stall] = []
        self._number = number
        self._open: Stall | None = None

    def follow(self, event: Event, at: float, before: Hand, hand: Hand) -> None:
        number, was, seat = self._number, before.seats[self._number], hand.seats[self._number]
        is_free = not (hand.ending or hand.claims or seat.out or hand.party.stopping(number, "moves"))
        if stall := self._open:
            if hand.starts == before.starts:  # or else the bot was down, and the clock has just been set on for that
                stall.until = at
            if isinstance(event, Dumped) and event.seat == number:
                stall.dump = Snapshot.of(before, number, at), event.tile
            changed = not isinstance(event, Laid) and (seat.rack, seat.grid) != (was.rack, was.grid)
            only_drew = changed and seat.grid == was.grid and Counter(was.rack) < Counter(seat.rack)
            upset = (changed and not only_drew) or hand.party.stopping(number, "twos") != stall.positions[0].ban
            if stall.dump or seat.best > was.best or upset or not is_free or stall.until != at:
                self.ended.append(stall)
                self._open = None
            elif only_drew:
                stall.positions.append(Snapshot.of(hand, number, at))
        if self._open is None and is_free and seat.remaining > 0:
            self._open = Stall([Snapshot.of(hand, number, at)], until=at)
