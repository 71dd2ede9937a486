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
    assert "Olga: won the final, after **2 points**\n" in standings
    assert sum(post.content.count("Someone who lost says so.") for post in club.public()) == 7
    assert "Won 1 tournament" in text(await organiser.slash("stats"))
    assert sql(club.database, "SELECT count(*) FROM tables") == [(0,)]


async def test_with_real_tiles_a_roll_call_finds_who_has_gone_home(club):
    organiser, people = await opened(club, 4, real_tiles=True, table_size=2)
    await organiser.click(card(club), "Start")
    (stayed, gone), (winner, _) = (heat.seats for heat in tournament(club).current.heats)
    await organiser.choose(card(club), str(winner))
    await organiser.click(card(club), "Who is here?")
    assert told(people[gone], "you forfeit this round")
    await people[stayed].say("here")
    await club.wait(121)
    assert told(people[stayed], "you have a walkover")
    assert told(people[gone], "you missed this round")
    assert not told(people[winner], "roll call")
    assert "Round 2" in text(card(club))


async def test_an_organiser_who_plays_needs_the_word_of_whoever_loses_by_a_ruling(club):
    organiser, (ann, bob) = await opened(club, 2, format="knockout")
    await organiser.click(card(club), "Join")
    await organiser.click(card(club), "Start")
    assert "takes a moderator" in (await organiser.slash("tournament drop", player=ann)).content
    await say_ready(club, [ann, bob, organiser])
    assert "takes a moderator" in (await organiser.slash("tournament cancel")).content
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
    moderator = club.member("Mo", moderator=True)
    for winner in (wrong, other):
        await name_winner(moderator, winner, "Round 1")
    await name_winner(organiser, right, "Round 1")
    assert "The seating has changed" in other.last.content
    await other.click(card(club), "I'm ready")
    assert "You are out" in wrong.last.content
    await say_ready(club, [right])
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
    assert f"{racer.user.name}: **1 point**" in text(club.last_public("standings"))


@pytest.mark.parametrize("how", ["drops out", "is forgotten", "is dropped"])
async def test_to_go_with_a_claim_waiting_concedes_it(club, how):
    organiser, people = await opened(club, 4, real_tiles=True, table_size=2)
    await organiser.click(card(club), "Start")
    ann, dan = (people[number] for number in tournament(club).current.heats[0].seats)
    await name_winner(ann, ann, "Round 1")
    await club.restart()
    if how == "drops out":
        await dan.click(await dan.slash("tournament drop"), "Drop out")
    elif how == "is forgotten":
        await dan.click(await dan.slash("forget-me"), "Forget me")
    else:
        await organiser.slash("tournament drop", player=dan)
    assert f"{ann.user.name}: **1 point**\n" in text(await ann.slash("tournament standings"))


async def test_an_online_table_is_ruled_on_only_if_all_agree_and_any_of_them_can_dispute_it(club):
    organiser, (ann, bob, cy) = await opened(club, 3, format="knockout")
    await organiser.click(card(club), "Start")
    await name_winner(organiser, ann, "Final")
    proposal = club.last_public()
    assert "still needs the word of P02" in (await bob.click(proposal, "Confirm")).content
    await cy.click(proposal, "Confirm")
    assert "Won 1 tournament" in text(await ann.slash("stats"))
    ruling = next(post for post in club.public() if "Dispute table 1" in labels(post))
    assert "Only someone at that table" in (await organiser.click(ruling, "Dispute table 1")).content
    await cy.click(ruling, "Dispute table 1")
    await club.restart()
    assert "tournament" not in text(await ann.slash("stats"))
    assert "The title waits for a moderator" in text(await ann.slash("tournament standings"))
    assert "only a moderator" in (await name_winner(organiser, ann, "Final")).content
    moderator = club.member("Mo", moderator=True)
    await name_winner(moderator, ann, "Final")
    assert "**P00** is the champion" in club.last_public().content
    assert "**P00** is the champion" in ann.last.content
    assert "settled" in (await cy.click(ruling, "Dispute table 1")).content
    await moderator.slash("server strike", series="Banana Cup")
    assert "has struck this tournament" in text(await ann.slash("tournament standings"))


async def test_a_finalist_whose_rival_quits_at_the_deal_plays_the_best_of_the_rest(club):
    organiser, people = await opened(club, 3, format="knockout", table_size=2)
    await organiser.click(card(club), "Start")
    round = tournament(club).current
    winner, loser, bye = (people[number] for number in (*round.seated, *round.byes))
    await say_ready(club, [winner, loser])
    await play_round([winner])
    await say_ready(club, [winner, bye])
    await winner.click(await winner.slash("tournament drop"), "Drop out")
    assert told(bye, "a title takes a hand")
    assert told(loser, "A finalist has nobody to play")
    await club.restart()
    assert f"joins the final:** ⏳ {loser.user.name}" in text(card(club))
    await say_ready(club, [loser])
    await play_round([bye])
    assert f"**{bye.user.name}** is the champion" in text(club.last_public("standings"))
