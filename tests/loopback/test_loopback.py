"""The loopback Discord holds the bot to what the real one does."""

import aiohttp
import pytest

from tests.loopback.process import BotProcess
from tests.loopback.server import Discord


@pytest.fixture
async def discord():
    async with Discord() as discord:
        yield discord


@pytest.fixture
async def http(discord):
    headers = {"Authorization": f"Bot {discord.token}"}
    async with aiohttp.ClientSession(f"http://127.0.0.1:{discord.port}/api/v10/", headers=headers) as session:
        yield session


async def test_the_bot_plays_through_a_reset_and_a_dropped_gateway(discord, tmp_path):
    async with BotProcess(discord, tmp_path) as bot:
        channel = discord.channel()
        ann, bob = discord.person("Ann", channel), discord.person("Bob", channel)
        assert "table is open" in (await ann.slash("new")).text
        await bob.click(await discord.until(channel.last), "Join")
        assert "Bob" in (await bob.slash("table status")).text

        cat = discord.person("Cat")
        reset = discord.reset("POST", f"/channels/{cat.dm.id}/messages", after=True)
        board = await cat.say("split")
        assert board.files["board.png"].startswith(b"\x89PNG")
        await discord.until(lambda: sum(str(cat.dm.id) in request.path for request in discord.requests) == 2)
        assert reset.hits == 1
        assert cat.dms == [board]

        discord.drop_gateway()
        await cat.say("grid")
        assert (discord.gateway.identifies, discord.gateway.resumes) == (1, 1)
        assert await bot.terminate() == 0
        assert "Traceback" not in bot.logs


async def test_a_wrong_token_is_refused(discord, tmp_path):
    bot = BotProcess(discord, tmp_path, token="wrong")
    assert await bot.run("doctor") != 0
    assert "refused the token" in bot.logs


async def test_a_channel_takes_five_messages_at_once(discord, http):
    path = f"channels/{discord.channel().id}/messages"
    answers = [await http.post(path, json={"content": "hello"}) for _ in range(6)]
    assert [answer.status for answer in answers] == [200] * 5 + [429]
    assert [answer.headers["X-RateLimit-Remaining"] for answer in answers] == list("432100")


async def test_a_late_acknowledgement_is_refused(discord, http):
    discord.commands["grid"] = {"id": "1"}
    asked = discord.person("Ann").send_slash("grid")
    asked.event.at -= 3
    answer = await http.post(f"interactions/{asked.id}/token/callback", json={"type": 5})
    assert (await answer.json())["code"] == 10062
    assert discord.unacknowledged == [asked]
