"""Tables of four playing their scripts over the touch board's sockets, against the bot as its own process."""

import asyncio
import hashlib
import json
import resource
import secrets
import time
from collections import Counter, defaultdict
from contextlib import asynccontextmanager, suppress
from random import Random
from tempfile import TemporaryDirectory

import aiohttp
import psutil
from aiohttp.test_utils import unused_port

from data.store import Store
from data.touch.links import Link
from tests.bench import crowd, report, seeding
from tests.bench.report import percentile
from tests.bench.scripts import script
from tests.bench.touch_gestures import messages
from tests.loopback.process import BotProcess
from tests.loopback.server import Discord

TABLES, MOST_TABLES = 300, 600
GAP = 0.95  # seconds between a table's moves: with the pause between hands, one in 4 s from each player
_PATIENCE = 60
_LONGEST_CARD_WAIT = 20


class _Page:
    """One player's socket. It adds the seconds that things took to `waits`, by kind."""

    def __init__(self, waits, counts):
        self._waits, self._counts, self._number = waits, counts, 0
        self._changed, self.view, self.peels_owed, self._pinged_at = asyncio.Event(), None, [], None

    async def open(self, session, url, token):
        self._ws = await session.ws_connect(f"{url}/socket", origin=url)
        await self._ws.send_json({"type": "hello", "token": token, "page": "bench"})
        self.reader = asyncio.create_task(self._read())
        await self.until(lambda view: True)
        await self.send({"type": "redo"})  # nothing changes, but their latest move is now from a page

    async def _read(self):
        async for frame in self._ws:
            self.quiet_since = now = time.monotonic()
            if frame.data.startswith('{"type":"progress"'):  # not parsed, to spare the machine
                continue
            message = json.loads(frame.data)
            if message["type"] == "pong":
                self._waits["ping"].append(now - self._pinged_at)
            elif message["type"] == "view":
                self.view, self._heard_at = {**(self.view or {}), **message}, now
                for note in message["notes"]:
                    self._counts["refused"] += note["kind"] in ("refusal", "offer")
                    if note["kind"] == "peel" and self.peels_owed:
                        self._waits["peel"].append(now - self.peels_owed.pop(0))
                self._changed.set()

    async def until(self, holds):
        async with asyncio.timeout(_PATIENCE):
            while not (self.view and holds(self.view)):
                self._changed.clear()
                await self._changed.wait()

    async def send(self, message):
        """Returns the seconds until it was confirmed."""
        self._number += 1
        sent_at = time.monotonic()
        await self._ws.send_json({**message, "n": self._number, "hand": self.view["table"]["hand"]})
        await self.until(lambda view: view["done"] >= self._number)
        return self._heard_at - sent_at

    async def ping(self):
        self._pinged_at = time.monotonic()
        await self._ws.send_str('{"type":"ping"}')


class _Hall:
    """The bot with its tables in mid-hand, and a page open for every player."""

    def __init__(self, discord, process, seated):
        self.discord, self.process, self.seated = discord, process, seated
        self.waits, self.counts, self.pages = defaultdict(list), Counter(), {}

    async def play(self, table, rng, stop):
        pages, due = self.pages[table], time.monotonic()
        while True:
            for step, sent in list(zip(table.script.steps, messages(table.script), strict=True))[table.played :]:
                for message in sent:
                    due += rng.uniform(0, 2 * GAP)
                    if due > stop or time.monotonic() > stop:
                        return
                    await asyncio.sleep(due - time.monotonic())
                    await self._move(pages, pages[step.seat], message)
            for page in pages:
                await page.send({"type": "ready"})
            for page in pages:
                await page.until(lambda view: view["table"]["phase"] == "playing" and view["seat"])
            table.played, due = 0, time.monotonic()
            self.counts["hands"] += 1

    async def _move(self, pages, mover, message):
        for rival in pages:
            if message["type"] == "peel" and rival is not mover:
                rival.peels_owed.append(time.monotonic())
        self.waits["confirmed"].append(await mover.send(message))
        self.counts[message["type"]] += 1

    async def ping(self, stop):
        """As a real page does, after 10 s in which it has heard nothing. One in 20 pings anyway, for the baseline."""
        pages, began = [page for own in self.pages.values() for page in own], time.monotonic()
        for number in range(int((stop - began) / 10 * len(pages))):
            await asyncio.sleep(began + 10 * number / len(pages) - time.monotonic())
            page = pages[number % len(pages)]
            if number % 20 == 0 or time.monotonic() - page.quiet_since >= 10:
                await page.ping()


async def _tokens(database, seated):
    store, tokens = Store(database), {person: secrets.token_urlsafe() for table in seated for person in table.people}
    await store.open()
    try:
        links = (Link(hashlib.sha256(tokens[one].encode()).digest(), one.id, 0, time.time()) for one in tokens)
        await asyncio.gather(*(store.links.replace(link, 0) for link in links))
    finally:
        await store.close()
    return tokens


