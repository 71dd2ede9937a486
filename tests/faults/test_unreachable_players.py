"""Nobody is dealt in without a board or a notice, and the notice names the true cause."""

import pytest

from tests.faults.tables import refused, seated, to
from tests.loopback.records import SEND_MESSAGES
from tests.support.club import labels
from tests.support.seen import dealt, rack

OPENING_A_DM = "/users/@me/channels"
# Discord's answer, what the player is told, and what the host is told.
CAUSES = {
    "closed": (403, 50007, "Privacy Settings", "closed their DMs"),
    "quarantine": (403, 20026, "Your settings are not the cause", "quarantined"),
    "no mutual server": (403, 50278, "share no server", "shares no server"),
    "too fast": (400, 40003, "making me wait", "opening DMs too fast"),
    "harmful link": (400, 240000, "harmful link", "harmful-links filter"),
    "unknown": (400, 99999, "Discord refused my message", "99999"),
    "outage": (503, 0, "having trouble", "having trouble"),
}


def ping_for(person):
    return person.channel.last(f"<@{person.id}> I can't")


@pytest.mark.parametrize("cause", CAUSES)
async def test_a_board_that_cannot_go_by_dm_goes_to_a_live_window(discord, client, caplog, cause):
    status, code, told, logged = CAUSES[cause]
    ann, bob = await seated(discord, client)
    discord.fail("POST", to(bob.dm), status=status, code=code, times=None)
    await ann.slash("split")
    window = bob.ephemeral[0]
    await discord.until(lambda: rack(window) == "DGO")
    await client.delivery.drain(10)
    assert told in window.content
    assert ("Privacy Settings" in window.content) == (cause == "closed")
    assert logged in caplog.text
    assert ping_for(bob) is None
    await ann.say("cat!")
    await discord.until(lambda: len(rack(window)) == 4, what="the window to follow the hand")


@pytest.mark.parametrize("cause", ["closed", "quarantine", "too fast", "unknown"])
async def test_with_no_live_window_they_are_pinged_once_in_the_channel(discord, client, later, cause):
    status, code, told, _ = CAUSES[cause]
    ann, bob = await seated(discord, client)
    discord.fail("POST", to(bob.dm), status=status, code=code, times=None)
    later(16)
    await ann.slash("split")
    ping = await discord.until(lambda: ping_for(bob))
    await ann.say("cat!")
    await client.delivery.drain(10)
    assert told in ping.content
    assert ping_for(bob) is ping
    assert len(rack(await bob.click(ping, "Show my board here"))) == 4


async def test_dms_found_closed_at_join_are_not_tried_again_at_a_late_start(discord, client, later):
    channel = discord.channel()
    ann, bob = discord.person("Ann", channel), discord.person("Bob", channel)
    bob.dms_closed = True
    await ann.slash("new")
    await bob.slash("join")
    await discord.until(lambda: "Privacy Settings" in bob.ephemeral[0].content)
    later(16)
    await ann.slash("split")
    assert "Privacy Settings" in (await discord.until(lambda: ping_for(bob))).content
    assert refused(discord) == [50007]


async def test_a_dm_that_could_not_be_opened_takes_over_once_it_can(discord, client):
    fault = discord.fail("POST", OPENING_A_DM, status=400, code=40003, times=None)
    ann, bob = await seated(discord, client)
    await ann.slash("split")
    await discord.until(lambda: rack(bob.ephemeral[0]) == "DGO")
    await client.delivery.drain(10)
    fault.lift()
    await ann.slash("place", moves="cat!")
    board = await dealt(bob)
    assert len(rack(board)) == 4
    assert "can't send" not in board.content


async def test_someone_with_closed_dms_whose_window_has_gone_is_pinged(discord, client):
    ann, bob = await seated(discord, client)
    bob.dms_closed = True
    discord.delete_message(bob.ephemeral[0])
    await ann.slash("split")
    assert "Show my board here" in (await discord.until(lambda: ping_for(bob))).labels


