"""Plays a hand through the game service alone. Run as its own process, so that what it imports can be seen."""

import asyncio
import json
import sys
from pathlib import Path
from random import Random

from cogs.service.game import GameService
from engine.commands import Play
from engine.rules import ruleset
from tests.support.english import english

ANN = 1


async def play(folder):
    service, heard = GameService(folder / "game.db", folder / "lists", Random(1)), []
    service.subscribe(
        lambda update: heard.extend(type(stamped.event).__name__ for stamped in update.events), edits=True
    )
    await service.load()
    try:
        service.resume()
        live, _ = await service.seating.solitaire(ruleset("solitaire", deal=3), ANN, "Ann", stack="CATS")
        hint = english((await service.reviews.hint(live, ANN)).reply.text)
        for moves in ("cat!", "cats!"):
            await service.tables.submit(live, Play(ANN, moves))
        bests = (await service.results.stats(live.venue.guild, ANN)).bests
        return {"events": heard, "hint": hint, "bests": len(bests), "modules": sorted(sys.modules)}
    finally:
        await service.close()


if __name__ == "__main__":
    print(json.dumps(asyncio.run(play(Path(sys.argv[1])))))
