"""Reads a message from someone who is in no hand.

Only one wish changes anything: to start. So a message starts a hand only if it asks nothing, and every word of it is
part of that wish. Every other wish is only shown something, and may be guessed from a few of the message's words.
"""

import re
from collections import Counter
from typing import Literal

from engine.board.alphabet import Alphabet
from engine.board.changes import Layout
from engine.moves import LookUp
from engine.notation.english import topics
from engine.notation.tokens import tokens
from engine.replies import Refusal
from engine.value import Value

_LONGEST = 200  # characters

Want = Literal[
    "start",
    "may start",
    "race",
    "replay",
    "share",
    "review",
    "result",
    "help",
    "privacy",
    "thanks",
    "greeting",
    "chat",
    "",
]


class SlashCommand(Value):
    """A wish that this command meets."""

    name: str

    @property
    def in_servers_only(self) -> bool:
        return self.name in ("challenge", "join", "watch", "record", "season", "server", "tournament", "wordlist")


_COMMANDS = (
    "new join leave table tables watch board daily stats standings settings export forget-me record season server "
    "tournament wordlist challenge"
)
_START = (
    r"SPLIT|REMATCH|READY|AGAIN|ANOTHER|ONE MORE(?: TIME)?|NEXT|NEW (?:GAME|HAND|ROUND)|START|RESTART|BEGIN"
    r"|DEAL(?: ME IN| US IN)?|PLAY|LETS GO|SOLITAIRE"
)
_WITH_A_START = (
    r"PLEASE|PLS|PLZ|NOW|JUST|THE|OK|OKAY|ALRIGHT|I|IM|AM|SURE|YES|YEAH|YEP|GO|AHEAD|AND|FOR|A|ONE|WE|WERE|LETS|WANT"
    r"|WANNA|ID LIKE|TO|GAME|HAND|ROUND|MORE|ALL|NEW|TOURNAMENT"
)
_ONLY_A_START = re.compile(rf"(?:(?:{_START}|{_WITH_A_START}) )+")
# The first that the message holds is its wish.
_WISHES: dict[Want | SlashCommand, str] = {
    SlashCommand("forget-me"): r"FORGET[ -](?:ABOUT )?ME|GDPR|(?:DELETE|ERASE|REMOVE|WIPE|FORGET) .*"
    r"(?:DATA|ACCOUNT|HISTORY|INFO\w*|RECORDS?|STATS|NAME|ABOUT ME)|(?:DELETE|ERASE) ME",
    SlashCommand("export"): r"EXPORT|DOWNLOAD|SPREADSHEET|CSV|COPY OF",
    "privacy": r"PRIVACY|MY DATA|(?:STORE|KEEP|KNOW) ABOUT ME",
    "share": r"SHARE|POST (?:IT|THAT|THIS|MY)",
    "replay": r"REPLAY|GIF|RECAP",
    "race": r"COMPUTERS?|CPU|AI|OPPONENT|(?:A|ANOTHER|EASY|MEDIUM|HARD|AGAINST|VS|RACE|PLAY) (?:THE )?BOTS?"
    r"|(?:AGAINST|RACE) YOU",
    "review": r"HINT|SOLUTION|WAY OUT|(?:HOW|WHAT) (?:COULD|SHOULD) I(?:VE| HAVE)|COULD I HAVE|I (?:MISS|MISSED)"
    r"|WAS IT POSSIBLE|REVIEW|ANALY[SZ]E|ANALYSIS|MY MISTAKES?|I (?:GO|DO|DID|WENT) WRONG|HOW DID I DO|DONE BETTER",
    SlashCommand("leave"): r"LEAVE|QUIT|EXIT",
    SlashCommand("table close"): r"(?:CLOSE|END|CANCEL) (?:\w+ )?(?:TABLE|SERIES|GAME)",
    SlashCommand("challenge"): r"CHALLENGES?",
    SlashCommand("daily"): r"DAILY|STREAK",
    SlashCommand("stats"): r"STATS|STATISTICS|RECORDS?|PROFILE|RATING|MY BESTS?",
    SlashCommand("standings"): r"STANDINGS|LEADERBOARD|SCORES?|SCOREBOARD|RANKINGS?|RESULTS",
    SlashCommand("settings"): r"SETTINGS|PREFERENCES|THEME|(?:DARK|LIGHT) MODE|AUTO[ -]?PEEL|SCREEN READER",
    SlashCommand("wordlist"): r"WORDLIST",
    SlashCommand("board"): r"TOUCH ?BOARD|DRAG",
    SlashCommand("new"): r"FRIENDS?|INVITE|(?:NEW|OPEN A) TABLE",
    "result": r"WHO WON|DID I (?:WIN|LOSE)|WHAT HAPPENED|RESULT|GRID|BOARD",
    "help": r"HELP|RULES|INSTRUCTIONS|HOW (?:DO|DOES|TO)",
}
_SMALL_TALK: dict[Want, str] = {
    "thanks": r"THANKS?|THX|TY|CHEERS",
    "greeting": r"HI|HELLO|HEY|HIYA|HOWDY|YO|GOOD (?:MORNING|AFTERNOON|EVENING)",
    "chat": r"GG|WP|GOOD GAME|WELL PLAYED|NICE|COOL|GREAT|FUN|WOW|LOL|HAHA\w*|BYE|GOODBYE|GOOD ?NIGHT",
}
_THE_ANSWER = re.compile(
    r"(?:PLEASE )?(?:(?:(?:SHOW|TELL|GIVE)(?: ME)? |WHATS |WHAT IS )?(?:THE )?(?:ANSWER|SOLUTION)|(?:SHOW|TELL) ME"
    r"|I (?:DONT|DO NOT) KNOW|(?:I HAVE )?NO IDEA)(?: PLEASE)?"
)
_LOOK_UP = re.compile(
    r"(?:^WORD (?:WORD )?|\b(?:CHECK|LOOK ?UP|DEFINE) (?:THE WORD )?)([^\W\d_]{2,})(?: PLEASE)?$"
    r"|\b(?:IS|ISNT|WAS|WOULD|DOES|IF) (?:THE WORD )?(?!(?:IT|THE|THIS|THAT|THERE|MY)\b)([^\W\d_]{2,}) (?:\w+ ){0,3}"
    r"(?:WORD|VALID|ALLOWED|LEGAL|REAL|OK|OKAY|ACCEPTED|PLAYABLE|DICTIONARY|LIST|COUNTS?|COUNTED|EXISTS?)\b"
)


