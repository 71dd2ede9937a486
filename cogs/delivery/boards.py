"""Gets each player their own board: by DM, or in a window, which is an answer in a server that only they can see.

A board is not drawn when a move is made. The move leaves a note on the player's `Presence` ("CAT at M20", "Ann
peeled"), and a letter in the outbox. When that letter's turn comes it draws the table as it then stands, with all the
notes that have gathered. So ten quick moves cost one picture, and an old board never lands on top of a newer one.

A move made by a slash command or a button leaves the same letter, but its cog then calls `Boards.answer`, which takes
the letter back and answers the interaction instead: Discord does not count answers toward its limit.
"""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

from cogs.delivery import board_controls
from cogs.delivery.buttons import Items
from cogs.delivery.interactions import DISCORD_FAULTS, Answer, Window
from cogs.delivery.message import Post, Upload
from cogs.delivery.outbox import TryAgain, Urgency
from cogs.delivery.presence import Presence, Presences
from cogs.delivery.sender import Channel, Sender
from cogs.service.game import GameService
from cogs.service.tables import LiveTable, Update
from data.people import Person
from engine.board.tiles import showing
from engine.commands import Play, Vote
from engine.phrases import listed, stand_in
from engine.state import events
from engine.views.news import news
from engine.views.scenes import Board
from engine.views.seat import SeatView, seat_view
from render.captions import caption, grid_in_words, refusal_caption
from render.daily import daily_share
from render.pictures import board_png
from render.text import Page

Sent = TypeVar("Sent")
_MOST_NOTES = 4


def way_out_post(board: Board, person: Person) -> Post:
    if board.rack:
        text = f"I found no way to use them all in everyday words. This leaves {listed(showing(board.rack))}."
    else:
        text = "💡 One way out, with the changes marked." if board.last else "Your grid was ready as it stood."
    return showing_board(board, person, text)


def showing_board(board: Board, person: Person, content: str, items: Items | None = None) -> Post:
    """A board as a picture, or in words for someone who has chosen the text board."""
    if person.text_board:
        return Post(content, page=Page("Your grid", grid_in_words(board)), items=items or ())
    picture = Upload("board.png", board_png(board, person.theme), grid_in_words(board))
    return Post(content, upload=picture, items=items or ())


