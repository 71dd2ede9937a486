"""`demo --touch`."""

import sys
from pathlib import Path

from tests.support.touch import Socket, touch_demo

BOT = [sys.executable, Path(__file__).parents[4] / "bot.py"]


async def first_view(link):
    socket = Socket(link)
    try:
        return (await socket.open()).view
    finally:
        await socket.close()


async def test_it_goes_straight_to_a_race_against_a_computer():
    async with touch_demo(BOT) as link:
        view = await first_view(link)
    assert len(view["seat"]["rack"]) == 21
    assert "computer" in view["table"]["seats"][1]["name"]


async def test_with_a_bunch_it_is_a_solitaire_on_those_tiles():
    async with touch_demo(BOT, "--bunch", "tacos", "--deal", "3") as link:
        view = await first_view(link)
    assert view["seat"]["rack"] == ["A", "C", "T"]
    assert view["table"]["bunch"] == "2"
