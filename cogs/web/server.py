"""The touch board's web server: the page's files, and the door to its socket."""

import asyncio
import logging
import os
import sys
from contextlib import suppress

from aiohttp import hdrs, web
from yarl import URL

from cogs.service.game import GameService
from cogs.web import limits
from cogs.web.audience import Audience
from cogs.web.connection import Connection
from cogs.web.limits import Goodbye, HangUp, MessageRate
from cogs.web.port.gate import Gate
from cogs.web.port.metered_socket import MeteredSocket
from cogs.web.port.page_files import locale_asked, page_files, page_response
from cogs.web.port.quiet_log import Faults, unheard
from cogs.web.port.sign_in import sign_in
from cogs.web.shared_views import SharedViews
from cogs.web.tunnel.quick_tunnel import QuickTunnel
from cogs.web.visitor import Visitor
from data.errors import HostError, StoreError
from data.web_address import WebAddress
from engine.state.names import is_guest
from engine.value import replace

log = logging.getLogger(__name__)

_TO_CLOSE = 1.0  # seconds that a socket gets to take its goodbye


class WebServer:
    """Serves the touch board for one game service."""

    def __init__(self, service: GameService, address: WebAddress) -> None:
        self._service, self._address = service, address
        self._audience, self._rate, self._faults = Audience(), MessageRate(), Faults()
        self._shared = SharedViews(service.clock, service.watching)
        service.subscribe(self._audience.on_update, edits=True)
        service.practices.subscribe(self._audience.on_practice)
        service.links.subscribe(self._audience.on_links_ended)
        service.readers.subscribe(self._audience.on_language)
        self._files = page_files()
        self._runner: web.AppRunner | None = None
        self._origin = ""
        self.tunnel: QuickTunnel | None = None
        self.port = address.port  # the one that was chosen, once it has started

    async def start(self) -> None:
        """Call it once the service is loaded. Raises HostError if it cannot listen."""
        address = self._address
        await self._service.receipts.load()
        runner = web.AppRunner(
            self._app(), access_log=None, logger=unheard, shutdown_timeout=2 * _TO_CLOSE, auto_decompress=False
        )
        await runner.setup()
        assert runner.server
        self._gate = Gate(runner.server)
        try:
            self.port = await self._gate.open(address.host, address.port)
        except OSError as error:
            await self._gate.close()
            await runner.cleanup()
            cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
            if sys.platform == "win32":  # whose sockets have numbers of their own
                cause = str(error.strerror).rpartition(": ")[2]
            raise HostError(
                f"The touch board cannot listen on {address.host}:{address.port} ({cause}); "
                "set BANANAGRAMS_WEB_LISTEN to another address or port."
            ) from None
        self._runner = runner
        local = replace(address, port=self.port).local_url
        if address.tunnel:
            self._move_to("")
            self.tunnel = QuickTunnel(local, self._move_to)
        else:
            self._move_to(address.url or str(local))

    def _move_to(self, url: str) -> None:
        """Links, the check of a socket's origin and the page's own policy all follow the one address."""
        self._origin = url and str(URL(url).origin())
        self._service.links.move_to(url)
        if url:
            log.info("the touch board is at %s, listening on %s:%d", url, self._address.host, self.port)

    async def close(self) -> None:
        if runner := self._runner:
            self._runner = None
            await self._gate.close()
            await runner.cleanup()
        if self.tunnel:  # last, as the goodbyes go through it
            await self.tunnel.close()

    def _app(self) -> web.Application:
        app = web.Application(client_max_size=limits.MESSAGE_BYTES)
        # Some proxies pass the public address's path on, and some take it off.
        for folder in {"/", URL(self._address.url or "/").path}:
            app.router.add_get(f"{folder}socket", self._socket)
            app.router.add_get(folder, page_response)
            for name, file in self._files.items():
                app.router.add_get(folder + name, file.response)
        app.router.add_get("/address", self._say_address)
        app.on_response_prepare.append(self._secure)
        app.on_shutdown.append(self._send_everyone_away)
        return app

    async def _say_address(self, _: web.Request) -> web.Response:
        """For `doctor`, which cannot otherwise know a tunnel's."""
        return web.Response(text=self._service.links.page_url)

    async def _send_everyone_away(self, _: web.Application) -> None:
        for connection in self._audience:
            connection.hang_up(Goodbye.RESTARTING)

    async def _secure(self, _: web.Request, response: web.StreamResponse) -> None:
        socket = self._origin.replace("http", "ws", 1)  # older Safari does not count it as 'self'
        if not isinstance(response, web.WebSocketResponse):
            response.force_close()  # one request to a connection, so that the gate's pace is that of requests too
            response.headers[hdrs.CONNECTION] = "close"
        response.headers.update(
            {
                "Content-Security-Policy": (  # not read
                    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; "
                    f"connect-src 'self'{'' if '[' in socket else ' ' + socket}; base-uri 'none'; form-action 'none'; "
                    "frame-ancestors 'none'; require-trusted-types-for 'script'"
                ),
                "Referrer-Policy": "no-referrer",  # not read
                "X-Content-Type-Options": "nosniff",
                "X-Robots-Tag": "noindex",
                hdrs.SERVER: "bananagrams",
            }
        )

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        if not self._origin or request.headers.get(hdrs.ORIGIN) != self._origin:
            raise web.HTTPForbidden(text="This socket is only for the touch board's own page.")  # not read
        socket = MeteredSocket(request.transport, _TO_CLOSE)
        try:
            await socket.prepare(request)
            with self._faults.logged():
                connection = await self._admit(socket, locale_asked(request))
                self._gate.trust(request.transport)
                await self._serve(connection)
        except HangUp as hang_up:
            self._gate.distrust(request.transport)
            _cut_if_behind(request)
            with suppress(TimeoutError):
                async with asyncio.timeout(_TO_CLOSE):
                    await socket.close(code=hang_up.why, drain=False)
        finally:
            _cut_if_behind(request)
            _break_cycles(request, socket)
        return socket

    async def _admit(self, socket: MeteredSocket, asked: str) -> Connection:
        """`asked` is the locale that the page was loaded in, which a guest goes on reading."""
        service = self._service
        link, page = await sign_in(socket, service.links)
        ration = self._rate.of(link.person)
        if not ration.take():
            raise HangUp(Goodbye.TOO_FAST)
        try:
            watched = await service.tables.find(link.watching) if link.watching else None
        except StoreError:
            raise HangUp(Goodbye.BUSY) from None
        visitor = Visitor(
            link,
            watched,
            asked if is_guest(link.person) else service.readers.of(link.person),
            tables=service.tables,
            seating=service.seating,
            moves=service.moves,
            coach=service.coach,
            watching=service.watching,
            guests=service.guests,
            ghosts=service.challenges.ghosts,
            flood_limit=service.flood_limit,
            clock=service.clock,
            shared=self._shared,
        )
        return Connection(
            socket,
            visitor,
            service.receipts.of(link.person, page),
            receipts=service.receipts,
            links=service.links,
            pages=service.pages,
            preferences=service.preferences,
            background=service.background,
            ration=ration,
        )

    async def _serve(self, connection: Connection) -> None:
        self._audience.add(connection)
        try:
            await connection.run()
        finally:
            self._audience.remove(connection)
            await self._service.links.save_use(connection.visitor.link)


def _cut_if_behind(request: web.Request) -> None:
    """A polite close waits for the reader to take all that was sent, which one that has stalled never does."""
    if request.transport and request.transport.get_write_buffer_size():
        request.transport.abort()


def _break_cycles(request: web.Request, socket: MeteredSocket) -> None:
    """aiohttp leaves each socket in two. After a flood of sockets, sweeping them up would pause every table."""
    if error := socket.exception():
        error.__traceback__ = error.__context__ = None
    with suppress(AttributeError):  # only newer releases have it
        request.protocol._data_received_cb = None
