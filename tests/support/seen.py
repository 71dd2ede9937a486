"""Playing on the loopback Discord, from what a board shows."""

import re

from tests.support import scripted


def rack(message):
    """None if the message shows no rack."""
    line = re.search(r"^Rack: (.*)$", message.content, re.MULTILINE)
    return line and "".join(sorted(re.findall(r"[A-Z]", line[1])))


async def dealt(person, since=0.0):
    return await person.next_dm("Rack:", since, timeout=30)


async def go_out(person):
    """Wins a hand with no peeling, whatever the tiles. Returns the last board."""
    for attempt in range(20):
        tiles = rack(await person.say("clear") if attempt else person.dm.last("Rack:"))
        if moves := scripted.messages({}, tuple(tiles), seed=attempt):
            return await person.say("\n".join(moves) + "!")
        await person.say(f"dump {scripted.hardest(tiles)}")
    raise AssertionError("the scripted player found no way out")


async def refusal(bot, *arguments):
    """The one sentence with which a command fails."""
    assert await bot.run(*arguments) == 1, bot.logs
    (sentence,) = [line for line in bot.logs.splitlines() if not re.match(r"[\d-]+ [\d:,]+ INFO ", line)]
    assert sentence.endswith(".")
    assert ". " not in sentence
    return sentence
