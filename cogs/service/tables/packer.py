"""Packs finished hands behind play, old and new alike, and then gives the file's spare space back."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from cogs.service.background import Background
from cogs.service.tables.tables import Update
from cogs.service.workers.process_pool import Worker
from data.errors import StoreError
from data.tables.events import Packing, packed_hands
from engine.replies import Refusal
from engine.state.events import Ended

log = logging.getLogger(__name__)

_SOON = 30.0  # seconds: a result goes out first, and hands that end together share a commit
_FEW_EVENTS = 4000  # at once. Only outsize hands are worth a worker process, and the memory that it takes.


class Packer:
    """Nothing waits for it, as a hand reads the same packed or not. What it cannot do now, it tries again soon."""

    def __init__(self, store: Packing, worker: Worker, background: Background) -> None:
        self._store, self._worker, self._background = store, worker, background
        self._one_at_a_time = asyncio.Lock()

    async def give_space_back(self) -> None:
        """It gives way to any move, so a bot that is never quiet must also try it as it starts."""
        with suppress(StoreError):
            await self._store.give_space_back()

    def on_update(self, update: Update) -> None:
        if update.events and isinstance(update.events[-1].event, Ended):
            self.wake()

    def wake(self) -> None:
        if not self._background.is_set(self):
            self._background.alarm(self, _SOON, lambda: self._background.start(self.catch_up(), "packing hands"))

    async def catch_up(self) -> None:
        try:
            async with self._one_at_a_time:
                after = (0, 0)
                while hands := await self._store.next_few(after):
                    after, events = max(hands), sum(hands.values())
                    job = partial(packed_hands, self._store.path, list(hands))
                    packed = await (
                        asyncio.to_thread(job) if events <= _FEW_EVENTS else self._worker.run(job.func, *job.args)
                    )
                    await self._store.save(packed)
                await self.give_space_back()
        except (StoreError, Refusal) as error:
            log.debug("packing hands will be tried again: %s", error)
            self.wake()
