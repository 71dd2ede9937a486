"""Cuts a message in plain words into clauses, and sorts the words of each by the part that they play."""

import re
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from engine.board.accents import fold_accents
from engine.board.grid import Cell, Run
from engine.board.tiles import ALPHABET
from engine.notation import vocabulary, whereabouts
from engine.notation.parser import cell_and_direction
from engine.notation.tokens import COMMA, NEW_LINE, tokens

_DECORATION = re.compile(r"<a?:\w+:\d+>|<[@#][!&]?\d+>|:[a-z_]+:|(?<!\w)[:;=]-?[()DPp/](?!\w)|<3|\b[xX]D\b")
_NOT_TEXT = re.compile(r"[^\x00-\x7f‐-―‘-„…→]")
_PAUSE = re.compile(r"(?:\.+|…)(?=\s|$)|\.{2,}|(?<=\w) [-‐-―]+ |(?<=\w)[–—](?=\w)")
_LONGEST_CUE = max(map(len, vocabulary.CUES))
_STRETCHED = re.compile(r"([A-Z])\1{2,}")
_KNOWN = {word for cue in vocabulary.CUES for word in cue} | vocabulary.SMALL_WORDS
_LEADS_TO_A_WORD = ("IT", "THAT", "TO", "INTO", "FOR", "WITH")
_ANSWERS = {"yes", "no", "oops"}
_NAME_WORDS = {"place", "lift", "cut", "move", "flip", "replace"}  # the wishes whose cues a word of the grid may follow


@dataclass(frozen=True, slots=True)
class Scene:
    """What the player can see, without which `swap q` and `swap cat` could not be told apart."""

    runs: Mapping[str, Run] = field(default_factory=dict)  # the grid's words
    rack: str = ""
    laid: str = ""  # the letters on the grid
    latest: str = ""  # the word that was played last
    allowed: Container[str] = ()
    hints: bool = False  # whether they may have one
    named: str = ""  # the word or the tile that the message has just spoken of
    turned_down: bool = False  # their last word was refused or only offered, so it is not `latest`
    word_is_due: bool = False  # they have just had a hint, or are about to call with tiles still to place

    def has_letters(self, word: str) -> bool:
        return all(word.count(char) <= (self.rack + self.laid).count(char) for char in word)

    def could_make(self, word: str) -> bool:
        """Whether the word is allowed, and the player has its letters somewhere."""
        return self.has_letters(word) and word in self.allowed

    def in_reach(self, word: str) -> bool:
        """Whether the rack makes the word with at most one letter of the grid, so that it may be meant as a word."""
        return self.could_make(word) and sum(max(0, word.count(c) - self.rack.count(c)) for c in set(word)) <= 1


@dataclass
class Clause:
    """One request, such as `could you put fauna down at h8`. Each dict is keyed by position in `tokens`."""

    tokens: list[str]
    cues: dict[str, range] = field(default_factory=dict)  # each wish that was cued, and where its first cue stands
    words: dict[int, str] = field(default_factory=dict)  # neither cues nor small, and so words to act on
    letters: dict[int, str] = field(default_factory=dict)
    small: dict[int, str] = field(default_factory=dict)
    cells: list[Cell] = field(default_factory=list)
    across: bool | None = None
    has_symbols: bool = False  # such as `-cat` or `cat>coat`, which only the notation reads

    def has(self, words: Container[str]) -> bool:
        return any(token in words for token in self.tokens)

    @property
    def tiles(self) -> list[str]:
        """The letters that are spoken of as tiles, and not as places to cross."""
        return [letter for index, letter in self.letters.items() if not whereabouts.is_crossed(self.tokens, index)]

    @property
    def crosses(self) -> bool:
        return len(self.tiles) < len(self.letters)

    def said(self, wish: str) -> str:
        """The cue that was used for a wish, or ""."""
        return " ".join(self.tokens[index] for index in self.cues.get(wish, ()))

    def before(self, index: int) -> str:
        """The token before that position, looking past `the` and its kind."""
        earlier = (token for token in reversed(self.tokens[:index]) if token not in ("THE", "A", "AN", "MY", "WORD"))
        return next(earlier, "")


