"""The websocket: identify, heartbeats, events in order, and resume."""

import asyncio
import json
import time
from collections import deque
from contextlib import suppress

from aiohttp import WSMsgType, web

from tests.loopback import payloads
from tests.loopback.records import GatewayEvent

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _INVALID_SESSION, _HELLO, _ACK = 0, 1, 2, 6, 9, 10, 11
_REPLAYABLE = 5000


class Gateway:
    """The websocket on which the bot hears of messages and interactions."""

    def __init__(self, discord):
        self._discord = discord
        self.identifies = self.resumes = 0
        self._session, self._sequence = None, 0
        self._log = deque(maxlen=_REPLAYABLE)
        self._outgoing = self._transport = None

    @property
    def connected(self):
        return self._outgoing is not None

    def dispatch(self, name, data):
        """Sends an event. If the bot is disconnected, it gets the event only if it resumes its session."""
        self._sequence += 1
        frame = json.dumps({"op": _DISPATCH, "t": name, "s": self._sequence, "d": data})
        self._log.append((self._sequence, frame))
        if self._outgoing:
            self._outgoing.put_nowait(frame)
        return GatewayEvent(name, data, time.monotonic())

    def drop(self, resumable=True):
        if not resumable:
            self._session = None
        if self._transport:
            self._transport.abort()
        self._outgoing = self._transport = None

    async def serve(self, request):
        socket, outgoing = web.WebSocketResponse(compress=False), asyncio.Queue()
        await socket.prepare(request)
        outgoing.put_nowait(json.dumps({"op": _HELLO, "d": {"heartbeat_interval": 41250}}))
        writer = asyncio.create_task(_write(socket, outgoing))
        try:
            async for frame in socket:
                if frame.type is not WSMsgType.TEXT:
                    break
                said = frame.json()
                op, data = said["op"], said["d"]
                if op == _HEARTBEAT:
                    # An instant answer can beat discord.py's note of when it asked, and it then warns of lag.
                    asyncio.get_running_loop().call_later(0.05, outgoing.put_nowait, json.dumps({"op": _ACK}))
                elif op in (_IDENTIFY, _RESUME) and data["token"] != self._discord.token:
                    await socket.close(code=4004)
                elif op == _RESUME and data["session_id"] != self._session:
                    outgoing.put_nowait(json.dumps({"op": _INVALID_SESSION, "d": False}))
                elif op in (_IDENTIFY, _RESUME):
                    self._outgoing, self._transport = outgoing, request.transport
                    if op == _IDENTIFY:
                        self._identify()
                    else:
                        self._resume(data["seq"])
                    self._discord.changed()
        finally:
            writer.cancel()
            if self._outgoing is outgoing:
                self._outgoing = self._transport = None
        return socket

    def _identify(self):
        self.identifies += 1
        self._session, self._sequence = f"session{self.identifies}", 0
        self._log.clear()
        guilds = self._discord.guilds
        ready = {
            "v": 10,
            "user": payloads.BOT_USER,
            "application": {"id": str(payloads.BOT), "flags": 0},
            "guilds": [{"id": str(id), "unavailable": True} for id in guilds],
            "session_id": self._session,
            "resume_gateway_url": f"ws://127.0.0.1:{self._discord.port}/gateway",
        }
        self.dispatch("READY", ready)
        for id, channels in guilds.items():
            self.dispatch("GUILD_CREATE", payloads.guild(id, [place for place in channels if not place.deleted]))

    def _resume(self, seen):
        self.resumes += 1
        for sequence, frame in self._log:
            if sequence > (seen or 0):
                self._outgoing.put_nowait(frame)
        self.dispatch("RESUMED", {})


async def _write(socket, outgoing):
    with suppress(ConnectionError):
        while True:
            await socket.send_str(await outgoing.get())
