"""Comes back to what a channel must not go without, such as a card or a result, after the outbox has given it up."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial

from cogs.delivery.transport.channel import Channel, Deliver
from cogs.delivery.transport.diagnosis import DISCORD_FAULTS, NO_CHANNEL, diagnose
from cogs.delivery.transport.outbox import Pace
from cogs.service.background import Background
from data.errors import StoreError
from engine.value import replace


@dataclass(slots=True)
class _Posting:
    key: Hashable
    post: Callable[[Deliver], None]
    deliver: Deliver
    nonce: str = ""  # the same every time, in case a try that seemed to fail did arrive


class Reposts:
    """Posts a failed request again, less and less often, until it is sent or its channel is deleted."""

    def __init__(self, background: Background, pace: Pace) -> None:
        self._background, self._waits = background, pace.reposts

    def send(self, key: Hashable, post: Callable[[Deliver], None], deliver: Deliver) -> None:
        """`post` puts a request in the outbox. `deliver` may be called hours later, so it must look afresh each time.

        A later request with the same key takes over from this one.
        """
        self._background.cancel(key)
        post(partial(self._attempt, _Posting(key, post, deliver), 0))

    async def _attempt(self, posting: _Posting, reposts: int, channel: Channel) -> None:
        posting.nonce = posting.nonce or channel.nonce
        self._background.cancel(posting.key)
        try:
            await posting.deliver(replace(channel, nonce=posting.nonce))
        except (*DISCORD_FAULTS, StoreError) as error:
            if reposts < len(self._waits) and diagnose(error) is not NO_CHANNEL:
                again = partial(self._attempt, posting, reposts + 1)
                self._background.alarm(posting.key, self._waits[reposts], partial(posting.post, again))
            raise
