"""Starting, ending and finding seasons, and striking a series off the leaderboards."""

import asyncio
import calendar
import re
from dataclasses import replace

from cogs.service.clock import Clock
from cogs.service.ratings import Ratings
from data.seasons import SeasonStore
from engine.club.seasons import By, Period, Season, new_season_name, period_key, under_way
from engine.replies import Refusal
from render.seasons import period_choice

_MONTH = re.compile(r"[0-9]{4}-(0[1-9]|1[0-2])")


class Seasons:
    """What a server's moderators decide about its leaderboards."""

    def __init__(self, store: SeasonStore, ratings: Ratings, clock: Clock) -> None:
        self._store, self._ratings, self._clock = store, ratings, clock
        self._changing = asyncio.Lock()  # or two moderators could each start, or end, a season

    async def under_way(self, guild: int) -> Season | None:
        return under_way(await self._store.seasons(guild))

    async def start(self, guild: int, typed: str) -> str:
        """Returns its name as it is kept."""
        async with self._changing:
            name = new_season_name(typed, await self._store.seasons(guild))
            await self._store.start(guild, name, self._clock.today())
        return name

    async def if_ended(self, guild: int, by: By) -> Season:
        """The season under way, as it would be if it ended now. Changes nothing."""
        season = await self.under_way(guild)
        if season is None:
            raise Refusal("No season is under way. `/season start` begins one.")
        return replace(season, last_day=self._clock.today(), decided_by=by)

    async def end(self, guild: int, season_id: int, by: By) -> Season:
        async with self._changing:
            season = await self.under_way(guild)
            if season is None or season.id != season_id:
                raise Refusal("That season has ended already. `/standings` has it under `season`.")
            if by == "rating":  # or it would end with no podium to show
                await self._ratings.require_current(guild)
            ended = await self.if_ended(guild, by)
            await self._store.end(guild, ended)
        return ended

    async def search(self, guild: int, typed: str) -> list[Period]:
        """The seasons, then the months of play, with every typed word in their name or dates. The newest are first.

        Whichever has just that name, or was picked from the list, stands alone.
        """
        periods: list[Period] = [*await self._store.seasons(guild), *await self._store.months(guild)]
        typed = " ".join(typed.casefold().split())
        named: list[Period] = [one for one in periods if isinstance(one, Season) and one.name.casefold() == typed]
        picked = [one for one in periods if typed in (picked_value(one), period_choice(one).casefold())]
        return picked or named or [one for one in periods if all(word in _words(one) for word in typed.split())]

    async def find(self, guild: int, typed: str) -> Period:
        """The first that `search` gives. A month needs no play in it to be asked for by number."""
        if found := await self.search(guild, typed):
            return found[0]
        if _MONTH.fullmatch(typed.strip()):
            return typed.strip()
        raise Refusal("No season or month of play here matches that. Pick from the list under `season`.")

    async def by_key(self, guild: int, key: str) -> Period:
        """The period that a button names."""
        if not key or _MONTH.fullmatch(key):
            return key
        for season in await self._store.seasons(guild):
            if period_key(season) == key:
                return season
        raise Refusal("I no longer have that season.")

    async def is_struck(self, table: int) -> bool:
        return await self._store.is_struck(table)

    async def set_struck(self, guild: int, table: int, struck: bool) -> None:
        await self._store.set_struck(guild, table, struck)
        self._ratings.catch_up(guild)


def picked_value(period: Period) -> str:
    """What Discord sends when the period is picked from the list. No name that is typed is likely to look like it."""
    return f"period:{period_key(period)}"


def _words(period: Period) -> str:
    if isinstance(period, Season):
        return period_choice(period).casefold()
    return f"{period} {calendar.month_name[int(period[5:])]}".casefold()
