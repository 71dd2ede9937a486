"""Stored ratings and totals follow the results, whatever is done to them and in whatever order."""

from collections import Counter
from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from data.club.ratings import rate_next
from data.club.what_if import standings_if
from data.records.counting import striking
from data.store import Store
from data.venue import Venue
from engine.club.leaderboards import Scope
from engine.club.seasons import Season, under_way
from engine.club.strikes import Target
from engine.rules import ruleset
from engine.state.series import Line, Result
from engine.state.table import Player, Table
from engine.value import replace
from tests.support.disk import sql
from tests.support.league import ratings_after

GUILD, PEOPLE = 7, range(1, 7)
VENUE, RULES = Venue(GUILD, 70), ruleset(best_of=3)
JANUARY = datetime(2026, 1, 31, 23, 0, tzinfo=UTC)


class Server:
    """Saves hands through the store, and keeps its own list of them to check the store by."""

    def __init__(self, store, path):
        self.store, self.path, self.now = store, path, JANUARY
        self.tables, self.hands, self.struck = {}, [], set()

    async def play(self, id, people):
        """The first of them wins."""
        before = self.tables.get(id)
        table = before or Table(id, RULES, 0, tuple(Player(person, f"P{person}") for person in PEOPLE))
        lines = tuple(Line(person, seat, won=not seat) for seat, person in enumerate(people))
        result = Result(table.hand_number + 1, RULES, "bananas", 60, lines)
        await self._save(before, replace(table, results=(*table.results, result), hand_number=result.number))
        season = under_way(await self.store.seasons.seasons(GUILD))
        self.hands.append((id, result.number, people, {"", f"{self.now:%Y-%m}", season and season.id}))

    async def take_back(self, hand):
        self.hands.remove(hand)
        table = self.tables[hand[0]]
        await self._save(table, replace(table, results=tuple(one for one in table.results if one.number != hand[1])))

    async def toggle_strike(self, id):
        self.struck ^= {id}
        await self.store.ratings.recount(striking(GUILD, Target("series", id), id not in self.struck, 0))

    async def _save(self, before, table):
        wins = Counter(result.winners[0] for result in table.results).most_common(1)
        table = self.tables[table.id] = replace(table, champions=tuple(person for person, won in wins if won > 1))
        await self.store.tables.save(VENUE, before, table, (), self.now)

    async def catch_up(self, most=1000):
        while batch := rate_next(self.path, GUILD, most):
            await self.store.ratings.save(batch)

    def counted(self, period=""):
        return [hand for hand in self.hands if hand[0] not in self.struck and getattr(period, "id", period) in hand[3]]

    async def ratings(self):
        return await self.store.ratings.as_at(GUILD, list(PEOPLE), 2**60)

    async def board(self, period, by):
        """As the hands stand. A worker's copy must make the same of a season."""
        placings = await self.store.leaderboards.whole(Scope(GUILD, period, by=by))
        if isinstance(period, Season) and period.last_day:
            assert standings_if(self.path, GUILD, [replace(period, decided_by=by)], None)[0] == {period.id: placings}
        return {one.person: one for one in placings}


@pytest.fixture
async def server(tmp_path):
    store = Store(tmp_path / "club.db")
    await store.open()
    yield Server(store, tmp_path / "club.db")
    await store.close()


async def muddle(server, rng):
    """Hands in the same second, take-backs, strikes and seasons, with batches of ratings saved late or never."""
    batch = None
    for step in range(90):
        server.now = JANUARY + timedelta(hours=step // 45)
        roll = rng.random()
        if roll < 0.65 or not server.hands:
            await server.play(rng.randint(1, 14), rng.sample(PEOPLE, rng.randint(2, 4)))
        elif roll < 0.78:
            await server.take_back(rng.choice(server.hands))
        elif roll < 0.92:
            await server.toggle_strike(rng.choice([*server.struck, rng.choice(server.hands)[0]]))
        elif season := under_way(await server.store.seasons.seasons(GUILD)):
            await server.store.seasons.end(GUILD, replace(season, last_day="2026-01-31"), ())
        else:
            await server.store.seasons.start(GUILD, f"Season {step}", "2026-01-31")
        if batch and rng.random() < 0.9:
            await server.store.ratings.save(batch)
        batch = rate_next(server.path, GUILD, rng.randint(1, 30))
    await server.catch_up(most=7)


@pytest.mark.parametrize("seed", range(3))
async def test_every_leaderboard_is_that_of_the_hands_that_count(server, seed):
    await muddle(server, Random(seed))
    hands = server.counted()
    assert await server.ratings() == ratings_after(hand[2] for hand in hands)
    assert sql(server.path, "SELECT count(*) FROM ratings") == [(sum(len(hand[2]) for hand in hands),)]
    for period in ["", "2026-01", "2026-02", *await server.store.seasons.seasons(GUILD)]:
        within = server.counted(period)
        played, won = Counter(person for hand in within for person in hand[2]), Counter(hand[2][0] for hand in within)
        shown = await server.board(period, "wins")
        assert {id: (row.wins, row.played) for id, row in shown.items()} == {id: (won[id], played[id]) for id in played}

        last_hands = {hand[0]: hand for hand in hands}.values()
        series = [server.tables[hand[0]] for hand in last_hands if hand in within and server.tables[hand[0]].champions]
        sat = Counter(id for one in series for id in {line.person for hand in one.results for line in hand.lines})
        won = Counter(one.champions[0] for one in series)
        shown = await server.board(period, "series")
        assert {id: (row.wins, row.played) for id, row in shown.items()} == {id: (won[id], sat[id]) for id in sat}

        at_its_end = ratings_after(hand[2] for hand in hands[: hands.index(within[-1]) + 1 if within else 0])
        shown = await server.board(period, "rating")
        assert {id: row.rating.rating for id, row in shown.items()} == {id: at_its_end[id] for id in played}


async def test_hands_that_end_in_the_same_second_are_rated_in_the_order_that_they_were_saved(server):
    await server.play(2, [1, 2])
    await server.play(1, [2, 1])
    await server.catch_up()
    assert await server.ratings() == ratings_after([[1, 2], [2, 1]])


async def test_a_batch_that_was_worked_out_before_someone_was_forgotten_does_not_bring_them_back(server):
    await server.play(1, [1, 2])
    batch = rate_next(server.path, GUILD, 10)
    await server.store.forgetting.begin(1, -5_000_000, (), ())
    await server.store.forgetting.scrub()
    await server.store.ratings.save(batch)
    await server.catch_up()
    assert sql(server.path, "SELECT person_id FROM ratings") == [(-5_000_000,), (2,)]
