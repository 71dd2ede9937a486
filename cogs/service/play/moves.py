"""The one way in for a person's move, whether it is typed in a DM, sent by a command or made on the touch board."""

from collections.abc import Awaitable, Callable
from functools import partial

from cachetools import TTLCache

from cogs.service.clock import Clock
from cogs.service.people.preferences import Preferences
from cogs.service.play.reviews import Reviews
from cogs.service.tables.index import LiveTable
from cogs.service.tables.tables import Tables, Update
from engine.board.changes import Layout
from engine.commands import Leave, Play
from engine.computer.hints import Hint
from engine.moves import Move, Remark, Yes
from engine.notation.english.between_hands import may_be_a_move
from engine.replies import Reply
from engine.review.steps import ReviewStep
from engine.text import tr
from engine.value import Value

STILL_TYPING = 8.0  # seconds after a hand ends, in which a message may have been begun before it did
_MOST_CUT_OFF = 20_000
_DECLINED = Remark(tr("All right: nothing has changed."))


class Decided(Value):
    """A press of Yes or No, under the offer with this mark."""

    mark: str
    yes: bool


Wish = str | tuple[Move, ...] | Decided  # a string is typed text
FindHint = Callable[[], Awaitable[Hint | None]]


class Played(Value):
    """What came of a move, and what is left for the front end to show."""

    reply: Reply
    wants_help: bool = False
    hint: FindHint | None = None  # slow, so the reply need not wait for it
    review: ReviewStep | None = None  # as slow


class Moves:
    """Plays people's moves, and knows whose hand has only just ended."""

    def __init__(self, tables: Tables, preferences: Preferences, reviews: Reviews, clock: Clock) -> None:
        self._tables, self._preferences, self._reviews = tables, preferences, reviews
        self._cut_off: TTLCache[int, tuple[Layout, bool]] = TTLCache(_MOST_CUT_OFF, STILL_TYPING, timer=clock.game)

    async def play(
        self, live: LiveTable, person: int, wish: Wish, source: int, hand: int | None = None, *, from_page: bool = False
    ) -> Played:
        """`source` is the id of the message behind it. Raises a Refusal for an answer to an offer that has lapsed."""
        answering = None
        if isinstance(wish, Decided):
            answering, wish = wish.mark, (Yes() if wish.yes else _DECLINED,)
        play = Play(person, wish, hand, auto_peel=self._preferences[person].person.auto_peel, from_page=from_page)
        reply = await self._tables.submit(live, play, source, answering)
        match reply.show:
            case "leave":
                return Played(await self._tables.submit(live, Leave(person), source))
            case "hint":
                return Played(reply, hint=partial(self._reviews.hint, live, person))
        return Played(reply, wants_help=reply.show == "help")

    def came_too_late(self, person: int, text: str) -> bool:
        """Whether a message such as `deal` was most likely meant for the hand that has just ended under them."""
        cut_off = self._cut_off.get(person)
        return cut_off is not None and may_be_a_move(text, *cut_off)

    def on_update(self, update: Update) -> None:
        before = update.before
        if before.hand and before.phase == "playing" and update.live.table.phase != "playing":
            ended_by = getattr(update.command, "person", None)
            for player in before.racing:
                if player.seat is not None and not player.is_computer and player.id != ended_by:
                    had_an_offer = update.live.replies.offer(player.id) is not None
                    self._cut_off[player.id] = before.hand.seats[player.seat].layout, had_an_offer
