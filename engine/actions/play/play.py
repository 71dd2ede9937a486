"""Plays one message from a seat: its edits, and then its call.

The edits stand or fall together. They are made in order on the draft, each seeing the grid that the last one left, and
if one is refused the whole draft is thrown away. Edits in a row share one undo step.

A call comes last, and is treated more gently, as is a question such as `hint`. If it is refused the edits still stand,
so a player who sends `cat, peel` just after someone else has peeled does not lose CAT.

The table does not remember what it last told a player. The command brings that reply with it, as `Play.after`. That is
how a `y` finds the moves that were offered, and how an `undo` straight after a refused edit is kept from taking back
the good move before it.

A typed message may be notation or plain talk, and `meaning.py` chooses which of its readings is played here.
Where the tiles are not English, `own_language.py` does.
"""

from contextlib import suppress
from functools import partial
from itertools import groupby

from engine.actions.draft import Draft
from engine.actions.play import calls, party
from engine.actions.play.editing import REDONE, UNDONE, Editor
from engine.actions.play.in_flight import InFlight
from engine.actions.play.meaning import YES_PLACES_IT, Attempt, TypedMessage
from engine.actions.play.own_language import OwnLanguageMessage
from engine.actions.play.questions import hint_objection, verdict
from engine.actions.play.respelling import Respellings
from engine.actions.play.typed_aims import typed_aim
from engine.actions.play.workload import Workload
from engine.board.alphabet import ENGLISH
from engine.board.tiles import WILD
from engine.commands import Play
from engine.moves import (
    Again,
    Aim,
    Arrange,
    Ask,
    Call,
    Either,
    LookUp,
    Move,
    Paste,
    Place,
    Reattach,
    Remark,
    Yes,
    meant,
)
from engine.notation.writing import written
from engine.placement import edits
from engine.replies import Refusal, Reply
from engine.state import events
from engine.state.hand import Seat
from engine.text import NOTHING, Text, plural, sentences, tr, worded
from engine.value import replace

# What to say when a command is typed without what should follow it.
_USAGE = {
    "DUMP": tr("Say which tile, as in `dump q`."),
    "TAKE": tr("Say what to lift, as in `take crate` or `take h8`."),
    "MOVE": tr("Say what to move and where, as in `move crate h8 down`."),
    "CLEAR": worded(
        tr("To put every tile back on your rack, say `y` or `clear all`."),
        tr("To put every tile back on your rack, press Yes or type `clear all`."),
    ),
    "DOWN": tr("A direction goes with a word, as in `crate down`."),
    "ACROSS": tr("A direction goes with a word, as in `crate across`."),
}
_NOT_EDITS = (Again, Aim, Ask, Call, LookUp, Remark)
_MOST_NOTES = 6  # a reply about more moves than this counts the earlier ones instead
TYPING_ONLY = tr("This table keeps to typing, so play this hand in Discord.")
NOT_DEALT_IN = tr("This hand is being played without you. You are in from the next.")


def play(draft: Draft, command: Play) -> Reply:
    """Plays the command's moves on the draft, and returns the reply.

    Raises a Refusal if the person cannot play now. If the message cannot be read, or one of its edits cannot be made,
    the reply is not `ok` and the draft is as it was.
    """
    table = draft.table
    seat = table.seat_of(command.person)
    if command.hand not in (None, table.hand_number):
        raise Refusal(tr("That hand is over."))
    if not draft.live:
        if table.phase == "lobby":
            how = worded(tr("Say `split` when everyone is in."), NOTHING)  # the page's card has the button
            raise Refusal(sentences(tr("The hand has not started."), how))
        raise Refusal(sentences(tr("That hand is over."), worded(tr("Say `split` to play another."), NOTHING)))
    if seat is None:
        raise Refusal(NOT_DEALT_IN)
    if command.from_page and not table.rules.touch:
        raise Refusal(TYPING_ONLY)
    if not draft.hand.started:
        raise Refusal(tr("The tiles are still face down. Your board comes when the countdown ends."))
    if draft.hand.seats[seat].out:
        raise Refusal(tr("You are the Rotten Banana, so you are out until the next hand."))
    previous = command.after or Reply()
    workload = Workload() if isinstance(command.moves, str) else None
    attempt = partial(_attempt, draft, seat, command, workload)
    if table.rules.preset.party:
        in_flight = InFlight(draft, seat, command, attempt)
        aim = typed_aim(draft, seat, command.moves) if isinstance(command.moves, str) else None
        reply = in_flight.checked(_read(draft, seat, (aim,) if aim else command.moves, previous, in_flight.attempt))
    else:
        reply = _read(draft, seat, command.moves, previous, attempt)
    return replace(reply, hint_cost_known=previous.hint_cost_known or Ask("hint") in reply.offer)


