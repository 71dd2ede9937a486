"""Where each player is looking, and what they have yet to be told."""

from dataclasses import dataclass, field
from typing import Any

from cogs.delivery.interactions import Window
from cogs.service.preferences import Preferences, Profile
from cogs.service.tables import Tables, Update
from data.people import Person
from engine.commands import Forget


@dataclass(slots=True)
class DirectChannel:
    """What stands at the foot of a player's DM. Discord's ids rise with time, so the highest is the last message."""

    last_message: int = 0  # 0 until the bot has sent one since it started

    def note_message(self, message: int) -> None:
        self.last_message = max(self.last_message, message)


@dataclass(eq=False, slots=True)
class Presence:
    """One player's side of the conversation. None of it is stored but their profile."""

    profile: Profile
    notes: list[str] = field(default_factory=list)  # lines for the top of their next board
    stale: bool = False  # their newest board no longer shows their tiles as they are
    dm: DirectChannel = field(default_factory=DirectChannel)
    window: Window | None = None
    in_window: bool = False  # they last played through it, though their DMs may be open

    @property
    def person(self) -> Person:
        return self.profile.person

    @property
    def live_window(self) -> Window | None:
        """Their window, while Discord still lets it be edited."""
        return None if self.window is None or self.window.interaction.is_expired() else self.window


class Presences:
    """Keeps a presence for each person at an open table."""

    def __init__(self, preferences: Preferences, tables: Tables) -> None:
        self._preferences, self._tables = preferences, tables
        self._present: dict[int, Presence] = {}

    def __getitem__(self, person: int) -> Presence:
        profile = self._preferences[person]
        if person not in self._present or self._present[person].profile is not profile:
            self._present[person] = Presence(profile)
        return self._present[person]

    def find(self, person: int) -> Presence | None:
        """Their presence if they have one, for someone who may be at no table."""
        return self._present.get(person)

    async def meet(self, person: int) -> Presence:
        """Their presence, with their settings loaded."""
        await self._preferences.meet(person)
        return self[person]

    def heard_by_dm(self, presence: Presence, channel: int) -> None:
        presence.in_window = False
        self.note_dm(presence, dm_channel=channel, dm_closed=False)

    def note_dm(self, presence: Presence, **state: Any) -> None:
        self._preferences.note_dm(presence.profile, **state)

    def on_update(self, update: Update) -> None:
        table = update.live.table
        if isinstance(update.command, Forget):
            self._present.pop(update.command.person, None)
        if table.closed:
            for player in table.players:
                if not self._tables.seated_at(player.id):
                    self._present.pop(player.id, None)
