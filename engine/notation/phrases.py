"""Reads a message by the phrases of the table's language, and by the English ones that the bot's messages quote.

A message is cut into clauses at its commas and at its language's "and". Each clause must be a whole phrase or one move
of the notation, or there is no reading at all. A cell and a direction may stand anywhere in a clause that lays a word.
"""

from contextlib import suppress
from functools import cache
from itertools import groupby

from engine.board.alphabet import Alphabet
from engine.board.grid import Cell
from engine.board.tiles import WILD
from engine.moves import (
    Again,
    Ask,
    Call,
    Cut,
    Either,
    Flip,
    FreeWild,
    Keep,
    Lift,
    LookUp,
    Move,
    Paste,
    Place,
    Reattach,
    Swap,
    TakeLoose,
    Turn,
    Yes,
)
from engine.notation.english.reading import CHAT
from engine.notation.parser import cell_and_direction, parse
from engine.notation.phrasebook import STOPS, Phrasebook, Slots, is_a_question, own_phrases, words_of
from engine.notation.wishes import Reading, Scene, Thing, Where, Wish
from engine.replies import Refusal
from engine.value import Value, replace

COMMANDS: dict[str, Move] = {
    **{name: Again(name) for name in ("undo", "redo", "next")},
    **{name: Ask(name) for name in ("grid", "help", "hint", "shuffle")},
    **{name: Call(name) for name in ("peel", "bananas")},
    "done": Call("due"),
    "stuck": Call("stuck?"),
    "leave": Call("leave?"),
    "reattach": Reattach(),
    "take_loose": TakeLoose(),
    "clear": Paste({}),
    "flip_grid": Flip(),
    "dump_wild": Call("dump", WILD),
}
TALK = ("yes", "no", "thanks", "hello", "chat")
_LAYING = ("through", "wild", "swap", "move", "place_word", "place")
_OTHERS = ("extend", "lift", "cut", "keep", "flip", "dump", "trade", "turn", "free_wild", "look_up")
IN_A_HAND = (*TALK, *COMMANDS, *_OTHERS, *_LAYING)
PARTS = ("across", "down", "at", "and", "please", "small")  # of phrases, and no request by themselves

# The English beyond the parser's that a translated message may tell a player to type.
_QUOTED = {
    "yes": "yes/ok",
    "no": "no",
    "undo": "oops",
    "reattach": "reconnect",
    "flip_grid": "flip the grid",
    "lift": "remove {old}",
    "keep": "keep only {old} [and {word}]",
    "swap": "replace {old} with {word}",
    "through": "{word} through the {letter} [of {old}]",
    "look_up": "is {word} a word",
}
_MOST_WORDS = 30
_ANY = "XXX"  # stands for a cell where a phrase has a word of the grid


@cache
def quoted_english(alphabet: Alphabet) -> Phrasebook:
    return Phrasebook(((meaning, (phrase,)) for meaning, phrase in _QUOTED.items()), alphabet)


class _Clause(Value):
    meaning: str  # "" for a move of the notation that has none of the language's words
    step: Wish | Move | None = None  # None for talk
    sure: bool = True


def read(text: str, scene: Scene) -> Reading | None:
    """Returns what a message means, or None if some of it is not understood or all of it is notation."""
    words = words_of(text, scene.allowed.alphabet)
    if len(words) > _MOST_WORDS:
        return None
    reader, clauses, is_joined = _Reader(scene), list[_Clause](), False
    whole = reader.phrase([word for word in words if word not in STOPS], (*TALK, "look_up"))
    for is_a_stop, part in groupby([] if whole else words, STOPS.__contains__):
        if not is_a_stop:
            if (found := reader.clauses(list(part))) is None:
                return None
            clauses, is_joined = clauses + found, is_joined or len(found) > 1
    clauses = [whole] if whole else clauses
    if not (is_joined or any(clause.meaning for clause in clauses)):
        return None
    return _together(clauses, is_a_question(text), words[-1] == "!", scene)


def _together(clauses: list[_Clause], asked: bool, exclaimed: bool, scene: Scene) -> Reading | None:
    steps, meanings = [one.step for one in clauses if one.step], {one.meaning for one in clauses}
    if not steps:
        if scene.offer and not asked and meanings - {"thanks", "please"} == {"yes"}:
            return Reading((Yes(),), verb="yes")
        said = next((one for one in ("no", "thanks", "hello", "yes") if one in meanings and not asked), "talk")
        return Reading((CHAT[said],), verb="no" if said == "no" else "chat")
    if Yes() in steps:
        return None
    if exclaimed and isinstance(steps[-1], Place | Swap | Wish):
        steps.append(Call("due"))
    # Beside talk, a request may have been taken back, and a bare word may be more talk.
    has_doubts = bool(meanings & {"no", "chat"}) or ("" in meanings and not meanings.isdisjoint(TALK))
    # `casa, oops` is a slip of the tongue, and `undo, casa` two moves.
    has_doubts |= any(one.meaning == "undo" for one in clauses[1:]) and meanings != {"undo"}
    return Reading(tuple(steps), all(one.sure for one in clauses) and not (asked or has_doubts), verb="phrase")


