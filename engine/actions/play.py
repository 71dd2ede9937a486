"""Plays one message from a seat: its edits, and then its call.

The edits stand or fall together. They are made in order on the draft, each seeing the grid that the last one left, and
if one is refused the whole draft is thrown away. Edits in a row share one undo step.

A call comes last, and is treated more gently, as is a question such as `hint`. If it is refused the edits still stand,
so a player who sends `cat, peel` just after someone else has peeled does not lose CAT.

The table does not remember what it last told a player. The command brings that reply with it, as `Play.after`. That is
how a `y` finds the moves that were offered, and how an `undo` straight after a refused edit is kept from taking back
the good move before it.
"""

from dataclasses import replace

from engine.actions import calls
from engine.actions.draft import Draft
from engine.actions.editing import Editor
from engine.board.tiles import ALPHABET
from engine.commands import Play
from engine.moves import Again, Ask, Call, Either, Move, Place, Yes, meant
from engine.notation.parser import parse, says_yes
from engine.placement import edits
from engine.replies import Refusal, Reply
from engine.state import events
from engine.state.hand import Hand, Seat

# What to say when a command is typed without what should follow it.
_USAGE = {
    "DUMP": "Say which tile, as in `dump q`.",
    "TAKE": "Say what to lift, as in `take crate` or `take h8`.",
    "MOVE": "Say what to move and where, as in `move crate h8 down`.",
    "CLEAR": "To put every tile back on your rack, say `clear all`.",
    "DOWN": "A direction goes with a word, as in `crate down`.",
    "ACROSS": "A direction goes with a word, as in `crate across`.",
}
_MOST_NOTES = 6  # a reply about more moves than this counts the earlier ones instead
TYPING_ONLY = "This table keeps to typing, so play this hand in Discord."
NOT_DEALT_IN = "This hand is being played without you. You are in from the next."


def play(draft: Draft, command: Play) -> Reply:
    """Plays the command's moves on the draft, and returns the reply.

    Raises a Refusal if the person cannot play now, or if the message cannot be read or one of its edits cannot be made.
    """
    table = draft.table
    seat = table.seat_of(command.person)
    if command.hand not in (None, table.hand_number):
        raise Refusal("That hand is over.")
    if not draft.live:
        if table.phase == "lobby":
            raise Refusal("The hand has not started. Say `split` when everyone is in.")
        raise Refusal("That hand is over. Say `split` to play another.")
    if seat is None:
        raise Refusal(NOT_DEALT_IN)
    if command.from_page and not table.rules.touch:
        raise Refusal(TYPING_ONLY)
    if not draft.hand.started:
        raise Refusal("The tiles are still face down. Your board comes when the countdown ends.")
    if draft.hand.seats[seat].out:
        raise Refusal("You are the Rotten Banana, so you are out until the next hand.")
    edits_something = True  # what cannot be read was most likely meant as a word
    try:
        moves = _moves(command)
        edits_something = any(not isinstance(meant(move), Again | Ask | Call) for move in moves)
        return _Message(draft, seat).play(moves, command)
    except Refusal as refusal:
        raise Refusal(refusal.reply.text, refusal.reply.offer, of_edit=edits_something) from None


def hint_objection(hand: Hand, seat: int) -> str:
    """Why the seat gets no hint, or nothing if it does."""
    if hand.rules.day:
        return "There are no hints in the daily."
    if hand.rules.check == "final":
        return "There are no hints with `check: final`."
    if any(not other.is_computer for number, other in enumerate(hand.seats) if number != seat):
        return "Hints are for a solitaire, or a race against computers only."
    return ""


def _moves(command: Play) -> tuple[Move, ...]:
    """Returns the command's moves, parsed if they were typed, with a `y` replaced by the moves that were on offer."""
    moves = parse(command.moves) if isinstance(command.moves, str) else command.moves
    if command.after and command.after.offer and isinstance(command.moves, str) and says_yes(command.moves):
        moves = (Yes(),)
    if Yes() not in moves:
        return moves
    if command.after is None or not command.after.offer or moves.count(Yes()) > 1:
        raise Refusal("There is nothing to accept. To place a Y, name the word or give it a cell, as in `y m20`.")
    index = moves.index(Yes())
    return moves[:index] + command.after.offer + moves[index + 1 :]


