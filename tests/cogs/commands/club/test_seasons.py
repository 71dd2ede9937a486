"""Seasons, ratings and strikes, through the real bot."""

import logging
import re
from random import Random

import pytest

from cogs.service.club import ratings
from cogs.service.game import GameService
from data.club.servers import forget_server
from tests.support.club import Club, labels, text
from tests.support.disk import allow_writes, old_database, refuse_writes, rows, sql
from tests.support.standings import DAY, board, end_season, offered, record


@pytest.fixture
def people(club):
    return club.member("Ann", moderator=True), club.member("Bob"), club.member("Cy")


async def test_a_season_has_the_hands_between_its_start_and_its_end_and_ends_with_a_podium(club, people):
    ann, bob, cy = people
    await record(cy, ann)
    await ann.slash("season start", name="Spring")
    for winner, other in ((bob, ann), (bob, cy), (ann, cy)):
        await record(winner, other)
    posted = await end_season(ann)
    assert "final standings\n🥇 Bob\n🥈 Ann\n" in text(posted)
    assert (await club.picture(posted)).startswith(b"\x89PNG")
    await record(cy, bob)
    await club.restart()
    assert await board(cy, season="spring") == [
        "`1` Bob: **2 wins** in 2 hands",
        "`2` Ann: **1 win** in 2 hands",
        "`3` Cy: **0 wins** in 2 hands",
    ]
    assert (await cy.slash("standings", season="spring")).message.attachments[0].filename == "podium.png"


async def test_the_leaderboard_leads_to_the_season_under_way(people):
    ann, bob, _ = people
    assert labels(await bob.slash("standings", scope="server")) == []
    await ann.slash("season start", name="Spring")
    assert "**Spring** · since" in text(await bob.click(await bob.slash("standings", scope="server"), "This season"))
    await record(ann, bob)
    assert "**Spring** · since" in text(await bob.click(await bob.slash("standings"), "This season"))


async def test_season_offers_seasons_and_months_of_this_server(club, people):
    ann, bob, _ = people
    await record(ann, bob)
    await club.wait(31 * DAY)
    await ann.slash("season start", name="Spring")
    await record(bob, ann)
    choices = await offered(bob, "")
    assert [choice["name"].split(" · ")[0] for choice in choices] == ["Spring", "February 2026", "January 2026"]
    assert await offered(bob, "SPR") == choices[:1]
    for given in (choices[2]["value"], choices[2]["name"], "2026-01", "jan"):
        assert (await board(bob, season=given))[0] == "`1` Ann: **1 win** in 1 hand"
    guild = club.env.create_guild()
    stranger = club.member("Di", guild=guild, channel=guild.create_text_channel("games"))
    assert "No season or month" in text(await stranger.slash("standings", season=choices[0]["value"]))


async def test_what_a_season_refuses(people):
    ann, bob, _ = people
    assert "No season is under way" in text(await ann.slash("season end"))
    assert "Give the season a name" in text(await ann.slash("season start", name="\u200b"))
    await ann.slash("season start", name="Spring")
    assert "under way already" in text(await ann.slash("season start", name="Summer"))
    assert "No ranked hands." in text(await end_season(ann))
    assert "by that name" in text(await ann.slash("season start", name="SPRING"))
    assert "Give one of them" in text(await bob.slash("standings", season="spring", period="all time"))
    assert "all variants" in text(await bob.slash("standings", by="rating", variant="cafe"))
    assert "belongs to a server" in text(await bob.slash_in_dm("standings", by="rating"))


@pytest.mark.parametrize(
    ("name", "options"), [("season start", {"name": "Mine"}), ("season end", {}), ("server strike", {"series": "x"})]
)
async def test_it_takes_manage_server_even_where_the_command_is_open_to_all(club, name, options):
    bob = club.member("Bob")
    command = next(one for one in await club.env.bot.tree.fetch_commands() if one.name == name.split()[0])
    club.guild.set_command_permissions(command.id, {bob.actor: True})
    assert "takes Manage Server" in text(await bob.slash(name, **options))


async def test_a_seasons_name_stays_text(people):
    ann, bob, _ = people
    started = await ann.slash("season start", name="@everyone **x**\n[a](b)")
    await record(ann, bob)
    for post in (started, await ann.slash("season end"), await end_season(ann, by="rating")):
        assert "@\u200beveryone \\*\\*x\\*\\* \\[a\\](b)" in text(post)


async def test_a_result_shows_the_change_of_rating_and_stats_plots_it(club, people):
    ann, bob, _ = people
    await club.start(ann, bob, variant="cafe")
    await club.race(ann, bob)
    result = text(club.last_public("result"))
    assert "Ann: all tiles used · rating 1566? (+66)" in result
    assert "rating 1434? (−66)" in result
    stats = await bob.slash("stats")
    assert "Rating: **1434** (provisional) after 1 rated hand" in text(stats)
    assert (await club.picture(stats)).startswith(b"\x89PNG")
    assert "Rating" not in text(await bob.slash_in_dm("stats"))