async def test_a_stale_dm_channel_is_opened_again(discord, client, hand):
    ann, bob = hand
    discord.fail("POST", to(bob.dm), status=404, code=10003)
    assert "peeled" in (await dealt(bob, ann.send("cat!").at)).content


@pytest.mark.parametrize(("code", "why"), [(20009, "content filter"), (99999, "refused my attachment")])
async def test_a_board_whose_picture_is_refused_is_sent_again_as_text(discord, hand, caplog, code, why):
    ann, _ = hand
    discord.fail("POST", to(ann.dm), status=400, code=code)
    board = await ann.say("cat")
    assert board.files == {}
    assert why in board.content
    assert "Cat, M20" in board.embeds[0]["description"]
    assert board.labels
    assert str(code) in caplog.text
    assert "board.png" in (await ann.say("grid")).files


async def test_in_a_server_with_limited_uploads_a_board_in_the_channel_is_text(discord, hand):
    ann, bob = hand
    discord.fail(status=403, code=400001, times=None, when=lambda request: request.files and not request.metered)
    window = await bob.slash("place", moves="dog")
    assert "limited uploads" in window.content
    assert "Dog, M20" in window.embeds[0]["description"]
    await ann.say("cat!")
    await discord.until(lambda: "peeled" in window.content)
    assert "Dog, M20" in window.embeds[0]["description"]


@pytest.mark.parametrize(
    ("status", "code", "told", "logged"),
    [
        (403, 160005, "unlock it", "thread is locked"),
        (400, 50083, "unlock it", "thread is locked"),
        (403, 50001, "@mention me", "cannot see the channel"),
        (400, 200000, "AutoMod", "AutoMod"),
    ],
)
async def test_a_channel_that_refuses_is_explained_once(discord, client, hand, caplog, status, code, told, logged):
    ann, bob = hand
    discord.fail("*", to(ann.channel) + "*", status=status, code=code, times=None)
    await ann.say("cat!")
    notice = await bob.next_dm("I can't post in")
    await bob.click(await bob.slash("leave", where=bob.dm), "Leave")
    await ann.next_dm("wins")
    await client.delivery.drain(10)
    assert told in notice.content
    assert "Attach Files" not in notice.content
    assert logged in caplog.text
    assert sum("I can't post in" in message.content for message in ann.dms) == 1


async def test_someone_only_named_in_a_record_is_never_written_to(discord, client):
    channel = discord.channel()
    ann, bob = discord.person("Ann", channel, moderator=True), discord.person("Bob", channel)
    cy = discord.person("Cy", channel)
    await ann.slash("record", players=f"<@{ann.id}> <@{cy.id}>", winner=cy, best_of=5)
    await bob.slash("join")
    discord.deny(channel, SEND_MESSAGES)
    await ann.slash("split")
    await bob.next_dm("I can't post in")
    await ann.slash("table remove", player=cy)
    await ann.slash("table close")
    await client.delivery.drain(10)
    assert str(cy.id) not in [
        request.body["recipient_id"] for request in discord.requests if request.path == OPENING_A_DM
    ]
    assert cy.dms == []


async def test_a_restart_calls_back_someone_who_was_playing_without_dms(club):
    ann, bob = club.member("Ann"), club.member("Bob")
    club.env.inject_error("POST", to(bob.user.dm_channel), status=403, code=50007)
    await club.start(ann, bob)
    await club.restart()
    assert "Show my board here" in labels(club.last_public(f"<@{bob.id}> I can't"))


async def test_players_and_the_host_are_told_when_the_bot_is_removed_from_the_server(discord, client, hand, caplog):
    ann, bob = hand
    discord.remove_bot(ann.channel.guild)
    await discord.until(lambda: f"server {ann.channel.guild}: the bot was removed" in caplog.text)
    await ann.say("cat!")
    assert "I am no longer in that server" in (await bob.next_dm("I can't post in")).content
