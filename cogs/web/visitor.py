"""What the holder of a link sees, and what their messages do."""

from cogs.service.clock import Clock
from cogs.service.club.ghosts import Ghosts
from cogs.service.people.flood_limit import FloodLimit, cost_of
from cogs.service.play.coach import Coach
from cogs.service.play.last_replies import Offer
from cogs.service.play.moves import Decided, FindHint, Moves, Played
from cogs.service.tables.index import LiveTable
from cogs.service.tables.seating import Seating
from cogs.service.tables.tables import NOT_SAVED, Tables
from cogs.service.tables.watching import Watching
from cogs.service.touch.guests import Guests
from cogs.service.touch.links import Link
from cogs.web import coaching, shown
from cogs.web.hint import hint_note
from cogs.web.messages import AskLetters, CastVote, Depart, NextHand, Numbered
from cogs.web.shared_views import SharedViews
from cogs.web.shown import Json
from cogs.web.shown_powers import powers_json
from data.errors import StoreError
from engine.actions.play.questions import hint_objection
from engine.board.grid import shifted
from engine.board.words import WordList
from engine.commands import Vote
from engine.notation.english import between_hands
from engine.notation.outside_a_hand import in_english
from engine.placement.wilds import letters_for
from engine.replies import Refusal, Reply
from engine.review.practice import NO_TABLE
from engine.review.steps import ReviewStep
from engine.state.table import Table
from engine.text import named, sentences, tr
from engine.value import replace
from engine.views.ghost import Ghost
from engine.views.seat import own_view
from engine.views.watching import may_see_grids, watched_grids
from render.say import say
from wordlists.language import alphabet


