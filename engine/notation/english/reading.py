"""Reads a message in plain English, such as `could you put aid on the d of world`.

`grammar.py` accounts for every word, and `requests.py` makes steps of the clauses that ask for something. This module
weighs the rest. A reading is not `sure`, and so is only offered, if the message is a question, if it has second
thoughts, or if a word that could matter was not understood.
"""

import re
from functools import cache

from engine.moves import Again, Ask, Call, LookUp, Move, Place, Remark, Yes, meant
from engine.notation.english import topics
from engine.notation.english.grammar import GRAMMAR
from engine.notation.english.labels import ASIDES, KNOWN, PADDING, SMALL, labelled, mended, split
from engine.notation.english.requests import SAY_WHAT_REPLACES_IT, SIMPLE, Requests, Step
from engine.notation.matching import Filled
from engine.notation.wishes import Reading, Scene, Thing, Wish
from engine.text import tr
from engine.value import replace

MAX_TALK = 200  # characters; a longer message is not read as a sentence
_MOST_TOKENS, _MOST_LETTERS = 48, 14  # the work of matching grows with the square of these
_MOST_TO_RETRY = 20  # tokens; a longer message is matched only as it was typed
_AWKWARD = 6  # a match that costs more has words that no request accounts for

NOT_FOLLOWED = tr("I did not follow that, so nothing has moved. Type a word to place it, or `help`.")
CHAT = {
    "no": Remark(tr("All right: nothing has changed.")),
    "thanks": Remark(tr("You're welcome!")),
    "hello": Remark(tr("Hello! Type a word to place it, or `help`.")),
    "talk": Remark(tr("🍌 I'm no good at chat, but type a word and I'll place it. `help` lists the other moves.")),
    "yes": Remark(tr("👍 Type a word when you are ready.")),
}
_NO_REQUEST = {*CHAT, "chat", "filler", "oops", "question"}
# What to say to a verb that came with nothing to act on, by the rule that it opens.
_USAGE = {
    "SWAP": SAY_WHAT_REPLACES_IT,
    "TAKE": tr("Say which word to lift, as in `take crate`."),
    "SHIFT": tr("Say what to move and where, as in `move crate h8 down`."),
    "PUT": tr("Type the word that you want to place, such as `crate`."),
}
_VERBS = frozenset().union(*map(GRAMMAR.openers, (*_USAGE, "RID", "ALTER"))) - GRAMMAR.openers("IDLE")
# In talk beside a request, these may set a condition on it, say which word or tile, or say where it goes.
_CONDITIONS, _WHERE, _WHICH = map(GRAMMAR.openers, ("CONDITION", "WHEREABOUTS", "WHICH_ONE"))
_TAKING_BACK = frozenset({"MEAN", "MEANT", "NOT", "DONT", "WONT", "NO", "WAIT"})
_SECOND_THOUGHTS = _TAKING_BACK | {"I", "SORRY", "OOPS", "ACTUALLY", "RATHER", "ON", "AT"}
_COMMANDS = {
    name: command
    for command, names in {
        "stats": "STATS STATISTICS RECORDS PROFILE",
        "standings": "STANDINGS LEADERBOARD SCORE SCORES SCOREBOARD RANKINGS RESULTS",
        "settings": "SETTINGS PREFERENCES",
        **{name: name.upper() for name in ("daily", "export", "wordlist")},
    }.items()
    for name in names.split()
}
_SLASHED = re.compile(r"\s*/(new|join|tables?|forget-me|record|season|server|tournament|watch)\b", re.IGNORECASE)
_ANOTHER = re.compile(
    r"(?:(?:one )?more|another(?: one)?|again|something else)(?:,? (?:please|pls))?\W*", re.IGNORECASE
)
_IN_SERVERS_ONLY = ("record", "season", "server", "tournament", "wordlist")