class _Message:
    """Makes one message's moves for seat `number`, and gathers the sentences of the reply in `notes`."""

    def __init__(self, draft: Draft, number: int) -> None:
        self.draft, self.number = draft, number
        self.lexicon = draft.hand.lexicon(number, draft.words)
        self.notes: list[str] = []
        self.reply = Reply()
        self.editor = Editor(draft, number, self.notes)

    @property
    def seat(self) -> Seat:
        return self.draft.hand.seats[self.number]

    def play(self, moves: tuple[Move, ...], command: Play) -> Reply:
        previous, typed = command.after or Reply(), isinstance(command.moves, str)
        if typed and previous.refused_edit and [meant(move) for move in moves] == [Again("undo")]:
            return Reply("Nothing had changed, as that was refused. `u` again undoes the move before it.", ok=False)
        if all(meant(move) in (Ask("grid"), Ask("help")) for move in moves):
            self.reply = Reply(offer=previous.offer)  # a look at the board does not turn an offer down
        call = None
        for index, move in enumerate(moves):
            if call is not None:
                if move != Call("due"):
                    raise Refusal("A call comes last, and a message makes only one.")
                continue
            try:
                call = self._move(move)
            except Refusal as refusal:
                raise _for_whole_message(moves, index, refusal) from None
        if len(self.notes) > _MOST_NOTES:
            dropped = len(self.notes) - (_MOST_NOTES - 1)
            self.notes[:dropped] = [f"{dropped} moves made, then:"]
        if self.editor.shifted:
            self.notes.append("The grid shifted to make room, so its cells have new names.")
        if (
            call is None
            and command.auto_peel
            and self.editor.undo_step_open
            and self._can_call("peel", at=float("inf"))
        ):
            # The endless time skips the wait between peels on trust. If only that is in the way, the call says so.
            call = Call("peel")
        if call is not None:
            self._tolerate_refusal(call)
        return replace(self.reply, text=" ".join(self.notes))

    def _move(self, move: Move) -> Call | None:
        """Makes any move but a call, which it hands back to be made last."""
        match move:
            case Either():
                return self._either(move)
            case Call():
                return move
            case Again():
                self.editor.again(move)
            case Ask():
                self._tolerate_refusal(move)
            case Yes():
                raise AssertionError("an offer never holds a `y`")
            case _:
                self.editor.edit(move)
        return None

    def _either(self, move: Either) -> Call | None:
        """Settles whether a word such as `peel` is the command or a word to place, and makes that move.

        It is the word only if it fits the grid and would be no use as a command: it lacks what should follow it, or is
        a Split, Peel or Bananas that cannot be called now.
        """
        command = move.command
        fits = edits.fits_directly(self.seat.layout, move.word, self.lexicon)
        name = command.name if isinstance(command, Call) else ""
        if fits and (
            command is None
            or name == "split"
            or (name in ("peel", "bananas") and not self._can_call(name, self.draft.now))
        ):
            return self._move(Place(move.word))
        if command is None:
            raise Refusal(_USAGE[move.word])
        call = self._move(command)
        if fits:
            self.notes.append(f"(To place the word {move.word}, type `+{move.word.lower()}`.)")
        return call

    def _can_call(self, name: str, at: float) -> bool:
        return not calls.objection(self.draft.table, self.number, name, self.draft.words, at)

    def _tolerate_refusal(self, move: Call | Ask) -> None:
        """Makes a call or asks a question. If it is refused the reply says why, and the edits stand."""
        try:
            note = calls.call(self.draft, self.number, move) if isinstance(move, Call) else self._ask(move)
        except Refusal as refusal:
            note = refusal.reply.text
            self.reply = replace(self.reply, ok=False, offer=refusal.reply.offer)
        if note:
            self.notes.append(note)

    def _ask(self, ask: Ask) -> str:
        if ask.name == "shuffle":
            self.draft.record(events.Shuffled(self.number, "".join(self.draft.rng.sample(ALPHABET, len(ALPHABET)))))
            return "Shuffled."
        if ask.name == "hint":
            if why := hint_objection(self.draft.hand, self.number):
                raise Refusal(why)
            self.draft.record(events.Hinted(self.number))
        if ask.name != "grid":
            self.reply = replace(self.reply, show=ask.name)
        return ""


def _for_whole_message(moves: tuple[Move, ...], index: int, refusal: Refusal) -> Refusal:
    """Turns the refusal of `moves[index]` into that of the message. Accepting its offer plays the other moves too."""
    text, offer = refusal.reply.text, refusal.reply.offer
    if sum(not isinstance(meant(move), Call | Ask) for move in moves) > 1:
        text += " Nothing in that message was played."
    return Refusal(text, moves[:index] + offer + moves[index + 1 :] if offer else ())
