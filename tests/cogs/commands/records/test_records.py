import csv
import io
import sqlite3

from tests.support.club import labels, text
from tests.support.standings import record


async def cafe(club, winner, loser, **options):
    await club.start(winner, loser, variant="cafe", **options)
    await club.race(winner, pause=0)


async def rows_of(club, answer):
    return list(csv.DictReader(io.StringIO((await club.picture(answer)).decode("utf-8-sig"))))


async def test_recorded_hands_make_a_series_and_can_be_taken_back(club):
    ann, bob, mod = club.member("Ann"), club.member("Bob"), club.member("Mod", moderator=True)
    await record(ann, bob, best_of=3, enable_dump=False, seconds=95)
    second = await record(ann, bob, variant="smoothie", tiles_remaining="2, 7")
    assert not second.ephemeral
    assert "**Ann** won the best of 3" in text(second)
    assert "Bob: 7 tiles" in text(second)
    assert "Hand 1: Ann · 1:35 · recorded\nHand 2: Ann · stalemate · Smoothie · recorded" in text(
        await bob.slash("standings")
    )
    await club.wait(3600)
    assert "Only Bob" in (await ann.click(second, "Take back")).content
    await mod.click(second, "Take back")
    assert "Best of 3: Ann 1 · Bob 0" in text(await bob.slash("standings"))
    board = text(await bob.slash("standings", scope="server"))
    assert "`1` Ann: **1 win** in 1 hand" in board


async def test_a_recorded_hand_goes_into_an_online_series(club):
    ann, bob = club.member("Ann"), club.member("Bob")
    await cafe(club, ann, bob, best_of=5)
    await record(bob, ann)
    await club.restart()
    await ann.slash("split")
    await bob.slash("split")
    await club.wait(6)
    assert "under way" in (await record(ann, bob)).content
    await club.race(ann, pause=0)
    assert "Ann 2 · Bob 1" in text(club.last_public("result"))


async def test_a_record_that_makes_no_sense_is_refused_and_opens_no_table(club):
    ann, bob, cy = (club.member(name) for name in ("Ann", "Bob", "Cy"))
    refusals = {
        "@mentions only": await ann.slash("record", players="Ann Bob", winner=ann),
        "one of the players": await ann.slash("record", players=f"{ann.mention} {bob.mention}", winner=cy),
        "each player once": await record(ann, ann),
        "Duel is for 2": await record(ann, bob, cy, variant="duel"),
        "2 numbers": await record(ann, bob, tiles_remaining="1"),
        "whole numbers": await record(ann, bob, tiles_remaining="1 -2"),
        "fewest": await record(ann, bob, tiles_remaining="5 1"),
        "`seconds`": await record(ann, variant="solitaire"),
    }
    for why, answer in refusals.items():
        assert why in answer.content
        assert answer.ephemeral
    assert club.service.tables.at(club.channel.id) is None


async def test_the_leaderboard_goes_by_month_and_variant_and_is_paged(club):
    people = [club.member(f"P{number:02}") for number in range(12)]
    await cafe(club, people[0], people[1])
    await club.wait(32 * 86400)
    for winner, loser in zip(people[::2], people[1::2], strict=True):
        await cafe(club, loser, winner)
    ask = people[0].slash
    assert "P00: **1 win** in 2 hands" in text(await ask("standings", scope="server"))
    first = await ask("standings", period="this month")
    assert "P00: **0 wins** in 1 hand" in text(first)
    assert "P10" not in text(first)
    assert "`7` P10" in text(await people[0].click(first, "Next"))
    assert "No ranked hands" in text(await ask("standings", variant="duel"))


async def test_stats_have_head_to_head_and_no_server_sees_anothers_results(club):
    ann, bob = club.member("Ann"), club.member("Bob")
    await cafe(club, ann, bob)
    await record(bob, ann, best_of=2)
    await record(bob, ann)
    stats = text(await bob.slash("stats", player=ann))
    assert "Hands: won 1 of 3" in stats
    assert "Series: won 0 of 1" in stats
    assert "Bob: 1–2" in stats
    other = club.env.create_guild()
    mod = club.member("Mod", moderator=True, guild=other, channel=other.create_text_channel("games"))
    ann.actor, ann.channel = other.add_member(ann.user), mod.channel
    assert "Nothing has counted yet." in text(await ann.slash("stats"))
    assert "Bob" not in text(await ann.slash("stats"))
    assert "No ranked hands" in text(await ann.slash("standings"))
    await club.warm_up()
    assert await rows_of(club, await mod.slash("export")) == []


async def test_export_gives_a_moderator_the_server_and_a_person_their_own(club):
    ann, bob, mod = club.member("=cmd|' /C calc'!A0"), club.member("Bob"), club.member("Mod", moderator=True)
    await cafe(club, ann, bob)
    await club.warm_up()
    rows = await rows_of(club, await mod.slash("export"))
    assert [(row["player"], row["won"], row["tiles_remaining"]) for row in rows] == [
        ("'=cmd|' /C calc'!A0", "1", "0"),
        ("Bob", "0", "21"),
    ]
    own = await bob.slash("export")
    assert own.ephemeral
    assert [row["player_id"] for row in await rows_of(club, own)] == [f"id:{bob.id}"]
    assert "Manage Server" in (await bob.slash("export", scope="server")).content


async def test_forget_me_removes_an_identity_and_leaves_others_records_whole(club):
    ann, bob, cy = club.member("Annabelle"), club.member("Bob"), club.member("Cy")
    await ann.slash("settings", theme="light")
    await cafe(club, ann, bob)
    await record(ann, bob)
    await ann.slash("daily", show="leaderboard")
    await ann.say("split")
    await ann.click(await ann.slash("leave"), "Leave")
    await club.start(ann, bob, cy)
    question = await ann.slash("forget-me")
    assert labels(question) == ["Forget me"]
    await ann.click(question, "Forget me")
    await club.race(bob, pause=0)
    assert "Someone: left" in text(club.last_public("result"))
    stats = text(await bob.slash("stats"))
    assert "Hands: won 1 of 3" in stats
    assert "Someone: 1–2" in stats
    with sqlite3.connect(club.database) as db:
        dump = "\n".join(db.iterdump())
    assert str(bob.id) in dump
    assert not any(trace in dump for trace in (str(ann.id), str(ann.user.dm_channel.id), "Annabelle"))
    assert b"annabelle" not in b"".join(file.read_bytes().lower() for file in club.database.parent.glob("club.db*"))