def read(text: str, scene: Scene) -> Reading | None:
    """Returns the plain reading of a message, or None if it has none. Raises a Refusal if a request lacks a part."""
    if len(text) > MAX_TALK or "```" in text:
        return None
    typed = split(text, scene.allowed.alphabet)
    if len(typed) > _MOST_TOKENS or sum(len(token) == 1 and token.isalpha() for token in typed) > _MOST_LETTERS:
        return None
    words = [token for token in typed if token.isalnum()]
    slashed = _SLASHED.match(text)
    if slashed or (words and words[0] in _COMMANDS and (len(words) == 1 or text.lstrip().startswith("/"))):
        return _slash_command(slashed[1].lower() if slashed else _COMMANDS[words[0]])
    best, tokens = GRAMMAR.match("MESSAGE", typed, labelled(typed, typed, scene)), typed
    if best is None:
        return None
    may_retry = len(typed) <= _MOST_TO_RETRY
    if may_retry and best[0] > _AWKWARD and (bare := _without_padding(typed, scene)) != typed:
        other = GRAMMAR.match("MESSAGE", bare, labelled(bare, bare, scene))
        if other and other[0] + _AWKWARD < best[0] and len(bare) > 1:
            best, tokens, typed = other, bare, bare
    if may_retry and (respelt := [mended(token, scene) for token in typed]) != typed:
        other = GRAMMAR.match("MESSAGE", respelt, labelled(typed, respelt, scene))
        if other and other[0] + 1 < best[0]:
            best, tokens = other, respelt
    reading = _together(best[1].all("clause"), "?" in tokens, scene)
    if len(words) == 1 and tokens != typed and reading.verb == "chat" and set(words[0]) <= set(scene.rack):
        return None  # `tca` is a try at a word, and no slip for `ta`
    if len(words) == 1 and not reading.verb and words[0] in _VERBS:
        usage = next((usage for rule, usage in _USAGE.items() if words[0] in GRAMMAR.openers(rule)), None)
        return Reading((Remark(usage, ok=False),), verb="usage") if usage else reading
    # Letters that were only swapped or doubled leave no doubt, in a sentence.
    no_doubt = all(set(one) == set(other) for one, other in zip(typed, tokens, strict=True)) and len(words) > 1
    return reading if tokens == typed or no_doubt else replace(reading, sure=False)


def _without_padding(typed: list[str], scene: Scene) -> list[str]:
    """A token that could be the word to place is no padding."""
    return [
        token
        for before, token in zip(["", *typed], typed, strict=False)
        if token not in PADDING or before == "WORD" or token in scene.words or scene.in_reach(token)
    ]


def means_something_alone(word: str) -> bool:
    """Whether a message of that one word could be anything but a word to place. It is far quicker than `read`."""
    return word in KNOWN and _stands_alone(word)


@cache
def _stands_alone(word: str) -> bool:
    return GRAMMAR.match("MESSAGE", [word], [{word: 0}]) is not None


def asks_for_more(text: str) -> bool:
    """Whether a message, in answer to a hint, asks for another."""
    return bool(_ANOTHER.fullmatch(text.strip()))


def _slash_command(name: str) -> Reading:
    if name in _IN_SERVERS_ONLY:
        answer = tr(
            "Use `/{command}` in a server for that: pick it from the list that opens when you type a slash.",
            command=name,
        )
    else:
        answer = tr("Use `/{command}` for that: pick it from the list that opens when you type a slash.", command=name)
    return Reading((Remark(answer, ok=False),), verb="usage")


