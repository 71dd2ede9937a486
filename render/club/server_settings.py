"""A server's settings in words."""

from typing import Literal

from engine.club.settings import QUIET_DAYS, ServerSettings
from render.text import Page

RoleState = Literal["mentionable", "unmentionable", "deleted"]


def settings_page(settings: ServerSettings, paused: bool, role: RoleState) -> Page:
    family = "on. Swearing and sexual words are refused in hands dealt from now on." if settings.family else "off"
    lines = [
        f"`daily_channel`: {_daily_channel(settings, paused)}",
        f"`ping_role`: {_ping_role(settings, role)}",
        f"`family`: {family}",
        "",
        "Give `/server settings` an option to set it, or name one in `turn_off`.",
    ]
    return Page("This server's settings", "\n".join(lines))


def _daily_channel(settings: ServerSettings, paused: bool) -> str:
    channel = f"<#{settings.daily_channel}>"
    if settings.daily_channel is None:
        return "off"
    if settings.channel_deleted:
        return "⚠️ its channel was deleted, so the daily post has stopped. Choose another to start it again."
    if paused:
        return f"{channel}. Paused, as nobody played for {QUIET_DAYS} days. It comes back the day after someone does."
    if settings.trouble:
        return f"{channel}. ⚠️ My last try at posting there failed; I will retry within the hour. {settings.trouble}"
    return f"{channel}. I post there once a day, as the daily opens at midnight UTC."


def _ping_role(settings: ServerSettings, state: RoleState) -> str:
    role = f"<@&{settings.ping_role}>"
    if settings.ping_role is None:
        return "off"
    if state == "deleted":
        return "⚠️ its role was deleted, so nobody is pinged. Choose another."
    if state == "unmentionable":
        return (
            f"{role}. ⚠️ I cannot mention it, so nobody will be notified. In that role's settings, turn on "
            "**Allow anyone to @mention this role**, or give my role **Mention @everyone, @here, and All Roles**."
        )
    return f"{role}. I mention it when a table or tournament opens, at most once an hour."
