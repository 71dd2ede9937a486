"""Setting or correcting a table's winner by someone's word.

A ruling settles the tournament only: it makes no hand, and changes none. Anyone can open a tournament, so its organiser
is trusted only while they have no stake in it. One who plays gains by any rival's loss, at any table, so they can only
propose a ruling, and it takes the word of someone who loses by it. With real tiles every player can do as much.

Nobody but a moderator can rule away a hand that the bot was to deal, unless all who lose by it agree. Anyone at a ruled
table can dispute the ruling, which leaves it to a moderator.
"""

from random import Random

from engine.replies import Refusal
from engine.text import tr
from engine.tournaments.pairing import final_table, next_round
from engine.tournaments.rounds import champion_of
from engine.tournaments.tournament import READY_CHECK, Heat, Round, Tournament, Word
from engine.value import replace

_OPEN_TO_CORRECTION = 24 * 3600.0  # after its end; from then on it takes a moderator


class NeedsConfirming(Refusal):
    """The ruling waits for `entrants`, who would lose by it. `noted` is the tournament with the claim kept."""

    def __init__(self, entrants: list[int], noted: Tournament, agreed: bool = False) -> None:
        super().__init__(tr("That takes the word of someone who loses by it, or a moderator."))
        self.entrants, self.noted, self.agreed = entrants, noted, agreed


def rule(
    tournament: Tournament,
    round_number: int,
    winner: int,
    by: int,
    moderator: bool,
    now: float,
    unix: float,
    confirming: bool = False,
) -> Tournament:
    """Makes that entrant the winner of their table in that round. `confirming` is for an answer to NeedsConfirming."""
    index = _require_rulable(tournament, round_number, winner)
    heat = tournament.rounds[round_number - 1].heats[index]
    if tournament.ended and not moderator and unix - tournament.rounds[-1].unix_time > _OPEN_TO_CORRECTION:
        raise Refusal(tr("That tournament ended over a day ago, so only a moderator can correct it."))
    if heat.disputed and not moderator:
        raise Refusal(tr("That table's winner is disputed, so only a moderator can name them."))
    word = "moderator" if moderator else _word_of(tournament, round_number - 1, index, winner, by, confirming)
    players = _players(tournament, heat, winner)
    ruled = tournament.with_heat(
        index,
        round_number - 1,
        absent=tuple(number for number in heat.seats if number not in players),
        left=tuple(number for number in heat.left if number != winner),
        done=True,
        winner=winner,
        ruled=word,
        overruled=heat.overruled if heat.winner == winner else heat.winner,
        claims=(),
        disputed=False,
    )
    if ruled.ended:
        return replace(ruled, champion=champion_of(ruled))
    return _reseated(ruled, now) if round_number < len(ruled.rounds) else ruled


def dispute(tournament: Tournament, round_number: int, index: int, by: int) -> Tournament:
    """Sets a table's ruling aside. The rounds go on meanwhile, so that a sore loser cannot hold up the evening."""
    heats = tournament.rounds[round_number - 1].heats
    if index >= len(heats) or tournament.number_of(by) not in heats[index].seats:
        raise Refusal(tr("Only someone at that table can dispute its winner."))
    if tournament.stage == "cancelled":
        raise Refusal(tr("That tournament was cancelled."))
    if heats[index].disputed:
        raise Refusal(tr("That is disputed already, and waits for a moderator."))
    if heats[index].ruled in (None, "moderator"):
        raise Refusal(tr("That table is settled, and only a moderator can change it."))
    disputed = tournament.with_heat(index, round_number - 1, disputed=True)
    return replace(disputed, champion=champion_of(disputed)) if disputed.ended else disputed


def needs_everyone(tournament: Tournament, heat: Heat) -> bool:
    """Whether a ruling there would stand in for a hand that the bot was to deal."""
    return not (tournament.plan.real_tiles or heat.remaining or heat.ruled)


def yet_to_agree(tournament: Tournament, round: Round, heat: Heat, winner: int) -> list[int]:
    """Those who would lose their online hand to that winner, and have not said that they may."""
    if not needs_everyone(tournament, heat):
        return []
    rivals = (number for number in heat.seats if number != winner and (winner, number) not in heat.claims)
    kept_out = (number for number in round.ready if tournament.entrants[number].status == "removed")
    waiting = {*tournament.field, *kept_out}
    return [number for number in rivals if number in waiting]


