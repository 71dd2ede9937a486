"""Looking a series up, and the lists that page."""

import csv
import io
import re
import sqlite3
from contextlib import closing

import pytest

from cogs.service.records import records
from cogs.service.workers import jobs
from engine.value import replace
from engine.views import reveals
from tests.support.club import labels, text
from tests.support.disk import sql
from tests.support.standings import DAY, record, store_daily


async def quick_hand(club, winner, *others, **options):
    """An unranked hand that the first of them opens and wins."""
    await club.start(winner, *others, tiles_first="CAT", deal=3, enable_peel=False, **options)
    await winner.say("cat!")


async def offered(person, typed, dm=False):
    if dm:
        return await person.user.autocomplete("standings", "series", typed)
    return await person.actor.autocomplete(person.channel, "standings", "series", typed)


def numbers(choices):
    return [int(choice["value"].removeprefix("series:")) for choice in choices]


def change(club, statement, *values):
    with closing(sqlite3.connect(club.database)) as db, db:
        db.execute(statement, values)


def elsewhere(club, *people):
    """Moves them to a channel of another server."""
    guild = club.env.create_guild()
    channel = guild.create_text_channel("games")
    for person in people:
        person.actor, person.channel = guild.add_member(person.user), channel


async def test_rematch_new_and_a_solitaire_hide_no_standings(club):
    ann, bob = club.member("Ann"), club.member("Bob")
    await quick_hand(club, ann, bob)
    await bob.click(club.last_public("result"), "Rematch")
    shown = await bob.slash("standings")
    assert "Hand 1: Ann" in text(shown)
    assert (await club.picture(shown)).startswith(b"\x89PNG")
    assert "Hand 1: Ann" in text(await bob.slash_in_dm("standings"))
    await bob.slash("leave")
    await ann.slash("leave")
    await ann.slash("new")
    assert "Hand 1: Ann" in text(await ann.slash("standings"))
    await bob.slash_in_dm("new", variant="solitaire")
    assert "Hand 1: Ann" in text(await bob.slash_in_dm("standings"))


async def test_a_series_under_way_comes_before_one_that_ended_since(club):
    ann, bob, cy = (club.member(name) for name in ("Ann", "Bob", "Cy"))
    await quick_hand(club, ann, bob, best_of=3)
    elsewhere(club, ann, cy)
    await record(cy, ann)
    assert "`1` Ann: **1 win** in 1 hand · **match point**" in text(await ann.slash_in_dm("standings"))


async def test_a_dm_covers_a_persons_play_everywhere_and_a_server_only_its_own(club):
    ann, bob, cy = (club.member(name) for name in ("Ann", "Bob", "Cy"))
    await record(ann, bob)
    await record(bob, cy)
    elsewhere(club, ann, cy)
    await record(cy, ann)
    assert numbers(await offered(ann, "")) == [3]
    assert numbers(await offered(ann, "", dm=True)) == [3, 1]
    assert "No series or tournament in this server" in text(await ann.slash("standings", series="series:1"))
    assert "No series or tournament in this server" in text(await ann.slash("standings", series="Bob"))
    assert "No series of yours" in text(await ann.slash_in_dm("standings", series="series:2"))
    assert "Hand 1: Ann" in text(await ann.slash_in_dm("standings", series="bob"))
    assert "Hands: won 1 of 2" in text(await ann.slash_in_dm("stats"))
    assert "Hands: won 0 of 1" in text(await ann.slash("stats"))


@pytest.fixture
async def past(club):
    """Series 1 is on 2026-01-01, 2 on 01-08 and 3 on 02-12."""
    ann, bob, dima = club.member("Ann"), club.member("Bob"), club.member("Дима")
    for name, winner, loser, days in (("Week 1", ann, bob, 7), ("Week 10", bob, ann, 35), ("100% Été", dima, ann, 0)):
        await quick_hand(club, winner, loser, name=name)
        await club.wait(days * DAY)
    await club.restart()
    return ann


