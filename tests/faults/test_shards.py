"""A bot that is in so many servers that Discord makes it connect more than once."""

import pytest

from bot import create_bot
from tests.faults.tables import one_move_from_the_end, result_in
from tests.loopback.server import Discord


@pytest.fixture
async def discord():
    async with Discord(limits=False, shards=2) as discord:
        yield discord


async def test_a_hand_is_played_with_its_server_on_one_shard_and_its_dms_on_the_other(discord, client):
    channel = discord.channel(guild=1 << 22)
    assert (discord.gateway.shard_of(channel.guild), discord.gateway.shard_of(None)) == (1, 0)
    ann, bob = await one_move_from_the_end(discord, client, channel)
    assert "DOG at" in (await bob.slash("place", moves="dog")).content
    discord.drop_gateway()
    await ann.say("cat!")
    assert "**Ann** wins" in (await discord.until(lambda: result_in(channel))).text
    await discord.until(lambda: discord.gateway.connected)
    assert (discord.gateway.identifies, discord.gateway.resumes) == (2, 2)


async def test_a_bot_that_never_logged_in_can_be_closed(tmp_path):
    client = create_bot(tmp_path / "club.db")
    await client.close()
    assert client.is_closed()
