"""Every change to what a finished hand counts for: a strike, or a second word on a recorded hand.

They all pass one gate. If a season that has ended rests on the hand, it takes a moderator, who is first told what
would become of that season's final standings.
"""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import UTC, datetime

from cogs.service.clock import Clock
from cogs.service.club.ratings import Ratings
from cogs.service.club.seasons import Seasons
from cogs.service.tables.index import LiveTable
from cogs.service.tables.seating import Seating
from cogs.service.tables.tables import Tables
from cogs.service.workers.process_pool import Worker
from data.club.what_if import Standings, standings_if
from data.records import counting
from data.store import Store
from engine.club.leaderboards import Amendment
from engine.club.seasons import Season
from engine.club.strikes import Target
from engine.commands import Confirm, SecondWord, TakeBack
from engine.replies import Refusal
from engine.state.stats import PastHand
from engine.text import named, tr
from engine.value import replace


class WouldAmend(Exception):
    """Nothing has changed, as it would amend these ended seasons. Ask, and then call again with `amend`."""

    def __init__(self, amendments: list[Amendment]) -> None:
        super().__init__()
        self.amendments = amendments


class Corrections:
    """Each change returns the amendments that it made, to be announced. It may raise Refusal or WouldAmend."""

    def __init__(
        self,
        store: Store,
        tables: Tables,
        seating: Seating,
        seasons: Seasons,
        ratings: Ratings,
        worker: Worker,
        clock: Clock,
        on_strike: Callable[[], None],
    ) -> None:
        self._hands, self._season_store, self._leaderboards = store.hands, store.seasons, store.leaderboards
        self._rating_store = store.ratings
        self._tables, self._seating, self._seasons, self._ratings = tables, seating, seasons, ratings
        self._worker, self._clock, self._on_strike = worker, clock, on_strike

    async def strikes(self, guild: int) -> list[Target]:
        return await self._hands.strikes(guild)

    async def strike(self, guild: int, target: Target, *, undo: bool, amend: bool) -> list[Amendment]:
        """It is for the caller to check that a moderator is asking."""
        change = counting.striking(guild, target, undo, self._clock.unix())
        async with self._gate(guild, change, moderator=True, amend=amend) as amendments:
            await self._rating_store.recount(change)
            self._ratings.catch_up(guild)
            self._on_strike()
        return amendments

    async def second_word(self, live: LiveTable, command: SecondWord, *, amend: bool = False) -> list[Amendment]:
        guild, table = live.venue.guild, live.table.id
        if isinstance(command, TakeBack):
            for hand in await self._hands.of(guild, Target("hand", table, command.hand)):
                entered = datetime.fromisoformat(hand.ended_at).replace(tzinfo=UTC)
                command = replace(command, age=(self._clock.utc() - entered).total_seconds())
        # To the standings, a hand that is taken back is as one that is disputed.
        change = counting.new_status(table, command.hand, "agreed" if isinstance(command, Confirm) else "disputed")
        async with self._gate(guild, change, command.moderator, amend) as amendments:
            reply = await self._seating.second_word(live, command)
            if not reply.ok:
                raise Refusal(named(reply.text, live.table.players))
        return amendments

    async def confirm_evening(self, live: LiveTable, command: Confirm) -> list[PastHand]:
        """Confirms those of that hand's evening for which this person's word is enough, and returns them.

        Raises a Refusal that says why, if there are none.
        """
        confirmed = []
        why = Refusal(tr("None of those hands is waiting for your word. It takes someone who lost it, or a moderator."))
        for hand in await self._hands.unconfirmed_that_evening(live.venue.guild, live.table.id, command.hand):
            if (command.moderator or command.person in hand.losers) and (its := await self._tables.find(hand.table)):
                try:
                    await self.second_word(its, replace(command, hand=hand.number))
                    confirmed.append(hand)
                except Refusal as refusal:
                    why = refusal
                except WouldAmend:
                    why = Refusal(tr("Those hands would amend a season that has ended, so press **Confirm** on each."))
        if not confirmed:
            raise why
        return confirmed

    @asynccontextmanager
    async def _gate(
        self, guild: int, change: counting.Recount, moderator: bool, amend: bool
    ) -> AsyncIterator[list[Amendment]]:
        """Lets the block make the change if it may. The list is filled once the block has ended."""
        made: list[Amendment] = []
        async with self._seasons.lock(guild):
            ended = await self._season_store.ended_with(guild, change)
            if ended and not moderator:
                raise Refusal(
                    tr(
                        "**{season}** has ended and rests on that hand, so only a moderator can change it.",
                        season=ended[0].name,
                    )
                )
            if ended:
                before, after = await self._standings_if(guild, ended, change)
                ended = [season for season in ended if before[season.id] != after[season.id]]
                if ended and not amend:
                    raise WouldAmend(await self._amendments(guild, ended, after))
            yield made
            if ended:
                now, _ = await self._standings_if(guild, ended, None)
                made += await self._amendments(guild, ended, now)
                await self._season_store.amend(guild, now, self._clock.today())

    async def _standings_if(
        self, guild: int, seasons: list[Season], change: counting.Recount | None
    ) -> tuple[Standings, Standings]:
        return await self._worker.run(standings_if, self._hands.path, guild, seasons, change, owner=guild)

    async def _amendments(self, guild: int, seasons: list[Season], standings: Standings) -> list[Amendment]:
        found = []
        for season in seasons:
            before, after = await self._season_store.final_standings(season), standings[season.id]
            podiums = [await self._leaderboards.podium(guild, placings) for placings in (before, after)]
            found.append(Amendment(season, podiums[0], podiums[1], len({one.person for one in {*before} ^ {*after}})))
        return found
