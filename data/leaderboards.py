"""A server's leaderboards, read from the running totals and the ratings."""

from collections import Counter

from data.codec import decode_rules
from data.database import Database
from data.ratings import RatingStore
from data.records import RecordStore
from data.seasons import SeasonStore
from engine.club.leaderboards import Leaderboard, LeftOut, Placing, Scope, Score, by_rating, by_wins, podium
from engine.club.seasons import Season, period_key
from engine.state.series import Ranking, left_out_for
from engine.state.stats import page_of

_PAGE = 10
_RANKINGS: tuple[Ranking, ...] = ("played", "recorded", "computers")
_VARIANT = ":variant IN ('', variant)"
_WINS = {
    "wins": f"""SELECT person_id, sum(wins), sum(hands) FROM totals WHERE guild_id = :guild AND month = :period
        AND ranking = :ranking AND {_VARIANT} GROUP BY person_id HAVING sum(hands)""",
    "series": f"""SELECT person_id, sum(wins), sum(series) FROM series_totals WHERE guild_id = :guild
        AND period = :period AND ranking = :ranking AND {_VARIANT} GROUP BY person_id""",
}
_IN_MONTH = ":period IN ('', substr(ended_at, 1, 7))"
_IN_SEASON = """(SELECT number FROM ledger WHERE ledger.table_id = results.table_id AND ledger.hand = results.hand)
    BETWEEN :first AND :last"""
# Only a stalemate's reason can turn on how many seats it had, so no other hand's lines are read.
_SEATS = """iif(how = 'stalemate', (
    SELECT count(DISTINCT seat) FROM lines WHERE lines.table_id = results.table_id AND lines.hand = results.hand), 2)"""


class LeaderboardStore:
    """Reads one page of a leaderboard without reading the hands behind it."""

    def __init__(self, database: Database, records: RecordStore, seasons: SeasonStore, ratings: RatingStore) -> None:
        self._db, self._records, self._seasons, self._ratings = database, records, seasons, ratings

    async def page(self, scope: Scope, page: int, asker: int) -> Leaderboard:
        first, last = await self._seasons.span(scope.guild, scope.period)
        values = {"guild": scope.guild, "period": period_key(scope.period), "variant": scope.variant}
        values |= {"first": first, "last": last}
        boards: dict[Ranking, list[Placing]]
        if scope.by == "rating":
            boards = {"played": by_rating(await self._ratings.of_those_rated_in(scope, first, last))}
        else:
            boards = {
                ranking: by_wins(
                    [tuple(row) for row in await self._db.read(_WINS[scope.by], values | {"ranking": ranking})]
                )
                for ranking in _RANKINGS
            }
        shown = {name: page_of(board, page, _PAGE, lambda one: one.person == asker) for name, board in boards.items()}
        has_ended = isinstance(scope.period, Season) and scope.period.last_day is not None
        steps = podium(boards) if has_ended and page == 0 else []

        people = list({one.person for rows in (*(one.shown for one in shown.values()), *steps) for one in rows})
        names = await self._records.names(scope.guild, people)
        changes = await self._ratings.changes(scope.guild, people, first, last) if scope.by == "rating" else {}

        def score(one: Placing) -> Score:
            return Score(one.place, names[one.person], one.wins, one.played, changes.get(one.person))

        return Leaderboard(
            scope,
            {name: listing.mapped(score) for name, listing in shown.items()},
            await self._left_out(values, _IN_SEASON if isinstance(scope.period, Season) else _IN_MONTH),
            [[score(one) for one in step] for step in steps],
        )

    async def _left_out(self, values: dict[str, object], in_period: str) -> dict[LeftOut, int]:
        left_out: Counter[LeftOut] = Counter()
        for how, rules, seats, hands in await self._db.read(
            f"""SELECT how, rules, {_SEATS}, count(*) FROM results INDEXED BY unranked_results
            WHERE guild_id = :guild AND ranking = 'unranked' AND {_VARIANT} AND {in_period} GROUP BY 1, 2, 3""",
            values,
        ):
            left_out[left_out_for(decode_rules(rules), how, seats)] += hands
        left_out["struck"] = await self._db.value(
            f"""SELECT count(*) FROM tables INDEXED BY struck_tables CROSS JOIN results ON table_id = id
            WHERE tables.guild_id = :guild AND struck AND ranking != 'unranked' AND {_VARIANT} AND {in_period}""",
            values,
        )
        return +left_out
