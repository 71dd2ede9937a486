"""How a tournament runs by itself, from its start to its champion.

A round opens with a ready check. When that is over, each heat with two or more people present is to be dealt a hand.
The caller deals those, at ordinary tables, and brings each result back to `score`. After every change it calls
`advance`, which does whatever has fallen due. Nothing here remembers what the caller has done, so after a crash it need
only look at `heats_to_play` again. With real tiles nothing is dealt, and each heat waits for a ruling.
"""

from collections import Counter
from collections.abc import Collection
from random import Random

from engine.state.series import Result
from engine.state.table import Player, Table
from engine.tournaments.pairing import next_round, rounds_to_suit
from engine.tournaments.scores import scores
from engine.tournaments.tournament import FIELD, READY_CHECK, STARTS_IN, Heat, Round, Tournament
from engine.value import replace

REMINDER = 600.0  # before a start that was set for a time
MOST_MISSED = 2
_MOST_RESERVES = 8
LONG_OUTAGE = 900.0  # after the bot has been down for this long, people cannot be expected to be there
_PATIENCE = 60.0 * STARTS_IN.most  # for an organiser who never starts it, or a winner who is never named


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
    if round is None:
        return None
    if round.check_ends is not None:
        return round.check_ends - now
    return round.game_time + _PATIENCE - now if tournament.plan.real_tiles else None


def heats_to_play(tournament: Tournament) -> list[int]:
    """The heats of the round under way that await the result of a hand that the bot deals.

    A hand plays on when its tournament is called off, and still counts.
    """
    round = tournament.rounds[-1] if tournament.rounds and tournament.stage != "over" else None
    if round is None or round.checking or tournament.plan.real_tiles:
        return []
    return [index for index, heat in enumerate(round.heats) if not heat.done]


def table_for(tournament: Tournament, index: int, table_id: int, now: float) -> Table:
    """A heat's table, with everyone present seated and ready."""
    round = tournament.rounds[-1]
    entrants = (tournament.entrants[number] for number in round.heats[index].staying)
    players = tuple(Player(entrant.person, entrant.name) for entrant in entrants)
    heat = tournament.heat_key(index)
    return Table(table_id, tournament.plan.rules, now, players, name=tournament.name, heat=heat, final=round.final)


def mark_absent(tournament: Tournament, index: int, people: Collection[int]) -> Tournament:
    """For those who said that they were ready, but are in another hand when theirs is dealt."""
    heat = tournament.rounds[-1].heats[index]
    gone = tuple(number for number in heat.staying if tournament.entrants[number].person in people)
    return tournament.with_heat(index, absent=heat.absent + gone) if gone else tournament


def score(tournament: Tournament, index: int, result: Result) -> Tournament:
    """Takes in the result of a heat's hand."""
    round = tournament.rounds[-1]
    heat, lines = round.heats[index], {line.person: line for line in result.lines}
    played = {n: lines[person] for n in heat.staying if (person := tournament.entrants[n].person) in lines}
    absent = heat.absent + tuple(number for number in heat.staying if number not in played)
    left = heat.left + tuple(number for number, line in played.items() if line.out == "left")
    if result.how == "forfeit" and not any(line.words for line in played.values() if line.won):
        left = heat.left + tuple(number for number, line in played.items() if not line.won)
        return tournament.with_heat(index, absent=absent, left=left)  # a walkover, as its winner has built nothing
    if not result.counted:
        left += tuple(number for number in played if number not in left and number not in tournament.field)
        if len(played.keys() - left) < 2:  # whoever stayed has a walkover
            return tournament.with_heat(index, absent=absent, left=left)
        if heat.deal == 1 and (round.final or tournament.plan.format == "knockout"):
            return tournament.with_heat(index, absent=absent, left=left, deal=2)
    winner = next((number for number, line in played.items() if line.won), None)
    remaining = tuple((number, line.remaining) for number, line in played.items() if line.remaining is not None)
    return tournament.with_heat(index, absent=absent, left=left, done=True, winner=winner, remaining=remaining)


