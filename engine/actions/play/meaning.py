"""Chooses between the two readings of a typed message: the notation's, and plain talk's.

In the notation `put fauna` is two words to place, and `what now?` is two more. So a message of several words is read as
a sentence if one of them is a word of the grammar, and so is every question. Any other message is notation, and plain
talk is tried only if that is refused: `back` is the word BACK if it fits.

Each reading is tried on the draft itself, which is put back as it was if the reading comes to nothing. A plain reading
that is a guess is tried in the same way and always taken back, so that what is offered is known to work.
`wilds.py` does the same for a reading that spends a wild, and may not have been meant as a move.
"""

import re
from collections.abc import Callable
from functools import cached_property

from engine.actions.draft import Draft
from engine.actions.play import wilds
from engine.actions.play.calls import IF_NO_WAY_OUT
from engine.actions.play.questions import about_special_tiles, answer, hint_objection
from engine.board.grid import Grid, letters, runs, wild_cells
from engine.board.tiles import WILD, showing
from engine.moves import Again, Ask, Call, Either, Lift, LookUp, Move, Place, Remark, Swap, Yes, meant
from engine.notation.english.labels import ASIDES, CHATTY, KNOWN, SMALL, slips
from engine.notation.english.reading import NOT_FOLLOWED, asks_for_more, means_something_alone, read
from engine.notation.parser import parse
from engine.notation.tokens import repeatable
from engine.notation.wilds import WildsAsked
from engine.notation.wishes import Reading, Scene, Thing, Wish
from engine.notation.writing import written
from engine.placement.granting import Granted, grant
from engine.replies import Refusal, Reply
from engine.text import NOTHING, Text, arranged, sentences, tr, worded
from engine.value import replace

Attempt = Callable[[tuple[Move, ...]], Reply]

# Typed alone, these are taken as commands even by a player whose rack nearly makes the word.
_RARELY_WORDS = ("OOPS", "BACK", "RACK", "DONE", "QUIT", "LEAVE", "OK", "OKAY", "SURE", "YEAH", "YEP", "YUP")
_VERBS_TO_PLACE = ("PUT", "PLAY", "PLACE", "ADD")
_SHORTEST_MENDED = 5  # a shorter non-word is one slip from too many words
NOTHING_TO_UNDO = Reply(tr("Nothing had changed, as that was refused. `u` again undoes the move before it."), ok=False)
# These change nothing, or themselves ask first, so there is no need to offer them.
_HARMLESS = (Ask("grid"), Ask("help"), Call("leave?"), Call("stuck?"))
YES_PLACES_IT = worded(tr("`y` places it."), tr("Yes places it."))
_COMMAND_FOR: dict[Move, Text] = {
    Again("undo"): tr("To undo, type `u` or `undo`."),
    Ask("grid"): tr("To see your board, type `grid`."),
    Call("due"): tr("To call Peel or Bananas, type `!`."),
    Call("leave?"): tr("To leave, use `/leave`."),
}


