"""The two kinds of time."""

import time
from collections.abc import Callable
from datetime import datetime


class Clock:
    def __init__(self, utc: Callable[[], datetime]) -> None:
        self.utc = utc
        self._offset = 0.0

    def resume(self, game_time: float) -> None:
        self._offset = game_time - time.monotonic()

    def game(self) -> float:
        """Seconds for which a bot has run on this database."""
        return time.monotonic() + self._offset

    def unix(self) -> float:
        return self.utc().timestamp()

    def today(self) -> str:
        return self.utc().date().isoformat()
