"""Messages that are sent once and are not boards: the lesson, and word of something that has gone wrong."""

from cogs.delivery.boards import Boards
from cogs.delivery.interactions import Answer
from cogs.delivery.message import Post
from cogs.delivery.outbox import Urgency
from cogs.delivery.presence import Presence, Presences, Untold
from cogs.delivery.sender import Channel, Sender
from cogs.service.game import GameService
from cogs.service.tables import LiveTable, Update
from engine.commands import Abandon
from engine.state import events
from render import tips
from render.manual import CLOSED_DMS, LESSON


class Notices:
    """Tells a person something by DM, or wherever else they can still be reached."""

    def __init__(self, service: GameService, presences: Presences, sender: Sender, boards: Boards) -> None:
        self._tables, self._preferences = service.tables, service.preferences
        self._presences, self._sender, self._boards = presences, sender, boards

    def on_update(self, update: Update) -> None:
        live, before, table = update.live, update.before, update.live.table
        if isinstance(update.command, Abandon):
            text = "I could not read your hand back after a restart, so it is void. The series stands: say `split`."
            self._to_everyone(live, "void", text)
        for stamped in update.events:
            if isinstance(stamped.event, events.Started):
                self._find_the_unreachable(live)
            elif isinstance(stamped.event, events.Ended) and stamped.event.how != "void":
                for player in table.people:
                    if self._boards.has_board(live, player.id):
                        self._preferences.note_tips(self._presences[player.id].profile, [tips.BASICS])
        if before.phase == "playing" and (table.players is not before.players or table.closed):
            staying = {player.id for player in table.people if self._boards.has_board(live, player.id)}
            for player in before.people:
                if player.id not in staying and before.seat_of(player.id) is not None:
                    self._out_of_hand(live, player.id)

    async def welcome(self, answer: Answer, live: LiveTable, text: str) -> None:
        """Answers someone who has sat down. A DM then finds out before the race if theirs are closed.

        That DM is the lesson until they have finished a hand. After that it is sent only if the last one failed; if
        their DMs have closed since, their first board finds that out, and goes to this answer instead.
        """
        window, presence = await answer.send(text), await self._presences.meet(answer.person)
        in_doubt = presence.person.dm_closed or presence.person.dm_channel is None
        self._presences.note_dm(presence, dm_closed=False)
        if not answer.in_server:
            return
        presence.window, presence.in_window, presence.dm_paused = window, False, False
        newcomer = tips.BASICS not in presence.profile.tips
        if newcomer or in_doubt:
            greeting = Post(LESSON if newcomer else "🍌 Your board will come here.")
            self._sender.post_to_person(presence, (live.table.id, "lesson"), Urgency.OWN, greeting)

    def removed(self, presence: Presence, channel: int | None) -> None:
        notice = Post(f"You were removed from the table in <#{channel}>. `/join` there to sit down again.")
        self._sender.post_to_person(presence, "removed", Urgency.NEWS, notice)

    def closed_dms(self, presence: Presence) -> None:
        """Said once a hand at most: nothing more is sent by DM until they join a table or write to the bot."""
        person, live = presence.person.id, self._tables.of(presence.person.id)
        if live is None:
            return
        if presence.live_window is None:
            notice = Post(f"<@{person}> {CLOSED_DMS}", pings=[person])
            if live.venue.in_server:
                self._sender.to_table(live, f"closed DMs of {person}", Urgency.NEWS, lambda to: to.send(notice))
        elif self._boards.has_board(live, person) and live.table.phase == "playing":
            self._boards.show(live, presence, CLOSED_DMS)
        else:
            self._sender.to_window(presence, lambda window: window.show(Post(CLOSED_DMS)))

    def channel_lost(self, live: LiveTable, deleted: bool) -> None:
        why = (
            "Your table's channel has been deleted."
            if deleted
            else f"I can't post in <#{live.venue.place}>. A moderator can give me View Channel, Send Messages, "
            "Embed Links and Attach Files there."
        )
        self._to_everyone(live, "lost", f"{why} Your game goes on here, results included.")

    def _find_the_unreachable(self, live: LiveTable) -> None:
        """At the start of a hand, calls those to the channel who have neither open DMs nor a window for their board."""
        for player in live.table.people:
            presence = self._presences[player.id]
            if presence.person.dm_closed and not presence.live_window and self._boards.has_board(live, player.id):
                self.closed_dms(presence)

    def _out_of_hand(self, live: LiveTable, person: int) -> None:
        """Someone who leaves or is removed gets no more boards, and their last must not seem to be current."""
        presence = self._presences.find(person)
        if presence is None:
            return
        notice = Post("You are no longer in that hand.")

        async def send(channel: Channel) -> None:
            nothing_since = 0 < presence.dm.last_board == presence.dm.last_message
            if nothing_since and not self._tables.racing(person):
                await channel.send(notice)

        presence.untold, presence.dm_paused = Untold(), False
        if presence.dm.drawn:
            self._sender.to_person(presence, (live.table.id, "board"), Urgency.NEWS, send)
        if presence.live_window and presence.in_window:
            self._sender.to_window(presence, lambda window: window.show(notice))

    def _to_everyone(self, live: LiveTable, subject: str, text: str) -> None:
        for player in live.table.people:
            self._sender.post_to_person(self._presences[player.id], (live.table.id, subject), Urgency.NEWS, Post(text))
