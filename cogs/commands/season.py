"""/season: starting and ending a server's season."""

import discord
from discord import app_commands

from cogs.commands.base import GameCog, refusable
from cogs.commands.leaderboard import leaderboard_post
from cogs.commands.server import require_manager
from cogs.delivery.interactions import answer_to
from cogs.delivery.message import Post
from engine.club.leaderboards import By
from engine.rules import MAX_NAME
from render.seasons import season_started


class SeasonCommands(GameCog):
    """The /season group, for those with Manage Server."""

    season = app_commands.Group(
        name="season",
        description="Give the leaderboard a fresh start, and a winner",
        guild_only=True,
        default_permissions=discord.Permissions(manage_guild=True),
    )

    @season.command(description="Begin a season, with a leaderboard of its own", extras={"public": True})
    @app_commands.describe(name="What to call it, such as Spring league")
    @refusable
    async def start(self, interaction: discord.Interaction, name: app_commands.Range[str, 1, MAX_NAME]) -> None:
        answer = answer_to(interaction)
        require_manager(answer, "Starting a season")
        await answer.send(Post(page=season_started(await self.service.seasons.start(answer.guild, name))))

    @season.command(description="End the season, and post its podium here", extras={"public": True})
    @app_commands.describe(by="What the podium goes by: hands won, unless you choose another")
    @refusable
    async def end(self, interaction: discord.Interaction, by: By = "wins") -> None:
        answer = answer_to(interaction)
        require_manager(answer, "Ending a season")
        if by == "rating":  # or the season would end with no podium to show
            await self.service.ratings.require_current(answer.guild)
        season = await self.service.seasons.end(answer.guild)
        await answer.send(await leaderboard_post(self.service, answer, season, "", by))
