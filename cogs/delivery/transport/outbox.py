"""Paces requests under Discord's limits. It knows no rules, and draws nothing until it can be sent.

A *request* is a function that calls Discord once. It is posted to a *destination*, a DM or a channel, under a
*subject*, such as "this table's board". A newer request on the same subject takes the older one's place in the queue,
so a backlog never holds more than one board a player, and that board is drawn only when its turn comes.

Two limits apply. A destination has one request in flight at a time, which keeps its messages in order, and only a few a
second. A destination that is free to send joins one of three queues, by the urgency of its first request. The pump
takes from those, within Discord's overall limit, and keeps some of that limit in reserve for players' own moves. A less
urgent queue goes first only when it has waited too long, so that nothing starves.

One kind of request does not hold up those behind it. Discord limits edits apart from new messages, and discord.py
sleeps through such a limit, so a request that *yields*, such as a card's edit, steps aside when it is slow or awaits a
retry. Until it is back, only requests on its own subject wait for it.

Nothing is ever removed from the middle of a queue. A destination holds the *ticket* of its one good place, and entries
with any other ticket are dropped when they reach the front.
"""

import asyncio
import heapq
import logging
import time
from collections import deque
from collections.abc import Awaitable, Callable, Hashable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import count
from math import ceil

from cogs.service.background import Background
from engine.value import Value

log = logging.getLogger(__name__)


class Urgency(IntEnum):
    """Which queue a request waits in. The lowest goes first."""

    OWN = 0  # results, and a player's own move
    NEWS = 1  # another's peel
    CARD = 2


class Pace(Value):
    """How fast the outbox may send."""

    # Discord allows 50 a second. The longer window absorbs requests that bunch up on their way there.
    requests: int = 50
    window: float = 1.04
    reserved: int = 9  # of those, kept for Urgency.OWN; any more, and peels queue at 75 tables
    gap: float = 0.008  # after drawing one request, so that it can leave; a fresh own move does not wait for it
    each: int = 2  # to one destination
    each_window: float = 1.2
    # Discord allows a channel 5 in 5 seconds, however many tables share it.
    channel: int = 5
    channel_window: float = 5.15
    channel_reserved: int = 2  # of those, kept for Urgency.OWN, so that cards never hold up a result
    backoff: tuple[float, ...] = (1, 2, 4, 8)  # before each retry; then it gives up
    card_delay: float = 13.0  # ordinary moves reach a table's card at most this often
    patience: float = 1.0  # for a request that yields, before it steps aside
    stuck: float = 5.0  # a message that Discord has not taken in this long is missed, and people are told another way
    # A card or a result that could not be posted is tried again after each of these waits: for a day, in all.
    reposts: tuple[float, ...] = (30, 60, 120, 300, 600, 1200, 3600, 3 * 3600, 7 * 3600, 13 * 3600)


_RUN = 6  # when busy, requests that can wait are spread out in runs of this many
_BACKLOG = 0.5  # seconds: an own move that has waited this long is in a backlog
_NEWS_OVERDUE = 10.0  # then it queues with own moves, by age
_NEWS_PRESSING = 1.5  # then no card goes before it
_CARD_OVERDUE = 4.0  # then it may go before news
_CARD_LAG = 120.0  # however long the other queues are, a card waits only this much longer than they do


class TryAgain(Exception):
    """The request failed in a way that may pass. `after` is how long Discord has told the bot to wait, if it has."""

    def __init__(self, why: str = "", after: float = 0.0, on_giving_up: Callable[[], None] = lambda: None) -> None:
        super().__init__(why)
        self.after, self.on_giving_up = after, on_giving_up


class MoreToSend(Exception):
    """One call was only a step, such as opening the DM. The request takes another turn."""


@dataclass(slots=True)
class _Request:
    send: Callable[[], Awaitable[None]]
    urgency: Urgency
    since: float
    yields: bool
    failures: int = 0


@dataclass(eq=False, slots=True)
class _Destination:
    key: Hashable
    metered: bool
    shared: bool
    requests: dict[Hashable, _Request] = field(default_factory=dict)
    sent: deque[float] = field(default_factory=deque)
    not_before: float = 0.0  # Discord has told the bot to wait until then
    retry_at: float = 0.0  # the end of the bot's own backoff
    in_flight: bool = False
    ticket: int = 0  # of its place in a queue; any other entry for it is stale
    aside: set[Hashable] = field(default_factory=set)  # the subjects whose requests have stepped aside

    @property
    def is_busy(self) -> bool:
        return bool(self.in_flight or self.requests or self.aside)

    def first(self) -> tuple[Hashable, _Request]:
        waiting = (item for item in self.requests.items() if item[0] not in self.aside)
        return min(waiting, key=lambda item: (item[1].urgency, item[1].since))


