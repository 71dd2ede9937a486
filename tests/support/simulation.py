"""A hand played by computers alone, in game time."""

from random import Random

from cogs.service.workers.jobs import vocabulary
from engine.actions.tables.deadlines import next_deadline
from engine.commands import Play, Split
from engine.computer.player import choose
from engine.levels import LEVELS
from engine.state.table import Player
from engine.value import replace
from tests.support.game import Game


def simulate(levels, variant="standard", seed=0, **options):
    """The finished game. The player in seat n is number n + 1."""
    game, rng = Game(0, variant, seed=seed, **options), Random(seed)
    players = tuple(Player(number, f"C{number}", level) for number, level in enumerate(levels, 1))
    game.table = replace(game.table, players=players)
    game.do(Split(1))
    plans = {}  # by person: when the next step is due, the steps, and how many powers had upset them before
    idle = {}  # by person: what they saw when they found nothing to do
    while game.table.phase == "playing":
        party = game.hand.party
        for seat in game.hand.playing:
            person, upsets = seat + 1, len(party.upsets(seat))
            seen = game.hand.seats[seat].rack, party.effects, upsets
            if (person in plans and plans[person][2] == upsets) or idle.get(person) == seen:
                continue
            level = LEVELS[levels[seat]]
            if steps := choose(
                game.view(person), level, rng, vocabulary(level.commonness, game.table.rules.language), game.words.words
            ):
                plans[person], idle[person] = (game.now + steps[0].delay, steps, upsets), None
            else:
                plans.pop(person, None)
                idle[person] = seen
        person = min(plans, key=lambda person: plans[person][0], default=None)
        deadline = next_deadline(game.table)
        if person is None or deadline <= plans[person][0]:
            game.wait(max(0.0, deadline - game.now) + 1e-6)
            continue
        at, steps, upsets = plans.pop(person)
        game.wait(max(0.0, at - game.now))
        if frozen := party.frozen_for(person - 1, game.now):
            plans[person] = game.now + frozen, steps, upsets
        elif game.do(Play(person, steps[0].moves)).ok and steps[1:]:
            plans[person] = game.now + steps[1].delay, steps[1:], upsets
    return game
