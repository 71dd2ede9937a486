"""The game service: all that it takes to run tables, with no Discord in it."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from random import Random

from cogs.service.background import Background
from cogs.service.clock import Clock
from cogs.service.club.challenges import Challenges
from cogs.service.club.corrections import Corrections
from cogs.service.club.ratings import Ratings
from cogs.service.club.seasons import Seasons
from cogs.service.club.servers import Servers
from cogs.service.people.flood_limit import FloodLimit
from cogs.service.people.forgetting import Eraser
from cogs.service.people.names import Names
from cogs.service.people.preferences import Preferences
from cogs.service.people.readers import Readers
from cogs.service.people.repeats import Repeats
from cogs.service.play.coach import Coach
from cogs.service.play.computers import Computers
from cogs.service.play.moves import Moves
from cogs.service.play.practices import Practices
from cogs.service.play.reviews import Reviews
from cogs.service.records.paces import Paces
from cogs.service.records.records import Records
from cogs.service.synced_commands import SyncedCommands
from cogs.service.tables import log as table_log
from cogs.service.tables.index import LiveTable
from cogs.service.tables.packer import Packer
from cogs.service.tables.seating import Seating
from cogs.service.tables.tables import Tables, Update
from cogs.service.tables.timers import Timers
from cogs.service.tables.watching import Watching
from cogs.service.touch.guests import Guests
from cogs.service.touch.links import Links
from cogs.service.touch.open_pages import OpenPages
from cogs.service.touch.receipts import Receipts
from cogs.service.tournaments.tournaments import Tournaments
from cogs.service.words.list_changes import ListChanges
from cogs.service.words.word_lists import WordLists
from cogs.service.workers.process_pool import Workers
from data.errors import StoreError, damaged
from data.store import Store
from engine.board.alphabet import ENGLISH as ENGLISH_TILES
from engine.commands import Abandon
from engine.text import in_words, listed, thousands
from render import pictures
from render.locales.language import ENGLISH
from render.say import say

log = logging.getLogger(__name__)

Listener = Callable[[Update], None]
_BETWEEN_PICTURES = 0.01  # seconds


class GameService:
    """Builds, starts and stops the parts. A front end is given those it uses, and subscribes to hear of each command.

    It starts in two steps. `load` reads the open tables, and `resume` sets the clocks going once players can be heard.
    """

    def __init__(
        self,
        database: Path,
        lists: Path,
        rng: Random,
        utc: Callable[[], datetime] = lambda: datetime.now(UTC),
    ) -> None:
        self._database, self._store, self._workers = database, Store(database), Workers()
        store, workers = self._store, self._workers
        self.clock = Clock(utc)
        self.background = Background()
        self.flood_limit = FloodLimit()
        self.repeats = Repeats()
        self.servers = Servers(store.server_settings, store.challenges, self.clock)
        self.word_lists = WordLists(store.lists, lists, workers.files, self.servers)
        self.tables = Tables(store, self.word_lists, self.clock, rng, on_update=self._publish)
        self.preferences = Preferences(store.people, self.tables, self.background)
        self.readers = Readers(store.readers, self.servers, self.tables, self.background)
        self.seating = Seating(self.tables, self.preferences, self.word_lists)
        self.challenges = Challenges(store, self.tables, self.seating, self.clock, workers.solving, self.background)
        self.ratings = Ratings(store.ratings, store.hands, workers.files, self.background)
        self.seasons = Seasons(store.seasons, store.leaderboards, self.ratings, self.clock)
        self.corrections = Corrections(
            store,
            self.tables,
            self.seating,
            self.seasons,
            self.ratings,
            workers.files,
            self.clock,
            self.challenges.look_again,
        )
        self.history, self.hands, self.results = store.history, store.hands, store.records  # which only read
        self.records = Records(store, self.ratings, workers.files)
        self.reviews = Reviews(
            database, self.tables, self.word_lists, self.challenges, self.clock, workers, self.flood_limit, self.readers
        )
        self.moves = Moves(self.tables, self.preferences, self.reviews, self.clock)
        self.practices = Practices(self.clock)
        self.coach = Coach(store.records, self.tables, self.word_lists, self.practices, workers.files, self.flood_limit)
        self.paces = Paces(store.records, workers.files)
        self.watching = Watching(self.tables, self.word_lists, workers.files, self.flood_limit, self.readers)
        self.tournaments = Tournaments(
            store.tournaments, self.tables, self.preferences, self.clock, self.background, workers.files, rng
        )
        self.links = Links(store.links, self.readers, self.clock, self.background)
        self.pages = OpenPages(self.background)
        self.receipts = Receipts(store.tables)
        self.names = Names(store.names, self.tables, self.tournaments)
        self.eraser = Eraser(
            store.forgetting,
            self.tables,
            self.preferences,
            self.readers,
            self.names,
            self.tournaments,
            self.links.end_all,
            self.challenges.look_again,
            self.background,
        )
        self.guests = Guests(store.guests, self.tables, self.links, self.eraser, self.flood_limit)
        self.list_changes = ListChanges(self.word_lists, self.tables)
        self.packer = Packer(store.packing, workers.files, self.background)
        self.synced = SyncedCommands(store)
        self._timers = Timers(self.tables, self.clock, self.background)
        self._computers = Computers(self.tables, self.clock, workers.solving, self.background)
        self._listeners: list[Listener] = []
        self._edit_listeners: list[Listener] = []
        self.subscribe(table_log.on_update, edits=True)
        self.subscribe(self.pages.on_update, edits=True)
        for part in (
            *(self._timers, self.tournaments, self.challenges.ghosts, self.moves),
            *(self.ratings, self.packer, self.guests, self.practices),
        ):
            self.subscribe(part.on_update)
        self._unreadable: list[LiveTable] = []
        self._paused_at: float | None = None
        self.running = False

    def subscribe(self, listener: Listener, *, edits: bool = False) -> None:
        """`listener` hears of each command once it is saved or refused, but of plain `edits` only if it asks to.

        It must not wait on anything.
        """
        self._listeners.append(listener)
        if edits:
            self._edit_listeners.append(listener)

    async def load(self) -> None:
        """Raises HostError if the database cannot be used."""
        await self._store.open()
        await self.packer.give_space_back()
        try:
            self._paused_at = await self._store.tables.game_time()
            self.clock.resume(self._paused_at)
            await self.word_lists.finish_upgrade()
            self._unreadable = await self.tables.resume(self._paused_at)
            await self.preferences.resume()
            await self.tournaments.load()
            await self.servers.load()
            await self.readers.load()
            await self.challenges.load()
            self.repeats.remember(await self._store.tables.live_sources())
        except StoreError as error:
            raise damaged(self._database, error) from error
        with suppress(StoreError):
            await self.word_lists.tidy()

    def resume(self) -> None:
        """Starts the clocks and the computers. The time since `load` counts toward no limit."""
        assert self._paused_at is not None, "it has not been loaded"
        self.running = True
        self.clock.resume(max([self._paused_at, *(_last_active(live) for live in self.tables)]))
        for live in self.tables:
            self._timers.set(live)
            self._computers.wake(live)
        self.tournaments.resume()
        self.ratings.resume()
        self.challenges.resume()
        self.eraser.resume()
        self.packer.wake()

    async def void_unreadable_hands(self) -> None:
        """Ends the live hands that `load` could not read, so that their series can go on."""
        while self._unreadable:
            await self.tables.submit(self._unreadable.pop(0), Abandon())

    async def load_ahead(self) -> None:
        """Loads what the first moves would otherwise load for themselves, a little at a time, so that they go first."""
        words = await self.word_lists.built_in(ENGLISH_TILES)
        for _ in pictures.warm_up(words.alphabet.letters):
            await asyncio.sleep(_BETWEEN_PICTURES)
        say(listed([in_words(60), thousands(1000)]), ENGLISH)  # babel, and its data

    async def warm_up(self) -> None:
        """Starts the worker processes, which otherwise start when they are first needed."""
        await self._workers.warm_up()

    async def note_stop(self) -> None:
        """Without this, the quiet time since the last move counts as downtime too, as it does after a crash."""
        if self.running:
            with suppress(StoreError):
                await self._store.tables.save_game_time(self.clock.game())

    async def close(self) -> None:
        self.running = False
        await self.background.stop()
        self._workers.close()
        await self._store.close()

    def _publish(self, update: Update) -> None:
        # Preferences hear last: they let go of those whose table has closed, whom a subscriber may have to tell.
        last = (self._computers.on_update, self.preferences.on_update)
        for listener in (*self._listeners, *last) if update.edited is None else self._edit_listeners:
            try:
                listener(update)
            except Exception:
                log.exception("table %d: a move is saved, but showing it failed", update.before.id)


def _last_active(live: LiveTable) -> float:
    """A move can arrive before the bot is fully ready, and game time must not step back over it."""
    hand = live.table.hand
    moved = [seat.active_at for seat in hand.seats] if hand and hand.started else []
    return max([live.table.active_at, *moved])
