"""A Discord on 127.0.0.1, for the real bot in its own process.

async with Discord(latency=0.05) as discord, BotProcess(discord, tmp_path) as bot:
    ann = discord.person("Ann", discord.channel())
    await ann.slash("new")
    discord.fail("POST", f"/channels/{ann.dm.id}/messages", status=503, times=2)
    board = await ann.say("split")
"""

import asyncio
import json
import re
import socket
import struct
import time
from contextlib import suppress

from aiohttp import web

from tests.loopback import payloads
from tests.loopback.faults import Fault
from tests.loopback.gateway import Gateway
from tests.loopback.limits import Limits
from tests.loopback.people import DiscordUser
from tests.loopback.records import ALL_NEEDED, CONNECT, PRIVATE_THREAD, TEXT, THREAD, Channel, Refused, Request
from tests.loopback.routes import ACKNOWLEDGE_WITHIN, Routes

_API = "/api/v10"
_EPOCH = 1_420_070_400_000


class Discord:
    """Serves Discord's REST API and gateway, records what the bot does, and injects faults."""

    def __init__(self, latency=0.0, limits=True, keep_files=True, shards=1):
        """`latency` is a request's round trip. Without `keep_files`, attachments keep their names but no bytes."""
        self.latency, self.limits, self.keep_files = latency, limits, keep_files
        self.token = "loopback.test.token"
        self.bot_permissions = ALL_NEEDED | CONNECT  # as interactions report them; `deny` also refuses requests
        self.application = payloads.application()
        self.ahead = 0.0  # seconds by which the clock in its ids is ahead of the real one
        self.requests = []
        self.watchers = []  # each is called with every Message as it is sent or edited
        self.guilds, self.channels, self.people, self.messages = {}, {}, {}, {}
        self.commands, self.interactions, self.uploads = {}, {}, {}
        self.gateway = Gateway(self, shards)
        self._routes, self._limits, self._faults = Routes(self), Limits(), []
        self._last_id = 0
        self._changed = asyncio.Event()

    async def __aenter__(self):
        app = web.Application(client_max_size=11 * 2**20)
        app.router.add_get("/gateway", self.gateway.serve)
        app.router.add_get("/uploads/{id}", self._download)
        app.router.add_route("*", _API + "/{path:.*}", self._serve)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_):
        self.gateway.drop()
        await self._runner.cleanup()

    def new_id(self):
        """A true snowflake, as discord.py reads an interaction's age from its id."""
        self._last_id = max(self._last_id + 1, (int((time.time() + self.ahead) * 1000) - _EPOCH) << 22)
        return self._last_id

    def channel(self, guild=None, id=None, kind=TEXT):
        """A channel, in the first server unless another's id is given."""
        guild = guild or next(iter(self.guilds), None) or self.new_id()
        channel = Channel(id or self.new_id(), guild, kind=kind)
        self.channels[channel.id] = channel
        if guild in self.guilds:
            self.gateway.dispatch("CHANNEL_CREATE", payloads.channel(channel))
        else:
            self.gateway.dispatch("GUILD_CREATE", payloads.guild(guild, [channel]))
        self.guilds.setdefault(guild, []).append(channel)
        return channel

    def thread(self, parent, private=False):
        """The bot is not in a private one, and is not told of it, until `add_bot`."""
        kind = PRIVATE_THREAD if private else THREAD
        thread = Channel(self.new_id(), parent.guild, kind=kind, parent=parent, has_bot=False)
        self.channels[thread.id] = thread
        self.guilds[parent.guild].append(thread)
        if not private:
            self.add_bot(thread)
        return thread

    def add_bot(self, thread):
        thread.has_bot = True
        self.gateway.dispatch("THREAD_CREATE", payloads.channel(thread))

    def lock(self, thread, locked=True):
        thread.locked = locked
        self.gateway.dispatch("THREAD_UPDATE", payloads.channel(thread))

    def deny(self, channel, permissions):
        """Denies the bot these permissions in a channel, and no others."""
        channel.denied = permissions
        self.gateway.dispatch("CHANNEL_UPDATE", payloads.channel(channel))

    def remove_bot(self, guild):
        """Takes the bot out of a server. Its commands stay there, as if it had been added without the bot."""
        del self.guilds[guild]
        self.gateway.dispatch("GUILD_DELETE", {"id": str(guild)})

    def person(self, name, channel=None, *, moderator=False, id=None, dm_id=None):
        person = DiscordUser(self, id or self.new_id(), name, channel, moderator, dm_id or self.new_id())
        self.people[person.id], self.channels[person.dm.id] = person, person.dm
        return person

    def fail(self, method="*", path="*", *, status, code=0, times=1, **more):
        """Refuses requests that match these glob patterns. See Fault for the rest."""
        self._faults.append(Fault(method, path, times, status=status, code=code, **more))
        return self._faults[-1]

    def reset(self, method="*", path="*", *, after=False, times=1, when=None):
        """Resets the connection, before or `after` the request takes effect."""
        return self.fail(method, path, status=0, times=times, after=after, when=when)

    def drop_gateway(self, resumable=True):
        self.gateway.drop(resumable)

    def repeat(self, event):
        """Delivers a GatewayEvent or an Interaction a second time, as Discord sometimes does."""
        event = getattr(event, "event", event)
        self.gateway.dispatch(event.name, event.data)

    def delete_message(self, message):
        message.deleted = True
        with suppress(ValueError):
            message.channel.messages.remove(message)

    def delete_channel(self, channel):
        channel.deleted = True
        self.gateway.dispatch("CHANNEL_DELETE", payloads.channel(channel))

    @property
    def rate_limited(self):
        return [request for request in self.requests if request.status == 429]

    @property
    def unacknowledged(self):
        """The interactions whose three seconds ran out."""
        late = time.monotonic() - ACKNOWLEDGE_WITHIN
        return [one for one in self.interactions.values() if one.acknowledged_at is None and one.event.at < late]

    async def until(self, found, timeout=15, what="the bot"):
        """Waits until `found()` returns something true, and returns that. Raises TimeoutError, naming `what`."""
        deadline = time.monotonic() + timeout
        while not (result := found()):
            if time.monotonic() > deadline:
                raise TimeoutError(f"waited {timeout} s for {what}")
            with suppress(TimeoutError):
                async with asyncio.timeout(0.05):
                    await self._changed.wait()
        return result

    async def answer_to(self, interaction, timeout=15):
        return await self.until(lambda: interaction.answer, timeout, f"an answer to {interaction.event.data['data']}")

    async def quiet(self, seconds=1.5, timeout=60):
        """Waits until the bot has made no request for that long. It is for benchmarks: a test uses `until`."""
        began = time.monotonic()

        def silent():
            return time.monotonic() - max([began, *(request.at for request in self.requests[-1:])]) >= seconds

        await self.until(silent, timeout, "the bot to fall quiet")

    def changed(self):
        """Wakes every `until`, to look again."""
        self._changed.set()
        self._changed.clear()

    def shown(self, message):
        self.messages[message.id] = message
        for watcher in self.watchers:
            watcher(message)

    async def _download(self, http):
        return web.Response(body=self.uploads[int(http.match_info["id"])])

    async def _serve(self, http):
        request = Request(http.method, http.path.removeprefix(_API), time.monotonic())
        request.query = http.query
        try:
            request.body, request.files = _parse(http.headers.get("Content-Type", ""), await http.read())
        except ConnectionError:  # the bot was killed in mid-request
            return web.Response(status=400)
        if not self.keep_files:
            request.files = dict.fromkeys(request.files, b"")
        self.requests.append(request)
        await asyncio.sleep(self.latency / 2)
        headers = {"Content-Type": "application/json", "Via": "1.1 loopback"}
        try:
            body, request.status = self._answer(request, http.headers.get("Authorization"), headers), 200
        except Refused as refusal:
            body, request.status, request.code = refusal.body, refusal.status, refusal.body["code"]
            headers |= refusal.headers
        self.changed()
        await asyncio.sleep(self.latency / 2)
        if request.status == 0 and http.transport:
            http.transport.get_extra_info("socket").setsockopt(
                socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0)
            )
            http.transport.abort()
        return web.Response(status=request.status or 500, body=json.dumps(body).encode(), headers=headers)

    def _answer(self, request, authorization, headers):
        if request.metered:
            if authorization != f"Bot {self.token}":
                raise Refused(401, 0, "401: Unauthorized")
            if self.limits:
                channel = re.match(r"/channels/(\d+)/messages", request.path)
                headers |= self._limits.spend(channel and channel[1])
        fault = next((fault for fault in self._faults if fault.strikes(request)), None)
        if fault is None:
            return self._routes.answer(request)
        if fault.after:
            self._routes.answer(request)
        raise fault.refusal()


def _parse(content_type, data):
    """The JSON and the files. aiohttp's own multipart reader would cost more than the bot spends on a move."""
    if not content_type.startswith("multipart/"):
        return (json.loads(data) if data else None), {}
    body, files = None, {}
    for part in data.split(b"--" + content_type.partition("boundary=")[2].strip('"').encode())[1:-1]:
        head, _, content = part[:-2].partition(b"\r\n\r\n")
        if name := re.search(rb'filename="(.*?)"', head):
            files[name[1].decode()] = content
        else:
            body = json.loads(content)
    return body, files
