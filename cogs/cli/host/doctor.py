"""Checks everything that the bot needs, and says what to mend."""

import os
from functools import partial
from pathlib import Path

import discord

from cogs.cli.host import application, touch_check
from cogs.cli.host.first_run import NO_TOKEN
from cogs.cli.host.login import logged_in
from cogs.cli.host.report import Report, counted
from cogs.cli.host.servers import left_servers
from cogs.cli.host.setup import how_to_set_contact
from cogs.cli.host.trial import try_out
from cogs.delivery.transport.permissions import invite_link
from data.errors import HostError
from data.settings import Settings, load_settings, misspelt_settings
from data.sqlite import files
from render.locales.language import ENGLISH
from render.say import say
from wordlists.folder import host_files, list_bytes
from wordlists.reader import read_list
from wordlists.reading.outcome import ListError


def run(try_in: int | None = None) -> None:
    """`try_in` is a channel in which to try posting."""
    report = Report()
    with report.catching():
        _examine(load_settings(), try_in, report)
    if report.to_mend:
        lines = "line" if report.to_mend == 1 else f"{report.to_mend} lines"
        raise HostError(f"Mend the {lines} marked above, and run this again.")


def _examine(settings: Settings, try_in: int | None, report: Report) -> None:
    report.check(partial(_database, settings))
    readable = not report.to_mend
    for copy in files.upgrade_copies(settings.database_file):
        report.note(f"{copy} is the database as it was before an upgrade; delete it once you want no way back.")
    for mistake in misspelt_settings(settings):
        report.mend(mistake)
    report.check(partial(_token_file, settings))
    for name, path in host_files(settings.lists_folder).items():
        report.check(partial(_word_list, name, path))
    if settings.web:
        report.check(partial(touch_check.check, settings, settings.web))
    else:
        report.note("The touch board is off, so players can only type; `setup` turns it on.")

    async def ask_discord(client: discord.Client, ours: discord.AppInfo) -> None:
        assert client.user is not None
        report.ok(
            f"Discord takes the token, which is {client.user.name}'s. Invite it with:\n      {invite_link(ours.id)}"
        )
        _portal(ours, report)
        _privacy(settings, ours, report)
        if readable:
            await _servers(settings, client, report)
        if try_in:
            await try_out(client, ours, try_in, report)

    if not settings.discord_token():
        raise HostError(NO_TOKEN)
    logged_in(settings.discord_token(), ask_discord)


def _database(settings: Settings) -> str:
    path = settings.database_file
    files.make_folder(path.parent)
    version = files.check(path, thorough=True)
    state = f"is sound, in format {version}" if version else "will be created at the first start"
    if 0 < version < len(files.MIGRATIONS):
        state += f"; the next start will copy it and upgrade it to format {len(files.MIGRATIONS)}"
    return f"{path.parent} can be written to, and {path.name} {state}."


def _token_file(settings: Settings) -> str:
    path = settings.token_file
    if os.name != "posix" or not os.path.isfile(path):
        return ""
    if path.stat().st_mode & 0o077:
        raise HostError(f"Others can read the token in {path}; run `chmod 600` on it.")
    return f"{path} is readable by its owner only."


def _word_list(name: str, path: Path) -> str:
    try:
        return f"The word list {name} has {len(read_list(list_bytes(path)).words):,} words."
    except ListError as error:
        raise HostError(f"{path} is not a usable word list: {say(error.text, ENGLISH, 'plain')}") from None
    except OSError as error:
        raise HostError(f"{path} is not a usable word list: {error}") from None


def _portal(ours: discord.AppInfo, report: Report) -> None:
    report.check(partial(application.install_settings, ours))
    report.note(application.public_bot(ours))
    for obstacle in application.obstacles(ours):
        report.mend(obstacle)


def _privacy(settings: Settings, ours: discord.AppInfo, report: Report) -> None:
    if settings.contact:
        report.ok(f"/help gives your contact: {settings.contact}")
    else:
        report.note(
            f"Discord requires a way for players to reach you, which /help gives: {how_to_set_contact(settings)}."
        )
    if ours.privacy_policy_url:
        report.ok(f"/help links to your privacy policy: {ours.privacy_policy_url}")
    else:
        report.note(
            "Discord requires a privacy policy. Publish docs/privacy.md or your own, and enter it as Privacy Policy "
            "URL under General Information."
        )


async def _servers(settings: Settings, client: discord.Client, report: Report) -> None:
    present = {guild.id async for guild in client.fetch_guilds(limit=None, with_counts=False)}
    report.ok(f"The bot is in {counted(len(present), 'server')}.")
    if left := left_servers(settings.database_file, present):
        heading = f"It has left {counted(len(left), 'server')}, whose data stays until you run `forget-server ID`:"
        report.note("\n      ".join([heading, *left]))
