"""The people at open tables: their settings, and what they have yet to be told."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from cogs.delivery.interactions import Window
from cogs.service.background import Tasks
from cogs.service.tables import Tables, Update
from data.errors import StoreError
from data.people import PeopleStore, Person


@dataclass(eq=False, slots=True)
class Presence:
    person: Person
    loaded: bool = True  # false while `person` is only the defaults, which must never be saved over their own
    notes: list[str] = field(default_factory=list)
    stale: bool = False  # their newest board no longer shows their tiles as they are
    window: Window | None = None
    in_window: bool = False  # they last played through it, though their DMs may be open


class People:
    def __init__(self, store: PeopleStore, tables: Tables, tasks: Tasks) -> None:
        self._store, self._tables, self._tasks = store, tables, tasks
        self._present: dict[int, Presence] = {}

    def __getitem__(self, person: int) -> Presence:
        """Never waits, so that a player's messages reach their table in the order sent. See `meet`."""
        return self._present.get(person) or self._present.setdefault(person, Presence(Person(person), loaded=False))

    async def resume(self) -> None:
        self._present = {person.id: Presence(person) for person in await self._store.at_open_tables()}

    async def meet(self, person: int) -> Presence:
        """Loads their settings. Whatever seats someone calls this first."""
        if not self[person].loaded:
            stored = await self._store.get(person)
            if not self[person].loaded:
                self[person].person, self[person].loaded = stored, True
        return self[person]

    async def choose(self, person: int, **settings: Any) -> Person:
        presence = await self.meet(person)
        if settings:
            await self._store.save(replace(presence.person, **settings))
            presence.person = replace(presence.person, **settings)
        return presence.person

    def heard_by_dm(self, presence: Presence, channel: int) -> None:
        presence.in_window = False
        self.note_dm(presence, dm_channel=channel, dm_closed=False)

    def note_dm(self, presence: Presence, **state: Any) -> None:
        """What is learnt about their DMs holds at once, and is only learnt again if it cannot be saved."""
        before, presence.person = presence.person, replace(presence.person, **state)
        if presence.person != before:
            self._tasks.start(self._save_dm(presence), "saving the state of a DM channel")

    async def _save_dm(self, presence: Presence) -> None:
        if presence.loaded and self._present.get(presence.person.id) is presence:
            with suppress(StoreError):
                await self._store.save(presence.person)

    def forget(self, person: int) -> None:
        self._present.pop(person, None)

    def on_update(self, update: Update) -> None:
        table = update.live.table
        if table.closed:
            for player in table.players:
                if not self._tables.seating(player.id):
                    self.forget(player.id)
