"""Made-up series, for what shows them."""

from random import Random

from engine.rules import ruleset
from engine.state.series import Line, Result, champions
from engine.state.table import Player, Table

NAMES = (
    *("Ann", "Bob", "Zoë", "Дмитрий", "山田太郎", "Bartholomew Featherstonehaugh II", "Sam 🍌", "Agent 7"),
    *("שרה", "Easy computer B", "𝓕𝓪𝓷𝓬𝔂", "Μαρία", "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW", "jo", "Priya", "Nguyễn Văn An"),
)


def series(names, winners, best_of, *, teams=1, gone=(), name="", mishaps=0.0):
    """Players' ids count from 1, and `winners` are seats, from 1. None is a void hand.

    `mishaps` is the chance that a loser was away, went rotten or left.
    """
    rng, rules = Random(1), ruleset("double", best_of=best_of)
    players = tuple(
        Player(n + 1, called, team=n // teams + 1 if teams > 1 else 0, gone=n + 1 in gone)
        for n, called in enumerate(names)
    )
    results = []
    for number, winner in enumerate(winners, 1):
        lines = []
        for player in players:
            seat = (player.id - 1) // teams
            won = seat + 1 == winner
            out = rng.choice(["away", "rotten", "left"]) if not won and rng.random() < mishaps else ""
            if out != "away":
                lines.append(Line(player.id, seat, won, out, remaining=0 if won else 1 + seat % 5))
        results.append(Result(number, rules, "bananas" if winner else "void", 300.0, tuple(lines)))
    table = Table(1, rules, 0, players, tuple(results), len(results), name=name)
    crowned = champions(results, best_of, [[player.id for player in side] for side in table.sides])
    return Table(1, rules, 0, players, tuple(results), len(results), name=name, champions=crowned)
