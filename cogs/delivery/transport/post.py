"""A message that is ready to go, as a DM, a channel post, an answer or an edit. It is in no language until it goes."""

import io
from collections.abc import Sequence
from typing import Any, Protocol, runtime_checkable

import discord

from cogs.delivery.transport.mentions import CommandMentions
from engine.text import NOTHING, Text, arranged, in_lines, verbatim
from engine.value import Value, replace
from render.say import say
from render.text import Page, clipped

CONTENT_LIMIT = 2000
PAGE_LIMIT = 4096
_TITLE_LIMIT = 256
_DESCRIPTION_LIMIT = 1024
_ROWS = _BUTTONS_IN_A_ROW = 5
_BANANA = discord.Colour(0xF5CE3E)


class Control(Protocol):
    """A button or a menu."""

    @property
    def row(self) -> int | None: ...

    def said(self, locale: str) -> dict[str, Any]:
        """As Discord's API has it."""
        ...


@runtime_checkable
class LinkControl(Control, Protocol):
    """A button that opens an address."""

    @property
    def label(self) -> Text: ...
    @property
    def url(self) -> str: ...


class Upload(Value):
    """A file to attach. The description is for screen readers."""

    name: str
    data: bytes
    description: Text = NOTHING
    as_text: Page | None = None  # what it shows, for when Discord refuses the file


class Post(Value):
    """The parts of one message. It reaches only its `pings`, `mentions` and `ping_role`, whatever its text says."""

    content: Text = NOTHING
    page: Page | None = None
    upload: Upload | None = None
    items: Sequence[Control] = ()
    pings: Sequence[int] = ()
    notify: bool = False  # whether it is worth a buzz on someone's phone
    ping_role: int | None = None
    mentions: Sequence[int] = ()  # as `pings`, but with no sound or notification
    footnote: Text = NOTHING  # small print beneath the content, which is clipped to leave room for it

    def without_upload(self, why: Text) -> "Post":
        """For when Discord has refused the file: with the reason, and the file as text if it can be."""
        if self.upload is None:
            return self
        return replace(self, footnote=why, page=self.page or self.upload.as_text, upload=None)

    @property
    def links(self) -> list[LinkControl]:
        return [item for item in self.items if isinstance(item, LinkControl)]

    def with_links_as_text(self, locale: str) -> "Post":
        """For when Discord has refused a link button: without them, and with each address in the text."""
        said, links = say(self.content, locale), self.links
        unsaid = (link for link in links if link.url not in said)
        lines = (arranged("{label}: <{url}>", label=link.label, url=verbatim(link.url)) for link in unsaid)
        return replace(self, content=in_lines(self.content, *lines), items=[i for i in self.items if i not in links])

    def to_send(self, locale: str, commands: CommandMentions | None = None) -> dict[str, Any]:
        """discord.py's arguments for a new message. The commands that it names are made tappable, where that fits."""
        parts = self._parts(locale, commands) | {"file": self._file(locale)}
        quiet = {"silent": not (self.notify or self.pings or self.ping_role)}
        return {name: part for name, part in parts.items() if part is not None} | quiet

    def to_edit(self, locale: str, commands: CommandMentions | None = None) -> dict[str, Any]:
        file = self._file(locale)
        return self._parts(locale, commands) | {"attachments": [file] if file else []}

    def _parts(self, locale: str, commands: CommandMentions | None) -> dict[str, Any]:
        footnote = f"\n-# {say(self.footnote, locale)}" if self.footnote else ""
        content = _fitted(say(self.content, locale), CONTENT_LIMIT - len(footnote), commands)
        users = [discord.Object(person) for person in (*self.pings, *self.mentions)]
        roles = [discord.Object(self.ping_role)] if self.ping_role else False
        return {
            "content": content + footnote if content else footnote.lstrip() or None,
            "embed": self._embed(locale, commands),
            "view": self._view(locale),
            "allowed_mentions": discord.AllowedMentions(everyone=False, roles=roles, users=users or False),
        }

    def _embed(self, locale: str, commands: CommandMentions | None) -> discord.Embed | None:
        if self.page is None:
            return None
        embed = discord.Embed(
            title=clipped(say(self.page.title, locale), _TITLE_LIMIT),
            description=_fitted(say(self.page.text, locale), PAGE_LIMIT, commands),
            colour=_BANANA,
        )
        if self.upload and self.upload.name.endswith((".png", ".gif")):
            embed.set_image(url=f"attachment://{self.upload.name}")
        return embed

    def _file(self, locale: str) -> discord.File | None:
        if self.upload is None:
            return None
        description = clipped(say(self.upload.description, locale, "plain"), _DESCRIPTION_LIMIT)
        return discord.File(io.BytesIO(self.upload.data), self.upload.name, description=description or None)

    def _view(self, locale: str) -> discord.ui.View | None:
        return _Rows(self.items, locale) if self.items else None


class _Rows(discord.ui.View):
    """Controls in their rows. A view of discord.py's own items would be a twentieth of all that a busy bot does."""

    def __init__(self, items: Sequence[Control], locale: str) -> None:
        super().__init__(timeout=None)
        # Presses are matched by id, so discord.py need not keep the view, nor time an ephemeral one out.
        self.stop()
        self._rows: list[list[dict[str, Any]]] = [[] for _ in range(_ROWS)]
        room = [_BUTTONS_IN_A_ROW] * _ROWS
        for item in items:
            said = item.said(locale)
            width = 1 if said["type"] == discord.ComponentType.button.value else _BUTTONS_IN_A_ROW
            fitting = [row for row in range(_ROWS) if room[row] >= width and item.row in (None, row)]
            if not fitting:
                raise ValueError(f"there is no room for {item}")
            room[fitting[0]] -= width
            self._rows[fitting[0]].append(said)

    def to_components(self) -> list[dict[str, Any]]:
        return [{"type": discord.ComponentType.action_row.value, "components": row} for row in self._rows if row]


def _fitted(said: str, limit: int, commands: CommandMentions | None) -> str:
    linked = commands.linked(said) if commands else said
    return linked if clipped(linked, limit) == linked else clipped(said, limit)
