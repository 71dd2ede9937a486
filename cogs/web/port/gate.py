"""Stands between the open port and the web server, so that what strangers send costs the bot little.

A connection is a stranger's until its socket has signed in. Strangers are let in at a steady pace, and the rest wait
in the system's queue, where they take no open file and no time. Each may make one request, in a few seconds and a few
kilobytes. When there are too many the oldest gives way, so that a crowd which only waits cannot keep a player out.
"""

import asyncio
import socket
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import cast

from cogs.web import limits
from cogs.web.limits import Ration

_AT_ONCE = 4  # connections taken in one turn of the event loop
_QUEUE = 1024  # connections that the system keeps waiting
# What a browser or a proxy starts with. Some other requests crash aiohttp's task, which asyncio logs.
_OPENINGS = (b"GET /", b"HEAD /", b"OPTIONS /")
_OPENING_BYTES = max(map(len, _OPENINGS))
_READ = memoryview(bytearray(limits.MESSAGE_BYTES))  # all that one connection can bring to a turn


class Gate:
    """Listens, and hands each connection that it lets in to a protocol made by `serve`."""

    def __init__(self, serve: Callable[[], asyncio.Protocol]) -> None:
        self._serve = serve
        self._everyone: set[asyncio.Transport] = set()
        self._strangers: dict[asyncio.Transport, asyncio.TimerHandle] = {}  # oldest first, with their deadlines
        self._extra_bytes = Ration(limits.STRANGERS_EXTRA_BYTES, limits.STRANGERS_EXTRA_BYTES)
        self._tasks: set[asyncio.Task[object]] = set()
        self._listeners = ExitStack()
        files = _allow_more_files()
        self._most = files - min(limits.FILES_KEPT_BACK, files * 3 // 4)

    async def open(self, host: str, port: int) -> int:
        """Returns the port. Raises OSError if it cannot listen there."""
        # asyncio finds the host's addresses and binds them, but its own accepting cannot be paced.
        bound = await asyncio.get_running_loop().create_server(self._serve, host, port, start_serving=False)
        listeners = [self._listeners.enter_context(one.dup()) for one in bound.sockets]
        bound.close()
        for listener in listeners:
            listener.listen(_QUEUE)
            self._keep(asyncio.create_task(self._accept(listener)))
        return int(listeners[0].getsockname()[1])

    async def close(self) -> None:
        """Stops listening, and drops the strangers."""
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self._listeners.close()
        for transport in list(self._strangers):
            self._drop(transport)

    def trust(self, transport: asyncio.Transport | None) -> None:
        """It is no longer a stranger's."""
        if transport in self._strangers:
            self._strangers.pop(transport).cancel()

    def distrust(self, transport: asyncio.Transport | None) -> None:
        """It is a stranger's from now on, if it is still open."""
        if transport in self._everyone and transport not in self._strangers:
            loop = asyncio.get_running_loop()
            self._strangers[transport] = loop.call_later(limits.STRANGER_SECONDS, self._drop, transport)

    def arrived(self, transport: asyncio.Transport) -> None:
        self._everyone.add(transport)
        self.distrust(transport)
        if len(self._strangers) > limits.STRANGERS or len(self._everyone) > self._most:
            self._drop(next(iter(self._strangers)))

    def left(self, transport: asyncio.Transport) -> None:
        self.trust(transport)
        self._everyone.discard(transport)

    def may_send(self, transport: asyncio.Transport, extra_bytes: int) -> bool:
        return extra_bytes <= 0 or transport not in self._strangers or self._extra_bytes.take(extra_bytes)

    def _drop(self, transport: asyncio.Transport) -> None:
        self.left(transport)
        transport.abort()

    async def _accept(self, listener: socket.socket) -> None:
        loop = asyncio.get_running_loop()
        while True:
            for _ in range(_AT_ONCE):
                with suppress(OSError):  # they have gone already, or the system is out of files
                    connection, _ = await loop.sock_accept(listener)
                    self._keep(asyncio.create_task(self._let_in(connection)))
            await asyncio.sleep(_AT_ONCE / limits.STRANGERS_A_SECOND)

    async def _let_in(self, connection: socket.socket) -> None:
        try:
            await asyncio.get_running_loop().connect_accepted_socket(lambda: _Watched(self, self._serve()), connection)
        except OSError:
            connection.close()

    def _keep(self, task: asyncio.Task[object]) -> None:
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


class _Watched(asyncio.BufferedProtocol):
    """Passes all that happens to one connection on to the web server, and tells the gate."""

    def __init__(self, gate: Gate, served: asyncio.Protocol) -> None:
        self._gate, self._served = gate, served
        self._received = 0
        self._opening = b""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._served.connection_made(transport)
        self._gate.arrived(self._transport)

    def get_buffer(self, _: int) -> memoryview:
        return _READ

    def buffer_updated(self, size: int) -> None:
        data = bytes(_READ[:size])
        self._received += size
        extra_bytes = min(size, self._received - limits.STRANGER_BYTES)
        if self._opens_well(data) and self._gate.may_send(self._transport, extra_bytes):
            with suppress(Exception):  # asyncio would log whatever the parser could not stomach
                self._served.data_received(data)
                return
        self._transport.abort()

    def _opens_well(self, data: bytes) -> bool:
        if len(self._opening) == _OPENING_BYTES:
            return True
        self._opening = (self._opening + data[:_OPENING_BYTES])[:_OPENING_BYTES]
        return any(self._opening[: len(one)] == one[: len(self._opening)] for one in _OPENINGS)

    def connection_lost(self, error: Exception | None) -> None:
        self._gate.left(self._transport)
        self._served.connection_lost(error)

    def pause_writing(self) -> None:
        self._served.pause_writing()

    def resume_writing(self) -> None:
        self._served.resume_writing()


def _allow_more_files() -> int:
    """Returns how many may be open. Each socket is one, and a process starts with leave for 1,024, or 256 on macOS."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = limits.OPEN_FILES if most == resource.RLIM_INFINITY else min(limits.OPEN_FILES, most)
        if 0 <= allowed < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
        return wanted
    return limits.OPEN_FILES