async def test_past_series_are_offered_by_name_date_and_player(past):
    wanted = {
        **{"": [3, 2, 1], "week": [2, 1], "WEEK 1": [1, 2], "été": [3], "bob": [2, 1], "ДИМА": [3], "дим": [3]},
        **{"2026-01": [2, 1], "2026-01-08": [2], "feb": [3], "8 Jan": [2], "january 1st": [1], "bob jan 8": [2]},
        **{"%": [3], "_": [], "*": [], "w?ek": [], "[a-z]": [], "' OR 1 --": [], "bob feb": [], "\u00a0": [3, 2, 1]},
    }
    assert {typed: numbers(await offered(past, typed)) for typed in wanted} == wanted


async def test_a_series_is_shown_whether_it_was_picked_or_typed(past):
    (choice,) = await offered(past, "week 10")
    assert choice["name"] == "Week 10 · 2026-01-08 · Bob, Ann · #2"
    for given in (choice["value"], choice["name"], "week 10", "8 jan"):
        assert "**Week 10**" in text(await past.slash("standings", series=given)), given
    assert (await past.slash("standings", series="week 1")).content == ""
    assert "More than one" in (await past.slash("standings", series="week")).content
    assert "No series" in (await past.slash("standings", series="series:" + "9" * 30)).content
    assert "Give one kind" in (await past.slash("standings", series="week", scope="server")).content


async def test_the_history_follows_a_take_back_and_a_person_who_is_forgotten(club):
    ann, bob = club.member("Ann"), club.member("Bob")
    await record(ann, bob)
    await bob.click(await record(ann, bob), "Take back")
    assert numbers(await offered(bob, "ann")) == [1]
    await ann.click(await ann.slash("forget-me"), "Forget me")
    assert await offered(bob, "ann") == []
    assert sql(club.database, "SELECT * FROM history") == sql(club.database, "SELECT * FROM history_source")


async def test_a_long_series_turns_to_its_earlier_hands(club):
    people = [club.member(name) for name in ("Ann", "Bob", "Cy", "Dee")]
    for winner in [0, 1] * 9 + [2, 3, 2]:
        await record(people[winner], *people[:winner], *people[winner + 1 :], best_of=19)
        await club.wait(10)
    latest = await people[0].slash("standings")
    assert re.findall(r"Hand (\d+)", text(latest)) == [str(hand) for hand in range(2, 22)]
    await club.restart()
    earlier = await people[1].click(latest, "Earlier hands")
    assert re.findall(r"Hand (\d+)", text(earlier)) == ["1"]
    assert len(earlier.attachments) == 1


async def test_the_grids_and_the_replay_end_in_finishing_order(club):
    ann, bob, cy = await club.start("Ann", "Bob", "Cy", tiles_first="QQZ DOX CAT", deal=3, enable_peel=False)
    await bob.say("do")
    await cy.say("cat!")
    assert re.findall(r"`(\d)` (\w+)", text(club.last_public("result"))) == [("1", "Cy"), ("2", "Bob"), ("3", "Ann")]
    live, names = club.service.tables.of(ann.id), ["Ann", "Bob", "Cy"]
    closing = reveals.closing(live.table.hand, names, jobs.censor(False, "en"))
    assert [(seat.place, seat.name) for seat in closing] == [(1, "Cy"), (2, "Bob"), (3, "Ann")]
    frames = reveals.replay(await club.service.tables.history(live, 1), names, jobs.censor(False, "en"))
    assert [replace(seat, grid={}) for seat in frames[-1].seats] == [replace(seat, grid={}) for seat in closing]


async def test_a_leaderboard_shares_ranks_shows_the_asker_and_says_what_it_left_out(club):
    people = [club.member(f"P{letter}") for letter in "ABCDEFGHIJKL"]
    await record(*people, variant="double")
    await quick_hand(club, *people[:2])
    board = await people[-1].slash("standings", scope="server")
    assert re.findall(r"`(\d+)`", text(board)) == ["1", *["2"] * 10]
    assert "…\n`2` PL" in text(board)
    assert "Left out as unranked: 1 hand with a changed `deal`." in text(board)
    assert "Left out" not in text(await people[0].slash("standings", variant="duel"))
    assert "`2` PK" in text(await people[0].click(board, "Next"))


