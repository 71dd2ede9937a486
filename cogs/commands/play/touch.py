"""/board, and the buttons that give a link to the touch board."""

from dataclasses import dataclass

import discord
from discord import app_commands

from cogs.commands.base import GameCog, on_press, refusable
from cogs.delivery.transport.answer import Answer, answer_to
from cogs.delivery.transport.buttons import LinkButton, Press
from cogs.delivery.transport.post import Post
from cogs.service.tables.tables import Tables
from cogs.service.touch.links import Links
from engine.actions.play.play import TYPING_ONLY
from engine.replies import Refusal
from engine.text import described, tr, verbatim


@dataclass
class TouchBoard(GameCog):
    """Gives a person the private link to their own seat."""

    tables: Tables
    links: Links

    @app_commands.command(description=described("A private link to the touch board, where you drag your tiles"))
    @refusable
    async def board(self, interaction: discord.Interaction) -> None:
        await self._give_link(answer_to(interaction))

    @on_press("touch")
    async def _pressed(self, answer: Answer, press: Press) -> None:
        await self._give_link(answer)

    async def _give_link(self, answer: Answer) -> None:
        live = self.tables.racing(answer.person)
        if live and not live.table.rules.touch:
            raise Refusal(TYPING_ONLY)
        url = await self.links.make(answer.person)
        text = tr(
            "Drag your tiles here: <{url}>\n"
            "-# Anyone with this link can play as you, so keep it to yourself. It follows you from hand to hand, and "
            "lasts 12 hours from its last use. Any link that you had before has ended.",
            url=verbatim(url),
        )
        await answer.send(Post(text, items=[LinkButton(tr("Open the touch board"), url)]))
