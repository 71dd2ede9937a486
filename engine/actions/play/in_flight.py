"""Holds back a move that a power has overtaken: one from a frozen seat, or one meant for tiles that have just changed.

The message is played on the draft like any other, which shows what it would do. If that is to move a tile or make a
call, it is taken back, and offered. So nothing happens that was not meant, and nothing has to be typed twice.
"""

from engine.actions.draft import Draft
from engine.actions.play.meaning import Attempt
from engine.commands import Play
from engine.moves import Move, Yes
from engine.replies import Reply
from engine.state import events
from engine.state.powers import POWERS
from engine.text import NOTHING, Text, arranged, sentences, tr, worded
from engine.value import replace

# For how many seconds after a power a move may have been begun before it. A page shows a power at once.
STILL_TYPING = 6.0
STILL_DRAGGING = 1.0
_EDITS = (events.Laid, events.Dumped)
_MOVES = (*_EDITS, events.Peeled, events.Called, events.Ended)


class InFlight:
    """Watches one message from seat `number`. Its moves are made through `attempt`, and `checked` has the last word."""

    def __init__(self, draft: Draft, number: int, command: Play, attempt: Attempt) -> None:
        self._draft, self._number, self._command, self._attempt = draft, number, command, attempt
        self._table, self._recorded, self._hand = draft.table, len(draft.events), draft.hand
        self._is_gesture = command.from_page and not isinstance(command.moves, str)
        self._moves: tuple[Move, ...] = ()

    def attempt(self, moves: tuple[Move, ...]) -> Reply:
        self._moves = moves
        return self._attempt(moves)

    def checked(self, reply: Reply) -> Reply:
        """Returns the reply, unless the message is held back. The draft is then as it was."""
        made = [stamped.event for stamped in self._draft.events[self._recorded :]]
        if (frozen := self._frozen()) and any(isinstance(event, _MOVES) for event in made):
            how = worded(tr("`y` plays it once you have thawed."), tr("Yes plays it once you have thawed."))
            return self._held_back(frozen, how)
        if (overtaken := self._overtaken()) and any(isinstance(event, _EDITS) for event in made):
            return self._held_back(overtaken, worded(tr("`y` plays it now."), tr("Yes plays it now.")))
        return replace(reply, text=sentences(overtaken, reply.text)) if reply.refused_edit and overtaken else reply

    def _frozen(self) -> Text:
        effect = self._hand.party.stopping(self._number, "moves")
        if not (effect and self._hand.party.frozen_for(self._number, self._draft.now)):
            return NOTHING
        why = tr("That came while you were frozen, so it was not played.")
        return arranged("{picture} {why}", picture=POWERS[effect.power].picture, why=why)

    def _overtaken(self) -> Text:
        """A computer plans afresh by itself. An offer lapses with the tiles that it was made for, so a Yes is meant."""
        upsets = self._hand.party.upsets(self._number)
        if not upsets or Yes() in self._moves or self._hand.seats[self._number].is_computer:
            return NOTHING
        at, used = upsets[-1]
        if self._draft.now - at >= (STILL_DRAGGING if self._is_gesture else STILL_TYPING):
            return NOTHING
        power = POWERS[used.power]
        return tr("{picture} {power} got there first, so that was not played.", picture=power.picture, power=power.name)

    def _held_back(self, why: Text, how: Text) -> Reply:
        self._draft.table = self._table
        del self._draft.events[self._recorded :]
        if self._is_gesture and Yes() not in self._moves:
            return Reply(why, ok=False, refused_edit=True)
        accepted = self._command.after.offer if self._command.after else ()
        offer = tuple(one for move in self._moves for one in (accepted if move == Yes() else (move,)))
        return Reply(sentences(why, how), ok=False, offer=offer, refused_edit=True)
