"""What an organiser can do, through the real bot: rule on a table, give more time, and drop people or let them back."""

import pytest

from tests.support.club import labels, text
from tests.support.cup import card, opened, play_round, say_ready, told, two_tiles_each  # noqa: F401
from tests.support.disk import sql

pytestmark = pytest.mark.usefixtures("two_tiles_each")


def tournament(club):
    return club.service.tournaments.at(club.channel.id).tournament


async def name_winner(person, winner, round):
    question = await person.slash("tournament winner", player=winner)
    return await person.click(question, next(label for label in labels(question) if label.startswith(round)))


async def test_an_evening_with_real_tiles_takes_one_tap_a_table(club):
    organiser, people = await opened(club, 5, real_tiles=True, table_size=2, rounds=2)
    people.append(organiser)
    await organiser.click(card(club), "Join")
    await organiser.click(card(club), "Start")
    for _ in range(3):
        await club.wait(20 * 60)
        await club.restart()
        for heat in tournament(club).current.heats:
            loser, winner = sorted(heat.seats)
            question = next(dm for dm in reversed(people[loser].dms) if "Who won?" in labels(dm))
            await people[loser].choose(question, str(winner))
    standings = text(club.last_public("standings"))
    assert "**Olga** is the champion" in standings
    assert "Olga: was ruled winner of the final, after **2 points** (2 ruled wins)" in standings
    assert sum(post.content.count("Someone who lost says so.") for post in club.public()) == 7
    assert "Won 1 tournament" in text(await organiser.slash("stats"))
    assert sql(club.database, "SELECT count(*) FROM tables") == [(0,)]


async def test_with_real_tiles_a_roll_call_finds_who_has_gone_home(club):
    organiser, people = await opened(club, 4, real_tiles=True, table_size=2)
    await organiser.click(card(club), "Start")
    (stayed, gone), (winner, _) = (heat.seats for heat in tournament(club).current.heats)
    await organiser.choose(card(club), str(winner))
    await organiser.click(card(club), "Who is here?")
    await people[stayed].say("here")
    await club.wait(121)
    assert told(people[stayed], "you have a walkover")
    assert told(people[gone], "you missed this round")
    assert not told(people[winner], "Are you ready?")
    assert "Round 2" in text(card(club))


async def test_an_organiser_who_plays_needs_the_word_of_whoever_loses_by_a_ruling(club):
    organiser, (ann, bob) = await opened(club, 2, format="knockout")
    await organiser.click(card(club), "Join")
    await organiser.click(card(club), "Start")
    assert "takes a moderator" in (await organiser.slash("tournament drop", player=ann)).content
    assert "takes a moderator" in (await organiser.slash("tournament cancel")).content
    await say_ready(club, [ann, bob, organiser])
    assert "under way" in (await name_winner(organiser, organiser, "Final")).content
    await play_round([ann])
    hands = sql(club.database, "SELECT * FROM lines")
    await name_winner(organiser, organiser, "Final")
    proposal = club.last_public()
    assert [user.id for user in proposal.mentions] == [ann.id]
    for person in (organiser, bob):
        assert "someone who loses by it" in (await person.click(proposal, "Confirm")).content
    assert "tournament" not in text(await organiser.slash("stats"))
    await ann.click(proposal, "Confirm")
    assert "and not P00. Someone who lost says so. 👑 **Olga** is the champion!" in club.last_public().content
    assert "tournament" not in text(await ann.slash("stats"))
    assert sql(club.database, "SELECT * FROM lines") == hands


async def test_a_corrected_knockout_table_sends_its_true_winner_on(club):
    organiser, people = await opened(club, 4, format="knockout", table_size=2)
    await organiser.click(card(club), "Start")
    (wrong, right), (other, _) = ([people[n] for n in heat.seats] for heat in tournament(club).current.heats)
    assert "Only whoever opened" in (await name_winner(right, wrong, "Round 1")).content
    for winner in (wrong, other, right):
        await name_winner(organiser, winner, "Round 1")
    assert "You are out" in wrong.last.content
    await say_ready(club, [right, other])
    assert right.racing is other.racing is not None
    assert "too late" in (await name_winner(organiser, wrong, "Round 1")).content


async def test_a_ready_check_is_given_more_time_and_someone_dropped_is_let_back(club):
    organiser, (ann, bob, cy) = await opened(club, 3)
    await organiser.click(card(club), "Start")
    assert "Only whoever opened" in (await ann.click(card(club), "More time")).content
    await organiser.click(card(club), "More time")
    await organiser.slash("tournament drop", player=cy)
    assert "has dropped you" in cy.last.content
    assert "Only whoever opened" in (await cy.slash("tournament drop", undo=True)).content
    await club.wait(400)
    await organiser.slash("tournament drop", player=cy, undo=True)
    await say_ready(club, [ann, bob, cy])
    assert len(cy.racing.table.racing) == 3


async def test_an_organiser_ends_no_hand_and_a_finished_one_counts_though_it_is_called_off(club):
    organiser, people = await opened(club, 4, table_size=2)
    await organiser.click(card(club), "Start")
    await say_ready(club, people)
    await play_round(people[:1])
    racer = next(person for person in people if person.racing)
    await organiser.slash("tournament drop", player=racer)
    await organiser.click(await organiser.slash("tournament cancel"), "Call it off")
    assert "P00: **1 point**" in text(await organiser.slash("tournament standings"))
    await play_round([racer])
    assert "won 1 of 1" in text(await racer.slash("stats"))
