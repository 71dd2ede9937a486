"""Plays a typed message at a table whose tiles are not English.

Three things can be meant, and they are tried in this order:

1. Words. One that fits beats an English command, unless a slash comes first, as in `/hint`.
2. The language's phrases. One of its commands that is also a word follows the rule of `peel`.
3. The notation. Words to place among which is some talk are only offered.
"""

import re
from contextlib import suppress
from functools import cached_property

from engine.actions.play import wilds
from engine.actions.play.meaning import NOTHING_TO_UNDO, TypedMessage, for_the_word, noted
from engine.board.tiles import WILD
from engine.moves import Again, Ask, Call, Either, LookUp, Move, Place, Reattach, Remark, Yes
from engine.notation import phrases
from engine.notation.english import reading as english
from engine.notation.parser import KEYWORDS, parse
from engine.notation.phrasebook import STOPS, Phrasebook, is_a_question, own_phrases, words_of
from engine.notation.wishes import Reading
from engine.placement.edits import fits_directly
from engine.replies import Refusal, Reply
from engine.text import sentences, tr
from engine.value import replace

_SLASH = re.compile(r"\s*/(?!place\b)", re.IGNORECASE)
_NOT_FOLLOWED = Reply(english.NOT_FOLLOWED, ok=False, refused_edit=True)