def _read(draft: Draft, seat: int, moves: str | tuple[Move, ...], previous: Reply, attempt: Attempt) -> Reply:
    if not isinstance(moves, str):
        return attempt(moves)
    respellings = Respellings(moves, draft.words.alphabet, attempt)
    message = TypedMessage if draft.words.alphabet.code == ENGLISH else OwnLanguageMessage
    return respellings.told(message(draft, seat, moves, previous, respellings.attempt).play())


def _attempt(draft: Draft, seat: int, command: Play, workload: Workload | None, moves: tuple[Move, ...]) -> Reply:
    """Plays one reading of the command. If an edit is refused, the draft is put back as it was."""
    table, recorded = draft.table, len(draft.events)
    try:
        moves = _with_offer_accepted(moves, command.after)
        return _Message(draft, seat, command, workload).play(moves)
    except Refusal as refusal:
        draft.table = table
        del draft.events[recorded:]
        return replace(refusal.reply, refused_edit=any(not isinstance(meant(move), _NOT_EDITS) for move in moves))


def _with_offer_accepted(moves: tuple[Move, ...], previous: Reply | None) -> tuple[Move, ...]:
    """Returns the moves with a `y` replaced by those that were on offer."""
    if Yes() not in moves:
        return moves
    if previous is None or not previous.offer or moves.count(Yes()) > 1:
        raise Refusal(tr("There is nothing to accept. To place a Y, name the word or give it a cell, as in `y m20`."))
    index = moves.index(Yes())
    return moves[:index] + previous.offer + moves[index + 1 :]


