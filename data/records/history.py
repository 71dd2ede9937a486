"""Finding past series and tournaments. A server sees only its own, and a person in a DM only their own series."""

import calendar
import glob
import re
from sqlite3 import Row

from data.sqlite.database import Database
from data.tables.codec import decode_rules
from data.venue import Venue
from engine.state.names import shown_name
from engine.state.stats import PastSeries, PastTournament

_MOST_TERMS = 8
_SAMPLE = 200
_STRUCK_SERIES = "SELECT target FROM strikes WHERE guild_id = :guild AND kind IN ('series', 'hand')"
_STRUCK_TOURNAMENTS = """SELECT iif(kind = 'hand', (SELECT CAST(heat AS INTEGER) FROM tables WHERE id = target), target)
    FROM strikes WHERE guild_id = :guild AND kind IN ('tournament', 'hand')"""
_NEWEST = "ORDER BY played_at DESC, table_id DESC"
# A word in another script has several spellings to look for, and this rules most rows out in one pass.
_NOT_ASCII = "length(words) < length(CAST(words AS BLOB))"
# A month's name, or its first three letters or more, and its number as it stands in a date.
_MONTHS = {
    name.lower()[:length]: f"-{number:02}-"
    for number, name in enumerate(calendar.month_name)
    for length in range(3, len(name) + 1)
}
_DAY, _MONTH = r"\d\d?(?:st|nd|rd|th)?", f"(?:{'|'.join(_MONTHS)})"
_TERM = re.compile(rf"\b(?:{_DAY} {_MONTH}|{_MONTH} {_DAY})\b|[^\s,·…]+", re.IGNORECASE | re.ASCII)