def champion_of(tournament: Tournament) -> int | None:
    """The final's winner. Failing that, the best contender left who has won by more than a bye.

    Either must have played a hand, and still be in the tournament. The title waits while a win of theirs is disputed.
    """
    best = _best(tournament)
    disputed = (heat.winner for round in tournament.rounds for heat in round.heats if heat.disputed)
    return None if best in disputed else best


def _best(tournament: Tournament) -> int | None:
    last, able = tournament.rounds[-1], tournament.have_played.intersection(tournament.contenders)
    if last.final and last.heats[0].winner in able:
        return last.heats[0].winner
    winners = able.intersection(heat.winner for round in tournament.rounds for heat in round.heats)
    return next((row.entrant for row in scores(replace(tournament, champion=None)) if row.entrant in winners), None)


def _step(tournament: Tournament, now: float, unix: float, rng: Random) -> Tournament:
    if tournament.stage == "entry":
        return _await_start(tournament, unix)
    if tournament.ended:
        return tournament
    round = tournament.current
    if round is None:
        return _open_round(_with_length(tournament), now, unix, rng)
    if round.check_ends is not None:
        if not (round.held or tournament.plan.real_tiles) and _was_down(round, now, unix):
            return _held(tournament, now)
        return tournament if now < round.check_ends and tournament.awaited else _end_check(tournament, round, now, unix)
    for index, heat in enumerate(round.heats):
        if heat.done:
            continue
        if reserves := _reserves(tournament, round):
            called = tournament.with_heat(index, deal=heat.deal + bool(heat.left))
            return called.with_round(
                reserves=reserves, ready=heat.staying, check_ends=now + READY_CHECK, unix_time=unix, game_time=now
            )
        if len(heat.staying) < 2:  # a walkover, or nobody came
            return tournament.with_heat(index, done=True, winner=next(iter(heat.staying), None))
        if tournament.plan.real_tiles and (gone := tuple(n for n in heat.staying if n not in tournament.field)):
            return tournament.with_heat(index, absent=heat.absent + gone)
    if round.done:
        return _after_round(tournament, now, unix, rng)
    abandoned = tournament.plan.real_tiles and now >= round.game_time + _PATIENCE
    return replace(tournament, stage="cancelled") if abandoned else tournament


def _entry_ends(tournament: Tournament) -> float:
    plan = tournament.plan
    if plan.starts_at is None:
        return tournament.opened_at + _PATIENCE
    return plan.starts_at + (_PATIENCE if plan.overdue else 0)


def _reminder_at(tournament: Tournament) -> float:
    starts_at = tournament.plan.starts_at
    if starts_at is None or tournament.reminded or starts_at - REMINDER <= tournament.opened_at:
        return float("inf")
    return starts_at - REMINDER


def _await_start(tournament: Tournament, unix: float) -> Tournament:
    plan = tournament.plan
    if unix < _entry_ends(tournament):
        return replace(tournament, reminded=True) if unix >= _reminder_at(tournament) else tournament
    by_the_clock = plan.starts_at is not None and not plan.overdue
    if by_the_clock and unix - _entry_ends(tournament) > LONG_OUTAGE:
        return replace(tournament, plan=replace(plan, overdue=True))
    return replace(
        tournament, stage="running" if by_the_clock and len(tournament.field) >= FIELD.least else "cancelled"
    )


def _with_length(tournament: Tournament) -> Tournament:
    plan = tournament.plan
    if plan.format == "knockout" or plan.rounds:
        return tournament
    return replace(tournament, plan=replace(plan, rounds=rounds_to_suit(len(tournament.field), plan.table_size)))


