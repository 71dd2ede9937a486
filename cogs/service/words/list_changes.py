"""Changes to a server's word lists that its waiting tables must hear of."""

from cogs.service.tables.index import LiveTable
from cogs.service.tables.tables import Tables
from cogs.service.words.word_lists import WordLists
from engine.commands import Tick


class ListChanges:
    """Removes a list or chooses the default, and brings the tables that would deal with it up to date."""

    def __init__(self, lists: WordLists, tables: Tables) -> None:
        self._lists, self._tables = lists, tables

    async def remove(self, guild: int, typed: str) -> tuple[str, list[LiveTable]]:
        """Deletes an upload. Returns its name, and the waiting tables that had chosen it and now use the default."""
        name = await self._lists.remove(guild, typed)
        waiting = [
            live
            for live in self._tables
            if (live.table.rules.words_of or live.venue.guild, live.table.rules.words) == (guild, name)
            and live.table.phase in ("lobby", "between")
        ]
        for live in waiting:
            await self._tables.submit(live, Tick())
        await self._show_default(guild)
        return name, [live for live in waiting if live.table.rules.words != name]

    async def set_default(self, guild: int, typed: str) -> str:
        """Returns the name of the list that was meant."""
        name = await self._lists.set_default(guild, typed)
        await self._show_default(guild)
        return name

    async def _show_default(self, guild: int) -> None:
        name = await self._lists.own_default(guild)
        for live in self._tables.in_server(guild):
            table = live.table
            if table.phase in ("lobby", "between") and not table.rules.words and table.default_list != name:
                await self._tables.submit(live, Tick())
