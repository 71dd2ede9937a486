import asyncio

import pytest
from typer.testing import CliRunner

from cogs.cli.app import app
from data.errors import HostError


@pytest.fixture
def command(discord, pointed, tmp_path, monkeypatch):
    """Runs a host command in this process, which is far quicker than starting one. Gives its status and output."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("BANANAGRAMS_HOME", str(tmp_path))
    monkeypatch.setenv("DISCORD_TOKEN", discord.token)
    for name in ("DATABASE", "LISTS", "CONTACT", "WEB_URL", "WEB_LISTEN"):
        monkeypatch.delenv(f"BANANAGRAMS_{name}", raising=False)

    async def run(*arguments, typed=""):
        ran = await asyncio.to_thread(CliRunner().invoke, app, list(map(str, arguments)), input=typed)
        if isinstance(ran.exception, HostError):
            return ran.exception.status, f"{ran.output}{ran.exception}"
        if not isinstance(ran.exception, SystemExit | None):
            raise ran.exception
        return ran.exit_code, ran.output

    return run
