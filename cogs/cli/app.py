"""The host's commands, and their options."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer
from typer.core import TyperCommand

# Each command imports what it needs, so that `solve` and `words` start without loading Discord's library.
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


class _PlainUsage(TyperCommand):
    """Writes a required argument as PATH, where Typer would write {PATH}."""

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return [piece.strip("{}") for piece in super().collect_usage_pieces(ctx)]


# Typer's own `min` and `max` would put a formula in the help.
def _port(port: int | None) -> int | None:
    if port is not None and not 1 <= port <= 65535:
        raise typer.BadParameter("A port is from 1 to 65535.")
    return port


def _language(code: str) -> str:
    from wordlists.language import codes

    if code.lower() not in codes():
        raise typer.BadParameter(f"Choose from {', '.join(codes())}.")
    return code.lower()


_Language = Annotated[
    str, typer.Option(callback=_language, metavar="CODE", help="The language of the tiles and words, such as es.")
]


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"bananagrams {version('bananagrams')}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def run(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Bananagrams for Discord. With no command, runs the bot with DISCORD_TOKEN."""
    if context.invoked_subcommand is None:
        from cogs.cli.host import first_run

        first_run.run()


@app.command()
def demo(
    port: Annotated[int | None, typer.Option(callback=_port, help="A free one is chosen otherwise.")] = None,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
    touch: Annotated[bool, typer.Option("--touch", help="Go straight to a race on the touch board.")] = False,
    bunch: Annotated[str | None, typer.Option(help="With --touch: a solitaire on these tiles, in order.")] = None,
    deal: Annotated[int | None, typer.Option(help="With --touch: a solitaire that starts with this many.")] = None,
) -> None:
    """Play with the real bot in a browser, without Discord. Nothing is kept."""
    if touch:
        from cogs.cli.play import touch_demo

        touch_demo.run(port, browser, bunch, deal)
        return
    if bunch is not None or deal is not None:
        raise typer.BadParameter("--bunch and --deal go with --touch.")
    from cogs.cli.play import demo

    demo.run(port, browser)


@app.command()
def play(
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same tiles.")] = None,
    bunch: Annotated[
        str | None, typer.Option(help="The whole set, drawn from the left; * is a wild. Overrides --seed.")
    ] = None,
    deal: Annotated[int | None, typer.Option(help="How many tiles to start with.")] = None,
    check: Annotated[Literal["live", "final"], typer.Option(help="When words are checked.")] = "live",
    min_word: Annotated[int, typer.Option(help="The shortest word allowed.")] = 2,
    wilds: Annotated[int | None, typer.Option(help="How many wild tiles to add, from 0 to 12.")] = None,
    picture: Annotated[Path | None, typer.Option(help="A PNG of the board, rewritten after each message.")] = None,
    json: Annotated[bool, typer.Option("--json", help="One line of JSON for each message.")] = False,
    language: _Language = "en",
) -> None:
    """A solitaire in the terminal, one message a line. Nothing is stored."""
    from cogs.cli.play import solitaire

    solitaire.run(seed, bunch, deal, check, min_word, picture, json, wilds, language)


@app.command(short_help="Print the built-in word list.")
def words(
    file: Annotated[Path | None, typer.Option(help="Print this file as it would be read.")] = None,
    language: _Language = "en",
) -> None:
    """Print the built-in word list: upper case, sorted, one a line."""
    from cogs.cli import words

    words.print_list(file, language)


@app.command(short_help="Build a grid from each line of letters.")
def solve(language: _Language = "en") -> None:
    """For each line of letters on standard input, print {"grid": [rows] or null}.

    A * is a wild, and the letter that it stands for is printed in lower case.
    """
    from cogs.cli import words

    words.solve_lines(language)


@app.command(short_help="Connect the bot to Discord, step by step.")
def setup() -> None:
    """Make the Discord application, store its token and set its install settings."""
    from cogs.cli.host import setup

    setup.run()


@app.command()
def doctor(
    try_in: Annotated[
        str | None,
        typer.Option(
            "--try",
            metavar="CHANNEL_ID",
            help="Also post, edit and delete a card in this channel, and DM the application's owner.",
        ),
    ] = None,
) -> None:
    """Check the set-up, and print the invite link."""
    from cogs.cli.host import doctor, ids

    doctor.run(None if try_in is None else ids.channel_id(try_in))


@app.command(cls=_PlainUsage)
def forget_server(
    server: Annotated[str, typer.Argument(metavar="ID", hidden=True)],
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
) -> None:
    """Delete all that is stored about one server. Stop the bot first.

    ID is the server's id, as `doctor` prints it, or a link to one of its channels.
    """
    from cogs.cli.host import ids, servers

    servers.forget(ids.server_id(server), ask=not yes)


@app.command(cls=_PlainUsage)
def backup(path: Annotated[str, typer.Argument(metavar="PATH", hidden=True)]) -> None:
    """Copy the database safely, even while hands are running.

    PATH is a new file, or a folder in which to put a dated copy. End it with / to have the folder made.
    """
    from cogs.cli.host import running as host

    host.backup(path)
