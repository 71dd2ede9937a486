"""Shares something scarce fairly between servers."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from engine.replies import Refusal
from engine.text import tr


class Busy(Refusal):
    """A server has as many things waiting as it may."""


class FairQueue:
    """Lets in `at_once` tasks at a time, and only one for each owner. An owner is a server, or for a DM the person.

    An owner's tasks queue among themselves, and only the first joins the common queue. So owners take it in turns,
    however many tasks each has, and with two places no one owner can keep another waiting at all.
    """

    def __init__(self, at_once: int, most_waiting: int) -> None:
        self._places, self._most_waiting = asyncio.Semaphore(at_once), most_waiting
        self._queues: dict[int, asyncio.Lock] = {}
        self._waiting: Counter[int] = Counter()

    @asynccontextmanager
    async def turn(self, owner: int) -> AsyncIterator[None]:
        """Waits for that owner's turn. Raises Busy at once if their queue is full."""
        if self._waiting[owner] >= self._most_waiting:
            raise Busy(tr("I have too much to do here just now. Try again in a minute."))
        self._waiting[owner] += 1
        try:
            async with self._queues.setdefault(owner, asyncio.Lock()), self._places:
                yield
        finally:
            self._waiting[owner] -= 1
            if not self._waiting[owner]:
                del self._waiting[owner], self._queues[owner]
