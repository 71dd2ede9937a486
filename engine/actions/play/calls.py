"""Peel, Dump, Bananas, stuck and leaving: when each is allowed, and what it does."""

from engine.actions.draft import Draft
from engine.actions.play.party import draw_powers
from engine.actions.tables import endings
from engine.actions.tables.seats import cost_of_leaving
from engine.board.grid import pieces
from engine.board.tiles import off_grid
from engine.board.words import WordList
from engine.moves import Call
from engine.placement.naming import each_named, not_on_rack, tile_named
from engine.replies import Refusal
from engine.state import events
from engine.state.hand import Hand
from engine.state.party import WithoutTwos
from engine.state.powers import POWERS
from engine.state.table import Table
from engine.text import NOTHING, Text, listed, plural, sentences, tr, worded

# Under `check: final` a peel's words are not checked, so a seat must wait this many seconds between its peels.
PEEL_ON_TRUST_EVERY = 3.0
DUMP_DRAWS = 3
IF_NO_WAY_OUT = worded(
    tr("If there is no way out, say `stuck`."), tr("If there is no way out, choose “I'm stuck” in the Menu.")
)


def due(hand: Hand) -> str:
    """Returns the call that a player with an empty rack should make now: "peel" or "bananas"."""
    return "peel" if hand.peeling and not hand.claims else "bananas"


def objection(table: Table, number: int, name: str, words: WordList, now: float) -> Text:
    """Returns why seat `number` cannot make the call `name`, "peel" or "bananas", or nothing if it can."""
    hand = table.hand
    assert hand is not None
    seat = hand.seats[number]
    if seat.rack:
        only_just_drawn = len(seat.rack) == len(seat.new)
        if only_just_drawn and seat.peeler is not None and seat.peeler != number:
            tiles = listed(each_named(seat.rack))
            return tr("{player} peeled first: you have {tiles} to place.", player=table.who(seat.peeler), tiles=tiles)
        left = tr("You still have {tiles} on your rack.", tiles=listed(each_named(sorted(seat.rack))))
        return sentences(left, tr("Peel needs it empty.") if name == "peel" else tr("Bananas needs it empty."))
    if name != due(hand):
        if hand.claims:
            return tr("No peeling while a grid is being inspected.")
        if name == "bananas":
            return tr("Too early for Bananas: the bunch still has a tile for everyone. Call `peel`.")
        if hand.rules.enable_peel:
            return tr("The bunch has too few tiles to peel. Call `bananas`!")
        return tr("There is no peeling in this game. Call `bananas`!")
    found = seat.survey
    if found.islands:
        return plural(
            "Your grid is in {count} piece. Join it up first.",
            "Your grid is in {count} pieces. Join them up first.",
            len(pieces(seat.grid)),
        )
    if len(seat.grid) < 2:  # a dump that draws only party tiles leaves a seat with one tile fewer
        return tr("Your grid needs a word first.")
    if words.refused and any(run.word in words.refused for run in found.runs):
        return tr("Your grid has a word that this server's family setting does not allow. Mend it first.")
    lexicon = hand.lexicon(number, words)
    if isinstance(lexicon, WithoutTwos):
        for run in found.runs:
            if lexicon.bans(run.word):
                return lexicon.objection(run.word)
    if hand.rules.check == "live":
        if bad := [run.word for run in found.runs if run.word not in lexicon]:
            if len(bad) == 1:
                return lexicon.objection(bad[0])
            return tr("{words} are not allowed. Mend them first.", words=listed(bad))
    elif name == "peel" and seat.peeled_at is not None and now < seat.peeled_at + PEEL_ON_TRUST_EVERY:
        return tr(
            "Peels on trust are limited to one every {seconds} seconds. Try again in a moment.",
            seconds=round(PEEL_ON_TRUST_EVERY),
        )
    elif any(claim.seat == number for claim in hand.claims):
        return tr("Your call is already in.")
    return NOTHING