async def test_a_rating_is_provisional_until_its_tenth_hand(people):
    ann, bob, _ = people
    results = [text(await record(ann, bob)) for _ in range(10)]
    assert ["provisional" in result for result in results] == [True] * 9 + [False]


async def test_a_season_by_rating_has_those_who_played_in_it_and_their_change(people):
    ann, bob, cy = people
    await record(cy, ann)
    await ann.slash("season start", name="Spring")
    await record(ann, bob)
    await end_season(ann)
    await record(bob, ann)
    shown = await board(ann, season="Spring", by="rating")
    assert [re.sub(r"\d{4}", "N", row) for row in shown] == [
        "`1` Ann: **N?** (+69) after 2 hands",
        "`2` Bob: **N?** (−73) after 1 hand",
    ]


async def test_by_series_counts_series_won_and_not_single_hands(people):
    ann, bob, cy = people
    await record(cy, ann)
    for winner, other in ((bob, ann), (ann, bob), (ann, bob)):
        last = await record(winner, other, best_of=3)
    assert await board(cy, by="series") == ["`1` Ann: **1 win** in 1 series", "`2` Bob: **0 wins** in 1 series"]
    await bob.click(last, "Take back")
    assert await board(cy, by="series") == []


async def test_the_ratings_page_and_show_the_askers_own_row(club):
    crowd = [club.member(f"P{number}") for number in range(12)]
    await record(*crowd, variant="double")
    shown = await crowd[11].slash("standings", by="rating")
    assert re.search(r"…\n`2` P11: \*\*14\d\d\?\*\*", text(shown))
    assert "by rating · page 2 of 2" in text(await crowd[11].click(shown, "Next"))


async def test_a_strike_and_a_take_back_leave_what_there_would_have_been_without_them(club, people):
    ann, bob, cy = people
    guild = club.env.create_guild()
    channel = guild.create_text_channel("games")
    twins = [club.member(name, guild=guild, channel=channel) for name in ("Ann", "Bob", "Cy")]
    for one, two, three in (people, twins):
        await record(one, two, three)
        if one is ann:
            await record(cy, ann, best_of=3)
            await record(cy, ann)
            mistake = await record(bob, cy)
        await record(two, one)
    await cy.click(mistake, "Take back")

    async def boards(person):
        return [await board(person, by=by) for by in ("wins", "series", "rating")]

    before = await boards(bob)
    series = await offered(ann, "", "server strike", "series")
    picked = next(choice["value"] for choice in series if "best of 3" in choice["name"])
    assert "More than one series" in text(await ann.slash("server strike", series="ann"))
    struck = await ann.slash("server strike", series=picked)
    assert await boards(cy) == await boards(twins[0])
    assert "2 hands struck off" in text(await ann.slash("standings", scope="server"))
    assert "struck this series off" in text(await ann.slash("standings", series=picked))
    await club.restart()
    await ann.click(struck, "Undo")
    assert await boards(bob) == before
    await club.wait(10)
    await ann.slash("server strike", series=picked)
    assert "Lifted the strike" in text(await ann.slash("server strike", series="ann", undo=True))


async def test_a_result_that_was_saved_without_its_ratings_is_rated_after_a_restart(club, people):
    ann, bob, _ = people
    refuse_writes(club.database, "ratings")
    assert "rating" not in text(await record(ann, bob))
    assert "hands to go: 1" in text(await ann.slash("standings", by="rating"))
    allow_writes(club.database)
    await club.restart()
    await club.service.ratings.catch_up_everywhere()
    assert len(rows(club.database)["ratings"]) == 2


async def test_an_upgrade_rates_old_hands_in_a_worker_and_shows_progress(tmp_path, errors, caplog, monkeypatch):
    old_database(3, tmp_path / "old.db")
    monkeypatch.setattr(ratings, "_FEW", 0)
    monkeypatch.setattr(ratings, "_BATCH", 1)
    caplog.set_level(logging.INFO)
    database = tmp_path / "old.db"
    service = GameService(database, tmp_path / "lists", Random(1))
    try:
        await service.load()
        await service.ratings.catch_up_everywhere()
    finally:
        await service.close()
    ranked = "SELECT count(*) FROM lines JOIN results USING (table_id, hand) WHERE ranking IN ('played', 'recorded')"
    assert sql(database, "SELECT count(*) FROM ratings") == sql(database, ranked) != [(0,)]
    assert re.search(r"rating \d+ hands, 0% done", caplog.text)


async def test_a_stalemate_won_with_under_half_of_the_tiles_is_unranked(club, people):
    ann, bob, _ = people
    await club.start(ann, bob, tiles_first="CAT")
    await ann.say("cat")
    for person in (ann, bob):
        await person.say("stuck")
        await person.say("y")
    assert "Unranked: the winner used under half" in text(club.last_public("result"))
    await club.restart()
    assert "Unranked: the winner used under half" in text(await ann.slash("table status"))
    assert "1 hand won in a stalemate with under half" in text(await ann.slash("standings", by="rating"))
    sql(club.database, "UPDATE results SET ranking = 'played'")  # as the last release would have stored it
    await club.restart()
    assert "Unranked" not in text(await ann.slash("table status"))