def _require_rulable(tournament: Tournament, round_number: int, winner: int) -> int:
    """Returns the index of their table."""
    if tournament.stage == "cancelled":
        raise Refusal(tr("That tournament was cancelled."))
    round = tournament.rounds[round_number - 1]
    index = round.table_of(winner)
    if index is None:
        raise Refusal(tr("They have no table in that round."))
    heat, rounds_since = round.heats[index], len(tournament.rounds) - round_number
    if heat.winner == winner and heat.disputed:
        return index
    if len(heat.seats) < 2:
        raise Refusal(tr("Nobody else was left at their table in that round."))
    if heat.winner == winner and heat.played:  # a walkover may turn out to have been played
        raise Refusal(tr("They are the winner of that table already."))
    if not (heat.done or round.checking or tournament.plan.real_tiles):
        raise Refusal(tr("That table's hand is under way. Its winner can be corrected once it has ended."))
    if round.final or tournament.plan.format == "knockout":
        if winner not in tournament.field:
            raise Refusal(tr("They have been dropped from this tournament, so they cannot go on in it."))
        if not round.final and (rounds_since > 1 or tournament.ended or (rounds_since and _has_begun(tournament))):
            raise Refusal(tr("It is too late: the knockout has gone on from that round."))
    return index


def _word_of(tournament: Tournament, round: int, index: int, winner: int, by: int, confirming: bool) -> Word:
    heat, number = tournament.rounds[round].heats[index], tournament.number_of(by)
    neutral = by == tournament.organiser and not tournament.organiser_plays
    if not (confirming or by == tournament.organiser or (tournament.plan.real_tiles and number in heat.seats)):
        raise Refusal(tr("Only whoever opened this tournament, or a moderator, can name that table's winner."))
    others = [other for other in _players(tournament, heat, winner) if other != winner]
    losers = others if heat.winner is None or heat.winner == winner else [heat.winner]
    own = tournament.number_of(tournament.organiser)
    if own in losers and own not in tournament.have_played and not tournament.plan.real_tiles:
        # Even a loss is a hand played, which would make their walkovers count. So somebody else must vouch for it.
        losers = [other for other in losers if other != own] or [winner]
    if number is not None and (number in heat.seats or not confirming) and (winner, number) not in heat.claims:
        heat = replace(heat, claims=(*heat.claims, (winner, number)))
    noted = tournament.with_heat(index, round, claims=heat.claims)
    if unasked := yet_to_agree(tournament, tournament.rounds[round], heat, winner):
        raise NeedsConfirming(unasked, noted, agreed=number in heat.seats and number != winner)
    if neutral and not needs_everyone(tournament, heat):
        return "organiser"
    vouched = needs_everyone(tournament, heat) and any((winner, loser) in heat.claims for loser in losers)
    if number not in losers and not vouched:
        raise NeedsConfirming(losers, noted)
    return "loser"


def _players(tournament: Tournament, heat: Heat, winner: int) -> list[int]:
    """Who played the hand that a ruling says was won. It takes two, so it overrides a ready check that found fewer."""
    came = [n for n in heat.seats if n == winner or (n in heat.present and (heat.done or n in tournament.field))]
    return came if len(came) > 1 else list(heat.seats)


def _has_begun(tournament: Tournament) -> bool:
    """Whether the latest round has been dealt, or has a result."""
    round = tournament.rounds[-1]
    return (
        bool(round.reserves)
        or any(heat.done for heat in round.heats)
        or not (round.checking or tournament.plan.real_tiles)
    )


def _reseated(tournament: Tournament, now: float) -> Tournament:
    """After an earlier round is corrected, a knockout's round or a final that has not begun gets the right players."""
    old, earlier = tournament.rounds[-1], replace(tournament, rounds=tournament.rounds[:-1])
    if _has_begun(tournament) or not (old.final or tournament.plan.format == "knockout"):
        return tournament
    if len(earlier.contenders) < 2:
        raise Refusal(tr("It is too late: too few are left in this tournament to play that round."))
    if tournament.plan.format == "knockout":
        new = next_round(earlier, Random())  # only a knockout's first round is drawn by lot
    else:
        new = replace(old, heats=(final_table(earlier, lambda number: number not in old.seated),))
        if set(new.seated) == set(old.seated):
            return tournament
    check_ends = old.check_ends and max(old.check_ends, now + READY_CHECK)
    ready = tuple(number for number in old.ready if number in new.seated)
    return tournament.with_round(heats=new.heats, byes=new.byes, final=new.final, check_ends=check_ends, ready=ready)
