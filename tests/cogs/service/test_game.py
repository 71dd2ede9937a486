import json
import subprocess
import sys

from tests.loopback.process import CHECKOUT


def test_a_hand_is_played_through_the_service_in_a_process_that_never_imports_discord(tmp_path):
    command = [sys.executable, "-m", "tests.cogs.service.headless", tmp_path]
    played = json.loads(subprocess.run(command, cwd=CHECKOUT, stdout=subprocess.PIPE, check=True, timeout=120).stdout)
    assert played["events"] == ["Dealt", "Started", "Laid", "Peeled", "Laid", "Ended"]
    assert "Try" in played["hint"]
    assert played["bests"] == 1
    assert "cogs.service.game" in played["modules"]
    assert "discord" not in played["modules"]
