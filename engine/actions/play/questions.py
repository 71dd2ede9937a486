"""What a player may ask of the bot in a hand: whether a word is allowed, how the game works, and a hint."""

import re

from engine.actions.play.calls import dump_objection
from engine.board.words import Lexicon
from engine.state.hand import Hand
from engine.state.powers import POWERS
from engine.state.table import Table
from engine.text import NOTHING, Text, arranged, sentences, tr, worded

# By the topics of `notation/english/topics.py`. Those that depend on the table's rules are in `answer`.
_ANSWERS = {
    "shape": tr(
        "Words read across or down, and all must join into one crossword by the time you call. Until then your "
        "grid may be in pieces, and `reattach` joins one on."
    ),
    "stuck": sentences(
        tr("Lift a word or two and rebuild, as with `-crate`."),
        worded(
            tr("If there is no way out, say `stuck`, and I say what that does before it counts."),
            tr("If there is no way out, choose “I'm stuck” in the Menu, and I say what that does before it counts."),
        ),
    ),
    "undo": tr("`u` undoes your last move, and `redo` makes it again. A dump or a peel can't be undone."),
    "lift": tr(
        "`-crate` lifts CRATE back to your rack, `cat>coast` swaps one word for another, and `clear all` lifts "
        "everything. Rebuild as often as you like."
    ),
    "where": tr(
        "`crate down` gives the direction, `crate through the r` the letter to cross, and `crate h8 down` the "
        "first cell. `n` tries the word's next spot, and `move crate h8` moves it."
    ),
}
_OF_WILDS = {"*", "wild", "star", "asterisk", "blank", "joker"}
_WILDS = sentences(
    tr("A wild, `*`, is any letter. Spell the word out, and it fills in for one that you lack."),
    tr("`cat *=a` makes it the A, and `free *` swaps the real letter in."),
)
_NOT_AGAINST_PEOPLE = sentences(
    tr("Hints are for a solitaire, or a race against computers only."),
    tr("Between hands, the table's host can give them as a handicap."),
)


def answer(topic: str, hand: Hand, seat: int) -> Text:
    """A short answer to a question about the game, true of this hand."""
    rules = hand.rules
    match topic:
        case "misspelling" if rules.check == "final" and rules.solo:
            return tr("Words are checked only at Bananas. A wrong one then puts you out of the hand.")
        case "misspelling" if rules.check == "final":
            return tr(
                "Words are checked only at Bananas. A wrong one then puts you out of the hand, unless the table "
                "votes to allow it."
            )
        case "misspelling":
            return tr("It costs nothing. I refuse it or mark it, and you can't call until every word is allowed.")
        case "words":
            which = tr("Any word in this table's list counts, if it is long enough for the table's rules.")
            if rules.check == "final":
                return sentences(which, tr("They are checked only at Bananas."))
            return sentences(which, tr("Ask me, as in `is jo a word?`"))
        case "dump":
            how = tr("`dump q` puts a Q from your rack back in the bunch, and you draw three.")
            return dump_objection(hand, seat) or how
        case "peel" if hand.peeling:
            return tr(
                "When all your tiles are in one crossword, type `!` to peel: everyone draws a tile from the bunch."
            )
        case "peel":
            return tr("There is no peeling now. When all your tiles are in one crossword, type `!` for Bananas.")
        case "win" if hand.peeling:
            return tr(
                "Put all your tiles in one crossword and type `!`. That peels until the bunch runs low, and is then "
                "Bananas, which wins. Words score no points."
            )
        case "win":
            return tr(
                "Put all your tiles in one crossword and type `!`. That is Bananas, which wins. Words score no points."
            )
        case "time" if rules.time_limit:
            return tr(
                "There are no turns. The hand has a {minutes}-minute limit, and `grid` shows what is left.",
                minutes=rules.time_limit,
            )
        case "time":
            return tr("There are no turns, and this table has set no time limit. A hand that stalls does end.")
    return _ANSWERS[topic]


def about_special_tiles(question: str, hand: Hand) -> Text:
    """What a wild or a party tile does, if the question names one that this hand can have."""
    named = {word.removesuffix("s") for word in re.findall(r"\w+|\*", question.lower())}
    preset = hand.rules.preset
    if named & _OF_WILDS and (hand.rules.wilds or preset.party):
        return _WILDS
    if not preset.party:
        return NOTHING
    rules = [
        arranged("{picture} {power}: {rule}", picture=power.picture, power=power.name, rule=power.rule)
        for name, power in POWERS.items()
        if name in named or power.picture in question
    ]
    return sentences(*rules) or (preset.introduction if named & {"party", "power"} else NOTHING)


def verdict(word: str, lexicon: Lexicon) -> Text:
    """The answer to "is this a word?"."""
    if word in lexicon:
        return tr("✅ {word} is allowed.", word=word)
    return arranged("❌ {why}", why=lexicon.objection(word))


def next_min_word(table: Table, person: int) -> int:
    """The fewest letters that their words may have in the table's next hand. A handicap binds a whole team."""
    side = next((side for side in table.sides if any(player.id == person for player in side)), [])
    return max([table.rules.min_word, *(player.handicap for player in side)])


def hint_objection(hand: Hand, seat: int) -> Text:
    """Why the seat gets no hint, or nothing if it does."""
    if hand.rules.day:
        return tr("There are no hints in the daily.")
    if hand.rules.challenge:
        return tr("There are no hints in a challenge.")
    if hand.rules.check == "final":
        return tr("There are no hints with `check: final`.")
    has_rival = any(not other.is_computer for number, other in enumerate(hand.seats) if number != seat)
    if has_rival and seat not in hand.rules.hint_seats:
        return _NOT_AGAINST_PEOPLE
    return NOTHING
