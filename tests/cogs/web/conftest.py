import pytest

from tests.support.touch import Site


@pytest.fixture
async def site(tmp_path, errors):
    async with Site(tmp_path) as site:
        yield site
