"""Looking a hand over in a worker process: a hint, how a player could have gone out, and the replay."""

from cogs.service import jobs
from cogs.service.clock import Clock
from cogs.service.flood_limit import HEAVY, FloodLimit
from cogs.service.process_pool import Workers
from cogs.service.tables import LiveTable, Tables
from cogs.service.word_lists import WordLists
from engine.replies import Refusal
from engine.state.events import Stamped
from engine.state.fold import fold
from engine.state.hand import Hand
from engine.views.review import reviewable, unfinished_seat
from engine.views.scenes import Board
from engine.views.seat import seat_view
from render.results import seat_names


class Reviews:
    """Each of these is heavy work, so each counts for several messages toward the flood limit."""

    def __init__(
        self, tables: Tables, word_lists: WordLists, clock: Clock, workers: Workers, flood_limit: FloodLimit
    ) -> None:
        self._tables, self._word_lists, self._clock = tables, word_lists, clock
        self._workers, self._flood_limit = workers, flood_limit

    async def hint(self, live: LiveTable, person: int) -> str:
        await self._flood_limit.admit(person, HEAVY / 2)
        words = await self._tables.words(live)
        view = seat_view(live.table, person, words, self._clock.game())
        return await self._workers.solving.run(jobs.hint, view, words.words) if view else "That hand is over."

    async def way_out(self, live: LiveTable, number: int, person: int) -> Board:
        """Their last grid, with as much of their rack worked in as can be."""
        result = reviewable(live.table, number, self._clock.today())
        _, hand = await self._read_back(live, number, person)
        seat = hand.seats[unfinished_seat(result, person)]
        words = await self._word_lists.by_digest(hand.words)
        return await self._workers.solving.run(jobs.way_out, seat, words.words)

    async def replay(self, live: LiveTable, number: int, person: int) -> bytes:
        """An animated GIF of every grid."""
        result = reviewable(live.table, number, self._clock.today())
        history, _ = await self._read_back(live, number, person)
        return await self._workers.files.run(jobs.replay, history, seat_names(result, live.table.players))

    async def _read_back(self, live: LiveTable, number: int, person: int) -> tuple[list[Stamped], Hand]:
        await self._flood_limit.admit(person, HEAVY)
        try:
            history = await self._tables.history(live, number)
            if (hand := fold(history)).ending:
                return history, hand
        except (ValueError, LookupError):
            pass
        raise Refusal("The moves of that hand cannot be read.")
