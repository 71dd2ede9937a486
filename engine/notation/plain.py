"""Reads a message in plain words, such as `could you take cat back please`, as moves.

The notation reads every word as one to place. Plain talk is a second reading of the same message, and
`actions/meaning.py` chooses between the two.

It does not parse English. A message is cut into clauses, and in each the cues of `vocabulary.py` are picked out and
the small words set aside. What remains are the words, tiles and cells to act on. The first rule of `wishes.py` that was
cued, and that finds what it needs among them, gives the clause's moves. If something was left over, or the player only
wondered aloud, the reading is not `sure`, and is offered rather than played.
"""

import re
from dataclasses import dataclass, replace

from engine.board.grid import MAX_SPAN
from engine.moves import Again, Ask, Call, Cut, Lift, LookUp, Move, Place, Remark, Swap, Yes, meant
from engine.notation import clauses, topics, vocabulary, whereabouts, wishes
from engine.notation.clauses import Clause, Scene
from engine.notation.parser import parse
from engine.notation.wishes import Wish
from engine.notation.writing import written
from engine.replies import Refusal

MAX_TALK = 200  # characters; a longer message is read only as notation

_IN_SERVERS_ONLY = ("record", "season", "server", "tournament", "wordlist")
_LOOK_UPS = [re.compile(form.replace("_", f"([A-Z]{{2,{MAX_SPAN}}})\\b")) for form in vocabulary.LOOK_UPS]
_SECOND_THOUGHTS = re.compile(r"\?\s*no\b", re.IGNORECASE)  # the question has been answered already
_CUE_OPENINGS = {cue[0] for cue in vocabulary.CUES}
_ASIDES = ("oops", "stuck", "help")  # dropped from a message that goes on to ask for something else
DECLINED = Remark("All right: nothing has changed.")
_ADD_A_COMPUTER = Remark(
    "Press **Add computer** on your table's card, and choose how good it is. `/new` opens a table if you have none.",
    ok=False,
)
_CHAT = {
    "no": DECLINED,
    "thanks": Remark("You're welcome!"),
    "greeting": Remark("Hello! Type a word to place it, or `help`."),
    "chat": Remark("🍌 I'm no good at chat, but type a word and I'll place it. `help` lists the other moves."),
    "yes": Remark("👍 Type a word when you are ready."),
}
_USAGE = {
    "lift": "Say which word to lift, as in `take crate`.",
    "replace": "Say which word and what replaces it, as in `cat>coast`.",
    "dump": "Say which tile, as in `dump q`.",
    "cut": "Say which word to cut, as in `cut crate`.",
    "move": "Say what to move and where, as in `move crate h8 down`.",
    "place": "Type the word that you want to place, such as `crate`.",
}


@dataclass(frozen=True, slots=True)
class PlainTalk:
    """What a message means as plain talk."""

    moves: tuple[Move, ...]
    sure: bool = True  # if not, the moves are only to be offered
    verb: str = ""  # the cue for the first move, if it had one
    about_the_grid: bool = False  # a verb is followed by a word that is on the grid, so it is hardly a word to place
    words: tuple[str, ...] = ()  # all of the message's words
    topic: str = ""  # the rule or move that it asks about; the answer then takes the place of `moves`


def has_a_cue(text: str) -> bool:
    """A quick look. A message with none that works as notation need not be read again."""
    return not _CUE_OPENINGS.isdisjoint(re.findall("[A-Z]+", text.upper()))


def read(text: str, scene: Scene, offer: tuple[Move, ...] = ()) -> PlainTalk | None:
    """Returns the plain reading of a message, or None if it has none. `offer` is what a yes would accept."""
    if len(text) > MAX_TALK or "```" in text:
        return None
    parts = clauses.split(text, scene.runs)
    if command := _slash_command(text, parts):
        return PlainTalk((command,))
    words = tuple(token for part in parts for token in part)
    if not parts and not text.isascii():
        parts = [[vocabulary.EMOJI[char]] for char in text if char in vocabulary.EMOJI][:1] or [["LOL"]]
    if scene.rack and len(parts) > 1 and clauses.cue_at(parts[-1], 0)[1] & {"peel", "bananas"}:
        scene = replace(scene, word_is_due=True)
    heard, asked = [], "?" in _SECOND_THOUGHTS.split(text)[-1]
    for part in parts:
        clause, wish = _hear(part, scene, asked)
        heard.append((clause, wish))
        named = list((clause.letters or clause.words).values())
        if len(named) == 1:
            scene = replace(scene, named=named[0])
    reading = _together(heard, scene, offer)
    if question := _question(parts, reading, scene):
        return replace(question, words=words)
    return reading and replace(reading, words=words, about_the_grid=_is_about_the_grid(heard, scene))


