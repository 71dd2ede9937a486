"""What leaving and silence do to a hand, to the ratings and to the leaderboard."""

import pytest

from tests.support.club import labels, text
from tests.support.standings import DAY, lay, leave, ratings, records


@pytest.fixture
def people(club):
    return club.member("Ann"), club.member("Bob"), club.member("Cy")


async def test_leaving_while_behind_is_a_rated_loss_and_a_ranked_win(club, people):
    ann, bob, _ = people
    await club.start(ann, bob)
    await lay(ann, share=0.5)
    await club.wait(31)
    assert "lowers your rating" in text(await bob.slash("leave"))
    await leave(bob)
    assert await ratings(ann) == {"Ann": 1566, "Bob": 1434}
    assert await records(ann) == {"Ann": (1, 1), "Bob": (0, 1)}


@pytest.mark.parametrize("why", ["late", "laid a tile"])
async def test_a_forfeit_that_the_winner_did_little_for_costs_the_leaver_and_gives_nothing(club, people, why):
    ann, bob, _ = people
    await club.start(ann, bob, tiles_first="E" * 15 + "I" * 6 + "CAT")
    if why == "late":
        await club.wait(31)
    else:
        await bob.say("cat")
        await bob.say("u")
    await leave(bob)
    assert "Unranked: the winner used under half of their tiles." in text(club.last_public("result"))
    assert await ratings(ann) == {"Bob": 1434}
    assert await records(ann) == {}


async def test_leaving_at_once_with_no_tile_laid_is_free_and_gives_nothing(club, people):
    ann, bob, _ = people
    await club.start(ann, bob)
    await lay(ann)
    await leave(bob)
    assert "Unranked: it was left at no cost." in text(club.last_public("result"))
    assert (await ratings(ann), await records(ann)) == ({}, {})


async def test_an_early_leaver_is_no_part_of_a_hand_that_goes_on_even_over_a_restart(club, people):
    ann, bob, cy = people
    await club.start(ann, bob, cy, variant="cafe")
    await leave(cy)
    await club.restart()
    await club.race(ann, pause=0)
    assert await ratings(ann) == {"Ann": 1566, "Bob": 1434}
    assert await records(ann) == {"Ann": (1, 1), "Bob": (0, 1)}


async def test_a_leaver_loses_though_the_rest_then_void_the_hand(club, people):
    ann, bob, cy = people
    await club.start(ann, bob, cy)
    await club.wait(31)
    await leave(cy)
    for person in (ann, bob):
        await person.slash("table close")
    assert "void" in text(club.last_public("result"))
    assert list(await ratings(ann)) == ["Cy"]
    assert (await ratings(ann))["Cy"] < 1500


async def test_leaving_a_hand_that_could_not_be_ranked_is_not_rated(club, people):
    ann, bob, _ = people
    await club.start(ann, bob, tiles=60)
    await club.wait(31)
    assert "rating" not in text(await bob.slash("leave"))
    await leave(bob)
    assert "Unranked: it had under 72 tiles." in text(club.last_public("result"))
    assert await ratings(ann) == {}


async def test_a_hand_with_a_grid_in_it_waits_for_its_time_limit(club, people):
    ann, bob, _ = people
    await club.start(ann, bob, time_limit=1440)
    await lay(ann, share=0.9)
    await club.wait(DAY - 600)
    assert "until this hand's time limit" in text(await bob.slash("table remove", player=ann))
    await club.wait(601)
    assert "Stalemate. **Ann** wins" in text(club.last_public("result"))
    assert await records(bob) == {"Ann": (1, 1), "Bob": (0, 1)}


async def test_with_no_time_limit_half_an_hour_of_silence_is_a_stalemate(club, people):
    ann, bob, _ = people
    await club.start(ann, bob)
    await lay(ann, share=0.6)
    await club.wait(30 * 60 + 1)
    assert "Stalemate. **Ann** wins" in text(club.last_public("result"))


async def test_whoever_is_behind_cannot_remove_a_silent_leader(club, people):
    ann, bob, _ = people
    await club.start(ann, bob)
    await lay(ann, share=0.6)
    await club.wait(601)
    assert "take them to be stuck" in text(await bob.slash("table remove", player=ann))
    await bob.say("stuck")
    await bob.say("y")
    assert await records(bob) == {"Ann": (1, 1), "Bob": (0, 1)}


async def test_someone_who_opened_a_lobby_and_walked_away_is_not_dealt_in(club, people):
    ann, bob, _ = people
    await ann.slash("new")
    await club.wait(25 * 60)
    await bob.slash("join")
    assert "Waiting for Ann" in text(await bob.slash("split"))
    assert not ann.racing


async def test_a_host_who_is_behind_can_neither_remove_the_leader_nor_close_the_series(club, people):
    ann, bob, _ = people
    await club.start(ann, bob, variant="cafe", best_of=3)
    await club.race(bob, pause=0)
    await ann.slash("table remove", player=bob)
    asked = await ann.slash("table close")
    await ann.click(asked, labels(asked)[0])
    assert (club.table.phase, len(club.table.people)) == ("between", 2)
