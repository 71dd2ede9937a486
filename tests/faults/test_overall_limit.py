"""Discord's limit of 50 requests a second is kept, whatever makes the requests."""

import asyncio
import time

import pytest

from cogs.delivery.outbox import Pace


@pytest.fixture
def pace():
    return Pace()


def dms(discord, client, count):
    return [client.get_partial_messageable(discord.person(f"Player {n}").dm.id) for n in range(count)]


async def test_requests_that_bunch_up_are_held_back_until_discord_has_room(discord, client):
    began = time.monotonic()
    await asyncio.gather(*(dm.send("Peel!") for dm in dms(discord, client, 70)))
    arrived = [request.at for request in discord.requests if request.path.endswith("/messages")]
    assert len(arrived) == 70
    assert arrived[50] >= began + 1


async def test_requests_that_are_cut_off_give_their_places_back(discord, client):
    discord.reset("POST", "/channels/*/messages", times=None, when=lambda request: request.body["content"] == "Lost")
    *lost, last = dms(discord, client, 56)
    cut_off = [asyncio.create_task(dm.send("Lost")) for dm in lost]
    await asyncio.sleep(0)
    for task in cut_off[::2]:
        task.cancel()
    await asyncio.gather(*cut_off, return_exceptions=True)
    async with asyncio.timeout(30):
        assert (await last.send("Peel!")).content == "Peel!"


async def test_discord_py_does_not_sweep_its_limits_for_every_new_channel(discord, client):
    for dm in dms(discord, client, 5):
        await dm.send("Peel!")
    sweeps = client.http._try_clear_expired_ratelimits.cache_info()
    assert sweeps.hits >= 4
    assert sweeps.misses == 1
