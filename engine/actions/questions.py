"""What a player may ask of the bot in a hand: whether a word is allowed, and a hint."""

from engine.board.words import Lexicon
from engine.state.hand import Hand
from engine.state.table import Table


def verdict(word: str, lexicon: Lexicon) -> str:
    """The answer to "is this a word?"."""
    return f"✅ {word} is allowed." if word in lexicon else f"❌ {lexicon.objection(word)}"


def next_min_word(table: Table, person: int) -> int:
    """The fewest letters that their words may have in the table's next hand. A handicap binds a whole team."""
    side = next((side for side in table.sides if any(player.id == person for player in side)), [])
    return max([table.rules.min_word, *(player.handicap for player in side)])


def hint_objection(hand: Hand, seat: int) -> str:
    """Why the seat gets no hint, or nothing if it does."""
    if hand.rules.day:
        return "There are no hints in the daily."
    if hand.rules.check == "final":
        return "There are no hints with `check: final`."
    if any(not other.is_computer for number, other in enumerate(hand.seats) if number != seat):
        return "Hints are for a solitaire, or a race against computers only."
    return ""
