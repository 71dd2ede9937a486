"""Makes the edits of one message, and records each as an event."""

from typing import Literal, NamedTuple

from engine.actions.draft import Draft
from engine.actions.tables.endings import progress
from engine.board.changes import Change, Layout, change
from engine.board.tiles import Tile
from engine.moves import Again, Arrange, Cut, Edit, Lift, Move, Paste, Place, Swap
from engine.placement import edits, lifts
from engine.placement.laying import Edited
from engine.placement.naming import tile_named
from engine.replies import Refusal
from engine.state import events
from engine.state.hand import Seat
from engine.text import Text, listed, sentences, tr

UNDONE, REDONE = tr("Undone."), tr("Redone.")
_DUMP_STANDS = tr("A dump can't be taken back.")


class _Lifting(NamedTuple):
    """The words that a message has lifted in a row, so that one more can join them."""

    before: Layout
    words: tuple[str, ...]
    cut: bool
    note: int | None  # which of the notes tells of them; None if they have freed no tile yet


class Editor:
    """Changes the tiles of seat `number`, and adds a sentence to `notes` for each change."""

    def __init__(self, draft: Draft, number: int, notes: list[Text]) -> None:
        self.draft, self.number, self.notes = draft, number, notes
        self.lexicon = draft.hand.lexicon(number, draft.words)
        self.undo_step_open = False  # whether the next edit shares an undo step with the last
        self.shifted = False
        self._lifting: _Lifting | None = None

    @property
    def seat(self) -> Seat:
        return self.draft.hand.seats[self.number]

    def edit(self, move: Edit, following: Move | None = None) -> None:
        """Makes one edit. Given the move `following` it, a word can be lifted along with those that hold its tiles."""
        if isinstance(move, Lift | Cut):
            self._lift(move, more_to_come=type(following) is type(move))
            return
        seat = self.seat
        if isinstance(move, Arrange):  # a page counts cells as if the grid had never shifted
            move = move.shifted(seat.shift)
            self.undo_step_open = move.follows in seat.last and bool(seat.undo) and not seat.redo
        pasted = isinstance(move, Paste) and bool(move.grid)
        if pasted and self.draft.hand.rules.challenge_id:
            raise Refusal(tr("A grid can't be pasted in a challenge or the daily. Lay its words one by one."))
        layout = seat.layout
        try:
            edited = edits.edit(layout, move, self.lexicon, seat.choice)
        except Refusal as refusal:
            if isinstance(move, Place | Swap) and self.draft.hand.rules.preset.cubes and not refusal.reply.offer:
                raise Refusal(sentences(refusal.reply.text, edits.turning_tip(layout, move, self.lexicon))) from None
            raise
        self._lay_edited(edited, pasted)

    def again(self, again: Again) -> None:
        """Carries out `next`, `undo` or `redo`."""
        if again.name == "next":
            edited = edits.next_spot(self.seat.layout, self.seat.choice, self.lexicon, again.steps)
            self.undo_step_open = True
            self._lay_edited(edited)
        else:
            self._retrace(again.name)
            self.undo_step_open = False

    def _lift(self, move: Lift | Cut, more_to_come: bool) -> None:
        """Lifts a word. After others, it lifts them all afresh from the grid as it was, and rewrites their note."""
        cut, earlier = isinstance(move, Cut), self._lifting
        lifting = _Lifting(self.seat.layout, (move.word,), cut, None)
        if earlier and earlier.cut == cut:
            together = earlier._replace(words=(*earlier.words, move.word))
            try:
                lifts.newest_of_each(together.before, together.words)
                lifting = together
            except Refusal:
                # The word may be one that the earlier lifts have left behind, and is then lifted by itself.
                if earlier.note is None:
                    raise
        try:
            edited = lifts.lift(lifting.before, lifting.words, cut)
        except lifts.AllHeld:
            if not more_to_come:
                raise
            self._lifting = lifting
            return
        if lifting.note is not None:
            del self.notes[lifting.note]
        self._lay_edited(edited)
        self._lifting = lifting._replace(note=len(self.notes) - 1)

    def _retrace(self, name: Literal["undo", "redo"]) -> None:
        """Takes one step back or forward, with a gap for any tile that has since been dumped or lost to a power.

        A step that has nothing left to it but such tiles is passed over.
        """
        start, dump_stands = self.seat.layout, name == "undo" and self.seat.just_dumped
        lost: dict[Tile, None] = {}
        while steps := self.seat.undo if name == "undo" else self.seat.redo:
            layout = self.seat.layout
            step, missing = steps[-1].within(layout)
            lost |= dict.fromkeys(missing)
            self._lay(name, change(layout, step.apply(layout), step.shift))
            if self.seat.grid == start.grid and (lost or step.gone):
                continue
            if dump_stands and not lost:
                self.notes.append(sentences(tr("Undone: your last edit."), _DUMP_STANDS))
            else:
                self.notes.append(_retraced(name, listed(map(tile_named, lost))))
            return
        why = _nothing_to(name, listed(map(tile_named, lost)))
        raise Refusal(sentences(why, _DUMP_STANDS) if dump_stands and not lost else why)

    def _lay_edited(self, edited: Edited, pasted: bool = False) -> None:
        step = change(self.seat.layout, edited.layout, edited.shift)
        self._lay("more" if self.undo_step_open else "edit", step, edited.choice, pasted)
        self.notes.append(edited.text)
        self.undo_step_open = True

    def _lay(
        self,
        how: Literal["edit", "more", "undo", "redo"],
        step: Change,
        choice: events.Choice | None = None,
        pasted: bool = False,
    ) -> None:
        """Records a change to the seat's tiles, with its progress by the real word list, even under `check: final`."""
        true_lexicon = self.draft.hand.true_lexicon(self.number, self.draft.words)
        seat = self.seat
        sound, longest = progress(seat.surveyor.of(step.grid_after(seat.grid)), true_lexicon)
        self.draft.record(events.Laid(self.number, how, step, sound, longest, choice, pasted))
        self.shifted |= step.shift != (0, 0)
        self._lifting = None


def _retraced(name: Literal["undo", "redo"], lost: Text) -> Text:
    if not lost:
        return UNDONE if name == "undo" else REDONE
    if name == "undo":
        return tr("Undone as far as your tiles allow: you have since dumped or lost {tiles}.", tiles=lost)
    return tr("Redone as far as your tiles allow: you have since dumped or lost {tiles}.", tiles=lost)


def _nothing_to(name: Literal["undo", "redo"], lost: Text) -> Text:
    if not lost:
        return tr("There is nothing to undo.") if name == "undo" else tr("There is nothing to redo.")
    if name == "undo":
        return tr("There is nothing to undo without {tiles}, which you have since dumped or lost.", tiles=lost)
    return tr("There is nothing to redo without {tiles}, which you have since dumped or lost.", tiles=lost)
