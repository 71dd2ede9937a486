"""What Discord says of the bot's own place in a server."""

import logging

import discord
from discord.ext import commands

from cogs.commands.base import GameCog

log = logging.getLogger(__name__)


class Membership(GameCog):
    """Tells the host when the bot is taken out of a server. Its tables there go on by DM."""

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        log.info("server %d: the bot was removed; what is stored of it stays until `forget-server`", guild.id)
