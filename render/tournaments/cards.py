"""A tournament in words: its card and its standings."""

from collections.abc import Iterator

from engine.rules import LEAST_RANKED_TILES
from engine.text import (
    NOTHING,
    Text,
    arranged,
    in_lines,
    joined,
    listed,
    paragraphs,
    plain,
    plural,
    sentences,
    tr,
    verbatim,
)
from engine.tournaments.entries import takes_entries
from engine.tournaments.scores import WINS, Fate, fate_of, rounds_with_results
from engine.tournaments.tournament import FIELD, Heat, Round, Status, Tournament
from engine.views.tournament import LadderRow, ladder, round_title
from render.tables.house_rules import description
from render.text import Page, clipped

ROWS_A_PAGE = 16
_LONGEST_NAME = 20  # so that 64 of them fit on one card
_IN_THE_FINAL: dict[Fate, Text] = {
    "won": tr("won the final"),
    "ruled": tr("was ruled winner of the final"),
    "disputed": tr("has a disputed win in the final"),
    "walkover": tr("had a walkover in the final"),
    "lost": tr("played in the final"),
    "void": tr("reached the final, which was void"),
    "left": tr("left the final"),
    "absent": tr("missed the final"),
}
_STATUSES: dict[Status, Text] = {
    "dropped": tr("dropped"),
    "absent": tr("dropped for missing rounds"),
    "barred": tr("removed"),
    "removed": tr("removed"),
    "gone": tr("no longer in the server"),
}


def tournament_card(tournament: Tournament, epoch: float = 0.0) -> Page:
    """`epoch` is what to add to game time to get Unix time."""
    round = tournament.current
    if round:
        title, text = round_title(tournament, len(tournament.rounds)), _round(tournament, round, epoch)
    else:
        title, text = tr("Tournament"), _entry(tournament) if tournament.stage == "entry" else verdict(tournament)
    return Page(arranged("🏆 {title}", title=title), in_lines(bold_name(tournament), text))


def standings_page(tournament: Tournament, page: int = 0, asker: int | None = None) -> Page:
    """One page of rows, with the asker's own at the foot if it is on another."""
    rows = ladder(tournament)
    if _is_unplaced(tournament):
        rows.sort(key=lambda row: not _is_still_in(tournament, row.entrant))
    shown = rows[page * ROWS_A_PAGE : (page + 1) * ROWS_A_PAGE]
    own = [row for row in rows if row not in shown and tournament.entrants[row.entrant].person == asker]
    lines = [_row(tournament, row) for row in shown] + [in_lines(verbatim("…"), _row(tournament, row)) for row in own]
    head = in_lines(bold_name(tournament), verdict(tournament))
    return Page(tr("🏆 Tournament standings"), paragraphs(head, in_lines(*lines)))


def verdict(tournament: Tournament) -> Text:
    """Where it stands, in a few words."""
    if tournament.champion is not None:
        return tr("👑 **{name}** is the champion!", name=tournament.entrants[tournament.champion].shown)
    if tournament.stage == "cancelled":
        if tournament.plan.starts_at and len(tournament.field) < FIELD.least and not tournament.rounds:
            return tr("Called off, with fewer than {least} entrants.", least=FIELD.least)
        return tr("This tournament was called off.")
    if tournament.stage == "over":
        if any(heat.disputed for round in tournament.rounds for heat in round.heats):
            return tr("The title waits for a moderator.")
        return tr("It is over, with no champion.")
    played, rounds = sum(round.done for round in tournament.rounds), tournament.plan.rounds
    if len(rounds_with_results(tournament)) > played:
        if tournament.rounds[played].final:
            return tr("During the final")
        if rounds:
            return tr("During round {number} of {rounds}", number=played + 1, rounds=rounds)
        return tr("During round {number}", number=played + 1)
    if not played:
        return tr("No round has finished yet.")
    if tournament.rounds[played - 1].final:
        return tr("After the final")
    if rounds:
        return tr("After round {number} of {rounds}", number=played, rounds=rounds)
    return tr("After round {number}", number=played)


def bold_name(tournament: Tournament) -> Text:
    return arranged("**{name}**", name=tournament.name)


def short_name(tournament: Tournament, number: int) -> Text:
    entrant = tournament.entrants[number]
    return entrant.shown if entrant.person < 0 else plain(clipped(entrant.name, _LONGEST_NAME))