@asynccontextmanager
async def _hall(stages):
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(8192, most_files), most_files))
    listen = f"127.0.0.1:{unused_port()}"
    settings = {"BANANAGRAMS_WEB_URL": f"http://{listen}", "BANANAGRAMS_WEB_LISTEN": listen}
    for hand, _ in stages:
        messages(hand)
    with TemporaryDirectory() as home, crowd.without_pauses():
        async with Discord(crowd.LATENCY, keep_files=False) as discord:
            process = BotProcess(discord, home, env=settings)
            hall = _Hall(discord, process, await seeding.seat(discord, process.database, stages))
            tokens = await _tokens(process.database, hall.seated)
            async with process, aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
                for table in hall.seated:
                    hall.pages[table] = pages = [_Page(hall.waits, hall.counts) for _ in table.people]
                    own = zip(pages, table.people, strict=True)
                    await asyncio.gather(*(page.open(session, f"http://{listen}", tokens[one]) for page, one in own))
                await discord.quiet(timeout=120)  # each player's board after the restart
                hall.counts.clear()
                yield hall


async def load(seconds, tables=TABLES):
    rng = Random(1)
    async with _hall(crowd.stages(tables, rng)) as hall:
        usage, discord, megabytes = psutil.Process(hall.process.pid), hall.discord, 0
        began, cpu, own_cpu = time.monotonic(), crowd.cpu_seconds(usage), time.process_time()
        requests, stop = len(discord.requests), began + seconds
        playing = asyncio.gather(*(hall.play(table, rng, stop) for table in hall.seated), hall.ping(stop))
        while (left := stop - time.monotonic()) > 0:
            await asyncio.sleep(min(5, left))
            megabytes = max(megabytes, crowd.megabytes(usage))
        elapsed, cpu = time.monotonic() - began, crowd.cpu_seconds(usage) - cpu
        own_cpu, requests = time.process_time() - own_cpu, len(discord.requests) - requests
        await playing
        await asyncio.sleep(1)
        pages = [page for own in hall.pages.values() for page in own]
        hall.waits["peel"] += [time.monotonic() - since for page in pages for since in page.peels_owed]
        closed, counts, moves = sum(page.reader.done() for page in pages), hall.counts, len(hall.waits["confirmed"])
    rates = f"{moves / elapsed:.0f} moves and {requests / elapsed:.1f} Discord requests a second"
    report.note(f"{tables} tables of four on sockets for {seconds} s", rates)
    mix = ", ".join(f"{counts[kind] / moves:.0%} {kind}" for kind in ("arrange", "peel", "dump"))
    report.note(f"  {moves:,} moves, and {counts['hands']} new hands", mix)
    report.at_most("moves refused, and sockets closed", counts["refused"] + closed, 0)
    _report_waits(hall.waits, tables)
    report.at_most("answers of 429", len(discord.rate_limited), 0)
    cores = cpu / moves * tables  # scaled, or a bot that fell behind would look cheap
    report.check(f"processor, at {tables} moves a second", f"{cores:.2f} cores", "< 1", cores < 1)
    report.note("  for each move", f"{1000 * cpu / moves:.2f} ms", times=0.5)
    report.note("  the driver (the baseline)", f"{own_cpu / elapsed:.2f} cores")
    report.check("memory", f"{megabytes:.0f} MB", "< 350 MB", megabytes < 350)
    if complaints := [line for line in hall.process.logs.splitlines() if " WARNING " in line or " ERROR " in line]:
        report.note(f"the first of {len(complaints)} warnings in the bot's log", complaints[0])


def _report_waits(waits, tables):
    def milliseconds(kind, rank):
        return 1000 * percentile(waits[kind], rank)

    if tables == MOST_TABLES:
        report.note("a move confirmed: median", f"{milliseconds('confirmed', 50):.1f} ms")
        return report.at_most("a move confirmed: p99", milliseconds("confirmed", 99), 100, " ms", 1)
    report.at_most("a move confirmed: median", milliseconds("confirmed", 50), 15, " ms", 1)
    report.at_most("a move confirmed: p99", milliseconds("confirmed", 99), 100, " ms", 1)
    report.at_most("a peel on a rival's socket: p99", milliseconds("peel", 99), 150, " ms", 1)
    pings = f"{milliseconds('ping', 50):.1f} ms; {milliseconds('ping', 99):.1f} ms"
    report.note("  a ping on the same sockets: median; p99 (the baseline)", pings)


async def requests():
    """The opening of one hand is dragged at one table and typed at another."""
    hand = script(0)
    opening = next(index for index, step in enumerate(hand.steps) if step.kind != "word" or step.peels)
    steps = hand.steps[:opening]
    async with _hall([(hand, 0), (hand, 0)]) as hall:
        (dragged, typed), discord = hall.seated, hall.discord
        drags = [(step.seat, message) for step, sent in zip(steps, messages(hand), strict=False) for message in sent]
        before = len(discord.requests)
        for seat, message in drags:
            await hall.pages[dragged][seat].send(message)
        with suppress(TimeoutError):
            await discord.until(lambda: discord.requests[before:], _LONGEST_CARD_WAIT, "a card")
        await discord.quiet()
        for_drags = len(discord.requests) - before
        for step in steps:
            await typed.people[step.seat].say(step.text)
        await discord.quiet()
        for_words = len(discord.requests) - before - for_drags
    report.at_most(f"Discord requests for {len(drags)} drags, the table's card included", for_drags, 0)
    report.note(f"  for the same {len(steps)} words typed (the baseline)", for_words)
