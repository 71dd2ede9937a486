"""The permissions that the bot needs, and whether a table that it opened in a channel would be seen there."""

import discord

from cogs.delivery.transport.diagnosis import DISCORD_FAULTS, LOCKED_THREAD, NO_ACCESS, NO_CHANNEL, diagnose
from data.venue import Venue
from engine.replies import Refusal
from engine.text import (
    Text,
    in_sense,
    listed,
    sentences,
    tr,
    verbatim,
)
from render.text import channel_mention, person_mention

_NAMES = {
    "view_channel": tr("View Channel"),
    "send_messages": tr("Send Messages"),
    "send_messages_in_threads": tr("Send Messages in Threads"),
    "embed_links": tr("Embed Links"),
    "attach_files": tr("Attach Files"),
}
NEEDED = discord.Permissions(**dict.fromkeys(_NAMES, True))
NEEDED_NAMES = listed(_NAMES.values())


def invite_link(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=NEEDED)


async def require_seen_here(interaction: discord.Interaction) -> None:
    """Raises a Refusal that says what to do, unless the bot can post where this interaction came from.

    Discord delivers commands from places where the bot cannot post, and its permissions there do not always show it.
    """
    client, channel = interaction.client, interaction.channel
    if interaction.guild_id is None:
        return
    if client.get_guild(interaction.guild_id) is None:
        raise Refusal(
            tr(
                "This server has my commands, but I am not in it, so nobody would see a table here. Someone with "
                "Manage Server can [add me](<{url}>).",
                url=verbatim(invite_link(interaction.application_id)),
            )
        )
    _require_permissions(channel, interaction.app_permissions)
    if isinstance(channel, discord.Thread) and channel.is_private():
        await _require_membership(client, channel.id)


async def require_seen_at(client: discord.Client, venue: Venue) -> None:
    """The same for a table that is asked for from elsewhere, as a rematch is from a DM."""
    if not venue.in_server:
        return
    guild = client.get_guild(venue.guild)
    if guild is None:
        raise Refusal(tr("I am no longer in that table's server. `/new` opens a table in another, or here."))
    try:
        # Discord does not tell a bot of archived threads, nor always that it has been put out of a private one.
        channel = guild.get_channel(venue.place) or await client.fetch_channel(venue.place)
    except DISCORD_FAULTS as error:
        if (why := diagnose(error)) in (NO_CHANNEL, NO_ACCESS):
            raise Refusal(
                sentences(_cannot_open(venue.place), why.for_player, tr("`/new` opens one elsewhere."))
            ) from None
        return  # Discord's trouble says nothing about the channel
    if isinstance(channel, discord.abc.GuildChannel | discord.Thread) and not guild.unavailable:
        _require_permissions(channel, channel.permissions_for(guild.me), venue.place)


async def require_seen_without_gateway(client: discord.Client, channel_id: int) -> None:
    """The same for a client that has only logged in, and so must ask for everything. Discord's errors are raised."""
    assert client.user is not None
    channel = await client.fetch_channel(channel_id)
    if isinstance(channel, discord.abc.GuildChannel | discord.Thread):
        guild = await client.fetch_guild(channel.guild.id, with_counts=False)
        governing = await guild.fetch_channel(channel.parent_id if isinstance(channel, discord.Thread) else channel_id)
        assert isinstance(governing, discord.abc.GuildChannel)
        # The base class's, as a text channel's own would drop Embed Links for a thread whose parent is read-only.
        held = discord.abc.GuildChannel.permissions_for(governing, await guild.fetch_member(client.user.id))
        _require_permissions(channel, held)


def require_daily_post_in(channel: discord.TextChannel) -> None:
    """Raises a Refusal that says what to grant, unless the bot could make the daily post there."""
    held = channel.permissions_for(channel.guild.me)
    flags = ("view_channel", "send_messages", "embed_links")
    if lacking := [_NAMES[flag] for flag in flags if not getattr(held, flag)]:
        raise Refusal(
            tr(
                "I can't post in {channel} without {permissions}. Grant that to my role there.",
                channel=channel_mention(channel.id),
                permissions=listed(lacking),
            )
        )


def _cannot_open(elsewhere: int | None) -> Text:
    if elsewhere is None:
        return tr("I can't open a table here.")
    return tr("I can't open a table in {channel}.", channel=channel_mention(elsewhere))


def _require_permissions(channel: object, held: discord.Permissions, elsewhere: int | None = None) -> None:
    """`elsewhere` is the channel's id, if the refusal will be read in another."""
    in_thread = isinstance(channel, discord.Thread)
    if isinstance(channel, discord.Thread) and channel.locked and not held.manage_threads:
        raise Refusal(sentences(_cannot_open(elsewhere), LOCKED_THREAD.for_player))
    needed = dict(_NAMES)
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        needed["connect"] = in_sense("permission", "Connect")
    del needed["send_messages" if in_thread else "send_messages_in_threads"]
    if lacking := listed(name for flag, name in needed.items() if not getattr(held, flag)):
        cannot = (
            tr("I can't open a table here without {permissions}.", permissions=lacking)
            if elsewhere is None
            else tr(
                "I can't open a table in {channel} without {permissions}.",
                channel=channel_mention(elsewhere),
                permissions=lacking,
            )
        )
        raise Refusal(sentences(cannot, tr("A moderator can grant that to my role.")))


async def _require_membership(client: discord.Client, thread: int) -> None:
    try:
        await client.fetch_channel(thread)
    except DISCORD_FAULTS as error:
        if diagnose(error) is NO_ACCESS:
            assert client.user is not None
            raise Refusal(
                tr(
                    "I am not in this private thread, so nobody would see a table here. "
                    "Mention {bot} in a message here to add me, then try again.",
                    bot=person_mention(client.user.id),
                )
            ) from None


def can_see(interaction: discord.Interaction, channel_id: int) -> bool:
    """Whether the sender can read that channel. The bot cannot tell who is in a private thread, so it says no."""
    if channel_id == interaction.channel_id:
        return True
    channel = interaction.guild and interaction.guild.get_channel_or_thread(channel_id)
    if not channel or not isinstance(interaction.user, discord.Member):
        return False
    is_private = isinstance(channel, discord.Thread) and channel.is_private()
    return not is_private and channel.permissions_for(interaction.user).view_channel
