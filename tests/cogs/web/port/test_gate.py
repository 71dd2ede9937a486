"""Whatever strangers send to the port, players get in, files are left for the rest of the bot, and the log is quiet."""

import asyncio
import gc
import logging
from contextlib import AsyncExitStack, suppress
from random import Random

import pytest

from cogs.web import limits
from cogs.web.limits import Goodbye
from cogs.web.port.metered_socket import MeteredSocket
from cogs.web.visitor import Visitor
from tests.support.systems import WINDOWS
from tests.support.touch import BOB, PATIENCE, Site

PAGE = b"GET / HTTP/1.1\r\nHost: a\r\n\r\n"
PING = b"\x89\x80\0\0\0\0"


def handshake(site, *headers):
    lines = (
        *("GET /socket HTTP/1.1", "Host: a", f"Origin: http://127.0.0.1:{site.port}", "Connection: Upgrade"),
        *("Upgrade: websocket", "Sec-WebSocket-Version: 13", "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==", *headers),
    )
    return "\r\n".join((*lines, "", "")).encode()


@pytest.fixture
async def knock(site):
    """Connects to the site, and sends those bytes. Returns the reader and the writer."""
    async with AsyncExitStack() as opened:

        async def knock(sent=b""):
            reader, writer = await asyncio.open_connection("127.0.0.1", site.port)
            opened.callback(lambda: writer.transport.abort())  # holds the writer, which closes if it is let go
            writer.write(sent)
            return reader, writer

        yield knock


async def until_closed(reader):
    """All that the server sent."""
    received = b""
    with suppress(ConnectionError):
        while more := await asyncio.wait_for(reader.read(2**16), PATIENCE):
            received += more
    return received


@pytest.mark.parametrize("sent", [b"", PAGE[:-4], b"GET / HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n"])
async def test_a_connection_that_never_gets_to_the_point_is_closed(site, knock, monkeypatch, sent):
    await site.solitaire("CAT")
    ann = await site.socket()
    monkeypatch.setattr(limits, "STRANGER_SECONDS", 0.01)
    await until_closed((await knock(sent))[0])
    assert (await ann.lay("CAT"))["seat"]["rack"] == []


@pytest.mark.parametrize("opens_a_socket", [False, True])
async def test_the_oldest_stranger_gives_way_to_a_player(site, knock, monkeypatch, opens_a_socket):
    for name, value in (("STRANGERS", 3), ("STRANGER_SECONDS", 3600), ("SIGN_IN_SECONDS", 3600)):
        monkeypatch.setattr(limits, name, value)
    await site.race("CAT", "DOG")
    ann = await site.socket()
    crowd = [(await knock(handshake(site) * opens_a_socket))[0] for _ in range(10)]
    bob = await site.socket(await site.link(BOB))
    for reader in crowd[:8]:
        await until_closed(reader)
    assert not crowd[-1].at_eof()
    assert (await ann.lay("CAT"))["seat"]["rack"] == (await bob.lay("DOG"))["seat"]["rack"] == []


async def test_even_players_cannot_take_the_files_that_the_rest_of_the_bot_needs(site, knock, monkeypatch):
    monkeypatch.setattr(limits, "FILES_KEPT_BACK", 6)
    monkeypatch.setattr(limits, "OPEN_FILES", 8)
    await site.stop()
    await site.start()
    first, _ = await site.socket(), await site.socket(await site.link(BOB))
    assert await until_closed((await knock(PAGE))[0]) == b""
    await first.close()
    assert b"200 OK" in await until_closed((await knock(PAGE))[0])


async def test_the_usual_limit_on_open_files_is_raised_to_fit_a_full_house(tmp_path):
    resource = pytest.importorskip("resource", reason="Windows has no such limit")
    before = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (1024, before[1]))
    try:
        async with Site(tmp_path):
            assert resource.getrlimit(resource.RLIMIT_NOFILE)[0] == min(limits.OPEN_FILES, before[1])
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, before)


@pytest.mark.parametrize("path", [b"/", b"/none", b"/socket"])
async def test_a_connection_is_good_for_one_request(knock, path):
    reader, _ = await knock(PAGE.replace(b"/ ", path + b" ") * 20)
    assert (await until_closed(reader)).count(b"HTTP/1.1 ") == 1


