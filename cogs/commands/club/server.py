"""/server: what someone with Manage Server can change for a whole server."""

from dataclasses import dataclass
from typing import Literal

import discord
from discord import app_commands

from cogs.commands.base import GameCog, refusable, require_manager
from cogs.commands.club.strikes import MANAGERS_STRIKE, Strikes
from cogs.commands.people.language import chosen_language, language_choices
from cogs.commands.tile_language import chosen_tiles, tile_choices
from cogs.delivery.club.daily_posts import DailyPosts
from cogs.delivery.transport import permissions
from cogs.delivery.transport.answer import Answer, answer_to
from cogs.delivery.transport.diagnosis import stored_trouble
from cogs.delivery.transport.post import Post
from cogs.service.clock import Clock
from cogs.service.club.servers import Servers
from cogs.service.people.readers import Readers
from engine.club.settings import is_paused
from engine.replies import Refusal
from engine.text import described, tr
from engine.value import replace
from render.club.server_settings import RoleState, settings_page

Setting = Literal["daily_channel", "ping_role", "family"]


def _checked_choices(
    answer: Answer,
    daily_channel: discord.TextChannel | None,
    ping_role: discord.Role | None,
    family: bool | None,
    turn_off: Setting | None,
) -> dict[str, int | bool | str | None]:
    """The settings to change, by name. Raises a Refusal if any of them could not work."""
    if daily_channel:
        permissions.require_daily_post_in(daily_channel)
    if ping_role and ping_role.id == answer.guild:
        raise Refusal(tr("I never ping everyone. Choose a role that people can take if they want to be told."))
    given = {"daily_channel": daily_channel, "ping_role": ping_role}
    chosen: dict[str, int | bool | str | None] = {name: thing.id for name, thing in given.items() if thing}
    if family is not None:
        chosen["family"] = family
    if turn_off:
        if chosen.get(turn_off):
            raise Refusal(tr("That both sets `{setting}` and turns it off. Choose one.", setting=turn_off))
        chosen[turn_off] = False if turn_off == "family" else None
    return chosen


def _role_state(server: discord.Guild | None, id: int | None) -> RoleState:
    role = server.get_role(id) if server and id else None
    if server is None or role is None:
        return "deleted"
    return "mentionable" if role.mentionable or server.me.guild_permissions.mention_everyone else "unmentionable"


@dataclass
class ServerCommands(GameCog):
    """The /server group, for those with Manage Server."""

    clock: Clock
    servers: Servers
    readers: Readers
    daily_posts: DailyPosts
    strikes: Strikes

    server = app_commands.Group(
        name="server",
        description=described("Look after this server's games"),
        guild_only=True,
        default_permissions=discord.Permissions(manage_guild=True),
    )

    @server.command(
        description=described("A daily post, a role to ping, family words and languages. With no option, shows them")
    )
    @app_commands.describe(
        daily_channel=described("Where to post as each daily opens, with yesterday's podium and a Play button"),
        ping_role=described("A role to mention when a table or tournament opens, at most once an hour"),
        family=described("Refuse swearing and sexual words in play"),
        language=described("The language of cards, results and all else that a channel sees"),
        tile_language=described("The language of the tiles and words at this server's tables"),
        turn_off=described("A setting to turn off again"),
    )
    @app_commands.autocomplete(language=language_choices, tile_language=tile_choices)
    @refusable
    async def settings(
        self,
        interaction: discord.Interaction,
        daily_channel: discord.TextChannel | None = None,
        ping_role: discord.Role | None = None,
        family: bool | None = None,
        language: app_commands.Range[str, 1, 100] | None = None,
        tile_language: str | None = None,
        turn_off: Setting | None = None,
    ) -> None:
        answer = answer_to(interaction)
        require_manager(answer, tr("Seeing or changing this server's settings takes Manage Server."))
        chosen = _checked_choices(answer, daily_channel, ping_role, family, turn_off)
        if language is not None:
            chosen["language"] = chosen_language(interaction, language)
        if tiles := chosen_tiles(interaction, tile_language):
            chosen["tile_language"] = tiles
        await self._change_and_show(answer, chosen)

    @server.command(
        description=described("Take a series, tournament, hand or player off the leaderboards, or put it back")
    )
    @app_commands.describe(
        series=described("A series or a tournament: type its name, a date or a player"),
        hand=described("Only this hand of it"),
        player=described("All of this person's results so far"),
        undo=described("Put back what was struck off"),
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
        require_manager(answer, MANAGERS_STRIKE)
        target = await self.strikes.meant(answer, series, hand, player, undo)
        await self.strikes.strike(answer, target, undo)

    @strike.autocomplete("series")
    async def _series(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await self.strikes.choices(interaction, typed)

    @strike.autocomplete("hand")
    async def _hand(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[int]]:
        return await self.strikes.hand_choices(interaction, typed)

    async def _change_and_show(self, answer: Answer, chosen: dict[str, int | bool | str | None]) -> None:
        servers, guild, server = self.servers, answer.guild, answer.interaction.guild
        await servers.choose(guild, **chosen)
        if "daily_channel" in chosen:
            self.daily_posts.look(only=guild)
        settings = servers.settings(guild)
        channel = settings.daily_channel
        if server and not server.unavailable and channel and not server.get_channel(channel):
            settings = replace(settings, channel_deleted=True)  # since the last post
        paused = settings.posts_daily and is_paused(await servers.quiet_days(guild, self.clock.today()))
        role, trouble = _role_state(server, settings.ping_role), stored_trouble(settings.trouble)
        await answer.send(Post(page=settings_page(settings, self.readers.of_server(guild), paused, role, trouble)))
