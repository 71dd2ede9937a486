"""Tables, their hands and their results, saved and loaded."""

import asyncio
import json
import logging
import sqlite3
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from operator import attrgetter
from pathlib import Path
from typing import Any, TypeVar

from msgspec import field
from msgspec.structs import astuple, fields

from data.records import counting
from data.sqlite.database import Database, read_directly
from data.sqlite.writes import Write
from data.tables import disk_use
from data.tables.attempts import begin_attempt
from data.tables.codec import decode, decode_rules, encode, encode_rules
from data.tables.events import HAND, event_rows, is_packed
from data.venue import Venue
from data.words.lists import DealtWith, hold_words, release_words
from engine.actions.play.allowance import Spent, spent_by
from engine.state.events import Dealt, Ended, Peeled, Stamped
from engine.state.fold import fold
from engine.state.series import Line, Result
from engine.state.table import Player, Table
from engine.value import Value, replace

log = logging.getLogger(__name__)
Stored = TypeVar("Stored", Player, Line)
Kind = TypeVar("Kind", Dealt, Peeled)

# CROSS fixes the order of the join. Left to itself, SQLite reads every event there has ever been.
_LIVE_EVENTS = "tables CROSS JOIN events ON table_id = id AND hand = hand_number WHERE NOT closed"
_STILL_LOOKED_AT = 600  # seconds. A series keeps for a month, and reading every last hand would slow a launch.
_SAVE_GAME_TIME = "INSERT OR REPLACE INTO meta VALUES ('clock', ?)"
_stored_of = attrgetter(*(name for name in Table.__struct_fields__ if name not in ("hand", "default_list")))
_of_player = attrgetter(*(name for name in Player.__struct_fields__ if name != "removing"))


class Saved(Value):
    """A table as it was read back, with where it is and what has been posted of it."""

    table: Table
    venue: Venue
    card_id: int | None = None
    announced: int = 0
    unreadable: bool = False  # it had a live hand, and that could not be read
    spent: Spent = field(default_factory=dict)  # in its live hand


class TableChange(Value):
    """Everything that one command changed at a table."""

    venue: Venue
    before: Table | None  # None if it has never been saved
    table: Table
    events: Sequence[Stamped]
    when: datetime
    source: int | None = None  # the message behind the command
    dealt_with: DealtWith | None = None
    game_time: float | None = None  # to be saved too


class TableStore:
    """Reads and writes tables, with their players, events and results."""

    def __init__(self, database: Database) -> None:
        self._db = database

    @property
    def path(self) -> Path:
        """The database's file, for `stored_history`."""
        return self._db.path

    async def save(
        self, venue: Venue, before: Table | None, table: Table, events: Sequence[Stamped], when: datetime
    ) -> None:
        await self.save_all([TableChange(venue, before, table, events, when)])

    async def save_all(self, changes: Sequence[TableChange]) -> None:
        """In one transaction."""
        write = Write()
        for change in changes:
            write_change(write, change)
        await self._db.save(write)

    async def bytes_this_month(self, venue: Venue, now: datetime) -> int:
        """What finished hands and new tables have added to the disk, in that server or in that person's DM."""
        return await disk_use.this_month(self._db, venue, now)

    async def save_card(self, table_id: int, card_id: int | None, announced: int) -> None:
        await self._db.run("UPDATE tables SET card_id = ?, announced = ? WHERE id = ?", (card_id, announced, table_id))

    async def last_id(self) -> int:
        """The highest that a table has ever had, even one that was deleted with its server."""
        deleted = await self._db.value("SELECT value FROM meta WHERE key = 'last table'") or 0
        return max(deleted, await self._db.value("SELECT max(id) FROM tables") or 0)

    async def latest_at(self, venue: Venue) -> int | None:
        """The last table there with a result."""
        found: int | None = await self._db.value(
            "SELECT id FROM tables WHERE place = ? AND guild_id = ? AND heat IS NULL "
            "AND EXISTS (SELECT 1 FROM results WHERE table_id = id) ORDER BY id DESC LIMIT 1",
            (venue.place, venue.guild),
        )
        return found

    async def load(self, table_id: int) -> Saved | None:
        found = await self._load("id = ?", (table_id,))
        return found[0] if found else None

    async def load_open(self, game_time: float) -> list[Saved]:
        tables = await self._load("NOT closed", ())
        lately = game_time - _STILL_LOOKED_AT
        return [await self._with_ended_hand(saved) if saved.table.active_at > lately else saved for saved in tables]

    async def history(self, table_id: int, hand: int, kind: str | None = None) -> list[Stamped]:
        """Its events, or those of one kind, whether or not it is packed. Raises ValueError if they cannot be read."""
        found = await self._db.read(HAND, {"table": table_id, "hand": hand, "kind": kind})
        rows = await asyncio.to_thread(event_rows, found, kind) if is_packed(found) else event_rows(found, kind)
        return [decode(*row) for row in rows]

    async def words_of(self, table_id: int, hand: int) -> str | None:
        """The digest of the words that a hand was dealt with, or None if its deal cannot be read."""
        return next((deal.words for deal in await self._readable(table_id, hand, Dealt)), None)

    async def peels(self, table_id: int, hand: int) -> dict[int, int]:
        return Counter(peel.seat for peel in await self._readable(table_id, hand, Peeled))

    async def _readable(self, table_id: int, hand: int, kind: type[Kind]) -> list[Kind]:
        try:
            history = await self.history(table_id, hand, kind.__name__)
        except ValueError:
            return []
        return [stamped.event for stamped in history if isinstance(stamped.event, kind)]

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
        await self._db.run(_SAVE_GAME_TIME, (now,))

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
            return await self._with_hand(saved)
        except (ValueError, LookupError) as error:
            log.error("table %d: hand %d cannot be read: %s", table.id, table.hand_number, error)
            return replace(saved, unreadable=True)

    async def _with_ended_hand(self, saved: Saved) -> Saved:
        """So that the touch board goes on showing its grids. Nothing else needs them, so they may be missing."""
        last = saved.table.results[-1] if saved.table.results else None
        if last and last.number == saved.table.hand_number and last.recorded_by is None:
            with suppress(ValueError, LookupError):
                ended = await self._with_hand(saved)
                return saved if ended.table.phase == "playing" else ended
        return saved

    async def _with_hand(self, saved: Saved) -> Saved:
        table = saved.table
        history = await self.history(table.id, table.hand_number)
        hand = fold(history)
        if {player.seat for player in table.players} - {None} != set(range(len(hand.seats))):
            raise ValueError("its seats are not the table's")
        return replace(saved, table=replace(table, hand=hand), spent=spent_by(history))


