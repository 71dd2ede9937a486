"""What a player may ask of the bot in a hand: whether a word is allowed, how the game works, and a hint."""

from engine.actions.play.calls import dump_objection
from engine.board.words import Lexicon
from engine.state.hand import Hand
from engine.state.table import Table

# By the topics of `notation/english/topics.py`. Those that depend on the table's rules are in `answer`.
_ANSWERS = {
    "shape": "Words read across or down, and all must join into one crossword by the time you call. Until then your "
    "grid may be in pieces, and `reattach` joins one on.",
    "stuck": "Lift a word or two and rebuild, as with `-crate`. If there is no way out, say `stuck`, and I say what "
    "that does before it counts.",
    "undo": "`u` undoes your last move, and `redo` makes it again. A dump or a peel can't be undone.",
    "lift": "`-crate` lifts CRATE back to your rack, `cat>coast` swaps one word for another, and `clear all` lifts "
    "everything. Rebuild as often as you like.",
    "where": "`crate down` gives the direction, `crate through the r` the letter to cross, and `crate h8 down` the "
    "first cell. `n` tries the word's next spot, and `move crate h8` moves it.",
}


def answer(topic: str, hand: Hand, seat: int) -> str:
    """A short answer to a question about the game, true of this hand."""
    rules = hand.rules
    match topic:
        case "wrong word" if rules.check == "final":
            vote = "" if rules.solo else ", unless the table votes to allow it"
            return f"Words are checked only at Bananas. A wrong one then puts you out of the hand{vote}."
        case "wrong word":
            return "It costs nothing. I refuse it or mark it, and you can't call until every word is allowed."
        case "words":
            ask = "They are checked only at Bananas." if rules.check == "final" else "Ask me, as in `is jo a word?`"
            return f"Any word in this table's list counts, if it is long enough for the table's rules. {ask}"
        case "dump":
            return (
                dump_objection(hand, seat) or "`dump q` puts a Q from your rack back in the bunch, and you draw three."
            )
        case "peel" if hand.peeling:
            return "When all your tiles are in one crossword, type `!` to peel: everyone draws a tile from the bunch."
        case "peel":
            return "There is no peeling now. When all your tiles are in one crossword, type `!` for Bananas."
        case "win":
            first = " That peels until the bunch runs low, and is then Bananas" if hand.peeling else " That is Bananas"
            return f"Put all your tiles in one crossword and type `!`.{first}, which wins. Words score no points."
        case "time" if rules.time_limit:
            return f"There are no turns. The hand has a {rules.time_limit}-minute limit, and `grid` shows what is left."
        case "time":
            return "There are no turns, and this table has set no time limit. A hand that stalls does end."
    return _ANSWERS[topic]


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
