"""Every button and menu. All that one needs is in its id, so it outlives a restart."""

import re
from collections.abc import Awaitable, Callable, Sequence
from functools import lru_cache
from typing import Any, Protocol, Self, cast

import discord
from discord import ButtonStyle, ComponentType
from discord.ui import DynamicItem, Item, Select

from cogs.delivery.transport.answer import Answer
from engine.text import Text
from engine.value import Value
from engine.views.public import TableView
from render.say import say
from render.text import clipped

_ID = r"(button|menu):[a-z]+:\d+:\d+:.*"
_MOST_OPTIONS = 25
_LABEL_LIMIT, _OPTION_LIMIT, _PROMPT_LIMIT = 80, 100, 150

Items = list["GameButton | GameMenu | LinkButton"]


class Press(Value):
    """What a button or menu stands for: its action, and the table and hand that it was shown for."""

    action: str
    table: int = 0
    hand: int = 0
    value: str = ""  # for a menu, the option chosen

    def __str__(self) -> str:
        return f"{self.action}:{self.table}:{self.hand}:{self.value}"


Handler = Callable[[Answer, Press], Awaitable[None]]


class GameButton(Value):
    """A button whose id holds its Press."""

    press: Press
    label: Text
    style: ButtonStyle = ButtonStyle.secondary
    enabled: bool = True
    row: int | None = None

    @property
    def custom_id(self) -> str:
        return f"button:{self.press}"

    def said(self, locale: str) -> dict[str, Any]:
        return _button(self.label, locale, self.style, custom_id=self.custom_id, disabled=not self.enabled)


class GameMenu(Value):
    """A menu whose id holds its Press. The chosen option becomes the press's value."""

    press: Press
    prompt: Text
    options: Sequence[tuple[Text, str]]  # each one's label and value
    row: int | None = None

    def said(self, locale: str) -> dict[str, Any]:
        return {
            "type": ComponentType.select.value,
            "custom_id": f"menu:{self.press}",
            "placeholder": _label(self.prompt, locale, _PROMPT_LIMIT),
            "options": [
                {"label": _label(label, locale, _OPTION_LIMIT), "value": value}
                for label, value in self.options[:_MOST_OPTIONS]
            ],
        }


class LinkButton(Value):
    """A button that opens an address."""

    label: Text
    url: str
    row: int | None = None

    def said(self, locale: str) -> dict[str, Any]:
        return _button(self.label, locale, ButtonStyle.link, url=self.url)


class _Router(Protocol):
    async def route_press(self, interaction: discord.Interaction, press: Press) -> None: ...


class Pressed(DynamicItem[Any], template=_ID):
    """discord.py makes one for each use of a button or a menu. The client routes it to the cog for its action."""

    @classmethod
    async def from_custom_id(cls, interaction: discord.Interaction, item: Item[Any], match: re.Match[str]) -> Self:
        return cls(item)

    async def callback(self, interaction: discord.Interaction) -> None:
        _, action, table, hand, value = self.custom_id.split(":", 4)
        chosen = self.item.values[0] if isinstance(self.item, Select) else value
        await cast(_Router, interaction.client).route_press(interaction, Press(action, int(table), int(hand), chosen))


def _button(label: Text, locale: str, style: ButtonStyle, **more: object) -> dict[str, Any]:
    said = _label(label, locale, _LABEL_LIMIT)
    return {"type": ComponentType.button.value, "style": style.value, "label": said, **more}


@lru_cache(maxsize=1024)  # a board has the same few dozen at every move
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
