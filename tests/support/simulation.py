"""A hand played by computers alone, in game time."""

import heapq
from dataclasses import replace
from random import Random

from cogs.service.workers.jobs import vocabulary
from engine.commands import Play, Split
from engine.computer.player import choose
from engine.levels import LEVELS
from engine.state.table import Player
from tests.support.game import Game


def simulate(levels, variant="standard", seed=0, **options):
    """The finished game. The player in seat n is number n + 1."""
    game, rng = Game(0, variant, seed=seed, **options), Random(seed)
    players = tuple(Player(number, f"C{number}", level) for number, level in enumerate(levels, 1))
    game.table = replace(game.table, players=players)
    game.do(Split(1))
    plans = {player.id: [] for player in players}
    waking, idle = [], {player.id: None for player in players}
    while game.table.phase == "playing":
        for person, rack in list(idle.items()):
            view = game.view(person)
            if view.board.rack != rack and not view.out:
                level = LEVELS[levels[person - 1]]
                plans[person] = choose(view, level, rng, vocabulary(level.commonness), game.words.words)
                idle[person] = view.board.rack
                if plans[person]:
                    del idle[person]
                    heapq.heappush(waking, (game.now + plans[person][0].delay, person))
        at, person = heapq.heappop(waking) if waking else (game.now + 3600, None)
        if game.wait(at - game.now).table.phase == "playing":
            if game.do(Play(person, plans[person].pop(0).moves)).ok and plans[person]:
                heapq.heappush(waking, (game.now + plans[person][0].delay, person))
            else:
                idle[person] = None
    return game