class OwnLanguageMessage(TypedMessage):
    """Tries and offers readings as an English message does, but has none of its plain talk."""

    @property
    def book(self) -> Phrasebook:
        return own_phrases(self.draft.words.alphabet)

    @cached_property
    def words(self) -> list[str]:
        return [word for word in words_of(self.text, self.book.alphabet) if word not in STOPS]

    def _play(self) -> Reply:
        if not any(map(str.isalnum, self.text)) and not self.text.isascii() and self.reading:
            return self._plainly(self.reading)  # an emoji is the same in every language
        if slash := _SLASH.match(self.text):
            if self.reading and self.reading.verb == "usage":
                return self._plainly(self.reading)
            self.text = self.text[slash.end() :]
            return self._as_typed()
        self.text = self.text.replace("¡", "")
        english_words = KEYWORDS | phrases.quoted_english(self.book.alphabet).words
        rivals = [word for word in self.words if word in english_words and self._beats_english(word)]
        if not rivals or is_a_question(self.text):
            return self._as_typed()
        # A cell or a single letter goes with the command, as in `take h8` and `dump q`, if that can be done.
        if all(word.isalpha() and len(word) > 1 for word in self.words):
            return self._as_words(rivals) or self._as_typed()
        reply = self._as_typed()
        may_be_placed = self._changed_nothing(reply) and len(self.words) == 2 and len(self.words[1]) > 1
        return (may_be_placed and self._as_words(rivals)) or reply

    def _beats_english(self, word: str) -> bool:
        """As in English, it does not if it answers an offer. Nor does one that is the language's own command too."""
        if self.book.match(phrases.IN_A_HAND, [word]):
            return False
        if self.previous.offer and phrases.quoted_english(self.book.alphabet).match(phrases.TALK, self.words):
            return False
        return word in self.draft.words.words and self._fits(word)  # with `check: final` any letters would fit

    def _fits(self, word: str) -> bool:
        """Without a wild, with which nearly anything would."""
        layout = self.hand_before.seats[self.number].layout
        real = tuple(tile for tile in layout.rack if tile != WILD)
        return fits_directly(replace(layout, rack=real), word, self.scene.allowed)

    def _as_words(self, rivals: list[str]) -> Reply | None:
        """Plays the message with these English commands taken as words, if all of it can then be played."""
        others = {*self.words} - {*rivals}
        has_an_object = "," not in self.text and not others.isdisjoint(self.scene.words)  # `take casa` lays no second
        if has_an_object or not self.book.words.isdisjoint(others):
            return None
        alphabet = self.book.alphabet
        marked = re.sub(rf"(?<![^\s,;])(?=(?:{'|'.join(rivals)})\b(?![>(]))", "+", alphabet.spelled(self.text))
        with suppress(Refusal):
            moves = parse(marked, alphabet)
            if Place in map(type, moves) and not self._changed_nothing(reply := self.attempt(moves)):
                command = tr("For the command, type `{command}`.", command="/" + " ".join(self.words).lower())
                return noted(reply, sentences(tr("{word} was played as a word.", word=rivals[0]), command))
        return None

    def _as_typed(self) -> Reply:
        has_a_phrase = not all(
            book.words.isdisjoint(self.words) for book in (self.book, phrases.quoted_english(self.book.alphabet))
        )
        try:
            reading = phrases.read(self.text, self.scene) if has_a_phrase else None
            if reading is None:
                return self._notation()
        except Refusal as refusal:
            return replace(refusal.reply, refused_edit=True)
        if len(self.words) == 1 and not is_a_question(self.text):
            return self._lone_phrase(self.words[0], reading)
        return self._phrase(reading)

    def _phrase(self, reading: Reading) -> Reply:
        return NOTHING_TO_UNDO if self._undoes_a_refusal(reading.steps) else self._plainly(reading)  # type: ignore[arg-type]

    def _lone_phrase(self, word: str, reading: Reading) -> Reply:
        """Plays a command that may be a word. It is the word if that fits, and the command would be of no use."""
        command = reading.steps[0]
        is_no_use = reading.verb == "chat" or command == Call("due")
        if not self.book.match(phrases.IN_A_HAND, [word]):
            return self._phrase(reading)  # it is English, and has had its turn as a word
        if is_no_use and word in self.draft.words.words and self.scene.in_reach(word):
            reply = self.attempt((Place(word), Call("due")) if "!" in self.text else (Place(word),))
            if reply.offer or not self._changed_nothing(reply):
                return reply
        if not self._fits(word):
            return self._phrase(reading)
        if isinstance(command, Again | Ask | Call | Reattach):
            return self._phrase(replace(reading, steps=(Either(word, command),)))
        return noted(self._phrase(reading), for_the_word(word, word))

    def _notation(self) -> Reply:
        if is_a_question(self.text) and self.words:
            return self._question()
        on_grid = self.scene.words if self._names_a_word_to_lift() else ()
        moves = parse(self.text, self.book.alphabet, on_grid)
        if self._undoes_a_refusal(moves):
            return NOTHING_TO_UNDO
        if not self._may_be_talk(moves):
            return self._with_spelling(self.attempt(moves), moves)
        if Yes() in moves:
            return _NOT_FOLLOWED
        reply = self._plainly(Reading(moves, sure=False, verb="place"))
        is_a_list = all(self.scene.could_make(move.word) for move in moves if isinstance(move, Place))
        return reply if reply.offer == moves or (is_a_list and not reply.offer) else _NOT_FOLLOWED

    def _may_be_talk(self, moves: tuple[Move, ...]) -> bool:
        """Whether notation of several words has one that the language's talk has, where no cell or mark explains it."""
        if self.is_marked or "```" in self.text:
            return False
        words = self.words or [move.word for move in moves if isinstance(move, Place)]  # too long to have been cut up
        placed = [move for move in moves if isinstance(move, Place)]
        explained = {move.word for move in placed if move.cell or move.crossing or move.wild}
        is_bare = Yes() in moves or any(move.word not in explained for move in placed)
        return len(words) > 1 and is_bare and not self.book.words.isdisjoint({*words} - explained - KEYWORDS)

    def _question(self) -> Reply:
        """One word is looked up, and notation is offered."""
        with suppress(Refusal):
            match parse(re.sub("[¿?]", " ", self.text), self.book.alphabet, self.scene.words):
                case (Place(word, None, None, ()),) if len(word) > 1:
                    return self.attempt((LookUp(word),))
                case (Either(command=Ask("help" | "grid") as ask),):
                    return self.attempt((ask,))
                case moves if Yes() not in moves:
                    reply = self._plainly(Reading(moves, sure=False, verb="place"))
                    if reply.offer == moves:
                        return reply
        return self.attempt((Remark(english.NOT_FOLLOWED, ok=False),))

    def _may_not_be_meant(self, moves: tuple[Move, ...]) -> bool:
        is_asked = not self.book.vocabulary("place").isdisjoint(self.words[:-1])
        return wilds.is_in_doubt(self.text, moves, self.scene, is_asked, self.book.words.__contains__)
