"""Tournaments and their entrants, saved and loaded."""

import logging
import sqlite3
from collections.abc import Sequence

import msgspec

from data.sqlite.database import Database
from data.stored_json import from_json, to_json
from data.venue import Venue
from engine.tournaments.notices import Notice
from engine.tournaments.tournament import Entrant, Plan, Round, Tournament
from engine.value import Value

log = logging.getLogger(__name__)


class SavedTournament(Value):
    """A tournament as it was read back, with where it is and what has been posted of it."""

    tournament: Tournament
    venue: Venue
    card_id: int | None = None
    announced: int = 0
    untold: tuple[Notice, ...] = ()


class TournamentStore:
    """Reads and writes tournaments."""

    def __init__(self, database: Database) -> None:
        self._db = database

    async def save(
        self, venue: Venue, tournament: Tournament, game_time: float, notices: Sequence[Notice] = ()
    ) -> None:
        """Ids and names are written only when they are new, so that this can never undo a `/forget-me`."""
        plan, rounds = to_json(tournament.plan), to_json(tournament.rounds)
        async with self._db.write() as db:
            db.execute(
                "INSERT INTO tournaments (id, guild_id, place, name, organiser, opened_at, plan, stage, rounds, "
                "reminded, champion) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11) "
                "ON CONFLICT (id) DO UPDATE SET plan = ?7, stage = ?8, rounds = ?9, reminded = ?10, champion = ?11",
                (
                    *(tournament.id, venue.guild, venue.place, tournament.name, tournament.organiser),
                    *(tournament.opened_at, plan, tournament.stage, rounds, tournament.reminded, tournament.champion),
                ),
            )
            db.executemany(
                "INSERT INTO entrants VALUES (?1, ?2, ?3, ?4, ?5) "
                "ON CONFLICT (tournament_id, number) DO UPDATE SET status = ?5",
                [(tournament.id, n, one.person, one.name, one.status) for n, one in enumerate(tournament.entrants)],
            )
            db.executemany("INSERT OR IGNORE INTO tournament_notices VALUES (?, ?)", _rows(tournament.id, notices))
            # A ready check's end is in game time, which a crash must not set back to long before it.
            db.execute("INSERT OR REPLACE INTO meta VALUES ('clock', ?)", (game_time,))

    async def save_card(self, id: int, card_id: int | None, announced: int) -> None:
        await self._db.run("UPDATE tournaments SET card_id = ?, announced = ? WHERE id = ?", (card_id, announced, id))

    async def delete_notices(self, id: int, notices: Sequence[Notice]) -> None:
        async with self._db.write() as db:
            db.executemany("DELETE FROM tournament_notices WHERE tournament_id = ? AND notice = ?", _rows(id, notices))

    async def last_id(self) -> int:
        """The highest that a tournament has ever had, even one that was deleted with its server."""
        deleted = await self._db.value("SELECT value FROM meta WHERE key = 'last tournament'") or 0
        return max(deleted, await self._db.value("SELECT max(id) FROM tournaments") or 0)

    async def load_unfinished(self) -> list[SavedTournament]:
        """Those that have not ended, and those whose last standings or notices were never sent."""
        unposted = "stage = 'over' AND json_valid(rounds) AND announced < json_array_length(rounds)"
        untold = "id IN (SELECT tournament_id FROM tournament_notices)"
        return await self._load(f"stage IN ('entry', 'running') OR {unposted} OR {untold}")

    async def load(self, id: int) -> SavedTournament | None:
        return next(iter(await self._load("id = ?", id)), None)

    async def latest(self, venue: Venue) -> int | None:
        """The last one that was played in that channel, or else anywhere in its server."""
        found: int | None = await self._db.value(
            "SELECT id FROM tournaments WHERE guild_id = ? AND rounds != '[]' ORDER BY place = ? DESC, id DESC LIMIT 1",
            (venue.guild, venue.place),
        )
        return found

    async def table_of(self, heat: str) -> int | None:
        found: int | None = await self._db.value("SELECT id FROM tables WHERE heat = ?", (heat,))
        return found

    async def titles(self, guild: int | None, person: int) -> list[str]:
        """The tournaments that they have won, newest first: in that server, or with None anywhere."""
        rows = await self._db.read(
            """SELECT tournaments.name FROM entrants JOIN tournaments ON id = tournament_id AND champion = number
            WHERE person_id = ? AND coalesce(guild_id = ?, 1) AND NOT EXISTS (
                SELECT 1 FROM strikes WHERE strikes.guild_id = tournaments.guild_id AND (
                    kind = 'tournament' AND target = id
                    OR kind = 'person' AND target = person_id AND struck_at >= opened_at)
            ) ORDER BY id DESC""",
            (person, guild),
        )
        return [row[0] for row in rows]

    async def _load(self, where: str, *parameters: int) -> list[SavedTournament]:
        found = []
        for row in await self._db.read(f"SELECT * FROM tournaments WHERE {where} ORDER BY id", parameters):
            entrants = await self._db.read(
                "SELECT person_id, name, status FROM entrants WHERE tournament_id = ? ORDER BY number", (row["id"],)
            )
            notices = await self._db.read(
                "SELECT notice FROM tournament_notices WHERE tournament_id = ? ORDER BY rowid", (row["id"],)
            )
            try:
                tournament = _tournament(row, entrants)
                untold = tuple(from_json(Notice, notice) for (notice,) in notices)
            except ValueError:
                log.error("tournament %d: left out, as it cannot be read", row["id"])
                continue
            venue = Venue(row["guild_id"], row["place"])
            found.append(SavedTournament(tournament, venue, row["card_id"], row["announced"], untold))
        return found


def _rows(id: int, notices: Sequence[Notice]) -> list[tuple[int, str]]:
    return [(id, to_json(notice)) for notice in notices]


def _rounds(text: str) -> tuple[Round, ...]:
    """Up to format 11 a round had one `bye` at most."""
    stored = from_json(list[dict[str, object]], text)
    mended = [{"byes": [one["bye"]], **one} if "bye" in one else one for one in stored]
    return msgspec.convert(mended, tuple[Round, ...], strict=False)


def _tournament(row: sqlite3.Row, entrants: list[sqlite3.Row]) -> Tournament:
    return Tournament(
        row["id"],
        row["name"],
        row["organiser"],
        from_json(Plan, row["plan"]),
        row["opened_at"],
        row["stage"],
        tuple(Entrant(*entrant) for entrant in entrants),
        _rounds(row["rounds"]),
        bool(row["reminded"]),
        row["champion"],
    )
