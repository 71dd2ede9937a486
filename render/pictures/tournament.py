"""The picture that suits a tournament's format."""

from engine.tournaments.scores import rounds_with_results
from engine.tournaments.tournament import Tournament
from engine.views.tournament import bracket, ladder
from render.pictures.bracket import bracket_png
from render.pictures.ladder import ladder_png
from render.pictures.lettering import drawable
from render.tournaments.cards import verdict


def tournament_png(tournament: Tournament) -> bytes:
    """For one whose first round has opened."""
    title = drawable(tournament.name) or "Tournament"
    foot = drawable(verdict(tournament, escape=False)) or "We have a champion!"
    if tournament.plan.format == "knockout":
        return bracket_png(title, bracket(tournament), foot)
    rounds = ["F" if round.final else str(n) for n, round in enumerate(rounds_with_results(tournament), 1)]
    return ladder_png(title, rounds, ladder(tournament), foot)
