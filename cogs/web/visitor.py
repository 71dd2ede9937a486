"""What the holder of a link sees, and what their messages do."""

from cogs.service.flood_limit import cost_of
from cogs.service.game import GameService
from cogs.service.links import Link
from cogs.service.tables import NOT_SAVED, LiveTable
from cogs.web import shown
from cogs.web.hint import hint_note
from cogs.web.messages import CastVote, NextHand, Numbered
from cogs.web.shown import Json, sentence
from cogs.web.wording import for_buttons
from data.errors import StoreError
from engine.actions.questions import hint_objection
from engine.board.words import Lexicon, WordList
from engine.commands import Leave, Play, Vote
from engine.moves import Call
from engine.notation.parser import opening
from engine.replies import Refusal, Reply
from engine.views.public import table_view
from engine.views.seat import seat_view
from engine.views.watching import may_see_grids, watched_grids


class Visitor:
    """A person on the touch board. Their seat is found from the link alone: no message can name one."""

    def __init__(self, service: GameService, link: Link, watched: LiveTable | None) -> None:
        self._service, self._watched, self.link, self.person = service, watched, link, link.person

    @property
    def live(self) -> LiveTable | None:
        """The table that their page shows: the one they watch, or else wherever they are playing."""
        return self._watched if self.link.watching else self._service.tables.last_used(self.person)

    async def view(self) -> Json:
        """All that their page shows. It is as the table stands when this returns, as nothing waits after it is read."""
        while live := self.live:
            table = live.table
            words = await self._service.tables.words(live)
            if self.live is live and live.table is table:
                return self._watching(live) if self.link.watching else self._playing(live, words)
        return {"table": None, "you": None, "seat": None, "grids": None}

    def _playing(self, live: LiveTable, words: WordList) -> Json:
        table, now = live.table, self._service.clock.game()
        own = seat_view(table, self.person, words, now) if table.rules.touch else None
        public, seat = own.table if own else table_view(table, now), None
        if own and table.hand:
            can_hint = not hint_objection(table.hand, own.seat)
            seat = shown.seat_json(own, table.hand.seats[own.seat].shift, can_hint)
        you = shown.you_json(public, self.person)
        return {
            "table": shown.table_json(public, self._service.watching.censor(live)),
            "you": you,
            "seat": seat,
            "grids": None,
        }

    def _watching(self, live: LiveTable) -> Json:
        table = live.table
        public = table_view(table, self._service.clock.game())
        names = [sentence(seat.who, table.players) for seat in public.seats]
        grids = shown.grids_json(watched_grids(table, self.person, names, self._service.watching.censor(live)))
        return {
            "table": shown.table_json(public, self._service.watching.censor(live)),
            "you": None,
            "seat": None,
            "grids": grids if may_see_grids(table, self.person) else None,
        }

    async def do(self, message: Numbered, source: int) -> Reply:
        """Carries a message out. The reply's text is ready to show, with names in it."""
        live = self.live
        try:
            if self.link.watching:
                raise Refusal("This link is only for watching.")
            if live is None:
                raise Refusal("You are not at a table. Use /new or /join in Discord.")
            reply = await self._do(live, message, source)
        except Refusal as refusal:
            reply = refusal.reply
        except StoreError:
            reply = Reply(NOT_SAVED, ok=False)
        text = sentence(for_buttons(reply), live.table.players if live else ())
        return Reply(text, reply.ok, reply.offer, show=reply.show)

    async def _do(self, live: LiveTable, message: Numbered, source: int) -> Reply:
        service, wish = self._service, message.wish
        if isinstance(wish, str):
            await service.flood_limit.admit(self.person, cost_of(wish))
            shown_now = (message.table, message.hand) == (live.table.id, live.table.hand_number)
            if shown_now and live.table.phase != "playing" and opening(wish) == Call("split"):
                return (await service.seating.split(live, self.person))[1]
        if isinstance(wish, NextHand):
            if message.table == live.table.id and message.hand != live.table.hand_number:
                raise Refusal("That hand has been dealt already.")
            await service.flood_limit.admit(self.person)
            return (await service.seating.split(live, self.person, only_ready=not wish.without))[1]
        if message.table != live.table.id:
            raise Refusal("That hand is over.")
        if isinstance(wish, CastVote):
            return await service.tables.submit(live, Vote(self.person, wish.allow, message.hand, wish.caller), source)
        auto_peel = service.preferences[self.person].person.auto_peel
        play = Play(self.person, wish, message.hand, auto_peel=auto_peel, from_page=True)
        reply = await service.tables.submit(live, play, source)
        return await service.tables.submit(live, Leave(self.person), source) if reply.show == "leave" else reply

    async def hint(self) -> Json:
        """The note that holds a hint. A hint is slow, so it follows the reply."""
        over = {"kind": "reply", "text": "That hand is over."}
        if not (live := self.live):
            return over
        try:
            hint = await self._service.reviews.hint(live, self.person)
        except Refusal as refusal:
            return {"kind": "refusal", "text": sentence(refusal.reply.text, ())}
        words = await self._service.tables.words(live)
        own, hand = seat_view(live.table, self.person, words, self._service.clock.game()), live.table.hand
        if not (own and hand):
            return over
        return hint_note(hint, own.layout, Lexicon(words.words, own.min_word), hand.seats[own.seat].shift)
