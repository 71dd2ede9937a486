"""Striking results off, and amending a season that has ended."""

import pytest

from tests.support.club import labels, text
from tests.support.standings import DAY, board, end_season, leave, now, offered, ratings, record, records


@pytest.fixture
def people(club):
    return club.member("Ann", moderator=True), club.member("Bob"), club.member("Cy")


async def test_one_hand_can_be_found_and_struck(club, people):
    ann, bob, cy = people
    for winner, loser in ((bob, cy), (cy, bob), (bob, cy)):
        await record(winner, loser, best_of=3)
    hands = await offered(ann, "cy beat", "server strike", "hand", series="bob")
    assert [(one["name"], one["value"]) for one in hands] == [("Hand 2 · 2026-01-01 · Cy beat Bob", 2)]
    assert "has had 3 hands" in text(await ann.slash("server strike", series="bob", hand=4))
    struck = await ann.slash("server strike", series="bob", hand=3)
    assert await records(ann) == {"Bob": (1, 2), "Cy": (1, 2)}
    assert await board(ann, by="series") == []
    assert "struck hand 3 off" in text(await cy.slash("standings", series="bob"))
    assert "a moderator has struck it off" in text(await cy.slash("table status"))
    await ann.click(struck, "Undo")
    assert (await board(ann, by="series"))[0] == "`1` Bob: **1 win** in 1 series"


async def test_a_persons_results_go_and_those_who_beat_others_beside_them_keep_theirs(club, people):
    ann, bob, cy = people
    await record(cy, ann, bob)
    await record(bob, cy)
    await record(ann, bob, cy)
    before = await records(ann), await ratings(ann)
    assert "**Cy** so far (3 hands)" in text(await ann.slash("server strike", player=cy))
    assert await records(ann) == {"Ann": (1, 1), "Bob": (0, 1)}
    assert await ratings(ann) == {"Ann": 1566, "Bob": 1434}
    assert "Nothing has counted" in text(await cy.slash("stats"))
    await ann.slash("server strike", player=cy, undo=True)
    assert (await records(ann), await ratings(ann)) == before
    await ann.slash("server strike", player=cy)
    await record(cy, bob)
    assert (await records(ann))["Cy"] == (1, 1)


async def test_a_struck_person_leaves_that_days_daily_leaderboard(people):
    ann, bob, cy = people
    await record(cy, bob)
    await cy.slash("daily")
    assert "Cy" in text(await ann.slash("daily", show="leaderboard"))
    await ann.slash("server strike", player=cy)
    assert "Cy" not in text(await ann.slash("daily", show="leaderboard"))


async def test_a_strike_needs_one_thing_of_this_server(club, people):
    ann, bob, cy = people
    await record(bob, cy)
    guild = club.env.create_guild()
    other = club.member("Di", moderator=True, guild=guild, channel=guild.create_text_channel("games"))
    assert "Give `series`" in text(await ann.slash("server strike"))
    assert "Give `series`" in text(await ann.slash("server strike", series="bob", player=bob))
    assert "no results" in text(await ann.slash("server strike", player=ann))
    assert "No series or tournament" in text(await other.slash("server strike", series="series:1"))


@pytest.mark.parametrize("by", ["wins", "series", "rating"])
async def test_an_ended_season_is_amended_only_by_a_moderator_who_is_told_first_and_in_the_open(club, people, by):
    ann, bob, cy = people
    await ann.slash("season start", name="Spring")
    posts = [await record(winner, ann, by=winner, best_of=2) for winner in (bob, bob, cy, cy, cy, cy)]
    await ann.click(posts[-1], "Confirm all 6")
    podium = await end_season(ann, by=by)
    assert "🥇 Cy" in text(podium)
    await club.wait(60 * DAY)
    for button in ("Take back", "Dispute"):
        assert "only a moderator" in text(await cy.click(now(club, posts[-1]), button))
    ann.channel = club.guild.create_text_channel("mods")
    asked = await ann.slash("server strike", player=cy)
    assert "Podium before: 🥇 Cy 🥈 Bob" in text(asked)
    assert "Podium after: 🥇 Bob" in text(asked)
    assert "🥇 Cy" in text(await bob.slash("standings", season="Spring"))
    await club.restart()
    await ann.click(asked, "Amend the season")
    assert "Ann has amended the final standings of **Spring**" in text(club.last_public())
    after = text(await bob.slash("standings", season="Spring"))
    assert "🥇 Bob" in after
    assert "amended these standings on 2026-03-02" in after
    assert text(now(club, podium)) == text(podium)


async def test_a_moderators_take_back_or_late_confirmation_is_an_amendment_too(club, people):
    ann, bob, cy = people
    await ann.slash("season start", name="Spring")
    counted, late, later = await record(bob, cy), await record(cy, bob, by=cy), await record(cy, bob, by=cy)
    assert "2 recorded hands would not count" in text(await ann.slash("season end"))
    await end_season(ann)
    for post, button in ((late, "Confirm"), (later, "Confirm all 2")):
        assert "only a moderator" in text(await bob.click(post, button))
    await ann.click(await ann.click(late, "Confirm"), "Amend the season")
    assert "Podium after: 🥇 Bob and Cy" in text(club.last_public())
    await ann.click(await ann.click(counted, "Take back"), "Amend the season")
    assert await records(bob, season="Spring") == {"Cy": (1, 1), "Bob": (0, 1)}


async def test_a_season_by_rating_rests_on_earlier_hands_too(people):
    ann, bob, cy = people
    earlier = await record(bob, cy)
    await ann.slash("season start", name="Spring")
    await record(ann, bob)
    posted = await end_season(ann, by="rating")
    assert "only a moderator" in text(await cy.click(earlier, "Dispute"))
    assert labels(await ann.slash("server strike", series="cy")) == ["Amend the season"]
    assert text(await cy.slash("standings", season="Spring")) == text(posted)


async def test_hands_that_count_on_a_struck_persons_word_go_even_once_they_are_forgotten(club, people):
    ann, bob, cy = people
    for _ in range(3):
        await record(ann, cy, bob)  # Cy enters them, to sink Bob
    await cy.click(await cy.slash("forget-me"), "Forget me")
    choice = (await offered(ann, "someone", "server strike", "series"))[0]
    assert choice["name"] == "Someone, who asked to be forgotten · 3 hands · last on 2026-01-01"
    await ann.slash("server strike", series=choice["value"])
    assert (await records(ann), await ratings(ann)) == ({}, {})


async def test_a_void_hand_that_cost_a_leaver_can_be_found_and_struck(club, people):
    ann, bob, cy = people
    await club.start(ann, bob, cy)
    await club.wait(31)
    await leave(cy)
    await ann.slash("table close")
    assert list(await ratings(ann)) == ["Cy"]
    assert "Struck off one hand" in text(await ann.slash("server strike", series="cy", hand=1))
    assert await ratings(ann) == {}


async def test_turning_the_page_of_a_posted_podium_leaves_it_as_it_was(club, people):
    crowd = [club.member(f"P{number}") for number in range(12)]
    await people[0].slash("season start", name="Spring")
    await record(*crowd, variant="double")
    posted = await end_season(people[0])
    turned = await crowd[0].click(posted, "Next")
    assert "page 2 of 2" in text(turned)
    assert turned.ephemeral
    assert text(now(club, posted)) == text(posted)
