"""Challenges, the dailies among them, and people's first attempts."""

from datetime import datetime
from sqlite3 import Row

from data.club.dailies import DailyStore
from data.sqlite.database import Database
from data.tables import disk_use
from data.tables.codec import decode_rules, encode_rules
from data.venue import Venue
from engine.club.challenges import Attempt, Challenge, Deal
from engine.state.places import shared_places
from engine.state.stats import Listing, page_of
from engine.value import replace

PAGE = 20
_RUNNING = "challenges WHERE guild_id AND NOT over"
# An attempt, once for each server that lists it. A daily's that none lists has the server 0.
_ATTEMPTS = """SELECT attempts.person_id, coalesce(members.name, attempts.name) AS name, attempts.table_id,
        ended_at, seconds, coalesce(dumps, 0), coalesce(words, 0), day,
        coalesce(members.guild_id, challenges.guild_id) AS server
    FROM challenges CROSS JOIN attempts ON challenge = id
    LEFT JOIN daily_members AS members ON day IS NOT NULL AND members.person_id = attempts.person_id
    LEFT JOIN results ON results.table_id = attempts.table_id LEFT JOIN lines ON lines.table_id = attempts.table_id
    WHERE id = :id"""
_LISTED = f"""{_ATTEMPTS} AND NOT EXISTS (
    SELECT 1 FROM strikes WHERE strikes.guild_id = coalesce(members.guild_id, challenges.guild_id)
    AND kind = 'person' AND target = attempts.person_id AND struck_at >= opened_at)"""
_THEIR_SERVERS = """SELECT guild_id FROM challenges WHERE id = :id AND guild_id
    UNION SELECT members.guild_id FROM challenges CROSS JOIN daily_members AS members
    WHERE id = :id AND NOT challenges.guild_id AND person_id = :person"""


