"""Tables of two for a Swiss round, with no rematch that could be avoided.

The best player left takes the next best whom they have not met, and so on down, going back on a choice that leaves
others with no fresh partner. The bye is one more partner, at the foot of the order. Only if nothing works is one
rematch allowed, and then two.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import count, islice

BYE = -1
Pairs = list[tuple[int, int]]

_MOST_TRIED = 50  # of the ways to pair a round, in search of one that leaves the next free of rematches too


def pair_off(order: list[int], met: Counter[tuple[int, int]], byes: Counter[int], more_rounds: bool) -> Pairs:
    """`order` is best first, and `met` counts each pair's meetings both ways round. BYE comes second in its pair."""

    def leaves_a_way(pairs: Pairs) -> bool:
        then_met = met + Counter([*pairs, *((b, a) for a, b in pairs)])
        return any(_ways(order, then_met, byes + Counter(a for a, b in pairs if b == BYE), 0))

    best = next(filter(None, (list(islice(_ways(order, met, byes, most), _MOST_TRIED)) for most in count())))
    return next(filter(leaves_a_way, best), best[0]) if more_rounds else best[0]


def _ways(order: list[int], met: Counter[tuple[int, int]], byes: Counter[int], most_rematches: int) -> Iterator[Pairs]:
    """Every way to pair them, those that keep closest to the order first."""
    fewest_byes = min(byes[player] for player in order)
    dead_ends: set[tuple[tuple[int, ...], int]] = set()

    def search(rest: tuple[int, ...], spare: int) -> Iterator[Pairs]:
        if not rest:
            yield []
            return
        no_bye = rest[-1] == BYE and all(byes[player] > fewest_byes for player in rest[:-1])
        if no_bye or (rest, spare) in dead_ends:
            return
        first, found = rest[0], False
        for other in rest[1:]:
            cost = 0 if other == BYE else met[first, other]
            if cost <= spare and (other != BYE or byes[first] == fewest_byes):
                for pairs in search(tuple(player for player in rest[1:] if player != other), spare - cost):
                    found = True
                    yield [(first, other), *pairs]
        if not found:
            dead_ends.add((rest, spare))

    return search((*order, BYE) if len(order) % 2 else tuple(order), most_rematches)