def _question(parts: list[list[str]], reading: PlainTalk | None, scene: Scene) -> PlainTalk | None:
    """The reading of a question about the game, or None if the message is none, or asks for a move."""
    words = next((part for part in parts if topics.is_a_question(part)), None)
    if words is None:
        return None
    if topics.is_about_the_race(words):
        return PlainTalk((Ask("grid"),))
    first = reading.moves[0] if reading else _CHAT["chat"]
    is_unanswered = first in [_CHAT["chat"], Ask("help"), *(Remark(how, ok=False) for how in _USAGE.values())]
    is_a_request = reading and reading.sure and isinstance(first, Place | Lift | Cut | Swap)
    looks_up = isinstance(first, LookUp) and _look_up(words) and not first.word.endswith("S")
    if is_unanswered or (topics.is_in_general(words) and not is_a_request and not looks_up):
        topic = topics.topic(words)
        if topic in ("lift", "undo", "dump") and first == Ask("help"):
            return None  # `how do i dump` is answered by the help, with the moves that go with it
        return PlainTalk((Ask("help"),), topic=topic) if topic or is_unanswered else None
    return None


def read_between_hands(text: str) -> str | LookUp | Remark:
    """Reads a message from someone who is in no hand.

    Returns a wish of `vocabulary.BETWEEN_HANDS`, a word to look up, an answer that names a slash command, or "".
    """
    if len(text) > MAX_TALK or "```" in text:
        return ""
    try:
        parts = clauses.split(text)
    except Refusal:
        return ""
    if command := _slash_command(text, parts):
        return command
    words = [token for part in parts for token in part]
    if look_up := _look_up(words):
        return look_up
    if named := [vocabulary.SLASH_COMMANDS[word] for word in words if word in vocabulary.SLASH_COMMANDS]:
        return _use(named[0])
    found: set[str] = set()
    index, understood = 0, True
    while index < len(words):
        span, cued = clauses.cue_at(words, index, vocabulary.BETWEEN_HANDS)
        found |= cued
        understood &= bool(cued) or words[index] in vocabulary.WITH_A_START
        index += len(span) or 1
    if "computer" in found:
        return _ADD_A_COMPUTER
    if not understood:
        found.discard("split")  # it starts a hand, so `not ready` and `again tomorrow` must not
    if not found and topics.is_a_question(words) and topics.topic(words):
        return "help"
    order = ("replay", "hint", "help", "leave", "split", "thanks", "greeting", "chat")
    return next((wish for wish in order if wish in found), "")


def _slash_command(text: str, parts: list[list[str]]) -> Remark | None:
    """The answer to a slash command that came as text, unless it is one that can be typed as a move."""
    name = parts[0][0] if parts and text.lstrip().startswith("/") else ""
    if name in ("NEW", "JOIN", "TABLE", "TABLES") or name.lower() in _IN_SERVERS_ONLY:
        return _use(name.lower())
    return _use(vocabulary.SLASH_COMMANDS[name]) if name in vocabulary.SLASH_COMMANDS else None


def _use(command: str) -> Remark:
    where = " in a server" if command in _IN_SERVERS_ONLY else ""
    return Remark(
        f"Use `/{command}`{where} for that: pick it from the list that opens when you type a slash.", ok=False
    )


def _look_up(words: list[str]) -> LookUp | None:
    sentence = " ".join(words)
    for form in _LOOK_UPS:
        if (match := form.search(sentence)) and match[1] not in vocabulary.NEVER_LOOKED_UP:
            return LookUp(match[1])
    return None


