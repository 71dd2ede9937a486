"""The list of past series that an option offers as someone types."""

import discord
from discord import app_commands

from cogs.service.game import GameService
from data.errors import StoreError
from data.venue import Venue
from render.standings import series_choice

MOST_CHOICES = 25


async def series_choices(
    service: GameService, interaction: discord.Interaction, typed: str, struck: bool = False
) -> list[app_commands.Choice[str]]:
    """With `struck`, only those that are struck off the leaderboards."""
    guild, channel = interaction.guild_id, interaction.channel_id
    venue = Venue(guild, channel) if guild and channel else Venue.dm_of(interaction.user.id)
    try:
        found = await service.records.search_series(venue, typed, MOST_CHOICES, struck)
    except StoreError:
        return []  # a list has no way to say why; sending the command does
    return [app_commands.Choice(name=series_choice(one), value=f"series:{one.table}") for one in found]