class Boards:
    """Decides who needs a new board after each command, and draws it when it can be sent."""

    def __init__(self, service: GameService, presences: Presences, sender: Sender) -> None:
        self._service, self._presences, self._sender = service, presences, sender

    @staticmethod
    def has_board(live: LiveTable, person: int) -> bool:
        """Whether they have a seat in the table's latest hand, and its tiles are face up."""
        hand = live.table.hand
        return hand is not None and hand.started and live.table.seat_of(person) is not None

    def on_update(self, update: Update) -> None:
        live, command, reply = update.live, update.command, update.reply
        table = live.table
        actor = command.person if isinstance(command, Play | Vote) and update.before.phase == "playing" else None
        actor_seat = None if actor is None else table.seat_of(actor)
        started = any(isinstance(stamped.event, events.Started) for stamped in update.events)
        for player in table.people:
            if not self.has_board(live, player.id) or not (update.events or player.id == actor):
                continue
            assert player.seat is not None
            own = player.seat == actor_seat
            heard = [
                stamped.event for stamped in update.events if not (own and isinstance(stamped.event, events.Peeled))
            ]
            notes = [note for event in heard if (note := news(table, event, player.seat)) is not None]
            if player.id == actor:
                if reply.show and not reply.text:
                    continue
                notes.insert(0, reply.text if reply.ok else f"⚠️ {reply.text}")
            elif own and actor is not None:
                notes.insert(0, f"{stand_in(actor)}: {reply.text}")
            if notes:
                presence = self._presences[player.id]
                if started:
                    presence.notes = []
                presence.stale |= bool(update.events) or reply.ok
                urgent = player.id == actor or table.phase != "playing" or started
                self.show(live, presence, *notes, urgency=Urgency.OWN if urgent else Urgency.NEWS)

    def resume(self, live: LiveTable) -> None:
        """Gives everyone in a live hand their board again."""
        for player in live.table.people:
            if self.has_board(live, player.id) and live.table.phase == "playing":
                presence = self._presences[player.id]
                presence.stale = True
                self.show(live, presence, "I restarted, and your hand is as you left it.", urgency=Urgency.NEWS)

    def show(self, live: LiveTable, presence: Presence, *notes: str, urgency: Urgency = Urgency.OWN) -> None:
        """Sends a new board with these notes, and with any that are still waiting."""
        presence.notes = [*presence.notes, *filter(None, notes)][-_MOST_NOTES:]
        by_dm = partial(self._by_dm, live, presence)
        if not presence.person.dm_closed:
            self._sender.to_person(presence, (live.table.id, "board"), urgency, by_dm)
        presence.window = presence.live_window
        if presence.window and (presence.in_window or presence.person.dm_closed):
            self._refresh_window(live, presence)

    async def answer(self, answer: Answer, live: LiveTable, *, dm_too: bool = False, in_place: bool = False) -> None:
        """Their board as the answer to an interaction, which costs no request. Call it straight after the move."""
        presence = self._presences[answer.person]
        self._sender.withdraw_from_window(answer.person)
        by_dm_too = dm_too and answer.in_server and not presence.person.dm_closed
        if not by_dm_too:
            self._sender.withdraw(answer.person, (live.table.id, "board"))
        table, respond = live.table, answer.update if in_place else answer.send
        presence.stale, presence.in_window = True, answer.in_server
        try:
            if by_dm_too:
                post = await self._post(live, presence, list(presence.notes))
                window = await respond(post) if post else None
            else:
                window = await self._deliver(live, presence, respond)
        except DISCORD_FAULTS:
            self.show(live, presence)
            raise
        if answer.in_server and window:
            presence.window = window
            if live.table is not table:  # someone moved while the answer was on its way
                self._refresh_window(live, presence)

    def _refresh_window(self, live: LiveTable, presence: Presence) -> None:
        self._sender.to_window(presence, partial(self._in_window, live, presence, list(presence.notes)))

    async def _by_dm(self, live: LiveTable, presence: Presence, channel: Channel) -> None:
        if live.table.hand and not live.table.hand.started:
            raise TryAgain(f"table {live.table.id}: a board's turn came in the countdown")  # it keeps its place
        if presence.notes or presence.stale:  # or else the board before this one showed it all
            await self._deliver(live, presence, channel.send)

    async def _in_window(self, live: LiveTable, presence: Presence, notes: list[str], window: Window) -> None:
        async def edit(post: Post) -> None:
            await window.show(post)

        if presence.person.dm_closed:
            presence.stale = True
            await self._deliver(live, presence, edit)
        elif post := await self._post(live, presence, notes):
            await edit(post)

    async def _deliver(
        self, live: LiveTable, presence: Presence, send: Callable[[Post], Awaitable[Sent]]
    ) -> Sent | None:
        """Takes the waiting notes, and puts them back if the board does not arrive."""
        notes, stale = presence.notes, presence.stale
        presence.notes, presence.stale = [], False
        try:
            post = await self._post(live, presence, notes, picture=stale or not notes)
            return await send(post) if post else None
        except BaseException:
            presence.notes = [*notes, *presence.notes][-_MOST_NOTES:]
            presence.stale |= stale
            raise

    async def _post(self, live: LiveTable, presence: Presence, notes: list[str], picture: bool = True) -> Post | None:
        person = presence.person
        words = await self._service.tables.words(live)
        view = seat_view(live.table, person.id, words, self._service.clock.game())
        if view is None:
            return None
        reply = live.replies.get(person.id)
        if not picture:
            # With a phone's keyboard up, a refusal above a picture would be off the screen.
            return Post(
                refusal_caption(view, notes),
                items=board_controls.on_offer(view, reply) if reply and reply.offer else (),
            )
        notes = [*notes, *await self._records(view, person.id)]
        if not view.board.grid and view.table.phase == "playing" and (presence.in_window or person.dm_closed):
            notes.append("In the channel, type your moves after `/place`.")
        text = caption(view, notes, self._service.clock.unix())
        return showing_board(view.board, person, text, board_controls.on_board(view, live.venue))

    async def _records(self, view: SeatView, person: int) -> list[str]:
        """Notes on a finished solitaire: a new best, or the daily's line to share."""
        result = view.table.result
        if result is not None and result.rules.day:
            attempt = await self._service.dailies.attempt(result.rules.day, person)
            if attempt is None or attempt.table != view.table.id:
                return ["That was practice: only your first attempt at a daily counts."]
            return [f"To share: `{daily_share(result.rules.day, attempt)}`"]
        if result is None or not result.sets_bests or result.seconds is None:
            return []
        bests = await self._service.records.bests_before(view.table.id, result, person)
        if bests is None:
            return ["🏅 **New best:** your first time under these rules."]
        beaten = bests.beaten_by(result.seconds, result.lines[0].dumps, result.lines[0].words)
        return [f"🏅 **New best:** {listed(beaten)}!"] if beaten else []
