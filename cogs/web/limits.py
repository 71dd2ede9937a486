"""What the touch board's server puts up with, and how it says that it will not."""

import time
from enum import IntEnum

from cachetools import LRUCache

MESSAGE_BYTES = 16_384  # room to move every tile of a Double at once
TYPED_CHARACTERS = 2000  # as in Discord
BURST = 60  # messages at once from one person, over all their sockets
A_SECOND = 20
SOCKETS_A_PERSON = 4
OPEN_FILES = 10_240  # asked of the system, as each socket is one
FILES_KEPT_BACK = 512  # for Discord, the database and the workers
STRANGERS = 256  # connections at once that have not signed in
STRANGERS_A_SECOND = 1000
STRANGER_SECONDS = 10.0
STRANGER_BYTES = 2048  # a browser's request and its hello fit, unless it has large cookies
STRANGERS_EXTRA_BYTES = 128 * 1024  # a second, between them all
SIGN_IN_SECONDS = 5.0
WAITING_NOTES = 20  # with one view, all that is kept for a reader who is behind
STALL_SECONDS = 10.0  # for a reader to take a message, once the buffers are full
PING_SECONDS = 20.0

_MOST_PEOPLE = 20_000


class Goodbye(IntEnum):
    """Why the server closed a socket, as its close code."""

    RESTARTING = 1012
    BUSY = 1013
    MALFORMED = 4400
    DEAD_LINK = 4401
    TOO_SLOW = 4408
    DISPLACED = 4409
    TOO_FAST = 4429


class HangUp(Exception):
    """Ends a socket, with the reason that its page is given."""

    def __init__(self, why: Goodbye) -> None:
        super().__init__(why.name)
        self.why = why


class Ration:
    """Allows a burst at once, and then so much a second."""

    def __init__(self, burst: int, a_second: int) -> None:
        self._burst, self._a_second = burst, a_second
        self._full_at = 0.0  # when the whole burst is free again

    def take(self, amount: int = 1) -> bool:
        """False, and nothing is taken, if there is not that much left."""
        now = time.monotonic()
        full_at = max(now, self._full_at) + amount / self._a_second
        if allowed := full_at - now <= self._burst / self._a_second:
            self._full_at = full_at
        return allowed


class MessageRate:
    """Lets each person send BURST messages at once, and then A_SECOND a second. Fingers are quicker than typing."""

    def __init__(self) -> None:
        self._rations: LRUCache[int, Ration] = LRUCache(_MOST_PEOPLE)

    def of(self, person: int) -> Ration:
        """A socket that goes over it is closed. Its page then reconnects and resends, so nothing is lost."""
        ration: Ration = self._rations.setdefault(person, Ration(BURST, A_SECOND))
        return ration
