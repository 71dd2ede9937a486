"""Whole tournaments through the real bot. Hands are tiny: every seat is dealt two tiles that make a word."""

import io
import sqlite3

import pytest
from PIL import Image

from tests.support.club import labels, text
from tests.support.disk import sql

QUICK = {"variant": "cafe", "tiles": 36}
WORDS = "AT IN ON OR"


@pytest.fixture(autouse=True)
def two_tiles_each(club, monkeypatch):
    monkeypatch.setattr("engine.rules.Ruleset.deal_for", lambda rules, seats: 2)
    club.rng.first = WORDS.replace(" ", "")


async def opened(club, field, **options):
    organiser, people = club.member("Olga"), [club.member(f"P{number:02}") for number in range(field)]
    await club.warm_up()
    await organiser.slash("tournament open", name="Banana Cup", **QUICK, **options)
    for person in people:
        await person.click(card(club), "Join")
    return organiser, people


def card(club):
    return next(message for message in reversed(club.public()) if "Drop out" in labels(message))


async def say_ready(club, people):
    for person in people:
        if person.dms_closed and f"⏳ {person.user.name}" in text(card(club)):
            await person.click(card(club), "I'm ready")
        elif not person.dms_closed and "I'm ready" in labels(person.last):
            await person.click(person.last, "I'm ready")
    await club.wait(6)
    if not any(person.racing for person in people):
        await club.wait(125)


async def play_round(people):
    """At each table, whoever comes first in `people` goes out."""
    for person in people:
        if person.racing:
            word = next(word for word in WORDS.split() if sorted(word) == sorted(person.rack))
            await person.say(f"{word}!")


async def test_a_swiss_of_13_with_a_latecomer_a_no_show_closed_dms_and_a_restart(club):
    organiser, people = await opened(club, 12)
    no_show, best = people.pop(), people[0]
    best.close_dms()
    await organiser.slash("tournament start")
    assert [user.id for user in club.last_public("can't DM you").mentions] == [best.id]
    assert not people[1].last.flags.suppress_notifications
    await say_ready(club, people)
    people.append(club.member("Late"))
    assert "from the next round" in (await people[-1].click(card(club), "Join")).content
    await play_round(people[:1])
    await club.restart()
    await club.warm_up()
    await play_round(people)
    assert "After round 1 of 3" in text(club.last_public("standings"))
    for _ in range(3):
        await say_ready(club, people)
        await play_round(people)

    assert "**P00** is the champion" in text(club.last_public())
    assert "dropped from it" in no_show.last.content
    assert [bool(post.attachments) for post in club.public() if not post.mentions] == [True] * 4
    standings = await no_show.slash("tournament standings")
    assert "`1` P00: won the final, after **3 points**" in text(standings)
    assert "Late: **" in text(standings)
    assert Image.open(io.BytesIO(await club.picture(standings))).width == 768
    assert "won 4 of 4" in text(await best.slash("stats"))
    assert sql(club.database, "SELECT count(*), count(DISTINCT heat), min(closed) FROM tables") == [(11, 11, 1)]


async def test_a_knockout_of_9_ends_with_the_winner_of_the_winners(club):
    organiser, people = await opened(club, 9, format="knockout")
    await organiser.click(card(club), "Start")
    await say_ready(club, people)
    assert [len(person.racing.table.players) for person in people] == [3] * 9
    await play_round(reversed(people))
    assert "Final" in text(card(club))
    assert "You are out of" in people[0].last.content
    assert sum("I'm ready" in labels(person.last) for person in people) == 3
    await say_ready(club, people)
    await play_round(reversed(people))
    assert "**P08** is the champion" in text(club.last_public())
    assert text(club.last_public()).count("out in the final") == 2
    board = next(message for message in reversed(people[8].dms) if message.attachments)
    assert "Rematch" not in labels(board)
    assert "Banana Cup" not in text(await organiser.slash("standings"))
    assert "Banana Cup" in text(await people[8].slash("stats"))
    assert (await people[8].click(board, "Replay")).attachments


async def test_ready_can_be_typed_and_split_between_rounds_starts_no_solitaire(club):
    organiser, people = await opened(club, 4, table_size=2)
    await organiser.slash("tournament start")
    for person, words in zip(people, ("ready", "yes", "split", "I'm here"), strict=True):
        assert "You are ready" in (await person.say(words)).content
    await club.wait(6)
    await play_round(people[:1])
    assert "nothing to be ready for yet" in (await people[0].say("split")).content


