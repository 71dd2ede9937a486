"""Discord's rate limits, and the headers that announce them."""

import time
from collections import deque

from tests.loopback.records import Refused

OVERALL = 50  # in any one second
EACH, EACH_WINDOW = 5, 5.0  # sends and edits together, in one channel


def too_many(retry_after, overall=False):
    headers = {"Retry-After": str(int(retry_after) + 1), "X-RateLimit-Scope": "global" if overall else "user"}
    if overall:
        headers["X-RateLimit-Global"] = "true"
    body = {"retry_after": round(retry_after + 0.0005, 3), "global": overall}
    return Refused(429, 0, "You are being rate limited.", headers, body)


class Limits:
    """Counts the bot's requests, overall and in each channel, and refuses those over Discord's limits."""

    def __init__(self):
        self._recent = deque()
        self._windows = {}

    def spend(self, channel=None):
        """Counts a request and returns its rate-limit headers. Raises Refused if it is over a limit."""
        now, recent = time.monotonic(), self._recent
        while recent and recent[0] <= now - 1:
            recent.popleft()
        if len(recent) >= OVERALL:
            raise too_many(recent[0] + 1 - now, overall=True)
        recent.append(now)
        if channel is None:
            return {}
        ends, used = self._windows.get(channel, (0, 0))
        if ends <= now:
            ends, used = now + EACH_WINDOW, 0
        self._windows[channel] = ends, used + 1
        headers = {
            "X-RateLimit-Limit": str(EACH),
            "X-RateLimit-Remaining": str(max(0, EACH - used - 1)),
            "X-RateLimit-Reset": f"{time.time() + ends - now:.3f}",
            "X-RateLimit-Reset-After": f"{ends - now + 0.0005:.3f}",
            "X-RateLimit-Bucket": "messages",
        }
        if used >= EACH:
            refusal = too_many(ends - now)
            refusal.headers |= headers
            raise refusal
        return headers
