import subprocess
import sys

from tests.loopback.process import CHECKOUT

LAUNCH = """
import sys
import cogs.cli.host.running
print(*sys.modules)
import cogs.parts
print(*sys.modules)
cogs.parts.GameService.load_ahead()
print(*sys.modules)
"""


def test_a_launch_imports_the_game_only_while_logging_in_and_the_rest_only_once_ready():
    printed = subprocess.run(
        [sys.executable, "-c", LAUNCH], cwd=CHECKOUT, stdout=subprocess.PIPE, check=True, text=True
    )
    before_logging_in, before_ready, after = (set(line.split()) for line in printed.stdout.splitlines())
    assert before_logging_in & {"engine.state", "PIL"} == set()
    assert before_ready & {"aiohttp.web", "charset_normalizer", "babel"} == set()
    assert "babel" in after
