"""How a tournament's entrants rank."""

from collections import Counter
from dataclasses import dataclass

from engine.club.tournament import Tournament


@dataclass(frozen=True, slots=True)
class EntrantScore:
    """One row of a tournament's standings."""

    place: int  # equal scores share one
    entrant: int
    points: int
    tiles: int  # remaining, over all rounds
    opponents: float  # the mean points of those whom they have played


def scores(tournament: Tournament) -> list[EntrantScore]:
    """Everyone who has not withdrawn before playing, best first.

    A win or a bye is a point. Ties go to fewer tiles remaining, and then to stronger opponents. A round that was missed
    counts as a whole deal remaining, or staying away would break a tie. A Swiss final scores nothing, but its winner
    comes first and its other players next. In a knockout, those who went out in the same round are level.
    """
    plan, finished = tournament.plan, [round for round in tournament.rounds if round.done]
    scored = [round for round in finished if plan.format == "knockout" or not round.final]
    finalists = {number for round in finished if round.final for number in round.seated}
    took_part = {number for round in tournament.rounds for number in (*round.seated, round.bye)}
    listed = [number for number, one in enumerate(tournament.entrants) if one.status == "in" or number in took_part]
    points: Counter[int] = Counter()
    tiles: Counter[int] = Counter()
    met: dict[int, list[int]] = {number: [] for number in listed}
    for round in scored:
        winners = [number for number in (round.bye, *(heat.winner for heat in round.heats)) if number is not None]
        left = dict.fromkeys(winners, 0) | dict(pair for heat in round.heats for pair in heat.remaining)
        points.update(winners)
        tiles.update({number: left.get(number, plan.rules.deal_for(plan.table_size)) for number in listed})
        for heat in round.heats:
            for number in heat.present:
                met[number] += [other for other in heat.present if other != number]
    strength = {number: sum(points[other] for other in met[number]) / max(1, len(met[number])) for number in listed}

    def standing(number: int) -> tuple[bool, bool, int, int, float]:
        ties = (tiles[number], -strength[number]) if plan.format == "swiss" else (0, 0.0)
        return number != tournament.champion, number not in finalists, -points[number], *ties

    order = sorted(listed, key=standing)
    standings = list(map(standing, order))
    return [
        EntrantScore(standings.index(standing(number)) + 1, number, points[number], tiles[number], strength[number])
        for number in order
    ]
