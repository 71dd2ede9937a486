"""The picture that suits a tournament's format."""

from engine.text import in_sense, plain, tr
from engine.tournaments.scores import rounds_with_results
from engine.tournaments.tournament import Tournament
from engine.views.tournament import bracket, ladder
from render.locales.language import ENGLISH
from render.pictures.bracket import bracket_png
from render.pictures.ladder import ladder_png
from render.pictures.lettering import drawable
from render.say import say
from render.tournaments.cards import verdict


def tournament_png(tournament: Tournament, locale: str = ENGLISH) -> bytes:
    """For one whose first round has opened."""
    title, foot = plain(drawable(tournament.name)) or tr("Tournament"), verdict(tournament)
    if not drawable(say(foot, locale, "plain")):
        foot = tr("We have a champion!")
    if tournament.plan.format == "knockout":
        return bracket_png(title, bracket(tournament), foot, locale)
    final = in_sense("short for the final", "F")
    rounds = [final if round.final else plain(str(n)) for n, round in enumerate(rounds_with_results(tournament), 1)]
    return ladder_png(title, rounds, ladder(tournament), foot, locale)
