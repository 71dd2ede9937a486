"""`doctor`'s check of the touch board: its page and its socket, fetched as a player's browser would fetch them.

If the bot is not running, an empty touch board is served in its place for as long as that takes, tunnel and all.
"""

import asyncio
import logging
import secrets
import ssl
import tempfile
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from ipaddress import ip_address
from pathlib import Path
from random import SystemRandom

import aiohttp
from yarl import URL

from cogs.cli.host.certificates import untrusted
from cogs.cli.host.touch_setup import own_addresses
from cogs.service.game import GameService
from cogs.web.limits import Goodbye
from cogs.web.server import WebServer
from cogs.web.tunnel.quick_tunnel import find_cloudflared
from data.errors import HostError
from data.settings import Settings
from data.sqlite.claim import is_claimed
from data.web_address import WebAddress, is_loopback

_PATIENCE = 15  # seconds for each request
_FAULTS = (aiohttp.ClientError, OSError, TimeoutError)
_RESTART = "restart the bot, so that it takes up your settings"


def check(settings: Settings, address: WebAddress) -> str:
    """Says what it found sound, or raises HostError."""
    if address.tunnel:
        find_cloudflared()
    else:
        _require_a_way_in(address)
    logging.getLogger("cogs.web").addHandler(logging.NullHandler())  # what it would log is reported here
    return asyncio.run(_check(address, running=is_claimed(settings.database_file)))


def _require_a_way_in(address: WebAddress) -> None:
    """With plain HTTP and the same port, there is no proxy: players come straight to the bot."""
    url = URL(address.url)
    assert url.host
    if (url.scheme, url.port) == ("http", address.port) and is_loopback(address.host) and not is_loopback(url.host):
        raise HostError(
            f"Players are sent to {url}, but the touch board listens on {address.host}, which only this machine can "
            f"reach; set BANANAGRAMS_WEB_LISTEN=0.0.0.0:{address.port}."
        )


async def _check(address: WebAddress, running: bool) -> str:
    connector = aiohttp.TCPConnector(ssl=ssl.create_default_context())
    async with AsyncExitStack() as closing:
        session = aiohttp.ClientSession(connector=connector, timeout=aiohttp.ClientTimeout(_PATIENCE))
        await closing.enter_async_context(session)
        url = URL(await (_ask_the_bot(session, address) if running else closing.enter_async_context(_serving(address))))
        await _fetch_page(session, url, address)
        await _open_socket(session, url)
    found = f"The touch board's page and socket answer at {url}"
    if address.tunnel and not running:
        return f"{found}, in a tunnel that was opened for this check."
    return f"{found}, which only this machine can reach." if is_loopback(url.host or "") else found


async def _ask_the_bot(session: aiohttp.ClientSession, address: WebAddress) -> str:
    """The address with which the running bot begins its links."""
    url = None
    with suppress(*_FAULTS, UnicodeError):
        async with session.get(address.local_url / "address", allow_redirects=False) as response:
            if response.ok and response.headers.get("Server") == "bananagrams":
                url = await response.text()
    if url is None:
        raise HostError(f"The bot is running, but its touch board is not at {address.local_url}; {_RESTART}.")
    if not url:
        raise HostError("The bot's tunnel has no address just now; try again in a minute, and then read the bot's log.")
    if not address.tunnel and url != address.url:
        raise HostError(f"The bot is running, but its links lead to {url}; {_RESTART}.")
    return url


@asynccontextmanager
async def _serving(address: WebAddress) -> AsyncIterator[str]:
    async with AsyncExitStack() as closing:
        folder = Path(closing.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        service = GameService(folder / "doctor.db", folder / "lists", SystemRandom())
        server = WebServer(service, address)
        closing.push_async_callback(service.close)
        closing.push_async_callback(server.close)
        await service.load()
        await server.start()
        if server.tunnel:
            await server.tunnel.first_try()
            if server.tunnel.trouble:
                raise HostError(server.tunnel.trouble)
        yield service.links.page_url


async def _fetch_page(session: aiohttp.ClientSession, url: URL, address: WebAddress) -> None:
    # A proxy may pass the page on, and not the files below it.
    for file, mark in ((url, b'src="main.js"'), (url / "model/socket.js", b"WebSocket")):
        try:
            async with session.get(file) as response:
                if response.ok and mark in await response.read():
                    continue
                fault = "is not the touch board" if response.ok else f"answers with error {response.status}"
        except aiohttp.ClientConnectorCertificateError as error:
            raise HostError(untrusted(error)) from None
        except _FAULTS as error:
            fault = f"cannot be reached ({str(error) or 'no answer came'})"
        raise HostError(f"{file} {fault}; {_remedy(url, address)}.")


def _remedy(url: URL, address: WebAddress) -> str:
    if address.tunnel:
        return "a new tunnel can take a minute to be found, so try again"
    with suppress(ValueError):
        host = ip_address(url.host or "")
        if host.version == 4 and host.is_private and not host.is_loopback and str(host) not in own_addresses():
            return f"{host} is not this machine's address, so run `setup` again"
    return f"it must lead to {address.local_url}, so check BANANAGRAMS_WEB_URL and any proxy or firewall"


async def _open_socket(session: aiohttp.ClientSession, url: URL) -> None:
    """Signs in with a link that nobody has. To be told so, messages must have gone both ways."""
    try:
        async with asyncio.timeout(_PATIENCE), session.ws_connect(url / "socket", origin=str(url.origin())) as socket:
            await socket.send_json({"type": "hello", "token": secrets.token_urlsafe(24), "page": "doctor"})
            if (await socket.receive()).data == Goodbye.DEAD_LINK:
                return
            fault = "it closed without the bot's answer"
    except aiohttp.WSServerHandshakeError as error:
        fault = f"status {error.status}"
    except _FAULTS as error:
        fault = str(error) or "no answer came"
    raise HostError(
        f"The touch board's page loads at {url}, but its socket does not ({fault}); "
        "a proxy must pass WebSockets and the Origin header."
    )
