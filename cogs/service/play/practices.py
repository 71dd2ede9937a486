"""Try it: positions from reviews, being played.

A practice goes through the same rules as any hand, but its table is in no index and no store, and no subscriber hears
of it. So it counts for nothing, and its player is as free as before to be dealt in elsewhere, which ends it.
"""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from cachetools import TTLCache

from cogs.service.clock import Clock
from cogs.service.play.last_replies import LAPSED
from cogs.service.play.moves import Decided, Wish
from cogs.service.tables.index import LiveTable
from cogs.service.tables.tables import Update
from engine.actions.tables.deadlines import SILENCE
from engine.board.words import WordList
from engine.commands import Forget, Play
from engine.decide import decide
from engine.moves import Remark, Yes
from engine.notation.outside_a_hand import in_english
from engine.replies import Refusal, Reply
from engine.review.moments import Moment
from engine.review.practice import gives_up, is_solved, practice_table
from engine.review.steps import ReviewStep
from engine.rules import Ruleset
from engine.text import tr
from engine.value import replace
from engine.views.seat import SeatView, seat_view

_MOST_AT_ONCE = 5000
_NUMBERS = 10**6  # chosen at random, so that no button or page from before a restart matches a later practice


@dataclass(eq=False)
class Practice:
    """One person's try at one moment."""

    live: LiveTable
    source: LiveTable  # where the hand was played; held here, it stays in memory and so hears of a `/forget-me`
    step: ReviewStep
    moment: Moment
    words: WordList
    solved: bool = False
    given_up: bool = False

    @property
    def person(self) -> int:
        return self.live.table.players[0].id

    @property
    def number(self) -> int:
        return self.live.table.hand_number

    @property
    def view(self) -> SeatView:
        view = seat_view(self.live.table, self.person, self.words, 0.0)
        assert view
        return view

    @property
    def answer(self) -> ReviewStep:
        return replace(self.step, show="answer")


class Practices:
    """Each person has at most one, and none while they are in a live hand."""

    def __init__(self, clock: Clock) -> None:
        self._rng = Random()
        self._open: TTLCache[int, Practice] = TTLCache(_MOST_AT_ONCE, SILENCE, timer=clock.game)
        self._listeners: list[Callable[[int], None]] = []

    def subscribe(self, listener: Callable[[int], None]) -> None:
        """`listener` hears of each person whose practice has begun, changed or ended."""
        self._listeners.append(listener)

    def of(self, person: int) -> Practice | None:
        return self._open.get(person)

    def begin(
        self, person: int, source: LiveTable, step: ReviewStep, moment: Moment, rules: Ruleset, words: WordList
    ) -> None:
        table = practice_table(moment, rules, words, person, self._rng.randrange(1, _NUMBERS))
        self._keep(Practice(LiveTable(table, source.venue), source, step, moment, words))

    def end(self, person: int) -> None:
        if self._open.pop(person, None):
            self._tell(person)

    def play(self, practice: Practice, wish: Wish, *, from_page: bool = False) -> Reply:
        """Raises a Refusal for an answer to an offer that has lapsed."""
        live, person = practice.live, practice.person
        if isinstance(wish, Decided):
            if (offer := live.offer(person)) is None or offer.mark != wish.mark:
                raise Refusal(LAPSED)
            wish = (Yes() if wish.yes else Remark(tr("All right: nothing has changed.")),)
        play = Play(person, wish, after=live.replies.last(person), from_page=from_page)
        decision = decide(live.table, play, 0.0, self._rng, practice.words)
        practice.solved |= is_solved(decision.table, practice.moment, practice.words)
        said = in_english(wish, [practice.words.alphabet]) if isinstance(wish, str) else ""
        # A call cannot end it as it would a hand, but one that tries to has finished with it.
        practice.given_up = gives_up(said, decision.reply, bool(decision.events)) or decision.table.phase != "playing"
        if practice.given_up:
            return Reply()
        live.table = decision.table
        live.replies.note(live.table, person, decision.reply)
        self._keep(practice)
        return decision.reply

    def on_update(self, update: Update) -> None:
        if isinstance(update.command, Forget):
            self.end(update.command.person)
        elif update.live.table.players is not update.before.players:
            for player in update.live.table.racing:
                self.end(player.id)

    def _keep(self, practice: Practice) -> None:
        self._open[practice.person] = practice
        self._tell(practice.person)

    def _tell(self, person: int) -> None:
        for listener in self._listeners:
            listener(person)
