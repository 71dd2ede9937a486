"""Today's bot, started on a database that a release wrote. The head of format_11.sql says what is in it."""

import re
from types import SimpleNamespace

import pytest

from data.sqlite.files import migrate
from engine.tournaments.scores import scores
from tests.support.club import text
from tests.support.disk import old_database, rows, sql
from tests.support.standings import board, exported, ratings, records


@pytest.fixture
async def old(club, tmp_path):
    """The people of the file, by name, once the bot has started on it."""
    rooms = club.channel, club.guild.create_text_channel("cup")
    names = ("Ann", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal")
    people = [club.member(name, moderator=not n, channel=rooms[n // 4]) for n, name in enumerate(names)]
    ids = {2_000_001: club.guild.id, 3_000_001: rooms[0].id, 3_000_002: rooms[1].id}
    for number, person in enumerate(people, 1):
        ids |= {1_000_000 + number: person.id, 4_000_000 + number: person.user.dm_channel.id}
    await club.wait(4 * 86400)
    club.database = old_database(11, tmp_path / "old.db", ids)
    await club.restart()
    await club.wait(1)
    return SimpleNamespace(**{name.lower(): person for name, person in zip(names, people, strict=True)})


def test_an_upgrade_keeps_every_row_but_the_ratings_and_gives_the_schema_of_a_new_database(tmp_path):
    path, new = old_database(11, tmp_path / "old.db"), tmp_path / "new.db"
    before = rows(path)
    migrate(path)
    migrate(new)
    after, schema = rows(path), "SELECT name, sql FROM sqlite_master ORDER BY name"
    for name in before.keys() - {"ratings", "rated_up_to"}:
        assert all(any(row[: len(one)] == one for row in after[name]) for one in before[name]), name
    assert sql(path, schema) == sql(new, schema)


async def test_each_ended_season_keeps_the_podium_that_it_had(old):
    winter = text(await old.bob.slash("standings", season="Winter"))
    assert "🥇 Ann\nThis title went by online hands alone." in winter
    assert await records(old.bob, season="Winter", hands="recorded") == {"Cy": (3, 3), "Dee": (0, 3)}
    assert await board(old.bob, season="Spring") == [
        "`1` Cy: **1664?** (+8) after 8 hands",
        "`2` Bob: **1588?** (+154) after 5 hands",
        "`3` Ann: **1471?** (−95) after 7 hands",
        "`4` Dee: **1284?** (−60) after 8 hands",
    ]
    assert "🥇 Dee\n" in text(await old.bob.slash("standings", season="Summer"))


async def test_an_old_season_that_went_by_online_hands_is_not_amended_by_striking_a_recorded_one(old):
    asked = await old.ann.slash("server strike", series="series:2")
    assert re.findall(r"\*\*(\w+)\*\* has ended", text(asked)) == ["Spring"]  # which went by rating
    await old.ann.click(asked, "Amend the season")
    assert "🥇 Ann\n" in text(await old.bob.slash("standings", season="Winter"))


async def test_old_records_stay_counted_and_old_hands_keep_their_ranking(old):
    autumn = await records(old.bob, season="Autumn")
    assert (autumn["Ann"], autumn["Bob"]) == ((1, 2), (1, 2))
    assert "Best of 3: Ann 1 · Bob 1" in text(await old.bob.slash("standings", series="League"))
    rankings = {(row["series"], row["leaderboard"], row["kept_off"]) for row in await exported(old.ann)}
    assert {("12", "unranked", "struck"), ("13", "unranked", ""), ("2", "recorded", "")} <= rankings
    await old.ann.slash("server strike", series="series:12", undo=True)
    assert (await records(old.bob, season="Autumn"))["Dee"] == (1, 1)


async def test_ratings_are_worked_out_afresh_and_an_old_forfeit_stays_out_of_them(old):
    before = await ratings(old.bob)
    assert "after 8 rated hands" in text(await old.cy.slash("stats"))
    assert before["Cy"] != 1664
    assert (before["Eve"], before["Gus"]) == (1629, 1434)  # between two people, the two models agree
    for undo in (False, True):
        await old.ann.slash("server strike", series="series:13", undo=undo)
    assert await ratings(old.bob) == before


async def test_its_live_tournament_plays_on_to_a_champion_and_can_be_found_and_struck(club, old):
    await old.gus.use_up_rack()
    await old.gus.say("!")
    for person in (old.eve, old.fay, old.gus, old.hal):
        await person.say("ready")
    await club.wait(6)
    await club.race(old.eve, pause=0)
    assert "Won 1 tournament: Cup" in text(await old.eve.slash("stats"))
    assert "Eve" in text(await old.bob.slash("standings", series="cup"))
    await old.ann.slash("server strike", series="cup", hand=1)
    assert (await records(old.ann))["Eve"] == (2, 2)
    await old.ann.slash("server strike", series="Cup")
    assert "Eve" not in await records(old.ann)
    assert "tournament" not in text(await old.eve.slash("stats"))
    assert "struck this tournament off" in text(await old.bob.slash("standings", series="cup"))
    await old.ann.slash("server strike", series="cup", undo=True)
    assert "Won 1 tournament" in text(await old.eve.slash("stats"))
    await old.ann.slash("server strike", player=old.eve)
    assert "tournament" not in text(await old.eve.slash("stats"))


async def test_a_bye_in_its_tournament_still_counts(club, tmp_path):
    club.database = old_database(11, tmp_path / "old.db")
    sql(club.database, """UPDATE tournaments SET rounds = replace(rounds, ',{"seats":[2,3]}],', '],"bye":2,')""")
    await club.restart()
    (live,) = club.service.tournaments
    assert {row.entrant: row.points for row in scores(live.tournament)} == {0: 2, 1: 1, 2: 1, 3: 0}
