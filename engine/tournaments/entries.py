"""What people ask of a tournament. Each function returns it changed, or raises a Refusal."""

from collections.abc import Callable

from engine.replies import Refusal
from engine.text import tr
from engine.tournaments.rulings import needs_everyone, yet_to_agree
from engine.tournaments.tournament import FIELD, READY_CHECK, Entrant, Tournament
from engine.value import replace

MORE_TIME = 300.0
_MOST_EXTENSIONS = 6  # of one ready check: time for a hand with real tiles
_MOST_FOR_A_PLAYER = 2  # once a rival is ready and waiting


def enter(tournament: Tournament, person: int, name: str) -> Tournament:
    number = tournament.number_of(person)
    status = None if number is None else tournament.entrants[number].status
    _require_open(tournament)
    if status == "in":
        raise Refusal(tr("You have entered already."))
    if status in ("barred", "removed"):
        raise Refusal(
            tr("You were dropped from this tournament, so only its organiser or a moderator can let you back.")
        )
    if not takes_entries(tournament):
        raise Refusal(tr("It is too late to enter this tournament."))
    _require_room(tournament)
    _require_no_rival_removed(tournament, person)
    if number is None:
        return replace(tournament, entrants=(*tournament.entrants, Entrant(person, name)))
    return tournament.with_entrant(number, status="in")


def takes_entries(tournament: Tournament) -> bool:
    """Before the start, and in a Swiss until half of its rounds have been played, if there is another to come."""
    if tournament.stage != "running":
        return tournament.stage == "entry"
    opened, planned = len(tournament.rounds), tournament.plan.rounds or 0
    return 2 * (opened - 1) < planned and opened < planned and not any(round.final for round in tournament.rounds)


def drop(tournament: Tournament, person: int, by: int, moderator: bool = False) -> Tournament:
    _require_open(tournament)
    if by != person:
        _require_organiser(tournament, by, moderator)
        if tournament.organiser_plays and not moderator:
            raise Refusal(
                tr(
                    "You are playing in this tournament, so it takes a moderator to drop a rival. "
                    "Someone who misses two ready checks is dropped anyway."
                )
            )
    number = tournament.number_of(person)
    if number is None or number not in tournament.field:
        raise Refusal(tr("You are not in this tournament.") if by == person else tr("They are not in this tournament."))
    dropped = tournament.with_entrant(
        number, status="dropped" if by == person else "barred" if moderator else "removed"
    )
    return _conceded(dropped, number)


def drop_outsider(tournament: Tournament, person: int) -> Tournament:
    """For someone who has left the server, or been banned from it."""
    number = tournament.number_of(person)
    if tournament.ended or number is None or number not in tournament.field:
        return tournament
    return _conceded(tournament.with_entrant(number, status="gone"), number)


def _conceded(tournament: Tournament, leaver: int) -> Tournament:
    """To go while a rival's claim to the table is waiting is to agree to it."""
    round = tournament.current
    index = round.table_of(leaver) if round else None
    if round is None or index is None or round.heats[index].done or not (round.checking or tournament.plan.real_tiles):
        return tournament
    heat = round.heats[index]
    winner = next((claimed for claimed, _ in heat.claims if claimed in tournament.field), None)
    if winner is None or leaver not in heat.staying or yet_to_agree(tournament, round, heat, winner):
        return tournament
    if needs_everyone(tournament, heat) and tournament.entrants[leaver].status == "removed":
        return tournament  # or an organiser could agree on anyone's behalf
    absent = tuple(n for n in heat.seats if n != leaver and (n in heat.absent or n not in tournament.field))
    return tournament.with_heat(index, done=True, winner=winner, ruled="loser", absent=absent, claims=())


def let_back(tournament: Tournament, person: int, by: int, moderator: bool = False) -> Tournament:
    _require_open(tournament)
    _require_organiser(tournament, by, moderator)
    number, round = tournament.number_of(person), tournament.current
    if number is None or number in tournament.field:
        raise Refusal(tr("They have not been dropped from this tournament."))
    if person == by and tournament.organiser_plays and not moderator:
        raise Refusal(tr("You are playing in this tournament, so it takes a moderator to let you back."))
    if not moderator:
        _require_no_rival_removed(tournament, person)
    if round and (round.final or tournament.plan.format == "knockout"):
        alive = (n for heat in round.heats for n in ((heat.winner,) if heat.done else heat.staying))
        if number not in (*alive, *round.byes):
            raise Refusal(tr("It is too late: the tournament has gone on without them, and they have no round left."))
    _require_room(tournament)
    return tournament.with_entrant(number, status="in")


def start(tournament: Tournament, by: int, moderator: bool, now: float, unix: float) -> Tournament:
    """Its first round opens when it is next advanced. A ready check that is waiting for the organiser begins to run."""
    _require_open(tournament)
    _require_organiser(tournament, by, moderator)
    if tournament.current and tournament.current.held:
        return tournament.with_round(held=False, check_ends=now + READY_CHECK, unix_time=unix, game_time=now)
    if tournament.stage == "running":
        raise Refusal(tr("It has started already."))
    if len(tournament.field) < FIELD.least:
        raise Refusal(
            tr(
                "A tournament takes at least {least} people, and this has {entered}.",
                least=FIELD.least,
                entered=len(tournament.field),
            )
        )
    return replace(tournament, stage="running")


