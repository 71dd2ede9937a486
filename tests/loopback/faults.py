"""Failures to inject into matching requests."""

from dataclasses import dataclass
from fnmatch import fnmatchcase

from tests.loopback.limits import too_many
from tests.loopback.records import Refused


@dataclass(eq=False)
class Fault:
    """Makes the requests that match its glob patterns fail, a number of times. `hits` counts those that did."""

    method: str
    path: str
    times: int | None  # None for ever
    when: object = None  # a further test of the Request
    status: int = 0  # 0 resets the connection
    code: int = 0
    after: bool = False  # the request takes effect first
    retry_after: float = 0.1
    overall: bool = False
    hits: int = 0

    def strikes(self, request):
        """Whether this request is to fail. If so, it counts as a hit."""
        if self.times is not None and self.hits >= self.times:
            return False
        if not (fnmatchcase(request.method, self.method) and fnmatchcase(request.path, self.path)):
            return False
        if self.when and not self.when(request):
            return False
        self.hits += 1
        return True

    def lift(self):
        """Lets every later request through."""
        self.times = 0

    def refusal(self):
        if self.status == 429:
            return too_many(self.retry_after, self.overall)
        return Refused(self.status, self.code, "An injected fault")
