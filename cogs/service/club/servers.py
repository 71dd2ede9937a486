"""Each server's settings, and what its daily post would say."""

from typing import Any

from cogs.service.clock import Clock
from data.club.challenges import ChallengeStore
from data.club.server_settings import ServerSettingsStore
from engine.club.challenges import daily_rules
from engine.club.daily_post import DailyPost, daily_post
from engine.club.settings import ServerSettings
from engine.daily import day_before
from engine.value import replace

_ALL_OFF = ServerSettings()
_NOBODY = 0


class Servers:
    """Holds every server's settings in memory, so that play never waits on a query for them."""

    def __init__(self, store: ServerSettingsStore, challenges: ChallengeStore, clock: Clock) -> None:
        self._store, self._challenges, self._clock = store, challenges, clock
        self._settings: dict[int, ServerSettings] = {}

    async def load(self) -> None:
        self._settings = await self._store.load()

    def settings(self, guild: int) -> ServerSettings:
        return self._settings.get(guild, _ALL_OFF)

    def posting_daily(self) -> list[int]:
        return [guild for guild, settings in self._settings.items() if settings.posts_daily]

    async def change(self, guild: int, **changes: Any) -> None:
        """Saves those fields of its settings, or raises StoreError and changes nothing."""
        await self._store.save(guild, changes)
        self.note(guild, **changes)

    def note(self, guild: int, **changes: Any) -> None:
        """Changes those fields at once, and saves nothing."""
        self._settings[guild] = replace(self.settings(guild), **changes)

    async def choose(self, guild: int, **chosen: Any) -> None:
        """As `change`, for a moderator's choices. Setting `daily_channel`, even to what it was, ends any pause."""
        if "daily_channel" in chosen:
            chosen |= {"daily_since": self._clock.today(), "channel_deleted": False, "trouble": ""}
            if chosen["daily_channel"] not in (None, self.settings(guild).daily_channel):
                chosen["tried_at"] = None  # that try was in another channel
        if chosen:
            await self.change(guild, **chosen)

    async def claim_ping(self, guild: int) -> int | None:
        """The role to mention, if this hour's ping is unused. It is saved first, so a crash cannot repeat it."""
        settings, now = self.settings(guild), self._clock.unix()
        if not settings.may_ping(now):
            return None
        self._settings[guild] = replace(settings, pinged_at=now)  # before any wait, as two tables can open at once
        await self._store.save(guild, {"pinged_at": now})
        return settings.ping_role

    async def quiet_days(self, guild: int, today: str) -> int:
        return self.settings(guild).quiet_days(await self._store.last_played(guild, today), today)

    async def daily_post(self, guild: int, today: str) -> DailyPost:
        """It is about the daily in the server's own language."""
        language = self.settings(guild).tile_language
        id = daily_rules(day_before(today), language).challenge_id
        yesterday = await self._challenges.leaderboard(id, guild, 0, _NOBODY, today)
        finished = await self._store.days_finished(guild, language)
        return daily_post(today, yesterday.rows, finished, await self.quiet_days(guild, today), language)