class HistoryStore:
    """Searches the `history` table, which its migration describes."""

    def __init__(self, database: Database) -> None:
        self._db = database

    async def latest(self, venue: Venue) -> int | None:
        """The series in which a hand last counted: in that channel, or for a DM, anywhere that its person sat."""
        source = "history WHERE guild_id = :guild AND channel = :place" if venue.in_server else _visible(venue)
        found: int | None = await self._db.value(f"SELECT table_id FROM {source} {_NEWEST} LIMIT 1", _ids(venue))
        return found

    async def last_day(self, table: int) -> str | None:
        day: str | None = await self._db.value(
            "SELECT substr(played_at, 1, 10) FROM history WHERE table_id = ?", (table,)
        )
        return day

    async def includes(self, venue: Venue, table: int) -> bool:
        sql = f"SELECT 1 FROM {_visible(venue)} AND table_id = :table"
        return bool(await self._db.value(sql, _ids(venue) | {"table": table}))

    async def search(self, venue: Venue, typed: str, most: int, struck: bool = False) -> list[PastSeries]:
        """The series with just that name, and then those with every word in their name, days or players.

        Each kind is newest first. With `struck`, only those that are struck off, or have a hand that is.
        """
        typed = " ".join(typed.split())
        parameters: dict[str, object] = {**_ids(venue), "typed": typed, "most": most}
        conditions = []
        for term in sorted(set(_TERM.findall(typed)))[:_MOST_TERMS]:
            spellings = _spellings(term)
            patterns = {f"s{len(parameters) + index}": _anywhere(one) for index, one in enumerate(spellings)}
            parameters.update(patterns)
            could_match = "1" if any(map(str.isascii, spellings)) else _NOT_ASCII
            conditions.append(f"({could_match} AND ({' OR '.join(f'words GLOB :{name}' for name in patterns)}))")
        if len(conditions) > 1:
            conditions = await self._rarest_first(venue, conditions, parameters)
        named = "name != '' AND name = :typed COLLATE NOCASE"
        sources = (
            f"tables CROSS JOIN history ON table_id = id WHERE tables.guild_id = :guild AND {named}"
            if venue.in_server
            else f"{_visible(venue)} AND EXISTS (SELECT 1 FROM tables WHERE id = table_id AND {named})",
            f"{_visible(venue)} AND {' AND '.join(conditions) or 1}",
        )
        found: dict[int, str] = {}
        only = f" AND table_id IN ({_STRUCK_SERIES})" if struck else ""
        for source in (source + only for source in sources):
            rows = await self._db.read(f"SELECT table_id, played_at FROM {source} {_NEWEST} LIMIT :most", parameters)
            found.update((table, played_at[:10]) for table, played_at in rows)
        return await self._described(dict(list(found.items())[:most]))

    async def tournaments(self, venue: Venue, typed: str, struck: bool = False) -> list[PastTournament]:
        """Those that have begun, with every word in their name, their day or their entrants' names. Newest first."""
        if not venue.in_server:
            return []
        rows = await self._db.read(
            f"""SELECT id, name, day, lower(name || ' ' || day || ' ' || coalesce(entrants, '')) FROM (
                SELECT id, name, date(opened_at, 'unixepoch') AS day,
                    (SELECT group_concat(name, ' ') FROM entrants WHERE tournament_id = id) AS entrants
                FROM tournaments WHERE guild_id = :guild AND rounds != '[]'
                AND (NOT :struck OR id IN ({_STRUCK_TOURNAMENTS}))
            ) ORDER BY id DESC""",
            {"guild": venue.guild, "struck": struck},
        )
        terms = [_spellings(term) for term in sorted(set(_TERM.findall(typed)))[:_MOST_TERMS]]
        return [
            PastTournament(id, name, day)
            for id, name, day, words in rows
            if all(any(spelling in words for spelling in term) for term in terms)
        ]

    async def _rarest_first(self, venue: Venue, conditions: list[str], parameters: dict[str, object]) -> list[str]:
        """Ordered by how few of the latest series meet them, so that most rows are ruled out by one test."""
        totals = ", ".join(f"total({condition} > 0)" for condition in conditions)
        sample = f"SELECT words FROM {_visible(venue)} {_NEWEST} LIMIT {_SAMPLE}"
        (met,) = await self._db.read(f"SELECT {totals} FROM ({sample})", parameters)
        return [condition for _, condition in sorted(zip(met, conditions, strict=True))]

    async def _described(self, last_days: dict[int, str]) -> list[PastSeries]:
        players: dict[int, list[Row]] = {}
        for row in await self._db.read(
            f"""SELECT id, tables.name, rules, person_id, players.name AS player
            FROM tables JOIN players ON table_id = id
            WHERE id IN ({", ".join("?" * len(last_days))}) ORDER BY id, gone, position""",
            list(last_days),
        ):
            players.setdefault(row["id"], []).append(row)
        return [
            PastSeries(
                table,
                rows[0]["name"],
                decode_rules(rows[0]["rules"]),
                day,
                tuple(shown_name(row["person_id"], row["player"]) for row in rows),
            )
            for table, day in last_days.items()
            if (rows := players.get(table))
        ]


def _visible(venue: Venue) -> str:
    """The FROM and WHERE of a query for the series that may be seen from there."""
    if venue.in_server:
        return "history WHERE guild_id = :guild"
    return "players CROSS JOIN history USING (table_id) WHERE person_id = :place"


def _ids(venue: Venue) -> dict[str, int]:
    return {"guild": venue.guild, "place": venue.place}


def _anywhere(text: str) -> str:
    """A GLOB pattern for rows that hold the text. That is a third quicker than `instr`."""
    return f"*{glob.escape(text)}*"


def _spellings(term: str) -> set[str]:
    """What to look for in `words`, for one word or date as it was typed."""
    # SQLite's `lower` changes only A to Z, so other letters are looked for in each case that a name would have.
    cased = (term, term.lower(), term.upper(), term.title())
    spellings = {spelling.encode().lower().decode() for spelling in cased}
    parts = sorted(term.lower().split())  # a day's number sorts before a month's name
    if month := _MONTHS.get(parts[-1] if parts else ""):
        spellings.add(month + (parts[0].rstrip("stndrh").zfill(2) if len(parts) > 1 else ""))
    return spellings
