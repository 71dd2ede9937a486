"""The list of past series and tournaments that an option offers as someone types."""

import discord
from discord import app_commands

from cogs.service.records.records import Records
from data.errors import StoreError
from data.venue import Venue
from render.records.standings import series_choice, tournament_choice

MOST_CHOICES = 25
_TOURNAMENTS_AT_MOST = 8  # unless there are too few series to fill the list


def venue_of(interaction: discord.Interaction) -> Venue:
    guild, channel = interaction.guild_id, interaction.channel_id
    return Venue(guild, channel) if guild and channel else Venue.dm_of(interaction.user.id)


async def series_choices(
    records: Records, interaction: discord.Interaction, typed: str, struck: bool = False
) -> list[app_commands.Choice[str]]:
    """With `struck`, only those that are struck off the leaderboards, or have a hand that is."""
    venue = venue_of(interaction)
    try:
        series = await records.search_series(venue, typed, MOST_CHOICES, struck)
        tournaments = await records.search_tournaments(venue, typed, struck)
    except StoreError:
        return []  # a list has no way to say why; sending the command does
    room = max(_TOURNAMENTS_AT_MOST, MOST_CHOICES - len(series))
    choices = [(tournament_choice(one), f"tournament:{one.id}") for one in tournaments[:room]]
    choices += [(series_choice(one), f"series:{one.table}") for one in series]
    return [app_commands.Choice(name=name, value=value) for name, value in choices[:MOST_CHOICES]]
