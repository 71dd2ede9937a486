"""How a tournament runs by itself, from its start to its champion.

A round opens with a ready check. When that is over, each heat with two or more people present is to be dealt a hand.
The caller deals those, at ordinary tables, and brings each result back to `score`. After every change it calls
`advance`, which does whatever has fallen due. Nothing here remembers what the caller has done, so after a crash it need
only look at `heats_to_play` again.
"""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from random import Random

from engine.club.entries import with_entrant
from engine.club.pairing import next_round, rounds_to_suit
from engine.club.scores import scores
from engine.club.tournament import FIELD, STARTS_IN, Heat, Round, Tournament
from engine.state.series import Result
from engine.state.table import Player, Table

READY_CHECK = 120.0
REMINDER = 600.0  # before a start that was set for a time
MOST_MISSED = 2
_ENTRY_LASTS = 60.0 * STARTS_IN.most  # for one that nobody ever starts


def advance(tournament: Tournament, now: float, unix: float, rng: Random) -> Tournament:
    """Does all that is due. `now` is game time. The very same object comes back if nothing is."""
    while (stepped := _step(tournament, now, unix, rng)) is not tournament:
        tournament = stepped
    return tournament


def seconds_to_deadline(tournament: Tournament, now: float, unix: float) -> float | None:
    """How long until `advance` has something to do, if nobody does anything."""
    if tournament.stage == "entry":
        return min(_reminder_at(tournament), _entry_ends(tournament)) - unix
    round = tournament.current
    return None if round is None or round.check_ends is None else round.check_ends - now


def heats_to_play(tournament: Tournament) -> list[int]:
    """The heats of the round under way that await a hand's result."""
    round = tournament.current
    return [] if round is None or round.checking else [i for i, heat in enumerate(round.heats) if not heat.done]


def table_for(tournament: Tournament, index: int, table_id: int, now: float) -> Table:
    """A heat's table, with everyone present seated and ready."""
    round = tournament.rounds[-1]
    entrants = (tournament.entrants[number] for number in round.heats[index].present)
    players = tuple(Player(entrant.person, entrant.name) for entrant in entrants)
    where = "final" if round.final else f"round {len(tournament.rounds)}, table {index + 1}"
    name = f"{tournament.name}, {where}"
    return Table(table_id, tournament.plan.rules, now, players, name=name, heat=tournament.heat_key(index))


def mark_absent(tournament: Tournament, index: int, people: Collection[int]) -> Tournament:
    """For those who said that they were ready, but are in another hand when theirs is to be dealt."""
    heat = tournament.rounds[-1].heats[index]
    gone = tuple(number for number in heat.present if tournament.entrants[number].person in people)
    return _with_heat(tournament, index, replace(heat, absent=heat.absent + gone))


def score(tournament: Tournament, index: int, result: Result) -> Tournament:
    """Takes in the result of a heat's hand."""
    round = tournament.rounds[-1]
    heat, lines = round.heats[index], {line.person: line for line in result.lines}
    played = {n: lines[person] for n in heat.present if (person := tournament.entrants[n].person) in lines}
    absent = tuple(number for number in heat.seats if number not in played)
    if not result.counted and heat.deal == 1 and (round.final or tournament.plan.format == "knockout"):
        gone = tuple(n for n, line in played.items() if line.out == "left" or n not in tournament.field)
        return _with_heat(tournament, index, replace(heat, absent=absent + gone, deal=2))
    winner = next((number for number, line in played.items() if line.won), None)
    remaining = tuple((number, line.remaining) for number, line in played.items() if line.remaining is not None)
    return _with_heat(tournament, index, replace(heat, absent=absent, done=True, winner=winner, remaining=remaining))


def _step(tournament: Tournament, now: float, unix: float, rng: Random) -> Tournament:
    if tournament.stage == "entry":
        return _await_start(tournament, unix)
    if tournament.ended:
        return tournament
    round = tournament.current
    if round is None:
        return _open_round(_with_length(tournament), now, rng)
    if round.check_ends is not None:
        return _end_check(tournament, round) if now >= round.check_ends or not tournament.awaited else tournament
    for index, heat in enumerate(round.heats):
        if not heat.done and len(heat.present) < 2:  # a walkover, or nobody came
            return _with_heat(tournament, index, replace(heat, done=True, winner=next(iter(heat.present), None)))
    return _after_round(tournament, now, rng) if round.done else tournament


def _entry_ends(tournament: Tournament) -> float:
    return tournament.plan.starts_at or tournament.opened_at + _ENTRY_LASTS


def _reminder_at(tournament: Tournament) -> float:
    starts_at = tournament.plan.starts_at
    wanted = starts_at is not None and not tournament.reminded and starts_at - REMINDER > tournament.opened_at
    return _entry_ends(tournament) - REMINDER if wanted else float("inf")


def _await_start(tournament: Tournament, unix: float) -> Tournament:
    if unix >= _entry_ends(tournament):
        can_start = tournament.plan.starts_at is not None and len(tournament.field) >= FIELD.least
        return replace(tournament, stage="running" if can_start else "cancelled")
    return replace(tournament, reminded=True) if unix >= _reminder_at(tournament) else tournament


def _with_length(tournament: Tournament) -> Tournament:
    plan = tournament.plan
    if plan.format == "knockout" or plan.rounds:
        return tournament
    return replace(tournament, plan=replace(plan, rounds=rounds_to_suit(len(tournament.field), plan.table_size)))


def _open_round(tournament: Tournament, now: float, rng: Random) -> Tournament:
    round = replace(next_round(tournament, rng), check_ends=now + READY_CHECK)
    return replace(tournament, rounds=(*tournament.rounds, round))


def _end_check(tournament: Tournament, round: Round) -> Tournament:
    present = set(round.ready).intersection(tournament.field)
    heats = tuple(replace(heat, absent=tuple(n for n in heat.seats if n not in present)) for heat in round.heats)
    return replace(tournament, rounds=(*tournament.rounds[:-1], replace(round, heats=heats, check_ends=None)))


def _after_round(tournament: Tournament, now: float, rng: Random) -> Tournament:
    missed = Counter(number for round in tournament.rounds for heat in round.heats for number in heat.absent)
    for heat in tournament.rounds[-1].heats:
        for number in heat.absent:
            if missed[number] >= MOST_MISSED and number in tournament.field:
                tournament = with_entrant(tournament, number, status="dropped")
    if tournament.rounds[-1].final or len(tournament.contenders) < 2:
        return replace(tournament, stage="over", champion=_champion(tournament))
    return _open_round(tournament, now, rng)


def _champion(tournament: Tournament) -> int | None:
    """The final's winner. Failing that, the best contender left, if they have ever won by more than a bye."""
    last = tournament.rounds[-1]
    if last.final and last.heats[0].winner is not None:
        return last.heats[0].winner
    winners = {heat.winner for round in tournament.rounds for heat in round.heats}.intersection(tournament.contenders)
    return next((row.entrant for row in scores(tournament) if row.entrant in winners), None)


def _with_heat(tournament: Tournament, index: int, heat: Heat) -> Tournament:
    round = tournament.rounds[-1]
    heats = (*round.heats[:index], heat, *round.heats[index + 1 :])
    return replace(tournament, rounds=(*tournament.rounds[:-1], replace(round, heats=heats)))
