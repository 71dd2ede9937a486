import os
import subprocess
import sys

import pytest

from tests.loopback.process import CHECKOUT, BotProcess
from tests.support.seen import go_out


def call(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stderr
    return done.stdout


async def plays_a_hand(discord, python, home):
    """The hint needs a worker process, the boards the font, and the win the word list and the migrations."""
    async with BotProcess(discord, home, python=python) as bot:
        ann = discord.person("Ann")
        await ann.slash("new", variant="solitaire", enable_peel=False, deal=12)
        await ann.next_dm("💡 Try", ann.send("hint").at, timeout=60)
        board = await go_out(ann)
        assert "Every tile" in board.content
        assert board.files["board.png"].startswith(b"\x89PNG")
        assert await bot.terminate() == 0


@pytest.mark.skipif(os.environ.get("CI") != "true", reason="it downloads packages; set CI=true to run it")
async def test_a_wheel_in_a_clean_environment_plays_a_hand(discord, tmp_path):
    scripts = tmp_path / "venv" / "bin"
    call(sys.executable, "-m", "venv", "venv", cwd=tmp_path)
    call(scripts / "pip", "wheel", "--no-deps", CHECKOUT, cwd=tmp_path)
    call(scripts / "pip", "install", "-c", CHECKOUT / "requirements.lock", *tmp_path.glob("*.whl"), cwd=tmp_path)
    assert "BANANA" in call(scripts / "bananagrams", "words", cwd=tmp_path).split()
    await plays_a_hand(discord, scripts / "python", tmp_path / "home")