def cancel(tournament: Tournament, by: int, moderator: bool = False) -> Tournament:
    _require_open(tournament)
    _require_organiser(tournament, by, moderator)
    if tournament.has_begun and tournament.organiser_plays and not moderator:
        raise Refusal(tr("You entered this tournament and play has begun, so it takes a moderator to call it off."))
    return replace(tournament, stage="cancelled")


def give_time(tournament: Tournament, by: int, moderator: bool, now: float, unix: float) -> Tournament:
    """Makes the ready check longer."""
    _require_open(tournament)
    _require_organiser(tournament, by, moderator)
    round = tournament.current
    if round is None or round.check_ends is None:
        raise Refusal(tr("That ready check is over."))
    if round.extensions >= _MOST_EXTENSIONS:
        raise Refusal(tr("That ready check has had all the extra time that it can."))
    rival_waits = any(tournament.entrants[number].person != by for number in round.ready)
    if round.extensions >= _MOST_FOR_A_PLAYER and rival_waits and tournament.organiser_plays and not moderator:
        raise Refusal(
            tr("You entered this tournament and others are ready, so it takes a moderator to keep them longer.")
        )
    ends, extensions = round.check_ends + MORE_TIME, round.extensions + 1
    return tournament.with_round(check_ends=ends, extensions=extensions, unix_time=unix, game_time=now)


def call_roll(tournament: Tournament, by: int, moderator: bool, now: float, unix: float) -> Tournament:
    """Opens a ready check in a round with real tiles, which otherwise has none, to find out who is missing.

    Someone in mid-hand can easily miss it, so an organiser who has entered cannot call it.
    """
    _require_open(tournament)
    _require_organiser(tournament, by, moderator)
    round = tournament.current
    if round is None or round.checking or not tournament.plan.real_tiles:
        raise Refusal(tr("The players are being asked already."))
    if tournament.organiser_plays and not moderator:
        raise Refusal(tr("You entered this tournament, so it takes a moderator to call the roll."))
    return tournament.with_round(check_ends=now + READY_CHECK, ready=(), unix_time=unix, game_time=now)


def say_ready(tournament: Tournament, person: int) -> Tournament:
    _require_open(tournament)
    round, number = tournament.current, tournament.number_of(person)
    if number is None or number not in tournament.contenders:
        raise Refusal(
            tr("You are not in this tournament any more.") if number is not None else tr("You have not entered.")
        )
    if round and round.final and number not in (*round.seated, *round.asked):
        raise Refusal(tr("You are not in the final, so you have no more rounds to play."))
    if round and number in tournament.awaited:
        return tournament.with_round(ready=(*round.ready, number))
    if round and round.checking and number in round.ready:
        return tournament
    if round and any(number in heat.absent for heat in round.heats):
        raise Refusal(tr("This round has gone on without you, as its ready check is over."))
    raise Refusal(tr("There is nothing to be ready for yet. I will tell you when your next round opens."))


def unready(tournament: Tournament, is_busy: Callable[[int], bool]) -> Tournament:
    """Someone who said that they were ready, and is now in another hand, has to be asked again."""
    round = tournament.current
    if round is None or not round.checking:
        return tournament
    ready = tuple(number for number in round.ready if not is_busy(tournament.entrants[number].person))
    return tournament if ready == round.ready else tournament.with_round(ready=ready)


def renamed(tournament: Tournament, person: int, name: str, alias: int | None = None) -> Tournament:
    """With a person under a new name, and under a new id too if they are being forgotten."""
    if alias is not None and tournament.organiser == person:
        tournament = replace(tournament, organiser=alias)
    number = tournament.number_of(person)
    return tournament if number is None else tournament.with_entrant(number, person=alias or person, name=name)


def _require_no_rival_removed(tournament: Tournament, person: int) -> None:
    if person == tournament.organiser and any(entrant.status == "removed" for entrant in tournament.entrants):
        raise Refusal(
            tr(
                "You dropped someone from this tournament, so you cannot play in it until you let them back, "
                "with `/tournament drop` and `undo:true`."
            )
        )


def _require_room(tournament: Tournament) -> None:
    if len(tournament.field) >= FIELD.most:
        raise Refusal(tr("This tournament is full: it takes {most} people.", most=FIELD.most))


def _require_open(tournament: Tournament) -> None:
    if tournament.ended:
        raise Refusal(
            tr("That tournament is over.") if tournament.stage == "over" else tr("That tournament was cancelled.")
        )


def _require_organiser(tournament: Tournament, person: int, moderator: bool) -> None:
    if person != tournament.organiser and not moderator:
        raise Refusal(tr("Only whoever opened this tournament, or a moderator, can do that."))
