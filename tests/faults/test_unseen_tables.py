"""Discord delivers commands from places where the bot cannot post. No table opens there."""

import pytest

from tests.faults.tables import one_move_from_the_end, refused, result_in, seated
from tests.loopback import payloads
from tests.loopback.records import CONNECT, SEND_MESSAGES, STAGE, VOICE


def private_thread(discord):
    return discord.thread(discord.channel(), private=True), f"Mention <@{payloads.BOT}>", discord.add_bot


def locked_thread(discord):
    thread = discord.thread(discord.channel())
    discord.lock(thread)
    return thread, "unlock it", lambda thread: discord.lock(thread, False)


def voice_chat(discord, kind=VOICE):
    channel = discord.channel(kind=kind)
    discord.deny(channel, CONNECT)
    return channel, "without Connect", lambda channel: discord.deny(channel, 0)


def stage_chat(discord):
    return voice_chat(discord, STAGE)


def commands_only(discord):
    channel = discord.channel()
    discord.remove_bot(channel.guild)
    return channel, "oauth2/authorize", lambda channel: discord.channel(channel.guild)


@pytest.mark.parametrize("place", [private_thread, locked_thread, voice_chat, stage_chat, commands_only])
async def test_no_command_opens_a_table_until_the_advice_is_followed(discord, client, place):
    channel, advice, follow = place(discord)
    ann, bob = discord.person("Ann", channel), discord.person("Bob", channel)
    record = {"players": f"<@{ann.id}> <@{bob.id}>", "winner": bob}
    for command, options in (("new", {}), ("split", {}), ("record", record)):
        answer = await ann.slash(command, **options)
        assert advice in answer.content
        assert answer.viewer == ann.id
    assert list(client.service.tables) == []
    follow(channel)
    await ann.slash("new")
    assert "Join" in (await discord.until(channel.last)).labels


async def test_open_another_is_refused_once_a_permission_has_gone(discord, client):
    ann, _ = await seated(discord, client)
    cy = discord.person("Cy", ann.channel)
    offer = await cy.slash("new")
    discord.deny(ann.channel, SEND_MESSAGES)
    assert "without Send Messages" in (await cy.click(offer, "Open another")).content
    assert len(list(client.service.tables)) == 1


def silenced(discord, channel):
    discord.deny(channel, SEND_MESSAGES)
    return "without Send Messages"


def kicked(discord, channel):
    discord.remove_bot(channel.guild)
    return "server"


@pytest.mark.parametrize("loss", [silenced, kicked])
async def test_a_rematch_is_refused_however_it_is_asked_for(discord, client, loss):
    ann, _ = await one_move_from_the_end(discord, client)
    board = await ann.say("cat!")
    result = await discord.until(lambda: result_in(ann.channel))
    await client.delivery.drain(10)
    advice = loss(discord, ann.channel)
    assert advice in (await ann.click(result, "Rematch")).content
    assert advice in (await ann.slash("split")).content
    assert advice in (await ann.click(board, "Rematch")).content
    assert advice in (await ann.say("split")).content
    assert [live.table.id for live in client.service.tables] == [1]
    assert refused(discord) == []


@pytest.mark.parametrize(
    ("change", "told"),
    [({"has_bot": False}, "@mention me"), ({"deleted": True}, "deleted"), ({"locked": True}, "lock")],
)
async def test_a_rematch_by_dm_asks_discord_about_a_thread(discord, client, change, told):
    thread = discord.thread(discord.channel(), private=True)
    discord.add_bot(thread)
    ann, _ = await one_move_from_the_end(discord, client, thread)
    await ann.say("cat!")
    await client.delivery.drain(10)
    ((name, value),) = change.items()
    setattr(thread, name, value)
    assert told in (await ann.say("split")).content
    setattr(thread, name, not value)
    await ann.say("split")
    assert [live.table.id for live in client.service.tables] == [2]
