"""The command line's entry, and create_bot()."""

import gc
import sys

from cogs.cli.create import create_bot

__all__ = ["create_bot", "main"]


def main() -> None:
    from cogs.cli.errors import one_sentence_errors
    from cogs.cli.host.certificates import use_system_roots
    from cogs.cli.process import print_utf8

    print_utf8()
    use_system_roots()
    gc.set_threshold(20_000)  # sweeping after every 700 new objects takes a tenth of a launch, and of a busy bot's time
    with one_sentence_errors():
        if _only_to_run():  # which needs no Typer, and that would add a tenth to its launch and its memory
            from cogs.cli.host import running

            running.run()
        else:
            from cogs.cli.app import app

            app(prog_name="bananagrams")


def _only_to_run() -> bool:
    if sys.argv[1:]:
        return False
    from data.settings import load_settings

    return bool(load_settings().discord_token())


if __name__ == "__main__":
    main()
