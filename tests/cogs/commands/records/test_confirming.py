"""A recorded hand counts on the word of someone who lost it, or of a moderator."""

import pytest

from tests.support.club import labels, text
from tests.support.standings import DAY, board, exported, now, ratings, record, records

ONE_WIN = {"Ann": (1, 1), "Bob": (0, 1)}


@pytest.fixture
def people(club):
    return club.member("Ann"), club.member("Bob"), club.member("Cy"), club.member("Mod", moderator=True)


def options(post):
    return [
        option for row in post.message.components for item in row.children for option in getattr(item, "options", ())
    ]


async def test_wins_on_the_winners_own_word_rank_nothing_and_the_losers_are_mentioned_silently(club, people):
    ann, bob, cy, mod = people
    for _ in range(3):
        post = await record(ann, bob, cy, by=ann, best_of=3)
    assert {user.id for user in post.message.mentions} == {ann.id, bob.id, cy.id}
    assert post.message.flags.suppress_notifications
    assert [await board(mod, by=by) for by in ("wins", "series", "rating")] == [[], [], []]
    assert "3 hands recorded but not yet confirmed" in text(await mod.slash("standings", scope="server"))
    assert "Nothing has counted yet." in text(await bob.slash("stats"))
    assert {(row["leaderboard"], row["kept_off"]) for row in await exported(mod)} == {("unranked", "unconfirmed")}


@pytest.mark.parametrize(("who", "counts"), [(0, False), (1, True), (2, False), (3, True)])
async def test_whose_word_is_enough_to_enter_a_hand_or_to_confirm_it(people, who, counts):
    ann, bob, cy, _ = people
    await record(ann, bob, by=people[who])
    assert await records(ann) == (ONE_WIN if counts else {})
    await people[who].click(await record(ann, bob, by=cy), "Confirm")
    assert await records(ann) == ({"Ann": (2, 2), "Bob": (0, 2)} if counts else {})


async def test_confirming_shows_the_ratings_and_outlasts_a_restart(club, people):
    ann, bob, *_ = people
    post = await record(ann, bob, by=ann)
    await club.restart()
    await bob.click(post, "Confirm")
    assert "Confirmed by Bob." in text(now(club, post))
    assert "rating 1566? (+66)" in text(now(club, post))
    assert labels(now(club, post)) == ["Dispute", "Take back"]


async def test_a_series_of_recorded_hands_is_not_slowed_and_one_press_confirms_the_evening(club, people):
    ann, bob, cy, _ = people
    await record(ann, bob, by=ann)
    await club.wait(DAY)
    here, ann.channel = ann.channel, club.guild.create_text_channel("side")
    await record(ann, bob, by=ann)
    ann.channel = here
    await record(ann, cy, by=ann)
    for winner, loser in ((ann, bob), (bob, ann), (ann, bob)):
        last = await record(winner, loser, by=ann, best_of=3)
    assert "**Ann** won the best of 3" in text(last)
    assert await board(bob, by="series") == []
    await record(ann, bob, by=ann)
    await bob.click(last, "Confirm all 3")
    assert "Bob confirmed 2 wins for Ann." in text(now(club, last))
    assert await records(bob) == {"Ann": (2, 3), "Bob": (1, 3)}
    assert (await board(bob, by="series"))[0] == "`1` Ann: **1 win** in 1 series"


async def test_a_series_with_online_hands_waits_for_a_rivals_word(club, people):
    ann, bob, cy, _ = people
    await club.start(ann, bob, variant="cafe", best_of=3)
    await club.race(bob, pause=0)
    posts = [await record(ann, bob, by=ann) for _ in range(2)]
    assert "Best of 3: Bob 1 · Ann 0" in text(posts[-1])
    assert "Hand 3: Ann · recorded · unconfirmed" in text(await bob.slash("standings"))
    await cy.slash("join")
    assert "This is hand" not in text(await record(ann, cy))  # a win over someone else has no place in it
    await bob.click(posts[-1], "Confirm all 2")
    assert "**Ann** won the best of 3" in text(now(club, posts[-1]))


async def test_an_unconfirmed_hand_stops_counting_once_its_series_goes_online(club, people):
    ann, bob, *_ = people
    await record(ann, bob, by=ann, best_of=3)
    for person in (ann, bob):
        await person.slash("split")
    await club.wait(6)
    await club.race(ann, pause=0)
    assert "Best of 3: Ann 1 · Bob 0" in text(club.last_public("result"))


async def test_a_dispute_takes_a_hand_off_until_a_moderator_rules(club, people):
    ann, bob, cy, mod = people
    post = await record(ann, cy, bob)  # on Cy's word
    assert "named in a hand" in text(await mod.click(post, "Dispute"))
    await bob.click(post, "Dispute")
    assert ann.id in [user.id for user in club.last_public("Bob disputes").mentions]
    assert (await records(ann), await ratings(ann)) == ({}, {})
    assert "takes a moderator" in text(await cy.click(now(club, post), "Confirm"))
    assert "takes a moderator" in text(await cy.click(now(club, post), "Take back"))
    assert "This is hand" not in text(await record(bob, ann))
    await club.restart()
    waiting = await mod.click(await mod.slash("standings", scope="server"), "Waiting hands")
    assert [option.label for option in options(waiting)] == ["2026-01-01 · disputed · Ann beat Cy and Bob"]
    await mod.click(await mod.choose(waiting, options(waiting)[0].value), "Confirm")
    assert (await records(ann))["Ann"] == (1, 2)
    sheet = await bob.slash("standings", series="cy")
    assert labels(await bob.choose(sheet, options(sheet)[0].value)) == ["Take back"]


async def test_a_loser_can_mend_a_slip_but_not_unsay_a_loss_later(club, people):
    ann, bob, _, mod = people
    slip, meant = await record(ann, bob), await record(ann, bob)
    await bob.click(slip, "Take back")
    await club.wait(3601)
    assert "takes a moderator" in text(await bob.click(meant, "Take back"))
    assert await records(bob) == ONE_WIN
    await mod.click(meant, "Take back")
    assert await records(bob) == {}


async def test_both_kinds_of_hand_are_on_one_leaderboard_and_each_can_be_seen_alone(club, people):
    ann, bob, *_ = people
    await club.start(ann, bob, variant="cafe")
    await club.race(ann, pause=0)
    for _ in range(2):
        await record(bob, ann)
    assert await records(ann) == {"Bob": (2, 3), "Ann": (1, 3)}
    assert await records(ann, hands="online") == ONE_WIN
    assert await records(ann, hands="recorded") == {"Bob": (2, 2), "Ann": (0, 2)}
