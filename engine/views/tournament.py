"""A tournament's standings and its bracket, as their pictures show them."""

from engine.text import Text, tr
from engine.tournaments.scores import WINS, Fate, fate_of, rounds_with_results, scores
from engine.tournaments.tournament import FIELD, Status, Tournament
from engine.value import Value


class LadderRow(Value):
    """One entrant in the standings."""

    place: int
    entrant: int
    name: Text
    points: int
    tiles: int | None
    fates: tuple[Fate, ...]  # in each round that has a result
    champion: bool
    status: Status
    has_played: bool


class BracketSeat(Value):
    """One entrant at one table of a bracket."""

    entrant: int
    name: Text
    fate: Fate
    goes_on: bool  # to the next round, or from the last to the title


class BracketRound(Value):
    """A round's tables. A bye is a table of one."""

    title: Text
    tables: tuple[tuple[BracketSeat, ...], ...]


def round_title(tournament: Tournament, number: int) -> Text:
    """For the round of that number, counted from 1."""
    if tournament.rounds[number - 1].final:
        return tr("Final")
    if rounds := tournament.plan.rounds:
        return tr("Round {number} of {rounds}", number=number, rounds=rounds)
    return tr("Round {number}", number=number)


def ladder(tournament: Tournament) -> list[LadderRow]:
    rounds, have_played = rounds_with_results(tournament), tournament.have_played
    return [
        LadderRow(
            row.place,
            row.entrant,
            tournament.entrants[row.entrant].shown,
            row.points,
            row.tiles,
            tuple(fate_of(row.entrant, round) for round in rounds),
            champion=row.entrant == tournament.champion,
            status=tournament.entrants[row.entrant].status,
            has_played=row.entrant in have_played,
        )
        for row in scores(tournament)
    ]


def bracket(tournament: Tournament) -> list[BracketRound]:
    def seat(entrant: int, fate: Fate, last: bool) -> BracketSeat:
        goes_on = entrant == tournament.champion if last and tournament.stage == "over" else fate in WINS
        return BracketSeat(entrant, tournament.entrants[entrant].shown, fate, goes_on)

    found: list[BracketRound] = []
    goes_to: dict[int, int] = {}  # each entrant's table in the round after, so that no two lines need cross
    for number, round in reversed(list(enumerate(tournament.rounds, 1))):
        last = number == len(tournament.rounds)
        tables = [tuple(seat(entrant, fate_of(entrant, round), last) for entrant in heat.seats) for heat in round.heats]
        tables += [(seat(entrant, "bye", last),) for entrant in round.byes]
        tables.sort(key=lambda table: min(goes_to.get(one.entrant, FIELD.most) for one in table))
        goes_to = {one.entrant: index for index, table in enumerate(tables) for one in table}
        found.insert(0, BracketRound(round_title(tournament, number), tuple(tables)))
    return found