class Outbox:
    """Holds requests until Discord's limits allow them to be sent."""

    def __init__(self, background: Background, pace: Pace) -> None:
        self._background, self.pace = background, pace
        self._destinations: dict[Hashable, _Destination] = {}
        self._queues: list[list[tuple[float, int, _Destination]]] = [[] for _ in Urgency]
        self._sent: deque[float] = deque()
        self._last_start = 0.0
        self._tickets = count(1)
        self._pump_due = False

    def post(
        self,
        to: Hashable,
        subject: Hashable,
        urgency: Urgency,
        send: Callable[[], Awaitable[None]],
        metered: bool = True,
        shared: bool = False,
        yields: bool = False,
    ) -> None:
        """Takes the place of a waiting request on the same subject. `send` calls Discord once.

        Edits through an interaction are not `metered`: they do not count toward Discord's overall limit. A
        server's channel is `shared`, and keeps to that channel's limit.
        """
        destination = self._destinations.setdefault(to, _Destination(to, metered, shared))
        old = destination.requests.get(subject)
        if old and urgency < old.urgency == Urgency.CARD:
            old = None  # in a backlog, its long wait as a card would put it ahead of every board
        urgency, since = (min(urgency, old.urgency), old.since) if old else (urgency, time.monotonic())
        destination.requests[subject] = _Request(send, urgency, since, yields)
        self._queue(destination)

    def withdraw(self, to: Hashable, subject: Hashable) -> None:
        if destination := self._destinations.get(to):
            destination.requests.pop(subject, None)
            self._queue(destination)

    def hurry(self, to: Hashable) -> None:
        """Ends a backoff, as there is reason to think that the next try will work. A rate limit still holds."""
        destination = self._destinations.get(to)
        if destination and destination.retry_at > time.monotonic():
            destination.retry_at = 0.0
            self._queue(destination)

    def is_busy_with(self, to: Hashable) -> bool:
        return to in self._destinations and self._destinations[to].is_busy

    @property
    def is_quiet(self) -> bool:
        """Whether it is using less than half of Discord's limit."""
        half = self.pace.requests // 2
        return len(self._sent) < half or self._sent[-half] <= time.monotonic() - self.pace.window

    async def drain(self, seconds: float) -> None:
        """Waits a little for what is on its way, before the bot stops."""
        for _ in range(int(seconds / 0.05)):
            if not any(each.is_busy for each in self._destinations.values()):
                return
            await asyncio.sleep(0.05)

    def _queue(self, destination: _Destination) -> None:
        """Gives a destination its place in a queue, or sets an alarm for when it may have one."""
        destination.ticket = 0
        if destination.in_flight:
            return
        now, sent = time.monotonic(), destination.sent
        while sent and sent[0] <= now - self._memory(destination):
            sent.popleft()
        if destination.requests.keys() <= destination.aside:
            self._forget_idle(now)
            return
        request = destination.first()[1]
        ready_at = self._free_at(destination, request.urgency)
        if ready_at > now:
            self._background.alarm(destination, ready_at - now + 0.001, lambda: self._queue(destination))
            return
        destination.ticket = next(self._tickets)
        if not destination.metered:
            asyncio.get_running_loop().call_soon(self._start_unmetered, destination, destination.ticket)
            return
        heapq.heappush(self._queues[request.urgency], (request.since, destination.ticket, destination))
        if not self._pump_due:
            # Soon and not now, so that whoever caused a request can still withdraw it and answer directly.
            self._pump_due = True
            asyncio.get_running_loop().call_soon(self._pump)

    def _memory(self, destination: _Destination) -> float:
        """For how long a request counts against its destination."""
        return max(self.pace.each_window, self.pace.channel_window if destination.shared else 0.0)

    def _free_at(self, destination: _Destination, urgency: Urgency) -> float:
        """When the destination's own limits next allow it a request of that urgency."""
        pace, sent = self.pace, destination.sent
        limits = [(pace.each, pace.each_window)]
        if destination.shared:
            limits.append(
                (pace.channel - (0 if urgency == Urgency.OWN else pace.channel_reserved), pace.channel_window)
            )
        paced = (sent[-most] + window for most, window in limits if len(sent) >= most)
        return max(destination.not_before, destination.retry_at, *paced)

    def _forget_idle(self, now: float) -> None:
        """Looks at the two oldest destinations each time that one empties, which keeps up without a timer."""
        for _ in range(min(2, len(self._destinations))):
            destination = self._destinations.pop(next(iter(self._destinations)))
            recent = destination.sent and destination.sent[-1] > now - self._memory(destination)
            if destination.is_busy or recent:
                self._destinations[destination.key] = destination

    def _pump(self) -> None:
        """Starts one request: if several were drawn in one turn of the loop, the first would wait for all."""
        self._pump_due = False
        now, pace, sent = time.monotonic(), self.pace, self._sent
        while sent and sent[0] <= now - pace.window:
            sent.popleft()
        urgency, pressing = self._next(now)
        if urgency is None:
            return
        allowed = pace.requests - (0 if pressing else pace.reserved)
        ready_at = sent[-allowed] + pace.window if len(sent) >= allowed else 0.0
        if not pressing and len(sent) >= max(_RUN, allowed // 2):
            # Spread out: after a bunch, nothing leaves the window for a while, and own moves would wait for it.
            ready_at = max(ready_at, sent[-_RUN] + pace.window * _RUN / allowed)
        # In a backlog even own moves keep the gap, or drawing would leave the loop no time to commit new ones.
        if sent and (not pressing or self._waited(self._queues[urgency], now) > _BACKLOG):
            ready_at = max(ready_at, sent[-1] + pace.gap)
        if ready_at > now:
            self._background.alarm("pump", ready_at - now + 0.001, self._wake)
            return
        sending = [self._start(heapq.heappop(self._queues[urgency])[2]), *self._catch_up(now)]
        self._pump_due, self._last_start = True, now
        asyncio.get_running_loop().call_soon(self._drawn, sending)

    def _catch_up(self, now: float) -> Iterator[asyncio.Task[None] | None]:
        """In a backlog, starts the others that fell due in a long turn of the loop, or their share would go unused."""
        pace, sent = self.pace, self._sent
        due = ceil((now - self._last_start) / pace.window * pace.requests) if sent else 0
        for _ in range(1, min(due, _RUN, pace.requests - len(sent))):
            urgency, pressing = self._next(now)
            if urgency is None or not pressing or self._waited(self._queues[urgency], now) <= _BACKLOG:
                return
            yield self._start(heapq.heappop(self._queues[urgency])[2])

    def _drawn(self, sending: list[asyncio.Task[None] | None]) -> None:
        """A request is counted from here, as Discord hears of it only once it is drawn."""
        # A request that is done already found nothing left to say.
        self._sent.extend(time.monotonic() for task in sending if task and not task.done())
        self._pump()

    def _wake(self) -> None:
        if not self._pump_due:
            self._pump()

    def _next(self, now: float) -> tuple[Urgency | None, bool]:
        """Which queue goes next, and whether it may use the reserve."""
        own, news, card = (self._waited(queue, now) for queue in self._queues)
        if card > _CARD_LAG + max(own, news):
            return Urgency.CARD, True
        if news > _NEWS_OVERDUE and news > own:
            return Urgency.NEWS, True
        if own >= 0:
            return Urgency.OWN, True
        if card >= 0 and (news < 0 or (card > _CARD_OVERDUE and news < _NEWS_PRESSING)):
            return Urgency.CARD, False
        return (Urgency.NEWS if news >= 0 else None), False

    @staticmethod
    def _waited(queue: list[tuple[float, int, _Destination]], now: float) -> float:
        """How long the head of a queue has waited, or -1 if it is empty."""
        while queue and queue[0][1] != queue[0][2].ticket:
            heapq.heappop(queue)
        return max(0.0, now - queue[0][0]) if queue else -1.0

    def _start_unmetered(self, destination: _Destination, ticket: int) -> None:
        if destination.ticket == ticket:
            self._start(destination)

    def _start(self, destination: _Destination) -> asyncio.Task[None] | None:
        subject, request = destination.first()
        del destination.requests[subject]
        destination.in_flight, destination.ticket = True, 0
        destination.sent.append(time.monotonic())
        return self._background.start(self._send(destination, subject, request), f"sending {subject}")

    async def _send(self, destination: _Destination, subject: Hashable, request: _Request) -> None:
        key, wait, limited = (destination, subject), 0.0, 0.0
        if request.yields:
            self._background.alarm(key, self.pace.patience, lambda: self._step_aside(destination, subject))
        try:
            await request.send()
        except MoreToSend:
            destination.requests.setdefault(subject, request)
        except TryAgain as error:
            if request.failures < len(self.pace.backoff):
                wait, limited = max(error.after, self.pace.backoff[request.failures]), error.after
                request.failures += 1
                destination.requests.setdefault(subject, request)
            else:
                log.warning("%s: gave up after %d tries", error, request.failures + 1)
                error.on_giving_up()
        finally:
            self._background.cancel(key)
            if request.yields and wait:
                self._step_aside(destination, subject)
                self._background.alarm(key, wait, lambda: self._step_back(destination, subject))
            elif subject in destination.aside:
                self._step_back(destination, subject)
            else:
                now = time.monotonic()
                destination.in_flight, destination.not_before, destination.retry_at = False, now + limited, now + wait
                self._queue(destination)

    def _step_aside(self, destination: _Destination, subject: Hashable) -> None:
        if subject not in destination.aside:  # or the request now in flight is on another subject
            destination.aside.add(subject)
            destination.in_flight = False
            self._queue(destination)

    def _step_back(self, destination: _Destination, subject: Hashable) -> None:
        destination.aside.discard(subject)
        self._queue(destination)
