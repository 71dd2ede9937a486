"""The calendar's time, and game time, which stands still while the bot is down."""

import time
from collections.abc import Callable
from datetime import datetime


class Clock:
    """Deadlines are in game time, so that downtime counts toward none. Dates and countdowns are in UTC."""

    def __init__(self, utc: Callable[[], datetime]) -> None:
        self.utc = utc
        self._offset = 0.0

    def resume(self, game_time: float) -> None:
        """Sets game time going again from where it stopped."""
        self._offset = game_time - time.monotonic()

    def game(self) -> float:
        """Seconds for which a bot has run on this database."""
        return time.monotonic() + self._offset

    def unix(self) -> float:
        return self.utc().timestamp()

    def today(self) -> str:
        return self.utc().date().isoformat()
