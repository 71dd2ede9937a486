"""Holds back any request that would break Discord's overall limit, at the moment when it is about to leave.

The outbox paces requests by when they are started. But a request leaves later than that: a result may wait for its
ratings, a picture for a thread, and anything for a busy event loop. Late requests bunch up with those behind them.
discord.py also makes requests of its own, such as retries. All of them pass through here.
"""

import asyncio
import time
from collections import deque
from types import SimpleNamespace

import aiohttp

from cogs.delivery.transport.outbox import Pace


class Turnstile:
    """Its `trace` is for discord.py's `http_trace`. aiohttp waits for each of these calls before it writes."""

    def __init__(self, pace: Pace) -> None:
        self._pace = pace
        self._left_at: deque[float] = deque()
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_headers_sent.append(self._before_headers)
        self.trace.on_request_chunk_sent.append(self._before_body)

    async def _before_headers(
        self, _: object, request: SimpleNamespace, sending: aiohttp.TraceRequestHeadersSentParams
    ) -> None:
        # An answer to an interaction has no token, and Discord does not count it.
        counts, has_body = "Authorization" in sending.headers, "Content-Type" in sending.headers  # not read
        request.must_wait = counts and has_body  # a body is written in a later turn of the loop
        if counts and not has_body:
            await self._wait_for_room()

    async def _before_body(self, _: object, request: SimpleNamespace, __: object) -> None:
        if request.must_wait:
            request.must_wait = False
            await self._wait_for_room()

    async def _wait_for_room(self) -> None:
        while True:
            now, left_at = time.monotonic(), self._left_at
            while left_at and left_at[0] <= now - self._pace.window:
                left_at.popleft()
            if len(left_at) < self._pace.requests:
                left_at.append(now)
                return
            await asyncio.sleep(left_at[0] + self._pace.window - now)
