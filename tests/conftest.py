import logging

import pytest
from hypothesis import HealthCheck, settings

from tests.loopback.process import BotProcess
from tests.loopback.server import Discord
from tests.support.club import Club, Errors

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture
def errors():
    handler = Errors()
    logging.getLogger().addHandler(handler)
    yield handler
    logging.getLogger().removeHandler(handler)
    assert not handler.records, handler.take()


@pytest.fixture
async def club(tmp_path, errors):
    async with Club(tmp_path / "club.db") as club:
        yield club
        assert not club.env.errors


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
