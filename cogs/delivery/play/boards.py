"""Gets each player their own board: by DM, or in a window, which is an answer in a server that only they can see.

A board is not drawn when a move is made. The move leaves a note on the player's `Presence` ("CAT at M20", "Ann
peeled"), and a request in the outbox. When that request's turn comes it draws the table as it then stands, with all the
notes that have gathered. So ten quick moves cost one picture, and an old board never lands on top of a newer one.

A move made by a slash command or a button leaves the same request, but its cog then calls `Boards.answer`, which takes
the request back and answers the interaction instead: Discord does not count answers toward its limit.

The last message in a DM is always true of its reader's tiles, and of whether their hand goes on. So a button changes
the board that it is on only if that is the last message. And a move made in a window pauses the DM: one line there
says that its board is out of date, and then only a board that notifies is sent, until the player comes back to the DM
or the window expires.
"""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

from cogs.delivery.play.board_posts import BoardPosts, pointer_post
from cogs.delivery.transport.answer import Answer, Window
from cogs.delivery.transport.channel import Channel
from cogs.delivery.transport.diagnosis import DISCORD_FAULTS
from cogs.delivery.transport.outbox import TryAgain, Urgency
from cogs.delivery.transport.post import Post
from cogs.delivery.transport.presence import Note, Pending, Presence, Presences
from cogs.delivery.transport.sender import Sender
from cogs.service.background import Background
from cogs.service.clock import Clock
from cogs.service.people.preferences import Preferences
from cogs.service.tables.index import LiveTable
from cogs.service.tables.tables import Tables, Update
from cogs.service.touch.open_pages import OpenPages
from engine.commands import Play, Vote
from engine.state import events
from engine.state.names import is_guest
from engine.text import (
    NOTHING,
    Text,
    arranged,
    stand_in,
    tr,
)
from engine.value import replace
from engine.views.news import end_of_peeling, news, notifies

Sent = TypeVar("Sent")
_LAST_EDIT = 30.0  # seconds before a window expires, while it can still be made to say so
_WINDOW_EXPIRED = tr("⏸️ Discord lets me update this board no longer. `/grid` gives you a fresh one.")
_BACK_TO_DM = tr("I can no longer update your board in the channel, so here it is.")


