"""Chooses where a bare word goes: the best spot, the order of the rest, and the rework to offer."""

from collections.abc import Iterable

from engine.board.grid import runs, unshared
from engine.moves import Place
from engine.placement.position import Position, Spot, less

Ranked = list[tuple[tuple[object, ...], Spot]]


def best_spot(position: Position, place: Place) -> Spot | None:
    ranked = _ranked(position, position.spots(place))
    # A rework beats a direct spot only by emptying the rack, or by making no unchecked side word.
    unchecked = position.lexicon.words is None and all(spot.sides for _, spot in ranked)
    if not ranked or unchecked or not less(position.rack, place.word):
        ranked += _reworks(position, place)
    return _best(ranked)


def all_spots(position: Position, place: Place) -> list[Spot]:
    """In the order that `next` offers them."""
    return _in_order(position, _ranked(position, position.spots(place)) + _reworks(position, place))


def swap_spots(position: Position, old: str, place: Place) -> list[Spot]:
    """Where `place` can go once `old` is lifted, those on its old cells first."""
    return _in_order(position, _swaps(position, old, place))


def best_swap(position: Position, old: str, place: Place) -> Spot | None:
    # With no word list every hook fits, and there are hundreds; but any spot with no side word beats them all.
    best = _best(_swaps(position, old, place, hooks=False)) if position.lexicon.words is None else None
    return best if best and not best.sides else _best(_swaps(position, old, place))


def offer(position: Position, place: Place) -> Spot | None:
    """The cheapest rework that hands tiles back, or takes none from the rack."""
    lacking = less(place.word, position.rack)
    by_cost = sorted(
        position.liftable, key=lambda own: (len(less(own[2], place.word)), -len(lacking) + len(less(lacking, own[2])))
    )
    for run, cells, _ in by_cost:
        if run.word != place.word:
            lifted = position.lifting(run, cells)
            if any(lifted.no_less_valid(spot, position) for spot in lifted.spots(place)):
                return best_swap(position, run.word, place)
    return None


def _best(ranked: Ranked) -> Spot | None:
    return min(ranked, key=lambda pair: pair[0])[1] if ranked else None


def _ranked(position: Position, spots: Iterable[Spot]) -> Ranked:
    return [(position.rank(spot), spot) for spot in spots]


def _swaps(position: Position, old: str, place: Place, hooks: bool = True) -> Ranked:
    ranked: Ranked = []
    for run in (run for run in runs(position.grid) if run.word == old):
        lifted = position.lifting(run, unshared(position.grid, run))
        for spot in lifted.spots(place, hooks):
            if spot.run != run and lifted.no_less_valid(spot, position):
                in_its_place = spot.run.across == run.across and not set(run.cells).isdisjoint(spot.run.cells)
                rank = lifted.rank(spot)
                ranked.append(((rank[0], not in_its_place, *rank), spot))
    return ranked


def _reworks(position: Position, place: Place) -> Ranked:
    ranked: Ranked = []
    for run, cells, own in position.liftable:
        if less(own, place.word) or not set(less(place.word, own)).intersection(position.rack):
            continue
        lifted = position.lifting(run, cells)
        spots = [
            spot
            for spot in lifted.spots(place)
            if len(spot.laid) > len(own)
            and not less(own, "".join(spot.laid.values()))
            and lifted.no_less_valid(spot, position)
        ]
        ranked += _ranked(lifted, spots)
    return ranked


def _in_order(position: Position, ranked: Ranked) -> list[Spot]:
    """Best first, each outcome once; those that leave a different rack before those that only look different."""
    outcomes, racks = set(), set()
    first: list[Spot] = []
    rest: list[Spot] = []
    for _, spot in sorted(ranked, key=lambda pair: pair[0]):
        changed = dict.fromkeys(spot.lifted, "") | spot.laid
        outcome = frozenset(item for item in changed.items() if position.grid.get(item[0]) != item[1])
        if outcome not in outcomes:
            outcomes.add(outcome)
            (rest if spot.rack in racks else first).append(spot)
            racks.add(spot.rack)
    return first + rest
