"""Servers' word lists, and their rulings on single words."""

from collections.abc import Collection
from dataclasses import dataclass

from data.database import Database


@dataclass(frozen=True, slots=True)
class Edition:
    """A list with a server's rulings as they stood, so that a hand keeps the words that it began with."""

    base: str
    allowed: frozenset[str]
    banned: frozenset[str]


@dataclass(frozen=True, slots=True)
class UploadedList:
    """A list that a server has uploaded. Its words are stored once, under their digest."""

    digest: str
    size: int  # in words


@dataclass(frozen=True, slots=True)
class ServerWords:
    """One server's uploaded lists, its default, and its rulings on single words."""

    lists: dict[str, UploadedList]  # by name
    default: str | None
    allowed: frozenset[str]
    banned: frozenset[str]


class ListStore:
    """Reads and writes word lists, editions and rulings."""

    def __init__(self, database: Database) -> None:
        self._db = database

    async def of_server(self, guild: int) -> ServerWords:
        lists = await self._db.read("SELECT name, digest, size FROM server_lists WHERE guild_id = ?", (guild,))
        rulings = await self._db.read("SELECT word, allowed FROM rulings WHERE guild_id = ?", (guild,))
        return ServerWords(
            {name: UploadedList(digest, size) for name, digest, size in lists},
            await self._db.value("SELECT name FROM server_defaults WHERE guild_id = ?", (guild,)),
            frozenset(word for word, allowed in rulings if allowed),
            frozenset(word for word, allowed in rulings if not allowed),
        )

    async def words(self, digest: str) -> bytes | None:
        packed: bytes | None = await self._db.value("SELECT words FROM word_lists WHERE digest = ?", (digest,))
        return packed

    async def keep(self, digest: str, packed: bytes) -> None:
        await self._db.run("INSERT OR IGNORE INTO word_lists VALUES (?, ?)", (digest, packed))

    async def add(self, guild: int, name: str, digest: str, size: int) -> None:
        await self._db.run("INSERT OR REPLACE INTO server_lists VALUES (?, ?, ?, ?)", (guild, name, digest, size))

    async def remove(self, guild: int, name: str) -> None:
        async with self._db.write() as db:
            db.execute("DELETE FROM server_lists WHERE guild_id = ? AND name = ?", (guild, name))
            db.execute("DELETE FROM server_defaults WHERE guild_id = ? AND name = ?", (guild, name))

    async def set_default(self, guild: int, name: str) -> None:
        await self._db.run("INSERT OR REPLACE INTO server_defaults VALUES (?, ?)", (guild, name))

    async def rule(self, guild: int, word: str, allowed: bool | None) -> None:
        """None takes a ruling back."""
        if allowed is None:
            await self._db.run("DELETE FROM rulings WHERE guild_id = ? AND word = ?", (guild, word))
        else:
            await self._db.run("INSERT OR REPLACE INTO rulings VALUES (?, ?, ?)", (guild, word, allowed))

    async def edition(self, digest: str) -> Edition | None:
        rows = await self._db.read("SELECT base, allowed, banned FROM editions WHERE digest = ?", (digest,))
        return Edition(rows[0][0], frozenset(rows[0][1].split()), frozenset(rows[0][2].split())) if rows else None

    async def keep_edition(self, digest: str, edition: Edition) -> None:
        row = (digest, edition.base, " ".join(edition.allowed), " ".join(edition.banned))
        await self._db.run("INSERT OR IGNORE INTO editions VALUES (?, ?, ?, ?)", row)

    async def prune(self, in_play: Collection[str]) -> None:
        """Drops the lists that no server has and no live hand uses."""
        wanted = "(SELECT value FROM json_each(:digests))"
        digests = {"digests": "[" + ",".join(f'"{digest}"' for digest in in_play) + "]"}
        async with self._db.write() as db:
            db.execute(f"DELETE FROM editions WHERE digest NOT IN {wanted}", digests)
            db.execute(
                f"DELETE FROM word_lists WHERE digest NOT IN {wanted} "
                "AND digest NOT IN (SELECT digest FROM server_lists UNION SELECT base FROM editions)",
                digests,
            )
