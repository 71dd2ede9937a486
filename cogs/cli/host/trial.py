"""`doctor --try`: the requests that a hand depends on, made once each on the real Discord and timed."""

import time
from collections.abc import Awaitable
from typing import TypeVar

import discord

from cogs.cli.host.report import Report
from cogs.delivery.transport.buttons import GameButton, Press
from cogs.delivery.transport.diagnosis import DISCORD_FAULTS, reason
from cogs.delivery.transport.permissions import require_seen_without_gateway
from cogs.delivery.transport.post import Post, Upload
from engine.replies import Refusal
from engine.text import verbatim
from engine.views.scenes import Board
from render.locales.language import ENGLISH
from render.pictures import board_png
from render.say import say
from render.text import Page

Done = TypeVar("Done")


async def try_out(client: discord.Client, application: discord.AppInfo, channel: int, report: Report) -> None:
    """Leaves nothing in the channel, and one message in the DMs of the application's owner."""
    try:
        await require_seen_without_gateway(client, channel)
    except Refusal as refusal:
        report.mend(f"In channel {channel}, /new would answer: {say(refusal.reply.text, ENGLISH, 'plain')}")
    except DISCORD_FAULTS as error:
        report.mend(f"Looking at channel {channel} failed: {reason(error)}.")
    else:
        await _try_card(client.get_partial_messageable(channel), report)

    # A team's application is owned by a stand-in account, which takes no DMs.
    owner = (application.team and application.team.owner_id) or application.owner.id
    board = Post(
        verbatim("🍌 `doctor --try` sent this. Boards reach you as this did."), upload=_picture("BANANAS"), notify=True
    )
    if dm := await _timed(report, "Opening a DM with the application's owner", client.create_dm(discord.Object(owner))):
        await _timed(report, "Sending them a board", dm.send(**board.to_send(ENGLISH)))


async def _try_card(target: discord.PartialMessageable, report: Report) -> None:
    first, second = _card("A test by my host. It will go in a moment.", "BANANA"), _card("Edited.", "BANANAS")
    step = f"Posting a card with a picture and a button in channel {target.id}"
    if card := await _timed(report, step, target.send(**first.to_send(ENGLISH))):
        await _timed(report, "Editing the card and its picture", card.edit(**second.to_edit(ENGLISH)))
        await _timed(report, "Deleting the card", card.delete())


async def _timed(report: Report, step: str, request: Awaitable[Done]) -> Done | None:
    """Reports how the request went. None if it failed."""
    began = time.monotonic()
    try:
        done = await request
    except DISCORD_FAULTS as error:
        report.mend(f"{step} failed after {(time.monotonic() - began) * 1000:.0f} ms: {reason(error)}.")
        return None
    report.ok(f"{step} took {(time.monotonic() - began) * 1000:.0f} ms.")
    return done


def _card(text: str, word: str) -> Post:
    button = GameButton(Press("solitaire"), verbatim("Play a solitaire"))
    return Post(page=Page(verbatim("🍌 Bananagrams"), verbatim(text)), upload=_picture(word), items=[button])


def _picture(word: str) -> Upload:
    grid = {(12 + index, 19): letter for index, letter in enumerate(word)}
    return Upload("board.png", board_png(Board(grid), "dark", ENGLISH), verbatim(f"Tiles that spell {word}."))