class TypedMessage:
    """Plays one typed message for a seat. `attempt` makes moves on the draft, unless it refuses them."""

    def __init__(self, draft: Draft, number: int, text: str, previous: Reply, attempt: Attempt) -> None:
        self.draft, self.number, self.text, self.previous, self._attempt = draft, number, text, previous, attempt
        self.table_before, self.events_before, self.hand_before = draft.table, len(draft.events), draft.hand
        self.asked = WildsAsked(text)

    @property
    def is_marked(self) -> bool:
        return "+" in self.text and bool(re.search(r"^\W*\+|\+\w", self.text))  # a `+` says that this is a word

    def play(self) -> Reply:
        """Returns the reply. If it refuses the whole message, the draft is as it was."""
        try:
            self.asked = wilds.asked_of(self.text, self.hand_before, self.number, self.draft.words)
        except Refusal as refusal:
            return replace(refusal.reply, refused_edit=True)
        self.text = self.asked.text
        return self._play()

    def _play(self) -> Reply:
        try:
            moves = parse(
                self.text, self.draft.words.alphabet, self.scene.words if self._names_a_word_to_lift() else ()
            )
        except Refusal as refusal:
            strict = replace(refusal.reply, refused_edit=True)  # what cannot be read was most likely meant as a word
            reading = self.reading
            return self._plainly(reading) if reading and (reading.verb or " " in self.text.strip()) else strict
        if self._undoes_a_refusal(moves):
            return NOTHING_TO_UNDO
        if self.previous.show == "hint" and asks_for_more(self.text) and _words(moves) != _words(self.previous.offer):
            return self.attempt((Ask("hint"),))
        match moves:
            case (Place(word, None, bool(across), ()),) if word in _VERBS_TO_PLACE and not self.is_marked:
                return self._verb_and_direction(word, "ACROSS" if across else "DOWN", moves)
            case (Place("NOT", None, bool(), ()),) if not self.is_marked:
                return self._sentence(moves)
            case (Either("NEXT"), Either("HINT")) if "," not in self.text:
                return self.attempt(moves[1:])
            case (Place(word, None, None, ()),) | (Place(word, None, None, ()), Call("due")) if not self.is_marked:
                return self._lone_word(word, moves)
        if self._is_a_sentence(moves):
            return self._sentence(moves)
        strict = self.attempt(moves)
        if self._changed_nothing(strict) and any(isinstance(move, Place | Lift) for move in moves):
            reading = self.reading
            has_a_slip = any(word not in self.scene.allowed for word in _words(moves))
            if reading and reading.verb and has_a_slip and not reading.unread and len(_words(moves)) > 1:
                return self._plainly(reading)
        return self._with_spelling(strict, moves)

    def attempt(self, moves: tuple[Move, ...]) -> Reply:
        """Makes the moves, with the wilds that were asked for. Those that spend a wild in doubt are only offered."""
        seat = self.hand_before.seats[self.number]
        if self.asked.clauses:
            try:
                return self._attempt(self.asked.applied(moves))
            except Refusal as refusal:
                return replace(refusal.reply, refused_edit=True)
        reply = self._attempt(moves)
        if WILD in seat.rack and not self.is_marked:
            spent = len(wild_cells(self.draft.hand.seats[self.number].grid)) > len(wild_cells(seat.grid))
            if spent and self._may_not_be_meant(moves):
                self._take_back()
                return wilds.offered(moves)
        return reply

    def _may_not_be_meant(self, moves: tuple[Move, ...]) -> bool:
        return wilds.may_not_be_meant(self.text, moves, self.scene)

    @cached_property
    def scene(self) -> Scene:
        """As it was before the message. Most messages are plain notation, and never need it."""
        hand = self.hand_before
        seat = hand.seats[self.number]
        found = runs(letters(seat.grid))
        just_laid = [run for run in found if seat.last and seat.last <= {*run.cells}] or found[: len(found) == 1]
        return Scene(
            tuple(run.word for run in found),
            showing(seat.rack),
            showing(seat.grid.values()),
            max((run.word for run in just_laid), key=len, default=""),
            hand.lexicon(self.number, self.draft.words),
            hints=not hint_objection(hand, self.number),
            offer=self.previous.offer,
            turned_down=self.previous.refused_edit or any(isinstance(one, Place | Swap) for one in self.previous.offer),
        )

    @cached_property
    def reading(self) -> Reading | None:
        try:
            return read(self.text, self.scene)
        except Refusal as refusal:
            return Reading((Remark(refusal.reply.text, ok=False),), verb="usage" if len(self.text) < 200 else "")

    def _names_a_word_to_lift(self) -> bool:
        """Only `cut` and `take loose` need the parser to know the grid's words."""
        return "cut" in self.text.lower() or "loose" in self.text.lower()

    def _is_a_sentence(self, moves: tuple[Move, ...]) -> bool:
        """Whether what can be read as notation may be English instead."""
        if Ask("help") in moves and len(moves) > 1:
            return True
        if (Yes() in moves and len(moves) > 1 and not self.previous.offer) or (
            " + " in self.text and not self.is_marked
        ):
            return True  # `y dump`, `teach + er`
        places = [move.new if isinstance(move, Swap) else move for move in moves if isinstance(move, Place | Swap)]
        lifted = [move.word for move in moves if isinstance(move, Lift) and "-" not in self.text]
        if self.is_marked or (all(place.cell for place in places) and not lifted):
            return False
        if len(moves) == 1 and places:
            return isinstance(moves[0], Swap) and moves[0].old not in self.scene.words
        if any(isinstance(move, Either) for move in moves) and any(one.word in self.scene.words for one in places):
            return True  # `undo cat`
        words = [move.word for move in moves if isinstance(move, Place) and not move.crossing]
        words += [word for word in lifted if word not in self.scene.words]
        return any(word in KNOWN or len(word) == 1 for word in words) or bool(lifted and words)

    def _sentence(self, moves: tuple[Move, ...]) -> Reply:
        """Plays a message that may be English. If it is none, it is words to place, but small ones are only offered."""
        reading = self.reading
        if reading and reading.verb:
            return self._plainly(reading)
        asked = Ask("help") in moves
        if not asked and CHATTY.isdisjoint(_words(moves)):
            return self.attempt(moves)
        words, has_a_guess = _words(moves), reading and any(isinstance(step, Wish) for step in reading.steps)
        is_no_list = not SMALL.isdisjoint(words) or (has_a_guess and not ASIDES.isdisjoint(words[1:]))
        if reading and (is_no_list or not all(map(self.scene.could_make, words))):
            return self._plainly(reading)
        listed = tuple(move for move in moves if move != Ask("help"))
        reply = self._plainly(Reading(listed, sure=False, verb="place"))
        return reply if reply.offer == listed or not reading else self._plainly(reading)

    def _verb_and_direction(self, verb: str, direction: str, moves: tuple[Move, ...]) -> Reply:
        """Plays `put down`: it is the word DOWN, or PUT going down, and only the tiles can tell which."""
        may_be_the_verb = self.scene.in_reach(verb)
        if not self.scene.in_reach(direction) or not self.text.lstrip().upper().startswith(verb):
            return self.attempt(moves)
        reply = self._plainly(Reading((Place(direction),), sure=not may_be_the_verb, verb="place"))
        return noted(reply, for_the_word(verb, f"{verb} {direction}")) if may_be_the_verb else reply

    def _lone_word(self, word: str, moves: tuple[Move, ...]) -> Reply:
        """Plays a message of one word. It is the word if that fits, unless it answers an offer."""
        reading = self.reading if self.previous.offer or means_something_alone(word) else None
        is_a_word = word in KNOWN and word not in CHATTY and self.scene.in_reach(word)  # as ACCEPT may be
        if reading and self.previous.offer and reading.verb in ("yes", "no") and not is_a_word:
            return self.attempt((*reading.steps, *moves[1:]) if word not in KNOWN else reading.steps)  # type: ignore[arg-type]
        if reading and word == "NO" and len(moves) == 1:  # it is as often said of the last move
            return noted(self._plainly(reading), for_the_word(word, word) if self.scene.in_reach(word) else NOTHING)
        strict = self.attempt(moves)
        if not self._changed_nothing(strict):
            command = _command(reading) if reading else NOTHING
            return noted(strict, command and sentences(tr("{word} was played as a word.", word=word), command))
        reading = self.reading
        if not (reading and reading.verb) or (not reading.sure and word not in KNOWN and self._spelling(word)):
            return self._with_spelling(strict, moves)
        in_reach, is_a_remark = self.scene.in_reach(word), isinstance(reading.steps[0], Remark)
        lacks_its_object = reading.verb == "usage" and not self.text.lstrip().startswith("/")
        if (in_reach and (is_a_remark or word not in _RARELY_WORDS)) or (
            lacks_its_object and self.scene.could_make(word)
        ):
            return noted(strict, _command(reading))
        reply = self._plainly(reading)
        if in_reach and not reply.ok and not reply.offer:
            return noted(strict, _command(reading))
        may_be_the_word = in_reach or strict.offer or (lacks_its_object and word in self.scene.allowed)
        return noted(reply, for_the_word(word, word)) if may_be_the_word else reply

    def _plainly(self, reading: Reading) -> Reply:
        """Plays a plain reading if all of it is sure, and otherwise offers it."""
        if reading.topic:
            return Reply(answer(reading.topic, self.draft.hand, self.number), offer=self.previous.offer)
        if reading.verb == "help" and (told := about_special_tiles(self.text, self.draft.hand)):
            return Reply(told, offer=self.previous.offer)
        try:
            moves, sure, misfit = self._granted(reading)
        except Refusal as refusal:
            moves, sure, misfit, reply = (), True, "", replace(refusal.reply, refused_edit=True)
        else:
            if reading.verb == "oops" and self._undoes_a_refusal(moves):
                return NOTHING_TO_UNDO  # it is said of the refusal, whereas `take that back` asks for an undo
            reply = self.attempt(moves)
        if all(isinstance(move, LookUp | Remark) or move in _HARMLESS for move in moves) and moves:
            return replace(reply, refused_edit=not (reply.ok or reading.verb))
        if self._changed_nothing(reply):
            if reading.verb == "stuck":
                return noted(reply, IF_NO_WAY_OUT) if not reply.offer else reply
            if not reading.verb and not reading.sure:
                return self.attempt((Remark(NOT_FOLLOWED),))
            if reading.unread and not reply.offer:
                return replace(reply, text=_not_followed(reading), refused_edit=True)
            return self._with_spelling(reply, moves)
        if sure and reading.sure:
            return reply
        self._take_back()
        moves = self.asked.applied(moves)
        question = _fits_elsewhere(misfit) if misfit else _question(moves)
        text = sentences(_not_followed(reading), question) if reading.unread else question
        return Reply(text, ok=False, offer=moves, refused_edit=True)

    def _granted(self, reading: Reading) -> Granted:
        """The moves of a reading. Each wish is granted on the grid that the steps before it leave."""
        moves: tuple[Move, ...] = ()
        sure, misfit, tried = True, "", 0
        try:
            for step in reading.steps:
                if not isinstance(step, Wish):
                    moves += (step,)
                    continue
                if moves[tried:] and not self.attempt(moves[tried:]).ok:
                    return Granted(moves, sure=False)
                tried, hand = len(moves), self.draft.hand
                if moves and _is_made_already(step, self.scene, hand.seats[self.number].grid):
                    continue
                granted = grant(step, hand.seats[self.number].layout, self.scene.allowed)
                moves, sure, misfit = moves + granted.moves, sure and granted.sure, misfit or granted.misfit
        finally:
            self._take_back()
        return Granted(moves, sure, misfit)

    def _changed_nothing(self, reply: Reply) -> bool:
        return not reply.ok and self.draft.table is self.table_before

    def _take_back(self) -> None:
        self.draft.table = self.table_before
        del self.draft.events[self.events_before :]

    def _undoes_a_refusal(self, moves: tuple[Move, ...]) -> bool:
        return self.previous.refused_edit and [meant(move) for move in moves] == [Again("undo")]

    def _spelling(self, typed: str) -> str:
        """A word within reach that a non-word is one slip from. Under `check: final` there are no non-words."""
        if len(typed) < _SHORTEST_MENDED or typed in self.scene.allowed:
            return ""
        near = slips(typed, self.draft.words.alphabet)
        return next((word for word in near if word in self.scene.allowed and self.scene.in_reach(word)), "")

    def _with_spelling(self, reply: Reply, moves: tuple[Move, ...]) -> Reply:
        """If a lone word was refused as no word, offers one that is a slip away and fits."""
        match moves:
            case (Place(typed, None, across, ()),) if not (reply.ok or reply.offer) and (word := self._spelling(typed)):
                mended = (Place(word, across=across),)
                if self._plainly(Reading(mended, sure=False, verb="place")).offer == mended:
                    text = sentences(reply.text, tr("Did you mean {word}?", word=word), YES_PLACES_IT)
                    return replace(reply, text=text, offer=mended)
        return reply


