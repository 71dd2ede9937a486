"""Damage to one table's rows costs that table at most."""

import pytest

from tests.support.disk import sql

FIRST_MOVE = "WHERE table_id = 1 AND hand = 2 AND kind = 'Laid'"


@pytest.fixture
async def two_tables(club):
    """Ann leads Bob 1–0 and is in their second hand. Cat and Dan are in a hand in another channel."""
    options = {"variant": "cafe", "deal": 3, "best_of": 3, "tiles_first": "CAT DOG"}
    ann, bob = await club.start("Ann", "Bob", **options)
    await ann.say("cat!")
    for person in (ann, bob):
        await person.slash("split")
    other = club.guild.create_text_channel("other")
    cat, _ = await club.start(*(club.member(name, channel=other) for name in ("Cat", "Dan")), **options)
    await ann.say("at")
    await cat.say("at")
    return ann, bob, cat


async def plays_on(cat):
    assert "I restarted" in cat.last.content
    await cat.say("-at cat!")
    assert cat.club.service.tables.of(cat.id).table.results[-1].winners == [cat.id]


@pytest.mark.parametrize(
    "damage",
    [
        f'UPDATE events SET body = \'{{"seat": 0, "ho\' {FIRST_MOVE}',
        f"UPDATE events SET body = CAST(x'7bff' AS TEXT) {FIRST_MOVE}",
        f"UPDATE events SET version = 99 {FIRST_MOVE}",
        f"UPDATE events SET at = 'noon' {FIRST_MOVE}",
        f"UPDATE events SET body = json_set(body, '$.seat', 7) {FIRST_MOVE}",
        f"UPDATE events SET body = replace(body, '\"T\"', '\"Z\"') {FIRST_MOVE}",
        "DELETE FROM events WHERE table_id = 1 AND hand = 2 AND kind = 'Started'",
        "DELETE FROM events WHERE table_id = 1 AND hand = 2",
        "UPDATE players SET seat = 7 WHERE table_id = 1 AND seat = 1",
    ],
    ids=["cut short", "not text", "newer", "no time", "no such seat", "no such tile", "a gap", "empty", "wrong seat"],
)
async def test_an_unreadable_hand_is_void_and_its_series_and_other_tables_go_on(club, errors, two_tables, damage):
    ann, bob, cat = two_tables
    sql(club.database, damage)
    await club.restart()
    await club.wait(1)
    (logged,) = errors.take().splitlines()
    assert logged.startswith("table 1: hand 2 cannot be read: ")
    await plays_on(cat)
    assert [result.how for result in club.table.results] == ["bananas", "void"]
    for person in (ann, bob):
        assert "it is void" in person.last.content
    for person in (ann, bob):
        await person.say("split")
    await club.wait(6)
    await ann.say("cat!")
    assert club.table.champions == (ann.id,)


@pytest.mark.parametrize("rules", ["{", '{"variant": "marmalade"}'])
async def test_an_unreadable_table_is_left_out_and_frees_its_players(club, errors, two_tables, rules):
    ann, _, cat = two_tables
    sql(club.database, "UPDATE tables SET rules = ? WHERE id = 1", rules)
    await club.restart()
    (logged,) = errors.take().splitlines()
    assert logged.startswith("table 1: left out")
    await plays_on(cat)
    assert "Your table is open" in (await ann.slash("new")).content
