"""Messages that are sent once and are not boards: the lesson, and word of something that has gone wrong."""

from cogs.delivery.boards import Boards
from cogs.delivery.interactions import Answer
from cogs.delivery.message import Post
from cogs.delivery.outbox import Urgency
from cogs.delivery.presence import Presence, Presences
from cogs.delivery.sender import Sender
from cogs.service.tables import LiveTable, Tables, Update
from engine.commands import Abandon
from render.manual import CLOSED_DMS, LESSON


class Notices:
    """Tells a person something by DM, or wherever else they can still be reached."""

    def __init__(self, tables: Tables, presences: Presences, sender: Sender, boards: Boards) -> None:
        self._tables, self._presences, self._sender, self._boards = tables, presences, sender, boards

    def on_update(self, update: Update) -> None:
        if isinstance(update.command, Abandon):
            text = "I could not read your hand back after a restart, so it is void. The series stands: say `split`."
            self._to_everyone(update.live, "void", text)

    async def welcome(self, answer: Answer, live: LiveTable, text: str) -> None:
        """Answers someone who has sat down. The lesson finds closed DMs before the race, and the answer says so."""
        window, presence = await answer.send(text), await self._presences.meet(answer.person)
        self._presences.note_dm(presence, dm_closed=False)
        if answer.in_server:
            presence.window, presence.in_window = window, False
            self._sender.post_to_person(presence, (live.table.id, "lesson"), Urgency.OWN, Post(LESSON))

    def removed(self, presence: Presence, channel: int | None) -> None:
        notice = Post(f"You were removed from the table in <#{channel}>. `/join` there to sit down again.")
        self._sender.post_to_person(presence, "removed", Urgency.NEWS, notice)

    def closed_dms(self, presence: Presence) -> None:
        """Said once: nothing more is sent by DM until they join a table or write to the bot."""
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

    def _to_everyone(self, live: LiveTable, subject: str, text: str) -> None:
        for player in live.table.people:
            self._sender.post_to_person(self._presences[player.id], (live.table.id, subject), Urgency.NEWS, Post(text))
