"""Gets each player their own board: by DM, or as an answer that only they can see."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

from cogs.delivery import controls
from cogs.delivery.interactions import DISCORD_FAULTS, Answer, Window
from cogs.delivery.message import Post, Upload
from cogs.delivery.outbox import TryAgain, Urgency
from cogs.delivery.sender import Line, Mail
from cogs.service.clock import Clock
from cogs.service.preferences import People, Presence
from cogs.service.tables import LiveTable, Tables, Update
from data.people import Person
from data.store import Store
from engine.commands import Play, Vote
from engine.phrases import listed, mention
from engine.state import events
from engine.views.scenes import Board
from engine.views.seat import SeatView, news, seat_view
from render.captions import caption, grid_in_words, refusal_caption
from render.manual import CLOSED_DMS
from render.pictures import board_png
from render.records import daily_share
from render.text import Page

Sent = TypeVar("Sent")
_MOST_NOTES = 4


def showing_board(board: Board, person: Person, content: str, items: controls.Items | None = None) -> Post:
    if person.text_board:
        return Post(content, page=Page("Your grid", grid_in_words(board)), items=items or ())
    picture = Upload("board.png", board_png(board, person.theme), grid_in_words(board))
    return Post(content, upload=picture, items=items or ())


class Boards:
    def __init__(self, store: Store, tables: Tables, people: People, mail: Mail, clock: Clock) -> None:
        self._store, self._tables, self._people, self._clock = store, tables, people, clock
        self._mail = mail
        mail.on_closed_dms = self._explain_closed_dms

    @staticmethod
    def has_board(live: LiveTable, person: int) -> bool:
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
                notes.insert(0, f"{mention(actor)}: {reply.text}")
            if notes:
                presence = self._people[player.id]
                if started:
                    presence.notes = []
                presence.stale |= bool(update.events) or reply.ok
                urgent = player.id == actor or table.phase != "playing" or started
                self.show(live, presence, *notes, urgency=Urgency.OWN if urgent else Urgency.NEWS)

    def show(self, live: LiveTable, presence: Presence, *notes: str, urgency: Urgency = Urgency.OWN) -> None:
        """Sends a new board with these notes, and with any that are still waiting."""
        presence.notes = [*presence.notes, *filter(None, notes)][-_MOST_NOTES:]
        by_dm = partial(self._by_dm, live, presence)
        if not presence.person.dm_closed:
            self._mail.to_person(presence, (live.table.id, "board"), urgency, by_dm)
        if presence.window and presence.window.interaction.is_expired():
            presence.window = None
        if presence.window and (presence.in_window or presence.person.dm_closed):
            self._refresh_window(live, presence)

    async def answer(self, answer: Answer, live: LiveTable, *, dm_too: bool = False, in_place: bool = False) -> None:
        """Their board as the answer to an interaction, which costs no request. Call it straight after the move."""
        presence = self._people[answer.person]
        self._mail.withdraw_from_window(answer.person)
        by_dm_too = dm_too and answer.guild and not presence.person.dm_closed
        if not by_dm_too:
            self._mail.withdraw(answer.person, (live.table.id, "board"))
        table, respond = live.table, answer.update if in_place else answer.send
        presence.stale, presence.in_window = True, bool(answer.guild)
        try:
            if by_dm_too:
                post = await self._post(live, presence, list(presence.notes))
                window = await respond(post) if post else None
            else:
                window = await self._deliver(live, presence, respond)
        except DISCORD_FAULTS:
            self.show(live, presence)
            raise
        if answer.guild and window:
            presence.window = window
            if live.table is not table:  # someone moved while the answer was on its way
                self._refresh_window(live, presence)

    def _refresh_window(self, live: LiveTable, presence: Presence) -> None:
        self._mail.to_window(presence, partial(self._in_window, live, presence, list(presence.notes)))

    async def _by_dm(self, live: LiveTable, presence: Presence, line: Line) -> None:
        if live.table.hand and not live.table.hand.started:
            raise TryAgain(f"table {live.table.id}: a board's turn came in the countdown")  # it keeps its place
        if presence.notes or presence.stale:  # or else the board before this one showed it all
            await self._deliver(live, presence, line.send)

    async def _in_window(self, live: LiveTable, presence: Presence, notes: list[str], window: Window) -> None:
        async def edit(post: Post) -> None:
            await window.edit(**post.to_edit())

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
        words = await self._tables.words(live)
        view = seat_view(live.table, person.id, words, self._clock.game())
        if view is None:
            return None
        reply = live.replies.get(person.id)
        if not picture:
            # With a phone's keyboard up, a refusal above a picture would be off the screen.
            return Post(
                refusal_caption(view, notes), items=controls.on_offer(view, reply) if reply and reply.offer else ()
            )
        notes = [*notes, *await self._records(view, person.id)]
        if not view.board.grid and view.table.phase == "playing" and (presence.in_window or person.dm_closed):
            notes.append("In the channel, type your moves after `/place`.")
        text = caption(view, notes, self._clock.unix())
        return showing_board(view.board, person, text, controls.on_board(view, live.venue))

    async def _records(self, view: SeatView, person: int) -> list[str]:
        result = view.table.result
        if result is not None and result.rules.day:
            attempt = await self._store.dailies.attempt(result.rules.day, person)
            if attempt is None or attempt.table != view.table.id:
                return ["That was practice: only your first attempt at a daily counts."]
            return [f"To share: `{daily_share(result.rules.day, attempt)}`"]
        if result is None or not result.sets_bests or result.seconds is None:
            return []
        for bests in await self._store.records.bests(person, before_table=view.table.id):
            if bests.rules == result.rules:
                beaten = bests.beaten_by(result.seconds, result.lines[0].dumps, result.lines[0].words)
                return [f"🏅 **New best:** {listed(beaten)}!"] if beaten else []
        return ["🏅 **New best:** your first time under these rules."]

    def _explain_closed_dms(self, presence: Presence) -> None:
        """Said once: nothing more is sent by DM until they join a table or write to the bot."""
        person, live = presence.person.id, self._tables.of(presence.person.id)
        if live is None:
            return
        if presence.window is None or presence.window.interaction.is_expired():
            notice = Post(f"<@{person}> {CLOSED_DMS}", pings=[person])
            if live.venue.guild:
                self._mail.to_table(live, f"closed DMs of {person}", Urgency.NEWS, lambda line: line.send(notice))
        elif self.has_board(live, person) and live.table.phase == "playing":
            self.show(live, presence, CLOSED_DMS)
        else:
            self._mail.to_window(presence, lambda window: _say(window, CLOSED_DMS))


async def _say(window: Window, text: str) -> None:
    await window.edit(**Post(text).to_edit())
