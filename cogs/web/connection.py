"""One signed-in socket: a loop that reads it, and a loop that writes to it.

Nothing is queued for a reader but a few notes. A change only marks the page as out of date, and the writer makes the
view when the socket can take it. So a slow reader costs one view however far behind it is, and holds up nobody else.
"""

import asyncio
import hashlib
from collections import deque
from collections.abc import Awaitable
from contextlib import suppress
from typing import Literal

from aiohttp import WSCloseCode, WSMsgType
from msgspec.json import encode

from cogs.service.background import Background
from cogs.service.people.preferences import Preferences
from cogs.service.play.moves import Played
from cogs.service.touch.links import Links
from cogs.service.touch.open_pages import OpenPages
from cogs.service.touch.receipts import Receipt, Receipts
from cogs.web import limits
from cogs.web.limits import Goodbye, HangUp, Ration
from cogs.web.messages import AskLetters, Numbered, Ping, Sight, read
from cogs.web.port.metered_socket import MeteredSocket
from cogs.web.shown import Json
from cogs.web.visitor import Visitor
from data.errors import StoreError
from engine.moves import Ask
from engine.notation.parser import opening
from engine.text import NOTHING, Argument, Joined, Text, Worded, joined, paragraphs, tr
from render.locales.language import tag_of
from render.manual import MOVES_ANYWHERE
from render.own_words import own_words
from render.say import say
from wordlists.language import alphabet

NoteKind = Literal["reply", "refusal", "offer", "help", "grid", "news", "peel", "power", "shuffle", "letters"]
_PONG = b'{"type":"pong"}'


def _on_page(text: Argument) -> Text:
    """In the page's words, to be said with its markdown: the help's dialog sets headings and moves apart by that."""
    if isinstance(text, Joined):
        return joined(text.between, map(_on_page, text.parts))
    return text.on_page if isinstance(text, Worded) else joined("", [text])


