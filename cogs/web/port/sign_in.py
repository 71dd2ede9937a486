"""Finds out whose socket this is. Another way in, such as a Discord Activity's, would be added here."""

import asyncio

from aiohttp import WSMsgType, web

from cogs.service.touch.links import Link, Links
from cogs.web import limits
from cogs.web.limits import Goodbye, HangUp
from cogs.web.messages import Hello, read
from data.errors import StoreError


async def sign_in(socket: web.WebSocketResponse, links: Links) -> tuple[Link, str]:
    """Reads the first message, and returns its link and the page's name for itself. Raises HangUp if it is no good."""
    try:
        async with asyncio.timeout(limits.SIGN_IN_SECONDS):
            first = await socket.receive()
    except TimeoutError:
        raise HangUp(Goodbye.TOO_SLOW) from None
    hello = read(first.data) if first.type is WSMsgType.TEXT else None
    if not isinstance(hello, Hello):
        raise HangUp(Goodbye.MALFORMED)
    try:
        link = await links.open(hello.token)
    except StoreError:
        raise HangUp(Goodbye.BUSY) from None
    if link is None:
        raise HangUp(Goodbye.DEAD_LINK)
    return link, hello.page
