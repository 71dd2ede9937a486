"""/forget-me beside other things that happen, and the repair of what a failed one left in older databases."""

import asyncio

import pytest

from data.sqlite.files import migrate
from data.venue import Venue
from engine.commands import Join, Leave
from engine.rules import ruleset
from engine.tournaments.tournament import Plan
from tests.support.club import text
from tests.support.disk import old_database, rows, sql
from tests.support.past import traces

ANN, BOB = 1_000_001, 1_000_002  # in format_3.sql
TOTALS = "SELECT guild_id, month, ranking, variant, sum(hands), sum(wins) FROM totals GROUP BY 1, 2, 3, 4"
STRAYS = "SELECT * FROM lines LEFT JOIN players USING (table_id, person_id) WHERE name IS NULL"
NAMELESS = "SELECT * FROM totals WHERE person_id NOT IN (SELECT person_id FROM players)"


async def forget(member):
    await member.click(await member.slash("forget-me"), "Forget me")


@pytest.mark.parametrize("restart", [False, True], ids=["table in memory", "table on disk"])
async def test_a_rematch_does_not_wait_for_someone_who_was_forgotten(club, restart):
    ann, bob, cy = await club.start("Ann", "Bob", "Cy", tiles_first="CAT", variant="cafe", deal=3)
    await ann.say("cat!")
    result, held = club.last_public("result"), club.service.tables.of(ann.id)
    await club.wait(3600)
    assert held.table.closed
    if restart:
        await club.restart()
    await forget(cy)
    await ann.click(result, "Rematch")
    await bob.click(result, "Rematch")
    assert [player.name for player in club.table.racing] == ["Ann", "Bob"]


async def test_a_request_to_remove_them_does_not_keep_their_id(club):
    ann, bob = await club.seat("Ann", "Bob")
    await ann.slash("table close")
    sql(club.database, "UPDATE players SET removing = ? WHERE person_id = ?", f"[7, {bob.id}]", ann.id)
    await club.restart()
    await forget(bob)
    assert sql(club.database, "SELECT removing FROM players WHERE person_id = ?", ann.id) == [("[7]",)]


async def test_they_leave_a_tournament_and_no_trace_in_it(club):
    ann, tournaments = club.member("Annabelle"), club.service.tournaments
    live = await tournaments.open(Venue(club.guild.id, club.channel.id), "Cup", ann.id, Plan(ruleset()))
    await tournaments.enter(live, ann.id, "Annabelle")
    await forget(ann)
    assert [(one.name, one.status) for one in live.tournament.entrants] == [("", "dropped")]
    assert [trace for trace in (str(ann.id), "Annabelle") if trace in str(rows(club.database))] == []


async def test_nothing_that_the_bot_does_afterwards_brings_them_back(club):
    ann, bob = await club.start("Annunciata", "Bob", variant="cafe", best_of=3, deal=3, tiles_first="CAT DOG")
    await ann.say("cat!")
    await ann.slash("daily")
    assert traces(club.database.parent, ann.id, "Annunciata")
    await forget(ann)
    assert traces(club.database.parent, ann.id, "Annunciata") == []
    await club.wait(86_400)
    assert traces(club.database.parent, ann.id, "Annunciata") == []
    assert sql(club.database, "SELECT won FROM lines WHERE person_id = ?", bob.id) == [(0,)]


async def test_a_daily_that_is_played_again_uncounted_does_not_count_afterwards(club):
    ann = club.member("Ann")
    await ann.slash("daily")
    await club.service.tables.submit(ann.racing, Leave(ann.id))
    again = await ann.slash("daily")
    await forget(ann)
    await ann.click(again, "Play it again, uncounted")
    assert "This is practice." in ann.last.content
    assert rows(club.database)["attempts"] == []


@pytest.mark.parametrize("head_start", range(0, 12, 2))
async def test_joining_while_being_forgotten_leaves_memory_and_disk_agreed(club, head_start):
    service = club.service
    live = await service.seating.new(Venue(1, 1), ruleset(), 1, "Ann")

    async def forget_soon():
        for _ in range(head_start):
            await asyncio.sleep(0)
        await service.eraser.forget(2)

    await asyncio.gather(forget_soon(), service.tables.submit(live, Join(2, "Bob")))
    stored = sql(club.database, "SELECT person_id, name FROM players ORDER BY position")
    assert stored == [(player.id, player.name) for player in live.table.players]


@pytest.fixture
def released(tmp_path):
    return old_database(3, tmp_path / "old.db")


def first_press(path, person, alias):
    """What the last release left when its last write failed."""
    sql(path, "UPDATE players SET person_id = ?, name = 'Someone' WHERE person_id = ? AND table_id < 3", alias, person)


def second_press(path, person, alias):
    sql(path, "UPDATE players SET person_id = ?, name = 'Someone' WHERE person_id = ?", alias, person)
    for table, column in (("lines", "person_id"), ("totals", "person_id"), ("results", "recorded_by")):
        sql(path, f"UPDATE {table} SET {column} = ? WHERE {column} = ?", alias, person)


@pytest.mark.parametrize("people", [[BOB], [ANN, BOB]], ids=["one", "both players"])
@pytest.mark.parametrize("pressed_again", [False, True])
def test_an_upgrade_mends_a_half_forgotten_person(released, people, pressed_again):
    totals, lines = sql(released, TOTALS), len(rows(released)["lines"])
    for person in people:
        first_press(released, person, -2 * person)
        if pressed_again:
            second_press(released, person, -3 * person)
    migrate(released)
    assert sql(released, STRAYS) == []
    assert sql(released, NAMELESS) == []
    assert sql(released, TOTALS) == totals
    assert len(rows(released)["lines"]) == lines
    assert sql(released, "SELECT * FROM lines WHERE table_id < 3 AND person_id = ?", BOB) == []
    assert sql(released, "SELECT DISTINCT gone FROM players WHERE name = 'Someone'") == [(1,)]


async def test_the_leaderboard_of_a_mended_database_shows(club, released):
    first_press(released, BOB, -2 * BOB)
    second_press(released, BOB, -3 * BOB)
    for table in ("tables", "results", "totals"):
        sql(released, f"UPDATE {table} SET guild_id = ? WHERE guild_id", club.guild.id)
    sql(released, "UPDATE tables SET closed = 1")
    club.database = released
    await club.restart()
    assert "Someone" in text(await club.member("Cy").slash("standings", scope="server"))
