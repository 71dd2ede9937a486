"""Tells which rule or move a question is about, as in `what happens if a word is wrong?`.

`actions/play/questions.py` has the answers, since they depend on the table's rules.
"""

import re
from collections.abc import Sequence

_OPENERS = r"(?:(?:OK|OKAY|SO|AND|BUT|WAIT|HEY|HI|UM|HM|HMM|SORRY|OH|ALSO|BTW) )*"
_QUESTION = re.compile(
    rf"{_OPENERS}(?:HOWS?|WHATS?|WHY|WHEN|WHERE|WHOS?|WHICH|IS|ARE|AM|CAN|COULD|MAY|DO|DOES|WILL|MUST)\b(?! (?:A|IT)$) "
)
# These ask how the game works. Other questions, such as `can i dump the q?`, may be requests.
_IN_GENERAL = re.compile(
    r"\b(?:HOW (?:DO|DOES|CAN|WOULD|TO|LONG)|WHAT (?:HAPPENS|IF|DOES)|(?:WHATS|WHAT IS) (?:A|AN|\w+ING)"
    r"|WHEN (?:DO|DOES|CAN|IS)|(?:DO|DOES) (?:\w+ ){1,3}(?:HAVE|NEED) TO|IS THERE (?:A|ANY)(?! WORD| WAY)"
    r"|(?:ARE|CAN|DO) (?:\w+ ){0,2}(?:WORDS|NAMES|NOUNS|ABBREVIATIONS|PLURALS)|(?:WHICH|WHAT) DICTIONARY)\b"
)
# The first that matches is the topic.
_TOPICS = {
    "misspelling": r"WORDS? .*(?:WRONG|INVALID|ISNT|NOT)|(?:WRONG|BAD|INVALID|FAKE) WORDS?|MISSPEL+\w*|ROTTEN",
    "words": r"SPEL+\w+|DICTIONARY|WORD ?LIST|NAMES|NOUNS|ABBREVIATIONS|PLURALS|LETTER WORDS"
    r"|WORDS .*(?:ALLOWED|COUNT|OK)",
    "shape": r"DIAGONAL\w*|BACKWARDS?|CONNECT\w*|TOUCH|JOIN\w*",
    "dump": r"DUMP\w*|(?:SWAP|TRADE|EXCHANGE|RID OF) (?:\w+ )?(?:TILES?|LETTERS?)",
    "peel": r"PEEL\w*|(?:MORE|NEW) (?:TILES|LETTERS)|RUN OUT|BUNCH",
    "win": r"WINS?|BANANAS|FINISH|ENDS?|SCOR\w+|POINTS|USE (?:ALL|EVERY)",
    "time": r"TIMER?|HOW LONG|CLOCK|TURNS|MY TURN",
    "stuck": r"STUCK",
    "undo": r"UNDO|REDO",
    "lift": r"REMOVE|LIFT|DELETE|REBUILD|REARRANGE|(?:TAKE|PICK) .*(?:BACK|OFF|UP)",
    "where": r"WHERE .*(?:GO|GOES)|CELLS?|COORDINATES|DIRECTION|DOWN|ACROSS|VERTICAL\w*|CROSS\w*|POSITION|SPOT|MOVE",
}
_OF_THE_RACE = re.compile(
    r"\b(?:HOWS|HOW (?:IS|ARE|FAR|CLOSE)|WHOS|WHO IS|AM I|IS \w+) .*(?:DOING|GETTING ON|AHEAD|"
    r"BEHIND|WINNING|LOSING|LEAD\w*|CLOSE|DONE)\b"
)


def is_a_question(words: Sequence[str]) -> bool:
    return len(words) > 2 and bool(_QUESTION.match(" ".join(words)))


def is_in_general(words: Sequence[str]) -> bool:
    """Whether the words ask how the game works, and so are no request for a move."""
    return bool(_IN_GENERAL.search(" ".join(words)))


def is_about_the_race(words: Sequence[str]) -> bool:
    """Whether the words ask how a player is doing, which the board shows."""
    return bool(_OF_THE_RACE.search(" ".join(words)))


def topic(words: Sequence[str]) -> str:
    """Returns what a question is about, or "" if it is nothing that has an answer of its own."""
    sentence = " ".join(words)
    return next((name for name, form in _TOPICS.items() if re.search(rf"\b(?:{form})\b", sentence)), "")
