"""Results, and who they make the winner of a series."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from engine.events import How
from engine.hand import Out
from engine.rules import Ruleset

Ranking = Literal["played", "recorded", "computers", "unranked"]
_LEAST_RANKED_TILES = 72


@dataclass(frozen=True, slots=True)
class Line:
    """One player's part in a result."""

    person: int
    seat: int
    won: bool = False
    out: Out = ""
    remaining: int | None = None
    level: int = 0
    dumps: int = 0
    words: int = 0
    assisted: bool = False


@dataclass(frozen=True, slots=True)
class Result:
    number: int
    rules: Ruleset
    how: How
    seconds: float | None
    lines: tuple[Line, ...]
    recorded_by: int | None = None  # set for a hand played with real tiles

    @property
    def counted(self) -> bool:
        return self.how != "void"

    @property
    def winners(self) -> list[int]:
        return [line.person for line in self.lines if line.won]

    @property
    def ranking(self) -> Ranking:
        """Which of the server's leaderboards it belongs on."""
        rules, seats = self.rules, len({line.seat for line in self.lines})
        changed_deal = rules.deal not in (None, rules.preset.rules.deal_for(seats))
        short = rules.tiles < _LEAST_RANKED_TILES and not rules.preset.cubes
        if self.how in ("void", "forfeit") or changed_deal or short or rules.solo:
            return "unranked"
        if self.recorded_by is not None:
            return "recorded"
        return "played" if len({line.seat for line in self.lines if not line.level}) > 1 else "computers"

    @property
    def sets_bests(self) -> bool:
        honest = self.recorded_by is None and not any(line.assisted for line in self.lines)
        return self.rules.solo and self.rules.day is None and self.how == "bananas" and honest


def wins(results: Sequence[Result]) -> dict[int, tuple[int, ...]]:
    """The numbers of the hands that each player has won."""
    won: dict[int, tuple[int, ...]] = defaultdict(tuple)
    for result in results:
        for person in result.winners:
            won[person] += (result.number,)
    return dict(won)


def champions(results: Sequence[Result], best_of: int) -> tuple[int, ...]:
    """Whoever can no longer be caught. People who won exactly the same hands are a team, not rivals."""
    sides: dict[tuple[int, ...], list[int]] = defaultdict(list)
    for person, hands in wins(results).items():
        sides[hands].append(person)
    if not sides:
        return ()
    leader, *rivals = sorted(sides, key=len, reverse=True)
    hands_left = max(0, best_of - sum(result.counted for result in results))
    return tuple(sides[leader]) if len(leader) - len(rivals[0] if rivals else ()) > hands_left else ()