class _Reader:
    def __init__(self, scene: Scene) -> None:
        self.scene, self.alphabet = scene, scene.allowed.alphabet
        self.own = own_phrases(self.alphabet)

    def clauses(self, words: list[str]) -> list[_Clause] | None:
        """Reads what stands between two stops."""
        if whole := self._politely(words):
            return [whole]
        for before, after in self.own.around("and", words):
            if before and (first := self._politely(before)):
                rest = self.clauses(after) if after else None
                return rest and [first, *rest]
        return None

    def _politely(self, words: list[str]) -> _Clause | None:
        if len(words) > 1 and (clause := self._clause(words)):
            return clause
        bare = words
        while rest := next(self.own.around("please", bare), None):
            bare = rest[0] + rest[1]
        if not bare:
            return _Clause("please")
        clause = self._clause(bare)
        if clause is None or bare == words:
            return clause
        may_be_a_list = not clause.meaning and all(map(self.scene.in_reach, words))
        return _Clause(clause.meaning or "place", clause.step, clause.sure and not may_be_a_list)

    def _clause(self, words: list[str]) -> _Clause | None:
        if clause := self.phrase(words, IN_A_HAND):
            return clause
        cells = [word for word in words if cell_and_direction(word)]
        if len(cells) == 1 and self.own.match(["lift"], [_ANY if word in cells else word for word in words], [_ANY]):
            return _Clause("lift", parse(f"-{cells[0]}", self.alphabet)[0])
        for across, way in ((True, "across"), (False, "down")):
            for before, after in self.own.around(way, words):
                if clause := self._laying(before + after, across):
                    return clause
        return self._laying(words, None)

    def _laying(self, words: list[str], across: bool | None) -> _Clause | None:
        """Reads a clause that may have a cell, and whose direction has been taken out."""
        at = next((index for index, word in enumerate(words) if index and cell_and_direction(word)), None)
        rest, cell, is_own = words, None, across is not None
        if at and (where := cell_and_direction(words[at])):
            before = next((start for start, end in self.own.around("at", words[:at]) if start and not end), None)
            if across is not None and where[1] is not None:
                return None
            rest, cell, across = (before or words[:at]) + words[at + 1 :], where[0], across if is_own else where[1]
            if before:
                words, is_own = before + words[at:], True
        if clause := self.phrase(rest, _LAYING, cell, across):
            return clause
        with suppress(Refusal):
            (move, *more) = parse(" ".join(words), self.alphabet, self.scene.words)
            return None if more else self._notation(move, words, across if is_own else None, is_own)
        return None

    def _notation(self, move: Move, words: list[str], across: bool | None, is_own: bool) -> _Clause | None:
        move = Place(move.word) if isinstance(move, Either) and across is not None else move
        place = move.new if isinstance(move, Swap) else move
        if not isinstance(place, Place):
            return None if is_own else _Clause("", move)
        if across is not None:
            if place.across not in (None, across):
                return None
            place = replace(place, across=across)
        is_talk = place.word in words and place.cell is None and (self._is_small(place.word) or len(place.word) == 1)
        move = replace(move, new=place) if isinstance(move, Swap) else place
        return _Clause("place" if is_own else "", move, sure=not is_talk)

    def phrase(
        self, words: list[str], meanings: tuple[str, ...], cell: Cell | None = None, across: bool | None = None
    ) -> _Clause | None:
        on_grid = self.scene.words
        found = self.own.match(meanings, words, on_grid) or quoted_english(self.alphabet).match(
            meanings, words, on_grid
        )
        if found is None:
            return None
        meaning, slots = found
        if meaning in TALK or meaning in COMMANDS:
            return _Clause(meaning, COMMANDS.get(meaning))
        if meaning == "trade":  # a dump can't be undone, and this may speak of the grid's tile
            return _Clause(meaning, Call("dump", slots["letter"]), sure=slots["letter"] not in self.scene.laid)
        # `put that` names no word, unlike `put the word that`.
        is_vague = meaning != "place_word" and cell is None and self._is_small(slots.get("word", ""))
        return _Clause(meaning, _step(meaning, slots, cell, across), sure=not is_vague)

    def _is_small(self, word: str) -> bool:
        return any(word in self.own.vocabulary(part) for part in PARTS) or bool(self.own.match(TALK, [word]))


def _step(meaning: str, slots: Slots, cell: Cell | None, across: bool | None) -> Wish | Move:
    word, old, letter = (slots.get(name, "") for name in ("word", "old", "letter"))
    place = Place(word or old, cell, across)
    through = Where("through", Thing(old, letter, tiles=len(letter)))
    steps: dict[str, Wish | Move] = {
        "place": place,
        "place_word": place,
        "through": Wish("place", (Thing(word),), where=(through,), across=across, cell=cell),
        "extend": Wish("place", (Thing(letters=letter, tiles=1),), where=(Where("onto", Thing(old)),)),
        "wild": replace(place, wild=letter),
        "swap": Swap(old, place),
        "move": Swap(old, place),
        "flip": Wish("flip", (Thing(old),)),
        "lift": Lift(old),
        "cut": Cut(old),
        "keep": Keep(tuple(filter(None, (old, word)))),
        "dump": Call("dump", letter),
        "turn": Turn(letter, slots.get("face", "")),
        "free_wild": FreeWild(letter),
        "look_up": LookUp(word),
    }
    return steps[meaning]


def named_rival(text: str, alphabet: Alphabet) -> str:
    """The name or number in a message that only chooses a party tile's victim, or ""."""
    words = [] if is_a_question(text) else [word for word in words_of(text, alphabet) if word != "!"]
    found = own_phrases(alphabet).match(["aim"], words)
    return found[1]["rival"] if found else ""
