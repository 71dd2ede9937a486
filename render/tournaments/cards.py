"""A tournament in words: its card and its standings."""

from collections.abc import Iterator

from engine.phrases import counted, listed
from engine.rules import LEAST_RANKED_TILES
from engine.tournaments.entries import takes_entries
from engine.tournaments.scores import WINS, Fate, fate_of, rounds_with_results
from engine.tournaments.tournament import FIELD, Heat, Round, Status, Tournament
from engine.views.tournament import LadderRow, ladder, round_title
from render.tables.house_rules import description
from render.text import Page, clipped, plain

ROWS_A_PAGE = 16
_LONGEST_NAME = 20  # so that 64 of them fit on one card
_SEATS: dict[Fate, str] = {
    "won": "🍌 **{}**",
    "ruled": "🍌 **{}** (ruled)",
    "disputed": "{} (disputed)",
    "walkover": "**{}** (walkover)",
    "absent": "{} (absent)",
    "left": "{} (left)",
}
_UNUSUAL: dict[Fate, str] = {
    "ruled": "ruled win",
    "disputed": "disputed win",
    "walkover": "walkover",
    "bye": "bye",
    "void": "void hand",
    "left": "walkout",
    "absent": "missed round",
}
_IN_THE_FINAL: dict[Fate, str] = {
    "won": "won the final",
    "ruled": "was ruled winner of the final",
    "disputed": "has a disputed win in the final",
    "walkover": "had a walkover in the final",
    "lost": "played in the final",
    "void": "reached the final, which was void",
    "left": "left the final",
    "absent": "missed the final",
}
_STATUSES: dict[Status, str] = {
    "dropped": "dropped",
    "absent": "dropped for missing rounds",
    "barred": "removed",
    "removed": "removed",
    "gone": "no longer in the server",
}


def tournament_card(tournament: Tournament, epoch: float = 0.0) -> Page:
    """`epoch` is what to add to game time to get Unix time."""
    round = tournament.current
    if tournament.stage == "entry":
        title, lines = "Tournament", _entry(tournament)
    elif round is None:
        title, lines = "Tournament", [verdict(tournament, escape=True)]
    else:
        title, lines = round_title(tournament, len(tournament.rounds)), _round(tournament, round, epoch)
    return Page(f"🏆 {title}", "\n".join(filter(None, [f"**{plain(tournament.name)}**", *lines])))


def standings_page(tournament: Tournament, page: int = 0, asker: int | None = None) -> Page:
    """One page of rows, with the asker's own at the foot if it is on another."""
    rows = ladder(tournament)
    if _is_unplaced(tournament):
        rows.sort(key=lambda row: not _is_still_in(tournament, row.entrant))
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
        if any(heat.disputed for round in tournament.rounds for heat in round.heats):
            return "The title waits for a moderator."
        return "It is over, with no champion."
    if len(rounds_with_results(tournament)) > played:
        return f"During {round_title(tournament, played + 1).lower()}"
    return f"After {round_title(tournament, played).lower()}" if played else "No round has finished yet."


def short_name(tournament: Tournament, entrant: int) -> str:
    return plain(clipped(tournament.entrants[entrant].name, _LONGEST_NAME))


def _entry(tournament: Tournament) -> list[str]:
    plan, field = tournament.plan, tournament.field
    if plan.format == "swiss":
        length = counted(plan.rounds, "round") if plan.rounds else "a few rounds"
        how = f"Everyone plays {length} at tables of up to {plan.table_size}, and then the best play a final."
    else:
        how = f"A knockout at tables of up to {plan.table_size}: each table's winner goes on."
    at = round(plan.starts_at or 0)
    if plan.overdue:
        when = f"I was offline when it was to start, <t:{at}:F>. Its organiser now starts it, with **Start**."
    else:
        when = f"It starts <t:{at}:F> (<t:{at}:R>)." if at else "Its organiser starts it, with **Start**."
    names = listed((short_name(tournament, number) for number in field), FIELD.most)
    entered = f"**{len(field)} entered:** {names}" if field else "Nobody has entered yet."
    join = f"Press **Join** to enter. It takes {FIELD.least} to {FIELD.most} people."
    return [how, *_how_it_is_played(tournament), when, entered, join]


def _how_it_is_played(tournament: Tournament) -> Iterator[str]:
    plan = tournament.plan
    if plan.real_tiles:
        yield f"{plan.rules.preset.title}, with **real tiles**: I seat you and keep the score, and deal nothing."
        yield "**Unranked:** its results count for the tournament only. `/record` enters a hand for the leaderboards."
        return
    yield f"{plan.rules.preset.title}. {description(plan.rules)}"
    if plan.rules.why_unranked(plan.table_size) == "tiles":  # a tournament has no option that gives another reason
        yield f"**Unranked:** with under {LEAST_RANKED_TILES} tiles, its hands move no rating or leaderboard."


