import re

import pytest

from tests.support.club import labels, text


@pytest.mark.parametrize(
    ("variant", "count"), [("standard", 8), ("cafe", 3), ("smoothie", 2), ("duel", 2), ("double", 16)]
)
async def test_each_variant_is_played_to_a_win(club, variant, count):
    people = await club.start(*(f"P{number}" for number in range(count)), variant=variant)
    await club.race(people[-1], pause=0)
    result = club.last_public("result")
    assert f"**P{count - 1}** wins in" in text(result)
    assert (await club.picture(result)).startswith(b"\x89PNG")


async def test_a_solitaire_is_played_to_a_win_in_a_dm(club):
    ann = club.member("Ann")
    assert "Type a word" in (await ann.say("split")).content
    await club.race(ann, pause=0)
    assert "Every tile in" in ann.last.content
    assert len(ann.view.board.grid) == 144


async def test_a_new_best_is_announced_and_a_pasted_grid_sets_none(club):
    ann = club.member("Ann")
    await ann.slash("new", variant="solitaire", tiles=36)
    await club.race(ann, pause=5)
    assert "New best" in ann.last.content
    await ann.click(ann.last, "Play again")
    await club.race(ann, pause=0)
    assert "New best:** fastest" in ann.last.content
    club.rng.first = "CAT"
    await ann.slash_in_dm("new", variant="solitaire", deal=3, enable_peel=False)
    assert "best" not in (await ann.say("```cat```!")).content
    stats = text(await ann.slash("stats"))
    assert "36 tiles: fastest" in stats
    assert "deal of 3" not in stats


async def test_a_duel_shows_every_face(club):
    ann, _ = await club.start("Ann", "Bob", variant="duel")
    assert all(f"**{cube[0]}**({cube[1:].lower()})" in ann.last.content for cube in ann.view.board.rack)


async def test_a_rotten_bananas_tiles_reopen_peeling(club):
    ann, bob, cy = await club.start("Ann", "Bob", "Cy", check="final", tiles=36, deal=12)
    assert "No looking words up" in (await bob.slash("word", word="cat")).content
    assert "voting on your words" in (await ann.say(f"{ann.rack}!")).content
    assert club.last_public("Inspection").attachments
    assert "Allow" in labels(bob.last)
    await bob.click(bob.last, "Allow")
    await club.restart()
    await club.wait(21)
    assert "Rotten Banana!" in ann.last.content
    assert "Ann is the Rotten Banana" in cy.last.content
    assert "Rotten Banana" in (await ann.slash("dump", letter="e")).content
    assert "Peel! You drew" in (await bob.say(f"{bob.rack}!")).content
    assert "Bunch: 10" in cy.last.content


async def test_a_doubtful_word_is_allowed_by_vote(club):
    ann, bob, cy = await club.start("Ann", "Bob", "Cy", tiles_first="YEETZ", variant="cafe", check="final", deal=5)
    cy.close_dms()
    board = await cy.slash("grid")
    await ann.say("yeetz!")
    assert "**YEETZ**. Allow it?" in bob.last.content
    await bob.click(bob.last, "Allow")
    await cy.click(board, "Allow")
    assert "**Ann** wins" in text(club.last_public("result"))


async def test_a_smoothie_stalemate_stores_each_seats_tiles_remaining(club):
    ann, bob = await club.start("Ann", "Bob", tiles_first="CATS" + "E" * 18 + "I" * 12, variant="smoothie")
    await ann.say("cats")
    await ann.click(await ann.say("stuck"), "Yes")
    assert "Ann is stuck" in bob.last.content
    await club.restart()
    await club.wait(181)
    assert "Stalemate. **Ann** wins with 68 tiles remaining" in bob.last.content
    await club.restart()
    assert [line.remaining for line in club.table.results[0].lines] == [68, 72]


async def test_two_teammates_type_at_once(club):
    ann, bob, cy = await club.start("Ann", "Bob", "Cy", tiles_first="CATOPS", teams=2, deal=6, variant="cafe")
    await club.together((ann, "cat"), (bob, "top"))
    assert ann.rack == bob.rack == "S"
    assert "Bob: TOP at" in ann.last.content
    await club.together((ann, "cats"), (bob, "tops"))
    assert ann.rack == ""
    assert "⚠️ TOPS fits only by lifting CATS" in bob.last.content
    await bob.click(bob.last, "Undo")
    await ann.say("tops!")
    assert "**Ann & Bob** win" in cy.last.content


async def test_the_card_names_what_differs_and_an_impossible_table_is_refused(club):
    ann = club.member("Ann")
    assert "makes no sense in Smoothie" in (await ann.slash("new", variant="smoothie", deal=9)).content
    await ann.slash("new", teams=2, bunch_count="hidden", time_limit=9)
    await ann.slash("table team", number=3)
    await ann.slash("table handicap", min_word=4)
    card = text(club.last_public())
    assert "teams of up to 2; a 9-minute limit; the bunch's count is hidden" in card
    assert "Ann · team 3 · words of 4+" in card
    assert card == text(await ann.slash("table status"))


async def test_timers_survive_a_restart_and_downtime_counts_toward_none(club):
    ann, bob = await club.start("Ann", "Bob", tiles_first="CAT", time_limit=4)
    await club.wait(120)
    await ann.say("cat")
    await club.service.close()
    await club.wait(86400)
    await club.restart()
    await club.wait(110)
    assert ann.racing
    await club.wait(15)
    assert "Stalemate. **Ann** wins" in bob.last.content


async def test_an_idle_player_is_warned_and_then_can_be_removed(club):
    ann, bob = await club.start("Ann", "Bob")
    await club.wait(301)
    assert "Still there?" in bob.last.content
    assert "after 10 silent minutes" in (await ann.slash("table remove", player=bob)).content
    await club.wait(300)
    await ann.slash("table remove", player=bob)
    assert "**Ann** wins by forfeit" in ann.last.content


async def test_a_moderator_closes_a_table_in_mid_hand(club):
    ann, _ = await club.start("Ann", "Bob")
    assert re.search(r"Waiting for </table close:\d+> from Bob", (await ann.slash("table close")).content)
    await club.member("Mod", moderator=True).slash("table close")
    assert "void" in ann.last.content
    assert not ann.racing
