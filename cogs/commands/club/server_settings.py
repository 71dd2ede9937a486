"""What `/server settings` does: checks the choices, saves them, and shows how things stand."""

from dataclasses import replace
from typing import Literal

import discord

from cogs.delivery.delivery import Delivery
from cogs.delivery.transport import permissions
from cogs.delivery.transport.answer import Answer
from cogs.delivery.transport.post import Post
from cogs.service.game import GameService
from engine.club.settings import is_paused
from engine.replies import Refusal
from render.club.server_settings import RoleState, settings_page

Setting = Literal["daily_channel", "ping_role", "family"]


def checked_choices(
    answer: Answer,
    daily_channel: discord.TextChannel | None,
    ping_role: discord.Role | None,
    family: bool | None,
    turn_off: Setting | None,
) -> dict[str, int | bool | None]:
    """The settings to change, by name. Raises a Refusal if any of them could not work."""
    if daily_channel:
        permissions.require_daily_post_in(daily_channel)
    if ping_role and ping_role.id == answer.guild:
        raise Refusal("I never ping everyone. Choose a role that people can take if they want to be told.")
    given = {"daily_channel": daily_channel, "ping_role": ping_role}
    chosen: dict[str, int | bool | None] = {name: thing.id for name, thing in given.items() if thing}
    if family is not None:
        chosen["family"] = family
    if turn_off:
        if chosen.get(turn_off):
            raise Refusal(f"That both sets `{turn_off}` and turns it off. Choose one.")
        chosen[turn_off] = False if turn_off == "family" else None
    return chosen


async def change_and_show(
    service: GameService, delivery: Delivery, answer: Answer, chosen: dict[str, int | bool | None]
) -> None:
    servers, guild, server = service.servers, answer.guild, answer.interaction.guild
    await servers.choose(guild, **chosen)
    if "daily_channel" in chosen:
        delivery.daily_posts.look(only=guild)
    settings = servers.settings(guild)
    if server and not server.unavailable and settings.daily_channel and not server.get_channel(settings.daily_channel):
        settings = replace(settings, channel_deleted=True)  # since the last post
    paused = settings.posts_daily and is_paused(await servers.quiet_days(guild, service.clock.today()))
    await answer.send(Post(page=settings_page(settings, paused, _role_state(server, settings.ping_role))))


def _role_state(server: discord.Guild | None, id: int | None) -> RoleState:
    role = server.get_role(id) if server and id else None
    if server is None or role is None:
        return "deleted"
    return "mentionable" if role.mentionable or server.me.guild_permissions.mention_everyone else "unmentionable"
