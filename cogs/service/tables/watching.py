"""A race as those who are not in it see it."""

from cogs.service.people.flood_limit import HEAVY, FloodLimit
from cogs.service.people.readers import Readers
from cogs.service.tables.index import LiveTable
from cogs.service.tables.tables import Tables
from cogs.service.words.word_lists import WordLists
from cogs.service.workers import jobs
from cogs.service.workers.process_pool import Worker
from engine.state.hand import Hand
from engine.text import named
from engine.value import replace
from engine.views.reveals import Censor
from engine.views.watching import Highlights, highlights, watched_grids
from render.pictures import grids_png
from wordlists.family import is_family

_MOST_MEANINGS = 3  # as many words as a result names


class Watching:
    """Draws a live hand's grids for a watcher, and finds what stood out in a finished one."""

    def __init__(
        self, tables: Tables, word_lists: WordLists, worker: Worker, flood_limit: FloodLimit, readers: Readers
    ) -> None:
        self._tables, self._word_lists, self._worker, self._flood_limit = tables, word_lists, worker, flood_limit
        self._readers = readers

    def censor(self, live: LiveTable, hand: Hand | None = None) -> Censor:
        """For showing that hand, or else the table's latest, to anyone but the seat that built it."""
        hand = hand or live.table.hand
        family = self._word_lists.is_family_server(live.venue.guild) or bool(hand and is_family(hand.words))
        return jobs.censor(family, (hand or live.table).rules.language)

    async def grids(self, live: LiveTable, person: int) -> bytes | None:
        """A picture of every grid, or None if that person may not see them."""
        table = live.table
        seats = range(len(table.hand.seats) if table.hand else 0)
        names = [named(table.who(seat), table.players) for seat in seats]
        grids = watched_grids(table, person, names, self.censor(live))
        if not grids:
            return None
        await self._flood_limit.admit(person, HEAVY / 2)
        return await self._worker.run(grids_png, grids, self._readers.of(person), owner=live.owner)

    async def highlights(self, live: LiveTable, number: int, hand: Hand) -> Highlights:
        words, peels = (
            await self._word_lists.by_digest(hand.words, hand.rules.language),
            await self._tables.peels(live, number),
        )
        found = highlights(hand, words, peels, self.censor(live, hand))
        named_words = dict.fromkeys(word for _, word in found.longest[:_MOST_MEANINGS])
        meanings = [await self._word_lists.meaning(word, words, live.venue.guild) for word in named_words]
        return replace(found, meanings=tuple(meanings))
