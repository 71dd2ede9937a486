"""What people must be told of a tournament.

A notice is a fact, and is due when it becomes true. It is saved with the change that made it so and kept until it has
been sent, so no crash can lose one. The call to a ready check is not among them, as `Tournament.awaited` says whom to
ask at any time.
"""

from collections.abc import Iterator
from typing import Literal

from engine.tournaments.scores import fate_of
from engine.tournaments.tournament import Tournament
from engine.value import Value

Kind = Literal[
    "reminder", "overdue", "held", "ruled", "disputed", "missed", "walkover", "out", "dropped", "back", "bye", "seated",
    "reseated", "reserves", "ended",
]  # fmt: skip
ORGANISER, CHANNEL = -1, -2  # whom a notice is for, if not an entrant


class Notice(Value):
    """One thing to tell one person, or the channel. It is stored by field name."""

    to: int
    kind: Kind
    round: int = 0  # counted from 1
    about: tuple[int, ...] = ()  # a ruling's winner, the champion, or those at a table


def notices_of(before: Tournament, after: Tournament) -> list[Notice]:
    """Those that a change makes due, in the order to tell them. Someone who had dropped out is left in peace."""
    known, concerned = set(_facts(before)), {ORGANISER, CHANNEL, *before.field, *after.field}
    due = [fact for fact in _facts(after) if fact not in known and fact.to in concerned]
    back = (number for number in after.field if number < len(before.entrants) and number not in before.field)
    return [*(Notice(number, "back") for number in back), *due, *_reseatings(before, after)]


def _reseatings(before: Tournament, after: Tournament) -> Iterator[Notice]:
    """For those who were called to a round and now have other tablemates. With real tiles, "seated" says so."""
    old, new = before.current, after.current
    if old and new and len(before.rounds) == len(after.rounds) and not after.plan.real_tiles:
        tables, called = [set(heat.seats) for heat in old.heats], {*old.seated, *old.reserves}
        for heat in new.heats:
            if not heat.done and set(heat.seats) not in tables:
                yield from (
                    Notice(to, "reseated", len(after.rounds), heat.staying) for to in heat.staying if to in called
                )


def still_true(notice: Notice, tournament: Tournament) -> bool:
    if notice.kind == "back":
        return notice.to in tournament.field and not tournament.ended
    if notice.kind == "reseated":
        round = tournament.current if notice.round == len(tournament.rounds) else None
        return round is not None and any(heat.staying == notice.about and not heat.done for heat in round.heats)
    return notice in _facts(tournament)


def _facts(tournament: Tournament) -> Iterator[Notice]:
    field, latest = tournament.field, len(tournament.rounds)
    if tournament.stage == "entry" and tournament.plan.overdue:
        others = [number for number in field if number != tournament.number_of(tournament.organiser)]
        yield from (Notice(to, "overdue") for to in (ORGANISER, *others))
    elif tournament.stage == "entry" and tournament.reminded:
        yield from (Notice(to, "reminder") for to in field)
    for number in range(1, latest + 1):
        yield from _results(tournament, number)
    for to, entrant in enumerate(tournament.entrants):
        if entrant.status not in ("in", "dropped"):
            yield Notice(to, "dropped")
    if round := tournament.current:
        if round.held:
            yield Notice(ORGANISER, "held", latest)
        if round.reserves and round.checking:
            yield from (Notice(to, "reserves", latest) for to in round.heats[0].staying)
        if round.final and tournament.plan.format == "swiss":
            yield from (Notice(to, "out", latest) for to in field if to not in round.seated)
        yield from (Notice(to, "bye", latest) for to in round.byes)
        for heat in round.heats if tournament.plan.real_tiles else ():
            yield from (Notice(to, "seated", latest, heat.seats) for to in heat.seats if not heat.done)
    elif tournament.ended:
        knockout = tournament.plan.format == "knockout" and latest
        champion = () if tournament.champion is None else (tournament.champion,)
        last_in = (to for to in field if not knockout or fate_of(to, tournament.rounds[-1]) != "none")
        yield from (Notice(to, "ended", about=champion) for to in last_in)


def _results(tournament: Tournament, number: int) -> Iterator[Notice]:
    round = tournament.rounds[number - 1]
    for heat in round.heats:
        if heat.disputed:
            yield from (Notice(to, "disputed", number, heat.seats) for to in (CHANNEL, *heat.seats))
        elif heat.ruled and heat.winner is not None:
            yield from (Notice(to, "ruled", number, (heat.winner,)) for to in (CHANNEL, *heat.seats))
        yield from (Notice(to, "missed", number) for to in heat.absent)
        if heat.winner is not None and fate_of(heat.winner, round) == "walkover":
            yield Notice(heat.winner, "walkover", number)
        if tournament.plan.format == "knockout" and number < len(tournament.rounds):
            yield from (Notice(to, "out", number) for to in heat.present if to != heat.winner)
