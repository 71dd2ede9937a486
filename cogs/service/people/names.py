"""Keeps everyone under their latest name."""

from contextlib import suppress

from cachetools import LRUCache

from cogs.service.tables.tables import Tables
from cogs.service.tournaments.tournaments import Tournaments
from data.errors import StoreError
from data.people.names import NameStore
from engine.commands import Rename

_REMEMBERED = 10_000


class Names:
    """The bot is not told when a name changes, so it looks at the name on each command."""

    def __init__(self, store: NameStore, tables: Tables, tournaments: Tournaments) -> None:
        self._store, self._tables, self._tournaments = store, tables, tournaments
        self._checked: LRUCache[tuple[int, int], str] = LRUCache(_REMEMBERED)

    async def note(self, guild: int, person: int, name: str) -> None:
        """Renames them in that server's tables and records, if need be. If that fails, their next command tries."""
        if self._checked.get((guild, person)) == name:
            return
        with suppress(StoreError):
            if await self._store.differs(guild, person, name):
                for live in self._tables.mentioning(person):
                    if live.venue.guild == guild:
                        await self._tables.submit(live, Rename(person, name))
                await self._tournaments.rename(person, name, guild=guild)
                await self._store.rename(guild, person, name)
            self._checked[guild, person] = name

    def drop(self, person: int) -> None:
        """Takes their names out of memory."""
        for key in [key for key in self._checked if key[1] == person]:
            del self._checked[key]
