"""/table: the card, teams, handicaps, removing a player and closing."""

import discord
from discord import app_commands
from discord.app_commands import Range

from cogs.commands.base import GameCog, refusable, tell
from cogs.delivery import controls
from cogs.delivery.interactions import answer_to
from cogs.delivery.message import Post
from cogs.delivery.outbox import Urgency
from engine.commands import Close, Command, Remove, SetHandicap, SetTeam
from engine.views.seat import table_view
from render.cards import card


class TableCommands(GameCog):
    table = app_commands.Group(name="table", description="See or change the table here")

    @table.command(description="Show the table's card")
    @refusable
    async def status(self, interaction: discord.Interaction) -> None:
        answer = answer_to(interaction)
        live = self.require_table(answer)
        view = table_view(live.table, self.hub.clock.game())
        page = card(view, {}, self.hub.clock.unix(), in_dm=not live.venue.guild)
        await answer.send(Post(page=page, items=controls.on_card(view, live.venue)))

    @table.command(description="Switch to another team, between hands")
    @app_commands.describe(number="The team to be on")
    @refusable
    async def team(self, interaction: discord.Interaction, number: Range[int, 1, 16]) -> None:
        await self._submit(interaction, SetTeam(interaction.user.id, number))

    @table.command(description="Take a longer minimum word than the others, between hands")
    @app_commands.describe(min_word="Your shortest word. The table's own minimum takes the handicap off")
    @refusable
    async def handicap(self, interaction: discord.Interaction, min_word: Range[int, 2, 4]) -> None:
        await self._submit(interaction, SetHandicap(interaction.user.id, min_word))

    @table.command(description="Remove someone: at any time between hands, or in a hand after 10 silent minutes")
    @app_commands.describe(player="Who to remove")
    @refusable
    async def remove(self, interaction: discord.Interaction, player: discord.User) -> None:
        presence = await self.hub.people.meet(player.id)
        removal = Remove(interaction.user.id, player.id, answer_to(interaction).moderator)
        if await self._submit(interaction, removal) and player.id != interaction.user.id:
            notice = Post(
                f"You were removed from the table in <#{interaction.channel_id}>. `/join` there to sit down again."
            )
            self.hub.mail.to_person(presence, "removed", Urgency.NEWS, lambda line: line.send(notice))

    @table.command(description="Close the table. In mid-hand, that takes everyone in it or a moderator")
    @refusable
    async def close(self, interaction: discord.Interaction) -> None:
        await self._submit(interaction, Close(interaction.user.id, answer_to(interaction).moderator), public=True)

    async def _submit(self, interaction: discord.Interaction, command: Command, public: bool = False) -> bool:
        answer = answer_to(interaction)
        live = self.require_table(answer)
        reply = await self.hub.tables.submit(live, command, interaction.id)
        await tell(answer, live, reply, public)
        return reply.ok
