"""/server: what someone with Manage Server can change for a whole server."""

import discord
from discord import app_commands

from cogs.commands.base import GameCog, on_press, refusable
from cogs.commands.series_search import series_choices
from cogs.commands.server_settings import Setting, change_and_show, checked_choices
from cogs.delivery.buttons import GameButton, Press
from cogs.delivery.interactions import Answer, answer_to
from cogs.delivery.message import Post
from engine.phrases import listed
from engine.replies import Refusal
from render.text import plain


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

    @server.command(description="Take a series off the leaderboards and out of the ratings, or put it back")
    @app_commands.describe(series="Type its name, a date or a player", undo="Put back a series that was struck off")
    @refusable
    async def strike(
        self, interaction: discord.Interaction, series: app_commands.Range[str, 1, 100], undo: bool = False
    ) -> None:
        answer = answer_to(interaction)
        require_manager(answer, "Striking a series off")
        found = await self.service.records.matching_series(answer.venue, series, struck=undo)
        if len(found) != 1:
            how_many = "More than one" if found else "No"
            raise Refusal(f"{how_many} {'struck ' * undo}series here matches that. Pick from the list under `series`.")
        await answer.send(await self._set_struck(answer, found[0], not undo))

    @strike.autocomplete("series")
    async def _series(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await series_choices(self.service, interaction, typed, struck=bool(interaction.namespace.undo))

    @on_press("unstrike")
    async def _undo_strike(self, answer: Answer, press: Press) -> None:
        require_manager(answer, "Putting a series back")
        await answer.update(await self._set_struck(answer, press.table, False))

    async def _set_struck(self, answer: Answer, table: int, struck: bool) -> Post:
        live = await self.service.tables.find(table)
        if live is None or live.venue.guild != answer.guild:
            raise Refusal("I no longer have that series.")
        name = f"**{plain(live.table.name)}**" if live.table.name else f"Series #{table}"
        which = f"{name} ({listed((plain(player.name) for player in live.table.players), 4)})"
        if struck == await self.service.seasons.is_struck(table):
            raise Refusal(
                f"{which} is struck off already. `undo` puts it back." if struck else f"{which} is not struck off."
            )
        await self.service.seasons.set_struck(answer.guild, table, struck)
        if not struck:
            return Post(f"{which} counts again, on the leaderboards and in the ratings.")
        return Post(
            f"{which} is struck off. The leaderboards and the ratings are as if it had not been played.",
            items=[GameButton(Press("unstrike", table), "Undo")],
        )
