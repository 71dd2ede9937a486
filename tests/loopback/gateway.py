"""The websockets, one for each shard: identify, heartbeats, events in order, and resume."""

import asyncio
import json
import time
from collections import deque
from contextlib import suppress

from aiohttp import WSMsgType, web

from tests.loopback import payloads
from tests.loopback.records import GatewayEvent

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _INVALID_SESSION, _HELLO, _ACK = 0, 1, 2, 6, 9, 10, 11
_WRONG_TOKEN, _SHARDING_REQUIRED = 4004, 4011
_REPLAYABLE = 5000


class Shard:
    """One session, with the events that it has been sent and its connection, if it has one."""

    def __init__(self):
        self.session, self.sequence = None, 0
        self.log = deque(maxlen=_REPLAYABLE)
        self.outgoing = self.transport = None

    def dispatch(self, name, data):
        self.sequence += 1
        frame = json.dumps({"op": _DISPATCH, "t": name, "s": self.sequence, "d": data})
        self.log.append((self.sequence, frame))
        if self.outgoing:
            self.outgoing.put_nowait(frame)


class Gateway:
    """The websockets on which the bot hears of messages and interactions."""

    def __init__(self, discord, shards):
        self._discord = discord
        self.identifies = self.resumes = 0
        self.shards = [Shard() for _ in range(shards)]

    @property
    def connected(self):
        return all(shard.outgoing is not None for shard in self.shards)

    @property
    def url(self):
        return f"ws://127.0.0.1:{self._discord.port}/gateway"

    def shard_of(self, guild):
        """The number of the shard that carries a server's events. DMs, which have no server, go to the first."""
        return (int(guild or 0) >> 22) % len(self.shards)

    def dispatch(self, name, data):
        """Sends an event. If the bot is disconnected, it gets the event only if it resumes its session."""
        guild = data["id"] if name in ("GUILD_CREATE", "GUILD_DELETE") else data.get("guild_id")
        self.shards[self.shard_of(guild)].dispatch(name, data)
        return GatewayEvent(name, data, time.monotonic())

    def drop(self, resumable=True):
        for shard in self.shards:
            if not resumable:
                shard.session = None
            if shard.transport:
                shard.transport.abort()
            shard.outgoing = shard.transport = None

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
                    await socket.close(code=_WRONG_TOKEN)
                elif op == _RESUME:
                    self._resume(data, outgoing, request.transport)
                elif op == _IDENTIFY:
                    number, count = data.get("shard", (0, 1))
                    if count == len(self.shards):
                        self._identify(number, outgoing, request.transport)
                    else:
                        await socket.close(code=_SHARDING_REQUIRED)
                self._discord.changed()
        finally:
            writer.cancel()
            for shard in self.shards:
                if shard.outgoing is outgoing:
                    shard.outgoing = shard.transport = None
        return socket

    def _identify(self, number, outgoing, transport):
        self.identifies += 1
        shard = self.shards[number] = Shard()
        shard.session, shard.outgoing, shard.transport = f"session{self.identifies}", outgoing, transport
        guilds = {id: channels for id, channels in self._discord.guilds.items() if self.shard_of(id) == number}
        ready = {
            "v": 10,
            "user": payloads.BOT_USER,
            "application": {"id": str(payloads.BOT), "flags": 0},
            "guilds": [{"id": str(id), "unavailable": True} for id in guilds],
            "session_id": shard.session,
            "resume_gateway_url": self.url,
            "shard": [number, len(self.shards)],
        }
        shard.dispatch("READY", ready)
        for id, channels in guilds.items():
            shard.dispatch("GUILD_CREATE", payloads.guild(id, [place for place in channels if not place.deleted]))

    def _resume(self, asked, outgoing, transport):
        shard = next((shard for shard in self.shards if shard.session and shard.session == asked["session_id"]), None)
        if shard is None:
            outgoing.put_nowait(json.dumps({"op": _INVALID_SESSION, "d": False}))
            return
        self.resumes += 1
        shard.outgoing, shard.transport = outgoing, transport
        for sequence, frame in shard.log:
            if sequence > (asked["seq"] or 0):
                outgoing.put_nowait(frame)
        shard.dispatch("RESUMED", {})


async def _write(socket, outgoing):
    with suppress(ConnectionError):
        while True:
            await socket.send_str(await outgoing.get())
