"""What a tournament tells its entrants, its organiser and its channel, beside its card."""

from math import ceil

from engine.phrases import counted, listed
from engine.tournaments.notices import CHANNEL, ORGANISER, Notice
from engine.tournaments.rounds import MOST_MISSED
from engine.tournaments.rulings import needs_everyone
from engine.tournaments.scores import WINS, fate_of
from engine.tournaments.tournament import Status, Tournament, Word
from engine.views.tournament import round_title
from render.text import plain
from render.tournaments.cards import short_name, verdict

_NOT_YET = " It counts once you have played a hand."
_DROPPED: dict[Status, str] = {
    "absent": f"You have missed {MOST_MISSED} rounds, so you are dropped from it. Its organiser can let you back.",
    "barred": "Its organiser or a moderator has dropped you from it.",
    "removed": "Its organiser has dropped you from it.",
    "gone": "You are no longer in its server, so you are dropped from it.",
}
_WORDS: dict[Word | None, str] = {
    "organiser": "The organiser ruled so.",
    "moderator": "A moderator ruled so.",
    "loser": "Someone who lost says so.",
}


def heading(tournament: Tournament, channel: int, round: int = 0) -> str:
    """The first line of a DM, as its reader may be in more than one tournament."""
    return f"🏆 **{plain(tournament.name)}** in <#{channel}>" + (
        f" · {round_title(tournament, round)}" if round else ""
    )


def ready_question(tournament: Tournament, person: int, channel: int, now: float, busy: bool) -> str:
    """`busy` is for someone who is in another hand."""
    round = tournament.rounds[-1]
    if round.held:
        ask = "I was offline for a while. Are you ready? Press the button, or say `ready`."
    else:
        minutes = counted(max(1, ceil(((round.check_ends or now) - now - 10) / 60)), "minute")
        ask = f"Are you ready? You have {minutes} to press the button, or to say `ready`."
        if tournament.plan.real_tiles:
            ask = (
                f"This is a roll call. You have {minutes} to press the button, or to say `here`, even in mid-hand. "
                "If you do not and someone at your table does, you forfeit this round."
            )
    if tournament.number_of(person) in round.reserves:
        ask = f"A finalist has nobody to play, so the best placed of those who answer joins the final. {ask}"
    warning = "\nYou are in another hand. Finish it or `/leave` it first, or you will miss this round." if busy else ""
    return f"{heading(tournament, channel, len(tournament.rounds))}\n{ask}{warning}"


def you_are_ready(tournament: Tournament, round: int, board_here: bool) -> str:
    ready = f"You are ready for **{plain(tournament.name)}** ({round_title(tournament, round)})."
    if tournament.plan.real_tiles:
        return ready
    if board_here:
        return f"{ready} Your board comes here when it is dealt, so start no other hand."
    return f"{ready} Your board comes by DM when it is dealt, so start no other hand."


def proposal(tournament: Tournament, round: int, winner: int, proposer: str) -> str:
    index = tournament.rounds[round - 1].table_of(winner) or 0
    claim = f"{plain(proposer)} says that **{short_name(tournament, winner)}** won table {index + 1}."
    ask = "It counts when someone who loses by it, or a moderator, presses **Confirm**."
    if needs_everyone(tournament, tournament.rounds[round - 1].heats[index]):
        ask = "No hand will be dealt there, so it counts when all who lose by it, or a moderator, press **Confirm**."
    return f"**{plain(tournament.name)}** · {round_title(tournament, round)}\n{claim} {ask}"


def notice_text(tournament: Tournament, notice: Notice, channel: int, unix: float) -> str:
    """For a notice that is still true."""
    if notice.to == CHANNEL:
        return f"⚖️ {round_title(tournament, notice.round)}: {_news(tournament, notice, unix)}"
    return f"{heading(tournament, channel, notice.round)}\n{_news(tournament, notice, unix)}"


def _news(tournament: Tournament, notice: Notice, unix: float) -> str:
    knockout = tournament.plan.format == "knockout"
    not_yet = "" if knockout or notice.to in tournament.have_played else _NOT_YET
    match notice.kind:
        case "reminder":
            minutes = counted(max(1, ceil(((tournament.plan.starts_at or unix) - unix) / 60)), "minute")
            return f"It starts in {minutes}. I will call you here."
        case "overdue" if notice.to == ORGANISER:
            return (
                "I was offline when it was to start, so it is waiting for you. Press **Start** when people are there."
            )
        case "overdue":
            return "I was offline when it was to start, so it is waiting for its organiser. I will call you here."
        case "held":
            return "I was offline for a while, so this round waits for everyone. **Start** gives them two more minutes."
        case "ruled":
            return _ruling(tournament, notice)
        case "disputed":
            table = (tournament.rounds[notice.round - 1].table_of(notice.about[0]) or 0) + 1
            return (
                f"The winner of table {table} is disputed. That win gives no point or title until a moderator "
                "settles it, with `/tournament winner`."
            )
        case "reserves":
            return "You have nobody to play, and a title takes a hand. I am asking the best of the rest to play you."
        case "reseated":
            table = (tournament.rounds[notice.round - 1].table_of(notice.to) or 0) + 1
            others = listed(short_name(tournament, number) for number in notice.about if number != notice.to)
            return (
                f"The seating has changed, after an absence or a correction. You are at table {table}, with {others}."
            )
        case "walkover" if notice.to not in tournament.have_played and tournament.rounds[notice.round - 1].final:
            return "I could find nobody to play you in the final."
        case "missed" if tournament.rounds[notice.round - 1].final:
            return "It went ahead without you, so you missed the final."
        case "missed" if knockout:
            return "It went ahead without you, so you missed this round and are out."
        case "missed":
            return f"It went ahead without you, so you missed this round. Whoever misses {MOST_MISSED} is dropped."
        case "walkover":
            return f"Nobody else at your table was there to play, so you have a walkover.{not_yet}"
        case "out" if knockout:
            return "You are out of the tournament. You can follow the rest from its card."
        case "out":
            return "You did not reach the final. You can follow it from its card."
        case "dropped":
            return _DROPPED[tournament.entrants[notice.to].status]
        case "back":
            return "You are back in. I will call you here for your next round."
        case "bye":
            return f"You have a bye this round, which is as good as a win.{not_yet}"
        case "seated":
            table = (tournament.rounds[notice.round - 1].table_of(notice.to) or 0) + 1
            others = listed(short_name(tournament, number) for number in notice.about if number != notice.to)
            return f"Play one hand at **table {table}**, with {others}. If you lose, tell me who won."
        case "ended" if notice.to not in tournament.have_played and any(
            fate_of(notice.to, round) in WINS for round in tournament.rounds
        ):
            why = "You played no hand, and byes and walkovers alone earn no title, nor a place above those who played."
            return f"{verdict(tournament, escape=True)} {why}"
        case "ended":
            return verdict(tournament, escape=True)


def _ruling(tournament: Tournament, notice: Notice) -> str:
    round, (winner,) = tournament.rounds[notice.round - 1], notice.about
    index = round.table_of(winner) or 0
    heat, name = round.heats[index], short_name(tournament, winner)
    wins = f"**{name}** wins table {index + 1}."
    if heat.overruled is not None:
        wins = f"**{name}** wins table {index + 1}, and not {short_name(tournament, heat.overruled)}."
    return f"{wins} {_WORDS[heat.ruled]} {verdict(tournament, escape=True) if tournament.ended else ''}".strip()
