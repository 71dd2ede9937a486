"""The permissions that the bot needs, and no more."""

import discord

from engine.phrases import listed
from engine.replies import Refusal

_NAMES = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "embed_links": "Embed Links",
    "attach_files": "Attach Files",
}


def invite_link(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=discord.Permissions(**dict.fromkeys(_NAMES, True)))


def require_permissions(interaction: discord.Interaction) -> None:
    if interaction.guild_id is None:
        return
    not_needed = "send_messages" if isinstance(interaction.channel, discord.Thread) else "send_messages_in_threads"
    held = interaction.app_permissions
    lacking = [name for flag, name in _NAMES.items() if flag != not_needed and not getattr(held, flag)]
    if lacking:
        raise Refusal(f"I can't open a table here without {listed(lacking)}. A moderator can grant that to my role.")


def can_see(interaction: discord.Interaction, channel_id: int) -> bool:
    """Whether the sender can read that channel. The bot cannot tell who is in a private thread, so it says no."""
    if channel_id == interaction.channel_id:
        return True
    channel = interaction.guild and interaction.guild.get_channel_or_thread(channel_id)
    if not channel or not isinstance(interaction.user, discord.Member):
        return False
    is_private = isinstance(channel, discord.Thread) and channel.is_private()
    return not is_private and channel.permissions_for(interaction.user).view_channel
