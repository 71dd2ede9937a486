"""Whole tournaments through the real bot. Hands are tiny: every seat is dealt two tiles that make a word."""

import io
import sqlite3

import pytest
from PIL import Image

from cogs.service.clock import Clock
from tests.support.club import labels, text
from tests.support.cup import card, opened, play_round, say_ready, told, two_tiles_each  # noqa: F401
from tests.support.disk import sql

pytestmark = pytest.mark.usefixtures("two_tiles_each")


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
    assert text(club.last_public()).count("played in the final") == 2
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


async def test_dropping_out_loses_the_hand_and_a_moderator_who_calls_it_off_voids_the_rest(club):
    organiser, (ann, bob, cy) = await opened(club, 3)
    assert "Only whoever opened" in (await ann.slash("tournament start")).content
    await organiser.slash("tournament start")
    await say_ready(club, [ann, bob, cy])
    await ann.click(await ann.slash("tournament drop"), "Drop out")
    assert not ann.racing
    assert "Only whoever opened" in (await bob.slash("tournament cancel")).content
    moderator = club.member("Mo", moderator=True)
    await moderator.click(await moderator.slash("tournament cancel"), "Call it off")
    assert not bob.racing
    assert "called off" in text(club.last_public())
    assert "is open" in (await bob.slash("tournament open")).content


async def test_someone_who_is_ready_in_two_tournaments_is_told_of_each(club):
    organiser, (ann, bob, cy) = await opened(club, 3)
    side = club.guild.create_text_channel("side")
    others = [club.member(name, channel=side) for name in ("Xan", "Yul")]
    await others[0].slash("tournament open", name="Side Cup")
    for person in (ann, *others):
        await person.click(next(post for post in side.history() if "Join" in labels(post)), "Join")
    await organiser.slash("tournament start")
    assert "ready for **Banana Cup** (Round 1 of 2)" in (await ann.click(ann.last, "I'm ready")).content
    await others[0].slash("tournament start")
    assert "ready for **Side Cup**" in (await ann.click(ann.last, "I'm ready")).content
    await say_ready(club, others)
    assert "You are in another hand" in told(ann, "Banana Cup")[-1]
    await say_ready(club, [bob, cy])
    assert "you missed this round" in told(ann, "Banana Cup")[-1]


async def test_someone_who_was_ready_and_began_a_solitaire_can_leave_it_and_play(club):
    organiser, (ann, bob, cy) = await opened(club, 3)
    await organiser.slash("tournament start")
    await ann.click(ann.last, "I'm ready")
    await ann.slash("new", variant="solitaire")
    for person in (bob, cy):
        await person.say("ready for the tournament")
    await ann.click(await ann.slash_in_dm("leave"), "Leave")
    assert "You are ready" not in (await ann.say("I am away")).content
    await ann.say("ready")
    assert ann.racing is bob.racing is not None


async def test_walkovers_alone_win_no_title_and_the_standings_say_what_happened(club):
    organiser, (*_, cy) = await opened(club, 3, format="knockout")
    await organiser.slash("tournament start")
    await say_ready(club, [cy])
    standings = text(club.last_public())
    assert "no champion" in standings
    assert "P02: had a walkover in the final (no hand played)" in standings
    assert "P00: missed the final" in standings
    assert "tournament" not in text(await cy.slash("stats"))


@pytest.mark.parametrize(("tiles", "said"), [(60, True), (72, False)])
async def test_its_card_says_if_its_hands_are_unranked(club, tiles, said):
    await club.member("Olga").slash("tournament open", tiles=tiles)
    assert ("Unranked" in text(card(club))) == said


async def test_one_whose_hour_passed_while_the_bot_was_down_waits_for_its_organiser(club, monkeypatch):
    organiser, people = await opened(club, 3, starts_in=60)
    monkeypatch.setattr(Clock, "unix", lambda clock: clock.utc().timestamp() + 8 * 3600)
    await club.restart()
    await club.wait(3600)
    assert "waiting for its organiser" in people[0].last.content
    assert [user.id for user in club.last_public("waiting for you").mentions] == [organiser.id]
    await organiser.click(card(club), "Start")
    assert "Are you ready?" in people[0].last.content


async def test_one_whose_channel_is_deleted_says_so_and_is_reached_from_another(club):
    organiser, people = await opened(club, 4)
    side = club.guild.create_text_channel("side")
    await club.member("Xan", channel=side).slash("tournament open", name="Side Cup")
    club.env.backend.delete_channel(club.channel.id)
    await club.env.settle()
    for person in (organiser, *people):
        assert len(told(person, "The channel has been deleted")) == 1
        person.channel = side
    assert "dropped out" in (await people[0].slash("tournament drop", name="banana")).content
    await organiser.click(await organiser.slash("tournament cancel", name="Banana Cup"), "Call it off")
    assert "called off" in people[1].last.content
    assert [live.tournament.name for live in club.service.tournaments] == ["Side Cup"]


async def test_someone_who_is_no_longer_in_the_server_is_dropped_and_never_crowned(club):
    organiser, (ann, bob, cy, di) = await opened(club, 4, rounds=1)
    club.guild.remove_member(di.actor)
    await organiser.slash("tournament start")
    assert "no longer in its server" in di.last.content
    await say_ready(club, [ann, bob, cy])
    await play_round([bob])
    await say_ready(club, [ann, bob, cy])
    club.guild.remove_member(ann.actor)
    await play_round([ann])
    assert "**P01** is the champion" in text(club.last_public())
    assert text(club.last_public()).count("no longer in the server") == 2


async def test_what_a_crash_kept_from_being_told_is_told_once_at_the_next_start(club, monkeypatch):
    organiser, people = await opened(club, 5, format="knockout", table_size=2)
    with monkeypatch.context() as crash:
        crash.setattr(club.env.bot.delivery.sender, "to_person", lambda *letter: None)
        await organiser.slash("tournament start")
    for _ in range(2):
        await club.restart()
    assert sorted(len(told(person, "You have a bye")) for person in people) == [0, 0, 1, 1, 1]


async def test_someone_with_closed_dms_is_told_in_the_channel_that_they_missed_a_round(club):
    organiser, (ann, bob, cy) = await opened(club, 3)
    cy.close_dms()
    await organiser.slash("tournament start")
    await say_ready(club, [ann, bob])
    await club.wait(125)
    assert [user.id for user in club.last_public("you missed this round").mentions] == [cy.id]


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
