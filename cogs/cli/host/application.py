"""The bot's settings in Discord's developer portal: setting those that can be set, and checking them.

The Add App button on a bot's profile uses the application's default install settings. A new application's lack the
`bot` scope, so the button gives a server the slash commands and no bot to post a table. Only a public application can
have that button: Discord refuses install settings on a private one.
"""

import discord

from cogs.cli.host.login import PORTAL
from cogs.delivery.transport.diagnosis import reason
from cogs.delivery.transport.permissions import NEEDED, NEEDED_NAMES
from data.errors import HostError
from render.locales.language import ENGLISH
from render.say import say

_SCOPES = ["applications.commands", "bot"]


async def set_install_settings(application: discord.AppInfo) -> str:
    """Says what was done. A refusal is not an error, as the invite link works without them."""
    if not application.bot_public or application.custom_install_url or _adds_the_bot(application):
        return install_settings(application)
    try:
        await application.edit(
            install_params_scopes=_SCOPES,
            install_params_permissions=NEEDED,
            guild_install_scopes=_SCOPES,
            guild_install_permissions=NEEDED,
        )
    except discord.HTTPException as error:
        return f"Its install settings could not be set: {reason(error)}. To set them yourself, {_by_hand()}."
    return "Its install settings are now set, so Add App on its profile adds the bot with the permissions it needs."


def install_settings(application: discord.AppInfo) -> str:
    """Raises HostError if Add App would leave a server without the bot, or the bot without a permission."""
    if application.custom_install_url:
        return f"Add App on its profile opens your own link, {application.custom_install_url}."
    if not application.bot_public or not _defaults(application):
        return "Its profile has no Add App button, so it is added with the invite link."
    if not _adds_the_bot(application):
        raise HostError(
            f"Add App on its profile leaves out the bot or one of its permissions; run `setup`, or {_by_hand()}."
        )
    return "Add App on its profile adds the bot with the permissions it needs."


def public_bot(application: discord.AppInfo) -> str:
    if not application.bot_public:
        return "Public Bot is off: only you can add the bot to a server. Its Bot page has the switch."
    return (
        "Public Bot is on: anyone can add the bot to their own server, and their games are then stored on this "
        "machine. To keep it to your servers, set Install Link to None on its Installation page, then turn off "
        "Public Bot on its Bot page."
    )


def obstacles(application: discord.AppInfo) -> list[str]:
    """The settings that keep the bot from working at all, and which only the host can change."""
    found = []
    if application.bot_require_code_grant:
        found.append("No invite link can add the bot until you turn off Requires OAuth2 Code Grant on its Bot page.")
    if application.interactions_endpoint_url:
        found.append("No command reaches the bot until you clear Interactions Endpoint URL under General Information.")
    return found


def _defaults(application: discord.AppInfo) -> discord.AppInstallParams | None:
    for_servers = application.guild_integration_config
    return (for_servers and for_servers.oauth2_install_params) or application.install_params


def _adds_the_bot(application: discord.AppInfo) -> bool:
    defaults = _defaults(application)
    if defaults is None or "bot" not in defaults.scopes:
        return False
    return defaults.permissions.administrator or defaults.permissions >= NEEDED


def _by_hand() -> str:
    permissions = say(NEEDED_NAMES, ENGLISH, "plain")
    return f"under Guild Install on its Installation page at {PORTAL}, add the bot scope with {permissions}"