def _together(clauses: list[Filled], asked: bool, scene: Scene) -> Reading:
    """Makes one reading of a message's clauses."""
    requests, unread, verbs = Requests(scene), list[str](), list[str]()
    taken_back, corrected = False, list[Step]()
    for index, clause in enumerate(clauses):
        verb = clause["verb"]
        has_doubts = verb in ("no", "oops") or clause["second"] != "" or clause.text == "WAIT"
        taken_back |= has_doubts and bool(requests.steps)
        if verb in _NO_REQUEST:
            mentioned = {requests.thing(slot) for slot in clause.all("mention")}
            requests.named = mentioned.pop() if len(mentioned) == 1 else requests.named
            unread += clause.text.split() if _could_matter(clause, clauses, scene) else []
        elif verb == "word" and _goes_on(clause, verbs):
            unread += clause.text.split()
        else:
            if taken_back and verb not in ("undo", "redo"):  # `cat, no wait, coat`
                requests.sure &= len(verbs) == 1 and (verbs == [verb] or {verb, *verbs} <= {"word", "place"})
                requests.steps, corrected, taken_back = [], requests.steps, False
            requests.sure &= not _may_ask_nothing(clause, clauses[:index], clauses[index + 1 :])
            requests.add(clause)
            if corrected and (word := _lone_word(tuple(requests.steps))):  # the place that was given still holds
                requests.steps = [_with_the_word(corrected[-1], word)]
            corrected = []
            unread += clause.texts("unread")
            verbs.append(verb)
    steps = _in_order(requests.steps)
    requests.sure &= requests.pointed_to is None
    pleads = any({"PLEASE", "PLS"} & ({*one.text.split()} - {*one["what"].split()}) for one in clauses)
    is_polite = pleads or any(clause["polite"] for clause in clauses)
    # `can i dump the x` asks whether it is possible, unless there is a `please`.
    wonders = any(one["verb"] == "question" or one["wonder"] not in ("", "leave" * pleads) for one in clauses)
    is_a_question = wonders or (asked and not (is_polite and len(verbs) > 0 and verbs != ["word"]))
    if scene.offer and not (is_a_question or unread or taken_back) and _accepts(clauses, steps, scene):
        return Reading((Yes(),), verb="yes")
    if not steps or ((unread or not requests.sure) and _cues(clauses) & {"hint", "help"}):
        reading = _no_request(clauses, scene)
        return replace(reading, sure=False) if is_a_question and reading.verb in ("oops", "out") else reading
    word = _lone_word(steps)
    if is_a_question and word and not unread and (verbs == ["word"] or not scene.could_make(word)):
        return Reading((LookUp(word),), verb="check")
    if _may_be_a_list(clauses, scene):
        return Reading(steps, sure=False)
    requests.sure &= requests.may_dump or not any(isinstance(step, Call) and step.letter for step in steps)
    sure = requests.sure and not (unread or is_a_question or taken_back)
    is_a_sentence = len(clauses) > 1 or clauses[0].text != word
    verb = next((verb for verb in verbs if verb != "word"), "place" if is_a_sentence and sure else "")
    return Reading(steps, sure, tuple(unread), verb)


def _says_where(clause: Filled) -> bool:
    return bool(clause.all("where") or clause["way"] or clause["cell"])


def _could_matter(talk: Filled, clauses: list[Filled], scene: Scene) -> bool:
    """Whether talk may be part of a request beside it: it speaks of a place, an exception or a word within reach."""
    if talk.text.startswith("NOT") and talk.all("mention") and not any(other.all("where") for other in clauses):
        return True  # `play top, not the t`
    said = set(talk.texts("said"))
    is_last_and_bare = talk is clauses[-1] and said <= _SECOND_THOUGHTS and not talk.text.startswith("NOT")
    if (talk["run_on"] or (is_last_and_bare and talk.all("mention"))) and _may_correct(talk, clauses):
        return True
    has_a_word = any(not word.isalpha() or (word not in KNOWN and word[2:] and scene.in_reach(word)) for word in said)
    has_an_object = has_a_word or bool(talk.all("mention")) or not said.isdisjoint(("IT", "THAT", "THEM"))
    if said & _CONDITIONS or (said & _VERBS and has_an_object):
        return True
    verbs = {other["verb"] for other in clauses} - _NO_REQUEST
    return verbs != {"dump"} and (
        (has_a_word and not talk["subject"]) or bool(said & _WHICH) or (verbs != {"lift"} and _speaks_of_a_place(talk))
    )


