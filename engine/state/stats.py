"""Figures drawn from many hands: leaderboards, stats and personal bests."""

from dataclasses import dataclass

from engine.rules import Ruleset


@dataclass(frozen=True, slots=True)
class Score:
    """One person's row on a leaderboard."""

    name: str
    wins: int
    hands: int


@dataclass(frozen=True, slots=True)
class Bests:
    """A person's solitaire bests under one ruleset."""

    rules: Ruleset
    fastest: float
    fastest_without_dump: float | None
    fewest_words: int

    def beaten_by(self, seconds: float, dumps: int, words: int) -> list[str]:
        clean = not dumps and (self.fastest_without_dump is None or seconds < self.fastest_without_dump)
        beaten = {
            "fastest": seconds < self.fastest,
            "fastest without a dump": clean,
            "fewest words": words < self.fewest_words,
        }
        return [name for name, yes in beaten.items() if yes]


@dataclass(frozen=True, slots=True)
class HeadToHead:
    """A person's wins and losses in the hands that they shared with one rival."""

    name: str
    won: int
    lost: int


@dataclass(frozen=True, slots=True)
class Stats:
    """One person's record."""

    hands: int
    wins: int
    rotten: int
    series: int
    series_won: int
    rivals: list[HeadToHead]
    bests: list[Bests]


@dataclass(frozen=True, slots=True)
class DailyTime:
    """How a person's first attempt at a daily went."""

    name: str
    seconds: float | None  # None if the attempt is unfinished or was given up
    dumps: int
    words: int
    streak: int
    table: int