class Boards:
    """Decides who needs a new board after each command, and where and when it is sent."""

    def __init__(
        self,
        tables: Tables,
        pages: OpenPages,
        preferences: Preferences,
        clock: Clock,
        background: Background,
        presences: Presences,
        sender: Sender,
        posts: BoardPosts,
    ) -> None:
        self._tables, self._pages, self._preferences = tables, pages, preferences
        self._clock, self._background = clock, background
        self._presences, self._sender, self._posts = presences, sender, posts

    @staticmethod
    def has_board(live: LiveTable, person: int) -> bool:
        """Whether they have a seat in the table's latest hand, and its tiles are face up."""
        hand = live.table.hand
        return hand is not None and hand.started and live.table.seat_of(person) is not None

    def on_update(self, update: Update) -> None:
        live, command, table = update.live, update.command, update.live.table
        actor = command.person if isinstance(command, Play | Vote) and update.before.phase == "playing" else None
        started = any(isinstance(stamped.event, events.Started) for stamped in update.events)
        for player in table.members if update.edited is None else table.members_at(update.edited):
            if self._is_on_page(live, player.id) or not (update.events or player.id == actor):
                continue
            if self.has_board(live, player.id) and (notes := _notes_for(player.id, update, actor)):
                presence = self._presences[player.id]
                if started:
                    presence.changed_hands()
                    self._sender.hurry(player.id)  # a board may be waiting out the countdown
                pending = Pending(notes, changed=bool(update.events) or update.reply.ok, own_move=player.id == actor)
                urgent = player.id == actor or table.phase != "playing" or started
                self._tell(live, presence, pending, Urgency.OWN if urgent else Urgency.NEWS)

    def _is_on_page(self, live: LiveTable, person: int) -> bool:
        """Whether the touch board is showing them this hand. Its result still comes here, to keep."""
        return live.table.phase == "playing" and live.table.rules.touch and self._pages.is_on_page(person)

    def on_page_left(self, person: int) -> None:
        """Brings the pictures back for someone who has closed the touch board."""
        live = self._tables.racing(person)
        if live and self.has_board(live, person):
            presence = self._presences[person]
            presence.needs_dm_again()
            self.show(live, presence)

    def resume(self, live: LiveTable) -> None:
        """Gives everyone in a live hand their board again."""
        for player in live.table.members:
            if self.has_board(live, player.id) and live.table.phase == "playing":
                self.show(live, self._presences[player.id], tr("I restarted, and your hand is as you left it."))

    def show(self, live: LiveTable, presence: Presence, note: Text = NOTHING, *, notify: bool = False) -> None:
        """Sends a new board that they have not asked for, with this note and any that are still waiting."""
        self._tell(live, presence, Pending((Note(note, notify),), changed=True), Urgency.NEWS)

    def show_offer(self, live: LiveTable, person: int) -> None:
        """Sends an offer that came after its reply, as a hint does."""
        if offer := live.offer(person):
            self._tell(live, self._presences[person], Pending((Note(offer.text, quotes=offer.text),)), Urgency.OWN)

    def show_in_window(self, live: LiveTable, presence: Presence, note: Text) -> None:
        """For someone whom a DM has failed to reach. The note is for the window only, as a later DM may get through."""
        if presence.person.dm_closed:
            self.show(live, presence, note)
        else:
            self._refresh_window(live, presence, Pending((Note(note),)))

    async def answer(self, answer: Answer, live: LiveTable, *, dm_too: bool = False, in_place: bool = False) -> None:
        """Their board as the answer to an interaction, which costs no request. Call it straight after the move.

        `in_place` puts it in the message whose button was pressed. With `dm_too`, an answer in a server is sent to
        their DM as well, unless that is paused.
        """
        presence = self._presences[answer.person]
        self._sender.withdraw_from_window(answer.person)
        presence.used_a_command(answer.in_server)
        try:
            if answer.in_server:
                await self._answer_in_server(answer, live, presence, dm_too, in_place)
            else:
                await self._answer_in_dm(answer, live, presence, in_place)
        except DISCORD_FAULTS:
            presence.needs_dm_again()
            self._tell(live, presence, Pending(changed=True), Urgency.OWN)
            raise

    async def _answer_in_dm(self, answer: Answer, live: LiveTable, presence: Presence, in_place: bool) -> None:
        is_last = answer.pressed_on == presence.dm.last_message

        async def respond(post: Post) -> int:
            return (await (answer.update if in_place and is_last else answer.send)(post)).message

        self._sender.withdraw(answer.person, _subject(live))
        presence.has_to_hear(Pending(changed=True))
        await self._deliver_to_dm(live, presence, respond)

    async def _answer_in_server(
        self, answer: Answer, live: LiveTable, presence: Presence, dm_too: bool, in_place: bool
    ) -> None:
        table, respond = live.table, answer.update if in_place else answer.send
        if presence.board_goes_by_dm:
            if dm_too:
                presence.has_to_hear(Pending(changed=True))
                self._refresh_dm(live, presence, Urgency.OWN)
            window = await self._send(live, presence, presence.pending, respond, in_channel=True)
        else:
            self._sender.withdraw(answer.person, _subject(live))
            self._refresh_dm(live, presence, Urgency.NEWS)
            window = await self._deliver(live, presence, respond, in_channel=True)
        if window:
            presence.got_window(window)
            if live.table is not table:  # someone moved while the answer was on its way
                self._refresh_window(live, presence)
            self._watch_window(live, presence)

    def _tell(self, live: LiveTable, presence: Presence, pending: Pending, urgency: Urgency) -> None:
        presence.has_to_hear(pending)
        self._refresh_dm(live, presence, urgency)
        if presence.live_window and (presence.in_window or presence.dms_fail):
            self._refresh_window(live, presence)

    def _refresh_dm(self, live: LiveTable, presence: Presence, urgency: Urgency) -> None:
        if presence.board_goes_by_dm or (presence.dm.shows_tiles and not presence.person.dm_closed):
            self._sender.to_person(presence, _subject(live), urgency, partial(self._by_dm, live, presence))

    async def _by_dm(self, live: LiveTable, presence: Presence, channel: Channel) -> None:
        if live.table.hand and not live.table.hand.started:
            raise TryAgain(f"table {live.table.id}: a board's turn came in the countdown")  # it keeps its place
        if presence.board_goes_by_dm:
            if presence.pending:  # or else the board before this one showed it all
                await self._deliver_to_dm(live, presence, channel.send)
        elif presence.dm.shows_tiles:
            number, window = presence.dm.number_board(shows_tiles=False), presence.window
            try:
                message = await channel.send(pointer_post(live, window.interaction.channel_id if window else None))
            except BaseException:
                presence.dm.pointer_failed()
                raise
            self._arrived(live, presence, message, number)

    async def _deliver_to_dm(self, live: LiveTable, presence: Presence, send: Callable[[Post], Awaitable[int]]) -> None:
        number = presence.dm.number_board(shows_tiles=live.table.phase == "playing")
        if message := await self._deliver(live, presence, send):
            self._arrived(live, presence, message, number)

    def _arrived(self, live: LiveTable, presence: Presence, message: int, number: int) -> None:
        presence.dm.note_board(message, number)
        if presence.dm.out_of_order:
            self._tell(live, presence, Pending(changed=True), Urgency.OWN)

    def _refresh_window(self, live: LiveTable, presence: Presence, more: Pending | None = None) -> None:
        edit = partial(self._in_window, live, presence, presence.pending.then(more) if more else presence.pending)
        self._sender.to_window(presence, edit, on_lost=partial(self._back_to_dm, live, presence))
        self._watch_window(live, presence)

    async def _in_window(self, live: LiveTable, presence: Presence, pending: Pending, window: Window) -> None:
        """`pending` is as it stood when the edit was asked for, since a DM may have taken it from the presence."""
        if presence.pending and not presence.board_goes_by_dm:
            await self._deliver(live, presence, window.show, in_channel=True)
        else:
            await self._send(live, presence, pending, window.show, in_channel=True)

    def _watch_window(self, live: LiveTable, presence: Presence) -> None:
        if window := presence.window:
            left = (window.interaction.expires_at - self._clock.utc()).total_seconds() - _LAST_EDIT
            expire = partial(self._window_expires, live, presence, window)
            self._background.alarm(("window", presence.person.id), left, expire)

    def _window_expires(self, live: LiveTable, presence: Presence, window: Window) -> None:
        if presence.window is not window or self._tables.racing(presence.person.id) is not live:
            return

        async def say_so(expiring: Window) -> None:
            if expiring is window:
                presence.lost_window()
                await self._send(live, presence, Pending((Note(_WINDOW_EXPIRED),)), window.show, in_channel=True)

        if presence.in_window or presence.dms_fail:
            self._sender.to_window(presence, say_so)
        presence.window_is_expiring()
        self._back_to_dm(live, presence)

    def _back_to_dm(self, live: LiveTable, presence: Presence) -> None:
        paused = presence.dm_paused
        presence.needs_dm_again()
        if paused and live.table.phase == "playing" and not presence.person.dm_closed:
            self.show(live, presence, _BACK_TO_DM)

    async def _deliver(
        self, live: LiveTable, presence: Presence, send: Callable[[Post], Awaitable[Sent]], in_channel: bool = False
    ) -> Sent | None:
        with presence.telling() as pending:
            return await self._send(live, presence, pending, send, in_channel)

    async def _send(
        self,
        live: LiveTable,
        presence: Presence,
        pending: Pending,
        send: Callable[[Post], Awaitable[Sent]],
        in_channel: bool,
    ) -> Sent | None:
        """`in_channel`, even a refusal comes with the picture."""
        if in_channel and presence.dm_trouble:  # the notes stay pending for a DM that may yet get through
            pending = pending.after(presence.told_in_window)
        drawn = await self._posts.draw(
            live, presence, replace(pending, changed=True) if in_channel else pending, in_channel
        )
        if drawn is None:
            return None
        post, tips = drawn
        sent = await send(post)
        if in_channel:
            presence.window_showed(pending)
        self._preferences.note_tips(presence.profile, tips)
        return sent