def _may_correct(talk: Filled, clauses: list[Filled]) -> bool:
    """Whether talk that follows a request may take it back, as in `dump q i mean x` and `cat on the a, no the t`."""
    asked = {word for clause in clauses if clause is not talk for word in clause.text.split()}
    names_another = any(mention.text.split()[-1] not in asked for mention in talk.all("mention"))
    return names_another or not _TAKING_BACK.isdisjoint(talk.text.split())


def _speaks_of_a_place(talk: Filled) -> bool:
    """`on the end` and `off it` do, whereas `i was on the phone` does not."""
    said = talk.texts("said")
    return not _WHERE.isdisjoint(said) and (bool(talk.all("mention")) or not talk["subject"] or said[-1] in KNOWN)


def _goes_on(clause: Filled, verbs: list[str]) -> bool:
    """Whether a word with no verb may be English that goes on from a request, as in `put cat down but only on dog`."""
    word = clause.all("what")[0]["word"]
    is_in_a_list = not _says_where(clause) and verbs[-1:] in (["word"], ["place"])
    return word in KNOWN and bool({*verbs} - {"point"}) and (word in ASIDES or word == "NOT" or not is_in_a_list)


def _may_ask_nothing(clause: Filled, earlier: list[Filled], later: list[Filled]) -> bool:
    """Whether a request may be only a remark, as `i have cat` may, or a word with no verb that stands among talk."""
    verb, others = clause["verb"], [*earlier, *later]
    if earlier and earlier[-1]["runs_into"] and clause.text.split()[0].endswith("ING"):
        return True  # `i was busy putting cat on the t`
    if clause["weak"] and verb != "dump" and not _says_where(clause):
        return not any(other["what"] in ("IT", "THAT") for other in later[:1])  # `i've got cat, put it on the t`
    if verb != "word":
        return clause.text == "BACK" and bool(others)  # as in `back! where was i`
    if _says_where(clause):
        names_a_tile = any(at["letters"] or at["word"] for where in clause.all("where") for at in where.all("thing"))
        word = clause.all("what")[0]["word"]
        is_talk_too = word in SMALL or (word in KNOWN and not names_a_tile)
        return is_talk_too and any(other["verb"] == "talk" for other in earlier)
    follows_a_lift = any(other["verb"] in ("lift", "cut", "spare") for other in earlier[-1:])
    return (follows_a_lift and not clause["instead"]) or any(other["verb"] in ("talk", "oops") for other in others)


def _may_be_a_list(clauses: list[Filled], scene: Scene) -> bool:
    """Whether a message with no verb has a word that was passed over and could be placed, as in `right angle`."""
    passed_over: list[str] = []
    for clause in clauses:
        if clause["verb"] == "word" and not any(slot.name not in ("verb", "what") for slot in clause.inner):
            passed_over += [word for word in clause.text.split() if word not in clause["what"].split()]
        elif " " in clause.text:
            return False
        elif clause["verb"] not in ("peel", "bananas", "due"):
            passed_over.append(clause.text)
    has_a_word = any(clause["verb"] == "word" for clause in clauses)
    is_a_phrase = len(passed_over) > 1 and any(one in SMALL or not scene.could_make(one) for one in passed_over)
    courtesies = ("PLEASE", "AND", "THEN", "OOH", "AHA")
    return has_a_word and not is_a_phrase and any(one not in courtesies and scene.in_reach(one) for one in passed_over)


def _in_order(steps: list[Step]) -> tuple[Step, ...]:
    """Puts the words to spare after the edits, and then the call. `done, peel` is one call."""
    calls = [step for step in steps if not isinstance(step, Wish) and isinstance(meant(step), Call)]
    spared = [step for step in steps if isinstance(step, Wish) and step.verb == "spare"]
    rest = [step for step in steps if step not in calls + spared]
    calls = list(dict.fromkeys([call for call in calls if call != Call("due")] or calls))
    return (*rest, *spared, *calls) if rest or calls else ()


