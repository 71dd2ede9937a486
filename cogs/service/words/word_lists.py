"""Which words a table plays with: the built-in list, the host's, or a server's own.

A table uses only lists of its own language. Every language has a built-in list, an upload is in the language that it
was given, and the host's lists are English. A server's default list and its rulings are kept for each language.
"""

import asyncio
from collections.abc import Container
from pathlib import Path

from cachetools import LRUCache

from cogs.service.club.servers import Servers
from cogs.service.words.built_in_lists import BuiltInLists
from cogs.service.words.list_files import BUILT_IN, Added, Download, ListFiles
from cogs.service.words.loaded_lists import LoadedLists, StoredWords
from cogs.service.workers.process_pool import Worker
from data.venue import NO_SERVER
from data.words.lists import DealtWith, Edition, ListStore, ServerWords
from engine.board.alphabet import ENGLISH
from engine.board.words import WordList
from engine.replies import Refusal
from engine.rules import Ruleset
from engine.text import NOTHING, Text, joined, plural, thousands, tr
from engine.value import replace
from wordlists.builtin import not_for_family
from wordlists.family import for_family, is_family
from wordlists.folder import host_files, list_name, meant_name
from wordlists.language import folders, language_name
from wordlists.meanings.lookup import meaning
from wordlists.packed import Amended, built_in, digest
from wordlists.retired import retired_since

MOST_RULINGS = 1000
_RULINGS_IN_MEMORY = 200_000
_NONE: frozenset[str] = frozenset()


class Chosen(WordList, kw_only=True):
    """The words that a hand dealt now would have, with the name of their list and all that must be saved of them."""

    name: str
    edition: Edition

    @property
    def to_save(self) -> DealtWith:
        return DealtWith(self.digest, self.edition, self.edition.base != built_in(self.alphabet.code).digest)


