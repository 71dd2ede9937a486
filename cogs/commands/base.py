"""What every cog has: its refusals and buttons, and ways to find the table that an interaction means."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any, ParamSpec, TypeVar

import discord
from discord.ext import commands

from cogs.delivery.transport.answer import Answer, answer_to
from cogs.delivery.transport.buttons import Handler, Press
from cogs.service.tables.tables import LiveTable, Tables
from engine.replies import Refusal, Reply
from render.text import named

Options = ParamSpec("Options")
Method = TypeVar("Method", bound=Callable[[Any, Answer, Press], Awaitable[None]])
_ACTION = "press_action"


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


def on_press(action: str) -> Callable[[Method], Method]:
    """Makes a cog's method the handler of every button and menu with this action."""

    def declare(method: Method) -> Method:
        setattr(method, _ACTION, action)
        return method

    return declare


def require_manager(answer: Answer, doing: str) -> None:
    """Checked at each use, since a server can open any command to anyone."""
    if not answer.in_server or not answer.interaction.permissions.manage_guild:
        raise Refusal(f"{doing} takes Manage Server.")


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
        return {getattr(method, _ACTION): getattr(self, name) for name, method in methods if hasattr(method, _ACTION)}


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
            raise Refusal("There is no table here. `/new` opens one.")
        return live

    async def pressed_table(self, press: Press) -> LiveTable:
        live = await self.tables.find(press.table)
        if live is None:
            raise Refusal("That table has closed. `/new` opens another.")
        return live