def dump_objection(hand: Hand, number: int) -> Text:
    """Returns why seat `number` cannot dump any tile now, or nothing if it can."""
    limit = hand.rules.dump_limit
    if not hand.rules.enable_dump:
        return tr("There is no dumping in this game.")
    if hand.claims:
        return tr("No dumping while a grid is being inspected.")
    if hand.party.stopping(number, "dumps"):
        return tr("A party tile stops you from dumping for now.")
    if hand.rules.preset.party and len(hand.seats[number].rack) + len(hand.seats[number].grid) < 2:
        return sentences(tr("You can't dump your only tile."), IF_NO_WAY_OUT)
    if limit is not None and hand.seats[number].dumps >= limit:
        return plural(
            "This table allows {count} dump a hand, and you have none left.",
            "This table allows {count} dumps a hand, and you have none left.",
            limit,
        )
    if len(hand.bunch) < DUMP_DRAWS:
        why = tr("A dump draws three tiles, and the bunch has too few.")
        if hand.rules.bunch_count == "exact" and hand.bunch:
            why = tr("A dump draws three tiles, and the bunch has only {number}.", number=len(hand.bunch))
        return sentences(why, IF_NO_WAY_OUT)
    return NOTHING


def call(draft: Draft, number: int, person: int, move: Call) -> Text:
    """Makes a person's call for seat `number`, and returns what to tell them. Raises a Refusal if it is not allowed."""
    match move.name:
        case "dump":
            return _dump(draft, number, move.letter)
        case "stuck?":
            ask = worded(tr("Say `y` if you are stuck."), tr("Press Yes if you are stuck."))
            raise Refusal(sentences(_what_stuck_does(draft.hand), ask), offer=(Call("stuck"),))
        case "stuck":
            if draft.hand.seats[number].stuck:
                raise Refusal(tr("You have said so already. Any edit takes it back."))
            draft.record(events.Stuck(number))
            return NOTHING if draft.hand.rules.solo else tr("Noted.")  # the result, or the board, says the rest
        case "leave?":
            ask = worded(tr("Say `y` to leave."), tr("Press Yes to leave."))
            raise Refusal(sentences(cost_of_leaving(draft.table, person), ask), offer=(Call("leave"),))
        case "split":
            raise Refusal(tr("The hand is under way. Type a word to place it."))
    name = due(draft.hand) if move.name == "due" else move.name
    if why := objection(draft.table, number, name, draft.words, draft.now):
        other = due(draft.hand)
        only_the_wrong_call = not objection(draft.table, number, other, draft.words, draft.now)
        raise Refusal(why, offer=(Call("peel" if other == "peel" else "bananas"),) if only_the_wrong_call else ())
    if name == "peel":
        playing = draft.hand.playing
        draws = dict(zip(playing, draft.draw(len(playing)), strict=True))
        draft.record(events.Peeled(number, tuple(draw for draw in draws.items() if draw[1] not in POWERS)))
        draw_powers(draft, draws.items())
        if draws[number] in POWERS:
            return tr("Peel!")  # the news of a party tile says the rest
        return tr("Peel! You drew {letter}.", letter=tile_named(draws[number]))
    if draft.hand.rules.check == "live":
        endings.end(draft, "bananas", number)
    else:
        draft.record(events.Called(number))
    if len(draft.hand.claims) < 2:
        return tr("Bananas!")
    return tr("Bananas! Your grid is inspected after the one before it.")


def _dump(draft: Draft, number: int, letter: str) -> Text:
    seat = draft.hand.seats[number]
    if why := dump_objection(draft.hand, number):
        raise Refusal(why)
    if letter not in seat.rack:
        lift = tr("Lift it from your grid first.") if letter in map(off_grid, seat.grid.values()) else None
        raise Refusal(sentences(not_on_rack(letter), lift))
    draws = draft.draw(DUMP_DRAWS)
    drawn = tuple(tile for tile in draws if tile not in POWERS)
    draft.record(events.Dumped(number, letter, drawn))
    draw_powers(draft, ((number, tile) for tile in draws))
    if not drawn:
        return tr("Dumped {letter}.", letter=tile_named(letter))
    return tr("Dumped {letter}: you drew {tiles}.", letter=tile_named(letter), tiles=listed(each_named(drawn)))


def _what_stuck_does(hand: Hand) -> Text:
    if hand.rules.day:
        return tr("That ends this attempt at the daily unfinished, and only your first attempt of the day counts.")
    if hand.rules.challenge:
        return tr("That ends this attempt at the challenge unfinished, and only your first attempt counts.")
    if hand.rules.solo:
        return tr("That ends this solitaire unfinished.")
    if hand.peeling:
        return tr("The hand ends when everyone is stuck, and the fewest tiles remaining wins.")
    return tr(
        "The hand ends when everyone is stuck, or after 3 minutes with no progress, and the fewest "
        "tiles remaining wins."
    )
