"""Figures drawn from many hands: stats and personal bests, and the pages of a long list."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from engine.rules import Ruleset
from engine.text import Text, in_sense
from engine.value import Value

Entry = TypeVar("Entry")
Other = TypeVar("Other")


class Listing(Value, Generic[Entry]):
    """One page of a long list."""

    rows: Sequence[Entry]
    own: Entry | None  # the asker's row, if it is on another page
    page: int  # from 0
    pages: int

    @property
    def shown(self) -> list[Entry]:
        return [*self.rows] if self.own is None else [*self.rows, self.own]

    def mapped(self, change: Callable[[Entry], Other]) -> "Listing[Other]":
        own = None if self.own is None else change(self.own)
        return Listing([change(row) for row in self.rows], own, self.page, self.pages)


def page_of(
    entries: Sequence[Entry], page: int, size: int, is_own: Callable[[Entry], bool] = lambda _: False
) -> Listing[Entry]:
    """That page of the entries. One past the end has no rows."""
    rows = entries[page * size : (page + 1) * size]
    own = None if any(map(is_own, rows)) else next(filter(is_own, entries), None)
    return Listing(rows, own, page, max(1, -(-len(entries) // size)))


class PastSeries(Value):
    """Enough of a series to pick it from a list."""

    table: int
    name: str
    rules: Ruleset
    last_day: str  # of its latest counted hand
    players: tuple[Text, ...]


class PastTournament(Value):
    """Enough of a tournament to pick it from a list."""

    id: int
    name: str
    day: str  # on which it opened


class ForgottenPlayer(Value):
    """Enough of someone who used `/forget-me` to pick their results from a list."""

    alias: int
    hands: int
    last_day: str


class PastHand(Value):
    """Enough of a hand to pick it from a list. Its players are names by id."""

    table: int
    number: int
    ended_at: str  # UTC, as 2026-01-31 23:59:59
    winners: dict[int, Text]
    losers: dict[int, Text]
    held: str  # why it is kept off the leaderboards, if it is


class Bests(Value):
    """A person's solitaire bests under one ruleset."""

    rules: Ruleset
    fastest: float
    fastest_without_dump: float | None
    fewest_words: int

    def beaten_by(self, seconds: float, dumps: int, words: int) -> list[Text]:
        clean = not dumps and (self.fastest_without_dump is None or seconds < self.fastest_without_dump)
        beaten = (
            (in_sense("personal best", "fastest"), seconds < self.fastest),
            (in_sense("personal best", "fastest without a dump"), clean),
            (in_sense("personal best", "fewest words"), words < self.fewest_words),
        )
        return [name for name, yes in beaten if yes]


class HeadToHead(Value):
    """A person's wins and losses in the hands that they shared with one rival."""

    person: int
    name: Text
    won: int
    lost: int


class DailyRecord(Value):
    """A person's first attempts at every daily."""

    tried: int
    finished: int
    fastest: float | None
    streak: int
    longest_streak: int


class Stats(Value):
    """One person's record."""

    hands: int
    wins: int
    rotten: int
    series: int
    series_won: int
    rivals: list[HeadToHead]
    bests: list[Bests]
