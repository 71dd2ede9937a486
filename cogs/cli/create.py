"""Makes the bot. Discord's library is imported only then, so that `solve` and `words` start without it."""

import random
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cogs.client import Bot
    from cogs.delivery.transport.outbox import Pace
    from data.web_address import WebAddress


def create_bot(
    database: Path,
    *,
    lists: Path | None = None,
    pace: "Pace | None" = None,
    rng: random.Random | None = None,
    web: "WebAddress | None" = None,
    shards: int | None = 1,
    contact: str = "",
) -> "Bot":
    """The whole bot, not yet logged in. `close()` releases everything.

    `lists` is the host's folder of word lists, by default `lists` beside the database. `pace` and `rng` are for tests.
    With `web`, it serves the touch board there. `shards` is how many connections it makes to Discord, or None for as
    many as Discord advises. `contact` is how players can reach the host.
    """
    from cogs.client import Bot
    from cogs.delivery.transport.outbox import Pace

    database = Path(database)
    lists = lists or database.parent / "lists"
    return Bot(database, lists, pace or Pace(), rng or random.SystemRandom(), web, shards, contact)
