"""Looking a hand over in a worker process: a hint, and the replay."""

from collections import Counter
from pathlib import Path

from cogs.service.clock import Clock
from cogs.service.club.challenges import Challenges
from cogs.service.people.flood_limit import HEAVY, FloodLimit
from cogs.service.people.readers import Readers
from cogs.service.tables.index import LiveTable
from cogs.service.tables.tables import Tables
from cogs.service.words.word_lists import WordLists
from cogs.service.workers import jobs
from cogs.service.workers.process_pool import Workers
from data.venue import NO_SERVER
from engine.computer.hints import Hint
from engine.replies import Refusal
from engine.value import replace
from engine.views.review import reviewable
from engine.views.seat import seat_view
from render.tables.results import seat_names


class Reviews:
    """Each of these is heavy work, so each counts for several messages toward the flood limit."""

    def __init__(
        self,
        database: Path,
        tables: Tables,
        word_lists: WordLists,
        challenges: Challenges,
        clock: Clock,
        workers: Workers,
        flood_limit: FloodLimit,
        readers: Readers,
    ) -> None:
        self._database, self._tables, self._word_lists, self._clock = database, tables, word_lists, clock
        self._workers, self._flood_limit, self._readers = workers, flood_limit, readers
        self.why_hidden = challenges.why_hidden

    async def hint(self, live: LiveTable, person: int) -> Hint | None:
        """Finds a hint and puts it on offer. None if they have moved on meanwhile, as it may no longer be true."""
        await self._flood_limit.admit(person, HEAVY / 2)
        words = await self._tables.words(live)
        view, hand = seat_view(live.table, person, words, self._clock.game()), live.table.hand_number
        if view is None or live.table.phase != "playing":
            return None
        hint: Hint = await self._workers.solving.run(jobs.hint, view, words.words, owner=live.owner)
        hint = replace(hint, meaning=await self._word_lists.meaning(hint.word, words, live.venue.guild))
        async with live.lock:
            now = seat_view(live.table, person, words, self._clock.game())
            if now is None or live.table.phase != "playing" or live.table.hand_number != hand:
                return None
            # A rival's peel only adds a tile. And `y` must go on meaning any offer that they have had since.
            if now.tiles != view.tiles or Counter(view.board.rack) - Counter(now.board.rack) or live.offer(person):
                return None
            live.replies.note(live.table, person, hint.reply)
        return hint

    async def replay(
        self, live: LiveTable, number: int, person: int, shown_in: int = NO_SERVER, *, shared: bool = False
    ) -> bytes:
        """An animated GIF of every grid, fit for its table's server and for the one that it is `shown_in`.

        Unless it is to be `shared`, only `person` sees it, so it is in their language.
        """
        family = any(map(self._word_lists.is_family_server, (live.venue.guild, shown_in)))
        result = reviewable(live.table, number)
        if why := await self.why_hidden(live, person, shown_in if shared else None):
            raise Refusal(why)
        await self._flood_limit.admit(person, HEAVY)
        locale = self._readers.of_server(shown_in or live.venue.guild) if shared else self._readers.of(person)
        hand, names = (self._database, live.table.id, number), seat_names(result, live.table.players)
        return await self._workers.files.run(jobs.replay, *hand, names, family, locale, owner=live.owner)
