"""A message that is ready to go, as a DM, a channel post, an answer or an edit."""

import io
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import discord

from cogs.delivery.transport.mentions import CommandMentions
from render.text import Page, clipped

CONTENT_LIMIT = 2000
PAGE_LIMIT = 4096
_BANANA = discord.Colour(0xF5CE3E)


@dataclass(frozen=True, slots=True)
class Upload:
    """A file to attach. The description is for screen readers."""

    name: str
    data: bytes
    description: str | None = None
    as_text: Page | None = None  # what it shows, for when Discord refuses the file


@dataclass(frozen=True, slots=True)
class Post:
    """The parts of one message. It reaches only its `pings`, `mentions` and `ping_role`, whatever its text says."""

    content: str = ""
    page: Page | None = None
    upload: Upload | None = None
    items: Sequence[discord.ui.Item[Any]] = ()
    pings: Sequence[int] = ()
    notify: bool = False  # whether it is worth a buzz on someone's phone
    ping_role: int | None = None
    mentions: Sequence[int] = ()  # as `pings`, but with no sound or notification

    def linked(self, mentions: CommandMentions) -> "Post":
        """With the commands that it names made tappable, wherever the longer text still fits."""

        def link(text: str, limit: int) -> str:
            longer = mentions.linked(text)
            return longer if clipped(longer, limit) == longer else text

        page = self.page and replace(self.page, text=link(self.page.text, PAGE_LIMIT))
        return replace(self, content=link(self.content, CONTENT_LIMIT), page=page)

    def without_upload(self, why: str) -> "Post":
        """For when Discord has refused the file: with the reason, and the file as text if it can be."""
        if self.upload is None:
            return self
        note = f"-# {why}"
        content = f"{clipped(self.content, CONTENT_LIMIT - len(note) - 1)}\n{note}".lstrip()
        return replace(self, content=content, page=self.page or self.upload.as_text, upload=None)

    def to_send(self) -> dict[str, Any]:
        quiet = {"silent": not (self.notify or self.pings or self.ping_role)}
        parts = {"content": self._content(), "embed": self._embed(), "file": self._file(), "view": self._view()}
        return {name: part for name, part in parts.items() if part is not None} | self._mentions() | quiet

    def to_edit(self) -> dict[str, Any]:
        file = self._file()
        parts = {"content": self._content(), "embed": self._embed(), "view": self._view()}
        return parts | {"attachments": [file] if file else []} | self._mentions()

    def _content(self) -> str | None:
        return clipped(self.content, CONTENT_LIMIT) or None

    def _mentions(self) -> dict[str, Any]:
        users = [discord.Object(person) for person in (*self.pings, *self.mentions)]
        roles = [discord.Object(self.ping_role)] if self.ping_role else False
        return {"allowed_mentions": discord.AllowedMentions(everyone=False, roles=roles, users=users or False)}

    def _embed(self) -> discord.Embed | None:
        if self.page is None:
            return None
        embed = discord.Embed(title=self.page.title, description=clipped(self.page.text, PAGE_LIMIT), colour=_BANANA)
        if self.upload and self.upload.name.endswith((".png", ".gif")):
            embed.set_image(url=f"attachment://{self.upload.name}")
        return embed

    def _file(self) -> discord.File | None:
        if self.upload is None:
            return None
        description = self.upload.description and clipped(self.upload.description, 1024)
        return discord.File(io.BytesIO(self.upload.data), self.upload.name, description=description)

    def _view(self) -> discord.ui.View | None:
        if not self.items:
            return None
        view = discord.ui.View(timeout=None)
        for item in self.items:
            view.add_item(item)
        # Presses are matched by id, so discord.py need not keep the view, nor time an ephemeral one out.
        view.stop()
        return view
