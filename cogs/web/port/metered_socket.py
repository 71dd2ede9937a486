"""A WebSocket whose own pings and pongs are rationed, as aiohttp would answer any number without a pause."""

from aiohttp import WSMessage, WSMsgType, web

from cogs.web import limits
from cogs.web.limits import Goodbye, HangUp, Ration


class MeteredSocket(web.WebSocketResponse):
    """Gives its reader only the page's messages and the closing."""

    def __init__(self, close_within: float) -> None:
        super().__init__(
            timeout=close_within,
            heartbeat=limits.PING_SECONDS,
            max_msg_size=limits.MESSAGE_BYTES,
            compress=False,
            autoping=False,
        )
        self._pings = Ration(burst=5, a_second=1)

    async def receive(self, timeout: float | None = None) -> WSMessage:
        """Raises HangUp if they are over their ration."""
        while (frame := await super().receive(timeout)).type in (WSMsgType.PING, WSMsgType.PONG):
            if not self._pings.take():
                raise HangUp(Goodbye.TOO_FAST)
            if frame.type is WSMsgType.PING:
                await self.pong(frame.data)
        return frame
