"""Faults that users of similar programs have met."""

import re

import discord
import pytest

from tests.support.club import labels, text
from wordlists.builtin import slurs


def dm_attempts(club, person):
    path = f"/channels/{person.user.dm_channel.id}/messages"
    return sum(request.path == path for request in club.env.http_requests)


async def test_dms_closed_at_join_are_explained_once_and_the_board_stays_fresh(club):
    ann, bob = club.member("Ann"), club.member("Bob")
    bob.close_dms()
    await ann.slash("new", deal=3)
    answer = await bob.slash("join")
    assert answer.ephemeral
    assert "can't send you DMs" in answer.content
    club.rng.first = "CATDOGSX"
    await ann.slash("split")
    await club.wait(6)
    assert "Rack: **O · D G**" in answer.content
    assert answer.attachments
    board = await bob.slash("place", moves="dog")
    await ann.say("cat!")
    assert board.ephemeral
    assert "Ann peeled: you drew X" in board.content
    assert dm_attempts(club, bob) == 1
    assert not any("DMs" in text(message) for message in club.public())


async def test_dms_closed_in_mid_hand_are_explained_once_and_nobody_waits(club):
    ann, bob = await club.start("Ann", "Bob", tiles_first="CAT DOG SXSX", deal=3)
    await club.restart()
    bob.close_dms()
    before = dm_attempts(club, bob)
    await ann.say("cat!")
    assert "Peel! You drew S" in (await ann.say("cats!")).content
    notices = [message for message in club.public() if "can't send you DMs" in message.content]
    assert [[user.id for user in notice.mentions] for notice in notices] == [[bob.id]]
    assert dm_attempts(club, bob) == before + 1
    assert "D G X X" in (await bob.slash("grid")).content


@pytest.mark.parametrize("seconds", [0, 6], ids=["in the countdown", "in the race"])
async def test_after_a_restart_closed_dms_are_explained_with_a_way_to_the_board(club, seconds):
    ann, bob = club.member("Ann"), club.member("Bob")
    bob.close_dms()
    await club.seat(ann, bob)
    await ann.slash("split")
    await club.wait(seconds)
    await club.restart()
    notice = club.last_public("can't send you DMs")
    assert "Privacy Settings" in notice.content
    shown = await bob.click(notice, "Show my board here")
    await club.wait(6)
    assert "Rack:" in shown.content


async def test_buttons_from_before_a_restart_work(club):
    (ann,), bob = await club.seat("Ann", deal=3), club.member("Bob")
    await club.restart()
    await bob.click(club.last_public(), "Join")
    club.rng.first = "CATDOGSX"
    await ann.click(club.last_public(), "Split")
    await club.wait(6)
    await ann.say("act")
    board = await ann.say("act>cat")
    await club.restart()
    assert "Undone" in (await ann.click(board, "Undo")).content
    assert "Peel! You drew S" in (await ann.click(board, "Peel")).content


async def test_two_calls_of_bananas_together_record_one_win(club):
    ann, bob = await club.start("Ann", "Bob", tiles_first="CAT DOG", variant="cafe", deal=3, best_of=3)
    await club.together((ann, "cat!"), (bob, "dog!"))
    assert [result.winners for result in club.table.results] == [[ann.id]]
    assert "Ann 1 · Bob 0" in text(await bob.slash("standings"))


async def test_two_peels_together_give_everyone_one_tile(club):
    ann, bob = await club.start("Ann", "Bob", tiles_first="CAT DOG SX", deal=3)
    await club.together((ann, "cat!"), (bob, "dog!"))
    assert (ann.rack, bob.rack) == ("S", "X")
    assert "Ann peeled first" in bob.last.content


async def test_join_pressed_twice_is_one_seat(club):
    ann, bob = await club.seat("Ann", "Bob")
    assert "already" in (await bob.click(club.last_public(), "Join")).content
    assert [player.id for player in club.table.players] == [ann.id, bob.id]


async def test_an_abandoned_lobby_frees_its_channel_and_its_opener_can_be_removed(club):
    ann, bob = await club.seat("Ann", "Bob")
    assert "open here already" in (await bob.slash("new")).content
    assert (await bob.slash("table remove", player=ann)).content == "Removed Ann."
    await club.wait(1801)
    assert "has closed" in text(club.last_public())
    assert not labels(club.last_public())
    assert "is open" in (await ann.slash("new")).content


async def test_dms_reach_the_live_hand_of_someone_who_sits_at_two_tables(club):
    ann, bob = await club.start("Ann", "Bob", tiles_first="CAT DOG", variant="cafe", deal=3, best_of=3)
    old_board = ann.last
    await bob.say("dog!")
    cy = club.member("Cy")
    ann.channel = cy.channel = club.guild.create_text_channel("other")
    await club.start(cy, ann, tiles_first="PIG HEN", deal=3)
    assert "HEN at M20" in (await ann.say("hen")).content
    assert "That hand is over" in (await ann.click(old_board, "Bananas")).content


async def test_a_dm_from_someone_in_no_game_says_how_to_start(club):
    assert "Say `split` for a solitaire" in (await club.member("Ann").say("hello")).content


async def test_a_dump_with_two_tiles_in_the_bunch_is_refused_with_the_reason(club):
    ann, _ = await club.start("Ann", "Bob", tiles=36, deal=17)
    assert "the bunch has only 2" in (await ann.slash("dump", letter=ann.rack[0])).content


async def test_cats_with_no_s_needs_an_s_and_a_bad_word_is_named_in_text(club):
    ann, _ = await club.start("Ann", "Bob", tiles_first="CATX DOGS", deal=4)
    await ann.say("cat")
    assert "CATS needs an S" in (await ann.say("cats")).content
    assert "Not allowed: CATX" in (await ann.say("x p20")).content


async def test_sixteen_hostile_names_fit_show_as_typed_and_ping_nobody(club):
    names = [f"@everyone**__||`<@1>[a](b)#{number:02}~~~"[:32] for number in range(16)]
    people = await club.start(*names, tiles_first="CAT", variant="double", enable_peel=False, deal=3, best_of=3)
    shown = [text(club.last_public()), people[0].last.content]
    await people[0].say("cat!")
    shown += [text(club.last_public("result")), people[1].last.content, text(await people[0].slash("standings"))]
    for page in shown:
        as_seen = re.sub(r"\\(.)", r"\1", page).replace("\u200b", "")
        assert all(name in as_seen for name in names[1:])
        assert not re.search(r"@everyone|<@\d", page)
    sent = [
        request.json.get("data", request.json) for request in club.env.http_requests if isinstance(request.json, dict)
    ]
    assert all(body["allowed_mentions"] == {"parse": []} for body in sent if body.get("content"))


async def test_slurs_are_refused_and_internet_is_allowed(club):
    ann = club.member("Ann")
    assert "INTERNET is allowed" in (await ann.slash("word", word="internet")).content
    assert "not in the word list" in (await ann.slash("word", word=min(slurs()))).content


async def test_a_table_names_the_permission_that_the_bot_lacks(club):
    closed = {club.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    ann = club.member("Ann", channel=club.guild.create_text_channel("strict", overwrites=closed))
    assert "without Attach Files" in (await ann.slash("new")).content
    assert club.service.tables.at(ann.channel.id) is None
