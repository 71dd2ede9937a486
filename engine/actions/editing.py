"""Makes the edits of one message, and records each as an event."""

from typing import Literal

from engine.actions.draft import Draft
from engine.actions.endings import progress
from engine.board.changes import Change, change
from engine.moves import Again, Edit, Paste, Place
from engine.placement import edits
from engine.placement.explain import turning_tip
from engine.replies import Refusal
from engine.state import events
from engine.state.hand import Seat


class Editor:
    """Changes the tiles of seat `number`, and adds a sentence to `notes` for each change."""

    def __init__(self, draft: Draft, number: int, notes: list[str]) -> None:
        self.draft, self.number, self.notes = draft, number, notes
        self.lexicon = draft.hand.lexicon(number, draft.words)
        self.undo_step_open = False  # whether the next edit shares an undo step with the last
        self.shifted = False

    @property
    def seat(self) -> Seat:
        return self.draft.hand.seats[self.number]

    def edit(self, move: Edit) -> None:
        try:
            edited = edits.edit(self.seat.layout, move, self.lexicon)
        except Refusal as refusal:
            if isinstance(move, Place) and self.draft.hand.rules.preset.cubes and not refusal.reply.offer:
                raise Refusal(refusal.reply.text + turning_tip(self.seat.layout, move.word)) from None
            raise
        self._lay_edited("more" if self.undo_step_open else "edit", edited, isinstance(move, Paste) and bool(move.grid))

    def again(self, again: Again) -> None:
        """Carries out `next`, `undo` or `redo`."""
        seat, name = self.seat, again.name
        steps = seat.redo if name == "redo" else seat.undo
        try:
            if name == "next":
                self._lay_edited("more", edits.next_spot(seat.layout, seat.choice, self.lexicon, again.steps))
                return
            if not steps:
                raise Refusal(f"There is nothing to {name}.")
            steps[-1].apply(seat.layout)  # only to find out whether it raises
        except ValueError:
            raise Refusal(f"`{name}` would need a tile that you have since dumped.") from None
        self._lay(name, steps[-1])
        self.notes.append("Undone." if name == "undo" else "Redone.")
        self.undo_step_open = False

    def _lay_edited(self, how: Literal["edit", "more"], edited: edits.Edited, pasted: bool = False) -> None:
        self._lay(how, change(self.seat.layout, edited.layout, edited.shift), edited.choice, pasted)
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
        sound, longest = progress(step.grid_after(self.seat.grid), true_lexicon)
        self.draft.record(events.Laid(self.number, how, step, sound, longest, choice, pasted))
        self.shifted |= step.shift != (0, 0)
