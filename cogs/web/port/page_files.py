"""The page's files, read and compressed once. No path from a request ever reaches the disk."""

import asyncio
import gzip
import hashlib
import json
import re
import unicodedata
from functools import cache
from pathlib import Path

from aiohttp import hdrs, web

from engine.board.accents import fold_accents
from engine.value import Value
from render.locales.language import ENGLISH, locale_for
from render.locales.page import translated
from render.pictures.lettering import FONT_FILE

FOLDER = Path(__file__).parents[1] / "page"
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
# Indents, and comments that begin a line, which are a quarter of what would be sent. No string in a script spans lines.
_UNSENT = re.compile(rb"^ *(//.*|/\*[\s\S]*?\*/)?", re.MULTILINE)


class PageFile(Value):
    """One file, ready to send."""

    body: bytes
    gzipped: bytes
    content_type: str
    etag: str

    async def response(self, request: web.Request) -> web.Response:
        # A browser asks each time whether its copy is current, so that an upgrade never mixes old and new modules.
        headers = {hdrs.ETAG: f'W/"{self.etag}"', hdrs.CACHE_CONTROL: "no-cache", hdrs.VARY: hdrs.ACCEPT_ENCODING}
        if any(tag.value == self.etag for tag in request.if_none_match or ()):
            return web.Response(status=304, headers=headers)
        headers[hdrs.CONTENT_TYPE] = self.content_type
        if "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, ""):
            return web.Response(body=self.gzipped, headers={**headers, hdrs.CONTENT_ENCODING: "gzip"})
        return web.Response(body=self.body, headers=headers)


@cache
def page_files() -> dict[str, PageFile]:
    """Each file by the name that it is served under. They are the same in every language."""
    paths = {path.relative_to(FOLDER).as_posix(): path for path in FOLDER.rglob("*") if path.suffix in _TYPES}
    paths["tiles.ttf"] = FONT_FILE
    del paths["index.html"]
    files = {name: _ready(path.read_bytes(), path.suffix) for name, path in paths.items()}
    return files | {"folds.js": _ready(f"export const FOLDS = {json.dumps(_folds())};".encode(), ".js")}  # not read


def _folds() -> dict[str, str]:
    """How typed words spell the Latin letters that are not a letter and an accent, so that the page's keys agree."""
    whole = (char for char in map(chr, range(0x80, 0x10000)) if unicodedata.is_normalized("NFKD", char))
    return {char: fold_accents(char) for char in whole if unicodedata.name(char, "").startswith("LATIN ")}


@cache
def page_in(locale: str) -> PageFile:
    """The page itself, which holds its scripts' catalogue."""
    scripts = tuple(file.body for name, file in page_files().items() if name.endswith(".js"))
    return _ready(translated((FOLDER / "index.html").read_text("utf-8"), scripts, locale).encode(), ".html")


def locale_asked(request: web.Request) -> str:
    """The one in its address, or else the first of its browser's languages that there is a catalogue for."""
    wishes = request.query.get("lang") or request.headers.get(hdrs.ACCEPT_LANGUAGE, "")
    return locale_for(*(wish.partition(";")[0].strip() for wish in wishes[:200].split(",")))


async def page_response(request: web.Request) -> web.Response:
    locale = locale_asked(request)
    page = page_in(locale) if locale == ENGLISH else await asyncio.to_thread(page_in, locale)
    response = await page.response(request)
    response.headers.add(hdrs.VARY, hdrs.ACCEPT_LANGUAGE)
    return response


def _ready(body: bytes, suffix: str) -> PageFile:
    if suffix in (".js", ".css"):
        body = _UNSENT.sub(lambda unsent: b"\n" * unsent[0].count(b"\n"), body)  # an error still names its line
    return PageFile(body, gzip.compress(body, 6), _TYPES[suffix], hashlib.sha256(body).hexdigest()[:16])
