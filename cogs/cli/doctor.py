"""Checks everything that the bot needs, and says what to mend."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from cogs.cli.host import NO_TOKEN
from cogs.cli.login import identify
from cogs.delivery.permissions import invite_link
from data import files
from data.errors import HostError
from data.settings import Settings, load_settings
from wordlists.folder import host_files, list_bytes
from wordlists.reader import ListError, read_list


def run() -> None:
    settings = load_settings()
    checks: list[Callable[[], str]] = [partial(check, settings) for check in (_database, _token_file)]
    checks += [partial(_word_list, name, path) for name, path in host_files(settings.lists_folder).items()]
    checks.append(partial(_discord, settings))
    failures = 0
    for check in checks:
        try:
            if found := check():
                print(f"ok    {found}")
        except HostError as error:
            failures += 1
            print(f"MEND  {error}")
    if failures:
        raise HostError(
            f"Mend the {'line' if failures == 1 else f'{failures} lines'} marked above, and run this again."
        )


def _database(settings: Settings) -> str:
    path = settings.database_file
    files.make_folder(path.parent)
    version = files.check(path, thorough=True)
    state = f"is sound, in format {version}" if version else "will be created at the first start"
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
    except (ListError, OSError) as error:
        raise HostError(f"{path} is not a usable word list: {error}") from None


def _discord(settings: Settings) -> str:
    if not settings.discord_token():
        raise HostError(NO_TOKEN)
    name, application = identify(settings.discord_token())
    return f"Discord takes the token, which is {name}'s. Invite it with:\n      {invite_link(application)}"
