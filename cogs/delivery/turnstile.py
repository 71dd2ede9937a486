"""Holds back any request that would break Discord's overall limit, counting from when each really leaves.

The outbox paces letters by when they are started. But a request leaves later than that: a result may wait for its
ratings, a picture for a thread, and anything for a busy event loop. Late requests bunch up with those behind them.
discord.py also makes requests of its own, such as retries. All of them pass through here.
"""

import asyncio
from types import SimpleNamespace

import aiohttp

from cogs.delivery.outbox import Pace

_MOST_SECONDS = 1.03  # Discord's second, and a margin for the network


class Turnstile:
    """Has a place for each request of a second. A request takes one, which comes free a second after it has left."""

    def __init__(self, pace: Pace) -> None:
        self._places, self._seconds = asyncio.Semaphore(pace.requests), min(pace.window, _MOST_SECONDS)
        self.trace = aiohttp.TraceConfig()  # for discord.py's `http_trace`
        self.trace.on_request_start.append(self._take_place)
        self.trace.on_request_headers_sent.append(self._leaving)
        self.trace.on_request_chunk_sent.append(self._leaving)
        self.trace.on_request_exception.append(self._leaving)

    async def _take_place(self, _: object, request: SimpleNamespace, start: aiohttp.TraceRequestStartParams) -> None:
        request.has_place, request.release = False, None
        if "Authorization" in start.headers:  # an answer to an interaction has none, and Discord does not count it
            request.has_place = await self._places.acquire()

    async def _leaving(self, _: object, request: SimpleNamespace, __: object) -> None:
        """Each part of a request starts its second again."""

        def release() -> None:
            request.has_place = False
            self._places.release()

        if request.has_place:
            if request.release:
                request.release.cancel()
            request.release = asyncio.get_running_loop().call_later(self._seconds, release)
