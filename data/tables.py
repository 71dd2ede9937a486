"""Tables, their hands and their results, saved and loaded."""

import json
import logging
import sqlite3
from collections.abc import Sequence
from dataclasses import astuple, dataclass, fields, replace
from datetime import datetime
from typing import Any, TypeVar

from data.codec import decode, decode_rules, encode, encode_rules
from data.database import Database
from data.venue import Venue
from data.writes import Write
from engine.daily import Attempt
from engine.state.events import Ended, Stamped
from engine.state.fold import fold
from engine.state.series import Line, Result
from engine.state.table import Player, Table

log = logging.getLogger(__name__)
Stored = TypeVar("Stored", Player, Line)

# CROSS fixes the order of the join. Left to itself, SQLite reads every event there has ever been.
_LIVE_EVENTS = "tables CROSS JOIN events ON table_id = id AND hand = hand_number WHERE NOT closed"


@dataclass(frozen=True, slots=True)
class Saved:
    """A table as it was read back, with where it is and what has been posted of it."""

    table: Table
    venue: Venue
    card_id: int | None = None
    announced: int = 0
    unreadable: bool = False  # it had a live hand, and that could not be read


class TableStore:
    """Reads and writes tables, with their players, events and results."""

    def __init__(self, database: Database) -> None:
        self._db = database

    async def save(
        self,
        venue: Venue,
        before: Table | None,
        table: Table,
        events: Sequence[Stamped],
        when: datetime,
        source: int | None = None,
        attempt: Attempt | None = None,
    ) -> None:
        """Everything that one command changed, in one transaction."""
        rows = [(table.id, table.hand_number, *encode(stamped), source) for stamped in events]
        async with self._db.write() as db:
            if before is None or replace(before, hand=None) != replace(table, hand=None):
                _save_table(db, venue, table)
                _save_results(db, venue, before.results if before else (), table, when)
            db.executemany("INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)
            if attempt:
                db.execute("INSERT INTO attempts VALUES (?, ?, ?)", astuple(attempt))
            if any(isinstance(stamped.event, Ended) for stamped in events):
                db.execute("UPDATE events SET source = NULL WHERE table_id = ? AND hand = ?", rows[0][:2])

    async def save_card(self, table_id: int, card_id: int | None, announced: int) -> None:
        await self._db.run("UPDATE tables SET card_id = ?, announced = ? WHERE id = ?", (card_id, announced, table_id))

    async def last_id(self) -> int:
        """The highest that a table has ever had, even one that was deleted with its server."""
        deleted = await self._db.value("SELECT value FROM meta WHERE key = 'last table'") or 0
        return max(deleted, await self._db.value("SELECT max(id) FROM tables") or 0)

    async def latest_at(self, venue: Venue) -> int | None:
        """The last table there with a result."""
        found: int | None = await self._db.value(
            "SELECT id FROM tables WHERE place = ? AND guild_id = ? "
            "AND EXISTS (SELECT 1 FROM results WHERE table_id = id) ORDER BY id DESC LIMIT 1",
            (venue.place, venue.guild),
        )
        return found

    async def load(self, table_id: int) -> Saved | None:
        found = await self._load("id = ?", (table_id,))
        return found[0] if found else None

    async def load_open(self) -> list[Saved]:
        return await self._load("NOT closed", ())

    async def history(self, table_id: int, hand: int) -> list[Stamped]:
        """Raises ValueError if it cannot be read."""
        # As bytes, or text that is not UTF-8 would look like a failure of the whole database.
        sql = (
            "SELECT seq, at, kind, version, CAST(body AS BLOB) FROM events WHERE table_id = ? AND hand = ? ORDER BY seq"
        )
        return [decode(*row) for row in await self._db.read(sql, (table_id, hand))]

    async def peels(self, table_id: int, hand: int) -> dict[int, int]:
        rows = await self._db.read(
            "SELECT json_extract(body, '$.seat'), count(*) FROM events "
            "WHERE table_id = ? AND hand = ? AND kind = 'Peeled' AND json_valid(body) GROUP BY 1",
            (table_id, hand),
        )
        return {seat: peels for seat, peels in rows}

    async def live_sources(self) -> list[int]:
        """The ids of the messages behind the moves of live hands, so that a repeat of one is not played twice."""
        rows = await self._db.read(f"SELECT source FROM {_LIVE_EVENTS} AND source IS NOT NULL ORDER BY source")
        return [row[0] for row in rows]

    async def game_time(self) -> float:
        """The latest game time on disk. After a crash, the quiet time before it counts as downtime too."""
        latest: float = await self._db.value(
            "SELECT max(at) FROM (SELECT 0.0 AS at UNION ALL SELECT value FROM meta WHERE key = 'clock' "
            "UNION ALL SELECT active_at FROM tables WHERE NOT closed "
            f"UNION ALL SELECT at FROM {_LIVE_EVENTS}) "
            "WHERE typeof(at) != 'text'"  # in SQLite, any text is greater than any number
        )
        return latest

    async def save_game_time(self, now: float) -> None:
        await self._db.run("INSERT OR REPLACE INTO meta VALUES ('clock', ?)", (now,))

    async def _load(self, where: str, parameters: Sequence[int]) -> list[Saved]:
        async def children(name: str, order: str) -> dict[int, list[sqlite3.Row]]:
            sql = f"SELECT * FROM {name} WHERE table_id IN (SELECT id FROM tables WHERE {where}) ORDER BY {order}"
            grouped: dict[int, list[sqlite3.Row]] = {}
            for row in await self._db.read(sql, parameters):
                grouped.setdefault(row["table_id"], []).append(row)
            return grouped

        players = await children("players", "position")
        results, lines = await children("results", "hand"), await children("lines", "seat")
        found = []
        for row in await self._db.read(f"SELECT * FROM tables WHERE {where} ORDER BY id", parameters):
            try:
                table = _table(row, *(rows.get(row["id"], []) for rows in (players, results, lines)))
            except ValueError as error:
                log.error("table %d: left out, as it cannot be read: %s", row["id"], error)
                continue
            saved = Saved(table, Venue(row["guild_id"], row["place"]), row["card_id"], row["announced"])
            found.append(await self._with_live_hand(saved))
        return found

    async def _with_live_hand(self, saved: Saved) -> Saved:
        table = saved.table
        if table.closed or any(result.number == table.hand_number for result in table.results):
            return saved
        if all(player.seat is None for player in table.players):
            return saved
        try:
            hand = fold(await self.history(table.id, table.hand_number))
            if {player.seat for player in table.players} - {None} != set(range(len(hand.seats))):
                raise ValueError("its seats are not the table's")
            return replace(saved, table=replace(table, hand=hand))
        except (ValueError, LookupError) as error:
            log.error("table %d: hand %d cannot be read: %s", table.id, table.hand_number, error)
            return replace(saved, unreadable=True)


def _table(row: sqlite3.Row, players: list[sqlite3.Row], results: list[sqlite3.Row], lines: list[sqlite3.Row]) -> Table:
    return Table(
        row["id"],
        decode_rules(row["rules"]),
        row["active_at"],
        tuple(map(_player, players)),
        tuple(
            Result(
                result["hand"],
                decode_rules(result["rules"]),
                result["how"],
                result["seconds"],
                tuple(_from_row(Line, line) for line in lines if line["hand"] == result["hand"]),
                result["recorded_by"],
            ).given_stored(result["ranking"])
            for result in results
        ),
        row["hand_number"],
        asked_at=row["asked_at"],
        closed=bool(row["closed"]),
        stack=row["stack"],
        champions=tuple(sorted(player["person_id"] for player in players if player["champion"])),
        name=row["name"],
        warned=bool(row["warned"]),
        heat=row["heat"] or "",
    )


def _player(row: sqlite3.Row) -> Player:
    return replace(_from_row(Player, row), removing=tuple(json.loads(row["removing"])))


def _from_row(kind: type[Stored], row: sqlite3.Row) -> Stored:
    """The first field is the person; the rest are named as their columns."""
    rest: list[Any] = [bool(row[field.name]) if field.type is bool else row[field.name] for field in fields(kind)[1:]]
    return kind(row["person_id"], *rest)


def _save_table(db: Write, venue: Venue, table: Table) -> None:
    champions = table.champions
    db.execute(
        "INSERT INTO tables (id, guild_id, place, rules, stack, name, active_at, asked_at, hand_number, closed, "
        "finished, warned, heat) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13) ON CONFLICT (id) "
        "DO UPDATE SET active_at = ?7, asked_at = ?8, hand_number = ?9, closed = ?10, finished = ?11, "
        "warned = ?12",
        (
            *(table.id, venue.guild, venue.place, encode_rules(table.rules), table.stack, table.name),
            *(table.active_at, table.asked_at, table.hand_number, table.closed, bool(champions), table.warned),
            table.heat or None,
        ),
    )
    db.execute("DELETE FROM players WHERE table_id = ?", (table.id,))
    db.executemany(
        "INSERT INTO players (table_id, position, champion, person_id, name, level, team, handicap, ready, gone, seat, "
        "quit, closing, called_split, barred, removing) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (table.id, index, player.id in champions, *astuple(player)[:-1], json.dumps(player.removing))
            for index, player in enumerate(table.players)
        ],
    )


def _save_results(db: Write, venue: Venue, before: Sequence[Result], table: Table, when: datetime) -> None:
    """Adds and removes results. One that stays is never rewritten, but for `PeopleStore.forget`."""
    had = {result.number for result in before}
    for number in had - {result.number for result in table.results}:
        db.execute("DELETE FROM lines WHERE table_id = ? AND hand = ?", (table.id, number))
        db.execute("DELETE FROM results WHERE table_id = ? AND hand = ?", (table.id, number))
    for result in table.results:
        if result.number not in had:
            key = (table.id, result.number)
            db.execute(
                "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (
                    *(*key, venue.guild, f"{when:%Y-%m-%d %H:%M:%S}", result.rules.variant, encode_rules(result.rules)),
                    *(result.how, result.seconds, result.ranking, result.sets_bests, result.recorded_by),
                ),
            )
            db.executemany(
                "INSERT INTO lines VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                [(*key, *astuple(line)) for line in result.lines],
            )
