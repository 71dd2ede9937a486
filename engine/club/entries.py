"""What people ask of a tournament. Each function returns it changed, or raises a Refusal."""

from dataclasses import replace
from typing import Any

from engine.club.tournament import FIELD, Entrant, Tournament
from engine.replies import Refusal


def enter(tournament: Tournament, person: int, name: str) -> Tournament:
    number = tournament.number_of(person)
    status = None if number is None else tournament.entrants[number].status
    _require_open(tournament)
    if status == "in":
        raise Refusal("You have entered already.")
    if status == "barred":
        raise Refusal("The organiser dropped you from this tournament, so you cannot enter it again.")
    if not takes_entries(tournament):
        raise Refusal("It is too late to enter this tournament.")
    if len(tournament.field) >= FIELD.most:
        raise Refusal(f"This tournament is full: it takes {FIELD.most} people.")
    if number is None:
        return replace(tournament, entrants=(*tournament.entrants, Entrant(person, name)))
    return with_entrant(tournament, number, status="in")


def takes_entries(tournament: Tournament) -> bool:
    """Before the start, and in a Swiss until half-way."""
    if tournament.stage != "running":
        return tournament.stage == "entry"
    early = 2 * len(tournament.rounds) <= (tournament.plan.rounds or 0)
    return tournament.plan.format == "swiss" and early and not any(round.final for round in tournament.rounds)


def drop(tournament: Tournament, person: int, by: int, moderator: bool = False) -> Tournament:
    _require_open(tournament)
    if by != person:
        _require_organiser(tournament, by, moderator, "drop someone else")
    number = tournament.number_of(person)
    if number is None or number not in tournament.field:
        raise Refusal("You are not in this tournament." if by == person else "They are not in this tournament.")
    return with_entrant(tournament, number, status="dropped" if by == person else "barred")


def start(tournament: Tournament, by: int, moderator: bool = False) -> Tournament:
    """Its first round opens when it is next advanced."""
    _require_open(tournament)
    _require_organiser(tournament, by, moderator, "start it")
    if tournament.stage == "running":
        raise Refusal("It has started already.")
    if len(tournament.field) < FIELD.least:
        raise Refusal(f"A tournament takes at least {FIELD.least} people, and this has {len(tournament.field)}.")
    return replace(tournament, stage="running")


def cancel(tournament: Tournament, by: int, moderator: bool = False) -> Tournament:
    _require_open(tournament)
    _require_organiser(tournament, by, moderator, "cancel it")
    return replace(tournament, stage="cancelled")


def say_ready(tournament: Tournament, person: int) -> Tournament:
    _require_open(tournament)
    round, number = tournament.current, tournament.number_of(person)
    if number is None or number not in tournament.contenders:
        raise Refusal("You are not in this tournament any more." if number is not None else "You have not entered.")
    if round and round.final and number not in round.seated:
        raise Refusal("You are not in the final, so you have no more rounds to play.")
    if round and any(number in heat.absent for heat in round.heats):
        raise Refusal("This round has been dealt without you, as its ready check is over.")
    if round is None or not round.checking or number not in round.seated:
        raise Refusal("There is nothing to be ready for yet. I will ask you when your next round opens.")
    if number in round.ready:
        return tournament
    return replace(tournament, rounds=(*tournament.rounds[:-1], replace(round, ready=(*round.ready, number))))


def renamed(tournament: Tournament, person: int, name: str, alias: int | None = None) -> Tournament:
    """With a person under a new name, and under a new id too if they are being forgotten."""
    if alias is not None and tournament.organiser == person:
        tournament = replace(tournament, organiser=alias)
    number = tournament.number_of(person)
    return tournament if number is None else with_entrant(tournament, number, person=alias or person, name=name)


def with_entrant(tournament: Tournament, number: int, **changes: Any) -> Tournament:
    entrants = list(tournament.entrants)
    entrants[number] = replace(entrants[number], **changes)
    return replace(tournament, entrants=tuple(entrants))


def _require_open(tournament: Tournament) -> None:
    if tournament.ended:
        raise Refusal("That tournament is over." if tournament.stage == "over" else "That tournament was cancelled.")


def _require_organiser(tournament: Tournament, person: int, moderator: bool, doing: str) -> None:
    if person != tournament.organiser and not moderator:
        raise Refusal(f"Only whoever opened this tournament, or a moderator, can {doing}.")