def _lone_word(steps: tuple[Step, ...]) -> str:
    """The word, if all that is asked is to place it somewhere."""
    match steps:
        case (Wish("place", (Thing(word),)) as wish,) if wish == Wish("place", (Thing(word),)):
            return word
    return ""


def _with_the_word(step: Step, word: str) -> Wish:
    if isinstance(step, Wish) and step.verb == "place" and step.what[0].word and not step.into:
        return replace(step, what=(Thing(word),))
    return Wish("place", (Thing(word),))


def _accepts(clauses: list[Filled], steps: tuple[Step, ...], scene: Scene) -> bool:
    """Whether a message says yes, or repeats what was offered, and says nothing else: the offer may be a dump."""
    verbs = {clause["verb"] for clause in clauses}
    offered = [move.word for move in scene.offer if isinstance(move, Place)]
    if steps:
        return _lone_word(steps) in offered and (verbs != {"word"} or len(scene.offer) == 1)
    if Call("leave") in scene.offer and "yes" in verbs and "leave" in _cues(clauses):
        verbs.discard("talk")
    is_praise = all(clause.text in GRAMMAR.openers("PRAISE") for clause in clauses if clause["verb"] == "chat")
    has_doubts = any(clause["second"] for clause in clauses)
    return "yes" in verbs and verbs <= {"yes", "thanks", "filler", "chat"} and is_praise and not has_doubts


def _cues(clauses: list[Filled]) -> set[str]:
    """What the talk hints at. Only wishes that move no tile are picked out of it like this."""
    cues = {cue["verb"] for clause in clauses for cue in clause.all("cue") if not clause["not"]}
    stays = any({"NOT", "DONT", "WONT", "IT"} & {*clause.texts("said")} or clause.all("mention") for clause in clauses)
    return cues - {"leave"} if stays else cues


def _no_request(clauses: list[Filled], scene: Scene) -> Reading:
    """The answer to a message that asks for no move: to a question, to a wish to see something, or to chat."""
    verbs, cues = {clause["verb"] for clause in clauses}, _cues(clauses)
    question = next((clause.text.split() for clause in clauses if clause["verb"] in ("question", "check")), [])
    if question and topics.is_about_the_race(question):
        return Reading((Ask("grid"),), verb="grid")
    if question and (topics.is_in_general(question) or not cues) and "hint" not in cues:
        topic = topics.topic(question)
        with_the_moves = topic in ("lift", "undo", "dump") and "help" in cues
        return Reading((Ask("help"),), verb="help", topic="" if with_the_moves else topic)
    if cue := next((cue for cue in ("hint", "help", "leave", "out", "stuck", "grid") if cue in cues), ""):
        moves: dict[str, Move] = {
            "out": Call("leave?" if scene.rack else "due"),
            "stuck": Ask("hint") if scene.hints else Call("stuck?"),  # more often a call for help than the end
        }
        return Reading(((SIMPLE | moves)[cue],), sure=cue != "stuck", verb=cue)
    if "oops" in verbs and verbs <= {"oops", "filler", "chat"}:
        return Reading((Again("undo"),), verb="oops")
    said = {word for clause in clauses for word in clause.texts("said")}
    if names := [_COMMANDS[word] for word in sorted(said) if word in _COMMANDS]:
        return _slash_command(names[0])
    if any(clause["verb"] == "talk" and clause.text.split()[0] in _VERBS for clause in clauses):
        return Reading((Remark(NOT_FOLLOWED, ok=False),))
    verb = next((verb for verb in CHAT if verb in verbs), "talk")
    return Reading((CHAT[verb],), verb="" if "talk" in verbs else "no" if verb == "no" else "chat")
