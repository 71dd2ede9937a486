"""What a tournament tells its entrants, its organiser and its channel, beside its card."""

from math import ceil

from engine.text import Text, arranged, in_lines, joined, listed, plural, sentences, tr, verbatim
from engine.tournaments.notices import CHANNEL, ORGANISER, Notice
from engine.tournaments.rounds import MOST_MISSED
from engine.tournaments.rulings import needs_everyone
from engine.tournaments.scores import WINS, fate_of
from engine.tournaments.tournament import Status, Tournament, Word
from engine.views.tournament import round_title
from render.tournaments.cards import bold_name, short_name, verdict

_DROPPED: dict[Status, Text] = {
    "absent": plural(
        "You have missed {count} round, so you are dropped from it. Its organiser can let you back.",
        "You have missed {count} rounds, so you are dropped from it. Its organiser can let you back.",
        MOST_MISSED,
    ),
    "barred": tr("Its organiser or a moderator has dropped you from it."),
    "removed": tr("Its organiser has dropped you from it."),
    "gone": tr("You are no longer in its server, so you are dropped from it."),
}
_WORDS: dict[Word | None, Text] = {
    "organiser": tr("The organiser ruled so."),
    "moderator": tr("A moderator ruled so."),
    "loser": tr("Someone who lost says so."),
}


def heading(tournament: Tournament, channel: int, round: int = 0) -> Text:
    """The first line of a DM, as its reader may be in more than one tournament."""
    where = tr("🏆 **{tournament}** in {channel}", tournament=tournament.name, channel=verbatim(f"<#{channel}>"))
    return joined(" · ", [where, round_title(tournament, round) if round else None])


def ready_question(tournament: Tournament, person: int, channel: int, now: float, busy: bool) -> Text:
    """`busy` is for someone who is in another hand."""
    round = tournament.rounds[-1]
    minutes = max(1, ceil(((round.check_ends or now) - now - 10) / 60))
    if round.held:
        ask = tr("I was offline for a while. Are you ready? Press the button, or say `ready`.")
    elif tournament.plan.real_tiles:
        ask = sentences(
            plural(
                "This is a roll call. You have {count} minute to press the button, or to say `here`, even in mid-hand.",
                "This is a roll call. You have {count} minutes to press the button, or to say `here`, even in "
                "mid-hand.",
                minutes,
            ),
            tr("If you do not and someone at your table does, you forfeit this round."),
        )
    else:
        ask = plural(
            "Are you ready? You have {count} minute to press the button, or to say `ready`.",
            "Are you ready? You have {count} minutes to press the button, or to say `ready`.",
            minutes,
        )
    if tournament.number_of(person) in round.reserves:
        why = tr("A finalist has nobody to play, so the best placed of those who answer joins the final.")
        ask = sentences(why, ask)
    warning = tr("You are in another hand. Finish it or `/leave` it first, or you will miss this round.")
    return in_lines(heading(tournament, channel, len(tournament.rounds)), ask, warning if busy else None)


def you_are_ready(tournament: Tournament, round: int, board_here: bool) -> Text:
    ready = tr(
        "You are ready for **{tournament}** ({round}).",
        tournament=tournament.name,
        round=round_title(tournament, round),
    )
    if tournament.plan.real_tiles:
        return ready
    if board_here:
        return sentences(ready, tr("Your board comes here when it is dealt, so start no other hand."))
    return sentences(ready, tr("Your board comes by DM when it is dealt, so start no other hand."))


def proposal(tournament: Tournament, round: int, winner: int, proposer: str) -> Text:
    table, name = _table(tournament, round, winner), short_name(tournament, winner)
    claim = tr("{person} says that **{winner}** won table {table}.", person=proposer, winner=name, table=table)
    ask = tr("It counts when someone who loses by it, or a moderator, presses **Confirm**.")
    if needs_everyone(tournament, tournament.rounds[round - 1].heats[table - 1]):
        ask = tr(
            "No hand will be dealt there, so it counts when all who lose by it, or a moderator, press **Confirm**."
        )
    return in_lines(joined(" · ", [bold_name(tournament), round_title(tournament, round)]), sentences(claim, ask))