class Connection:
    """Plays a page's messages in order, and keeps the page up to date."""

    def __init__(
        self,
        socket: MeteredSocket,
        visitor: Visitor,
        receipt: Receipt,
        *,
        receipts: Receipts,
        links: Links,
        pages: OpenPages,
        preferences: Preferences,
        background: Background,
        ration: Ration,
    ) -> None:
        self.visitor, self.receipt = visitor, receipt
        self._socket, self._receipts, self._links, self._pages = socket, receipts, links, pages
        self._preferences, self._background, self._ration = preferences, background, ration
        self._lock = receipts.lock(visitor.person)
        self._told = 0  # the last `done` that this socket was sent
        self._wake = asyncio.Event()
        self._notes: deque[Json] = deque(maxlen=limits.WAITING_NOTES)
        self._stale = False
        self._progress: dict[int, bytes] = {}  # by seat, the latest message with its count of tiles
        self._pinged = False
        self._goodbye: Goodbye | None = None
        self._left = False  # the page was closed, rather than cut off

    def refresh(self) -> None:
        """Their own seat may have changed."""
        self._stale = True
        self._wake.set()

    def refresh_table(self) -> None:
        """Anything may have changed."""
        self.visitor.forget_table()
        self.refresh()

    def show_progress(self, seat: int, message: bytes) -> None:
        if not self._sent_at_once(message):
            self._progress[seat] = message
            self._wake.set()

    def _sent_at_once(self, message: bytes) -> bool:
        """Only if the writer has nothing that it would overtake."""
        return not (self._stale or self._progress or self._goodbye) and self._socket.send_at_once(message)

    def note(self, kind: NoteKind, text: Text = NOTHING, **more: object) -> None:
        locale = self.visitor.locale
        said = say(_on_page(text), locale) if kind == "help" else say(text, locale, "page")
        self._notes.append({"kind": kind, "text": said, **more})
        self.refresh()

    def hang_up(self, why: Goodbye) -> None:
        """From now on nothing more is played or shown."""
        self._goodbye = self._goodbye or why
        self._wake.set()

    async def run(self) -> None:
        """Returns when the page has gone, and raises HangUp if it is to be sent away."""
        self._set_hidden(False)
        reading, writing = asyncio.create_task(self._read()), asyncio.create_task(self._write())
        try:
            done, _ = await asyncio.wait((reading, writing), return_when=asyncio.FIRST_COMPLETED)
        finally:
            writing.cancel()
            async with self._lock:  # a move is never cut off between its commit and its telling
                reading.cancel()
            await asyncio.gather(reading, writing, return_exceptions=True)
            self._pages.hide(self.visitor.person, self, for_good=self._left)
        for task in done:
            task.result()

    def _set_hidden(self, hidden: bool) -> None:
        if hidden:
            self._pages.hide(self.visitor.person, self)
        elif not self.visitor.link.watching:
            self._pages.show(self.visitor.person, self)

    async def _read(self) -> None:
        links, link = self._links, self.visitor.link
        while (received := await self._socket.receive()).type in (WSMsgType.TEXT, WSMsgType.BINARY):
            if self._goodbye:
                raise HangUp(self._goodbye)
            if not self._ration.take():
                raise HangUp(Goodbye.TOO_FAST)
            message = read(received.data) if received.type is WSMsgType.TEXT else None
            if links.has_expired(link):
                raise HangUp(Goodbye.DEAD_LINK)
            if isinstance(message, Ping):
                if not self._sent_at_once(_PONG):
                    self._pinged = True
                    self._wake.set()
            elif isinstance(message, Sight):
                self._set_hidden(message.hidden)
                if not message.hidden:  # a page's clocks stand still while its phone sleeps
                    self.refresh_table()
            elif isinstance(message, Numbered):
                links.use(link)
                await self._play(message)
            else:
                raise HangUp(Goodbye.MALFORMED)
        self._left = received.type is WSMsgType.CLOSE and received.data in (WSCloseCode.OK, WSCloseCode.GOING_AWAY)

    async def _play(self, message: Numbered) -> None:
        async with self._lock:
            if message.number > self.receipt.done:
                played = await (self._play_late(message, *message.was) if message.was else self._play_now(message))
                self.receipt.note(message.number, played)
        self.refresh()

    async def _play_now(self, message: Numbered) -> bool:
        if isinstance(message.wish, AskLetters):
            self.note("letters", at=message.wish.cell, words=await self.visitor.letters(message.wish))
            return True
        played = await self.visitor.do(message, self.receipt.source(message.number))
        self._answer(message, played)
        return played.reply.ok

    def _asks_for_the_grid(self, said: str) -> bool:
        live = self.visitor.live
        return live is not None and opening(said, alphabet(live.table.rules.language)) == Ask("grid")

    async def _play_late(self, message: Numbered, page: str, number: int) -> bool:
        """Plays what another page of theirs left unconfirmed, on that page's receipt, so that it is played only once.

        Only an edit is played so late. It names its tiles and their cells, so it does what was shown or nothing, while
        an undo or a peel would act on whatever has happened since.
        """
        receipt = self._receipts.of(self.visitor.person, page)
        if number > receipt.done and not self.visitor.link.watching:
            played = message.is_edit and (await self.visitor.do(message, receipt.source(number))).reply.ok
            receipt.note(number, played)
        return receipt.was_played(number)

    def _answer(self, message: Numbered, played: Played) -> None:
        reply = played.reply
        if reply.offer and (offer := self.visitor.offer):
            self.note("offer", reply.text, offer=offer.mark)
        elif not reply.ok:
            self.note("refusal", reply.text)
        elif reply.text and not message.is_edit:
            self.note("reply", reply.text)
        elif isinstance(message.wish, str) and self._asks_for_the_grid(message.wish):
            self.note("grid", tr("Here is your whole grid."))
        if played.wants_help:
            live = self.visitor.live
            self.note("help", paragraphs(own_words(live.table.rules.language) if live else None, MOVES_ANYWHERE))
        if played.hint:
            self._background.start(self._give(self.visitor.hint(played.hint)), "finding a hint for a page")
        if played.review:
            self._background.start(self._give(self.visitor.review(played.review)), "making a review for a page")

    async def _give(self, slow_note: Awaitable[Json | None]) -> None:
        if note := await slow_note:
            self._notes.append(note)
            self.refresh()

    async def _write(self) -> None:
        with suppress(ConnectionError):
            await self._socket.send(await self._welcome())
            self.refresh()
            while await self._wake.wait():
                self._wake.clear()
                if self._goodbye:
                    raise HangUp(self._goodbye)
                if self._stale and self._links.has_expired(self.visitor.link):
                    raise HangUp(Goodbye.DEAD_LINK)
                if self._pinged:
                    self._pinged = False
                    await self._socket.send(_PONG)
                if self._stale:
                    await self._socket.send(await self._view())
                while self._progress:
                    await self._socket.send(self._progress.popitem()[1])
        await asyncio.Event().wait()  # the socket is closing, and the reader will find out why

    async def _welcome(self) -> bytes:
        try:
            person = await self._preferences.look_up(self.visitor.person)
        except StoreError:
            raise HangUp(Goodbye.BUSY) from None
        # The same by any link of theirs, so that a browser can tell whose unconfirmed moves it holds.
        owner = hashlib.blake2b(f"owner {self.visitor.person}".encode(), digest_size=8).hexdigest()  # not read
        watching = bool(self.visitor.link.watching)
        looks = {"theme": person.theme, "language": tag_of(self.visitor.locale)}
        return encode({"type": "welcome", **looks, "watching": watching, "owner": owner})

    async def _view(self) -> bytes:
        try:
            view = await self.visitor.view()
        except StoreError:
            raise HangUp(Goodbye.BUSY) from None
        notes, self._stale = list(self._notes), False
        self._notes.clear()
        if "table" in view:
            self._progress.clear()
        refused = [(run[0], run[-1]) for run in self.receipt.refused if run[-1] > self._told]
        self._told = self.receipt.done
        return encode({"type": "view", "done": self._told, "refused": refused, "notes": notes, **view})
