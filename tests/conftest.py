import logging

import pytest
from hypothesis import HealthCheck, settings

from tests.club import Club, Errors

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
