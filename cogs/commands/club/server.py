"""/server: what someone with Manage Server can change for a whole server."""

import discord
from discord import app_commands

from cogs.commands.base import GameCog, refusable, require_manager
from cogs.commands.club import strikes
from cogs.commands.club.server_settings import Setting, change_and_show, checked_choices
from cogs.delivery.transport.answer import answer_to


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

    @server.command(description="Take a series, tournament, hand or player off the leaderboards, or put it back")
    @app_commands.describe(
        series="A series or a tournament: type its name, a date or a player",
        hand="Only this hand of it",
        player="All of this person's results so far",
        undo="Put back what was struck off",
    )
    @refusable
    async def strike(
        self,
        interaction: discord.Interaction,
        series: app_commands.Range[str, 1, 100] | None = None,
        hand: app_commands.Range[int, 1, 9999] | None = None,
        player: discord.User | None = None,
        undo: bool = False,
    ) -> None:
        answer = answer_to(interaction)
        require_manager(answer, "Making or lifting a strike")
        target = await strikes.meant(self.service, answer, series, hand, player, undo)
        await strikes.strike(self.service, self.delivery, answer, target, undo)

    @strike.autocomplete("series")
    async def _series(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await strikes.choices(self.service, interaction, typed)

    @strike.autocomplete("hand")
    async def _hand(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[int]]:
        return await strikes.hand_choices(self.service, interaction, typed)
