"""Small pieces of English that replies share."""

import re
from collections.abc import Iterable

STAND_IN = re.compile(r"<player:(-?\d+)>")
SOMEONE = "Someone"  # the name of a person who has been forgotten
_NUMBERS = {2: "two", 3: "three", 4: "four"}


def listed(things: Iterable[str], most: int = 12) -> str:
    items = list(things)
    if len(items) > most:
        items = [*items[:most], f"{len(items) - most} more"]
    return " and ".join([", ".join(items[:-1]), items[-1]]) if len(items) > 1 else "".join(items)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def a_letter(letter: str) -> str:
    return f"{'an' if letter in 'AEFHILMNORSX' else 'a'} {letter}"


def some_letters(letters: str, held: str = "") -> str:
    """As in "an S and two Es". A letter that is `held` already reads "another S"."""

    def several(letter: str) -> str:
        number = letters.count(letter)
        if number == 1:
            return f"another {letter}" if letter in held else a_letter(letter)
        return f"{_NUMBERS.get(number, number)} {'more ' if letter in held else ''}{letter}s"

    return listed(map(several, dict.fromkeys(letters)))


def duration(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes >= 60 else f"{minutes}:{rest:02}"


def stand_in(person: int) -> str:
    """Stands for a player's name in a reply. Whatever shows the reply puts the name in, escaped as it needs."""
    return f"<player:{person}>"