def _entry(tournament: Tournament) -> Text:
    plan, field = tournament.plan, tournament.field
    if plan.format == "knockout":
        how = tr("A knockout at tables of up to {seats}: each table's winner goes on.", seats=plan.table_size)
    elif plan.rounds:
        how = plural(
            "Everyone plays {count} round at tables of up to {seats}, and then the best play a final.",
            "Everyone plays {count} rounds at tables of up to {seats}, and then the best play a final.",
            plan.rounds,
            seats=plan.table_size,
        )
    else:
        how = tr(
            "Everyone plays a few rounds at tables of up to {seats}, and then the best play a final.",
            seats=plan.table_size,
        )
    time, from_now = (verbatim(f"<t:{round(plan.starts_at or 0)}:{style}>") for style in "FR")
    if plan.overdue:
        when = tr("I was offline when it was to start, {time}. Its organiser now starts it, with **Start**.", time=time)
    elif plan.starts_at:
        when = tr("It starts {time} ({from_now}).", time=time, from_now=from_now)
    else:
        when = tr("Its organiser starts it, with **Start**.")
    names = listed((short_name(tournament, number) for number in field), FIELD.most)
    entered = plural("**{count} entered:** {names}", "**{count} entered:** {names}", len(field), names=names)
    join = tr("Press **Join** to enter. It takes {least} to {most} people.", least=FIELD.least, most=FIELD.most)
    return in_lines(
        how, *_how_it_is_played(tournament), when, entered if field else tr("Nobody has entered yet."), join
    )


def _how_it_is_played(tournament: Tournament) -> Iterator[Text]:
    plan, variant = tournament.plan, tournament.plan.rules.preset.title
    if plan.real_tiles:
        yield tr("{variant}, with **real tiles**: I seat you and keep the score, and deal nothing.", variant=variant)
        yield tr(
            "**Unranked:** its results count for the tournament only. `/record` enters a hand for the leaderboards."
        )
        return
    yield sentences(arranged("{variant}.", variant=variant), description(plan.rules))
    if plan.rules.why_unranked(plan.table_size) == "tiles":  # a tournament has no option that gives another reason
        yield tr(
            "**Unranked:** with under {least} tiles, its hands move no rating or leaderboard.", least=LEAST_RANKED_TILES
        )


def _round(tournament: Tournament, round: Round, epoch: float) -> Text:
    lines = [_what_to_do(tournament, round, epoch)]
    for number, heat in enumerate(round.heats, 1):
        players = joined(", ", (_seat(tournament, round, heat, entrant) for entrant in heat.seats))
        lines.append(joined(" · ", [tr("**Table {number}:** {players}", number=number, players=players), _state(heat)]))
    if round.checking and round.reserves:
        called = joined(", ", (_called(tournament, round, entrant) for entrant in round.reserves))
        lines.append(tr("**The best placed of these to answer joins the final:** {names}", names=called))
    if byes := joined(", ", (short_name(tournament, entrant) for entrant in round.byes)):
        lines.append(plural("**Bye:** {names}", "**Byes:** {names}", len(round.byes), names=byes))
    if takes_entries(tournament):
        lines.append(tr("Latecomers can still **Join**, from the next round."))
    return in_lines(*lines)


def _what_to_do(tournament: Tournament, round: Round, epoch: float) -> Text:
    if round.held:
        return tr(
            "I was offline for a while. Press **I'm ready**: this waits for everyone, or the organiser's **Start**."
        )
    if round.check_ends is not None:
        ends = verbatim(f"<t:{round.check_ends + epoch:.0f}:T>")
        return tr(
            "Press **I'm ready**. The round goes ahead when everyone is, or at {time} without the rest.", time=ends
        )
    return sentences(
        tr("Play one hand with real tiles. Then someone who lost, or the organiser, says who won.")
        if tournament.plan.real_tiles
        else tr("Boards are in your DMs."),
        tr("Its winner is champion.") if round.final else tr("The next round opens when every table has finished."),
    )


def _called(tournament: Tournament, round: Round, entrant: int) -> Text:
    return sentences(verbatim("✅" if entrant in round.ready else "⏳"), short_name(tournament, entrant))


