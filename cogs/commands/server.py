"""/server: what someone with Manage Server can change for a whole server."""

import discord
from discord import app_commands

from cogs.commands.base import GameCog
from cogs.delivery.interactions import Answer
from engine.replies import Refusal


def require_manager(answer: Answer, doing: str) -> None:
    """Checked at each use, since a server can open any command to anyone."""
    if not answer.in_server or not answer.interaction.permissions.manage_guild:
        raise Refusal(f"{doing} takes Manage Server.")


class ServerCommands(GameCog):
    """The /server group, for those with Manage Server."""

    server = app_commands.Group(
        name="server",
        description="Look after this server's games",
        guild_only=True,
        default_permissions=discord.Permissions(manage_guild=True),
    )