class WordLists:
    """Finds, loads and changes word lists. A hand names its list by digest, so it keeps the words it began with."""

    def __init__(self, store: ListStore, folder: Path, worker: Worker, servers: Servers) -> None:
        self._servers = servers
        self._store, self._folder = store, folder
        self._files, self._loaded = ListFiles(store, worker), LoadedLists(store.path)
        self._editions: LRUCache[str, Edition] = LRUCache(
            _RULINGS_IN_MEMORY, getsizeof=lambda edition: 10 + len(edition.allowed) + len(edition.banned)
        )
        self.built_in = BuiltInLists().get
        self._earlier_built_in: set[str] = set()  # at most one for each language and release
        self._ruling = asyncio.Lock()

    def is_family_server(self, guild: int) -> bool:
        return self._servers.settings(guild).family

    def language_of(self, guild: int) -> str:
        """That of the server's tiles, where nobody has chosen another."""
        language = self._servers.settings(guild).tile_language
        return language if language in folders() else ENGLISH

    async def of_server(self, guild: int, language: str) -> ServerWords:
        return await self._store.of_server(guild, language)

    async def names(self, guild: int) -> list[str]:
        """Every list that a table in that server could choose."""
        server = await self._store.of_server(guild)
        return list(dict.fromkeys(filter(None, (BUILT_IN, *server.lists, *host_files(self._folder)))))

    async def default_name(self, guild: int, language: str = ENGLISH) -> str:
        """The server's default list for that language, as `names` has it."""
        return await self.own_default(guild, language) or BUILT_IN

    async def own_default(self, guild: int, language: str) -> str:
        """The name of the server's default list for that language, or nothing if that is the built-in one."""
        if guild == NO_SERVER:
            return ""
        server = await self._store.of_server(guild, language)
        name = server.default or BUILT_IN
        return name if name != BUILT_IN and (name in server.lists or name in host_files(self._folder)) else ""

    async def own_defaults(self) -> dict[tuple[int, str], str]:
        """`own_default` for every server and language for which one has been chosen."""
        return {chosen: await self.own_default(*chosen) for chosen in await self._store.defaults_chosen()}

    async def checked(self, guild: int, typed: str, language: str | None) -> tuple[str, str | None]:
        """The list that they mean, and its language, which must be any that they gave. The built-in one suits any.

        It is read once now, so that a bad file is refused in the lobby.
        """
        uploads, files = (await self._store.of_server(guild)).lists, host_files(self._folder)
        name = meant_name(typed, {BUILT_IN, *uploads, *files})
        if name is None:
            names = joined(", ", (await self.names(guild))[:25])
            raise Refusal(tr("There is no such word list here. Choose from: {names}.", names=names))
        if name == BUILT_IN:
            return name, language
        if name not in uploads and not await self._files.host_digest(files[name]):
            raise Refusal(tr("The host's file for {name} is not a usable word list. `doctor` says why.", name=name))
        own = uploads[name].language if name in uploads else ENGLISH
        if language not in (None, own):
            raise Refusal(
                tr(
                    "The list **{name}** is for tiles in {language}. Leave `language` out, or choose another list.",
                    name=name,
                    language=language_name(own),
                )
            )
        return name, own

    async def upload(
        self, guild: int, title: str | None, file: str, download: Download, language: str | None = None
    ) -> Added:
        """Adds a list under its title, or else its file's name. Raises ListError or a Refusal."""
        hosts = host_files(self._folder)
        return await self._files.upload(guild, title, file, download, hosts, language, self.language_of(guild))

    async def remove(self, guild: int, typed: str) -> str:
        """Returns the name of the list that was meant."""
        name = meant_name(typed, (await self._store.of_server(guild)).lists)
        if name is None:
            if meant_name(typed, {BUILT_IN}):
                raise Refusal(
                    tr("The built-in list cannot be removed. `/wordlist default` chooses another in its place.")
                )
            if meant_name(typed, host_files(self._folder)):
                raise Refusal(tr("That list is the host's, for every server, so only the host can remove it."))
            raise Refusal(tr("No list of that name was uploaded here. `/wordlist show` names them."))
        await self._store.remove(guild, name)
        return name

    async def set_default(self, guild: int, typed: str, language: str | None = None) -> tuple[str, str]:
        """Returns the name of the list that was meant, and the language whose default it is."""
        name, language = await self.checked(guild, typed, language)
        language = language or self.language_of(guild)
        await self._store.set_default(guild, name, language)
        return name, language

    async def rule_on(self, guild: int, word: str, allowed: bool | None, language: str = ENGLISH) -> None:
        """Allows or bans a word of that language in that server. None takes a ruling back."""
        if allowed and self.is_family_server(guild) and word in not_for_family(language):
            raise Refusal(tr("That word cannot be allowed while `family` is on in `/server settings`."))
        async with self._ruling:
            server = await self._store.of_server(guild, language)
            if allowed is not None and len(server.allowed | server.banned | {word}) > MOST_RULINGS:
                raise Refusal(
                    plural(
                        "A server can rule on {number} word. For more, upload a list of your own.",
                        "A server can rule on {number} words. For more, upload a list of your own.",
                        MOST_RULINGS,
                        number=thousands(MOST_RULINGS),
                    )
                )
            await self._store.rule(guild, word, allowed, language)

    async def finish_upgrade(self) -> None:
        """The part of migration 015 that needs the host's folder, where `csw.2019.txt` was once `csw`."""
        if await self._store.has_old_names():
            files = host_files(self._folder)
            renamed = {list_name(files[name].name.split(".")[0]): name for name in sorted(files, key=files.__getitem__)}
            await self._store.replace_old_names(renamed | {name: name for name in (BUILT_IN, *files)})

    async def tidy(self) -> None:
        await self._store.tidy(built_in().digest, {path.name for path in host_files(self._folder).values()})

    async def for_rules(self, rules: Ruleset, guild: int) -> Chosen:
        """What a hand dealt now, under these rules and in that server, would use."""
        if rules.fixed_words:
            words = await self.built_in(rules.language)
            edition = Edition(words.digest, _NONE, _NONE)
            return Chosen(words.digest, words.words, words.alphabet, name=BUILT_IN, edition=edition)
        return await self.current(rules.words_of or guild, rules.words, rules.language)

    async def has_own_words(self, guild: int, rules: Ruleset) -> bool:
        """Whether the list of those rules, in that server, differs from what a DM would get."""
        here, in_a_dm = [await self.current(where, rules.words, rules.language) for where in (guild, NO_SERVER)]
        return here.digest != in_a_dm.digest

    async def current(self, guild: int, name: str | None, language: str = ENGLISH) -> Chosen:
        """What a hand dealt now would use. A list that has gone gives way to the server's default."""
        chosen = await self._with_rulings(guild, name, await self.built_in(language))
        if not self.is_family_server(guild):
            return chosen
        family = for_family(chosen)
        return replace(chosen, digest=family.digest, words=family.words, refused=family.refused)

    async def _with_rulings(self, guild: int, name: str | None, usual: WordList) -> Chosen:
        server = await self._store.of_server(guild, usual.alphabet.code)
        name, base = await self._first_usable(server, name, usual)
        edition, words = Edition(base, server.allowed, server.banned), await self._base(base, usual) or usual.words
        if not server.allowed and not server.banned:
            return Chosen(base, words, usual.alphabet, name=name, edition=edition)
        key = digest(repr((base, sorted(server.allowed), sorted(server.banned))).encode())
        return Chosen(key, Amended(words, server.allowed, server.banned), usual.alphabet, name=name, edition=edition)

    async def by_digest(self, key: str, language: str) -> WordList:
        """The words of an open table's latest hand, which are always kept. For others, see `if_kept`."""
        usual = await self.built_in(language)
        return await self._if_stored(key, usual) or replace(usual, digest=key)

    async def if_kept(self, key: str, rules: Ruleset, guild: int) -> WordList | None:
        """The words of any hand played under those rules, or None if its list has been replaced or removed."""
        await self.for_rules(rules, guild)  # which stores a host's file that has not been read yet
        usual = await self.built_in(rules.language)
        base = edition.base if (edition := await self._store.edition(key)) else key
        # The disk is asked though the list may still be loaded here, as a worker has to read it from there.
        kept = base == usual.digest or await self._store.was_built_in(base) or await self._store.has(base)
        return await self._if_stored(key, usual) if kept else None

    async def meaning(self, word: str, words: WordList, guild: int, *, asked: bool = False) -> Text:
        """A line that defines one of `words`. There is none unless they are English.

        A rude one is only for someone who has `asked` for it, and then never under `family`.
        """
        found = meaning(word) if words.alphabet.code == ENGLISH and word in words.words else None
        may_be_rude = asked and not is_family(words.digest) and not self.is_family_server(guild)
        if found is None or (found.rude and not may_be_rude):
            return NOTHING
        edition = words.edition if isinstance(words, Chosen) else await self._store.edition(words.digest)
        base = await self._base(edition.base if edition else words.digest, built_in())
        english = base.is_english if isinstance(base, StoredWords) else base is not None
        return found.text if english else NOTHING

    async def _if_stored(self, key: str, usual: WordList) -> WordList | None:
        if key == usual.digest:
            return usual
        edition = self._editions.get(key) or await self._store.edition(key) or Edition(key, _NONE, _NONE)
        words = await self._base(edition.base, usual)
        if words is None:
            return None
        self._editions[key] = edition
        stored = WordList(key, Amended(words, edition.allowed, edition.banned), alphabet=usual.alphabet)
        return for_family(stored) if is_family(key) else stored

    async def _first_usable(self, server: ServerWords, name: str | None, usual: WordList) -> tuple[str, str]:
        """The name and digest of that list, or else of the server's default, or else of the `usual` built-in list."""
        language = usual.alphabet.code
        for wanted in filter(None, (name, server.default)):
            if wanted == BUILT_IN:
                break
            if (upload := server.lists.get(wanted)) and upload.language == language:
                return wanted, upload.digest
            path = host_files(self._folder).get(wanted) if language == ENGLISH else None
            if path and (found := await self._files.host_digest(path)):
                return wanted, found
        return BUILT_IN, usual.digest

    async def _base(self, key: str, usual: WordList) -> Container[str] | None:
        """An earlier release's built-in list is today's, with the words that have been dropped since."""
        if key == usual.digest:
            return usual.words
        if key not in self._earlier_built_in:
            if words := await self._loaded.get(key):
                return words
            if not await self._store.was_built_in(key):
                return None
            self._earlier_built_in.add(key)
        return Amended(usual.words, retired_since(key, usual.alphabet.code), _NONE)
