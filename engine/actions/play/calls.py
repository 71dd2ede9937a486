"""Peel, Dump, Bananas, stuck and leaving: when each is allowed, and what it does."""

from engine.actions.draft import Draft
from engine.actions.tables import endings
from engine.actions.tables.seats import cost_of_leaving
from engine.board.grid import bad_runs, letters, pieces, runs
from engine.board.tiles import showing
from engine.board.words import WordList
from engine.moves import Call
from engine.phrases import a_letter, counted, listed
from engine.replies import Refusal
from engine.state import events
from engine.state.hand import Hand
from engine.state.table import Table

# Under `check: final` a peel's words are not checked, so a seat must wait this many seconds between its peels.
PEEL_ON_TRUST_EVERY = 3.0
DUMP_DRAWS = 3


def due(hand: Hand) -> str:
    """Returns the call that a player with an empty rack should make now: "peel" or "bananas"."""
    return "peel" if hand.peeling and not hand.claims else "bananas"


def objection(table: Table, number: int, name: str, words: WordList, now: float) -> str:
    """Returns why seat `number` cannot make the call `name`, "peel" or "bananas", or "" if it can."""
    hand = table.hand
    assert hand is not None
    seat = hand.seats[number]
    if seat.rack:
        only_just_drawn = len(seat.rack) == len(seat.new)
        if only_just_drawn and seat.peeler is not None and seat.peeler != number:
            return f"{table.who(seat.peeler)} peeled first: you have {listed(showing(seat.rack))} to place."
        return f"You still have {listed(sorted(showing(seat.rack)))} on your rack. {name.title()} needs it empty."
    if name != due(hand):
        if hand.claims:
            return "No peeling while a grid is being inspected."
        if name == "bananas":
            return "Too early for Bananas: the bunch still has a tile for everyone. Call `peel`."
        why = "The bunch has too few tiles to peel" if hand.rules.enable_peel else "There is no peeling in this game"
        return f"{why}. Call `bananas`!"
    if (count := len(pieces(seat.grid))) > 1:
        return f"Your grid is in {count} pieces. Join them up first."
    if words.refused and any(run.word in words.refused for run in runs(letters(seat.grid))):
        return "Your grid has a word that this server's family setting does not allow. Mend it first."
    if hand.rules.check == "live":
        lexicon = hand.lexicon(number, words)
        if bad := [run.word for run in bad_runs(letters(seat.grid), lexicon)]:
            return lexicon.objection(bad[0]) if len(bad) == 1 else f"{listed(bad)} are not allowed. Mend them first."
    elif name == "peel" and seat.peeled_at is not None and now < seat.peeled_at + PEEL_ON_TRUST_EVERY:
        return f"Peels on trust are limited to one every {PEEL_ON_TRUST_EVERY:.0f} seconds. Try again in a moment."
    elif any(claim.seat == number for claim in hand.claims):
        return "Your call is already in."
    return ""


def dump_objection(hand: Hand, number: int) -> str:
    """Returns why seat `number` cannot dump any tile now, or "" if it can."""
    limit = hand.rules.dump_limit
    if not hand.rules.enable_dump:
        return "There is no dumping in this game."
    if hand.claims:
        return "No dumping while a grid is being inspected."
    if limit is not None and hand.seats[number].dumps >= limit:
        return f"This table allows {counted(limit, 'dump')} a hand, and you have none left."
    if len(hand.bunch) < DUMP_DRAWS:
        left = f"only {len(hand.bunch)}" if hand.rules.bunch_count == "exact" and hand.bunch else "too few"
        return f"A dump draws three tiles, and the bunch has {left}. If there is no way out, say `stuck`."
    return ""


def call(draft: Draft, number: int, person: int, move: Call) -> str:
    """Makes a person's call for seat `number`, and returns what to tell them. Raises a Refusal if it is not allowed."""
    match move.name:
        case "dump":
            return _dump(draft, number, move.letter)
        case "stuck?":
            raise Refusal(_what_stuck_does(draft.hand) + " Say `y` if you are stuck.", offer=(Call("stuck"),))
        case "stuck":
            if draft.hand.seats[number].stuck:
                raise Refusal("You have said so already. Any edit takes it back.")
            draft.record(events.Stuck(number))
            return "" if draft.hand.rules.solo else "Noted."  # the result, or the board's own line, says the rest
        case "leave?":
            cost = cost_of_leaving(draft.table, person)
            raise Refusal(f"{cost} Say `y` to leave.".strip(), offer=(Call("leave"),))
        case "split":
            raise Refusal("The hand is under way. Type a word to place it.")
    name = due(draft.hand) if move.name == "due" else move.name
    if why := objection(draft.table, number, name, draft.words, draft.now):
        other = due(draft.hand)
        only_the_wrong_call = not objection(draft.table, number, other, draft.words, draft.now)
        raise Refusal(why, offer=(Call("peel" if other == "peel" else "bananas"),) if only_the_wrong_call else ())
    if name == "peel":
        playing = draft.hand.playing
        draws = dict(zip(playing, draft.draw(len(playing)), strict=True))
        draft.record(events.Peeled(number, tuple(draws.items())))
        return f"Peel! You drew {draws[number]}."
    if draft.hand.rules.check == "live":
        endings.end(draft, "bananas", number)
    else:
        draft.record(events.Called(number))
    return "Bananas!" if len(draft.hand.claims) < 2 else "Bananas! Your grid is inspected after the one before it."


def _dump(draft: Draft, number: int, letter: str) -> str:
    seat = draft.hand.seats[number]
    if why := dump_objection(draft.hand, number):
        raise Refusal(why)
    if letter not in seat.rack:
        lift = " Lift it from your grid first." if letter in seat.grid.values() else ""
        raise Refusal(f"You don't have {a_letter(letter)} on your rack.{lift}")
    drawn = draft.draw(DUMP_DRAWS)
    draft.record(events.Dumped(number, letter, drawn))
    return f"Dumped {letter}: you drew {listed(drawn)}."


def _what_stuck_does(hand: Hand) -> str:
    if hand.rules.day:
        return "That ends this attempt at the daily unfinished, and only your first attempt of the day counts."
    if hand.rules.solo:
        return "That ends this solitaire unfinished."
    clock = "" if hand.peeling else ", or after 3 minutes with no progress"
    return f"The hand ends when everyone is stuck{clock}, and the fewest tiles remaining wins."
