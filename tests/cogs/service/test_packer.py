"""Finished hands are packed behind play, and nobody can tell but by the size of the file."""

import asyncio

import pytest

from cogs.service.tables import packer
from cogs.service.workers.worker_process import WorkerProcess
from data.errors import StoreError
from data.sqlite.files import migrate
from render.locales.language import ENGLISH
from tests.support.club import run_job_here, text
from tests.support.disk import allow_writes, hands, old_database, refuse_writes, sql
from tests.support.past import crowd, loaded_service, store_past, traces

ENDED = "SELECT count(*) FROM events WHERE kind = 'Ended'"


@pytest.fixture(autouse=True)
def _no_processes(monkeypatch):
    monkeypatch.setattr(WorkerProcess, "call", run_job_here)


@pytest.fixture
def old(tmp_path):
    """A release's database, with 150 more finished hands at its first table."""
    path = old_database(11, tmp_path / "old.db")
    numbers = "WITH RECURSIVE copy(n) AS (SELECT 101 UNION ALL SELECT n + 1 FROM copy WHERE n < 250)"
    copies = "SELECT 1, n, seq, at + n, kind, version, body, NULL FROM copy, events WHERE table_id = 14"
    sql(path, f"{numbers} INSERT INTO events {copies}")
    migrate(path)
    return path


@pytest.fixture
async def won(club):
    """Ann has won a hand, and they are in the next."""
    ann, bob = await club.start("Ann", "Bob", tiles_first="CAT DOG", variant="cafe", deal=3, best_of=3)
    await ann.say("cat!")
    result = ann.last
    for person in (ann, bob):
        await person.slash("split")
    return ann, result


async def test_a_hand_is_packed_soon_after_it_ends_and_the_next_plays_on(club, won):
    ann, _ = won
    await club.wait(60)
    assert sql(club.database, "SELECT DISTINCT hand FROM packed_hands") == [(1,)]
    assert sql(club.database, "SELECT DISTINCT hand FROM events") == [(2,)]
    await club.restart()
    await ann.say("cat!")
    assert club.table.champions == (ann.id,)


async def test_packing_outlasts_a_disk_that_fails(club, won):
    refuse_writes(club.database, "packed_hands")
    await club.wait(60)
    assert sql(club.database, ENDED) == [(1,)]
    allow_writes(club.database)
    await club.wait(60)
    assert sql(club.database, ENDED) == [(0,)]


async def test_a_damaged_packed_hand_is_owned_up_to(club, won):
    ann, result = won
    await club.wait(60)
    sql(club.database, "UPDATE packed_hands SET bytes = substr(bytes, 1, 50)")
    assert "cannot be read" in text(await ann.click(result, "Replay"))


@pytest.mark.parametrize("format", [1, 3, 11])
async def test_an_old_releases_hands_replays_and_export_come_out_the_same(tmp_path, format):
    path = old_database(format, tmp_path / "old.db")

    async def shown(service):
        live = await service.tables.find(1)
        stored = [(await service.tables.find(table), number) for table, number in hands(path)]
        reads = (service.tables.history, service.tables.peels, service.tables.words_of)
        export = await service.records.export("server", live.venue.guild, ENGLISH)
        replay = await service.reviews.replay(live, 1, live.table.players[0].id)
        return hands(path), [await read(*hand) for hand in stored for read in reads], replay, export

    async with loaded_service(path) as service:
        before = await shown(service)
        assert sql(path, ENDED) != [(0,)]
        await service.packer.catch_up()
        assert sql(path, ENDED) == [(0,)]
        assert await shown(service) == before


@pytest.mark.parametrize("outsize", [False, True])
async def test_only_outsize_hands_are_worth_a_worker(old, monkeypatch, outsize):
    jobs = []
    monkeypatch.setattr(WorkerProcess, "call", lambda *job: jobs.append(job[1].__name__) or run_job_here(*job))
    if outsize:
        monkeypatch.setattr(packer, "_FEW_EVENTS", 5)
    async with loaded_service(old) as service:
        await service.packer.catch_up()
    assert sql(old, ENDED) == [(0,)]
    assert ("packed_hands" in jobs) == outsize


async def test_a_damaged_hand_is_left_as_it_is_and_the_rest_are_packed(old):
    sql(old, "UPDATE events SET at = 'noon' WHERE hand = 120 AND seq = 3")
    before = hands(old)
    async with loaded_service(old) as service:
        await service.packer.catch_up()
    assert (sql(old, ENDED), hands(old)) == ([(1,)], before)


async def test_a_crash_after_any_commit_loses_nothing_and_the_next_start_finishes(old, tmp_path_factory, monkeypatch):
    monkeypatch.setattr("data.tables.events._HANDS_AT_ONCE", 60)
    before, size, crashes = hands(old), old.stat().st_size, []
    async with loaded_service(old) as service:
        commit = service._store._database._commit_waiting

        async def commit_and_keep_the_files():
            await commit()
            crashes.append(folder := tmp_path_factory.mktemp("crash"))
            for path in (old, old.with_name("old.db-wal")):
                (folder / path.name).write_bytes(path.read_bytes())

        monkeypatch.setattr(service._store._database, "_commit_waiting", commit_and_keep_the_files)
        await service.packer.catch_up()
        assert old.stat().st_size < size - 250_000
    assert len(crashes) >= 3
    for database in (folder / "old.db" for folder in crashes):
        async with loaded_service(database) as service:
            await service.packer.catch_up()
        assert (sql(database, ENDED), hands(database)) == ([(0,)], before)
        assert database.stat().st_size < size - 200_000


async def test_shrinking_gives_way_to_a_write_and_is_done_at_the_next_start(old, monkeypatch):
    monkeypatch.setattr("data.sqlite.database._STEPS_BETWEEN_LOOKS", 1)
    async with loaded_service(old) as service:
        database, loop, saving = service._store._database, asyncio.get_running_loop(), []
        await database.run("DELETE FROM events WHERE hand > 100")

        async def begin_to_save():
            saving.append(asyncio.create_task(service._store.tables.save_game_time(10.0**9)))
            await asyncio.sleep(0)

        def as_it_begins(statement):
            if statement == "VACUUM":
                asyncio.run_coroutine_threadsafe(begin_to_save(), loop).result()

        await database._writer.run(lambda db: db.set_trace_callback(as_it_begins))
        with pytest.raises(StoreError):
            await database.shrink()
        await saving[0]
        assert await service._store.tables.game_time() == 10.0**9
    size = old.stat().st_size
    async with loaded_service(old):
        assert old.stat().st_size < size - 250_000


async def test_someone_forgotten_while_hands_are_packed_leaves_no_trace(old):
    names = crowd(12)
    person, name = next(iter(names.items()))
    await store_past(old, names, 60, regular=person)
    sql(old, "UPDATE players SET person_id = ?, name = ? WHERE table_id = 1 AND position = 0", person, name)
    async with loaded_service(old) as service:
        await asyncio.gather(service.packer.catch_up(), service.eraser.forget(person))
        await service.eraser._catch_up()  # its next try, if the packer's reading got in the way
        assert traces(old.parent, person, name) == []
    assert str(person) not in repr(hands(old))
    assert (sql(old, ENDED), sql(old, "PRAGMA integrity_check")) == ([(0,)], [("ok",)])
