"""Past series, leaderboards, stats, personal bests and exports."""

import re
from dataclasses import replace

from cogs.service.club.ratings import Ratings
from cogs.service.records.exports import export
from cogs.service.tables.tables import LiveTable
from cogs.service.workers.process_pool import Worker
from data.records.exports import Whose
from data.store import Store
from data.venue import Venue
from engine.club.leaderboards import Leaderboard, Scope
from engine.club.strikes import Target
from engine.replies import Refusal
from engine.state.series import Result
from engine.state.stats import (
    Bests,
    DailyRecord,
    DailyTime,
    ForgottenPlayer,
    Listing,
    PastHand,
    PastSeries,
    PastTournament,
    Stats,
)
from engine.text import sentences, tr
from engine.views.daily_record import daily_record

LARGEST_UPLOAD = 9 * 2**20  # Discord takes 10 MB in any server
# A choice's value, or the end of its label, which Discord sends in its place when a command is edited or used again.
_PICKED = re.compile(r"(?:^series:|· #|(?P<tournament>^tournament:|· tournament ))(?P<id>[0-9]{1,18})$")


class Records:
    """Answers questions about finished hands."""

    def __init__(self, store: Store, ratings: Ratings, worker: Worker) -> None:
        self._records, self._history, self._dailies = store.records, store.history, store.dailies
        self._hands, self._leaderboards, self._ratings, self._worker = store.hands, store.leaderboards, ratings, worker

    async def latest_series(self, venue: Venue) -> int | None:
        """The table at which a hand last counted: in that channel, or for a DM, anywhere that its person sat."""
        return await self._history.latest(venue)

    async def last_played(self, table: int) -> str | None:
        """The day, in UTC, on which a hand of that series last counted."""
        return await self._history.last_day(table)

    async def search_series(self, venue: Venue, typed: str, most: int, struck: bool = False) -> list[PastSeries]:
        """The server's series that match, best first. In a DM they are the person's own, from everywhere.

        With `struck`, only those that are struck off the leaderboards, or have a hand that is.
        """
        return await self._history.search(venue, typed, most, struck)

    async def search_tournaments(self, venue: Venue, typed: str, struck: bool = False) -> list[PastTournament]:
        return await self._history.tournaments(venue, typed, struck)

    async def matching(self, venue: Venue, given: str, struck: bool = False) -> list[Target]:
        """The series or tournament that was picked from the list, or else the best few for text that was only typed."""
        if picked := _PICKED.search(given.strip()):
            id = int(picked["id"])
            if picked["tournament"]:
                return [Target("tournament", id) for one in await self.search_tournaments(venue, "") if one.id == id]
            return [Target("series", id)] if await self._history.includes(venue, id) else []
        found = [(Target("series", one.table), one.name) for one in await self.search_series(venue, given, 2, struck)]
        found += [
            (Target("tournament", one.id), one.name) for one in await self.search_tournaments(venue, given, struck)
        ]
        exact = [target for target, name in found if name.casefold() == given.strip().casefold()]
        return exact or [target for target, _ in found]

    async def hands_of(self, guild: int, target: Target) -> list[PastHand]:
        """In the order that they ended, as `/standings` numbers them."""
        return await self._hands.of(guild, target)

    async def forgotten(self, guild: int) -> list[ForgottenPlayer]:
        return await self._hands.forgotten(guild)

    async def count_hands(self, guild: int, target: Target) -> int:
        return await self._hands.count(guild, target)

    async def waiting_hands(self, guild: int, asker: int, moderator: bool, most: int) -> list[PastHand]:
        return await self._hands.waiting(guild, asker, moderator, most)

    async def unconfirmed_that_evening(self, live: LiveTable, hand: int) -> list[PastHand]:
        return await self._hands.unconfirmed_that_evening(live.venue.guild, live.table.id, hand)

    async def leaderboard(self, scope: Scope, page: int, asker: int) -> Leaderboard:
        if scope.by == "rating" and not scope.is_final:
            if scope.variant or scope.hands != "all":
                raise Refusal(
                    tr("A person has one rating for all variants and hands, so leave `variant` and `hands` out.")
                )
            await self._ratings.require_current(scope.guild)
        return await self._leaderboards.page(scope, page, asker)

    async def daily_leaderboard(self, guild: int, day: str, page: int, asker: int, today: str) -> Listing[DailyTime]:
        return await self._dailies.leaderboard(guild, day, page, asker, today)

    async def stats(self, guild: int, person: int, against: int | None = None) -> Stats:
        """Their record in a server, or with NO_SERVER everywhere."""
        return await self._records.stats(guild, person, against)

    async def daily_record(self, person: int, today: str) -> DailyRecord:
        record = daily_record(await self._dailies.first_attempts(person), today)
        return replace(record, streak=await self._dailies.streak(person, today, today))

    async def name(self, guild: int, person: int) -> str | None:
        """What they go by in that server, or failing that in their DMs."""
        return await self._records.name(guild, person)

    async def name_in(self, guild: int, person: int) -> str | None:
        """What they go by in that server, if they have ever sat or been named at a table there."""
        return (await self._records.names(guild, [person]))[person]

    async def bests_before(self, table: int, result: Result, person: int) -> Bests | None:
        """What that solitaire had to beat. None if it was their first under its rules."""
        earlier = await self._records.bests(person, before_table=table)
        return next((bests for bests in earlier if bests.rules == result.rules), None)

    async def export(self, whose: Whose, owner: int) -> tuple[str, bytes]:
        """A file's name and bytes, or a Refusal if Discord would not take it."""
        file = await self._worker.run(export, self._records.path, whose, owner, LARGEST_UPLOAD, owner=owner)
        if file is None:
            raise Refusal(
                sentences(
                    tr(
                        "There are too many results for Discord: even zipped, the file is over {megabytes} MB.",
                        megabytes=LARGEST_UPLOAD // 2**20,
                    ),
                    tr("Each player can still get their own with `scope: mine`.") if whose == "server" else None,
                    tr("The bot's host can read all of them in a copy made by `bananagrams backup`."),
                )
            )
        return file
