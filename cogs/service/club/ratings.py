"""Keeps each server's ratings up with its results. `data/club/ratings.py` says why a crash cannot part them."""

import asyncio
import logging
import time
from contextlib import suppress

from cogs.service.background import Background
from cogs.service.tables.index import LiveTable
from cogs.service.tables.tables import Update
from cogs.service.workers.process_pool import Worker
from data.club.ratings import RatingStore, rate_next
from data.errors import StoreError
from data.records.hands import HandStore
from engine.club.ratings import Effect, Rating
from engine.replies import Refusal
from engine.state.series import Result
from engine.text import thousands, tr

log = logging.getLogger(__name__)

_FEW = 20  # hands that take a few milliseconds to rate, which is not worth starting a worker for
_BATCH = 500  # saving more at once would hold up other servers' moves
_PATIENCE = 1.0  # seconds that an answer waits for ratings before it goes without
_REPORT_EVERY = 2.0  # seconds


class NotRatedYet(Refusal):
    """A server's ratings are being worked out. Its text says how far that has got."""


class Ratings:
    """Rates hands in the background, and answers only from ratings that are up to date."""

    def __init__(self, store: RatingStore, hands: HandStore, worker: Worker, background: Background) -> None:
        self._store, self._hands, self._worker, self._background = store, hands, worker, background
        self._rating: dict[int, asyncio.Task[None]] = {}
        self._asked_again: set[int] = set()

    def resume(self) -> None:
        """Rates whatever an upgrade or a crash has left."""
        self._background.start(self.catch_up_everywhere(), "rating old hands")

    async def catch_up_everywhere(self) -> None:
        try:
            for guild in await self._store.servers_behind():
                if task := self.catch_up(guild):
                    await asyncio.wait([task])
        except StoreError as error:
            log.warning("could not look for hands to rate: %s", error)

    def on_update(self, update: Update) -> None:
        if update.live.venue.in_server and update.live.table.results is not update.before.results:
            self.catch_up(update.live.venue.guild)

    def catch_up(self, guild: int) -> asyncio.Task[None] | None:
        """The task that is rating that server's hands, started if need be. None once the bot is stopping."""
        self._asked_again.add(guild)
        if guild not in self._rating and (task := self._background.start(self._run(guild), "rating hands")):
            self._rating[guild] = task
        return self._rating.get(guild)

    async def require_current(self, guild: int) -> None:
        """Waits a moment for the server's ratings to be up to date, and raises NotRatedYet if they are not."""
        waiting = await self._store.waiting(guild)
        if waiting and (task := self.catch_up(guild)) and waiting <= 4 * _BATCH:
            await asyncio.wait([task], timeout=_PATIENCE)
            waiting = await self._store.waiting(guild)
        if waiting:
            raise NotRatedYet(
                tr(
                    "I am working out this server's ratings (hands to go: {hands}). Ask again shortly.",
                    hands=thousands(waiting),
                )
            )

    async def history(self, guild: int, person: int) -> list[Rating]:
        """Their rating after each of their rated hands. Raises NotRatedYet."""
        await self.require_current(guild)
        return await self._store.history(guild, person)

    async def effect(self, live: LiveTable, result: Result) -> Effect:
        """What that hand did to each rating. A result must not wait long, so it may go without."""
        guild, hand = live.venue.guild, (live.table.id, result.number)
        with suppress(NotRatedYet, StoreError):
            if live.venue.in_server:
                if await self._hands.is_struck(*hand):
                    return Effect(struck=True)
                await self.require_current(guild)
                return Effect(await self._store.changes_in_hand(guild, [line.person for line in result.lines], *hand))
        return Effect()

    async def _run(self, guild: int) -> None:
        try:
            while guild in self._asked_again:  # a result may be saved just as the last look finds none
                self._asked_again.remove(guild)
                await self._rate_all(guild)
        except (StoreError, Refusal) as error:
            log.warning("server %d: its ratings will catch up when they are next needed: %s", guild, error)
        finally:
            del self._rating[guild]

    async def _rate_all(self, guild: int) -> None:
        began, reported, most = time.monotonic(), None, 0
        while waiting := await self._store.waiting(guild):
            most = max(most, waiting)
            if most > _BATCH and (reported is None or time.monotonic() - reported >= _REPORT_EVERY):
                reported = time.monotonic()
                log.info("server %d: rating %d hands, %d%% done", guild, most, 100 * (most - waiting) // most)
            if waiting <= _FEW:
                batch = await asyncio.to_thread(rate_next, self._store.path, guild, _FEW)
            else:
                batch = await self._worker.run(rate_next, self._store.path, guild, _BATCH, owner=guild)
            if batch:
                await self._store.save(batch)
        if reported is not None:
            log.info("server %d: rated %d hands in %.1f s", guild, most, time.monotonic() - began)