def split(text: str, on_grid: Container[str] = ()) -> list[list[str]]:
    """Returns the tokens of each clause, without emoji, mentions or punctuation."""
    text = _DECORATION.sub(" ", fold_accents(text))
    if any(map(str.isalpha, text)):
        for pattern, words in vocabulary.SPELLED_OUT.items():
            text = re.sub(pattern, words, text, flags=re.IGNORECASE)
    text = _NOT_TEXT.sub(" ", text)
    text = re.sub(r"(?<=[A-Za-z]):|^\s*[/!]|[()](?=\s|$)|(?<!\S)\((?!\w\))", " ", _PAUSE.sub(", ", text))
    found = [_unstretched(token) for token in tokens(text) if isinstance(token, str)]
    clauses: list[list[str]] = [[]]
    for index, token in enumerate(found):
        joins_two = token in ("AND", "BUT", "SO") and _starts_a_request(found[index + 1 :])
        if token in (COMMA, NEW_LINE, "!", "?", "THEN") or joins_two:
            clauses.append([])
        else:
            clauses[-1].append(token)
    joined: list[list[str]] = []
    for clause in filter(None, clauses):
        if joined and _goes_on(joined[-1], clause, on_grid):
            joined[-1] += clause
        else:
            joined.append(clause)
    return joined


def _goes_on(before: list[str], clause: list[str], on_grid: Container[str]) -> bool:
    """Whether a clause only finishes the one before: `cat at h8, downwards`, `remove cat, dog`, `not cat, coat`."""
    rest = [token for token in clause if token not in vocabulary.SMALL_WORDS or token in on_grid]
    if any(len(part) == 2 and part[0] == "NOT" and part[1] in on_grid for part in (before, clause)):
        return True
    lifts = before[-1] in on_grid and any("lift" in cue_at(before, index)[1] for index in range(len(before)))
    if lifts and rest and all(token in on_grid and token not in before for token in rest):
        return True
    if whereabouts.says_where(clause, on_grid) and (len(clause[0]) > 1 and clause[0] not in on_grid):
        return True
    return bool(rest) and all(token in vocabulary.DIRECTIONS or cell_and_direction(token) for token in rest)


def cue_at(
    words: Sequence[str], index: int, cues: Mapping[tuple[str, ...], frozenset[str]] = vocabulary.CUES
) -> tuple[range, frozenset[str]]:
    """Returns where the longest cue that starts at `index` stands, and its wishes. Both are empty if there is none."""
    for end in range(min(len(words), index + _LONGEST_CUE), index, -1):
        if wishes := cues.get(tuple(words[index:end])):
            return range(index, end), wishes
    return range(0), frozenset()


def sort(words: list[str], scene: Scene) -> Clause:
    """Finds the cues in a clause's tokens, and what they might act on."""
    clause = _sorted(words, scene)
    if all(word in scene.runs for word in clause.words.values()) and (head := _head(words, scene)) is not None:
        return _sorted(words, scene, named=head)
    verbs = [span for wish, span in clause.cues.items() if wish in ("place", "replace")]
    of_a_word = bool(clause.words) and not clause.cues and clause.has(("NOT", "TO", "FOR"))
    if (verbs or of_a_word) and not clause.letters and all(word in scene.runs for word in clause.words.values()):
        # The verb lacks a word, so that may be one that was taken for a cue or a filler, as in `make rain main`.
        in_a_cue = {index for span in clause.cues.values() if len(span) > 1 or span in verbs for index in span}
        for index, word in reversed(list(enumerate(words))):
            is_free = index not in in_a_cue and word not in vocabulary.GRAMMAR and word not in vocabulary.DIRECTIONS
            replaces = "replace" in clause.cues and words[index - 1 :] in ([lead, word] for lead in _LEADS_TO_A_WORD)
            has_tiles = scene.could_make(word) if replaces else scene.in_reach(word)
            if is_free and word not in scene.runs and has_tiles and _is_an_object(clause, index):
                return _sorted(words, scene, named=index)
    return clause


