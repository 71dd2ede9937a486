"""Servers' word lists, and their rulings on single words.

A list's words are stored once, under their digest, for as long as something names them: a server, the host's folder,
or an open table whose latest hand was dealt with them. The words are deleted when the last such row goes.
"""

from collections.abc import Collection, Mapping
from pathlib import Path

from data.sqlite.database import Database, read_directly
from data.sqlite.writes import Write
from engine.board.alphabet import ENGLISH
from engine.value import Value

_FIRST_BUILT_IN = "47fb4704f17f32676f7f"  # release 0.1.0's, which did not note its own
_DROP_UNUSED = "DELETE FROM word_lists WHERE digest NOT IN (SELECT digest FROM lists_in_use)"
# In one query, as every Split waits for it.
_OF_SERVER = """SELECT 'list', name, digest, size, file, language
        FROM server_lists JOIN uploaded_files USING (guild_id, name) WHERE guild_id = ?1
    UNION ALL SELECT 'ruling', word, allowed, NULL, NULL, NULL FROM rulings WHERE guild_id = ?1 AND language = ?2
    UNION ALL SELECT 'default', name, NULL, NULL, NULL, NULL FROM server_defaults
        WHERE guild_id = ?1 AND language = ?2"""
_RENAME_IN_RULES = """UPDATE {table} SET rules = json_set(rules, '$.words', :new)
    WHERE rtrim(json_extract(rules, '$.words'), '-') = :old AND json_extract(rules, '$.words') != :new
    AND (coalesce(nullif(json_extract(rules, '$.words_of'), 0), guild_id), json_extract(rules, '$.words'))
        NOT IN (SELECT guild_id, name FROM server_lists)"""


class Edition(Value):
    """A list with a server's rulings as they stood, so that a hand keeps the words that it began with."""

    base: str
    allowed: frozenset[str]
    banned: frozenset[str]


class UploadedList(Value):
    """A list that a server has uploaded. Its words are stored once, under their digest."""

    digest: str
    size: int  # in words
    file: str  # the name of the file that it came from
    language: str = ENGLISH


class ServerWords(Value):
    """One server's uploaded lists, with its default and its rulings on single words in one language."""

    lists: dict[str, UploadedList]  # by name, in every language
    default: str | None
    allowed: frozenset[str]
    banned: frozenset[str]


class DealtWith(Value):
    """The words of a hand that is being dealt, to be saved with its deal."""

    digest: str
    edition: Edition
    stored: bool  # false for the built-in list