def _is_made_already(wish: Wish, scene: Scene, grid: Grid) -> bool:
    """Whether a wish only says what the steps before it have done: `add an m to eat and make meat`."""
    word = wish.into or wish.what[0].word
    if wish.across is not None and wish == Wish(wish.verb, (Thing(word),), across=wish.across) and word in scene.words:
        return any(run.word == word and run.across == wish.across for run in runs(letters(grid)))
    only_names_it = wish.verb in ("place", "change") and not (wish.where or wish.cell or wish.what[0].letters)
    return only_names_it and word not in scene.words and any(run.word == word for run in runs(letters(grid)))


def _words(moves: tuple[Move, ...]) -> list[str]:
    return [move.word for move in moves if isinstance(move, Place | Lift)]


def _not_followed(reading: Reading) -> Text:
    part = " ".join(map(repeatable, reading.unread[:8]))
    return tr("I did not follow `{words}`, so nothing has moved.", words=part)


def for_the_word(word: str, typed: str) -> Text:
    return tr("For the word {word}, type `+{typed}`.", word=word, typed=typed.lower())


def _fits_elsewhere(word: str) -> Text:
    return worded(
        tr("{word} does not fit there. It fits elsewhere, and `y` puts it there.", word=word),
        tr("{word} does not fit there. It fits elsewhere, and Yes puts it there.", word=word),
    )