def _head(words: list[str], scene: Scene) -> int | None:
    """Returns the position of a cue or a small word that heads its clause as the word to place, if one does.

    It is followed only by where it goes, as in `now nuke off the k`, or stands alone when a word is due.
    """
    index = next((index for index, word in enumerate(words) if word not in vocabulary.OPENERS), len(words) - 1)
    word, rest = words[index], words[index + 1 :]
    span, wishes = cue_at(words, index)
    if len(span) > 1 or wishes & _ANSWERS or word in scene.runs or word not in scene.allowed:
        return None
    if not rest:
        is_chat = wishes <= {"chat", "greeting"} and word not in vocabulary.POLITE
        return index if scene.word_is_due and is_chat and scene.in_reach(word) else None
    if word in vocabulary.PRONOUNS or not whereabouts.says_where(rest, scene.runs):
        return None
    if word in vocabulary.DIRECTIONS or word in vocabulary.CROSSING | vocabulary.STARTING | vocabulary.ENDING:
        return None
    crosses = any(
        len(token) == 1 and token in word and whereabouts.is_crossed(rest, at) for at, token in enumerate(rest)
    )
    if wishes & _NAME_WORDS:  # `take off the t` and `move to the e` use their verbs as verbs
        return index if crosses and rest[0] not in ("OFF", "TO") and not any(map(scene.runs.get, rest)) else None
    is_chat = wishes <= {"chat", "greeting"} and word not in ("GO", "GOES", "GOING")
    return index if crosses or (is_chat and scene.in_reach(word)) else None


def _is_an_object(clause: Clause, index: int) -> bool:
    """Whether a token stands where a verb's word would. The NO and the BACK of `no put it back` do not."""
    earlier, later = clause.tokens[:index], clause.tokens[index + 1 :]
    if later[:1] in (["INSTEAD"], ["NOT"], ["RATHER"]) or later[:2] == ["IN", "PLACE"]:
        return not cue_at(clause.tokens, index)[1] & _ANSWERS
    if not earlier or earlier[-1] in ("THE", "MY"):
        return False
    if "replace" in clause.cues or "place" not in clause.cues:
        return index >= clause.cues.get("replace", range(0)).stop
    between = earlier[clause.cues["place"].stop :]
    return index >= clause.cues["place"].stop and all(word in ("DOWN", "IN", "A", "AN", "WORD") for word in between)


def _sorted(words: list[str], scene: Scene, named: int | None = None) -> Clause:
    clause, index = Clause(words), 0
    while index < len(words):
        span, wishes = cue_at(words, index)
        if len(span) > 1 and len(cue_at(words, span.stop - 1)[0]) > len(span):
            span, wishes = cue_at(words[: index + 1], index)  # `i have` gives way to `have to go`
        if len(span) < 2 and (index == named or _is_named(clause, index, scene, bool(wishes))):
            clause.words[index] = words[index]
        elif wishes:
            for wish in wishes:
                clause.cues.setdefault(wish, span)
        else:
            _sort_token(clause, index)
        index += max(1, len(span))
    return clause


def _is_named(clause: Clause, index: int, scene: Scene, is_a_cue: bool) -> bool:
    """Whether a token is a word to act on, even if it is also a cue or a small word, as in `remove rack`."""
    token, rest = clause.tokens[index], clause.tokens[index + 1 :]
    if clause.tokens[max(0, index - 2) : index] == ["THE", "WORD"] and scene.could_make(token):
        return token not in vocabulary.GRAMMAR or not rest
    verb_ends = index - (clause.tokens[index - 1 : index] == ["OF"])  # as in `get rid of no`
    follows = {wish for wish, span in clause.cues.items() if span.stop in (index, verb_ends)} & _NAME_WORDS
    is_all_there_is = bool(follows) and not clause.words and all(map(_is_aside, rest))
    if token in vocabulary.GRAMMAR or token in vocabulary.DIRECTIONS:
        may_be_placed = "place" in follows and token not in vocabulary.PRONOUNS and scene.in_reach(token)
        leads_here = clause.tokens[index - 1] in ("TO", "OF", "ON", "ONTO", "BEFORE", "AFTER")
        if clause.letters and leads_here and token in scene.runs and all(map(_is_aside, rest)):
            return True  # `add d to an`
        return is_all_there_is and (token in scene.runs or may_be_placed)
    if is_a_cue:
        listed = bool(clause.words) and clause.tokens[index - 1] == "AND"
        return token in scene.runs and (listed or (bool(follows) and not any(word in scene.runs for word in rest[:1])))
    return token in scene.runs


def _is_aside(token: str) -> bool:
    """Whether a token may follow a verb's word and leave it the only one, as `down at h8 please` do."""
    where = token in vocabulary.DIRECTIONS or token in ("AT", "TO") or cell_and_direction(token)
    return bool(where) or token in ("PLEASE", "PLS", "PLZ", "NOW", "THANKS")


