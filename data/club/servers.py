"""Everything that is stored about one server: finding it, and deleting it.

The SQL tables to look in are read from the schema, so that a later migration's are covered too. A row is a server's if
its `guild_id` is that server, or if it refers to a row that is: by a foreign key, or by a `table_id`.
"""

import asyncio
import secrets
import sqlite3
from contextlib import closing, suppress
from graphlib import TopologicalSorter
from pathlib import Path

from data.errors import HostError, StoreError
from data.people.forgetting import SCRUB_LATER, Forgetting
from data.sqlite import files
from data.sqlite.copies import change_copies, run_those_that_fit
from data.sqlite.database import Database
from data.sqlite.writes import Write
from data.tables.events import unpack_hands
from data.venue import NO_SERVER
from engine.value import Value

# A solitaire is its player's, and stays. If it used the server's words, its rules name the server: an alias takes
# that place, so that its times are still not compared with those made with other words.
_BORROWERS = "SELECT id FROM tables WHERE json_valid(rules) AND json_extract(rules, '$.words_of') = :guild"
_RENAME_IN_SOLITAIRES = (
    "UPDATE events SET body = json_replace(body, '$.rules.words_of', :alias) "
    f"WHERE table_id IN ({_BORROWERS}) AND kind = 'Dealt' AND json_valid(body)",
    f"UPDATE results SET rules = json_replace(rules, '$.words_of', :alias) WHERE table_id IN ({_BORROWERS})",
    f"UPDATE tables SET rules = json_replace(rules, '$.words_of', :alias) WHERE id IN ({_BORROWERS})",
)
# The number of a table or a tournament is on its old buttons, so it must never be given to another.
_KEEP_LAST_NUMBERS = tuple(
    f"INSERT INTO meta SELECT 'last {thing}', id FROM {thing}s WHERE true ORDER BY id DESC LIMIT 1 "
    "ON CONFLICT (key) DO UPDATE SET value = max(value, excluded.value)"
    for thing in ("table", "tournament")
)
# Words are stored by digest, and may be shared with another server or a hand under way.
_IN_PLAY = (
    "SELECT json_extract(body, '$.words') FROM tables CROSS JOIN events ON table_id = id AND hand = hand_number "
    "WHERE NOT closed AND kind = 'Dealt' AND json_valid(body) "
    "AND NOT EXISTS (SELECT 1 FROM results WHERE results.table_id = id AND results.hand = hand_number)"
)
_EVER_DEALT = "SELECT json_extract(body, '$.words') FROM events WHERE kind = 'Dealt' AND json_valid(body)"
_AND_PACKED = " UNION SELECT words FROM packed_hands WHERE part = 0"
_DROP_UNUSED_WORDS = (
    f"DELETE FROM word_lists WHERE digest NOT IN ({_IN_PLAY} UNION SELECT digest FROM lists_in_use "
    f"UNION SELECT base FROM editions WHERE digest IN ({_IN_PLAY}))"
)


class StoredServer(Value):
    """A server of which something is stored. Its name is not, so the rest is there to tell which it is."""

    id: int
    hands: int
    last_played: str | None  # a day, as 2026-01-31


def stored_servers(path: Path) -> dict[int, StoredServer]:
    """By id. It writes nothing, so it is safe while the bot runs. Raises HostError if the file is not sound."""
    if not files.check(path):
        return {}
    with closing(files.read_only(path)) as db:
        holders = [name for name in _parents_first(db) if "guild_id" in _columns(db, name)]
        ids = {row[0] for name in holders for row in db.execute(f"SELECT DISTINCT guild_id FROM {name}")}
        played = "SELECT count(*), substr(max(ended_at), 1, 10) FROM results WHERE guild_id = ?"
        return {id: StoredServer(id, *db.execute(played, (id,)).fetchone()) for id in sorted(ids - {NO_SERVER})}


def stored_anywhere(path: Path, guild: int) -> StoredServer | None:
    """As the database has it or, if it has been deleted from there, as an upgrade's copy does."""
    found = stored_servers(path).get(guild)
    for copy in files.upgrade_copies(path):
        with suppress(HostError):
            found = found or stored_servers(copy).get(guild)
    return found


