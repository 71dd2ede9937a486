"""The options that several slash commands share. Their limits are the engine's."""

# The linter takes the keys inside Range[...] for the names of types.
# ruff: noqa: F821

from typing import TypeAlias

import discord
from discord import app_commands
from discord.app_commands import Range

from cogs.service.words.word_lists import WordLists
from data.venue import NO_SERVER
from engine.rules import MAX_PEOPLE, RANGES, VARIANTS
from wordlists.folder import list_name

MOST_CHOICES = 25  # Discord's limit
VARIANT_CHOICES = [app_commands.Choice(name=variant.title, value=name) for name, variant in VARIANTS.items()]

BestOf: TypeAlias = Range[int, RANGES["best_of"].least, RANGES["best_of"].most]
MinWord: TypeAlias = Range[int, RANGES["min_word"].least, RANGES["min_word"].most]
DumpLimit: TypeAlias = Range[int, RANGES["dump_limit"].least, RANGES["dump_limit"].most]
TileCount: TypeAlias = Range[int, RANGES["tiles"].least, RANGES["tiles"].most]
DealSize: TypeAlias = Range[int, RANGES["deal"].least, RANGES["deal"].most]
TeamSize: TypeAlias = Range[int, RANGES["teams"].least, RANGES["teams"].most]
TimeLimit: TypeAlias = Range[int, RANGES["time_limit"].least, RANGES["time_limit"].most]
TeamNumber: TypeAlias = Range[int, 1, MAX_PEOPLE]


async def list_choices(
    lists: WordLists, interaction: discord.Interaction, typed: str
) -> list[app_commands.Choice[str]]:
    """The word lists here whose names hold what has been typed so far."""
    names = await lists.names(interaction.guild_id or NO_SERVER)
    return [app_commands.Choice(name=name, value=name) for name in names if list_name(typed) in name][:MOST_CHOICES]
