"""Looking a hand over in a worker process: a hint, how a player could have gone out, and the replay."""

from pathlib import Path

from cogs.service import jobs
from cogs.service.clock import Clock
from cogs.service.flood_limit import HEAVY, FloodLimit
from cogs.service.process_pool import Workers
from cogs.service.tables import LiveTable, Tables
from cogs.service.word_lists import WordLists
from data.venue import NO_SERVER
from engine.replies import Refusal
from engine.views.review import reviewable, unfinished_seat
from engine.views.scenes import Board
from engine.views.seat import seat_view
from render.results import seat_names


class Reviews:
    """Each of these is heavy work, so each counts for several messages toward the flood limit."""

    def __init__(
        self,
        database: Path,
        tables: Tables,
        word_lists: WordLists,
        clock: Clock,
        workers: Workers,
        flood_limit: FloodLimit,
    ) -> None:
        self._database, self._tables, self._word_lists, self._clock = database, tables, word_lists, clock
        self._workers, self._flood_limit = workers, flood_limit

    async def hint(self, live: LiveTable, person: int) -> str:
        await self._flood_limit.admit(person, HEAVY / 2)
        words = await self._tables.words(live)
        view = seat_view(live.table, person, words, self._clock.game())
        if view is None:
            return "That hand is over."
        return await self._workers.solving.run(jobs.hint, view, words.words, owner=live.owner)

    async def way_out(self, live: LiveTable, number: int, person: int) -> Board:
        """Their last grid, with as much of their rack worked in as can be, in the words that the hand had."""
        result = reviewable(live.table, number, self._clock.today())
        await self._flood_limit.admit(person, HEAVY)
        seat, digest = unfinished_seat(result, person), await self._tables.words_of(live, number)
        if digest is None:
            raise Refusal(jobs.UNREADABLE)
        words = await self._word_lists.if_kept(digest, live.table.rules, live.venue.guild)
        if words is None:
            raise Refusal("That hand's word list has since been replaced or removed, so I cannot say what it allowed.")
        hand = (self._database, live.table.id, number)
        return await self._workers.solving.run(jobs.way_out, *hand, seat, words.words, owner=live.owner)

    async def replay(self, live: LiveTable, number: int, person: int, shown_in: int = NO_SERVER) -> bytes:
        """An animated GIF of every grid, fit for its table's server and for the one that it is `shown_in`."""
        family = any(map(self._word_lists.is_family_server, (live.venue.guild, shown_in)))
        result = reviewable(live.table, number, self._clock.today())
        await self._flood_limit.admit(person, HEAVY)
        hand, names = (self._database, live.table.id, number), seat_names(result, live.table.players)
        return await self._workers.files.run(jobs.replay, *hand, names, family, owner=live.owner)
