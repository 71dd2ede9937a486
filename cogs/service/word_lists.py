"""Which words a table plays with: the built-in list, the host's, or a server's own."""

import asyncio
import logging
from collections.abc import Collection, Container
from pathlib import Path

from cachetools import LRUCache

from cogs.service import jobs
from cogs.service.process_pool import Worker
from data.lists import Edition, ListStore, ServerWords
from data.venue import NO_SERVER
from engine.board.words import WordList
from engine.replies import Refusal
from engine.rules import Ruleset
from wordlists.folder import host_files, list_bytes, list_name
from wordlists.packed import Amended, Packed, built_in, digest
from wordlists.reader import ListError

log = logging.getLogger(__name__)

BUILT_IN = "built-in"
MOST_LISTS = 10
MOST_RULINGS = 1000
_MEMORY = 48 * 2**20  # about 16 tournament lists
_MOST_EDITIONS = 1024


class WordLists:
    """Finds, loads and changes word lists. A hand names its list by digest, so it keeps the words it began with."""

    def __init__(self, store: ListStore, folder: Path, worker: Worker) -> None:
        self._store, self._folder, self._worker = store, folder, worker
        self._loaded: LRUCache[str, Packed] = LRUCache(_MEMORY, getsizeof=lambda packed: packed.size)
        self._editions: LRUCache[str, Edition] = LRUCache(_MOST_EDITIONS)
        self._host_digests: dict[tuple[Path, int, int], str] = {}

    @property
    def memory(self) -> int:
        """The bytes that loaded lists take."""
        return int(self._loaded.currsize)

    async def of_server(self, guild: int) -> ServerWords:
        return await self._store.of_server(guild)

    async def names(self, guild: int) -> list[str]:
        """Every list that a table in that server could choose."""
        server = await self._store.of_server(guild)
        return list(dict.fromkeys(filter(None, (BUILT_IN, *server.lists, *host_files(self._folder)))))

    async def checked_name(self, guild: int, typed: str) -> str:
        """The list that they mean, read once now so that a bad file is refused in the lobby."""
        name, names = list_name(typed), await self.names(guild)
        if name not in names:
            raise Refusal(f"There is no such word list here. Choose from: {', '.join(names[:25])}.")
        if name != BUILT_IN and name not in (await self._store.of_server(guild)).lists:
            try:
                await self._host_digest(host_files(self._folder)[name])
            except (ListError, OSError):
                raise Refusal(f"The host's file for {name} is not a usable word list. `doctor` says why.") from None
        return name

    async def add(self, guild: int, name: str, data: bytes) -> str:
        """Raises ListError. Returns what was taken and skipped, which quotes the file."""
        lists = (await self._store.of_server(guild)).lists
        if not name or name == BUILT_IN:
            raise Refusal("Give the list a `name` of its own, in letters and digits.")
        if name not in lists and len(lists) >= MOST_LISTS:
            raise Refusal(f"A server keeps at most {MOST_LISTS} lists. `/wordlist remove` makes room.")
        key, size, summary = await self._read(data)
        await self._store.add(guild, name, key, size)
        return summary

    async def remove(self, guild: int, name: str) -> None:
        if name not in (await self._store.of_server(guild)).lists:
            raise Refusal("No list of that name was uploaded here. `/wordlist show` names them.")
        await self._store.remove(guild, name)

    async def set_default(self, guild: int, typed: str) -> str:
        """Returns the name of the list that was meant."""
        name = await self.checked_name(guild, typed)
        await self._store.set_default(guild, name)
        return name

    async def rule_on(self, guild: int, word: str, allowed: bool | None) -> None:
        """Allows or bans a word in that server. None takes a ruling back."""
        server = await self._store.of_server(guild)
        if allowed is not None and len(server.allowed | server.banned | {word}) > MOST_RULINGS:
            raise Refusal(f"A server can rule on {MOST_RULINGS:,} words. For more, upload a list of your own.")
        await self._store.rule(guild, word, allowed)

    async def prune(self, in_play: Collection[str]) -> None:
        await self._store.prune(in_play)

    async def for_rules(self, rules: Ruleset, guild: int) -> WordList:
        """What a hand dealt now, under these rules and in that server, would use."""
        return built_in() if rules.fixed_words else await self.current(rules.words_of or guild, rules.words)

    async def has_own_words(self, guild: int, name: str | None) -> bool:
        """Whether that list, in that server, differs from what a DM would get."""
        return (await self.current(guild, name)).digest != (await self.current(NO_SERVER, name)).digest

    async def current(self, guild: int, name: str | None) -> WordList:
        """What a hand dealt now would use. A list that has gone gives way to the server's default."""
        server = await self._store.of_server(guild)
        base = built_in().digest
        for wanted in filter(None, (name, server.default)):
            if wanted == BUILT_IN:
                break
            if found := server.lists[wanted].digest if wanted in server.lists else await self._from_host(wanted):
                base = found
                break
        if not server.allowed and not server.banned:
            return WordList(base, await self._base(base))
        key = digest(repr((base, sorted(server.allowed), sorted(server.banned))).encode())
        if key not in self._editions:
            await self._store.keep_edition(key, Edition(base, server.allowed, server.banned))
        return await self.by_digest(key)

    async def by_digest(self, key: str) -> WordList:
        """The list that a hand was dealt with."""
        if key == built_in().digest:
            return built_in()
        edition = self._editions.get(key)
        if edition is None:
            edition = await self._store.edition(key) or Edition(key, frozenset(), frozenset())
            self._editions[key] = edition
        return WordList(key, Amended(await self._base(edition.base), edition.allowed, edition.banned))

    async def _base(self, key: str) -> Container[str]:
        words = self._loaded.get(key)
        if words is None:
            packed = None if key == built_in().digest else await self._store.words(key)
            if packed is None:
                return built_in().words  # also for a hand dealt from an earlier release's built-in list
            words = self._loaded[key] = await asyncio.to_thread(Packed, packed)
        return words

    async def _read(self, data: bytes) -> tuple[str, int, str]:
        packed, size, summary = await self._worker.run(jobs.read_word_list, data)
        await self._store.keep(digest(packed), packed)
        return digest(packed), size, summary

    async def _from_host(self, name: str) -> str | None:
        path = host_files(self._folder).get(name)
        try:
            return await self._host_digest(path) if path else None
        except (ListError, OSError) as error:
            log.warning("word list %s is unusable: %s", path, error)
            return None

    async def _host_digest(self, path: Path) -> str:
        stat = path.stat()
        version = (path, stat.st_mtime_ns, stat.st_size)
        if version not in self._host_digests:
            self._host_digests[version] = (await self._read(await asyncio.to_thread(list_bytes, path)))[0]
        return self._host_digests[version]
