"""What became of each entrant in each round of a tournament, and how they rank."""

from collections import Counter
from typing import Literal

from engine.tournaments.tournament import Round, Tournament
from engine.value import Value

# "ruled" is a win by a correction, and "none" is for someone who had no part in the round.
Fate = Literal["waiting", "won", "ruled", "disputed", "walkover", "bye", "lost", "void", "left", "absent", "none"]
WINS: tuple[Fate, ...] = ("won", "ruled", "walkover", "bye")


class EntrantScore(Value):
    """One row of a tournament's standings."""

    place: int  # equal scores share one
    entrant: int
    wins: int  # of every kind
    points: int  # their wins, once they have played a hand
    tiles: int | None  # remaining in the hands that they did not win; None if no such hand was counted
    opponents: float  # the mean wins of those whom they were seated with


def fate_of(entrant: int, round: Round) -> Fate:
    index = round.table_of(entrant)
    if index is None:
        return "bye" if entrant in round.byes else "none"
    heat = round.heats[index]
    if entrant == heat.winner:
        if heat.disputed:
            return "disputed"
        return "ruled" if heat.overruled is not None else "won" if heat.played else "walkover"
    if entrant in heat.absent:
        return "absent"
    if entrant in heat.left:
        return "left"
    return "waiting" if not heat.done else "lost" if heat.played else "void"


def rounds_with_results(tournament: Tournament) -> list[Round]:
    """A table counts as soon as it has finished, whatever becomes of the rest of its round."""
    return [round for round in tournament.rounds if any(heat.done for heat in round.heats)]


def scores(tournament: Tournament) -> list[EntrantScore]:
    """Everyone who has not withdrawn before playing, best first.

    Every win is worth the same, however it came: a point, and no tiles remaining. But someone who has played no hand
    has no points yet, and comes after all who have. Ties go to more rounds seen through, so that staying away or
    leaving breaks none; then to fewer tiles remaining, where a loss with no count of tiles is worse than any with one;
    and then to stronger opponents.

    A Swiss final scores nothing, but its winner comes first and its other players next. In a knockout, those who went
    out in the same round are level.
    """
    swiss, rounds = tournament.plan.format == "swiss", rounds_with_results(tournament)
    scored = [round for round in rounds if not (swiss and round.final)]
    finalists = {number for round in rounds if round.final for number in round.seated}
    listed, have_played = sorted(tournament.took_part), tournament.have_played
    wins, seen_through, uncounted = Counter[int](), Counter[int](), Counter[int]()
    tiles: dict[int, int] = {}
    met: dict[int, list[int]] = {number: [] for number in listed}
    for round in scored:
        finished = [heat for heat in round.heats if heat.done]
        wins.update([*round.byes, *(heat.winner for heat in finished if heat.winner is not None and not heat.disputed)])
        seen_through.update([*round.byes, *(number for heat in round.heats for number in heat.staying)])
        for heat in finished:
            remaining = dict(heat.remaining)
            for number in heat.present:
                met[number] += [other for other in heat.seats if other != number]
            for number in set(heat.staying) - {heat.winner}:
                if number in remaining:
                    tiles[number] = tiles.get(number, 0) + remaining[number]
                else:
                    uncounted[number] += 1
    strength = {number: sum(wins[other] for other in met[number]) / max(1, len(met[number])) for number in listed}
    points = {number: wins[number] if number in have_played else 0 for number in listed}

    def standing(number: int) -> tuple[float, ...]:
        tiers = number != tournament.champion, number not in have_played, number not in finalists
        ties = -seen_through[number], uncounted[number], tiles.get(number, 0), -strength[number]
        return (*tiers, -points[number], *ties) if swiss else (*tiers, -wins[number])

    order = sorted(listed, key=standing)
    standings = list(map(standing, order))
    return [
        EntrantScore(standings.index(standing(n)) + 1, n, wins[n], points[n], tiles.get(n), strength[n]) for n in order
    ]
