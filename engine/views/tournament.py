"""A tournament's standings and its bracket, as their pictures show them."""

from dataclasses import dataclass
from typing import Literal

from engine.club.scores import scores
from engine.club.tournament import FIELD, Heat, Round, Tournament

Fate = Literal["waiting", "won", "lost", "absent", "bye", "none"]  # "none": they had no part in that round


@dataclass(frozen=True, slots=True)
class LadderRow:
    """One entrant in the standings."""

    place: int
    entrant: int
    name: str
    points: int
    tiles: int
    fates: tuple[Fate, ...]  # in each round that is over
    champion: bool
    dropped: bool


@dataclass(frozen=True, slots=True)
class BracketSeat:
    """One entrant at one table of a bracket."""

    entrant: int
    name: str
    fate: Fate


@dataclass(frozen=True, slots=True)
class BracketRound:
    """A round's tables. A bye is a table of one."""

    title: str
    tables: tuple[tuple[BracketSeat, ...], ...]


def round_title(tournament: Tournament, number: int) -> str:
    """For the round of that number, counted from 1."""
    if tournament.rounds[number - 1].final:
        return "Final"
    return f"Round {number}" + (f" of {tournament.plan.rounds}" if tournament.plan.rounds else "")


def ladder(tournament: Tournament) -> list[LadderRow]:
    finished = [round for round in tournament.rounds if round.done]
    return [
        LadderRow(
            row.place,
            row.entrant,
            tournament.entrants[row.entrant].name,
            row.points,
            row.tiles,
            tuple(_fate_in_round(round, row.entrant) for round in finished),
            champion=row.entrant == tournament.champion,
            dropped=tournament.entrants[row.entrant].status != "in",
        )
        for row in scores(tournament)
    ]


def bracket(tournament: Tournament) -> list[BracketRound]:
    def seat(entrant: int, fate: Fate) -> BracketSeat:
        return BracketSeat(entrant, tournament.entrants[entrant].name, fate)

    found: list[BracketRound] = []
    goes_to: dict[int, int] = {}  # each entrant's table in the round after, so that no two lines need cross
    for number, round in reversed(list(enumerate(tournament.rounds, 1))):
        tables = [tuple(seat(entrant, _fate(heat, entrant)) for entrant in heat.seats) for heat in round.heats]
        tables += [] if round.bye is None else [(seat(round.bye, "bye"),)]
        tables.sort(key=lambda table: min(goes_to.get(one.entrant, FIELD.most) for one in table))
        goes_to = {one.entrant: index for index, table in enumerate(tables) for one in table}
        found.insert(0, BracketRound(round_title(tournament, number), tuple(tables)))
    return found


def _fate_in_round(round: Round, entrant: int) -> Fate:
    heat = next((heat for heat in round.heats if entrant in heat.seats), None)
    return _fate(heat, entrant) if heat else "bye" if entrant == round.bye else "none"


def _fate(heat: Heat, entrant: int) -> Fate:
    if entrant in heat.absent:
        return "absent"
    return "waiting" if not heat.done else "won" if entrant == heat.winner else "lost"