def _round(tournament: Tournament, round: Round, epoch: float) -> list[str]:
    then = "Its winner is champion." if round.final else "The next round opens when every table has finished."
    if round.held:
        lines = [
            "I was offline for a while. Press **I'm ready**: this waits for everyone, or the organiser's **Start**."
        ]
    elif round.check_ends is not None:
        ends = f"<t:{round.check_ends + epoch:.0f}:T>"
        lines = [f"Press **I'm ready**. The round goes ahead when everyone is, or at {ends} without the rest."]
    elif tournament.plan.real_tiles:
        lines = [f"Play one hand with real tiles. Then someone who lost, or the organiser, says who won. {then}"]
    else:
        lines = [f"Boards are in your DMs. {then}"]
    for number, heat in enumerate(round.heats, 1):
        players = ", ".join(_seat(tournament, round, heat, entrant) for entrant in heat.seats)
        lines.append(f"**Table {number}:** {players}{_state(heat)}")
    if round.checking and round.reserves:
        called = ", ".join(f"{'✅' if n in round.ready else '⏳'} {short_name(tournament, n)}" for n in round.reserves)
        lines.append(f"**The best placed of these to answer joins the final:** {called}")
    if byes := [short_name(tournament, entrant) for entrant in round.byes]:
        lines.append(f"**{'Bye' if len(byes) == 1 else 'Byes'}:** {', '.join(byes)}")
    return [*lines, "Latecomers can still **Join**, from the next round." if takes_entries(tournament) else ""]


def _seat(tournament: Tournament, round: Round, heat: Heat, entrant: int) -> str:
    name = short_name(tournament, entrant)
    if tournament.entrants[entrant].status != "in" and not heat.done:
        return f"{name} (dropped)"
    if round.checking and not heat.done and entrant in heat.staying:
        return f"{'✅' if entrant in round.ready else '⏳'} {name}"
    return _SEATS.get(fate_of(entrant, round), "{}").format(name)


def _state(heat: Heat) -> str:
    if heat.done:
        return "" if heat.winner is not None else " · no winner"
    return " · dealt again" if heat.deal > 1 else ""


def _row(tournament: Tournament, row: LadderRow) -> str:
    swiss = tournament.plan.format == "swiss"
    has_final = bool(row.fates) and tournament.rounds[len(row.fates) - 1].final
    fates, final = (row.fates[:-1], row.fates[-1]) if has_final else (row.fates, "none")
    if swiss:
        score = f"**{counted(row.points, 'point')}**"
        score += "" if row.tiles is None else f", {counted(row.tiles, 'tile')} remaining"
        score = f"{_IN_THE_FINAL[final]}, after {score}" if final in _IN_THE_FINAL else score
    else:
        score = _progress(tournament, row, final)
    notes = [counted(fates.count(fate), noun) for fate, noun in _UNUSUAL.items() if fate in fates]
    if swiss and fates[:1] == ("none",):
        notes.append("entered late")
    if not row.has_played and any(fate in WINS for fate in row.fates):
        notes.append("the point comes once they play a hand" if swiss and not tournament.ended else "no hand played")
    notes += filter(None, [_STATUSES.get(row.status)])
    place = "•" if _is_unplaced(tournament) else f"`{row.place}`"
    return f"{place} {short_name(tournament, row.entrant)}: {score}" + (f" ({', '.join(notes)})" if notes else "")


def _is_unplaced(tournament: Tournament) -> bool:
    """A knockout has no places until it ends, as whoever is still in may yet pass anyone."""
    return tournament.plan.format == "knockout" and not tournament.ended


def _is_still_in(tournament: Tournament, entrant: int) -> bool:
    return entrant in tournament.field and fate_of(entrant, tournament.rounds[-1]) in (*WINS, "disputed", "waiting")


def _progress(tournament: Tournament, row: LadderRow, final: Fate) -> str:
    """How far they have come in a knockout."""
    if final in _IN_THE_FINAL:
        return f"**champion**, {_IN_THE_FINAL[final]}" if row.champion else _IN_THE_FINAL[final]
    if row.champion:
        return "**champion**"
    fates = [fate for round in tournament.rounds if (fate := fate_of(row.entrant, round)) != "none"]
    if fates and fates[-1] not in (*WINS, "disputed", "waiting"):
        return f"out in round {len(fates)}"
    if row.status == "in" and not tournament.ended:
        return "still in"
    return f"came through round {len(fates)}" if fates and fates[-1] in WINS else f"reached round {max(1, len(fates))}"
