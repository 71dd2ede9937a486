"""Runs the bot as `tests/loopback/launch.py` does, and prints each turn of its event loop that takes long."""

import asyncio
import os
import sys
import threading
import time

from tests.loopback import launch

HELD = "held the loop"
_WORTH_PRINTING = 0.01


def _time_each_turn():
    run = asyncio.Handle._run  # asyncio's debug mode would time them too, but makes each several times slower

    def timed(handle):
        began, used = time.monotonic(), time.thread_time()
        run(handle)
        if (took := time.monotonic() - began) > _WORTH_PRINTING:
            sys.stdout.write(f"{HELD} {began} {took} {time.thread_time() - used}\n")

    asyncio.Handle._run = timed


if __name__ == "__main__":
    threading.Thread(target=launch.die_with, args=(os.getppid(),), daemon=True).start()
    launch.refuse_other_hosts()
    launch.point_at(int(os.environ["LOOPBACK_PORT"]))
    _time_each_turn()
    import bot

    bot.main()