def notice_text(tournament: Tournament, notice: Notice, channel: int, unix: float) -> Text:
    """For a notice that is still true."""
    news = _news(tournament, notice, unix)
    if notice.to == CHANNEL:
        return arranged("⚖️ {round}: {news}", round=round_title(tournament, notice.round), news=news)
    return in_lines(heading(tournament, channel, notice.round), news)


def _table(tournament: Tournament, round: int, entrant: int) -> int:
    """Its number, from 1."""
    return (tournament.rounds[round - 1].table_of(entrant) or 0) + 1


def _news(tournament: Tournament, notice: Notice, unix: float) -> Text:
    knockout = tournament.plan.format == "knockout"
    has_played = notice.to in tournament.have_played
    not_yet = None if knockout or has_played else tr("It counts once you have played a hand.")
    others = listed(short_name(tournament, number) for number in notice.about if number != notice.to)
    match notice.kind:
        case "reminder":
            return plural(
                "It starts in {count} minute. I will call you here.",
                "It starts in {count} minutes. I will call you here.",
                max(1, ceil(((tournament.plan.starts_at or unix) - unix) / 60)),
            )
        case "overdue" if notice.to == ORGANISER:
            return tr(
                "I was offline when it was to start, so it is waiting for you. Press **Start** when people are there."
            )
        case "overdue":
            return tr("I was offline when it was to start, so it is waiting for its organiser. I will call you here.")
        case "held":
            return tr(
                "I was offline for a while, so this round waits for everyone. **Start** gives them two more minutes."
            )
        case "ruled":
            return _ruling(tournament, notice)
        case "disputed":
            return tr(
                "The winner of table {table} is disputed. That win gives no point or title until a moderator "
                "settles it, with `/tournament winner`.",
                table=_table(tournament, notice.round, notice.about[0]),
            )
        case "reserves":
            return tr(
                "You have nobody to play, and a title takes a hand. I am asking the best of the rest to play you."
            )
        case "reseated":
            return tr(
                "The seating has changed, after an absence or a correction. You are at table {table}, with {others}.",
                table=_table(tournament, notice.round, notice.to),
                others=others,
            )
        case "walkover" if not has_played and tournament.rounds[notice.round - 1].final:
            return tr("I could find nobody to play you in the final.")
        case "missed" if tournament.rounds[notice.round - 1].final:
            return tr("It went ahead without you, so you missed the final.")
        case "missed" if knockout:
            return tr("It went ahead without you, so you missed this round and are out.")
        case "missed":
            return tr(
                "It went ahead without you, so you missed this round. Whoever misses {most} is dropped.",
                most=MOST_MISSED,
            )
        case "walkover":
            return sentences(tr("Nobody else at your table was there to play, so you have a walkover."), not_yet)
        case "out" if knockout:
            return tr("You are out of the tournament. You can follow the rest from its card.")
        case "out":
            return tr("You did not reach the final. You can follow it from its card.")
        case "dropped":
            return _DROPPED[tournament.entrants[notice.to].status]
        case "back":
            return tr("You are back in. I will call you here for your next round.")
        case "bye":
            return sentences(tr("You have a bye this round, which is as good as a win."), not_yet)
        case "seated":
            return tr(
                "Play one hand at **table {table}**, with {others}. If you lose, tell me who won.",
                table=_table(tournament, notice.round, notice.to),
                others=others,
            )
        case "ended" if not has_played and any(fate_of(notice.to, round) in WINS for round in tournament.rounds):
            why = tr(
                "You played no hand, and byes and walkovers alone earn no title, nor a place above those who played."
            )
            return sentences(verdict(tournament), why)
        case "ended":
            return verdict(tournament)


def _ruling(tournament: Tournament, notice: Notice) -> Text:
    (winner,) = notice.about
    table, name = _table(tournament, notice.round, winner), short_name(tournament, winner)
    heat = tournament.rounds[notice.round - 1].heats[table - 1]
    wins = tr("**{winner}** wins table {table}.", winner=name, table=table)
    if heat.overruled is not None:
        other = short_name(tournament, heat.overruled)
        wins = tr("**{winner}** wins table {table}, and not {other}.", winner=name, table=table, other=other)
    return sentences(wins, _WORDS[heat.ruled], verdict(tournament) if tournament.ended else None)