def _hear(part: list[str], scene: Scene, asked: bool) -> tuple[Clause, Wish | None]:
    """Sorts a clause and finds its wish. If that is not plain as typed, it tries again with its slips mended."""
    clause = clauses.sort(part, scene)
    wish = _wish(clause, scene, asked)
    mended = clauses.respelled(clause, scene)
    spelled_so = wish and wish.sure and wish.verb in ("place", "check") and len(wish.moves) >= len(clause.words)
    if mended == part or spelled_so:  # a word to place or look up is taken as typed
        return clause, wish
    second = clauses.sort(mended, scene)
    guess = _wish(second, scene, asked)
    if guess and (guess.verb or len(part) > 1):
        return second, replace(guess, sure=False)
    return (second, None) if "thanks" in second.cues else (clause, wish)


def _wish(clause: Clause, scene: Scene, asked: bool) -> Wish | None:
    """What one clause asks for, or None if it is only chat or is not understood."""
    if look_up := _look_up(clause.tokens):
        it = scene.named if len(scene.named) > 1 else scene.latest if "SPELLED" in clause.tokens else ""
        return Wish((LookUp(it) if it and look_up.word == "IT" else look_up,), verb="check")
    if clause.has_symbols:
        return _in_notation(clause, scene)
    first_cue = min((span.start for span in clause.cues.values()), default=0)
    negated = any(word in vocabulary.NEGATIONS and index < first_cue for index, word in clause.small.items())
    if negated and not clause.cues.keys() & {"check", "look", "hint", "help"}:
        clause.cues = {"no": range(0)}
        return None
    for needs_no_cue in (wishes.other_crossing, wishes.tile_next_to, wishes.words_with_and):
        if wish := needs_no_cue(clause, scene):
            return wish
    for name, rule in wishes.RULES:
        if name in clause.cues and (wish := rule(clause, scene)):
            hedged = negated or not vocabulary.HEDGES.isdisjoint(clause.small.values())
            return _asking(clause, scene, replace(wish, verb=name, sure=wish.sure and not hedged), asked)
    return _with_no_verb(clause, scene, asked)


def _asking(clause: Clause, scene: Scene, wish: Wish, asked: bool) -> Wish:
    """`can i play qi?` without the tiles for it is about the word list, and `dump q?` only wonders."""
    match wish.moves:
        case (Place(word, None, None),) if clause.tokens[:2] == ["CAN", "I"] and not scene.could_make(word):
            return Wish((LookUp(word),), verb="check") if word in scene.allowed else wish
        case (Call("dump"),) if asked:
            return replace(wish, sure=False)
    return wish


def _in_notation(clause: Clause, scene: Scene) -> Wish | None:
    """A clause such as `please -cat` is notation, once its polite words are gone."""
    try:
        return Wish(parse(" ".join(token for token in clause.tokens if token not in vocabulary.POLITE), scene.runs))
    except Refusal:
        return None


