"""A series as players by hands, which its picture and its text are both made from."""

from itertools import accumulate

from engine.state.places import shared_places
from engine.state.series import Result, wins, wins_needed
from engine.state.table import sides
from engine.value import Value
from engine.views.public import TableView
from engine.views.scenes import Mark


class Standing(Value):
    """Where one player stands in a series. Teammates who won the same hands share one."""

    people: tuple[int, ...]
    place: int | None  # None until a hand has counted
    wins: int
    marks: tuple[Mark, ...]  # one for each result
    champion: bool
    gone: bool
    needs: int | None  # wins in a row that would take the series; None if it is over, or that would not be enough

    @property
    def match_point(self) -> bool:
        return self.needs == 1


def contenders(table: TableView) -> list[tuple[int, ...]]:
    """Everyone who is seated or has played, best first, with teammates who won the same hands together."""
    won = wins(table.scored)
    played = {line.person for result in table.results for line in result.lines}
    grouped: dict[object, list[int]] = {}
    for player in table.players:
        if player.id in played or not player.gone:
            key = (won.get(player.id), player.team, 0 if player.team else player.id)
            grouped.setdefault(key, []).append(player.id)
    return sorted(map(tuple, grouped.values()), key=lambda people: _record(table, people))


def series_standings(table: TableView) -> list[Standing]:
    """A row for each of the `contenders`."""
    seated = [[player.id for player in side] for side in sides([one for one in table.players if not one.gone])]
    under_way = table.phase not in ("over", "closed") and not table.rules.solo
    needs = wins_needed(table.scored, table.rules.best_of, seated) if under_way else {}
    rows = contenders(table)
    places = shared_places([_record(table, people) for people in rows])
    return [
        Standing(
            people,
            place if table.wins else None,
            table.wins.get(people[0], 0),
            tuple(_mark(result, people, result in table.scored) for result in table.results),
            champion=people[0] in table.champions,
            gone=not any(person in side for side in seated for person in people),
            needs=min((needs[person] for person in people if person in needs), default=None),
        )
        for people, place in zip(rows, places, strict=True)
    ]


def hand_numbers(table: TableView) -> list[int | None]:
    """What players call each result: hand 1, hand 2 and so on. A void hand has no number."""
    counts = accumulate(int(result.counted) for result in table.results)
    return [count if result.counted else None for result, count in zip(table.results, counts, strict=True)]


def _record(table: TableView, people: tuple[int, ...]) -> tuple[bool, int]:
    # A champion can be level on wins with someone who has left.
    return people[0] not in table.champions, -table.wins.get(people[0], 0)


def _mark(result: Result, people: tuple[int, ...], scores: bool) -> Mark:
    lines = [line for line in result.lines if line.person in people]
    if not lines:
        return "absent"
    if not scores:
        return "void"
    if any(line.won for line in lines):
        return "won"
    return min(line.out for line in lines) or "played"
