"""What every cog has: the hub, and ways to find the table that an interaction means."""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any, ParamSpec

import discord
from discord import app_commands
from discord.ext import commands

from cogs.delivery.buttons import Press
from cogs.delivery.interactions import Answer, answer_to
from cogs.service.game import Hub
from cogs.service.tables import LiveTable
from data.tables import Venue
from engine.replies import Refusal, Reply
from engine.rules import VARIANTS
from render.text import named
from wordlists.folder import list_name

Options = ParamSpec("Options")
VARIANT_CHOICES = [app_commands.Choice(name=variant.title, value=name) for name, variant in VARIANTS.items()]


def refusable(command: Callable[Options, Awaitable[None]]) -> Callable[Options, Any]:
    """A Refusal is an answer and not an error, so it goes no further than the command."""

    @wraps(command)
    async def answering(*arguments: Options.args, **options: Options.kwargs) -> None:
        try:
            await command(*arguments, **options)
        except Refusal as refusal:
            assert isinstance(arguments[1], discord.Interaction)
            await answer_to(arguments[1]).fail(refusal)

    return answering


def venue_of(answer: Answer) -> Venue:
    channel = answer.interaction.channel_id
    return Venue(answer.guild, channel) if answer.guild and channel else Venue(0, answer.person)


async def tell(answer: Answer, live: LiveTable, reply: Reply, public: bool = False) -> None:
    await answer.send(named(reply.text, live.table.players), public=public and reply.ok)


class GameCog(commands.Cog):
    def __init__(self, hub: Hub) -> None:
        self.hub = hub

    def table_here(self, answer: Answer) -> LiveTable | None:
        """The channel's table; in a DM, the one that the person is playing at."""
        tables = self.hub.tables
        return tables.at(venue_of(answer).place) if answer.guild else tables.of(answer.person)

    def require_table(self, answer: Answer) -> LiveTable:
        live = self.table_here(answer)
        if live is None:
            raise Refusal("There is no table here. `/new` opens one.")
        return live

    async def pressed_table(self, press: Press) -> LiveTable:
        live = await self.hub.tables.find(press.table)
        if live is None:
            raise Refusal("That table has closed. `/new` opens another.")
        return live

    async def list_choices(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        names = await self.hub.lists.names(interaction.guild_id or 0)
        return [app_commands.Choice(name=name, value=name) for name in names if list_name(typed) in name][:25]
