import asyncio
import threading

import pytest

from data.errors import StoreError
from data.sqlite.database import Database
from tests.support.disk import allow_writes, locked, refuse_writes, rows, sql


@pytest.fixture
async def database(tmp_path):
    database = Database(tmp_path / "club.db")
    await database.open()
    yield database
    await database.close()


def keys(database):
    return [key for (key,) in sql(database.path, "SELECT key FROM meta")]


async def test_another_write_cannot_save_half_of_one_that_fails(database):
    async def failing():
        async with database.write() as db:
            db.execute("INSERT INTO meta VALUES ('half', 1)")
            await database.run("INSERT INTO meta VALUES ('whole', 1)")
            assert keys(database) == ["whole"]
            db.execute("INSERT INTO meta VALUES ('other half', NULL)")

    with pytest.raises(StoreError):
        await failing()
    assert keys(database) == ["whole"]


async def test_a_cancelled_write_saves_nothing_and_frees_the_database(database):
    begun = asyncio.Event()

    async def slow():
        async with database.write() as db:
            db.execute("INSERT INTO meta VALUES ('half', 1)")
            begun.set()
            await asyncio.Event().wait()

    task = asyncio.create_task(slow())
    await begun.wait()
    task.cancel()
    await database.run("INSERT INTO meta VALUES ('whole', 1)")
    assert keys(database) == ["whole"]


async def test_cancelling_some_of_a_batch_s_writers_loses_nobody_else_s_write(database):
    go_on = threading.Event()
    busy = asyncio.create_task(database._writer.run(lambda _: go_on.wait()))
    try:
        first, second, third = (
            asyncio.create_task(database.run("INSERT INTO meta VALUES (?, 1)", (key,))) for key in "abc"
        )
        await asyncio.sleep(0)
        first.cancel()  # before the batch is handed to the busy thread
        await asyncio.wait([first])
        second.cancel()  # and after
        await asyncio.wait([second])
    finally:
        go_on.set()
    await asyncio.gather(busy, third)
    assert "c" in keys(database)


async def test_all_who_share_a_commit_go_on_in_the_same_turn_of_the_loop(database):
    saved = []

    async def write(number):
        await database.run("INSERT INTO meta VALUES (?, 1)", (str(number),))
        saved.append(number)
        await asyncio.sleep(0)
        return len(saved)

    assert await asyncio.gather(*map(write, range(20))) == [20] * 20


async def test_closing_saves_the_queued_writes_and_leaves_no_log(database):
    writes = [database.run("INSERT INTO meta VALUES (?, 1)", (key,)) for key in "abc"]
    await asyncio.gather(*writes, database.close())
    assert not database.path.with_suffix(".db-wal").exists()
    assert keys(database) == ["a", "b", "c"]


async def test_writes_queued_behind_a_locked_database_share_one_wait(database):
    begun = []
    await database._writer.run(lambda db: db.set_trace_callback(begun.append))
    with locked(database.path):
        writes = [database.run("INSERT INTO meta VALUES (?, 1)", (str(number),)) for number in range(20)]
        failures = await asyncio.gather(*writes, return_exceptions=True)
        assert await database.read("SELECT * FROM meta") == []
    assert {repr(failure) for failure in failures} == {"StoreError('database is locked')"}
    assert begun == ["BEGIN IMMEDIATE"]
    await database.run("INSERT INTO meta VALUES ('later', 1)")
    assert keys(database) == ["later"]


async def test_a_closed_database_refuses_in_the_same_way(database):
    await database.close()
    for attempt in (database.read, database.run):
        with pytest.raises(StoreError, match="stopping"):
            await attempt("SELECT 1")


@pytest.mark.parametrize("failing", ["players", "results", "lines", "events"])
async def test_a_win_that_cannot_be_saved_leaves_no_trace_and_then_counts_once(club, errors, failing):
    ann, _ = await club.start("Ann", "Bob", variant="cafe", deal=3, tiles_first="CAT DOG")
    refuse_writes(club.database, failing)
    table, stored = club.table, rows(club.database)
    assert "could not save that" in (await ann.say("cat!")).content
    assert club.table is table
    assert rows(club.database) == stored
    assert "table 1: Play refused, as the database failed: disk I/O error" in errors.take()
    allow_writes(club.database)
    await ann.say("cat!")
    assert sql(club.database, "SELECT person_id FROM lines WHERE won") == [(ann.id,)]


async def test_a_table_that_cannot_be_saved_leaves_its_channel_free(club, errors):
    ann = club.member("Ann")
    refuse_writes(club.database, "players")
    assert "could not save that" in (await ann.slash("new")).content
    assert "database failed" in errors.take()
    assert sql(club.database, "SELECT * FROM tables") == []
    allow_writes(club.database)
    assert "Your table is open" in (await ann.slash("new")).content


async def test_a_write_that_fails_in_a_shared_commit_fails_alone(database):
    async def half():
        async with database.write() as db:
            db.execute("INSERT INTO meta VALUES ('half', 1)")
            db.execute("INSERT INTO meta VALUES ('other half', NULL)")

    whole = [database.run("INSERT INTO meta VALUES (?, 1)", (key,)) for key in "abc"]
    outcomes = await asyncio.gather(*whole[:2], half(), whole[2], return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [type(None), type(None), StoreError, type(None)]
    assert keys(database) == ["a", "b", "c"]


async def test_inserts_that_are_joined_take_one_statement_and_still_fail_alone(database):
    async def insert(*rows):
        async with database.write() as db:
            db.insert("meta", rows)

    statements = []
    await database._writer.run(lambda db: db.set_trace_callback(statements.append))
    await asyncio.gather(*(insert((f"{number:03}", number)) for number in range(101)))
    assert len([one for one in statements if one.startswith("INSERT")]) == 6  # twenty at a time
    assert sql(database.path, "SELECT * FROM meta") == [(f"{number:03}", number) for number in range(101)]

    writes = insert(("a", 1)), insert(("b", 1)), insert(("half", 1), ("000", 1)), insert(("c", 1), ("d", 1))
    outcomes = await asyncio.gather(*writes, return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [type(None), type(None), StoreError, type(None)]
    assert keys(database)[101:] == ["a", "b", "c", "d"]
