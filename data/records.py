"""Questions about finished hands. Each is asked of one server, so no server sees another's results."""

from typing import Any

from data.codec import decode_rules
from data.database import Database
from engine.state.series import Ranking
from engine.state.stats import Bests, HeadToHead, Score, Stats

_NAME = """(SELECT players.name FROM players JOIN tables ON id = table_id
    WHERE players.person_id = {person} AND guild_id = :guild ORDER BY table_id DESC LIMIT 1)"""
_MINE = "lines AS me CROSS JOIN results USING (table_id, hand)"

EXPORT_COLUMNS = (
    *("ended_utc", "server", "series", "hand", "variant", "rules", "ending", "seconds", "leaderboard"),
    *("player", "player_id", "seat", "won", "out", "tiles_remaining", "dumps", "words"),
)
_EXPORT = """
    SELECT ended_at, iif(guild_id, 'id:' || guild_id, 'DM'), table_id, hand, variant, rules, how, seconds, ranking,
        name, iif(person_id > 0, 'id:' || person_id, ''), lines.seat + 1, won, out, remaining, dumps, words
    FROM results JOIN lines USING (table_id, hand) JOIN players USING (table_id, person_id)
    WHERE {where} = ? ORDER BY table_id, hand, lines.seat"""


class RecordStore:
    """Answers leaderboards, stats and exports from the stored results."""

    def __init__(self, database: Database) -> None:
        self._db = database

    async def leaderboard(
        self, guild: int, ranking: Ranking, month: str, variant: str, skip: int, most: int
    ) -> tuple[list[Score], int]:
        """Part of a leaderboard, and its whole length. An empty month or variant means all of them."""
        rows = await self._db.read(
            f"""SELECT {_NAME.format(person="page.person_id")}, wins, hands, total FROM (
                SELECT person_id, sum(wins) AS wins, sum(hands) AS hands, count(*) OVER () AS total FROM totals
                WHERE guild_id = :guild AND month = :month AND ranking = :ranking AND :variant IN ('', variant)
                GROUP BY person_id HAVING sum(hands) ORDER BY wins DESC, hands, person_id LIMIT :most OFFSET :skip
            ) AS page ORDER BY wins DESC, hands, person_id""",
            {"guild": guild, "ranking": ranking, "month": month, "variant": variant, "skip": skip, "most": most},
        )
        return [Score(*row[:3]) for row in rows], rows[0]["total"] if rows else 0

    async def stats(self, guild: int, person: int, against: int | None = None) -> Stats:
        ids = {"guild": guild, "person": person, "against": against}
        mine = "me.person_id = :person AND guild_id = :guild AND how != 'void' AND variant != 'solitaire'"
        (hands,) = await self._db.read(
            f"SELECT count(*), total(won), total(out = 'rotten') FROM {_MINE} WHERE {mine}", ids
        )
        (series,) = await self._db.read(
            """SELECT count(*), total(champion) FROM players CROSS JOIN tables ON id = table_id
            WHERE person_id = :person AND guild_id = :guild AND finished AND json_extract(rules, '$.best_of') > 1
            AND EXISTS (SELECT 1 FROM lines WHERE lines.table_id = id AND lines.person_id = :person)""",
            ids,
        )
        rivals = await self._db.read(
            f"""SELECT {_NAME.format(person="rival")}, won, lost FROM (
                SELECT them.person_id AS rival, sum(me.won) AS won, sum(them.won) AS lost
                FROM {_MINE} CROSS JOIN lines AS them USING (table_id, hand)
                WHERE {mine} AND them.seat != me.seat AND coalesce(them.person_id = :against, 1)
                GROUP BY them.person_id ORDER BY count(*) DESC, them.person_id LIMIT 10)""",
            ids,
        )
        played, won, rotten, finished, champion = map(int, (*hands, *series))
        head_to_head = [HeadToHead(*row) for row in rivals]
        return Stats(played, won, rotten, finished, champion, head_to_head, await self.bests(person))

    async def bests(self, person: int, before_table: int | None = None) -> list[Bests]:
        """Solitaires belong to the person and to no server. The rulesets most played come first."""
        rows = await self._db.read(
            f"""SELECT rules, min(seconds), min(iif(dumps, NULL, seconds)), min(words) FROM {_MINE}
            WHERE person_id = ? AND sets_bests AND coalesce(table_id < ?, 1) GROUP BY rules ORDER BY count(*) DESC""",
            (person, before_table),
        )
        return [Bests(decode_rules(row[0]), *row[1:]) for row in rows]

    async def export_server(self, guild: int) -> list[tuple[Any, ...]]:
        return [tuple(row) for row in await self._db.read(_EXPORT.format(where="guild_id"), (guild,))]

    async def export_person(self, person: int) -> list[tuple[Any, ...]]:
        return [tuple(row) for row in await self._db.read(_EXPORT.format(where="person_id"), (person,))]