@pytest.mark.parametrize(("remaining", "ranked"), [("36 40", True), ("37 40", False)])
async def test_a_recorded_stalemate_is_judged_by_an_even_share_of_the_tiles(people, remaining, ranked):
    ann, bob, _ = people
    await record(ann, bob, tiles_remaining=remaining)
    assert bool(await board(ann)) == ranked


async def test_forget_me_and_forget_server_reach_seasons_and_ratings(tmp_path, errors):
    async with Club(tmp_path / "club.db") as club:
        ann, bob = club.member("Ann", moderator=True), club.member("Bob")
        await ann.slash("season start", name="Spring")
        for _ in range(2):
            await record(bob, ann, best_of=3)
        await record(ann, bob)
        await ann.slash("server strike", series=(await offered(ann, "", "server strike", "series"))[0]["value"])
        await ann.slash("server strike", player=bob)
        await record(bob, ann)
        await end_season(ann, by="rating")
        before = [await board(ann, by=by, season="spring") for by in ("rating", "series")]
        asked = await bob.slash("forget-me")
        await bob.click(asked, labels(asked)[0])
        assert str(bob.id) not in str(rows(club.database))
        after = [await board(ann, by=by, season="spring") for by in ("rating", "series")]
        assert str(after) == str(before).replace("Bob", "Someone") != str(before)
    await forget_server(club.database, club.guild.id)
    assert str(club.guild.id) not in str(rows(club.database))


async def test_an_ended_season_keeps_the_order_that_it_ended_with(club, people):
    ann, bob, cy = people
    await ann.slash("season start", name="Summer")
    for _ in range(3):
        await record(cy, ann)
    for _ in range(2):
        await record(bob, ann, best_of=3)
    ended = text(await end_season(ann, by="series"))
    assert "🥇 Bob" in ended
    assert "No series won" not in ended
    await club.restart()
    assert "🥇 Bob" in text(await cy.slash("standings", season="Summer"))
    by_wins = text(await cy.slash("standings", season="Summer", by="wins"))
    assert "`1` Cy" in by_wins
    assert "The title went by series won" in by_wins


async def test_a_season_that_ended_by_rating_can_be_seen_for_one_variant(people):
    ann, bob, _ = people
    await ann.slash("season start", name="Summer")
    await record(bob, ann)
    await end_season(ann, by="rating")
    assert "by rating" in text(await bob.slash("standings", season="Summer"))
    assert "Bob: **1 win**" in text(await bob.slash("standings", season="Summer", variant="standard"))


async def test_online_and_recorded_hands_count_together_on_the_podium(club, people):
    ann, bob, cy = people
    await ann.slash("season start", name="Spring")
    await club.start(ann, bob, variant="cafe")
    await club.race(ann, bob)
    for _ in range(2):
        await record(cy, bob)
    assert "🥇 Cy\n🥈 Ann" in text(await end_season(ann))


async def test_ending_a_season_asks_first_and_names_what_is_at_stake(club, people):
    ann, bob, cy = people
    await ann.slash("season start", name="Spring")
    early = await ann.slash("season end")
    assert "would have no champion" in text(early)
    await record(cy, bob)
    await club.start(ann, bob)
    asked = await ann.slash("season end")
    assert "**Cy** would be champion" in text(asked)
    assert "1 hand under way would not count" in text(asked)
    assert await club.service.seasons.under_way(club.guild.id)
    await club.restart()
    await ann.click(asked, "End the season")
    await ann.slash("season start", name="Summer")
    assert "ended already" in text(await ann.click(early, "End the season"))
    assert await club.service.seasons.under_way(club.guild.id)


async def test_the_highest_rating_takes_in_the_one_that_they_began_with(people):
    ann, bob, _ = people
    for _ in range(2):
        await record(ann, bob)
    assert "highest 1500" in text(await bob.slash("stats"))


async def test_a_recorded_hand_says_which_series_it_joined_and_can_start_its_own(people):
    ann, bob, cy = people
    assert "This begins series #1 (Standard, best of 3)" in text(await record(ann, bob, best_of=3))
    joined = await record(ann, cy, variant="cafe")
    assert "hand 2 of series #1 (Standard, best of 3)" in text(joined)
    assert "`new_series:true`" in text(joined)
    await ann.click(joined, "Take back")
    assert "This begins series #2" in text(await record(ann, cy, variant="cafe", best_of=5, new_series=True))
    assert "hand 2 of series #1" in text(await record(bob, ann, by=bob))


async def test_standings_in_a_dm_say_which_series_they_are_of(club, people):
    ann, bob, _ = people
    await record(ann, bob)
    shown = text(await ann.slash_in_dm("standings"))
    assert re.search(rf"Series #1, in <#{club.channel.id}> of .+, last played on 2026-01-\d\d", shown)
