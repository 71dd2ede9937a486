"""Firefox and WebKit as Debian ships them, driven by W3C WebDriver. Playwright drives only its own builds of them."""

import asyncio
import base64
import os
import signal
import tempfile
from contextlib import asynccontextmanager, suppress

import aiohttp
from aiohttp.test_utils import unused_port

from engine.value import Value

PATIENCE = 30


class Engine(Value):
    """How to start one browser's driver, what to ask of it, and the pointers that it can play."""

    command: tuple[str, ...]
    programs: tuple[str, ...]
    capabilities: dict
    pointers: tuple[str, ...]


ENGINES = {
    "firefox": Engine(
        ("geckodriver", "--websocket-port=0"),
        ("firefox-esr", "geckodriver"),
        {"moz:firefoxOptions": {"args": ["-headless"]}, "webSocketUrl": True},
        ("touch", "mouse"),
    ),
    "webkit": Engine(
        ("xvfb-run", "--auto-servernum", "WebKitWebDriver"), ("xvfb-run", "WebKitWebDriver"), {}, ("mouse",)
    ),
}


class DriverError(Exception):
    """The browser refused a command, or a script threw."""


class Browser:
    """One WebDriver session."""

    def __init__(self, http, url):
        self._http, self._url, self.capabilities = http, url, {}

    async def ask(self, path, body=None, method=None):
        async with self._http.request(
            method or ("GET" if body is None else "POST"), self._url + path, json=body
        ) as got:
            value = (await got.json())["value"]
        if not got.ok:
            raise DriverError(value["message"] or value["error"])
        return value

    async def begin(self, capabilities):
        async with asyncio.timeout(PATIENCE):
            while True:
                with suppress(aiohttp.ClientConnectionError):
                    await self.ask("/status")
                    break
                await asyncio.sleep(0.1)
        session = await self.ask("/session", {"capabilities": {"alwaysMatch": capabilities}})
        self._url, self.capabilities = f"{self._url}/session/{session['sessionId']}", session["capabilities"]

    async def run(self, function, *arguments):
        """Calls a JavaScript function in the page, and waits for what it returns."""
        return await self.ask("/execute/sync", {"script": f"return ({function})(...arguments)", "args": arguments})

    async def resize(self, width, height):
        """Firefox's window cannot be as narrow as a phone, so there it is the viewport that is set, by BiDi."""
        if address := self.capabilities.get("webSocketUrl"):
            size = {"context": await self.ask("/window"), "viewport": {"width": width, "height": height}}
            async with self._http.ws_connect(address) as bidi:
                await bidi.send_json({"id": 1, "method": "browsingContext.setViewport", "params": size})
                await bidi.receive()
        else:
            await self.ask("/window/rect", {"width": width, "height": height})

    async def point(self, pointer, *actions):
        source = {"type": "pointer", "id": pointer, "parameters": {"pointerType": pointer}, "actions": actions}
        await self.ask("/actions", {"actions": [source]})

    async def screenshot(self, path):
        path.write_bytes(base64.b64decode(await self.ask("/screenshot")))


@asynccontextmanager
async def browser_of(engine):
    port = unused_port()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        quiet = {"stdout": asyncio.subprocess.DEVNULL, "stderr": asyncio.subprocess.DEVNULL}
        driver = await asyncio.create_subprocess_exec(
            *engine.command, f"--port={port}", env={**os.environ, "HOME": home}, start_new_session=True, **quiet
        )
        try:
            async with aiohttp.ClientSession() as http:
                browser = Browser(http, f"http://127.0.0.1:{port}")
                await browser.begin(engine.capabilities)
                try:
                    yield browser
                finally:
                    await browser.ask("", method="DELETE")
        finally:
            os.killpg(driver.pid, signal.SIGTERM)  # with its X server
            await driver.wait()