class _Message:
    """Makes one message's moves for seat `number`, and gathers the sentences of the reply in `notes`."""

    def __init__(self, draft: Draft, number: int, command: Play, workload: Workload | None) -> None:
        self.draft, self.number, self.command, self.workload = draft, number, command, workload
        self.previous = command.after or Reply()
        self.notes: list[Text] = []
        self.reply = Reply()
        self.editor = Editor(draft, number, self.notes)
        self.lexicon = self.editor.lexicon

    @property
    def seat(self) -> Seat:
        return self.draft.hand.seats[self.number]

    def play(self, moves: tuple[Move, ...]) -> Reply:
        if all(meant(move) in (Ask("grid"), Ask("help")) for move in moves):
            self.reply = Reply(offer=self.previous.offer)  # a look at the board does not turn an offer down
        call = None
        for index, move in enumerate(moves):
            if call is not None:
                if move != Call("due") and (meant(move) != call or call.name == "dump"):
                    raise Refusal(tr("A call comes last, and a message makes only one."))
                continue
            try:
                if self.workload:
                    self.workload.add(move, len(self.seat.grid))
                call = self._move(move, following=next(iter(moves[index + 1 :]), None))
            except Refusal as refusal:
                raise _for_whole_message(moves, index, refusal) from None
        if len(self.notes) > 1:
            self.notes[:] = _with_steps_counted(self.notes)
        if len(self.notes) > _MOST_NOTES:
            dropped = len(self.notes) - (_MOST_NOTES - 1)
            self.notes[:dropped] = [plural("{count} move made, then:", "{count} moves made, then:", dropped)]
        if self.editor.shifted:
            self.notes.append(tr("The grid shifted to make room, so its cells have new names."))
        if (
            call is None
            and self.command.auto_peel
            and self.editor.undo_step_open
            and self._can_call("peel", at=float("inf"))
        ):
            # The endless time skips the wait between peels on trust. If only that is in the way, the call says so.
            call = Call("peel")
        if call == Call("leave"):
            # The front end sends the same Leave as `/leave` does, so that all that follows from one follows from this.
            self.reply = replace(self.reply, show="leave")
        elif call is not None and call.name == "dump" and isinstance(moves[0], Arrange):
            self.notes[:] = [self._call(call)]  # a drag from the grid to the bunch is one act, refused whole
        elif call is not None:
            self._tolerate_refusal(call)
            if len(moves) == 1 and not (self.reply.ok or self.reply.offer or self.editor.undo_step_open):
                self._keep_offer(call)
        return replace(self.reply, text=sentences(*self.notes))

    def _keep_offer(self, refused: Call) -> None:
        """A refused call changes nothing, so an edit that was on offer still is."""
        offer = self.previous.offer
        if offer and refused not in offer and not any(isinstance(meant(move), _NOT_EDITS) for move in offer):
            self.reply = replace(self.reply, offer=offer)
            moves = written(offer)
            self.notes.append(
                worded(tr("(`y` still plays `{moves}`.)", moves=moves), tr("(Yes still plays `{moves}`.)", moves=moves))
            )

    def _move(self, move: Move, following: Move | None = None) -> Call | None:
        """Makes any move but a call, which it hands back to be made last."""
        match move:
            case Either():
                return self._either(move)
            case Call():
                return move
            case Again():
                self.editor.again(move)
            case Ask() | LookUp():
                self._tolerate_refusal(move)
            case Aim():
                party.aim(self.draft, self.number, move)
            case Remark():
                self.notes.append(move.answer)
                self.reply = replace(self.reply, ok=move.ok)
            case Yes():
                raise AssertionError("an offer never holds a `y`")
            case _:
                self.editor.edit(move, following)
        return None

    def _either(self, move: Either) -> Call | None:
        """Settles whether a word such as `peel` is the command or a word to place, and makes that move.

        It is the word only if it fits the grid and would be no use as a command: it lacks what should follow it, or is
        a Split, Peel or Bananas that cannot be called now. REATTACH is the word whenever it fits. It never
        takes a wild, or it would fit nearly always.
        """
        command = move.command
        real = tuple(tile for tile in self.seat.rack if tile != WILD)
        fits = edits.fits_directly(replace(self.seat.layout, rack=real), move.word, self.lexicon)
        name = command.name if isinstance(command, Call) else ""
        if isinstance(command, Reattach) and move.word in self.lexicon and (fits or real == self.seat.rack):
            with suppress(Refusal):
                self._move(Place(move.word))
                self.notes.append(tr("(That was the word. To join up a loose piece, type `reconnect`.)"))
                return None
        if fits and (
            command is None
            or name == "split"
            or (name in ("peel", "bananas") and not self._can_call(name, self.draft.now))
        ):
            return self._move(Place(move.word))
        if command is None:
            raise Refusal(_USAGE[move.word], offer=(Paste({}),) if move.word == "CLEAR" else ())
        # Someone who asks for the same thing again means the command, and the aside alone would cost them a board.
        again = isinstance(command, Ask) and (
            command.name == self.previous.show or (command.name == "hint" and self.seat.assisted)
        )
        call = self._move(command)
        if fits and not again:
            self.notes.append(
                tr("(To place the word {word}, type `+{typed}`.)", word=move.word, typed=move.word.lower())
            )
        return call

    def _can_call(self, name: str, at: float) -> bool:
        return not calls.objection(self.draft.table, self.number, name, self.draft.words, at)

    def _tolerate_refusal(self, move: Call | Ask | LookUp) -> None:
        """Makes a call or asks a question. If it is refused the reply says why, and the edits stand."""
        try:
            note = self._call(move) if isinstance(move, Call) else self._ask(move)
        except Refusal as refusal:
            note = refusal.reply.text
            self.reply = replace(self.reply, ok=False, offer=refusal.reply.offer)
        if note:
            self.notes.append(note)

    def _call(self, call: Call) -> Text:
        return calls.call(self.draft, self.number, self.command.person, call)

    def _ask(self, ask: Ask | LookUp) -> Text:
        if isinstance(ask, LookUp):
            return self._look_up(ask.word)
        if ask.name == "shuffle":
            letters = self.lexicon.alphabet.letters
            self.draft.record(events.Shuffled(self.number, "".join(self.draft.rng.sample(letters, len(letters)))))
            return tr("Shuffled.")
        if ask.name == "hint":
            if why := hint_objection(self.draft.hand, self.number):
                raise Refusal(why)
            if self.draft.hand.rules.solo and not (self.seat.assisted or self.previous.hint_cost_known):
                how = worded(tr("Say `y` to take one."), tr("Press Yes to take one."))
                raise Refusal(sentences(tr("With a hint, this solitaire can't set a best."), how), offer=(ask,))
            self.draft.record(events.Hinted(self.number))
        if ask.name != "grid":
            self.reply = replace(self.reply, show=ask.name)
        return NOTHING

    def _look_up(self, word: str) -> Text:
        lexicon = self.draft.hand.lexicon_to_ask(self.number, self.draft.words)
        if not edits.fits_directly(self.seat.layout, word, lexicon):
            return verdict(word, lexicon)
        self.reply = replace(self.reply, offer=(Place(word),))
        return sentences(verdict(word, lexicon), YES_PLACES_IT)


def _with_steps_counted(notes: list[Text]) -> list[Text]:
    """Says "Undone: 2 moves." in place of "Undone. Undone."."""
    counted = []
    for note, run in groupby(notes):
        same = list(run)
        if note is UNDONE and len(same) > 1:
            same = [plural("Undone: {count} move.", "Undone: {count} moves.", len(same))]
        elif note is REDONE and len(same) > 1:
            same = [plural("Redone: {count} move.", "Redone: {count} moves.", len(same))]
        counted += same
    return counted


def _for_whole_message(moves: tuple[Move, ...], index: int, refusal: Refusal) -> Refusal:
    """Turns the refusal of `moves[index]` into that of the message. Accepting its offer plays the other moves too."""
    text, offer = refusal.reply.text, refusal.reply.offer
    if sum(not isinstance(meant(move), Call | Ask | LookUp) for move in moves) > 1:
        text = sentences(text, tr("Nothing in that message was played."))
    return Refusal(text, moves[:index] + offer + moves[index + 1 :] if offer else ())