def _sort_token(clause: Clause, index: int) -> None:
    token = clause.tokens[index]
    if token in vocabulary.DIRECTIONS:
        # The DOWN of `put down cat across` is part of the verb.
        if clause.words or clause.tokens[index - 1] not in ("PUT", "LAY", "SET", "PLACE", "TAKE", "TEAR"):
            clause.across = vocabulary.DIRECTIONS[token]
    elif where := cell_and_direction(token):
        clause.cells.append(where[0])
        clause.across = clause.across if where[1] is None else where[1]
    elif len(token) == 1 and token.isalpha() and _is_a_tile(clause, index):
        clause.letters[index] = token
    elif token in vocabulary.SMALL_WORDS or token in vocabulary.NUMBERS or token.isdigit():
        clause.small[index] = token
    elif token.isalpha():
        clause.words[index] = token
    else:
        clause.has_symbols = True


def _is_a_tile(clause: Clause, index: int) -> bool:
    """Whether a lone letter is a tile. A, I, N, R and U are also English, as in `can u give me a hint`."""
    letter, before, after = clause.tokens[index], clause.tokens[:index], clause.tokens[index + 1 :]
    if letter not in "AINRU" or before[-1:] in (
        ["THE"],
        ["AN"],
        ["A"],
        ["MY"],
        ["THIS"],
        ["THAT"],
        ["LETTER"],
        ["ONE"],
    ):
        return True
    if (
        after[:1]
        and (after[0] in vocabulary.NEXT_TO or after[0] in ("TO", "ON"))
        and before[-1:] in ([], ["ADD"], ["PUT"])
    ):
        return True
    if before[-1:] and before[-1] in ("OTHER", "ANOTHER", *vocabulary.ORDINALS):
        return not after or after[0] in vocabulary.OF_A_SPOT
    if before[-1:] in (["THANK"], ["CAN"], ["COULD"], ["DO"], ["AM"], ["SEE"], ["LOVE"]) or after[:1] == ["TILE"]:
        return False
    return bool(before) and (not after or _is_aside(after[0]) or after[0] in ("FOR", "IN", "OF", "ON", "OUT", "BACK"))


def _starts_a_request(words: Sequence[str]) -> bool:
    index = next((index for index, word in enumerate(words) if word not in ("I", "IM", "NOW", "JUST", "PLEASE")), 0)
    return bool(cue_at(words, index)[1] - {"cut"})


def _unstretched(token: str) -> str:
    """Reads `peeeel` as `peel`, and `nooo` as `no`."""
    if not _STRETCHED.search(token):
        return token
    return next((short for short in (_STRETCHED.sub(by, token) for by in (r"\1\1", r"\1")) if short in _KNOWN), token)


def respelled(clause: Clause, scene: Scene) -> list[str]:
    """Returns the tokens with slips of the finger mended, as in `remvoe tigre`.

    A slip is no word, is one keystroke from a cue, a direction or a word of the grid, and has letters that the player
    lacks or else stands in a longer clause.
    """
    words = list(clause.tokens)
    for index, word in clause.words.items():
        if len(word) > 3 and word not in scene.allowed and (len(words) > 1 or not scene.has_letters(word)):
            likely = [*vocabulary.DIRECTIONS, *scene.runs, *vocabulary.OFTEN_MISSPELT]
            words[index] = next((other for other in likely if _is_a_slip(word, other)), word)
    return words


def slips(typed: str) -> Iterator[str]:
    """Yields every spelling that is one slip from the one typed, the likeliest kinds first."""
    cuts = [(typed[:index], typed[index:]) for index in range(len(typed) + 1)]
    yield from (start + end[1] + end[0] + end[2:] for start, end in cuts if len(end) > 1)
    yield from (start + letter + end for start, end in cuts for letter in ALPHABET)
    yield from (start + letter + end[1:] for start, end in cuts if end for letter in ALPHABET)
    yield from (start + end[1:] for start, end in cuts if end)


def _is_a_slip(typed: str, meant: str) -> bool:
    """Whether one letter was added, dropped or changed, or two were swapped."""
    same = next((index for index, pair in enumerate(zip(typed, meant, strict=False)) if pair[0] != pair[1]), None)
    if same is None:
        return abs(len(typed) - len(meant)) == 1
    typed, meant = typed[same:], meant[same:]
    return typed[1:] in (meant, meant[1:]) or typed == meant[1:] or typed == meant[1::-1] + meant[2:]
