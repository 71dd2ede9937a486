"""Chooses between the two readings of a typed message: the notation's, and plain talk's.

In the notation `back` is the word BACK, and `put fauna` is two words. The notation goes first, and a message that works
in it keeps that meaning. The plain reading is played only if the notation's is refused or merely offered. There are two
exceptions. A verb followed by a word that is on the grid, such as `remove cat`, is plain talk even if the rack could
make both words. And straight after an offer, `yes` and `no` answer it.

Each reading is tried on the draft itself, which is put back as it was if the reading comes to nothing. A plain reading
that is a guess is tried in the same way and always taken back, so that what is offered is known to work.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial

from engine.actions.draft import Draft
from engine.actions.questions import answer, hint_objection
from engine.board.grid import letters, runs
from engine.board.tiles import showing
from engine.board.words import WordList
from engine.moves import Again, Ask, Call, Lift, Move, Place, Remark, Swap, Yes, meant
from engine.notation import plain
from engine.notation.clauses import Scene, slips
from engine.notation.parser import parse, says_no, says_yes
from engine.notation.plain import PlainTalk
from engine.notation.writing import written
from engine.replies import Refusal, Reply
from engine.state.hand import Hand

Attempt = Callable[[tuple[Move, ...]], Reply]

# Typed alone, these are taken as commands even by a player whose rack nearly makes the word.
_RARELY_WORDS = ("OOPS", "BACK", "RACK", "DONE", "QUIT", "LEAVE", "OK", "OKAY", "SURE", "YEAH", "YEP", "YUP")
_SHORTEST_MENDED = 5  # a shorter non-word is one slip from too many words
_NOTHING_TO_UNDO = Reply("Nothing had changed, as that was refused. `u` again undoes the move before it.", ok=False)


def scene_of(hand: Hand, words: WordList, number: int, previous: Reply) -> Scene:
    """What seat `number` can see, as plain talk needs it. `previous` is what they were last told."""
    seat = hand.seats[number]
    grid = letters(seat.grid)
    found = runs(grid)
    just_laid = [run for run in found if not seat.last.isdisjoint(run.cells)]
    latest = max(just_laid, key=lambda run: len(seat.last.intersection(run.cells)), default=None)
    return Scene(
        {run.word: run for run in found},
        showing(seat.rack),
        showing(grid.values()),
        latest.word if latest else "",
        hand.lexicon(number, words),
        hints=not hint_objection(hand, number),
        turned_down=previous.refused_edit or any(isinstance(move, Place | Swap) for move in previous.offer),
        word_is_due=previous.show == "hint",
    )


class TypedMessage:
    """Plays one typed message for a seat. `attempt` makes moves on the draft, unless it refuses them."""

    def __init__(self, draft: Draft, number: int, text: str, previous: Reply, attempt: Attempt) -> None:
        self.draft, self.number, self.text, self.attempt = draft, number, text, attempt
        self.offer, self.after_a_refusal = previous.offer, previous.refused_edit
        self._scene_before = partial(scene_of, draft.hand, draft.words, number, previous)
        self.table_before, self.events_before = draft.table, len(draft.events)

    def play(self) -> Reply:
        """Returns the reply. If it refuses the whole message, the draft is as it was."""
        with suppress(Refusal):
            if self.offer and says_no(self.text):
                return self.attempt((plain.DECLINED,))
        may_be_talk = bool(self.offer) or plain.has_a_cue(self.text)
        if may_be_talk and self._reading and self._reading.sure and self._reading.about_the_grid:
            return self._plainly(self._reading)
        moves: tuple[Move, ...] = ()
        on_grid = self.scene.runs if may_be_talk else ()  # only `cut` and `take` need it, and both are cues
        try:
            moves = (Yes(),) if self.offer and says_yes(self.text) else parse(self.text, on_grid)
        except Refusal as refusal:
            strict = replace(refusal.reply, refused_edit=True)  # what cannot be read was most likely meant as a word
        else:
            if self._undoes_a_refusal(moves):
                return _NOTHING_TO_UNDO
            strict = self.attempt(moves)
        if strict.ok and not may_be_talk:
            return strict
        reading = self._reading
        if reading is None or reading.moves in (moves, tuple(map(meant, moves))):
            return self._with_spelling(strict, moves)
        if strict.ok or self.draft.table is not self.table_before:
            as_words = [move.word for move in moves if isinstance(move, Place) and move not in reading.moves]
            command = plain.command_for(reading) if as_words and reading.sure else ""
            return _noted(strict, command and f"{as_words[0]} was played as a word. {command}")
        if reading.topic:
            return Reply(answer(reading.topic, self.draft.hand, self.number), offer=self.offer)
        words = [move for move in moves if isinstance(move, Place | Lift | Swap)]
        if moves and all(move in reading.moves for move in words) and not self.text.rstrip().endswith(("?", "!")):
            return strict  # it is notation through and through, such as `stuck` or `peel, cat`
        return self._instead_of(strict, reading)

    @cached_property
    def scene(self) -> Scene:
        """As it was before the message. Most messages are plain notation, and never need it."""
        return self._scene_before()

    @cached_property
    def _reading(self) -> PlainTalk | None:
        try:
            return plain.read(self.text, self.scene, self.offer)
        except Refusal:
            return None

    def _undoes_a_refusal(self, moves: tuple[Move, ...]) -> bool:
        return self.after_a_refusal and [meant(move) for move in moves] == [Again("undo")]

    def _with_spelling(self, reply: Reply, moves: tuple[Move, ...]) -> Reply:
        """If a lone word was refused as no word, offers one that is a slip away and fits."""
        typed = moves[0] if len(moves) == 1 else None
        if reply.ok or reply.offer or not isinstance(typed, Place) or typed.cell or typed.crossing:
            return reply
        if len(typed.word) < _SHORTEST_MENDED or typed.word in self.scene.allowed:
            return reply  # under `check: final` every word is allowed, so no spelling is given away
        likely = (word for word in slips(typed.word) if word in self.scene.allowed and self.scene.in_reach(word))
        word = next(likely, "")
        mended = (replace(typed, word=word),)
        if not word or self._plainly(PlainTalk(mended, sure=False)).offer != mended:
            return reply
        return replace(reply, text=f"{reply.text} Did you mean {word}? `y` places it.", offer=mended)

    def _instead_of(self, strict: Reply, reading: PlainTalk) -> Reply:
        """Plays the plain reading of a message that the notation refused, unless that refusal fits it better."""
        word = reading.words[0] if len(reading.words) == 1 else ""
        remark = reading.moves[0] if isinstance(reading.moves[0], Remark) else None
        if len(reading.words) > 1 and (remark or not reading.verb) and all(map(self.scene.in_reach, reading.words)):
            return strict  # `so, nice` from a rack that makes both
        if not word or not word.isalpha() or self.text.strip()[:1] == "/" or not (reading.verb or remark):
            return self._plainly(reading)
        in_reach = self.scene.in_reach(word)
        lacks_its_object = remark is not None and not remark.ok  # as `trade` or `lift` does
        if (in_reach and (remark or word not in _RARELY_WORDS)) or (lacks_its_object and self.scene.could_make(word)):
            return _noted(strict, plain.command_for(reading))
        reply = self._plainly(reading)
        if in_reach and not reply.ok and not reply.offer:
            return _noted(strict, plain.command_for(reading))
        may_be_the_word = in_reach or strict.offer or (lacks_its_object and word in self.scene.allowed)
        return _noted(reply, f"For the word {word}, type `+{word.lower()}`.") if may_be_the_word else reply

    def _plainly(self, reading: PlainTalk) -> Reply:
        if reading.verb == "oops" and self._undoes_a_refusal(reading.moves):
            return _NOTHING_TO_UNDO  # it is said of the refusal, whereas `take that back` asks for an undo
        reply = self.attempt(reading.moves)
        refused = not reply.ok and self.draft.table is self.table_before
        match reading.moves:
            case (Place(word, None, across, (index,)),) if refused and not reply.offer:
                # It does not fit where they said, but it may fit elsewhere.
                elsewhere = self._plainly(replace(reading, moves=(Place(word, across=across),), sure=False))
                if not elsewhere.offer:
                    return reply
                as_it_is = isinstance(elsewhere.offer[0], Place)
                way = "It fits elsewhere, and `y` puts it there." if as_it_is else elsewhere.text
                why = f"{word} can't cross on that {word[index]}." if word[index] in self.scene.laid else reply.text
                return replace(elsewhere, text=f"{why} {way}")
            case (Ask("hint"),) if refused and reading.verb == "stuck":
                return _noted(reply, "If there is no way out, say `stuck`.")
        if reading.sure and refused:
            return self._with_spelling(reply, reading.moves)
        if reading.sure or refused:
            return reply
        self.draft.table = self.table_before
        del self.draft.events[self.events_before :]
        return Reply(_question(reading.moves), ok=False, offer=reading.moves, refused_edit=True)


def _question(moves: tuple[Move, ...]) -> str:
    match moves:
        case (Call("dump", letter),):
            return f"Dump {letter} and draw three? That can't be undone: `y`, or `{written(moves)}`."
        case (Ask("hint"),):
            return "Would you like a hint? `y` gives one. If there is no way out, say `stuck`."
        case (Again("undo"),):
            return "Undo your last move? `y`, or `u`."
    return f"Did you mean `{written(moves)}`? `y` does that."


def _noted(reply: Reply, note: str) -> Reply:
    return replace(reply, text=f"{reply.text} ({note})".strip()) if note else reply
