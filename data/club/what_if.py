"""Works out ended seasons' standings on a copy in memory, to see what a change would do before it is made.

The copy has the same triggers as the database, so the same statements have the same effect. It blocks, and is for a
worker process.
"""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from data.club.leaderboards import wins_query
from data.club.ratings import ratings_in_order
from data.club.servers import rows_of_a_server
from data.errors import StoreError
from data.records.counting import Recount
from engine.club.leaderboards import Placing, Scope, by_rating, by_wins
from engine.club.ratings import NEWCOMER, Rating, RatingChange
from engine.club.seasons import Season

Standings = dict[int, list[Placing]]  # by season

_COPIED = {
    "tables",
    "players",
    "results",
    "lines",
    "ledger",
    "strikes",
    "seasons",
    "totals",
    "series_lines",
    "series_totals",
}


def standings_if(
    database: Path, guild: int, seasons: Sequence[Season], change: Recount | None
) -> tuple[Standings, Standings]:
    """Those seasons' standings by the hands as they are, and as they would be after the change. Raises StoreError."""
    try:
        with closing(sqlite3.connect("file::memory:", uri=True, isolation_level=None)) as db:
            _copy(db, database, guild)
            before = after = {season.id: _standings(db, guild, season) for season in seasons}
            if change:
                for sql in change.statements:
                    db.execute(sql, change.values)
                after = {season.id: _standings(db, guild, season) for season in seasons}
            return before, after
    except sqlite3.Error as error:
        raise StoreError(str(error)) from error


def _copy(db: sqlite3.Connection, database: Path, guild: int) -> None:
    db.execute("PRAGMA temp_store = MEMORY")  # so that no file but the database holds anyone's id
    db.execute("ATTACH ? AS live", (f"{database.resolve().as_uri()}?mode=ro",))
    db.execute("BEGIN")
    schema = db.execute("SELECT type, sql FROM live.sqlite_master WHERE name NOT GLOB 'sqlite_*'").fetchall()
    for kind, sql in schema:
        if kind != "trigger":
            db.execute(sql)
    for name, rows in reversed(rows_of_a_server(db).items()):
        if name in _COPIED:
            db.execute(f"INSERT INTO main.{name} SELECT * FROM live.{name} WHERE {rows}", {"guild": guild})
    for kind, sql in schema:
        if kind == "trigger":
            db.execute(sql)
    db.execute("COMMIT")
    db.execute("DETACH live")


def _standings(db: sqlite3.Connection, guild: int, season: Season) -> list[Placing]:
    if season.decided_by != "rating":
        scope = Scope(guild, season, by=season.decided_by, hands="online" if season.online_only else "all")
        return by_wins(db.execute(*wins_query(scope)).fetchall())
    first, last = db.execute("SELECT first_number, last_number FROM seasons WHERE id = ?", (season.id,)).fetchone()
    at_start: dict[int, Rating] = {}
    at_end: dict[int, Rating] = {}
    for number, changed in ratings_in_order(db, guild, 1, last, {}):
        (at_start if number < first else at_end).update(changed)
    gains = {person: rating.points - at_start.get(person, NEWCOMER).points for person, rating in at_end.items()}
    return [one._replace(rating=RatingChange(at_end[one.person], gains[one.person])) for one in by_rating(at_end)]
