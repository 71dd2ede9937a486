"""What the touch board's server puts up with, and how it says that it will not."""

import time
from enum import IntEnum

from cachetools import LRUCache

MESSAGE_BYTES = 16_384  # room to move every tile of a Double at once
TYPED_CHARACTERS = 2000  # as in Discord
BURST = 60  # messages at once from one person, over all their sockets
A_SECOND = 20
SOCKETS_A_PERSON = 4
NOT_SIGNED_IN = 256  # sockets at once
OPEN_FILES = 10_240  # asked of the system, as each socket is one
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


class MessageRate:
    """Lets each person send BURST messages at once, and then A_SECOND a second. Fingers are quicker than typing."""

    def __init__(self) -> None:
        self._full_at: LRUCache[int, float] = LRUCache(_MOST_PEOPLE)  # when their whole burst is free again

    def admit(self, person: int) -> None:
        """Raises HangUp if they are over their rate. Their page then reconnects and resends, so nothing is lost."""
        now = time.monotonic()
        full_at = max(now, self._full_at.get(person, now)) + 1 / A_SECOND
        if full_at - now > BURST / A_SECOND:
            raise HangUp(Goodbye.TOO_FAST)
        self._full_at[person] = full_at
