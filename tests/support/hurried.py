"""The loopback launcher with no pacing and a short countdown, so that a second of play holds many moves."""

import os
from functools import partial

if __name__ == "__main__":
    import bot
    from cogs.cli.host import running
    from engine.actions.tables import deal
    from tests.loopback import launch
    from tests.support.pace import UNPACED

    launch.refuse_other_hosts()
    launch.point_at(int(os.environ["LOOPBACK_PORT"]))
    deal.COUNTDOWN = 0.1
    running.create_bot = partial(bot.create_bot, pace=UNPACED)
    bot.main()
