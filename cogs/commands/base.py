"""What every cog has: its refusals and buttons, and ways to find the table that an interaction means."""

import re
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from functools import wraps
from typing import Any, ParamSpec, TypeVar, cast

import discord
from discord import app_commands
from discord.ext import commands

from cogs.delivery.transport.answer import Answer, answer_to
from cogs.delivery.transport.buttons import Handler, Press
from cogs.service.tables.index import LiveTable
from cogs.service.tables.tables import Tables
from engine.replies import Refusal, Reply
from engine.text import Text, named, tr, verbatim
from render.say import say
from render.text import clipped

Options = ParamSpec("Options")
Method = TypeVar("Method", bound=Callable[[Any, Answer, Press], Awaitable[None]])
Value = TypeVar("Value", str, int)

EXPIRED = tr("That button has expired. Use the command again, or see `/help`.")
LONGEST_CHOICE = 100  # Discord's limit, for a description too
_DECLARED = "press_action"


def refusable(command: Callable[Options, Awaitable[None]]) -> Callable[Options, Any]:
    """A Refusal is an answer and not an error, so it goes no further than the command."""

    @wraps(command)
    async def answering(*arguments: Options.args, **options: Options.kwargs) -> None:
        try:
            await command(*arguments, **options)
        except Refusal as refusal:
            assert isinstance(arguments[1], discord.Interaction)
            await answer_to(arguments[1]).fail(refusal)

    return answering


def on_press(action: str, value: str = ".*") -> Callable[[Method], Method]:
    """Makes a cog's method the handler of every button and menu with this action.

    `value` is a pattern for the values that it can read. A button with any other has expired.
    """

    def declare(method: Method) -> Method:
        @wraps(method)
        async def checked(cog: Any, answer: Answer, press: Press) -> None:
            if not re.fullmatch(value, press.value):
                raise Refusal(EXPIRED)
            await method(cog, answer, press)

        setattr(checked, _DECLARED, action)
        return cast(Method, checked)

    return declare


def one_of(values: Iterable[str]) -> str:
    """A pattern for `on_press`."""
    return f"({'|'.join(values)})"


def choices_of(*names: str) -> list[app_commands.Choice[str]]:
    """An option's fixed choices. Whatever language shows one, its value is its English name."""
    return [app_commands.Choice(name=name, value=name) for name in names]


def choice(text: Text, value: Value, locale: str) -> app_commands.Choice[Value]:
    """A line of the list that an option offers as someone types."""
    return app_commands.Choice(name=clipped(say(text, locale, "plain"), LONGEST_CHOICE), value=value)


def pings(people: Iterable[int]) -> Text:
    return verbatim(" ".join(f"<@{person}>" for person in people))


def require_manager(answer: Answer, refusal: Text) -> None:
    """Checked at each use, since a server can open any command to anyone."""
    if not answer.in_server or not answer.interaction.permissions.manage_guild:
        raise Refusal(refusal)


async def tell(answer: Answer, live: LiveTable, reply: Reply, public: bool = False) -> None:
    """Answers with the engine's reply. A refusal is never public."""
    await answer.send(named(reply.text, live.table.players), public=public and reply.ok)


class GameCog(commands.Cog):
    """A group of commands and buttons. It turns each into a call on the service, and has the outcome shown.

    Each is a dataclass, whose fields are the parts that it uses. `make_cogs` hands them over.
    """

    def press_handlers(self) -> dict[str, Handler]:
        """The methods declared with `on_press`, by action."""
        methods = vars(type(self)).items()
        return {
            getattr(method, _DECLARED): getattr(self, name) for name, method in methods if hasattr(method, _DECLARED)
        }


@dataclass
class TableCog(GameCog):
    """A cog whose commands and buttons are about a table."""

    tables: Tables

    def table_here(self, answer: Answer) -> LiveTable | None:
        """In a channel, the table at which they sit, or else the newest. In a DM, the one that they are playing at."""
        return self.tables.at(answer.venue.place, answer.person) if answer.in_server else self.tables.of(answer.person)

    def require_table(self, answer: Answer) -> LiveTable:
        live = self.table_here(answer)
        if live is None:
            raise Refusal(tr("There is no table here. `/new` opens one."))
        return live

    async def pressed_table(self, press: Press) -> LiveTable:
        live = await self.tables.find(press.table)
        if live is None:
            raise Refusal(tr("That table has closed. `/new` opens another."))
        return live
