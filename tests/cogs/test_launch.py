import subprocess
import sys

from tests.loopback.process import CHECKOUT

LAUNCH = """
import sys
import bot, cogs.cli.host.running
print(*sys.modules)
import cogs.parts
print(*sys.modules)
"""


def test_a_launch_imports_the_game_only_while_logging_in_and_nothing_that_can_wait():
    printed = subprocess.run(
        [sys.executable, "-c", LAUNCH], cwd=CHECKOUT, stdout=subprocess.PIPE, check=True, text=True
    )
    before_logging_in, before_ready = (set(line.split()) for line in printed.stdout.splitlines())
    assert before_logging_in & {"engine.state", "PIL"} == set()
    assert before_ready & {"typer", "aiohttp.web", "charset_normalizer", "babel"} == set()
