"""Which series someone means, leaderboards, personal bests and exports."""

import re

from cogs.service.club.ratings import Ratings
from cogs.service.records.exports import export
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
)
from engine.text import sentences, tr
from engine.value import replace
from engine.views.daily_record import daily_record

LARGEST_UPLOAD = 9 * 2**20  # Discord takes 10 MB in any server
# A choice's value, or the end of its label, which Discord sends in its place when a command is edited or used again.
_PICKED = re.compile(r"(?:^series:|· #|(?P<tournament>^tournament:|· #T))(?P<id>[0-9]{1,18})$")


class Records:
    """Answers the questions about finished hands that take more than one read of the store."""

    def __init__(self, store: Store, ratings: Ratings, worker: Worker) -> None:
        self._records, self._history, self._dailies = store.records, store.history, store.dailies
        self._leaderboards, self._ratings, self._worker = store.leaderboards, ratings, worker

    async def matching(self, venue: Venue, given: str, struck: bool = False) -> list[Target]:
        """The series or tournament that was picked from the list, or else the best few for text that was only typed."""
        if picked := _PICKED.search(given.strip()):
            id = int(picked["id"])
            if picked["tournament"]:
                return [Target("tournament", id) for one in await self._history.tournaments(venue, "") if one.id == id]
            return [Target("series", id)] if await self._history.includes(venue, id) else []
        found = [(Target("series", one.table), one.name) for one in await self._history.search(venue, given, 2, struck)]
        found += [
            (Target("tournament", one.id), one.name) for one in await self._history.tournaments(venue, given, struck)
        ]
        exact = [target for target, name in found if name.casefold() == given.strip().casefold()]
        return exact or [target for target, _ in found]

    async def leaderboard(self, scope: Scope, page: int, asker: int) -> Leaderboard:
        if scope.by == "rating" and not scope.is_final:
            if scope.variant or scope.hands != "all":
                raise Refusal(
                    tr("A person has one rating for all variants and hands, so leave `variant` and `hands` out.")
                )
            await self._ratings.require_current(scope.guild)
        return await self._leaderboards.page(scope, page, asker)

    async def daily_records(self, person: int, today: str) -> dict[str, DailyRecord]:
        """By language, for each whose daily they have played."""
        return {
            language: replace(
                daily_record(attempts, today), streak=await self._dailies.streak(person, language, today, today)
            )
            for language, attempts in sorted((await self._dailies.first_attempts(person)).items())
        }

    async def bests_before(self, table: int, result: Result, person: int) -> Bests | None:
        """What that solitaire had to beat. None if it was their first under its rules."""
        earlier = await self._records.bests(person, before_table=table)
        return next((bests for bests in earlier if bests.rules == result.rules), None)

    async def export(self, whose: Whose, owner: int, locale: str) -> tuple[str, bytes]:
        """A file's name and bytes, or a Refusal if Discord would not take it."""
        file = await self._worker.run(export, self._records.path, whose, owner, LARGEST_UPLOAD, locale, owner=owner)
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
