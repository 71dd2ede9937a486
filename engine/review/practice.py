"""Try it: a moment of a review, set up as a table of its own that is never stored."""

from engine.board.words import WordList
from engine.moves import Ask, Call
from engine.notation.english.between_hands import asks_for_the_answer
from engine.replies import Reply
from engine.review.moments import Moment
from engine.rules import VARIANTS, Ruleset
from engine.state.hand import Hand, Seat
from engine.state.party import Party
from engine.state.table import Player, Table
from engine.value import replace

NO_TABLE = 0  # the id of a practice, which no stored table has


def practice_table(moment: Moment, played_under: Ruleset, words: WordList, person: int, number: int) -> Table:
    """Words are checked as they are laid, and there is no bunch. `number` tells it from their other practices."""
    variant = played_under.variant if played_under.preset.cubes else "solitaire"
    rules = replace(
        VARIANTS[variant].rules, best_of=1, enable_peel=False, enable_dump=False, language=played_under.language
    )
    layout = moment.position.layout
    seat = Seat(layout.rack, layout.grid, moment.position.min_word, marks=layout.marks)
    ban = moment.position.ban
    party = Party(effects=(replace(ban, seat=0, until=None),) if ban else ())
    hand = Hand(rules, words.digest, (seat,), (), (), starts=0.0, started=True, peeling=False, party=party)
    return Table(NO_TABLE, rules, 0.0, (Player(person, "", seat=0),), hand_number=number, hand=hand)


def is_solved(table: Table, moment: Moment, words: WordList) -> bool:
    """Any way on will do, whether or not it is the review's."""
    assert table.hand
    return moment.goal.is_met(table.hand.seats[0].layout, moment.position.lexicon(words.words, words.alphabet))


def gives_up(said: str, reply: Reply, moved: bool) -> bool:
    """Whether a message asked for the answer or a hint, said that it was stuck, or asked to leave."""
    asked = (Ask("hint"), Call("stuck"), Call("leave"))
    if reply.show in ("hint", "leave") or any(move in asked for move in reply.offer):
        return True
    return not moved and asks_for_the_answer(said)