def stored_history(database: Path, table_id: int, hand: int) -> list[Stamped]:
    """As `TableStore.history`, for a worker process."""
    found = read_directly(database, HAND, {"table": table_id, "hand": hand, "kind": None})
    return [decode(*row) for row in event_rows(found)]


def write_change(db: Write, change: TableChange) -> None:
    venue, before, table = change.venue, change.before, change.table
    if before is None or _stored_of(before) != _stored_of(table):
        _save_table(db, venue, table)
        _save_results(db, venue, before.results if before else (), table, change.when)
        disk_use.count_rows(db, venue, before, table, change.when)
    hand = (table.id, table.hand_number)
    rows = [(*hand, *encode(stamped), change.source) for stamped in change.events]
    db.insert("events", rows)
    if change.dealt_with:
        if table.rules.challenge_id:
            begin_attempt(db, table, change.when)
        hold_words(db, table.id, change.dealt_with)
        disk_use.count_rulings(db, venue, change.dealt_with.edition, change.when)
    if any(isinstance(stamped.event, Ended) for stamped in change.events):
        db.execute("UPDATE events SET source = NULL WHERE table_id = ? AND hand = ?", hand)
        disk_use.count_events(db, venue, table, change.when)
    if table.closed:
        release_words(db, table.id)
    if change.game_time is not None:
        db.execute(_SAVE_GAME_TIME, (change.game_time,))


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
                status=result["status"],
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
        final=bool(row["final"]),
    )


def _player(row: sqlite3.Row) -> Player:
    return replace(_from_row(Player, row), removing=tuple(json.loads(row["removing"])))


def _from_row(kind: type[Stored], row: sqlite3.Row) -> Stored:
    """The first field is the person; the rest are named as their columns."""
    rest: list[Any] = [bool(row[one.name]) if one.type is bool else row[one.name] for one in fields(kind)[1:]]
    return kind(row["person_id"], *rest)


def _save_table(db: Write, venue: Venue, table: Table) -> None:
    champions = table.champions
    db.execute(
        "INSERT INTO tables (id, guild_id, place, rules, stack, name, active_at, asked_at, hand_number, closed, "
        "finished, warned, heat, final) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14) "
        "ON CONFLICT (id) DO UPDATE SET rules = ?4, active_at = ?7, asked_at = ?8, hand_number = ?9, closed = ?10, "
        "finished = ?11, warned = ?12",
        (
            *(table.id, venue.guild, venue.place, encode_rules(table.rules), table.stack, table.name),
            *(table.active_at, table.asked_at, table.hand_number, table.closed, bool(champions), table.warned),
            *(table.heat or None, table.final),
        ),
    )
    db.execute("DELETE FROM players WHERE table_id = ?", (table.id,))
    db.insert(
        "players (table_id, position, champion, person_id, name, level, team, handicap, ready, gone, seat, quit, "
        "excused, closing, called_split, barred, hints, removing)",
        [
            (table.id, index, player.id in champions, *_of_player(player), json.dumps(player.removing))
            for index, player in enumerate(table.players)
        ],
    )


def _save_results(db: Write, venue: Venue, before: Sequence[Result], table: Table, when: datetime) -> None:
    """Adds and removes results. Of one that stays only the status is rewritten, but for `data/people/forgetting.py`."""
    had = {result.number: result.status for result in before}
    for number in had.keys() - {result.number for result in table.results}:
        db.execute("DELETE FROM lines WHERE table_id = ? AND hand = ?", (table.id, number))
        db.execute("DELETE FROM results WHERE table_id = ? AND hand = ?", (table.id, number))
    for result in table.results:
        key = (table.id, result.number)
        if result.number not in had:
            db.execute(
                "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (
                    *(*key, venue.guild, f"{when:%Y-%m-%d %H:%M:%S}", result.rules.variant, encode_rules(result.rules)),
                    *(result.how, result.seconds, result.ranking, result.sets_bests, result.recorded_by, result.status),
                ),
            )
            db.insert("lines", [(*key, *astuple(line), None) for line in result.lines])
            counting.new_hand(*key).write(db)
        elif result.status != had[result.number]:
            counting.new_status(*key, result.status).write(db)
