"""A WebSocket that can neither keep the bot busy with pings, nor keep it waiting to send."""

import asyncio

from aiohttp import WSMessage, WSMsgType, web

from cogs.web import limits
from cogs.web.limits import Goodbye, HangUp, Ration

_WHOLE_TEXT, _LONG_FRAME = 0x81, 126  # RFC 6455, 5.2: a short frame is this byte, its length and its text


class MeteredSocket(web.WebSocketResponse):
    """Gives its reader only the page's messages and the closing."""

    def __init__(self, transport: asyncio.Transport | None, close_within: float) -> None:
        super().__init__(
            timeout=close_within,
            heartbeat=limits.PING_SECONDS,
            max_msg_size=limits.MESSAGE_BYTES,
            compress=False,
            autoping=False,
        )
        self._transport = transport
        self._pings = Ration(burst=5, a_second=1)  # aiohttp would answer any number without a pause

    def send_at_once(self, text: bytes) -> bool:
        """Sends a short text if that needs no wait, and says whether it did.

        Most of what is sent is a rival's counts of tiles, and waking a task for that would cost as much as sending it.
        """
        transport = self._transport
        if not transport or transport.get_write_buffer_size() or transport.is_closing() or self.closed:
            return False
        assert len(text) < _LONG_FRAME
        transport.write(bytes((_WHOLE_TEXT, len(text))) + text)
        return True

    async def send(self, text: bytes) -> None:
        """Raises HangUp if the reader has stalled."""
        if self._transport and not self._transport.get_write_buffer_size():
            return await self.send_frame(text, WSMsgType.TEXT)  # it will not wait, and a timer costs as much
        try:
            async with asyncio.timeout(limits.STALL_SECONDS):
                await self.send_frame(text, WSMsgType.TEXT)
        except TimeoutError:
            raise HangUp(Goodbye.TOO_SLOW) from None

    async def receive(self, timeout: float | None = None) -> WSMessage:
        """Raises HangUp if they are over their ration."""
        while (frame := await super().receive(timeout)).type in (WSMsgType.PING, WSMsgType.PONG):
            if not self._pings.take():
                raise HangUp(Goodbye.TOO_FAST)
            if frame.type is WSMsgType.PING:
                await self.pong(frame.data)
        return frame
