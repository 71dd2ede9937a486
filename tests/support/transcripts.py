"""Hands played over sockets so that they repeat exactly, with everything that each socket was sent.

The clock stands still between steps, and each socket is read dry after each. So two hands that differ only in a secret
give the same transcript to anyone from whom it is kept, whatever field or sentence might have carried it.
"""

import json
from contextlib import asynccontextmanager
from unittest.mock import patch

from cogs.service.people import flood_limit
from cogs.web import limits
from data.venue import Venue
from engine.commands import SetTeam, Split, Tick
from engine.rules import ruleset
from engine.value import replace
from tests.support.alphabets import ENGLISH_TILES
from tests.support.touch import ANN, NAMES, Site

CAT_S, DOG_Q = "CATS", "DOGQ"  # a seat's deal, and the tile that it draws
OUTSIDER = 7
_GUILD = 9


class _Cubes(str):
    """A stack that deals a cube for each letter, whose hidden faces are as secret as the one that shows."""

    def __iter__(self):
        return (
            face + ENGLISH_TILES.letters.replace(face, "")[ENGLISH_TILES.letters.index(face) % 20 :][:5]
            for face in str.__iter__(self)
        )


class _Hand:
    """A table with a socket for each player and one for a watcher, all open from the lobby on."""

    def __init__(self, site):
        self.site, self.now, self.sockets = site, 1000.0, []
        site.service.clock.game = lambda: self.now

    async def deal(self, rules, stack, people):
        service = self.site.service
        rules = replace(rules, tiles=len(stack), deal=3)
        stack = _Cubes(stack) if rules.preset.cubes else stack
        self.live = live = await service.seating.new(Venue(_GUILD, 90), rules, ANN, "Ann", stack=stack)
        for person in range(ANN, ANN + people):
            if person != ANN:
                await service.seating.join(live, person, NAMES[person - ANN])
            if rules.teams:
                await service.tables.submit(live, SetTeam(person, 2 - person % 2))
        links = [await self.site.link(ANN + number) for number in range(people)]
        self.sockets = [
            await self.site.socket(link) for link in (*links, await self.site.link(OUTSIDER, live.table.id))
        ]
        await service.tables.submit(live, Split(ANN))
        await self.wait(0)
        await self.wait(6)

    async def wait(self, seconds):
        self.now += seconds
        await self.site.service.tables.submit(self.live, Tick())
        await self._read_dry()

    async def send(self, socket, kind, **parts):
        await socket.send(kind, **parts)
        await self._read_dry()

    async def lay(self, socket, word, x=12):
        for offset, letter in enumerate(word):
            tile = next(tile for tile in socket.view["seat"]["rack"] if tile[0] == letter)
            await self.send(socket, "arrange", tiles=[[tile, None, [x + offset, 19]]])

    async def _read_dry(self):
        for socket in self.sockets * 2:  # a pong may overtake a view, but the next one cannot
            await socket.ws.send_json({"type": "ping"})
            while (message := json.loads(await socket.ws.receive_str()))["type"] != "pong":
                socket.hear(message)


@asynccontextmanager
async def _hand(folder):
    with patch.object(limits, "BURST", 10_000), patch.object(flood_limit, "BURST", 10_000):
        async with Site(folder) as site:
            yield _Hand(site)


async def whole_hand(folder, winning, losing, spare="E", variant="standard", **options):
    """Ann's side lays `winning` and wins. Bob's tries all that a player can, and never lays the last of `losing`."""
    rules = ruleset(variant, watch=True, **options)
    stack = winning[:3] + losing[:3] + (winning[3] + losing[3]) * rules.enable_peel + spare * 3 * rules.enable_dump
    async with _hand(folder) as hand:
        await hand.deal(rules, stack, 4 if rules.teams else 2)
        *players, watcher = hand.sockets
        ann, bob = players[:2]
        await hand.lay(bob, losing[:3])
        for kind in ("undo", "redo", "stuck", "hint"):
            await hand.send(bob, kind)
        for text in ("shuffle", "clear all", losing[:3], f"?{losing[:3]}", "zzz"):
            await hand.send(players[-1], "say", text=text)
        await hand.lay(ann, winning[:3])
        if rules.enable_peel:
            await hand.send(ann, "peel")
            await hand.send(bob, "peel")
            await hand.lay(players[-2], winning[3], x=15)
            await hand.send(bob, "dump", tile=losing[3])
        elif rules.enable_dump:
            await hand.send(bob, "undo")
            await hand.send(bob, "dump", tile=losing[0])
        await hand.send(ann, "bananas")
        await hand.wait(60)
        assert ann.view["you"]["won"], ann.notes
        await hand.send(bob, "ready")
    sent = [list(map(_without_closing_grids, socket.received)) for socket in players]
    return {"winners": sent[::2], "losers": sent[1::2], "watcher": watcher.received}


def _without_closing_grids(message):
    """Every grid is public once its hand has a result."""
    is_over = "grids" in message and message["table"]["phase"] in ("between", "over")
    return message | {"grids": None} if is_over else message


async def solitaire(folder, bunch):
    """Ann lays CAT, draws the first of `bunch`, and gives up."""
    async with _hand(folder) as hand:
        await hand.deal(ruleset("solitaire"), "CAT" + bunch, 1)
        ann = hand.sockets[0]
        await hand.lay(ann, "CAT")
        await hand.send(ann, "peel")
        await hand.lay(ann, bunch[0], x=15)
        await hand.send(ann, "stuck")
        assert ann.view["table"]["result"], ann.notes
    return ann.received


async def hand_on_trust(folder, check, rulings):
    """Everyone's transcripts up to the moment for Bananas. `rulings` allows or bans words in the table's server."""
    async with _hand(folder) as hand:
        for word, allowed in rulings.items():
            await hand.site.service.word_lists.rule_on(_GUILD, word, allowed)
        await hand.deal(ruleset(check=check, watch=True), "CATDOGSQ", 2)
        ann, bob, _ = hand.sockets
        await hand.lay(bob, "GDO")
        for text in ("clear all", "dog", "n", "?dog", "?gdo", "hint", "clear all", "gdo", "y", "clear all", "dgo"):
            await hand.send(bob, "say", text=text)
        await hand.lay(ann, "CAT")
        await hand.send(ann, "peel")
        await hand.send(bob, "stuck")
        await hand.wait(30)
        await hand.send(ann, "say", text="cats")
        await hand.wait(100)
    return [socket.received for socket in hand.sockets]