class ListStore:
    """Reads and writes word lists, editions and rulings."""

    def __init__(self, database: Database) -> None:
        self._db = database

    @property
    def path(self) -> Path:
        """The database's file, for `stored_words`."""
        return self._db.path

    async def of_server(self, guild: int, language: str = ENGLISH) -> ServerWords:
        rows = await self._db.read(_OF_SERVER, (guild, language))
        rulings = {word: allowed for kind, word, allowed, *_ in rows if kind == "ruling"}
        return ServerWords(
            {name: UploadedList(*rest) for kind, name, *rest in rows if kind == "list"},
            next((name for kind, name, *_ in rows if kind == "default"), None),
            frozenset(word for word, allowed in rulings.items() if allowed),
            frozenset(word for word, allowed in rulings.items() if not allowed),
        )

    async def bytes_beside(self, guild: int, name: str) -> int:
        """The disk that a server's uploads would still take without that one, with old ones that its tables use."""
        total: int = await self._db.value(
            """SELECT coalesce(sum(length(words)), 0) FROM word_lists WHERE digest IN (
                SELECT digest FROM server_lists WHERE guild_id = :guild AND name != :name
                UNION SELECT digest FROM table_lists CROSS JOIN tables ON id = table_id
                WHERE :guild IN (guild_id, json_extract(rules, '$.words_of'))
                EXCEPT SELECT digest FROM host_lists)""",
            {"guild": guild, "name": name},
        )
        return total

    async def add(self, guild: int, name: str, upload: UploadedList, packed: bytes) -> None:
        """Stores a list under that name, in place of any that had it."""
        async with self._db.write() as db:
            db.execute("DELETE FROM server_lists WHERE guild_id = ? AND name = ?", (guild, name))
            db.execute("INSERT OR IGNORE INTO word_lists VALUES (?, ?)", (upload.digest, packed))
            row = (guild, name, upload.digest, upload.size, upload.language)
            db.execute("INSERT INTO server_lists VALUES (?, ?, ?, ?, ?)", row)
            db.execute(
                "DELETE FROM server_defaults WHERE guild_id = ? AND name = ? AND language != ?",
                (guild, name, upload.language),
            )
            db.execute("INSERT INTO uploaded_files VALUES (?, ?, ?)", (guild, name, upload.file))

    async def add_from_host(self, file: str, digest: str, packed: bytes) -> None:
        """Stores what a file in the host's folder now holds, in place of what it held."""
        async with self._db.write() as db:
            db.execute("INSERT OR IGNORE INTO word_lists VALUES (?, ?)", (digest, packed))
            db.execute("INSERT OR REPLACE INTO meta VALUES (?, ?)", (_host_key(file), digest))
            db.execute(_DROP_UNUSED)

    async def remove(self, guild: int, name: str) -> None:
        async with self._db.write() as db:
            db.execute("DELETE FROM server_lists WHERE guild_id = ? AND name = ?", (guild, name))
            db.execute("DELETE FROM server_defaults WHERE guild_id = ? AND name = ?", (guild, name))

    async def set_default(self, guild: int, name: str, language: str = ENGLISH) -> None:
        await self._db.run("INSERT OR REPLACE INTO server_defaults VALUES (?, ?, ?)", (guild, name, language))

    async def rule(self, guild: int, word: str, allowed: bool | None, language: str = ENGLISH) -> None:
        """None takes a ruling back."""
        if allowed is None:
            sql = "DELETE FROM rulings WHERE guild_id = ? AND word = ? AND language = ?"
            await self._db.run(sql, (guild, word, language))
        else:
            await self._db.run("INSERT OR REPLACE INTO rulings VALUES (?, ?, ?, ?)", (guild, word, allowed, language))

    async def edition(self, digest: str) -> Edition | None:
        rows = await self._db.read("SELECT base, allowed, banned FROM editions WHERE digest = ?", (digest,))
        return Edition(rows[0][0], frozenset(rows[0][1].split()), frozenset(rows[0][2].split())) if rows else None

    async def has(self, digest: str) -> bool:
        return bool(await self._db.value("SELECT 1 FROM word_lists WHERE digest = ?", (digest,)))

    async def defaults_chosen(self) -> list[tuple[int, str]]:
        """Pairs of a server and a language for which it has chosen a default list."""
        rows = await self._db.read("SELECT guild_id, language FROM server_defaults")
        return [(guild, language) for guild, language in rows]

    async def was_built_in(self, digest: str) -> bool:
        """Whether that is the built-in list of this release or an earlier one."""
        noted = await self._db.value("SELECT 1 FROM meta WHERE key = ?", (_built_in_key(digest),))
        return bool(noted) or digest == _FIRST_BUILT_IN

    async def has_old_names(self) -> bool:
        return bool(await self._db.value("SELECT 1 FROM meta WHERE key = 'old list names'"))

    async def replace_old_names(self, names: Mapping[str, str]) -> None:
        """Renames the host's lists wherever they were chosen. An upload of the same name was meant first, and stays."""
        pairs = [{"old": old, "new": new} for old, new in names.items()]
        async with self._db.write() as db:
            db.executemany(
                """UPDATE server_defaults SET name = :new WHERE rtrim(name, '-') = :old
                AND (guild_id, name) NOT IN (SELECT guild_id, name FROM server_lists)""",
                pairs,
            )
            for table in ("tables", "results"):
                db.executemany(_RENAME_IN_RULES.format(table=table), pairs)
            db.execute("DELETE FROM meta WHERE key = 'old list names'")

    async def tidy(self, built_in: str, host_files: Collection[str]) -> None:
        """For start-up. Notes the built-in list's digest, and drops lists whose files have left the host's folder."""
        gone = {key for (key,) in await self._db.read("SELECT key FROM host_lists")} - set(map(_host_key, host_files))
        async with self._db.write() as db:
            _note_built_in(db, built_in)
            db.executemany("DELETE FROM meta WHERE key = ?", [(key,) for key in gone])
            db.execute(_DROP_UNUSED)


def _built_in_key(digest: str) -> str:
    return f"built-in list {digest}"


def _note_built_in(db: Write, digest: str) -> None:
    db.execute("INSERT OR IGNORE INTO meta VALUES (?, 1)", (_built_in_key(digest),))


def _host_key(file: str) -> str:
    return f"host list {file!a}"  # a file's name need not be valid text


def stored_words(database: Path, digest: str) -> bytes | None:
    """A list as it was packed, or None if it is not stored. This blocks."""
    rows = read_directly(database, "SELECT words FROM word_lists WHERE digest = ?", (digest,))
    return rows[0][0] if rows else None


def hold_words(db: Write, table_id: int, dealt: DealtWith) -> None:
    """Keeps a hand's words: its rulings for good, and its list until the table deals again or closes.

    If the list was deleted a moment ago, the foreign key fails the whole write, so no hand begins without its words.
    """
    edition = dealt.edition
    if dealt.digest != edition.base:
        row = (dealt.digest, edition.base, " ".join(sorted(edition.allowed)), " ".join(sorted(edition.banned)))
        db.execute("INSERT OR IGNORE INTO editions VALUES (?, ?, ?, ?)", row)
    release_words(db, table_id)
    if dealt.stored:
        db.execute("INSERT INTO table_lists VALUES (?, ?)", (table_id, edition.base))
    else:
        _note_built_in(db, edition.base)


def release_words(db: Write, table_id: int) -> None:
    db.execute("DELETE FROM table_lists WHERE table_id = ?", (table_id,))