def _seat(tournament: Tournament, round: Round, heat: Heat, entrant: int) -> Text:
    name = short_name(tournament, entrant)
    if tournament.entrants[entrant].status != "in" and not heat.done:
        return tr("{name} (dropped)", name=name)
    if round.checking and not heat.done and entrant in heat.staying:
        return _called(tournament, round, entrant)
    fates: dict[Fate, Text] = {
        "won": arranged("🍌 **{name}**", name=name),
        "ruled": tr("🍌 **{name}** (ruled)", name=name),
        "disputed": tr("{name} (disputed)", name=name),
        "walkover": tr("**{name}** (walkover)", name=name),
        "absent": tr("{name} (absent)", name=name),
        "left": tr("{name} (left)", name=name),
    }
    return fates.get(fate_of(entrant, round), name)


def _state(heat: Heat) -> Text:
    if heat.done:
        return NOTHING if heat.winner is not None else tr("no winner")
    return tr("dealt again") if heat.deal > 1 else NOTHING


def _row(tournament: Tournament, row: LadderRow) -> Text:
    swiss = tournament.plan.format == "swiss"
    has_final = bool(row.fates) and tournament.rounds[len(row.fates) - 1].final
    fates, final = (row.fates[:-1], row.fates[-1]) if has_final else (row.fates, "none")
    notes = _unusual(fates)
    if swiss and fates[:1] == ("none",):
        notes.append(tr("entered late"))
    if not row.has_played and any(fate in WINS for fate in row.fates):
        to_come = swiss and not tournament.ended
        notes.append(tr("the point comes once they play a hand") if to_come else tr("no hand played"))
    noted = joined(", ", [*notes, _STATUSES.get(row.status)])
    line = arranged(
        "{place} {name}: {score}",
        place=verbatim("•" if _is_unplaced(tournament) else f"`{row.place}`"),
        name=short_name(tournament, row.entrant),
        score=_points(row, final) if swiss else _progress(tournament, row, final),
    )
    return sentences(line, noted and arranged("({notes})", notes=noted))


def _unusual(fates: tuple[Fate, ...]) -> list[Text]:
    notes: dict[Fate, Text] = {
        "ruled": plural("{count} ruled win", "{count} ruled wins", fates.count("ruled")),
        "disputed": plural("{count} disputed win", "{count} disputed wins", fates.count("disputed")),
        "walkover": plural("{count} walkover", "{count} walkovers", fates.count("walkover")),
        "bye": plural("{count} bye", "{count} byes", fates.count("bye")),
        "void": plural("{count} void hand", "{count} void hands", fates.count("void")),
        "left": plural("{count} walkout", "{count} walkouts", fates.count("left")),
        "absent": plural("{count} missed round", "{count} missed rounds", fates.count("absent")),
    }
    return [note for fate, note in notes.items() if fate in fates]


def _points(row: LadderRow, final: Fate) -> Text:
    """How they have done in a Swiss."""
    tiles = None if row.tiles is None else plural("{count} tile remaining", "{count} tiles remaining", row.tiles)
    score = joined(", ", [plural("**{count} point**", "**{count} points**", row.points), tiles])
    if final not in _IN_THE_FINAL:
        return score
    # Translators: as in "won the final, after 3 points, 12 tiles remaining".
    return tr("{final}, after {score}", final=_IN_THE_FINAL[final], score=score)


def _is_unplaced(tournament: Tournament) -> bool:
    """A knockout has no places until it ends, as whoever is still in may yet pass anyone."""
    return tournament.plan.format == "knockout" and not tournament.ended


def _is_still_in(tournament: Tournament, entrant: int) -> bool:
    return entrant in tournament.field and fate_of(entrant, tournament.rounds[-1]) in (*WINS, "disputed", "waiting")


def _progress(tournament: Tournament, row: LadderRow, final: Fate) -> Text:
    """How far they have come in a knockout."""
    if row.champion or final in _IN_THE_FINAL:
        return joined(", ", [tr("**champion**") if row.champion else None, _IN_THE_FINAL.get(final)])
    fates = [fate for round in tournament.rounds if (fate := fate_of(row.entrant, round)) != "none"]
    if fates and fates[-1] not in (*WINS, "disputed", "waiting"):
        return tr("out in round {number}", number=len(fates))
    if row.status == "in" and not tournament.ended:
        return tr("still in")
    if fates and fates[-1] in WINS:
        return tr("came through round {number}", number=len(fates))
    return tr("reached round {number}", number=max(1, len(fates)))
