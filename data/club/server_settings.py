"""Servers' settings, and the days on which their people played."""

from collections.abc import Mapping

from msgspec.structs import fields

from data.sqlite.database import Database
from engine.board.alphabet import ENGLISH
from engine.club.settings import ServerSettings

_COLUMNS = tuple(field.name for field in fields(ServerSettings))
_FLAGS = ("family", "channel_deleted")


class ServerSettingsStore:
    """Reads and writes what `/server settings` sets. A server's dailies are those of the people on its leaderboard."""

    def __init__(self, database: Database) -> None:
        self._db = database

    async def load(self) -> dict[int, ServerSettings]:
        """By server. One that has never set anything is not among them."""
        loaded = {}
        for row in await self._db.read("SELECT * FROM server_settings"):
            values = {name: row[name] for name in _COLUMNS}
            values.update((name, bool(row[name])) for name in _FLAGS)
            loaded[row["guild_id"]] = ServerSettings(**values)
        return loaded

    async def save(self, guild: int, changes: Mapping[str, object]) -> None:
        """Writes only those fields of ServerSettings, so that two changes at once do not undo each other."""
        columns = ", ".join(f"{name} = :{name}" for name in _COLUMNS if name in changes)
        async with self._db.write() as db:
            db.execute("INSERT OR IGNORE INTO server_settings (guild_id) VALUES (?)", (guild,))
            db.execute(f"UPDATE server_settings SET {columns} WHERE guild_id = :guild", {**changes, "guild": guild})

    async def last_played(self, guild: int, before: str) -> str | None:
        """The latest day before that one on which a hand ended in the server, or one of its people began a daily."""
        day: str | None = await self._db.value(
            """SELECT max(day) FROM (
                SELECT substr(max(ended_at), 1, 10) AS day FROM results WHERE guild_id = :guild AND ended_at < :before
                UNION ALL
                SELECT (SELECT max(day) FROM attempts WHERE person_id = members.person_id AND day < :before)
                FROM daily_members AS members WHERE guild_id = :guild)""",
            {"guild": guild, "before": before},
        )
        return day

    async def days_finished(self, guild: int, language: str) -> set[str]:
        """The days whose daily in that language one of the server's people finished at their first attempt."""
        rows = await self._db.read(
            """SELECT json_extract(rules, '$.day') FROM challenges WHERE NOT guild_id
            AND coalesce(json_extract(rules, '$.language'), ?) = ? AND EXISTS (
                SELECT 1 FROM daily_members CROSS JOIN attempts USING (person_id) CROSS JOIN results USING (table_id)
                WHERE daily_members.guild_id = ? AND challenge = challenges.id AND how = 'bananas')""",
            (ENGLISH, language, guild),
        )
        return {row[0] for row in rows}
