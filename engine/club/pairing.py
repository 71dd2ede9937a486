"""Who sits with whom in the next round.

A round has as few tables as its table size allows, and their sizes differ by at most one. That seats everyone, except
for an odd field at tables of two: only then is there a bye, and nobody ever gets a second.

A Swiss round starts from the standings, cut into tables from the top. Pairs of players then swap tables for as long as
that helps, where one repeated tablemate counts for more than any difference in points.
"""

from collections import Counter
from itertools import accumulate, combinations, pairwise, permutations, product
from math import ceil, log
from random import Random

from engine.club.scores import scores
from engine.club.tournament import Heat, Round, Tournament

_REPEAT = 100  # the cost of meeting someone again, where a point's difference costs 1
_MOST_PASSES = 5


def rounds_to_suit(field: int, table_size: int) -> int:
    """One more than it takes for a single player to be unbeaten."""
    return max(1, ceil(log(field, table_size) - 1e-9)) + 1


def next_round(tournament: Tournament, rng: Random) -> Round:
    """For a tournament with at least two contenders."""
    return _swiss(tournament, rng) if tournament.plan.format == "swiss" else _knockout(tournament, rng)


def cut_into_tables(order: list[int], table_size: int) -> list[list[int]]:
    tables = ceil(len(order) / table_size)
    sizes = [len(order) // tables + (index < len(order) % tables) for index in range(tables)]
    return [order[start:end] for start, end in pairwise([0, *accumulate(sizes)])]


def _needs_bye(order: list[int], table_size: int) -> bool:
    return table_size == 2 and len(order) % 2 == 1


def _swiss(tournament: Tournament, rng: Random) -> Round:
    plan, field = tournament.plan, tournament.field
    ranked = sorted(
        (row for row in scores(tournament) if row.entrant in field), key=lambda row: (row.place, rng.random())
    )
    order, had_bye = [row.entrant for row in ranked], {round.bye for round in tournament.rounds}
    needs_bye = _needs_bye(order, plan.table_size)
    # If so many have dropped out that a bye would be someone's second, the final comes early.
    if len(tournament.rounds) >= (plan.rounds or 0) or (needs_bye and had_bye.issuperset(order)):
        return Round((Heat(tuple(order[: plan.table_size])),), final=True)
    bye = next(number for number in reversed(order) if number not in had_bye) if needs_bye else None
    tables = cut_into_tables([number for number in order if number != bye], plan.table_size)
    if tournament.rounds:
        points = {row.entrant: row.points for row in ranked}
        _swap_while_it_helps(tables, _costs(tournament, points), points)
    return Round(tuple(Heat(tuple(table)) for table in tables), bye)


def _costs(tournament: Tournament, points: dict[int, int]) -> dict[int, dict[int, int]]:
    """How bad it would be for each two players to share a table."""
    heats = (heat for round in tournament.rounds for heat in round.heats)
    met = Counter(pair for heat in heats for pair in permutations(heat.present, 2))
    return {a: {b: _REPEAT * met.get((a, b), 0) + abs(points[a] - points[b]) for b in points} for a in points}


def _swap_while_it_helps(tables: list[list[int]], costs: dict[int, dict[int, int]], points: dict[int, int]) -> None:
    # What each player would cost at each table, kept up to date so that a swap is judged in a few look-ups.
    cost_at = [{player: sum(costs[player][other] for other in table) for player in costs} for table in tables]

    def one_pass(level_only: bool) -> bool:
        swapped = False
        for (one, at_one), (other, at_other) in combinations(zip(tables, cost_at, strict=True), 2):
            for here, there in product(range(len(one)), range(len(other))):
                a, b = one[here], other[there]
                helps = at_other[a] + at_one[b] - 2 * costs[a][b] < at_one[a] + at_other[b]
                if helps and not (level_only and points[a] != points[b]):
                    one[here], other[there], swapped = b, a, True
                    for player, cost in costs[a].items():
                        at_one[player] += costs[b][player] - cost
                        at_other[player] -= costs[b][player] - cost
        return swapped

    # Swaps between players on the same points come first, as they break up no table of like scores.
    for level_only in (True, False):
        for _ in range(_MOST_PASSES):
            if not one_pass(level_only):
                break


def _knockout(tournament: Tournament, rng: Random) -> Round:
    size, order, bye = tournament.plan.table_size, tournament.contenders, None
    if tournament.rounds:
        last = tournament.rounds[-1]
        through = [*(heat.winner for heat in last.heats), last.bye]
        order.sort(key=through.index)
    else:
        rng.shuffle(order)
    if size == 2:
        # Those who have had a bye meet each other. So at most two of them are ever left, and the next goes to a third.
        had_bye = {round.bye for round in tournament.rounds}
        order.sort(key=lambda number: number not in had_bye)
        bye = order.pop() if _needs_bye(order, size) else None
    heats = tuple(Heat(tuple(table)) for table in cut_into_tables(order, size))
    return Round(heats, bye, final=len(heats) == 1 and bye is None)