def _open_round(tournament: Tournament, now: float, unix: float, rng: Random) -> Tournament:
    check_ends = None if tournament.plan.real_tiles else now + READY_CHECK
    round = replace(next_round(tournament, rng), check_ends=check_ends, unix_time=unix, game_time=now)
    opened = replace(tournament, rounds=(*tournament.rounds, round))
    after_outage = round.checking and tournament.rounds and _was_down(tournament.rounds[-1], now, unix)
    return _held(opened, now) if after_outage else opened


def _was_down(round: Round, now: float, unix: float) -> bool:
    return round.unix_time > 0 and (unix - round.unix_time) - (now - round.game_time) > LONG_OUTAGE


def _held(tournament: Tournament, now: float) -> Tournament:
    """Whoever was ready before the outage may have gone since, so everyone is asked afresh."""
    return tournament.with_round(held=True, ready=(), check_ends=now + _PATIENCE)


def _end_check(tournament: Tournament, round: Round, now: float, unix: float) -> Tournament:
    present = set(round.ready).intersection(tournament.field)
    for index, heat in enumerate(round.heats):
        deep_in_play = tournament.plan.real_tiles and present.isdisjoint(heat.seats)
        if not (heat.done or deep_in_play):
            absent = heat.absent + tuple(number for number in heat.staying if number not in present)
            stand_in = [number for number in round.reserves if number in present][:1]
            tournament = tournament.with_heat(index, seats=(*heat.seats, *stand_in), absent=absent)
    if tournament.plan.format == "swiss":  # in a knockout, a walkover leads to a hand in the next round
        tournament = _seat_the_lonely(tournament)
    return tournament.with_round(check_ends=None, held=False, unix_time=unix, game_time=now)


def _needs_a_rival(tournament: Tournament, heat: Heat) -> bool:
    """Whether someone is alone there whose walkover would not count, as they have played no hand."""
    return not heat.done and len(heat.staying) == 1 and heat.staying[0] not in tournament.have_played


def _seat_the_lonely(tournament: Tournament) -> Tournament:
    """Moves each who needs a rival to the emptiest table with room. Whoever has played keeps their walkover."""
    for index in range(len(tournament.rounds[-1].heats)):
        heats = tournament.rounds[-1].heats
        if not _needs_a_rival(tournament, heats[index]):
            continue
        room = 0 if tournament.plan.real_tiles else tournament.plan.table_size  # those tables may be in mid-hand
        hosts = [
            at
            for at, heat in enumerate(heats)
            if at != index and (_needs_a_rival(tournament, heat) or (not heat.done and 1 < len(heat.staying) < room))
        ]
        if hosts:
            host, (mover,) = min(hosts, key=lambda at: len(heats[at].staying)), heats[index].staying
            tournament = tournament.with_heat(host, seats=(*heats[host].seats, mover))
            tournament = tournament.with_heat(index, seats=tuple(n for n in heats[index].seats if n != mover))
    return tournament


def _reserves(tournament: Tournament, round: Round) -> tuple[int, ...]:
    """Whom to call, once, for a finalist who needs a rival."""
    if (
        not round.final
        or round.reserves
        or tournament.plan.real_tiles
        or not _needs_a_rival(tournament, round.heats[0])
    ):
        return ()
    others = set(tournament.field).difference(round.seated)
    return tuple(row.entrant for row in scores(tournament) if row.entrant in others)[:_MOST_RESERVES]


def _after_round(tournament: Tournament, now: float, unix: float, rng: Random) -> Tournament:
    missed = Counter(number for round in tournament.rounds for heat in round.heats for number in heat.absent)
    for heat in tournament.rounds[-1].heats:
        for number in heat.absent:
            if missed[number] >= MOST_MISSED and number in tournament.field and not tournament.rounds[-1].final:
                tournament = tournament.with_entrant(number, status="absent")
    if tournament.rounds[-1].final or len(tournament.contenders) < 2:
        tournament = tournament.with_round(unix_time=unix, game_time=now)
        return replace(tournament, stage="over", champion=champion_of(tournament))
    return _open_round(tournament, now, unix, rng)
