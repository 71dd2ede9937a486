"""What a board teaches: the goal, until its player has finished a hand, and each tip the first time that it matters.

A tip's name is stored for those who have had it, so a name must not change.
"""

from collections.abc import Container

from engine.rules import Ruleset
from engine.text import (
    Text,
    sentences,
    tr,
)
from engine.views.seat import SeatView

BASICS = "basics"  # they have finished a hand
NO_MOVE = "no move"  # not read
LOOSE = "loose"
PEEL = "peel"


def goal(rules: Ruleset) -> Text:
    if rules.solo:
        return tr("🎯 Use every tile in one crossword, as fast as you can.")
    return tr("🎯 Be the first to use all your tiles in one crossword. There are no turns.")


def due_tips(view: SeatView, had: Container[str], at_a_loss: bool) -> dict[str, Text]:
    """The tips for this board that are not among those `had`, by name. `at_a_loss` is for one who finds no move."""
    if view.out or view.table.result is not None or view.table.ballot:
        return {}
    tips = {}
    if LOOSE not in had and view.can_reattach:
        tips[LOOSE] = tr(
            "💡 Your words must all join up. **Reattach** moves a loose piece to where it fits, and **Take loose** "
            "puts its tiles back on your rack."
        )
    if PEEL not in had and view.call_is_due and view.call == "peel":
        tips[PEEL] = sentences(
            tr("💡 When you Peel, you draw one more tile.")
            if view.table.rules.solo
            else tr("💡 When you Peel, everyone draws one more tile."),
            tr("Once the bunch is too small for that, Bananas wins."),
        )
    if NO_MOVE not in had and at_a_loss and view.board.rack:
        tips[NO_MOVE] = sentences(tr("💡 No word in sight?"), *_ways_on(view))
    return tips


def _ways_on(view: SeatView) -> list[Text]:
    ways = []
    if view.board.grid:
        ways.append(tr("A new word borrows a letter from your grid. **Lift a word** frees its tiles to use again."))
    else:
        ways.append(tr("Any short word will do, as you can rebuild later."))
    if view.can_dump:
        ways.append(tr("**Dump a tile** swaps a hard one for three others."))
    return ways
