"""/server: what someone with Manage Server can change for a whole server."""

import discord
from discord import app_commands

from cogs.commands.base import GameCog, refusable
from cogs.commands.server_settings import Setting, change_and_show, checked_choices
from cogs.delivery.interactions import Answer, answer_to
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

    @server.command(description="A daily post, a role to ping, and family words. With no option, shows them")
    @app_commands.describe(
        daily_channel="Where to post as each daily opens, with yesterday's podium and a Play button",
        ping_role="A role to mention when a table or tournament opens, at most once an hour",
        family="Refuse swearing and sexual words in play",
        turn_off="A setting to turn off again",
    )
    @refusable
    async def settings(
        self,
        interaction: discord.Interaction,
        daily_channel: discord.TextChannel | None = None,
        ping_role: discord.Role | None = None,
        family: bool | None = None,
        turn_off: Setting | None = None,
    ) -> None:
        answer = answer_to(interaction)
        require_manager(answer, "Seeing or changing this server's settings")
        chosen = checked_choices(answer, daily_channel, ping_role, family, turn_off)
        await change_and_show(self.service, self.delivery, answer, chosen)