async def test_one_set_for_a_time_reminds_its_entrants_and_starts_after_a_restart(club):
    _, people = await opened(club, 3, starts_in=60)
    await club.wait(50 * 60 + 1)
    assert "starts in 10 minutes" in people[0].last.content
    await club.restart()
    await club.wait(10 * 60)
    assert "Are you ready?" in people[0].last.content
    assert sum("starts in" in message.content for message in people[0].dms) == 1


async def test_a_tournaments_table_is_watched_but_cannot_be_joined_or_closed(club):
    organiser, people = await opened(club, 3)
    await organiser.slash("tournament start")
    await say_ready(club, people)
    race = await organiser.choose(card(club), str(people[0].racing.table.id))
    assert race.attachments
    assert labels(await organiser.slash("join")) == ["Enter the tournament"]
    for person in people:
        assert "tournament runs it" in (await person.slash("table close")).content
    assert "is open" in (await organiser.slash("new")).content


async def test_dropping_out_loses_the_hand_and_calling_it_off_voids_the_rest(club):
    organiser, (ann, bob, cy) = await opened(club, 3)
    assert "Only whoever opened" in (await ann.slash("tournament start")).content
    await organiser.slash("tournament start")
    await say_ready(club, [ann, bob, cy])
    await ann.click(await ann.slash("tournament drop"), "Drop out")
    assert not ann.racing
    assert "Only whoever opened" in (await bob.slash("tournament cancel")).content
    await organiser.click(await organiser.slash("tournament cancel"), "Call it off")
    assert not bob.racing
    assert "called off" in text(club.last_public())
    assert "is open" in (await bob.slash("tournament open")).content


async def test_someone_who_was_ready_but_has_begun_a_solitaire_is_absent(club):
    organiser, (ann, bob, cy) = await opened(club, 3, format="knockout")
    await organiser.slash("tournament start")
    for person in (ann, bob):
        await person.click(person.last, "I'm ready")
        await person.slash("new", variant="solitaire")
    await cy.click(cy.last, "I'm ready")
    assert "**P02** is the champion" in text(club.last_public())


async def test_a_round_that_could_not_be_saved_is_dealt_once_when_the_disk_comes_back(club, errors):
    organiser, people = await opened(club, 4, table_size=2)
    await organiser.slash("tournament start")
    with sqlite3.connect(club.database) as db:
        refuse = "SELECT raise(ABORT, 'full')"
        db.execute(f"CREATE TRIGGER full BEFORE INSERT ON tables WHEN NEW.heat = '1.1.2.1' BEGIN {refuse}; END")
    await say_ready(club, people)
    assert sum(bool(person.racing) for person in people) == 2
    sql(club.database, "DROP TRIGGER full")
    await club.wait(11)
    assert all(person.racing for person in people)
    assert sql(club.database, "SELECT heat FROM tables ORDER BY heat") == [("1.1.1.1",), ("1.1.2.1",)]
    assert "the database failed" in errors.take()


async def test_a_crash_between_a_result_and_its_scoring_scores_it_once(club, errors):
    organiser, people = await opened(club, 4, rounds=2)
    await organiser.slash("tournament start")
    await say_ready(club, people)
    sql(club.database, "CREATE TRIGGER full BEFORE UPDATE ON tournaments BEGIN SELECT raise(ABORT, 'full'); END")
    await play_round(people)
    assert "the database failed" in errors.take()
    sql(club.database, "DROP TRIGGER full")
    for _ in range(2):
        await club.restart()
        await club.warm_up()
    assert "P00: **1 point**" in text(await organiser.slash("tournament standings"))
    assert sum("After round 1" in text(post) for post in club.public()) == 1
    assert sql(club.database, "SELECT count(*) FROM tables") == [(1,)]


async def test_a_new_name_and_forget_me_reach_a_tournament_which_then_ends(club):
    organiser, (ann, bob, cy, di) = await opened(club, 4, format="knockout")
    club.env.backend.get_member(club.guild.id, bob.id).nick = "Robert"
    await bob.slash("help")
    assert "Robert" in text(card(club))
    await organiser.slash("tournament start")
    await say_ready(club, [ann, bob, cy, di])
    for person in (ann, organiser):
        await person.click(await person.slash("forget-me"), "Forget me")
    await play_round([bob])
    assert "**Robert** is the champion" in text(club.last_public())
    assert "Someone" in text(club.last_public())
    with sqlite3.connect(club.database) as db:
        stored = "\n".join(db.iterdump())
    assert not any(trace in stored for trace in (str(ann.id), str(organiser.id), "P00"))
