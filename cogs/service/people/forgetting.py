"""Sees each `/forget-me` through to the last byte, however often the disk or another program gets in the way."""

import logging

from cogs.service.background import Background
from data.errors import StoreError
from data.people.forgetting import Forgetting

log = logging.getLogger(__name__)

_TRY_EVERY = 2.0  # seconds
_TRIES_BEFORE_WARNING = 15


class Eraser:
    """Does what the store still owes to those who asked to be forgotten, and tries again until it works."""

    def __init__(self, store: Forgetting, background: Background) -> None:
        self._store, self._background = store, background
        self._failures = 0

    def resume(self) -> None:
        self._background.start(self.catch_up(), "finishing a /forget-me")

    async def catch_up(self) -> None:
        try:
            await self._store.scrub()
        except StoreError as error:
            self._failures += 1
            if self._failures == _TRIES_BEFORE_WARNING:
                log.warning("a /forget-me cannot be finished yet, and will be tried until it is: %s", error)
            self._background.alarm(self, _TRY_EVERY, self.resume)
        else:
            self._failures = 0