async def test_large_cookies_are_let_in_but_endless_headers_are_not(knock):
    cookie = b"Cookie: " + b"a" * 8000 + b"\r\n"
    assert b"200 OK" in await until_closed((await knock(PAGE[:-2] + cookie + b"\r\n"))[0])
    assert await until_closed((await knock(PAGE[:-2] + cookie * 100 + b"\r\n"))[0]) == b""
    assert b"200 OK" in await until_closed((await knock(PAGE))[0])


async def test_a_flood_of_the_sockets_own_pings_is_not_answered(site, knock):
    reader, writer = await knock(handshake(site))
    await reader.readuntil(b"\r\n\r\n")
    writer.write(PING * 200 + b"\x88\x80\0\0\0\0")
    sent, polite = await until_closed(reader), b"\x8a\0" * 5 + b"\x88\x02" + Goodbye.TOO_FAST.to_bytes(2)
    # On Windows a write waits for the one before it, so the flooder counts as behind, and is cut off sooner.
    assert polite.startswith(sent) if WINDOWS else sent == polite


async def test_a_closed_socket_is_freed_without_a_sweep(site, knock):
    def sockets():
        return sum(type(one) is MeteredSocket for one in gc.get_objects())

    gc.collect()
    gc.disable()
    try:
        before = sockets()
        reader, writer = await knock(handshake(site))
        await reader.readuntil(b"\r\n\r\n")
        assert sockets() > before
        writer.write(PING * 200)
        await until_closed(reader)
        async with asyncio.timeout(PATIENCE):
            while sockets() > before:
                await asyncio.sleep(0.05)
    finally:
        gc.enable()


def garbled(rng, request):
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(request))
        request = request[:at] + rng.choice([rng.randbytes(2), b"\r\n", b":", b"[", b"%", b""]) + request[at + 1 :]
    return request


async def test_nothing_that_a_stranger_sends_reaches_the_log(site, knock, caplog):
    caplog.set_level(logging.INFO)
    targets = (
        b"http://[/",
        b"http://a:b/",
        b"http://a:99999/",
        b"//[",
        b"*",
        b"a:b",
        b"/%ff",
        b"http://xn--/",
        b"/\xff",
    )
    headers = ("Sec-WebSocket-Protocol: mine", "Sec-WebSocket-Extensions: é", "Expect: é", "If-None-Match: \0")
    samples = [
        *(b"%s %s HTTP/1.1\r\nHost: a\r\n\r\n" % (verb, one) for one in targets for verb in (b"GET", b"CONNECT")),
        *(handshake(site, header) for header in headers),
        *(handshake(site) + frame for frame in (PING, b"\x81\x81\0\0\0\0\xff", b"\x8f\xff" + b"\xff" * 12)),
        PAGE[:-2] + b"Expect: \xff\r\n\r\n",
        PAGE[:-2] + b"Content-Encoding: gzip\r\nTransfer-Encoding: chunked\r\n\r\n3\r\nabc\r\nxyz\r\n",
        b"\x16\x03\x01\x02\0\x01\0\x01\xfc\x03\x03",  # TLS
    ]
    rng = Random(1)
    for sent in (*samples, *(garbled(rng, rng.choice(samples)) for _ in range(400))):
        reader, writer = await knock(sent)
        if rng.random() < 0.5 or sent in samples:
            writer.write_eof()
            await until_closed(reader)
        writer.transport.abort()
    assert (await site.socket()).view
    gc.collect()  # a task that failed unseen is logged only now
    assert caplog.text == ""


async def test_a_fault_of_the_bots_own_is_logged_once_and_names_no_visitor(site, errors, caplog, monkeypatch):
    async def fail(_, message, source):
        raise LookupError(message.wish)

    monkeypatch.setattr(Visitor, "do", fail)
    await site.solitaire("CAT")
    for _ in range(3):
        assert await (await site.socket()).send("say", text="Annabelle") is None
    assert errors.take().count("LookupError, from") == 1
    assert [trace for trace in ("127.0.0.1", "Annabelle") if trace in caplog.text] == []
