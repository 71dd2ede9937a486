"""Who sits with whom in the next round.

A round has as few tables as its table size allows, and their sizes differ by at most one. That seats everyone, except
for an odd field at tables of two: only then has a Swiss a bye, and nobody gets another until all have had as many. A
knockout at tables of two gives all the byes that it needs at once, so that every later round is full.

A Swiss round starts from the standings. Tables of two are found by the search in `pairs.py`. Larger ones are cut from
the top, and players then swap tables for as long as that helps, where one repeated tablemate counts for more than any
difference in points. If that leaves a repeat, they start again from a seating that has none, if a search finds one.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import accumulate, combinations, count, pairwise, permutations, product, zip_longest
from math import ceil, log
from random import Random

from engine.tournaments.pairs import BYE, pair_off
from engine.tournaments.scores import scores
from engine.tournaments.tournament import Heat, Round, Tournament

_REPEAT = 1000  # the cost of meeting someone again, where a point's difference costs 1
_MOST_PASSES = 5
_MOST_STEPS = 5_000  # of the search for tables with no repeat, which may not exist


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


def final_table(tournament: Tournament, lot: Callable[[int], float]) -> Heat:
    """The best of a Swiss's field. Of those who are level, the lower `lot` goes first.

    Wins that do not count yet earn a place too, as the final is then the hand that makes them count.
    """
    rows = (row for row in scores(tournament) if row.entrant in tournament.field)
    best = sorted(rows, key=lambda row: (-row.wins, row.place, lot(row.entrant)))[: tournament.plan.table_size]
    return Heat(tuple(row.entrant for row in best))


def _swiss(tournament: Tournament, rng: Random) -> Round:
    plan, field = tournament.plan, tournament.field
    if len(tournament.rounds) >= (plan.rounds or 0):
        return Round((final_table(tournament, lambda _: rng.random()),), final=True)
    # By wins, not points: someone whose walkover does not count yet must not sink to the bottom, and get the bye too.
    rows = (row for row in scores(tournament) if row.entrant in field)
    wins = {row.entrant: row.wins for row in sorted(rows, key=lambda row: (-row.wins, row.place, rng.random()))}
    heats = (heat for round in tournament.rounds for heat in round.heats)
    met = Counter(pair for heat in heats for pair in permutations(heat.present, 2))
    if plan.table_size == 2:
        pairs = pair_off(list(wins), met, _byes(tournament), more_rounds=len(tournament.rounds) + 1 != plan.rounds)
        return Round(tuple(Heat(pair) for pair in pairs if BYE not in pair), tuple(a for a, b in pairs if b == BYE))
    tables = cut_into_tables(list(wins), plan.table_size)
    if tournament.rounds:
        costs = {a: {b: _REPEAT * met[a, b] + abs(wins[a] - wins[b]) for b in wins} for a in wins}
        _swap_while_it_helps(tables, costs, wins)
        repeats = any(met[pair] for table in tables for pair in combinations(table, 2))
        if repeats and (strangers := _tables_of_strangers(list(wins), list(map(len, tables)), met)):
            tables = strangers
            _swap_while_it_helps(tables, costs, wins)
    return Round(tuple(Heat(tuple(table)) for table in tables))


def _tables_of_strangers(order: list[int], sizes: list[int], met: Counter[tuple[int, int]]) -> list[list[int]] | None:
    steps = count()

    def tables_with(table: list[int], others: list[int], size: int) -> Iterator[list[int]]:
        if len(table) == size:
            yield table
            return
        strangers = [other for other in others if not met[table[-1], other]]
        for index in range(len(strangers) - (size - len(table)) + 1):
            if next(steps) < _MOST_STEPS:
                yield from tables_with([*table, strangers[index]], strangers[index + 1 :], size)

    def seatings(rest: list[int], sizes: Counter[int]) -> Iterator[list[list[int]]]:
        if not rest:
            yield []
        for size in sizes:
            for table in tables_with(rest[:1], rest[1:], size):
                others = seatings([player for player in rest if player not in table], sizes - Counter([size]))
                yield from ([table, *more] for more in others)

    return next(seatings(order, Counter(sizes)), None)


def _byes(tournament: Tournament) -> Counter[int]:
    return Counter(number for round in tournament.rounds for number in round.byes)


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
    size, order, byes = tournament.plan.table_size, tournament.contenders, []
    if tournament.rounds:
        last = tournament.rounds[-1]
        through = [number for both in zip_longest(last.byes, (heat.winner for heat in last.heats)) for number in both]
        order.sort(key=through.index)
    else:
        rng.shuffle(order)
    if size == 2:
        full = 1 << (len(order) - 1).bit_length()
        byes = sorted(order, key=_byes(tournament).__getitem__)[: full - len(order)]
    tables = cut_into_tables([number for number in order if number not in byes], size)
    return Round(tuple(Heat(tuple(table)) for table in tables), tuple(byes), final=len(tables) == 1 and not byes)
