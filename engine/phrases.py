"""Small pieces of English that replies share."""

from collections.abc import Iterable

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


def mention(person: int) -> str:
    """Stands for a name until the text is shown, so that no name passes through a reply unescaped."""
    return f"<@{person}>"