class Visitor:
    """A person on the touch board. Their seat is found from the link alone: no message can name one."""

    def __init__(
        self,
        link: Link,
        watched: LiveTable | None,
        locale: str,
        *,
        tables: Tables,
        seating: Seating,
        moves: Moves,
        coach: Coach,
        watching: Watching,
        guests: Guests,
        ghosts: Ghosts,
        flood_limit: FloodLimit,
        clock: Clock,
        shared: SharedViews,
    ) -> None:
        self.link, self.person, self.locale, self._watched = link, link.person, locale, watched
        self._tables, self._seating, self._moves = tables, seating, moves
        self._coach, self._guests = coach, guests
        self._censor, self._flood_limit, self._clock = watching.censor, flood_limit, clock
        self._shared = shared
        self._shown: int | None = None  # the id of the table that their page has, up to date but for counts of tiles
        self._ghosts = ghosts
        self._ghost: Ghost | None = None  # as their page has it

    @property
    def live(self) -> LiveTable | None:
        """The table that their page shows: the one they watch or race at, or else their practice, or their last."""
        if self.link.watching:
            return self._watched
        if racing := self._tables.racing(self.person):
            return racing
        practice = self._coach.practices.of(self.person)
        return practice.live if practice else self._tables.last_used(self.person)

    def shows(self, table: Table) -> bool:
        """Whether their page has that table, as a player's does. If not, its next view will have everything."""
        return self._shown == table.id

    def forget_table(self) -> None:
        """Their next view is to have everything, and not only their own seat."""
        self._shown = None

    async def view(self) -> Json:
        """What their page shows. It is as the table stands when this returns, as nothing waits after it is read."""
        while live := self.live:
            table = live.table
            words, ghost = await self._tables.words(live), await self._ghosts.at(live)
            if self.live is live and live.table is table:
                if ghost != self._ghost:
                    self._ghost, self._shown = ghost, None
                return self._watching(live) if self.link.watching else self._playing(live, words)
        self._shown = None
        return {"table": None, "you": None, "seat": None, "grids": None}

    def _playing(self, live: LiveTable, words: WordList) -> Json:
        table = live.table
        seat = self._seat(table, words)
        if seat and self.shows(table) and table.phase == "playing":
            return {"seat": seat}
        self._shown, shared = table.id, self._shared.of(live, self.locale)
        you = shown.you_json(shared.public, self.person)
        own: Json = {"ghost": shown.ghost_json(self._ghost, shared.public, self.locale)} if self._ghost else {}
        if table.id == NO_TABLE and (practice := self._coach.practices.of(self.person)):
            you["practice"] = coaching.practice_card(practice, self._tables.last_used(self.person), self.locale)
            own["title"] = say(tr("This counts for nothing"), self.locale, "page")
        return {"table": shared.json | own, "you": you, "seat": seat, "grids": shared.closing_grids if seat else None}

    def _seat(self, table: Table, words: WordList) -> Json | None:
        hand = table.hand
        own = own_view(table, self.person, words, self._clock.game()) if table.rules.touch else None
        if not (own and hand):
            return None
        seat = shown.seat_json(own, hand.seats[own.seat].shift, not hint_objection(hand, own.seat))
        has_powers = hand.rules.preset.party and not hand.ending
        return seat | {"powers": powers_json(own, self.locale)} if has_powers else seat

    def _watching(self, live: LiveTable) -> Json:
        table, shared = live.table, self._shared.of(live, self.locale)
        names = [named(seat.who, table.players) for seat in shared.public.seats]
        grids = shown.grids_json(watched_grids(table, self.person, names, self._censor(live)), self.locale)
        may_see = may_see_grids(table, self.person)
        return {"table": shared.json, "you": None, "seat": None, "grids": grids if may_see else None}

    async def do(self, message: Numbered, source: int) -> Played:
        """Carries a message out. The reply's text has the table's names for its stand-ins."""
        live = self.live
        try:
            if self.link.watching:
                raise Refusal(tr("This link is only for watching."))
            if isinstance(message.wish, ReviewStep):  # which may outlast its table
                return Played(Reply(), review=message.wish)
            if live is None:
                raise Refusal(tr("You are not at a table. Use /new or /join in Discord."))
            played = await self._do(live, message, source)
        except Refusal as refusal:
            played = Played(refusal.reply)
        except StoreError:
            played = Played(Reply(NOT_SAVED, ok=False))
        reply = played.reply
        if reply.ok and not reply.offer and message.is_edit:  # the page shows that by itself
            return played
        # Yes is never shown without its question.
        if reply.offer and (offer := self.offer) and offer.text != reply.text:
            reply = replace(reply, text=sentences(reply.text, offer.text))
        text = named(reply.text, live.table.players if live else ())
        return replace(played, reply=replace(reply, text=text))

    @property
    def offer(self) -> Offer | None:
        return self.live.offer(self.person) if self.live else None

    async def _do(self, live: LiveTable, message: Numbered, source: int) -> Played:
        wish = message.wish
        assert not isinstance(wish, ReviewStep)
        if isinstance(wish, Depart):
            return Played(await self._guests.depart(self.person, forgotten=wish.forgotten))
        if isinstance(wish, str):
            await self._flood_limit.admit(self.person, cost_of(wish))
        if NO_TABLE in (message.table, live.table.id):
            practice = self._coach.practices.of(self.person)
            is_shown = practice and (message.table, message.hand) == (NO_TABLE, practice.number)
            if not (practice and is_shown and isinstance(wish, str | tuple | Decided)):
                raise Refusal(tr("That hand is over."))
            return coaching.play(self._coach, practice, wish)
        if isinstance(wish, str) and live.table.phase != "playing":
            said = in_english(wish, [alphabet(live.table.rules.language)])
            if between_hands.read(said) == "review":
                return Played(Reply(), review=await self._coach.latest(self.person))
            shown_now = (message.table, message.hand) == (live.table.id, live.table.hand_number)
            if shown_now and between_hands.read(said) == "start":
                if self._moves.came_too_late(self.person, said):
                    raise Refusal(tr("The hand ended just before that came, so I did nothing with it."))
                return Played((await self._seating.split(live, self.person))[1])
        if isinstance(wish, NextHand):
            if message.table == live.table.id and message.hand != live.table.hand_number:
                raise Refusal(tr("That hand has been dealt already."))
            await self._flood_limit.admit(self.person)
            return Played((await self._seating.split(live, self.person, only_ready=not wish.without))[1])
        if message.table != live.table.id:
            raise Refusal(tr("That hand is over."))
        assert not isinstance(wish, AskLetters)
        if isinstance(wish, CastVote):
            vote = Vote(self.person, wish.allow, message.hand, wish.caller)
            return Played(await self._tables.submit(live, vote, source))
        return await self._moves.play(live, self.person, wish, source, message.hand, from_page=True)

    async def letters(self, asked: AskLetters) -> list[tuple[str, str]]:
        """The letters that would make a word for a wild, each with that word."""
        if self.link.watching or not (live := self.live):
            return []
        try:
            words = await self._tables.words(live)
        except StoreError:
            return []  # the page offers the whole alphabet all the same
        hand, number = live.table.hand, live.table.seat_of(self.person)
        if hand is None or number is None:
            return []
        seat = hand.seats[number]
        grid = shifted(seat.grid, (-seat.shift[0], -seat.shift[1]))
        if asked.source:
            grid.pop(asked.source, None)
        return list(letters_for(grid, asked.cell, hand.lexicon(number, words)).items())

    async def review(self, step: ReviewStep) -> Json | None:
        """The note that holds a step of a review, if it needs one."""
        return await coaching.sheet_note(self._coach, self.person, step, self.locale)

    async def hint(self, find: FindHint) -> Json | None:
        """The note that holds a hint, or None if they have moved on since they asked."""
        try:
            hint = await find()
        except Refusal as refusal:
            return {"kind": "refusal", "text": say(refusal.reply.text, self.locale, "page")}
        live, offer = self.live, self.offer
        number = live.table.seat_of(self.person) if live else None
        if not (hint and offer and live and live.table.hand) or number is None:
            return None
        seat = live.table.hand.seats[number]
        return {**hint_note(hint, seat.layout, seat.shift, self.locale), "offer": offer.mark}
