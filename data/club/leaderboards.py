"""A server's leaderboards, read from the running totals and the ratings."""

from collections import Counter
from collections.abc import Sequence

from data.club.ratings import RatingStore
from data.club.seasons import SeasonStore
from data.records.records import RecordStore
from data.sqlite.database import Database
from data.tables.codec import decode_rules
from engine.club.leaderboards import Hands, Leaderboard, LeftOut, Placing, Scope, Score, by_rating, by_wins, podium
from engine.club.seasons import Season, period_key
from engine.state.names import shown_name
from engine.state.series import left_out_for
from engine.state.stats import Listing, page_of

_PAGE = 10
_BETWEEN_PEOPLE: dict[Hands, str] = {"all": "'played', 'recorded'", "online": "'played'", "recorded": "'recorded'"}
_VARIANT = ":variant IN ('', variant)"
_IN_MONTH = ":period IN ('', substr(ended_at, 1, 7))"
_IN_SEASON = """(SELECT number FROM ledger WHERE ledger.table_id = results.table_id AND ledger.hand = results.hand)
    BETWEEN :first AND :last"""
# No other hand's reason can turn on how many seats it had, so no other's lines are read.
_SEATS = """iif(how IN ('void', 'bananas'), 2, (
    SELECT count(DISTINCT seat) FROM lines WHERE lines.table_id = results.table_id AND lines.hand = results.hand))"""


def wins_query(scope: Scope, against_computers: bool = False) -> tuple[str, dict[str, object]]:
    """SQL for each person with their wins and how many they played, of hands or of series, and its values."""
    totals, period, played = (
        ("totals", "month", "hands") if scope.by == "wins" else ("series_totals", "period", "series")
    )
    rankings = "'computers'" if against_computers else _BETWEEN_PEOPLE[scope.hands]
    sql = f"""SELECT person_id, sum(wins), sum({played}) FROM {totals} WHERE guild_id = :guild AND {period} = :period
        AND ranking IN ({rankings}) AND {_VARIANT} GROUP BY person_id HAVING sum({played})"""
    return sql, _values(scope)


def _values(scope: Scope) -> dict[str, object]:
    return {"guild": scope.guild, "period": period_key(scope.period), "variant": scope.variant}


class LeaderboardStore:
    """Reads one page of a leaderboard without reading the hands behind it."""

    def __init__(self, database: Database, records: RecordStore, seasons: SeasonStore, ratings: RatingStore) -> None:
        self._db, self._records, self._seasons, self._ratings = database, records, seasons, ratings

    async def page(self, scope: Scope, page: int, asker: int) -> Leaderboard:
        """An ended season's final standings are read as they were kept, and anything else as the hands now stand."""
        if scope.is_final and isinstance(scope.period, Season):
            placings = await self._seasons.final_standings(scope.period)
        else:
            placings = await self._placings(scope)
        has_computers = scope.by != "rating" and scope.hands != "recorded"
        lists = (placings, await self._by_wins(scope, against_computers=True) if has_computers else [])
        people, computers = (page_of(one, page, _PAGE, lambda row: row.person == asker) for one in lists)

        async def scored(listing: Listing[Placing]) -> Listing[Score]:
            shown = listing.shown
            if scope.by == "rating" and not scope.is_final:
                shown = await self._with_ratings(scope, shown)
            scores = dict(zip(listing.shown, await self._scores(scope.guild, shown), strict=True))
            return listing.mapped(scores.__getitem__)

        steps = await self.podium(scope.guild, placings) if scope.is_final and page == 0 else []
        return Leaderboard(scope, await scored(people), await scored(computers), await self._left_out(scope), steps)

    async def whole(self, scope: Scope) -> list[Placing]:
        """Every row as the hands now stand, as a season keeps them when it ends."""
        placings = await self._placings(scope)
        return await self._with_ratings(scope, placings) if scope.by == "rating" else placings

    async def podium(self, guild: int, placings: Sequence[Placing]) -> list[list[Score]]:
        return [await self._scores(guild, step) for step in podium(placings)]

    async def _placings(self, scope: Scope) -> list[Placing]:
        if scope.by != "rating":
            return await self._by_wins(scope)
        first, last = await self._seasons.span(scope.guild, scope.period)
        return by_rating(await self._ratings.of_those_rated_in(scope.guild, first, last))

    async def _by_wins(self, scope: Scope, against_computers: bool = False) -> list[Placing]:
        return by_wins([tuple(row) for row in await self._db.read(*wins_query(scope, against_computers))])

    async def _with_ratings(self, scope: Scope, placings: Sequence[Placing]) -> list[Placing]:
        first, last = await self._seasons.span(scope.guild, scope.period)
        changes = await self._ratings.changes(scope.guild, [one.person for one in placings], first, last)
        return [one._replace(rating=changes.get(one.person)) for one in placings]

    async def _scores(self, guild: int, placings: Sequence[Placing]) -> list[Score]:
        names = await self._records.names(guild, [one.person for one in placings])
        return [
            Score(one.place, shown_name(one.person, names[one.person]), one.wins, one.played, one.rating)
            for one in placings
        ]

    async def _left_out(self, scope: Scope) -> dict[LeftOut, int]:
        first, last = await self._seasons.span(scope.guild, scope.period)
        values = _values(scope) | {"first": first, "last": last}
        within = f"{_VARIANT} AND {_IN_SEASON if isinstance(scope.period, Season) else _IN_MONTH}"
        left_out: Counter[LeftOut] = Counter()
        for how, rules, seats, hands in await self._db.read(
            f"""SELECT how, rules, {_SEATS}, count(*) FROM results INDEXED BY unranked_results
            WHERE guild_id = :guild AND ranking = 'unranked' AND {within} GROUP BY 1, 2, 3""",
            values,
        ):
            left_out[left_out_for(decode_rules(rules), how, seats)] += hands
        for held, hands in await self._db.read(
            f"""SELECT held, count(*) FROM ledger AS kept_off INDEXED BY held_hands
            CROSS JOIN results USING (table_id, hand)
            WHERE kept_off.guild_id = :guild AND held != '' AND ranking != 'unranked' AND {within} GROUP BY 1""",
            values,
        ):
            left_out[held] = hands
        return dict(left_out)
