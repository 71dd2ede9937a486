"""Each statement of a change fails in turn. The database and the tables in memory are then as they were before."""

import sqlite3
from itertools import count

import pytest

from data.sqlite import writes
from data.store import Store
from engine.value import replace
from tests.support.club import Club, text
from tests.support.disk import rows, sql


class Failing:
    """Makes the statement with a given number fail, counting through every transaction that follows."""

    def __init__(self, monkeypatch):
        self.left = None
        apply = writes._apply

        def apply_or_fail(write, db):
            if self.left is not None:
                if 0 <= self.left < len(write.statements):
                    write.statements[self.left] = ("INSERT INTO no_such_table VALUES (1)", [()])
                self.left -= len(write.statements)
            apply(write, db)

        monkeypatch.setattr(writes, "_apply", apply_or_fail)


def in_memory(club):
    return {live.table.id: live.table for live in club.service.tables}


@pytest.fixture
def fail_each_write(errors, monkeypatch):
    failing = Failing(monkeypatch)

    async def run(club, action):
        """Returns how many statements there were to fail, and the answer once none did."""
        await club.wait(150)  # until the tips for idle players have been given
        before, tables = rows(club.database), in_memory(club)
        for number in count():
            failing.left = number
            answer = await action()
            if "could not save that" not in text(answer):
                failing.left = None
                assert "database failed" not in errors.take()
                return number, answer
            assert rows(club.database) == before, number
            assert in_memory(club) == tables, number
            errors.take()
            await club.wait(3)  # for the flood limit

    return run


async def assert_disk_agrees_with(club, tables):
    store = Store(club.database)
    await store.open()
    try:
        for live in tables:
            saved = await store.tables.load(live.table.id)
            assert replace(saved.table, hand=None) == replace(live.table, hand=None)
            assert saved.venue == live.venue
    finally:
        await store.close()


async def finished_series(club):
    ann, bob = await club.start("Ann", "Bob", tiles_first="CAT DOG", variant="cafe", deal=3)
    await ann.say("cat!")
    return ann, bob


def record(ann, bob):
    return ann.slash("record", players=f"{ann.mention} {bob.mention}", winner=bob)


async def test_forget_me(club, fail_each_write):
    ann, bob = await finished_series(club)
    held = club.service.tables.mentioning(ann.id)
    await record(ann, bob)
    await ann.slash("settings", theme="light")
    await ann.slash_in_dm("new")
    elsewhere = club.guild.create_text_channel("more")
    ann.channel = bob.channel = elsewhere
    await club.start(ann, bob, club.member("Cy", channel=elsewhere))
    held += club.service.tables.mentioning(ann.id)
    question = await ann.slash("forget-me")
    failed, answer = await fail_each_write(club, lambda: ann.click(question, "Forget me"))
    assert failed > 10
    assert "I have forgotten you" in text(answer)
    with sqlite3.connect(club.database) as db:
        assert str(ann.id) not in "\n".join(db.iterdump())
    await assert_disk_agrees_with(club, held)
    assert "Someone" in text(await bob.slash("standings", scope="server"))


async def test_a_record_that_opens_a_series_and_closes_the_last(club, fail_each_write):
    ann, bob = await finished_series(club)
    failed, _ = await fail_each_write(club, lambda: record(ann, bob))
    assert failed > 5
    assert sql(club.database, "SELECT closed, (SELECT count(*) FROM results WHERE table_id = id) FROM tables") == [
        (1, 1),
        (0, 1),
    ]


async def test_a_record_in_a_series_and_taking_it_back(club, fail_each_write):
    ann, bob = await club.seat("Ann", "Bob", best_of=3)
    failed, result = await fail_each_write(club, lambda: record(ann, bob))
    assert failed > 3
    assert len(rows(club.database)["lines"]) == 2
    failed, _ = await fail_each_write(club, lambda: ann.click(result, "Take back"))
    assert failed > 3
    assert sql(club.database, "SELECT total(hands), (SELECT count(*) FROM results) FROM totals") == [(0, 0)]


async def test_an_upload_that_replaces_a_list(tmp_path, fail_each_write):
    async with Club(tmp_path / "club.db") as club:  # the fixture's would count each failed command as a fault
        mod = club.member("Mod", moderator=True)
        await club.warm_up()
        await mod.slash("wordlist upload", file=("own.txt", b"cat\n"))
        failed, _ = await fail_each_write(club, lambda: mod.slash("wordlist upload", file=("own.txt", b"dog\nhen\n")))
    assert failed == 5
    assert sql(club.database, "SELECT size FROM word_lists LEFT JOIN server_lists USING (digest)") == [(2,)]
