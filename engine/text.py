"""What a player is to read, before it is in any language.

A `Text` is a frozen value: one whole sentence and its arguments, or several texts put together. Only `render.say` turns
it into a string, once it knows who is reading and where. So one peel can be told to each player in their own language.

    tr("{player} peeled.", player=stand_in(person))
    plural("{count} tile is left.", "{count} tiles are left.", len(bunch))

The English is the key to every catalogue, so it must be a literal. A string that is passed as an argument is always
shown as it is: no markdown, link or ping can come from it.
"""

from collections.abc import Iterable, Mapping
from typing import Literal, NoReturn, Protocol

from engine.value import Value


class Text(Value):
    """Something to be read. It is false if it says nothing."""

    def __str__(self) -> NoReturn:
        raise TypeError(f"{self!r} is in no language yet: make it an argument of another text, or use render.say")


Argument = Text | str | int


class Message(Text):
    """An entry of the catalogue. With `many`, the catalogue chooses its form by the argument `count`."""

    english: str
    arguments: tuple[tuple[str, Argument], ...] = ()
    many: str | None = None
    sense: str | None = None


class Arranged(Text):
    """Arguments set among marks and punctuation that are the same in every language."""

    template: str
    arguments: tuple[tuple[str, Argument], ...] = ()


class Verbatim(Text):
    """The bot's own markup, such as a mention or a timestamp, which is neither translated nor escaped."""

    markup: str


class Joined(Text):
    """Texts with something between each and the next."""

    between: str
    parts: tuple[Argument, ...]

    def __bool__(self) -> bool:
        return bool(self.parts)


class Together(Joined):
    """The names of those who share a seat."""


class Listed(Text):
    """A list as the reader's language makes one."""

    items: tuple[Argument, ...]

    def __bool__(self) -> bool:
        return bool(self.items)


class StandIn(Text):
    """A player, whose name comes from the `Named` around it. The engine's replies can then outlive a change of name."""

    person: int


class Named(Text):
    """A text with the names for its stand-ins."""

    text: Text
    names: tuple[tuple[int, Text | str], ...]

    def __bool__(self) -> bool:
        return bool(self.text)


class Worded(Text):
    """The same thing put two ways: for someone who types, and for someone who has the touch board's buttons."""

    typed: Text
    on_page: Text


class Measure(Text):
    """A figure as the reader's language writes it."""

    kind: Literal["number", "tenths", "span", "month"]
    value: int


NOTHING: Text = Joined("", ())


def tr(english: str, /, **arguments: Argument) -> Text:
    """One whole sentence, or a label that stands alone. `{name}` in it is the argument of that name."""
    return Message(english, tuple(arguments.items()))


def plural(one: str, many: str, count: int, /, **arguments: Argument) -> Text:
    """A sentence whose form depends on a number, which is `{count}` in it."""
    return Message(one, (("count", count), *arguments.items()), many)


def in_sense(sense: str, english: str, /, **arguments: Argument) -> Text:
    """For English that another language may put in more ways than one, such as "left". `sense` tells the translator."""
    return Message(english, tuple(arguments.items()), sense=sense)


def described(english: str) -> str:
    """Puts a slash command's description in the catalogue. It stays a string, as Discord is sent every language."""
    return english


def arranged(template: str, /, **arguments: Argument) -> Text:
    """For a template with no words in it, such as "`{place}` **{name}**"."""
    return Arranged(template, tuple(arguments.items()))


def plain(typed: str) -> Text:
    """Someone's own text, where a `Text` is needed. As an argument, the string itself will do."""
    return Joined("", (typed,) if typed else ())


def verbatim(markup: str) -> Text:
    return Verbatim(markup) if markup else NOTHING


def joined(between: str, parts: Iterable[Argument | None]) -> Text:
    """Those that say anything."""
    return Joined(between, tuple(part for part in parts if part or part == 0))


def in_lines(*parts: Text | None) -> Text:
    return joined("\n", parts)


def paragraphs(*parts: Text | None) -> Text:
    return joined("\n\n", parts)


def sentences(*parts: Text | None) -> Text:
    return joined(" ", parts)


def listed(things: Iterable[Argument], most: int = 12) -> Text:
    """As in "A, B and C". Those past `most` are only counted."""
    items = tuple(things)
    if len(items) > most:
        items = (*items[:most], plural("{count} more", "{count} more", len(items) - most))
    return Listed(items)


def stand_in(person: int) -> Text:
    return StandIn(person)


def together(names: Iterable[Text]) -> Text:
    return Together(" & ", tuple(names))


def who(people: Iterable[int]) -> Text:
    """Stand-ins for those who share a seat."""
    return together(map(stand_in, people))


def members(seat: Text) -> list[Text]:
    """Each of a seat's names by itself, for a picture that has to shorten them."""
    if isinstance(seat, Named):
        return [Named(one, seat.names) for one in members(seat.text)]
    return [joined("", [one]) for one in seat.parts] if isinstance(seat, Together) else [seat]


class HasName(Protocol):
    """A player, as far as a text needs one."""

    @property
    def id(self) -> int: ...
    @property
    def shown_name(self) -> Text: ...


def named(text: Text, players: Iterable[HasName] | Mapping[int, Text | str]) -> Text:
    """The text with these players' names for its stand-ins. Anyone else is "Someone"."""
    names = players.items() if isinstance(players, Mapping) else ((player.id, player.shown_name) for player in players)
    return Named(text, tuple(names))


def worded(typed: Text, on_page: Text) -> Text:
    return Worded(typed, on_page)


def thousands(value: int) -> Text:
    """With its thousands marked."""
    return Measure("number", value)


def in_tenths(value: float) -> Text:
    """As in 3.5, which many languages write with a comma."""
    return Measure("tenths", round(round(value, 1) * 10))


def in_words(seconds: float) -> Text:
    """As in "40 seconds", "2 minutes 30 seconds", "14 minutes" or "3 hours 5 minutes"."""
    return Measure("span", max(0, round(seconds)))


def month_name(year_and_month: str) -> Text:
    """2026-01 reads January 2026."""
    return Measure("month", int(year_and_month.replace("-", "")))


def duration(seconds: float) -> Text:
    """As a stopwatch shows it, such as 4:05."""
    minutes, rest = divmod(round(seconds), 60)
    return verbatim(f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes >= 60 else f"{minutes}:{rest:02}")


SOMEONE = tr("Someone")  # the name of a person who has been forgotten