class ChallengeStore:
    """Reads and writes challenges. An attempt is written with its deal, by `data/tables/attempts.py`."""

    def __init__(self, database: Database, dailies: DailyStore) -> None:
        self._db, self._dailies = database, dailies

    async def get(self, id: str) -> Challenge | None:
        return next(iter(await self._read("challenges WHERE id = ?", id)), None)

    async def follower(self, id: str) -> Challenge | None:
        """The latest that was posted as another go after that one."""
        source = "challenges WHERE id = (SELECT followed_by FROM challenges WHERE id = ?)"
        return next(iter(await self._read(source, id)), None)

    async def running(self) -> list[Challenge]:
        """Those in servers whose closing has not been dealt with."""
        return await self._read(_RUNNING)

    async def add(self, challenge: Challenge, now: datetime, follows: str | None = None) -> Challenge:
        """Returns what is stored under its id, which for a daily may have got there first."""
        row = (challenge.id, encode_rules(challenge.rules), challenge.deal.stack, "\n".join(challenge.deal.solution))
        async with self._db.write() as db:
            db.execute(
                "INSERT OR IGNORE INTO challenges "
                "(id, rules, stack, solution, opened_at, closes_at, guild_id, channel) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                (*row, challenge.opened_at, challenge.closes_at, challenge.guild, challenge.channel),
            )
            db.execute("UPDATE challenges SET followed_by = ? WHERE id = ?", (challenge.id, follows))
            if challenge.guild:
                disk_use.count_challenge(db, Venue(challenge.guild, challenge.channel), now)
        return await self.get(challenge.id) or challenge

    async def check_room(self, venue: Venue, now: datetime) -> None:
        """Raises a Refusal if that server may store no more this month."""
        disk_use.check(venue, await disk_use.this_month(self._db, venue, now))

    async def next_closing(self) -> float | None:
        """When `close_due` next has something to do."""
        at: float | None = await self._db.value(
            f"""SELECT min(at) FROM (SELECT min(closes_at) AS at FROM {_RUNNING}
            UNION ALL SELECT closes_at FROM spent_attempts CROSS JOIN challenges ON id = challenge)"""
        )
        return at

    async def close_due(self, now: float) -> None:
        async with self._db.write() as db:
            db.execute("UPDATE challenges SET over = 1 WHERE guild_id AND NOT over AND closes_at <= ?", (now,))
            db.execute(
                "DELETE FROM spent_attempts WHERE (SELECT closes_at FROM challenges WHERE id = challenge) <= ?", (now,)
            )

    async def card(self, id: str) -> tuple[int | None, int | None]:
        """Its card's message, and a checksum of what that says."""
        ((message, mark),) = await self._db.read("SELECT card_id, card_mark FROM challenges WHERE id = ?", (id,))
        return message, mark

    async def save_card(self, id: str, message: int | None, mark: int | None) -> None:
        await self._db.run("UPDATE challenges SET card_id = ?, card_mark = ? WHERE id = ?", (message, mark, id))

    async def attempt(self, id: str, person: int, today: str) -> Attempt | None:
        rows = await self._db.read(f"{_ATTEMPTS} AND attempts.person_id = :person", {"id": id, "person": person})
        if not rows:
            return None
        return await self._with_streak(_attempt(rows[0]), await self.get(id) if rows[0]["day"] else None, today)

    async def beginnings(self) -> dict[int, float]:
        """When each attempt that may still be live began, by table."""
        rows = await self._db.read(
            """SELECT id, began_at FROM tables INDEXED BY open_tables CROSS JOIN attempts
            ON person_id = place AND table_id = id WHERE NOT closed AND began_at IS NOT NULL"""
        )
        return {table: began_at for table, began_at in rows}

    async def standings(self, id: str, guild: int) -> list[Attempt]:
        """Fastest first. Times that show as the same second share a place, and an unfinished attempt has none."""
        rows = await self._db.read(
            f"SELECT * FROM ({_LISTED}) WHERE server = :guild AND server ORDER BY seconds IS NULL, seconds, table_id",
            {"id": id, "guild": guild},
        )
        places = dict(enumerate(shared_places([round(row["seconds"]) for row in rows if row["seconds"] is not None])))
        return [_attempt(row, places.get(index)) for index, row in enumerate(rows)]

    async def leaderboard(self, id: str, guild: int, page: int, asker: int, today: str) -> Listing[Attempt]:
        """A page of the standings, with a daily's streaks."""
        challenge = await self.get(id)
        listing = page_of(await self.standings(id, guild), page, PAGE, lambda attempt: attempt.person == asker)
        shown = {attempt: await self._with_streak(attempt, challenge, today) for attempt in listing.shown}
        return listing.mapped(shown.__getitem__)

    async def servers(self, id: str, person: int) -> list[int]:
        """Those that would list their attempt."""
        return [guild for (guild,) in await self._db.read(_THEIR_SERVERS, {"id": id, "person": person})]

    async def leader(self, id: str, person: int) -> Attempt | None:
        """The fastest in any list that they are on. Failing that it is the fastest of all, with no name."""
        rows = await self._db.read(
            f"""SELECT *, server IN ({_THEIR_SERVERS}) AS known FROM ({_LISTED}) WHERE seconds IS NOT NULL
            ORDER BY known DESC, seconds, table_id LIMIT 1""",
            {"id": id, "person": person},
        )
        return replace(_attempt(rows[0]), name=rows[0]["name"] if rows[0]["known"] else "") if rows else None

    async def claim_telling(self, id: str, person: int) -> bool:
        """True the first time only. The caller must not ask twice at once."""
        theirs = "WHERE challenge = ? AND person_id = ?"
        if await self._db.value(f"SELECT told FROM attempts {theirs}", (id, person)) != 0:
            return False
        await self._db.run(f"UPDATE attempts SET told = 1 {theirs}", (id, person))
        return True

    async def _with_streak(self, attempt: Attempt, challenge: Challenge | None, today: str) -> Attempt:
        if challenge is None or not (day := challenge.rules.day):
            return attempt
        return replace(attempt, streak=await self._dailies.streak(attempt.person, challenge.rules.language, day, today))

    async def _read(self, source: str, *values: str) -> list[Challenge]:
        return [
            Challenge(decode_rules(rules), Deal(stack, tuple(solution.split("\n"))), *rest)
            for rules, stack, solution, *rest in await self._db.read(
                f"SELECT rules, stack, solution, opened_at, closes_at, guild_id, channel FROM {source}", values
            )
        ]


def _attempt(row: Row, place: int | None = None) -> Attempt:
    person, name, table, ended_at, seconds, dumps, words, *_ = row
    return Attempt(person, name, table, ended_at, seconds, dumps, words, place)
