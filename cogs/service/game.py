"""Puts the shared parts together, and starts and stops them."""

import asyncio
import logging
from contextlib import suppress
from pathlib import Path
from random import Random

import discord

from cogs.delivery.boards import Boards
from cogs.delivery.buttons import Handler
from cogs.delivery.cards import Cards
from cogs.delivery.message import Post
from cogs.delivery.outbox import Outbox, Pace, Urgency
from cogs.delivery.sender import Mail
from cogs.service import table_log
from cogs.service.background import Tasks
from cogs.service.clock import Clock
from cogs.service.computers import Computers
from cogs.service.flood_limit import Gate
from cogs.service.preferences import People
from cogs.service.process_pool import Worker
from cogs.service.seating import Seating
from cogs.service.tables import LiveTable, Tables
from cogs.service.timers import Timers
from cogs.service.word_lists import Lists
from data.errors import StoreError, damaged
from data.store import Store
from engine.commands import Abandon
from render.pictures import warm_up
from wordlists.builtin import builtin_words

log = logging.getLogger(__name__)

_LAST_POST = 2.0


class Hub:
    def __init__(self, client: discord.Client, database: Path, lists: Path, pace: Pace, rng: Random) -> None:
        self._database = database
        self.store = Store(database)
        self.clock = Clock(lambda: discord.utils.utcnow())
        self.tasks = Tasks()
        self.gate = Gate()
        # Two, so that a replay or an upload never holds up a computer's next move.
        self.thinker, self.labourer = Worker(), Worker()
        self.lists = Lists(self.store.lists, lists, self.labourer)
        self.tables = Tables(self.store.tables, self.lists, self.clock, rng)
        self.people = People(self.store.people, self.tables, self.tasks)
        self.outbox = Outbox(self.tasks, pace)
        self.mail = Mail(client, self.outbox, self.people)
        self.boards = Boards(self.store, self.tables, self.people, self.mail, self.clock)
        self.cards = Cards(self.store.tables, self.people, self.mail, self.outbox, self.clock, self.tasks)
        self.timers = Timers(self.tables, self.clock, self.tasks)
        self.computers = Computers(self.tables, self.clock, self.thinker, self.tasks)
        self.seating = Seating(self.tables, self.people)
        self.presses: dict[str, Handler] = {}
        parts = (self.timers, self.boards, self.cards, self.computers, self.people)
        self.tables.listeners += [table_log.on_update, *(part.on_update for part in parts)]
        self._started = False
        self._unreadable: list[LiveTable] = []
        self._paused_at: float | None = None

    async def load(self) -> None:
        """Raises HostError if the database cannot be used."""
        await self.store.open()
        try:
            self._paused_at = await self.store.tables.game_time()
            self.clock.resume(self._paused_at)
            self._unreadable = await self.tables.resume()
            await self.people.resume()
            self.gate.remember(await self.store.tables.live_sources())
        except StoreError as error:
            raise damaged(self._database, error) from error
        with suppress(StoreError):
            await self.store.lists.prune({live.table.hand.words for live in self.tables if live.table.hand})
        builtin_words()
        warm_up()

    async def resume_play(self) -> None:
        """Once players can be heard again. The clocks start here, so the time to log in counts toward no limit."""
        if self._started or self._paused_at is None:
            return
        self._started = True
        self.clock.resume(max([self._paused_at, *(_last_active(live) for live in self.tables)]))
        for live in self.tables:
            self.timers.set(live)
            self.cards.resume(live)
            self.computers.wake(live)
            for player in live.table.people:
                if self.boards.has_board(live, player.id) and live.table.phase == "playing":
                    presence = self.people[player.id]
                    presence.stale = True
                    self.boards.show(
                        live, presence, "I restarted, and your hand is as you left it.", urgency=Urgency.NEWS
                    )
        for live in self._unreadable:
            await self._abandon(live)
        log.info("ready, with %d open tables", len(list(self.tables)))

    async def _abandon(self, live: LiveTable) -> None:
        notice = Post("I could not read your hand back after a restart, so it is void. The series stands: say `split`.")
        for player in live.table.people:
            self.mail.to_person(
                self.people[player.id], (live.table.id, "void"), Urgency.NEWS, lambda line: line.send(notice)
            )
        await self.tables.submit(live, Abandon())

    async def note_stop(self) -> None:
        """Without this, the quiet time since the last move counts as downtime too, as it does after a crash."""
        if self._started:
            with suppress(StoreError):
                await self.store.tables.save_game_time(self.clock.game())

    async def close(self) -> None:
        try:
            if self._started:
                self._started = False
                await self.outbox.drain(_LAST_POST)
        finally:  # an open connection would keep the process from ever ending
            await self.tasks.stop()
            await self.store.close()
            for worker in (self.thinker, self.labourer):
                await asyncio.to_thread(worker.close)


def _last_active(live: LiveTable) -> float:
    """A move can arrive before the bot is fully ready, and game time must not step back over it."""
    hand = live.table.hand
    moved = [seat.active_at for seat in hand.seats] if hand and hand.started else []
    return max([live.table.active_at, *moved])
