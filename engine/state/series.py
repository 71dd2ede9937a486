"""Results, and who they make the winner of a series."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Literal

from engine.rules import Ruleset
from engine.state.events import How
from engine.state.hand import Out
from engine.state.places import SeatEnding, finishing_order
from engine.value import Value, replace

Ranking = Literal["played", "recorded", "computers", "unranked"]
# Why a hand is on no leaderboard.
Unranked = Literal["solitaire", "party", "guest", "hints", "void", "forfeit", "tiles", "deal", "stalemate"]
# Whose word a hand has. One played online is agreed. One that a moderator has upheld cannot be disputed again.
Status = Literal["agreed", "unconfirmed", "disputed", "upheld"]


class Line(Value):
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
    excused: bool = False  # left when that cost nothing, so they are neither rated nor on a leaderboard for this hand

    @property
    def is_computer(self) -> bool:
        return self.level > 0


class Result(Value):
    """How one hand ended, with a line for each player. It is kept after the hand's own state is dropped."""

    number: int
    rules: Ruleset
    how: How
    seconds: float | None
    lines: tuple[Line, ...]
    recorded_by: int | None = None  # set for a hand played with real tiles
    hollow: bool = False  # unranked only because its winner, who did not go out, had used under half of their tiles
    status: Status = "agreed"

    @property
    def counted(self) -> bool:
        return self.how != "void"

    @property
    def winners(self) -> list[int]:
        return [line.person for line in self.lines if line.won]

    @property
    def losers(self) -> list[int]:
        return [line.person for line in self.lines if not line.won]

    @property
    def waiting(self) -> bool:
        """Whether it is a recorded hand that still needs a loser's word, or a moderator's."""
        return self.status in ("unconfirmed", "disputed")

    @property
    def seats(self) -> list[list[Line]]:
        """Its lines, grouped by seat, in the order that they sat."""
        numbers = sorted({line.seat for line in self.lines})
        return [[line for line in self.lines if line.seat == seat] for seat in numbers]

    @property
    def places(self) -> list[tuple[int | None, list[Line]]]:
        """Each seat's place and lines, in finishing order."""
        seats = self.seats
        endings = [
            SeatEnding(any(line.won for line in side), min(line.out for line in side), side[0].remaining)
            for side in seats
        ]
        return [(place, seats[index]) for index, place in finishing_order(endings).items()]

    @property
    def why_unranked(self) -> Unranked | None:
        seats = len(self.seats)
        if self.how == "void" or self.rules.why_unranked(seats) or self.hollow:
            return left_out_for(self.rules, self.how, seats)
        return "forfeit" if len({line.seat for line in self.lines if not line.excused}) < 2 else None

    @property
    def ranking(self) -> Ranking:
        """Which of the server's lists it belongs on, unless it is waiting or struck off."""
        if self.why_unranked:
            return "unranked"
        if self.recorded_by is not None:
            return "recorded"
        people = {line.seat for line in self.lines if not (line.is_computer or line.excused)}
        return "played" if len(people) > 1 else "computers"

    def given_winners_tiles(self, held: int) -> "Result":
        """The result of a hand that has just ended, judged by how many tiles its winner had."""
        remaining = next((line.remaining or 0 for line in self.lines if line.won), 0)
        cut_short = self.how == "stalemate" or any(line.out == "left" for line in self.lines)
        return replace(self, hollow=cut_short and 2 * remaining > held and self.ranking != "unranked")

    def given_stored(self, ranking: Ranking) -> "Result":
        """The result as it is read back. It keeps the ranking that it had, whatever its winner used."""
        return replace(self, hollow=True) if ranking == "unranked" != self.ranking else self

    @property
    def sets_bests(self) -> bool:
        honest = self.recorded_by is None and not any(line.assisted for line in self.lines)
        return self.rules.solo and not self.rules.challenge_id and self.how == "bananas" and honest


def left_out_for(rules: Ruleset, how: How, seats: int) -> Unranked:
    """The chief reason why an unranked hand is unranked. `seats` need not be exact if it was void or had a Bananas."""
    if how == "void" and not rules.solo:
        return "void"
    return rules.why_unranked(seats) or ("deal" if how == "bananas" else how if how == "stalemate" else "forfeit")


def wins(results: Sequence[Result]) -> dict[int, tuple[int, ...]]:
    """The numbers of the hands that each player has won."""
    won: dict[int, tuple[int, ...]] = defaultdict(tuple)
    for result in results:
        for person in result.winners:
            won[person] += (result.number,)
    return dict(won)


def champions(results: Sequence[Result], best_of: int, sides: Sequence[Collection[int]]) -> tuple[int, ...]:
    """Whoever can no longer be caught. `results` are those that score, and `sides` the people and teams seated."""
    return _champions(wins(results), best_of - sum(result.counted for result in results), sides)


def wins_needed(results: Sequence[Result], best_of: int, sides: Sequence[Collection[int]]) -> dict[int, int]:
    """For each seated player, how many wins in a row would take an undecided series. One is match point.

    A player is left out if someone else would take it first.
    """
    won = wins(results)
    hands_left = best_of - sum(result.counted for result in results)
    last = max((result.number for result in results), default=0)
    needed: dict[int, int] = {}
    for side in sides:
        supposed = dict(won)
        # Nobody can need more than every hand that is left, and then one more than anyone has won.
        for run in range(1, max(0, hands_left) + len(results) + 2):
            supposed.update({person: (*supposed.get(person, ()), last + run) for person in side})
            if leaders := _champions(supposed, hands_left - run, sides):
                needed.update({person: run for person in side if person in leaders})
                break
    return needed


def _champions(won: dict[int, tuple[int, ...]], hands_left: int, sides: Sequence[Collection[int]]) -> tuple[int, ...]:
    leaders = _uncatchable(won, max(0, hands_left), sides)
    if not leaders and hands_left <= 0:
        # Level after the last hand, so it is between those who are still there.
        leaders = _uncatchable({person: won[person] for side in sides for person in side if person in won}, 0, sides)
    return leaders


def _uncatchable(won: dict[int, tuple[int, ...]], hands_left: int, sides: Sequence[Collection[int]]) -> tuple[int, ...]:
    best = max(won.values(), key=len, default=())
    if len(best) <= hands_left:
        return ()
    leaders = tuple(person for person, hands in won.items() if hands == best)  # several only if they are a team
    opposed = {person for side in sides if set(leaders).isdisjoint(side) for person in side}
    # Someone whose every win was shared with the leader is a rival only if they now sit on another side.
    rivals = [hands for person, hands in won.items() if person in opposed or not set(hands) <= set(best)]
    return tuple(sorted(leaders)) if len(best) - max(map(len, rivals), default=0) > hands_left else ()
