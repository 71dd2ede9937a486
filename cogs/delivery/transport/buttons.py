"""Every button and menu. All that one needs is in its id, so it outlives a restart."""

import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Protocol, Self, cast

import discord
from discord import ButtonStyle
from discord.ui import Button, DynamicItem, Item, Select

from cogs.delivery.transport.answer import Answer
from cogs.delivery.transport.post import Control
from engine.text import NOTHING, Text
from engine.views.public import TableView
from render.say import say
from render.text import clipped

_PARTS = r":(?P<action>[a-z]+):(?P<table>\d+):(?P<hand>\d+):(?P<value>.*)"
_MOST_OPTIONS = 25
_LABEL_LIMIT, _OPTION_LIMIT, _PROMPT_LIMIT = 80, 100, 150

Items = list[Control]


@dataclass(frozen=True, slots=True)
class Press:
    """What a button or menu stands for: its action, and the table and hand that it was shown for."""

    action: str
    table: int = 0
    hand: int = 0
    value: str = ""  # for a menu, the option chosen

    def __str__(self) -> str:
        return f"{self.action}:{self.table}:{self.hand}:{self.value}"


Handler = Callable[[Answer, Press], Awaitable[None]]


class _Router(Protocol):
    async def route_press(self, interaction: discord.Interaction, press: Press) -> None: ...


def _press(match: re.Match[str]) -> Press:
    return Press(match["action"], int(match["table"]), int(match["hand"]), match["value"])


class GameButton(DynamicItem[Button[Any]], template="button" + _PARTS):
    """A button whose id holds its Press. The client routes it to the cog that handles its action."""

    def __init__(
        self, press: Press, label: Text = NOTHING, style: ButtonStyle = ButtonStyle.secondary, enabled: bool = True
    ) -> None:
        super().__init__(Button(custom_id=f"button:{press}", style=style, disabled=not enabled))
        self.press, self.label = press, label

    def said(self, locale: str) -> Self:
        self.item.label = _label(self.label, locale, _LABEL_LIMIT)
        return self

    @classmethod
    async def from_custom_id(cls, interaction: discord.Interaction, item: Item[Any], match: re.Match[str]) -> Self:
        return cls(_press(match))

    async def callback(self, interaction: discord.Interaction) -> None:
        await cast(_Router, interaction.client).route_press(interaction, self.press)


class GameMenu(DynamicItem[Select[Any]], template="menu" + _PARTS):
    """A menu whose id holds its Press. The chosen option becomes the press's value."""

    def __init__(self, press: Press, prompt: Text = NOTHING, options: Sequence[tuple[Text, str]] = ()) -> None:
        """`options` are pairs of label and value."""
        super().__init__(Select(custom_id=f"menu:{press}"))
        self.press, self.prompt, self.options = press, prompt, options[:_MOST_OPTIONS]

    def said(self, locale: str) -> Self:
        self.item.placeholder = _label(self.prompt, locale, _PROMPT_LIMIT)
        self.item.options = [
            discord.SelectOption(label=_label(label, locale, _OPTION_LIMIT), value=value)
            for label, value in self.options
        ]
        return self

    @classmethod
    async def from_custom_id(cls, interaction: discord.Interaction, item: Item[Any], match: re.Match[str]) -> Self:
        return cls(_press(match))

    async def callback(self, interaction: discord.Interaction) -> None:
        await cast(_Router, interaction.client).route_press(interaction, replace(self.press, value=self.item.values[0]))


@dataclass(slots=True)
class LinkButton:
    """A button that opens an address."""

    label: Text
    url: str
    row: int | None = None

    def said(self, locale: str) -> Button[Any]:
        return Button(label=_label(self.label, locale, _LABEL_LIMIT), url=self.url, row=self.row)


def _label(text: Text, locale: str, limit: int) -> str:
    return clipped(say(text, locale, "plain"), limit)


def button_for(table: TableView, action: str, label: Text, value: str = "", **looks: Any) -> GameButton:
    """A button that belongs to that table and its latest hand."""
    return GameButton(Press(action, table.id, table.hand_number, value), label, **looks)


def link(label: Text, guild: int, channel: int) -> LinkButton:
    """A button that opens a channel, or with NO_SERVER a DM."""
    return LinkButton(label, channel_url(guild, channel))


def channel_url(guild: int, channel: int) -> str:
    return f"https://discord.com/channels/{guild or '@me'}/{channel}"
