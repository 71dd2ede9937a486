"""/table: the card, teams, handicaps, removing a player and closing."""

import discord
from discord import app_commands

from cogs.commands.base import GameCog, refusable, tell
from cogs.commands.options import (
    MinWord,
    TeamNumber,
)
from cogs.delivery import controls
from cogs.delivery.interactions import answer_to
from cogs.delivery.message import Post
from engine.commands import Close, Command, Remove, SetHandicap, SetTeam
from engine.views.public import table_view
from render.cards import card


class TableCommands(GameCog):
    """The /table group."""

    table = app_commands.Group(name="table", description="See or change the table here")

    @table.command(description="Show the table's card")
    @refusable
    async def status(self, interaction: discord.Interaction) -> None:
        answer = answer_to(interaction)
        live = self.require_table(answer)
        view = table_view(live.table, self.service.clock.game())
        page = card(view, {}, self.service.clock.unix(), in_dm=not live.venue.in_server)
        await answer.send(Post(page=page, items=controls.on_card(view, live.venue)))

    @table.command(description="Switch to another team, between hands")
    @app_commands.describe(number="The team to be on")
    @refusable
    async def team(self, interaction: discord.Interaction, number: TeamNumber) -> None:
        await self._submit(interaction, SetTeam(interaction.user.id, number))

    @table.command(description="Take a longer minimum word than the others, between hands")
    @app_commands.describe(min_word="Your shortest word. The table's own minimum takes the handicap off")
    @refusable
    async def handicap(self, interaction: discord.Interaction, min_word: MinWord) -> None:
        await self._submit(interaction, SetHandicap(interaction.user.id, min_word))

    @table.command(description="Remove someone: at any time between hands, or in a hand after 10 silent minutes")
    @app_commands.describe(player="Who to remove")
    @refusable
    async def remove(self, interaction: discord.Interaction, player: discord.User) -> None:
        presence = await self.delivery.presences.meet(player.id)
        removal = Remove(interaction.user.id, player.id, answer_to(interaction).moderator)
        if await self._submit(interaction, removal) and player.id != interaction.user.id:
            self.delivery.notices.removed(presence, interaction.channel_id)

    @table.command(description="Close the table. In mid-hand, that takes everyone in it or a moderator")
    @refusable
    async def close(self, interaction: discord.Interaction) -> None:
        await self._submit(interaction, Close(interaction.user.id, answer_to(interaction).moderator), public=True)

    async def _submit(self, interaction: discord.Interaction, command: Command, public: bool = False) -> bool:
        answer = answer_to(interaction)
        live = self.require_table(answer)
        reply = await self.service.tables.submit(live, command, interaction.id)
        await tell(answer, live, reply, public)
        return reply.ok