def _question(moves: tuple[Move, ...]) -> Text:
    typed = written(moves)
    match moves:
        case (Call("dump", letter),):
            return worded(
                tr("Dump {letter} and draw three? That can't be undone: `y`, or `{dump}`.", letter=letter, dump=typed),
                tr("Dump {letter} and draw three? That can't be undone: Yes, or `{dump}`.", letter=letter, dump=typed),
            )
        case (Ask("hint"),):
            how = worded(tr("`y` gives one."), tr("Yes gives one."))
            return sentences(tr("Would you like a hint?"), how, IF_NO_WAY_OUT)
        case (Again("undo"),):
            return worded(tr("Undo your last move? `y`, or `u`."), tr("Undo your last move? Yes, or `u`."))
    return sentences(tr("Did you mean `{moves}`?", moves=typed), worded(tr("`y` does that."), tr("Yes does that.")))


def _command(reading: Reading) -> Text:
    """A sentence that names the command, for when its cue was taken as a word to place. Mere chat has none."""
    step = reading.steps[0]
    if isinstance(step, Wish | Remark | Yes):
        return NOTHING
    known = next((sentence for move, sentence in _COMMAND_FOR.items() if move == step), None)
    return known or tr("For the command, type `{command}`.", command=written([step]))


def noted(reply: Reply, note: Text) -> Reply:
    return replace(reply, text=sentences(reply.text, arranged("({note})", note=note))) if note else reply