async def test_head_to_head_pages_and_has_the_asker(club):
    people = [club.member(f"P{letter}") for letter in "ABCDEFGHIJKLM"]
    await record(*people, variant="double")
    first = await people[-1].slash("stats", player=people[0])
    assert "…\nPM: 1–0" in text(first)
    assert "PL" not in text(first)
    second = text(await people[-1].click(first, "Next"))
    assert "**PA**" in second
    assert "PL: 1–0\nPM: 1–0" in second


async def test_stats_drop_no_bests(club):
    ann = club.member("Ann")
    await ann.slash_in_dm("new", variant="solitaire")
    for limit in range(1, 13):
        rules = f'{{"variant":"solitaire","dump_limit":{limit}}}'
        result = "(1, ?, 0, '2026-01-01 00:00:00', 'solitaire', ?, 'bananas', 60, 'unranked', 1, NULL, 'agreed')"
        change(club, f"INSERT INTO results VALUES {result}", 100 + limit, rules)
        change(club, "INSERT INTO lines VALUES (1, ?, ?, 0, 1, '', 0, 0, 0, 9, 0, 0, '')", 100 + limit, ann.id)
    first = await ann.slash_in_dm("stats")
    shown = text(first) + text(await ann.click(first, "Next"))
    assert sorted(map(int, re.findall(r"(\d+) dumps? a hand", shown))) == [*range(1, 13)]


async def test_the_daily_is_in_stats_and_a_practice_is_marked_in_the_export(club):
    ann = club.member("Ann")
    await club.warm_up()
    await ann.slash("daily")
    await club.race(ann, pause=0)
    await ann.click(await ann.slash("daily"), "Play it again, uncounted")
    await club.race(ann, pause=0)
    assert re.search(r"Daily: finished 1 of 1 · fastest [\d:]+ .* 🔥 1 day now", text(await ann.slash("stats")))
    await club.wait(2 * DAY)
    assert text(await ann.slash("stats")).endswith("longest streak 1 day")
    rows = csv.DictReader(io.StringIO((await club.picture(await ann.slash("export"))).decode("utf-8-sig")))
    assert [row["daily"] for row in rows] == ["counted", "practice"]


async def test_the_daily_leaderboard_reaches_its_21st_person(club):
    people = [club.member(f"P{chr(65 + number)}") for number in range(22)]
    store_daily(club.database, "2026-01-01")
    for table, person in enumerate(people, 100):
        seconds = max(table, 101) + table % 2 / 10  # the first two are level to the second
        change(club, "INSERT INTO daily_members VALUES (?, ?, ?)", club.guild.id, person.id, person.user.name)
        change(club, "INSERT INTO attempts VALUES (?1, ?2, ?3, ?1, '', 0, 0)", "2026-01-01", person.id, table)
        result = "(?, 1, 0, '2026-01-01 00:00:00', 'solitaire', '{}', 'bananas', ?, 'unranked', 0, NULL, 'agreed')"
        change(club, f"INSERT INTO results VALUES {result}", table, seconds)
    first = await people[-1].slash("daily", show="leaderboard")
    assert re.findall(r"`(\d+)`", text(first)) == [*map(str, (1, 1, *range(3, 21), 22))]
    assert labels(first) == ["Previous", "Next"]
    assert re.findall(r"`(\d+)` (\w+)", text(await people[-1].click(first, "Next"))) == [("21", "PU"), ("22", "PV")]


async def test_an_export_keeps_its_columns_and_adds_the_series_name_and_rules_in_words(club, past):
    await club.warm_up()
    header, *rows = csv.reader(io.StringIO((await club.picture(await past.slash("export"))).decode("utf-8-sig")))
    assert " ".join(header) == (
        "ended_utc server series hand variant rules ending seconds leaderboard player player_id seat won out "
        "tiles_remaining dumps words series_name daily rules_in_words kept_off"
    )
    assert rows[0][-4:] == ["Week 1", "", "Standard; no peeling; a deal of 3", ""]


async def test_an_export_that_is_too_large_even_zipped_says_so(club, monkeypatch):
    mod = club.member("Mod", moderator=True)
    await club.warm_up()
    monkeypatch.setattr(records, "LARGEST_UPLOAD", 100)
    answer = await mod.slash("export")
    assert "even zipped" in answer.content
    assert "`scope: mine`" in answer.content
