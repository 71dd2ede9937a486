"""First run: from no Discord application to a stored token and an invite link."""

import discord
import typer

from cogs.cli import application
from cogs.cli.login import PORTAL, logged_in
from cogs.delivery.permissions import invite_link
from data import files
from data.errors import unwritable
from data.settings import Settings, load_settings, save_token, tidy_token

_STEPS = f"""
1. Open {PORTAL} and press New Application. Its name is your bot's name.
2. Open its Bot page, press Reset Token, and copy the token. Leave every privileged intent off.
3. Paste the token here. It will not show as you paste.
"""


def run() -> None:
    settings = load_settings()
    files.make_folder(settings.home)  # first, since Discord shows a token only once
    print(_STEPS)
    if kept := settings.discord_token():
        print("Or just press Enter, to keep the token that you have.")
    pasted = tidy_token(typer.prompt("Token", default="" if kept else None, hide_input=True, show_default=False))

    async def set_up(client: discord.Client, ours: discord.AppInfo) -> None:
        assert client.user is not None
        print(f"\nThat is {client.user.name}'s token.")
        if pasted:
            _store(settings, pasted)
        print(await application.set_install_settings(ours))
        print("", application.public_bot(ours), *application.obstacles(ours), sep="\n")
        print(f"\n4. Open this link to add the bot to your server:\n\n   {invite_link(ours.id)}\n")
        print("5. While the bot runs, type /new in a channel there.\n")
        print("So that players can reach you, set BANANAGRAMS_CONTACT, such as to an email address.\n")

    logged_in(pasted or kept, set_up)


def _store(settings: Settings, token: str) -> None:
    try:
        save_token(settings, token)
    except OSError as error:
        raise unwritable(settings.home, error) from None
    print(f"It is stored in {settings.token_file}, which only you can read.")
    if load_settings().discord_token() != token:
        print("Another DISCORD_TOKEN, in the environment or in .env, comes first: remove it to use this one.")
