"""The servers that the bot has left, and deleting what is stored of one."""

import asyncio
import os
from collections.abc import Collection
from pathlib import Path

import typer

from cogs.cli.host.report import counted
from data.club.servers import StoredServer, forget_server, stored_anywhere, stored_servers
from data.errors import HostError
from data.settings import load_settings


def left_servers(database: Path, present: Collection[int]) -> list[str]:
    """A line for each server that has something stored, but is not among those `present`."""
    return [f"{id}: {_history(server)}" for id, server in stored_servers(database).items() if id not in present]


def forget(guild: int, ask: bool) -> None:
    database = load_settings().database_file
    if not os.path.exists(database):
        raise HostError(f"There is no database to be seen at {database}, so there is nothing to delete.")
    server = stored_anywhere(database, guild)
    if server is None:
        raise HostError(f"{database} holds nothing about server {guild}; `doctor` names those that the bot has left.")
    if ask:
        print(f"Server {guild} has {_history(server)}.")
        print("This deletes its tables, hands, tournaments, standings, settings and word lists, and cannot be undone.")
        try:
            sure = typer.confirm("Delete them?")
        except typer.Abort:
            raise HostError("Nothing was deleted, as no answer came; --yes skips the question.") from None
        if not sure:
            raise HostError("Nothing was deleted.")
    asyncio.run(forget_server(database, guild))
    print(f"Deleted all that {database} held about server {guild}. Backups that you made still hold it.")


def _history(server: StoredServer) -> str:
    return f"{counted(server.hands, 'hand')}, the last on {server.last_played}" if server.hands else "no finished hands"