async def forget_server(path: Path, guild: int) -> None:
    """Deletes it from the database and its upgrades' copies. Raises HostError, as it does while a bot runs there."""
    ids = {"guild": guild, "alias": -secrets.randbelow(2**60) - 1}
    database = Database(path)
    await database.open()
    try:
        try:
            async with database.write() as write:
                with closing(files.read_only(path)) as db:
                    _unpack_solitaires(db, write, ids)
                    for sql in (*_deletions(db), SCRUB_LATER):
                        write.execute(sql, ids)
        except StoreError as error:
            raise HostError(f"Nothing was deleted, as {path} could not be changed ({error}).") from error
        try:
            await asyncio.to_thread(change_copies, path, lambda copy, _: _delete_from_copy(copy, ids))
        except StoreError as error:
            raise HostError(f"It is deleted, but not from an upgrade's copy ({error}); run this again.") from error
        try:
            await database.vacuum()
            await Forgetting(database).scrub()
        except StoreError as error:
            raise HostError(f"It is deleted, but traces stay in {path} until the bot starts ({error}).") from error
    finally:
        await database.close()


def _deletions(db: sqlite3.Connection) -> list[str]:
    deletes = [f"DELETE FROM {name} WHERE {rows}" for name, rows in rows_of_a_server(db).items()]
    dealt = _EVER_DEALT + (_AND_PACKED if _columns(db, "packed_hands") else "")
    unused_rulings = f"DELETE FROM editions WHERE digest NOT IN ({dealt})"  # a finished hand's way out needs its own
    return [*_KEEP_LAST_NUMBERS, *_RENAME_IN_SOLITAIRES, *deletes, unused_rulings, _DROP_UNUSED_WORDS]


def _unpack_solitaires(db: sqlite3.Connection, target: sqlite3.Connection | Write, ids: dict[str, int]) -> None:
    """Their deals name the server. The bot packs them again when it starts."""
    if _columns(db, "packed_hands"):  # an upgrade's copy may be older than that
        unpack_hands(db, target, f"table_id IN ({_BORROWERS})", ids)


def _delete_from_copy(copy: sqlite3.Connection, ids: dict[str, int]) -> None:
    copy.executescript("PRAGMA foreign_keys = ON; BEGIN IMMEDIATE")
    _unpack_solitaires(copy, copy, ids)
    run_those_that_fit(copy, _deletions(copy), ids)
    copy.execute("COMMIT")
    copy.execute("VACUUM")


def rows_of_a_server(db: sqlite3.Connection) -> dict[str, str]:
    """For each SQL table that can hold some, the condition that picks `:guild`'s rows, in an order to delete them."""
    conditions: dict[str, str] = {}
    for name in _parents_first(db):
        owners = [
            f"{column} IN (SELECT id FROM {parent} WHERE {conditions[parent]})"
            for column, parent in _references(db, name)
            if parent in conditions and "id" in _columns(db, parent)
        ]
        if "guild_id" in _columns(db, name):
            conditions[name] = "guild_id = :guild"
        elif owners:
            conditions[name] = " OR ".join(owners)
    return dict(reversed(conditions.items()))


def _parents_first(db: sqlite3.Connection) -> list[str]:
    """The SQL tables, each after any that it refers to."""
    names = [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
    parents = {name: {parent for _, parent in _references(db, name)} - {name} for name in names}
    return list(TopologicalSorter(parents).static_order())


def _references(db: sqlite3.Connection, name: str) -> set[tuple[str, str]]:
    """Each of its columns that refers to another SQL table, with that table."""
    declared = set(db.execute('SELECT "from", "table" FROM pragma_foreign_key_list(?)', (name,)))
    return declared | ({("table_id", "tables")} if "table_id" in _columns(db, name) else set())


def _columns(db: sqlite3.Connection, name: str) -> set[str]:
    return {row[0] for row in db.execute("SELECT name FROM pragma_table_info(?)", (name,))}
