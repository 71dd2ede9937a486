"""Discord's limit of 50 requests a second is kept, whatever makes the requests."""

import asyncio
import io
import time

import pytest
from discord import File

from cogs.delivery.transport.outbox import Pace


@pytest.fixture
def pace():
    return Pace()


def dms(discord, client, count):
    return [client.get_partial_messageable(discord.person(f"Player {n}").dm.id) for n in range(count)]


REQUESTS = {
    "text": lambda dm: dm.send("Peel!"),
    "a file": lambda dm: dm.send(file=File(io.BytesIO(b"CAT"), "grid.txt")),
    "no body": lambda dm: dm.get_partial_message(1).delete(),
}


@pytest.mark.parametrize("kind", REQUESTS)
async def test_requests_that_bunch_up_are_held_back_until_discord_has_room(discord, client, kind):
    began = time.monotonic()
    await asyncio.gather(*map(REQUESTS[kind], dms(discord, client, 70)), return_exceptions=True)
    arrived = sorted(request.at for request in discord.requests if "/messages" in request.path)
    assert len(arrived) == 70
    assert arrived[50] >= began + 1


async def test_discord_py_does_not_sweep_its_limits_for_every_new_channel(discord, client):
    for dm in dms(discord, client, 5):
        await dm.send("Peel!")
    sweeps = client.http._try_clear_expired_ratelimits.cache_info()
    assert sweeps.hits >= 4
    assert sweeps.misses == 1