def _with_no_verb(clause: Clause, scene: Scene, asked: bool) -> Wish | None:
    """`coat please`, `coat going down`, `cat to coat`, `cat off`, `qi?`, and the notation's own `n`, `u` and `y`."""
    words = list(clause.words.values())
    old, new = [word for word in words if word in scene.runs], [word for word in words if word not in scene.runs]
    plain = [token for token in clause.tokens if token not in vocabulary.POLITE]
    shares_a_letter = any(tile in word and tile in scene.laid for tile in clause.tiles for word in new[:1])
    crosses = clause.crosses or (shares_a_letter and clause.tokens[1:2] == ["WITH"])
    says_where = bool(clause.cells) or clause.across is not None or crosses
    if len(words) == 1 and words[0] in vocabulary.SLASH_COMMANDS and not says_where:
        return None
    if plain in (["N"], ["U"], ["Y"]):
        return _in_notation(clause, scene)
    if asked and len(words) == 1 and plain == words and len(words[0]) <= MAX_SPAN:
        return Wish((LookUp(words[0]),))
    if len(old) == len(new) == 1 and (clause.has(("NOT",)) or clause.before(max(clause.words)) in ("TO", "FOR")):
        return Wish((Swap(old[0], Place(new[0])),), sure=False) if scene.has_letters(new[0]) else None
    if old and not any(map(scene.in_reach, new)) and not says_where and clause.has(vocabulary.GOING):
        return Wish(tuple(map(Lift, old)), sure=False)
    about_a_tile = len(clause.letters) == 1 and clause.small and not any(map(scene.could_make, words))
    to_lay = says_where or clause.has(("ADD", *vocabulary.NEXT_TO.keys() - {"LEFT", "OVER", "RIGHT"}))
    if about_a_tile and not to_lay and not clause.cues.keys() & {"chat", "flip"}:
        return wishes.dump(clause, scene)  # whoever speaks of one tile most likely wants to be rid of it
    is_notation = not (clause.small or clause.cues) and clause.across is None
    if is_notation or (len(words) > 1 and not (clause.small or clause.cues or old)):
        return _in_notation(clause, scene)
    then_a_spot = len(new) == 1 and plain[:1] == new and whereabouts.says_where(plain[1:], scene.runs)
    if says_where or then_a_spot or (len(new) == 1 and plain == new):
        return wishes.place(clause, scene)
    # A sentence may only happen to hold a word that could be placed.
    in_reach = [word for word in new if scene.in_reach(word)]
    stands_out = len(in_reach) == 1 and (in_reach == new or in_reach[0] in (plain[0], plain[-1]))
    if stands_out or (clause.letters and old):
        wish = wishes.place(clause, scene)
        return wish and replace(wish, sure=wish.sure and len(clause.tokens) < 4 and not clause.cues)
    return None


def _together(heard: list[tuple[Clause, Wish | None]], scene: Scene, offer: tuple[Move, ...]) -> PlainTalk | None:
    """Makes one reading of a message's clauses."""
    heard = _after_second_thoughts(heard)
    if any(clause.small or clause.cues.keys() & _CHAT.keys() for clause, _ in heard) and len(heard) > 1:
        heard = [(clause, None if _is_an_aside(clause, wish, scene) else wish) for clause, wish in heard]
    asked = [wish for _, wish in heard if wish]
    asked = [wish for wish in asked if wish.verb not in _ASIDES] or asked[-1:]
    if any(wish.verb for wish in asked):
        asked = [wish for wish in asked if wish.verb or wish.sure]  # a guess gives way to a request
    rest = [clause for clause, wish in heard if not wish]
    cued = {name for clause, _ in heard for name in clause.cues}
    moves: list[Move] = []
    for wish in asked:
        if tuple(moves[-len(wish.moves) :]) != wish.moves:  # `undo, go back` asks once
            moves += wish.moves
    if offer and _accepts([clause for clause, _ in heard], moves, offer):
        return PlainTalk((Yes(),), verb="yes")
    cancels = any(clause.said("undo").startswith("CANCEL") for clause, _ in heard)
    if not moves or (offer and moves == [Again("undo")] and "no" in cued and (cancels or asked[0].verb == "oops")):
        return _no_move(rest, cued)
    calls = [move for move in moves if isinstance(meant(move), Call)]
    moves = [move for move in moves if move not in calls] + calls[-1:]
    strange = [clause for clause in rest if not _CHAT.keys() & clause.cues]
    understood = not any(clause.has_symbols or set(clause.words.values()) - {scene.named} for clause in strange)
    dumps = any(isinstance(move, Call) and move.name == "dump" for move in moves)
    sure = all(wish.sure for wish in asked) and understood and not (dumps and cued & {"no", "chat"})
    return PlainTalk(tuple(moves), sure or all(map(_is_harmless, moves)), asked[0].verb)


def _after_second_thoughts(heard: list[tuple[Clause, Wish | None]]) -> list[tuple[Clause, Wish | None]]:
    """Drops what the message itself takes back, as `cat, no wait, coat` does."""
    for index, (clause, wish) in reversed(list(enumerate(heard))):
        takes_back = not wish and "no" in clause.cues and not clause.words
        earlier, later = ([wish for _, wish in part if wish] for part in (heard[:index], heard[index:]))
        if takes_back and earlier and later and all(isinstance(one.moves[0], Place) for one in (earlier[-1], later[0])):
            return heard[index:]
    return heard


