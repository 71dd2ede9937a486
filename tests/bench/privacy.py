"""The cases of the `limits` benchmark in which a person is forgotten, or strangers crowd the touch board's port."""

import asyncio
import itertools
import resource
import socket
import time
from contextlib import ExitStack, asynccontextmanager, suppress

import psutil

from data.sqlite import files
from tests.bench import report, timed_launch
from tests.bench.seeding import store_games
from tests.support.disk import sql
from tests.support.game import seat_with
from tests.support.past import crowd, store_past, traces
from tests.support.touch import Socket

MOVE_MS, GONE_SECONDS = 200, 60
_MOVERS, _MOVE_EVERY = 20, 0.1  # so that each stays inside the flood limit


async def _movers(trial):
    return await store_games(trial, [(seat_with("CAT", "DOGSEA"), trial.new_server()) for _ in range(_MOVERS)])


@asynccontextmanager
async def _moving(trial, movers):
    """Times other servers' moves, from the DM to the board that answers it: before the block, and during it."""
    took = []

    async def move():
        for person in itertools.cycle(movers):
            sent = person.send("shuffle")
            took.append(1000 * ((await person.next_dm("Shuffled", sent.at, timeout=60)).at - sent.at))
            await asyncio.sleep(_MOVE_EVERY)

    for person in movers:
        await person.next_dm("I restarted", timeout=60)
        await person.say("shuffle")
    moving = asyncio.create_task(move())
    await trial.discord.until(lambda: len(took) >= _MOVERS, 60)
    before = len(took)
    try:
        yield
        last = len(took)
        await trial.discord.until(lambda: len(took) > last, 60)
    finally:
        moving.cancel()

    def figures(times):
        return f"median {report.percentile(times, 50):.0f} ms, slowest of {len(times)} {max(times):.0f} ms"

    trial.expect(f"a move beforehand (the baseline): {figures(took[:before])}", True)
    trial.expect(f"a move meanwhile: {figures(took[before:])}", max(took[before:]) < MOVE_MS)


async def forget_me(trial, scale):
    """/forget-me by someone with 10,000 of 30,000 hands, which an upgrade's copy has too"""
    database, movers, ann = trial.bot.database, await _movers(trial), trial.discord.person("Annunciata", trial.channel)
    names, guilds = crowd(500), (trial.channel.guild, 7)
    for part in range(10):  # her hands are spread through the file
        await store_past(database, names | {ann.id: ann.name}, 1000 // scale, guilds, regular=ann.id, seed=part)
        await store_past(database, names, 2000 // scale, guilds, seed=part)
    behind = "SELECT 1 FROM ledger JOIN rated_up_to USING (guild_id) WHERE number >= next_number LIMIT 1"
    async with trial.running():
        while sql(database, behind):
            await asyncio.sleep(0.5)
        copy = database.with_name(f"{database.stem}.format-{len(files.MIGRATIONS)}.backup.db")
        await asyncio.to_thread(files.backup, database, copy)
        async with _moving(trial, movers):
            ann.name = "Nunzia"  # so that the command first renames her at every table
            asked = await ann.slash("forget-me")
            began = time.monotonic()
            ann.send_press(asked, "Forget me")
            await trial.discord.until(lambda: "forgotten you" in asked.text, GONE_SECONDS)
            took = time.monotonic() - began
        left = await asyncio.to_thread(traces, trial.bot.home, ann.id, "Annunciata", "Nunzia")
        trial.expect(f"Done in {took:.1f} s, with {len(left)} traces in the data folder", not left)


async def _crowded(trial, count, sent):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    address = f"127.0.0.1:{port}"
    trial.bot.env |= {"BANANAGRAMS_WEB_URL": f"http://{address}/", "BANANAGRAMS_WEB_LISTEN": address}
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, count + 1000), most))
    movers = await _movers(trial)

    def connect_all():
        for _ in range(count):
            strangers.append(held.enter_context(socket.create_connection(("127.0.0.1", port), timeout=20)))
            with suppress(ConnectionError):
                strangers[-1].sendall(sent(port))

    def wait_for_the_end():
        for stranger in strangers:
            with suppress(ConnectionError):
                while stranger.recv(2**16):
                    pass

    with ExitStack() as held:
        async with trial.running():
            link = next(item["url"] for item in (await movers[0].slash("board")).items if "url" in item)
            strangers, bot, most_open = [], psutil.Process(trial.bot.pid), 0
            async with _moving(trial, movers[1:]):
                log, began = len(trial.bot.logs), time.monotonic()
                connecting = asyncio.create_task(asyncio.to_thread(connect_all))
                while not connecting.done():
                    most_open = max(most_open, bot.num_fds())
                    await asyncio.sleep(0.05)
                await connecting
                arrived, page = time.monotonic(), await Socket(link).open()
                trial.expect(f"a player signs in behind them, in {time.monotonic() - arrived:.1f} s", page.view)
                await page.close()
            await asyncio.to_thread(wait_for_the_end)
            trial.expect(f"they came in {arrived - began:.0f} s; at most {most_open} files were open", most_open < 512)
            trial.expect(f"the last was closed {time.monotonic() - arrived:.0f} s later", True)
            logged = [line for line in trial.bot.logs[log:].splitlines() if timed_launch.HELD not in line]
            trial.expect(f"{len(logged)} lines were logged", not logged)


async def silent_connections(trial, scale):
    """5,000 connections to the touch board that send nothing"""
    await _crowded(trial, 5000 // scale, lambda port: b"")


async def noisy_connections(trial, scale):
    """5,000 sockets that never sign in, and each send 300 pings"""
    handshake = (
        "GET /socket HTTP/1.1\r\nHost: a\r\nOrigin: http://127.0.0.1:{}\r\nConnection: Upgrade\r\n"
        "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Protocol: a\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
    )
    await _crowded(trial, 5000 // scale, lambda port: handshake.format(port).encode() + b"\x89\x80\0\0\0\0" * 300)


CASES = (forget_me, silent_connections, noisy_connections)
