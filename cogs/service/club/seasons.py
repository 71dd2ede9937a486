"""Starting, ending and finding seasons."""

import asyncio
import re
from weakref import WeakValueDictionary

from cogs.service.clock import Clock
from cogs.service.club.ratings import Ratings
from data.club.leaderboards import LeaderboardStore
from data.club.seasons import SeasonStore
from data.venue import Venue
from engine.club.leaderboards import Leaderboard, Scope
from engine.club.seasons import By, Period, Season, new_season_name, period_key, under_way
from engine.replies import Refusal
from engine.text import tr
from engine.value import replace
from render.club.seasons import period_choice
from render.say import say

_MONTH = re.compile(r"[0-9]{4}-(0[1-9]|1[0-2])")


class Seasons:
    """A server's seasons, and the months that it has played in."""

    def __init__(self, store: SeasonStore, leaderboards: LeaderboardStore, ratings: Ratings, clock: Clock) -> None:
        self._store, self._leaderboards, self._ratings, self._clock = store, leaderboards, ratings, clock
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def lock(self, guild: int) -> asyncio.Lock:
        """Held to start or end one of that server's seasons, and to change a hand that one might have."""
        return self._locks.setdefault(guild, asyncio.Lock())

    async def under_way(self, guild: int) -> Season | None:
        return under_way(await self._store.seasons(guild))

    async def start(self, guild: int, typed: str) -> str:
        """Returns its name as it is kept."""
        async with self.lock(guild):
            name = new_season_name(typed, await self._store.seasons(guild))
            await self._store.start(guild, name, self._clock.today())
        return name

    async def if_ended(self, guild: int, by: By) -> tuple[Season, Leaderboard]:
        """The season under way, and its leaderboard with the podium that it would have. Changes nothing."""
        season = await self.under_way(guild)
        if season is None:
            raise Refusal(tr("No season is under way. `/season start` begins one."))
        if by == "rating":
            await self._ratings.require_current(guild)
        scope = Scope(guild, season, by=by)
        podium = await self._leaderboards.podium(guild, await self._leaderboards.whole(scope))
        return season, replace(await self._leaderboards.page(scope, 0, 0), podium=podium)

    async def end(self, venue: Venue, season_id: int, by: By) -> Season:
        """Keeps its standings as they are now. `venue` is where its podium is to be posted."""
        guild = venue.guild
        async with self.lock(guild):
            season = await self.under_way(guild)
            if season is None or season.id != season_id:
                raise Refusal(tr("That season has ended already. `/standings` has it under `season`."))
            if by == "rating":
                await self._ratings.require_current(guild)
            ended = replace(season, last_day=self._clock.today(), decided_by=by, channel=venue.place)
            await self._store.end(guild, ended, await self._leaderboards.whole(Scope(guild, season, by=by)))
        return ended

    async def search(self, guild: int, typed: str, locale: str) -> list[Period]:
        """The seasons, then the months of play, with every typed word in their name or dates. The newest are first.

        Whichever has just that name, or was picked from the list, stands alone.
        """
        periods: list[Period] = [*await self._store.seasons(guild), *await self._store.months(guild)]
        typed = " ".join(typed.casefold().split())
        named: list[Period] = [one for one in periods if isinstance(one, Season) and one.name.casefold() == typed]
        picked = [one for one in periods if typed in (picked_value(one), _label(one, locale))]
        return picked or named or [one for one in periods if all(word in _label(one, locale) for word in typed.split())]

    async def find(self, guild: int, typed: str, locale: str) -> Period:
        """The first that `search` gives. A month needs no play in it to be asked for by number."""
        if found := await self.search(guild, typed, locale):
            return found[0]
        if _MONTH.fullmatch(typed.strip()):
            return typed.strip()
        raise Refusal(tr("No season or month of play here matches that. Pick from the list under `season`."))

    async def by_key(self, guild: int, key: str) -> Period:
        """The period that a button names."""
        if not key or _MONTH.fullmatch(key):
            return key
        for season in await self._store.seasons(guild):
            if period_key(season) == key:
                return season
        raise Refusal(tr("I no longer have that season."))


def _label(period: Period, locale: str) -> str:
    """Its line in the list that `season:` offers."""
    return say(period_choice(period), locale, "plain").casefold()


def picked_value(period: Period) -> str:
    """What Discord sends when the period is picked from the list. No name that is typed is likely to look like it."""
    return f"period:{period_key(period)}"
