"""The real bot and discord.py's own retries, over real sockets. Only the bot's pacing is swapped out."""

import asyncio

import pytest

from tests.faults.tables import to
from tests.loopback.records import ALL_NEEDED, ATTACH_FILES
from tests.support.disk import sql
from tests.support.pace import UNPACED
from tests.support.seen import dealt, rack

TRIES = 1 + len(UNPACED.backoff)


def kinds(tmp_path):
    return [kind for (kind,) in sql(tmp_path / "club.db", "SELECT kind FROM events ORDER BY seq")][2:]


@pytest.mark.parametrize("after", [False, True], ids=["lost", "arrived"])
@pytest.mark.parametrize("status", [429, 500, 503, 0], ids=["429", "500", "503", "reset"])
async def test_a_board_that_fails_arrives_once_with_its_picture(discord, client, hand, status, after):
    ann, _ = hand
    had = len(ann.dms)
    fault = discord.fail("POST", to(ann.dm), status=status, after=after)
    board = await ann.say("cat")
    await client.delivery.drain(10)
    assert fault.hits == 1
    assert ann.dms[had:] == [board]
    assert "CAT at" in board.content
    assert board.files["board.png"].endswith(b"IEND\xaeB`\x82")


async def test_a_failing_dm_is_given_up_on_and_the_next_board_says_what_was_missed(discord, client, hand, caplog):
    ann, bob = hand
    fault = discord.fail("POST", to(bob.dm), status=503, times=None)
    assert len(rack(await ann.say("cat!"))) == 1
    await discord.until(lambda: "gave up" in caplog.text)
    await client.delivery.drain(10)
    assert fault.hits == TRIES
    assert "table 1: board" in caplog.text
    assert "503" in caplog.text
    fault.lift()
    board = await bob.say("dog")
    assert "peeled" in board.content
    assert len(rack(board)) == 1


async def test_a_dm_that_is_told_to_wait_holds_up_nobody_else(discord, hand):
    ann, bob = hand
    fault = discord.fail("POST", to(ann.dm), status=429, retry_after=600)
    had = list(ann.dms)
    ann.send("cat")
    await discord.until(lambda: fault.hits)
    assert "DOG at" in (await bob.say("dog")).content
    assert ann.dms == had


async def test_closed_dms_are_tried_once_and_the_player_is_told_how_to_play_on(discord, client, hand):
    ann, bob = hand
    bob.dms_closed = True
    await ann.say("cat!")
    await discord.until(lambda: "I can't send you DMs" in bob.ephemeral[0].text)
    assert "DOG at" in (await bob.slash("place", moves="dog")).content
    assert "Dumped" in (await bob.slash("dump", letter=rack(bob.ephemeral[-1]))).content
    await client.delivery.drain(10)
    assert [request.code for request in discord.requests if request.status == 403] == [50007]
    bob.dms_closed = False
    assert "board.png" in (await bob.say("grid")).files


@pytest.mark.parametrize("status", [503, 0], ids=["503", "reset"])
async def test_a_move_whose_answer_is_lost_counts_once_and_its_board_comes_by_dm(
    discord, hand, tmp_path, caplog, status
):
    ann, _ = hand
    fault = discord.fail("POST", "/interactions/*", status=status, times=None)
    asked = ann.send_slash("place", moves="cat")
    assert "CAT at" in (await dealt(ann, asked.event.at)).content
    assert kinds(tmp_path) == ["Laid"]
    assert fault.hits <= 5
    await discord.until(lambda: "table 1: /place: Discord did not take the answer" in caplog.text)


async def test_a_move_sent_while_the_gateway_is_down_is_played_on_resuming(discord, hand):
    ann, _ = hand
    discord.drop_gateway()
    assert "CAT at" in (await ann.say("cat", timeout=30)).content
    assert (discord.gateway.identifies, discord.gateway.resumes) == (1, 1)


async def test_a_new_session_is_not_taken_for_a_restart(discord, client, hand):
    ann, _ = hand
    had, ready = len(ann.dms), asyncio.ensure_future(client.wait_for("ready", timeout=30))
    discord.drop_gateway(resumable=False)
    await ready
    board = await ann.say("cat")
    assert "CAT at" in board.content
    assert "restarted" not in board.content
    assert (discord.gateway.identifies, ann.dms[had:]) == (2, [board])


async def test_a_repeated_event_is_applied_once(discord, hand, tmp_path):
    ann, bob = hand
    message = ann.send("shuffle")
    discord.repeat(message)
    asked = bob.send_slash("dump", letter="d")
    discord.repeat(asked)
    await discord.answer_to(asked)
    for event in (message, asked):
        discord.repeat(event)
    await ann.next_dm("CAT at", ann.send("cat").at)
    assert sorted(kinds(tmp_path)) == ["Dumped", "Laid", "Shuffled"]
    assert [request for request in discord.requests if request.status not in (200, None)] == []


async def test_a_dismissed_board_is_not_edited_again_and_the_dm_takes_over(discord, client, hand):
    ann, bob = hand
    discord.delete_message(await bob.slash("grid"))
    await ann.say("cat!")
    await bob.next_dm("peeled")
    await client.delivery.drain(10)
    await bob.next_dm("wins", ann.send_press(await ann.slash("leave"), "Leave").event.at)
    await client.delivery.drain(10)
    assert [request.code for request in discord.requests if request.status == 404] == [10008]


async def test_a_deleted_card_is_posted_again_once(discord, client, hand, tmp_path):
    ann, _ = hand
    discord.delete_message(ann.channel.last())
    await ann.say("cat!")
    card = await discord.until(ann.channel.last)
    await client.delivery.drain(10)
    assert ann.channel.messages == [card]
    assert sql(tmp_path / "club.db", "SELECT card_id FROM tables") == [(card.id,)]
    assert "board.png" in (await ann.click(card, "Show my board here")).files


@pytest.mark.parametrize("told", ["has been deleted", "A moderator can give me"])
async def test_without_its_channel_a_series_goes_on_by_dm(discord, client, hand, caplog, told):
    ann, bob = hand
    if "deleted" in told:
        discord.delete_channel(ann.channel)
    else:
        discord.fail("*", to(ann.channel) + "*", status=403, code=50013, times=None)
    peel = await ann.say("cat!")
    for person in hand:
        await person.next_dm(told)
    await ann.next_dm("Dumped", ann.send(f"dump {rack(peel)}").at)
    await client.delivery.drain(10)
    assert sum(request.status in (403, 404) for request in discord.requests) == 1
    assert "table 1: card: Discord refused it" in caplog.text

    await bob.click(await bob.slash("leave", where=bob.dm), "Leave")
    assert "Next hand" in (await ann.next_dm("wins")).labels
    await client.delivery.drain(10)
    assert [sum(told in message.text for message in person.dms) for person in hand] == [1, 1]


async def test_a_table_does_not_open_without_a_permission_and_names_it(discord, client):
    ann = discord.person("Ann", discord.channel())
    discord.bot_permissions = ALL_NEEDED & ~ATTACH_FILES
    assert "without Attach Files" in (await ann.slash("new")).content
    assert list(client.service.tables) == []
