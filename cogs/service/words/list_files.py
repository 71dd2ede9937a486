"""Reads word lists from files into the store: a server's uploads, and the files in the host's folder."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Container
from pathlib import Path

from cachetools import LRUCache

from cogs.service.workers import jobs
from cogs.service.workers.fair_queue import FairQueue
from cogs.service.workers.process_pool import EVERYONE, Worker
from data.words.lists import ListStore, UploadedList
from engine.replies import Refusal
from engine.text import Text, plural, tr
from engine.value import Value
from render.locales.language import ENGLISH
from render.say import say
from wordlists.folder import list_bytes, list_name, name_of_file
from wordlists.packed import digest
from wordlists.reading.outcome import ListError

log = logging.getLogger(__name__)

BUILT_IN = "built-in"
MOST_LISTS = 10
MOST_MEGABYTES = 64  # of a server's lists as they are stored; a tournament list takes under 1
_MOST_HOST_FILES = 1000

Download = Callable[[], Awaitable[bytes]]


class Added(Value):
    """What came of an upload."""

    name: str
    summary: Text  # what was taken and skipped, which quotes the file
    replaced: UploadedList | None
    language: str


class ListFiles:
    """Fetches an upload only in its turn, so two at most are in memory, and a server's limits cannot be raced."""

    def __init__(self, store: ListStore, worker: Worker) -> None:
        self._store, self._worker = store, worker
        self._queue = FairQueue(at_once=2, most_waiting=30)
        self._host_digests: LRUCache[tuple[Path, int, int], str | None] = LRUCache(_MOST_HOST_FILES)
        self._reading_host_file = asyncio.Lock()

    async def upload(
        self,
        guild: int,
        title: str | None,
        file: str,
        download: Download,
        host_names: Container[str],
        language: str | None,
        usual: str,
    ) -> Added:
        """Adds a list under its title, or else its file's name. Raises ListError or a Refusal.

        If no `language` is given, it has that of the list that it replaces, or else the `usual` one.
        """
        async with self._queue.turn(guild):
            lists = (await self._store.of_server(guild)).lists
            name = _name_for(title, lists) if title else _name_from(file, lists, host_names)
            if not name or name == BUILT_IN:
                raise Refusal(tr("Give the list a `name` of its own, in letters and digits."))
            if name not in lists and len(lists) >= MOST_LISTS:
                raise Refusal(
                    plural(
                        "A server keeps at most {count} list. `/wordlist remove` makes room.",
                        "A server keeps at most {count} lists. `/wordlist remove` makes room.",
                        MOST_LISTS,
                    )
                )
            language = language or (lists[name].language if name in lists else usual)
            packed, size, summary = await self._worker.run(jobs.read_word_list, await download(), language, owner=guild)
            if await self._store.bytes_beside(guild, name) + len(packed) > MOST_MEGABYTES * 2**20:
                raise Refusal(
                    tr(
                        "A server's lists may take {megabytes} MB in all, with any old ones that its open tables "
                        "were dealt. `/wordlist remove` or `/table close` makes room.",
                        megabytes=str(MOST_MEGABYTES),
                    )
                )
            await self._store.add(guild, name, UploadedList(digest(packed), size, file, language), packed)
            return Added(name, summary, lists.get(name), language)

    async def host_digest(self, path: Path) -> str | None:
        """The digest of a host's file as it is now, or None if it is unusable. Each version is read once."""
        try:
            stat = path.stat()
            version = (path, stat.st_mtime_ns, stat.st_size)
            if version not in self._host_digests:
                async with self._reading_host_file:
                    if version not in self._host_digests:
                        await self._read_host_file(path, version)
            return self._host_digests[version]
        except OSError as error:
            log.warning("word list %s is unusable: %s", path, error)
            return None

    async def _read_host_file(self, path: Path, version: tuple[Path, int, int]) -> None:
        try:
            data = await asyncio.to_thread(list_bytes, path)
            packed, _, _ = await self._worker.run(jobs.read_word_list, data, owner=EVERYONE)
        except ListError as error:
            log.warning("word list %s is unusable: %s", path, say(error.text, ENGLISH, "plain"))
            self._host_digests[version] = None
            return
        for earlier in [known for known in self._host_digests if known[0] == path]:
            del self._host_digests[earlier]  # its words are about to go, and the host may put that file back
        await self._store.add_from_host(path.name, digest(packed), packed)
        self._host_digests[version] = digest(packed)


def _name_for(title: str, lists: Container[str]) -> str:
    return title if title in lists else list_name(title)


def _name_from(file: str, lists: dict[str, UploadedList], host_names: Container[str]) -> str:
    """The file's name for its list. It may replace only a list that came from a file of the very same name."""
    name = name_of_file(file)
    if old := lists.get(name):
        if old.file == file:
            return name
    elif name not in host_names:
        return name
    raise Refusal(
        tr(
            "There is a list called **{name}** here already, from another file. "
            "Upload this with a `name` of its own, or with `name:{name}` to replace that one.",
            name=name,
        )
    )
