"""What a host is offered who starts the bot with no token."""

import os
import runpy
import sys

import typer

from cogs.cli.host import running, setup
from cogs.cli.process import at_a_terminal
from data.errors import HostError
from data.settings import load_settings

NO_TOKEN = "Set DISCORD_TOKEN to your bot's token, in the environment or in .env, or run `setup` at a terminal."


def run() -> None:
    if not load_settings().discord_token():
        if not (at_a_terminal() and sys.stdout.isatty()):
            raise HostError(NO_TOKEN, status=2)
        if _chooses_the_demo():
            return _run_demo()
        setup.run()
    running.run()


def _chooses_the_demo() -> bool:
    print("There is no Discord token yet.\n  1. Set up a bot for your server (about five minutes)")
    print("  2. Try the demo in a browser, without Discord")
    while (choice := typer.prompt("Which", default="1").strip()) not in ("1", "2"):
        print("Type 1 or 2.")
    return bool(choice == "2")


def _run_demo() -> None:
    if script := os.environ.get("BANANAGRAMS_RUN"):
        runpy.run_path(script)["main"](["demo"])  # it installs the demo first, and never returns
    from cogs.cli.play import demo

    demo.run(None, browser=True)
