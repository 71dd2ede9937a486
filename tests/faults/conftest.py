import pytest

from tests.loopback.process import BotProcess
from tests.loopback.server import Discord


@pytest.fixture
async def discord():
    async with Discord(limits=False) as discord:
        yield discord


@pytest.fixture
async def bot(discord, tmp_path):
    """Not yet started. However it ends, it may show neither a traceback nor the token."""
    bot = BotProcess(discord, tmp_path / "home")
    yield bot
    await bot.kill()
    assert "Traceback" not in bot.logs, bot.logs
    assert discord.token not in bot.logs
