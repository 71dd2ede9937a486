"""Each person's settings, the tips that they have had, and whether the bot can write to them."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from cogs.service.background import Background
from cogs.service.people.visitors import Visitors
from cogs.service.tables.tables import Tables, Update
from data.errors import StoreError
from data.people.people import PeopleStore, Person
from engine.value import replace


@dataclass(eq=False, slots=True)
class Profile:
    """A person's settings as they now stand. A message that is still on its way keeps this after they have left."""

    person: Person
    loaded: bool = True  # false while `person` is only the defaults, which must never be saved over their own
    tips: set[str] = field(default_factory=set)  # the names of those that they have had


class Preferences:
    """Holds in memory the profiles of those at open tables and the latest visitors, and saves changes to them."""

    def __init__(self, store: PeopleStore, tables: Tables, background: Background) -> None:
        self._store, self._tables, self._background = store, tables, background
        self._profiles: dict[int, Profile] = {}
        self._visitors = Visitors(tables, self.drop)

    def __getitem__(self, person: int) -> Profile:
        """Never waits, so that a player's messages reach their table in the order sent. See `meet`."""
        self._visitors.note(person)
        if person not in self._profiles:
            self._profiles[person] = Profile(Person(person), loaded=False)
        return self._profiles[person]

    async def resume(self) -> None:
        self._profiles = {person.id: Profile(person) for person in await self._store.at_open_tables()}
        for person, tip in await self._store.tips_at_open_tables():
            self._profiles.setdefault(person, Profile(Person(person))).tips.add(tip)

    async def meet(self, person: int) -> Profile:
        """Loads their settings. Whatever seats someone calls this first."""
        if not self[person].loaded:
            stored, tips = await self._store.get(person), await self._store.tips(person)
            if not self[person].loaded:
                self[person].person, self[person].loaded = stored, True
                self[person].tips |= tips
        return self[person]

    async def look_up(self, person: int) -> Person:
        """Their stored settings, for someone who may be at no table."""
        return await self._store.get(person)

    async def choose(self, person: int, **settings: Any) -> Person:
        """Saves any settings given, and returns them all."""
        profile = await self.meet(person)
        if settings:
            await self._store.save(replace(profile.person, **settings))
            profile.person = replace(profile.person, **settings)
        return profile.person

    def note_dm(self, profile: Profile, **state: Any) -> None:
        """What is learnt about their DMs holds at once, and is only learnt again if it cannot be saved."""
        before, profile.person = profile.person, replace(profile.person, **state)
        if profile.person != before:
            self._background.start(self._save_dm(profile), "saving the state of a DM channel")

    async def _save_dm(self, profile: Profile) -> None:
        if profile.loaded and self._may_save(profile):
            with suppress(StoreError):
                await self._store.save(profile.person)

    def note_tips(self, profile: Profile, tips: Iterable[str]) -> None:
        """They have had these tips. If that cannot be saved, they only get them once more."""
        if new := set(tips) - profile.tips:
            profile.tips |= new
            self._background.start(self._save_tips(profile, new), "saving the tips that someone has had")

    async def _save_tips(self, profile: Profile, tips: set[str]) -> None:
        if self._may_save(profile):
            with suppress(StoreError):
                await self._store.add_tips(profile.person.id, tips)

    def _may_save(self, profile: Profile) -> bool:
        """False if they may have been forgotten since, or are being forgotten now."""
        person = profile.person.id
        return self._profiles.get(person) is profile and not self._tables.is_being_forgotten(person)

    def drop(self, person: int) -> None:
        """Takes them out of memory. What is stored stays."""
        self._profiles.pop(person, None)

    def on_update(self, update: Update) -> None:
        table = update.live.table
        if table.closed:
            for player in table.players:
                if not self._tables.seated_at(player.id):
                    self.drop(player.id)