def _subject(live: LiveTable) -> tuple[int, str]:
    return live.table.id, "board"


def _notes_for(person: int, update: Update, actor: int | None) -> tuple[Note, ...]:
    """What that player is told of a command. With no note at all, they get no new board."""
    table, reply = update.live.table, update.reply
    seat = table.seat_of(person)
    assert seat is not None
    own = actor is not None and table.seat_of(actor) == seat
    heard = [stamped.event for stamped in update.events if not (own and isinstance(stamped.event, events.Peeled))]
    notes = [
        Note(text, notifies(table, event, seat), of_a_move=True)
        for event in heard
        if (text := news(table, event, seat)) is not None
    ]
    moved = any(not isinstance(stamped.event, events.Shuffled | events.Hinted) for stamped in update.events)
    if person == actor:
        if reply.text or not reply.show:
            told = reply.text if reply.ok else arranged("⚠️ {refusal}", refusal=reply.text)
            notes.insert(0, Note(told, of_a_move=moved, quotes=reply.text))
    elif own and actor is not None:
        said = NOTHING if is_guest(actor) else reply.text  # a reply can repeat what was typed
        told = arranged("{teammate}: {reply}", teammate=stand_in(actor), reply=said) if said else NOTHING
        notes.insert(0, Note(told, of_a_move=moved, quotes=said))
    elif not notes and (closed := end_of_peeling(update.before, table)):
        notes.append(Note(closed))
    return tuple(notes)
