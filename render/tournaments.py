"""A tournament in words: its card, its standings, and what its entrants are told."""

from engine.club.entries import takes_entries
from engine.club.rounds import MOST_MISSED, READY_CHECK
from engine.club.tournament import FIELD, Heat, Round, Tournament
from engine.phrases import counted, listed
from engine.views.tournament import LadderRow, ladder, round_title
from render.house_rules import description
from render.text import Page, clipped, plain

ROWS_A_PAGE = 16
_LONGEST_NAME = 20  # so that 64 of them fit on one card


def tournament_card(tournament: Tournament) -> Page:
    round = tournament.current
    if tournament.stage == "entry":
        title, lines = "Tournament", _entry(tournament)
    elif round is None:
        title, lines = "Tournament", [verdict(tournament, escape=True)]
    else:
        title, lines = round_title(tournament, len(tournament.rounds)), _round(tournament, round)
    return Page(f"🏆 {title}", "\n".join(filter(None, [f"**{plain(tournament.name)}**", *lines])))


def standings_page(tournament: Tournament, page: int = 0, asker: int | None = None) -> Page:
    """One page of rows, with the asker's own at the foot if it is on another."""
    rows = ladder(tournament)
    shown = rows[page * ROWS_A_PAGE : (page + 1) * ROWS_A_PAGE]
    own = [row for row in rows if row not in shown and tournament.entrants[row.entrant].person == asker]
    lines = [f"**{plain(tournament.name)}**", verdict(tournament, escape=True), ""]
    lines += [_row(tournament, row) for row in shown] + [f"…\n{_row(tournament, row)}" for row in own]
    return Page("🏆 Tournament standings", "\n".join(lines))


def verdict(tournament: Tournament, *, escape: bool) -> str:
    """Where it stands, in a few words."""
    played = sum(round.done for round in tournament.rounds)
    if tournament.champion is not None:
        name = tournament.entrants[tournament.champion].name
        return f"👑 **{plain(name)}** is the champion!" if escape else f"{name} is the champion!"
    if tournament.stage == "cancelled":
        too_few = tournament.plan.starts_at and len(tournament.field) < FIELD.least and not tournament.rounds
        return f"Called off, with fewer than {FIELD.least} entrants." if too_few else "This tournament was called off."
    if tournament.stage == "over":
        return "It is over, with no champion."
    return f"After {round_title(tournament, played).lower()}" if played else "No round has finished yet."


def ready_question(tournament: Tournament, channel: int) -> str:
    round = "the final" if tournament.rounds[-1].final else round_title(tournament, len(tournament.rounds)).lower()
    return (
        f"🏆 **{plain(tournament.name)}** in <#{channel}>: {round} is about to be dealt. Are you ready? "
        f"You have {READY_CHECK / 60:.0f} minutes to press the button, or to say `ready`."
    )


def after_check(tournament: Tournament, entrant: int) -> str:
    """For an entrant who gets no hand from the ready check that has just ended. Nothing for one who does."""
    heats = [heat for round in tournament.rounds if not round.checking for heat in round.heats if entrant in heat.seats]
    name, heat = f"**{plain(tournament.name)}**", heats[-1]
    if entrant in heat.absent:
        if tournament.plan.format == "knockout":
            return f"You missed your round of {name}, so you are out."
        if sum(entrant in earlier.absent for earlier in heats) >= MOST_MISSED:
            return f"You have missed {MOST_MISSED} rounds of {name}, so you are dropped from it."
        return f"You missed a round of {name}. Miss another, and you are dropped."
    return f"Nobody else at your table of {name} was ready, so you win that round." if len(heat.present) == 1 else ""


def out_of_it(tournament: Tournament, entrant: int) -> str:
    """For an entrant who has no part in the round that has just opened, and will have none after. Else nothing."""
    round, name = tournament.rounds[-1], f"**{plain(tournament.name)}**"
    if tournament.plan.format == "knockout" and entrant not in tournament.contenders:
        missed = any(entrant in heat.absent for earlier in tournament.rounds for heat in earlier.heats)
        return "" if missed else f"You are out of {name}. You can watch the rest from its card."
    not_in_final = round.final and entrant not in round.seated
    return f"You did not reach the final of {name}. You can watch it from its card." if not_in_final else ""


def _entry(tournament: Tournament) -> list[str]:
    plan, field = tournament.plan, tournament.field
    if plan.format == "swiss":
        length = counted(plan.rounds, "round") if plan.rounds else "a few rounds"
        how = f"Everyone plays {length} at tables of up to {plan.table_size}, and then the best play a final."
    else:
        how = f"A knockout at tables of up to {plan.table_size}: each table's winner goes on."
    at = round(plan.starts_at or 0)
    when = f"It starts <t:{at}:F> (<t:{at}:R>)." if at else "Its organiser starts it, with **Start**."
    names = listed((_name(tournament, number) for number in field), FIELD.most)
    entered = f"**{len(field)} entered:** {names}" if field else "Nobody has entered yet."
    rules = f"{plan.rules.preset.title}. {description(plan.rules)}"
    return [how, rules, when, entered, f"Press **Join** to enter. It takes {FIELD.least} to {FIELD.most} people."]


def _round(tournament: Tournament, round: Round) -> list[str]:
    if round.checking:
        minutes = f"{READY_CHECK / 60:.0f} minutes"
        lines = [f"Press **I'm ready**. Hands are dealt when everyone is, or after {minutes} without the rest."]
    else:
        then = "Its winner is champion." if round.final else "The next round opens when every table has finished."
        lines = [f"Boards are in your DMs. {then}"]
    for number, heat in enumerate(round.heats, 1):
        players = ", ".join(_seat(tournament, round, heat, entrant) for entrant in heat.seats)
        lines.append(f"**Table {number}:** {players}{_state(heat)}")
    lines.append("" if round.bye is None else f"**Bye:** {_name(tournament, round.bye)}")
    return [*lines, "Latecomers can still **Join**, from the next round." if takes_entries(tournament) else ""]


def _seat(tournament: Tournament, round: Round, heat: Heat, entrant: int) -> str:
    name = _name(tournament, entrant)
    if round.checking:
        return f"{'✅' if entrant in round.ready else '⏳'} {name}"
    return f"🍌 **{name}**" if entrant == heat.winner else f"{name} (absent)" if entrant in heat.absent else name


def _state(heat: Heat) -> str:
    if heat.done:
        return "" if heat.winner is not None else " · no winner"
    return " · void, so dealt again" if heat.deal > 1 else ""


def _row(tournament: Tournament, row: LadderRow) -> str:
    if tournament.plan.format == "swiss":
        score = f"**{counted(row.points, 'point')}**, {counted(row.tiles, 'tile')} remaining"
        last = tournament.rounds[-1]
        if last.final and last.done and row.entrant in last.seated:
            score = f"{'won' if row.entrant == last.heats[0].winner else 'played in'} the final, after {score}"
    elif row.entrant in tournament.contenders:
        score = "**champion**" if row.champion else "still in"
    else:
        reached = max((number for number, fate in enumerate(row.fates, 1) if fate != "none"), default=1)
        score = f"out in {'the final' if tournament.rounds[reached - 1].final else f'round {reached}'}"
    return f"`{row.place}` {_name(tournament, row.entrant)}: {score}{' (dropped out)' if row.dropped else ''}"


def _name(tournament: Tournament, entrant: int) -> str:
    return plain(clipped(tournament.entrants[entrant].name, _LONGEST_NAME))