def read(text: str, alphabet: Alphabet | None = None) -> Want | SlashCommand | LookUp:
    """Returns what the message asks for, or "" if that is not known. "may start" only wonders about a start."""
    words = _words(text, alphabet)
    sentence = " ".join(words)
    if text.lstrip().startswith("/") and words and words[0].lower() in _COMMANDS.split():
        return SlashCommand(words[0].lower())
    if look_up := _LOOK_UP.search(sentence):
        return LookUp(look_up[1] or look_up[2])
    if _holds(sentence, _START) and _ONLY_A_START.fullmatch(f"{sentence} "):
        return "may start" if asks(text) else "start"
    if wish := next((wish for wish, form in _WISHES.items() if _holds(sentence, form)), None):
        return wish
    if topics.is_a_question(words) and topics.topic(words):
        return "help"
    small_talk = (wish for wish, form in _SMALL_TALK.items() if _holds(sentence, form))
    return next(small_talk, "may start" if _holds(sentence, _START) else "")


def asks(text: str) -> bool:
    """Whether a message is a question, with or without its mark."""
    words = _words(text)
    return bool({*"?？¿❓❔"} & {*text}) or topics.is_a_question(words) or words[:2] == ["AM", "I"]


def may_be_a_move(text: str, layout: Layout, had_an_offer: bool) -> bool:
    """Whether a message that would start a hand could as well be a move, as `deal` and `play again` could.

    `split` never is, so that there is always a way to start. What answers "Are you ready?" is a move only if these
    tiles could spell it, or if it could be a yes to an offer.
    """
    words = _words(text)
    if "SPLIT" in words:
        return False
    says_ready = _holds(" ".join(words), "READY|REMATCH")
    if not says_ready and (had_an_offer or (len(words) <= 2 and _holds(" ".join(words), _START))):
        return True
    lacking = Counter("".join(words)) - Counter(tile[0] for tile in layout.rack)
    on_grid = {tile[0] for tile in layout.grid.values()}
    return len(words) == 1 and lacking.total() <= 1 and on_grid.issuperset(lacking)


def leaves_a_practice(text: str, wish: Want | SlashCommand | LookUp) -> bool:
    """Whether a message that was `read` as this wish cannot be a move, as `score` or `review h8` could be."""
    if isinstance(wish, SlashCommand):
        return text.lstrip().startswith("/") or (wish.name == "forget-me" and len(_words(text)) > 1)
    return wish in ("review", "privacy") and len(_words(text)) > 1 and asks(text)  # not read


def asks_for_the_answer(text: str) -> bool:
    """Whether a message in a practice is wholly that."""
    return bool(_THE_ANSWER.fullmatch(" ".join(_words(text))))


def _words(text: str, alphabet: Alphabet | None = None) -> list[str]:
    """None at all for a message that is too long to be talk, or that draws a grid."""
    if len(text) > _LONGEST or "```" in text:
        return []
    try:
        said = [token.strip("/") for token in tokens(text, alphabet) if isinstance(token, str)]
    except Refusal:
        return []
    return [word for word in said if any(map(str.isalnum, word))]


def _holds(sentence: str, form: str) -> bool:
    return bool(re.search(rf"\b(?:{form})\b", sentence))


def looks_back(text: str) -> bool:
    """Whether it asks for a review even in a live hand, where talk of a hint or a way out is about that hand."""
    return _holds(" ".join(_words(text)), "REVIEW|I (?:MISS|MISSED)")
