"""Reads a word list in a process of its own, under a cap on memory and time. Linux only."""

import re
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple


class CappedRead(NamedTuple):
    """How a read ended ("3 words", "refused: ..." or "died: ..."), and its time and peak resident memory."""

    outcome: str
    seconds: float = 0
    megabytes: float = 0


def read_capped(data, megabytes, seconds=60):
    command = [sys.executable, "-m", __name__, str(megabytes), str(seconds)]
    child = subprocess.run(command, input=data, capture_output=True, cwd=Path(__file__).parents[2])
    if child.returncode:
        return CappedRead(f"died: {child.returncode} {child.stderr.decode().strip()[-40:]}")
    outcome, took, peak = child.stdout.decode().splitlines()
    return CappedRead(outcome, float(took), float(peak))


def _read_standard_input(megabytes, seconds):
    import resource

    from render.locales.language import ENGLISH
    from render.say import say
    from wordlists.reader import read_list
    from wordlists.reading.outcome import ListError

    resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (seconds,) * 2)
    data, start = sys.stdin.buffer.read(), time.process_time()
    try:
        count = len(read_list(data).words)
        print(f"{count:,} word{'s' * (count != 1)}")
    except ListError as error:
        print(f"refused: {ascii(say(error.text, ENGLISH, 'plain'))[1:-1]}")
    print(time.process_time() - start)
    # getrusage would count the parent's memory too.
    print(int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1024)


if __name__ == "__main__":
    _read_standard_input(*map(int, sys.argv[1:]))
