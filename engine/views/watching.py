"""What the channel sees of a race: the grids for a watcher, its turning points, and its highlights afterwards."""

from collections.abc import Mapping, Sequence

from engine.board.grid import letters, runs, wild_cells
from engine.board.words import WordList
from engine.state import events
from engine.state.hand import Hand
from engine.state.party import Party
from engine.state.table import Table
from engine.text import Text, tr
from engine.value import Value
from engine.views.reveals import Censor
from engine.views.scenes import Reveal

_MOST_ROTTEN_POSTS = 2  # with the last peel, three posts a hand


class Highlights(Value):
    """What stood out in a finished hand. Seats that tie are all named."""

    longest: tuple[tuple[int, str], ...]  # each seat that ended with a good word of the greatest length, and its word
    peels: int  # the most that any seat called
    peels_by: tuple[int, ...]
    party: Party
    meanings: tuple[Text, ...] = ()  # of the first few longest words


def may_see_grids(table: Table, person: int) -> bool:
    """Never anyone who was dealt in, even if they have since left or gone rotten."""
    player = table.player(person)
    return table.rules.watch and table.phase == "playing" and (player is None or player.seat is None)


def watched_grids(table: Table, person: int, names: Sequence[Text], censor: Censor) -> tuple[Reveal, ...]:
    """Every grid in the live hand, with no rack and no mark on bad words. There are none for one who may not see."""
    if table.hand is None or not table.hand.started or not may_see_grids(table, person):
        return ()
    return tuple(
        Reveal(number, names[number], censor.grid(seat.grid), len(seat.rack), out=seat.out, wilds=wild_cells(seat.grid))
        for number, seat in enumerate(table.hand.seats)
    )


def turning_points(before: Table, table: Table, happened: Sequence[events.Event]) -> list[Text]:
    """What a command did that deserves a post in the channel. Nothing if it ended the hand, as the result says it."""
    was, hand = before.hand, table.hand
    if was is None or hand is None or hand.ending:
        return []
    points, rotten = [], sum(seat.out == "rotten" for seat in was.seats)
    for event in happened:
        if isinstance(event, events.Peeled) and not hand.peeling and not rotten:
            points.append(
                tr("🍌 Last peel, by {player}! The first to use every tile wins.", player=table.who(event.seat))
            )
        elif isinstance(event, events.Rotten) and (rotten := rotten + 1) <= _MOST_ROTTEN_POSTS:
            points.append(
                tr("🤢 {player} is the Rotten Banana, and out. The race goes on.", player=table.who(event.seat))
            )
    return points


def highlights(hand: Hand, words: WordList, peels: Mapping[int, int], censor: Censor) -> Highlights:
    """`peels` is how many times each seat peeled."""
    made = [{run.word for run in runs(letters(seat.grid)) if run.word in words.words} for seat in hand.seats]
    best = [max(sorted(own), key=len, default="") for own in made]
    longest = [(number, word) for number, word in enumerate(best) if word and len(word) == max(map(len, best))]
    most = max(peels.values(), default=0)
    return Highlights(
        tuple((number, censor.word(word)) for number, word in longest),
        most,
        tuple(number for number in sorted(peels) if peels[number] == most),
        hand.party,
    )
