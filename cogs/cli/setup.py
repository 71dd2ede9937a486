"""First run: from no Discord application to a stored token and an invite link."""

import typer

from cogs.cli.login import PORTAL, identify
from cogs.delivery.permissions import invite_link
from data import files
from data.errors import unwritable
from data.settings import load_settings, save_token, tidy_token

_STEPS = f"""
1. Open {PORTAL} and press New Application. Its name is your bot's name.
2. Open its Bot page, press Reset Token, and copy the token. Leave every privileged intent off.
3. Paste the token here. It will not show as you paste.
"""


def run() -> None:
    settings = load_settings()
    files.make_folder(settings.home)  # first, since Discord shows a token only once
    print(_STEPS)
    token = tidy_token(typer.prompt("Token", hide_input=True))
    name, application = identify(token)
    try:
        save_token(settings, token)
    except OSError as error:
        raise unwritable(settings.home, error) from None
    print(f"\nThat is {name}'s token. It is stored in {settings.token_file}, which only you can read.")
    if load_settings().discord_token() != token:
        print("Another DISCORD_TOKEN, in the environment or in .env, comes first: remove it to use this one.")
    print(f"\n4. Open this link to add the bot to your server:\n\n   {invite_link(application)}\n")
    print("5. While the bot runs, type /new in a channel there.\n")