def _is_an_aside(clause: Clause, wish: Wish | None, scene: Scene) -> bool:
    """Whether a clause of a chatty message is bare words that cannot be meant for the grid, as in `thanks, pal`."""
    is_bare = wish is not None and not wish.verb and 0 < len(clause.words) == len(clause.tokens) - len(clause.letters)
    return is_bare and not any(map(scene.could_make, clause.words.values()))


def _accepts(said: list[Clause], moves: list[Move], offer: tuple[Move, ...]) -> bool:
    """Whether a message says yes, and at most repeats what was offered, as `yes, dump it` does.

    An offer may be a dump or leaving, so anything more in the message makes it no acceptance: `ok, undo that`.
    """
    if not said or "yes" not in said[0].cues or any("no" in clause.cues for clause in said):
        return False
    if moves and all((Call("leave") if move == Call("leave?") else move) in offer for move in moves):
        return True
    match offer[0]:
        case Call("dump"):
            echo = "dump"
        case Place():
            echo = "place"
        case _:
            echo = "yes"
    for clause in said:
        cued = {index for name in ("yes", "thanks", echo) for index in clause.cues.get(name, ())}
        if any(token not in vocabulary.WITH_A_YES for index, token in enumerate(clause.tokens) if index not in cued):
            return False
    return True


def _no_move(rest: list[Clause], cued: set[str]) -> PlainTalk | None:
    """The answer to a message that asks for no move: how to finish a request, a slash command, or a friendly word."""
    words = [token for clause in rest for token in clause.tokens]
    unknown = [word for clause in rest for word in clause.words.values()]
    if len(unknown) == 1 and unknown[0] in vocabulary.SLASH_COMMANDS:
        return PlainTalk((_use(vocabulary.SLASH_COMMANDS[unknown[0]]),))
    is_a_sentence = len(words) > 2 and any(clause.small for clause in rest)
    if unknown and not is_a_sentence and not cued & _CHAT.keys():
        return None
    if words[:1] == ["TURN"]:
        return None  # the notation's own refusal explains a Duel's cubes
    if "no" not in cued and (lacking := [name for name in _USAGE if name in cued]):
        about_tiles = "dump" in cued and not unknown and {"DUMP", "SWAP", "TRADE", "TILE", "LETTER"} & {*words}
        if len(words) == 1 or not (unknown or "chat" in cued):
            return PlainTalk((Remark(_USAGE["dump" if about_tiles else lacking[0]], ok=False),))
    if is_a_sentence or cued & _CHAT.keys():
        return PlainTalk((next((remark for name, remark in _CHAT.items() if name in cued), _CHAT["chat"]),))
    return None


def _is_harmless(move: Move) -> bool:
    """Whether a move changes nothing, or itself asks first, so that there is no need to offer it."""
    return isinstance(move, LookUp) or move in (Ask("grid"), Ask("help"), Call("leave?"), Call("stuck?"))


def _is_about_the_grid(heard: list[tuple[Clause, Wish | None]], scene: Scene) -> bool:
    """Whether the message opens with a verb and a word of the grid, as `remove cat` does.

    `take`, `move` and `clear all` do not count, since the notation knows them.
    """
    if not heard or not heard[0][1] or heard[0][0].tokens[:2] == ["CLEAR", "ALL"]:
        return False
    clause, wish = heard[0][0], heard[0][1]
    match wish.moves[0]:
        case Lift(word) | Cut(word) | Swap(word) | LookUp(word) if word in scene.runs and word in clause.tokens:
            verb = clause.before(clause.tokens.index(word))
            return verb not in ("TAKE", "MOVE") and (verb == "CHECK" or verb == clause.said(wish.verb) != "")
    return False


def command_for(reading: PlainTalk) -> str:
    """A sentence that names the command, for when its cue was taken as a word to place. It is "" for mere chat."""
    match reading.moves:
        case (Again("undo"),):
            return "To undo, type `u` or `undo`."
        case (Ask("grid"),):
            return "To see your board, type `grid`."
        case (Call("due"),):
            return "To call Peel or Bananas, type `!`."
        case (Call("leave?"),):
            return "To leave, use `/leave`."
        case (Yes(),):
            return "To accept an offer, type `y`."
    return f"For the command, type `{written(reading.moves)}`." if reading.verb else ""
