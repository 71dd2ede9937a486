"""Holds a database to what its players were shown."""

from collections import Counter
from functools import lru_cache
from itertools import accumulate

from data.tables.codec import decode
from engine.state.fold import apply
from engine.state.table import Player, Table
from engine.value import Value
from engine.views.seat import seat_view
from render.locales.language import ENGLISH
from render.play.captions import grid_in_words
from tests.support.alphabets import ENGLISH_TILES
from tests.support.disk import events, hands, sql
from tests.support.seen import rack
from wordlists.packed import built_in

_SEATS = """SELECT table_id, hand, seat FROM lines WHERE person_id = ?1
    UNION SELECT id, hand_number, seat FROM players JOIN tables ON id = table_id WHERE person_id = ?1 AND seat NOT NULL
    ORDER BY 1, 2"""
_WINNERS = "SELECT table_id, hand, seat FROM results LEFT JOIN lines USING (table_id, hand) WHERE won ORDER BY 1, 2"
_EARNED = "SELECT person_id, count(*), sum(won) FROM lines WHERE NOT level GROUP BY 1"
_COUNTED = "SELECT person_id, sum(hands), sum(wins) FROM totals WHERE month = '' GROUP BY 1"


class Look(Value):
    rack: str
    grid: str
    over: bool


def boards(person):
    return [
        Look(rack(message) or "", message.descriptions["board.png"][:500], "Replay" in message.labels)
        for message in person.dms
        if "board.png" in message.files
    ]


def latest(path, person):
    """Their newest hand, and their seat in it."""
    table, number, seat = sql(path, _SEATS, person.id)[-1]
    return _states(hands(path)[table, number])[-1], seat


def problems(path, people):
    on_disk = hands(path)
    for (table, number), rows in on_disk.items():
        if not _keeps_its_tiles(rows):
            yield f"table {table}, hand {number}: a tile is lost or doubled"
    for person in people:
        theirs = [_looks(on_disk[table, number], seat) for table, number, seat in sql(path, _SEATS, person.id)]
        stored = (look for hand in theirs for look in hand)
        current = None
        for shown in boards(person):
            # In order, so that an undone move cannot stand in for a lost one.
            if shown != current and shown not in stored:
                yield f"{person.name} was shown a board that is not on disk: {shown}"
                break
            current = shown
    if [(table, number, ending["winner"]) for table, number, _, ending in events(path, "Ended")] != sql(path, _WINNERS):
        yield "the results are not the hands that ended"
    if sql(path, _EARNED) != sql(path, _COUNTED):
        yield "the standings are not the sum of the results"


@lru_cache(64)
def _states(rows):
    deal, *rest = (decode(*row) for row in rows)
    return list(accumulate(rest, apply, initial=apply(None, deal)))


@lru_cache(4096)
def _keeps_its_tiles(rows):
    def tiles(hand):
        held = [tile for seat in hand.seats for tile in (*seat.rack, *seat.grid.values())]
        return Counter([*held, *hand.bunch, *hand.aside])

    return all(tiles(hand) == Counter(hand.rules.tile_set(ENGLISH_TILES)) for hand in _states(rows))


@lru_cache(4096)
def _looks(rows, seat):
    def look(hand):
        table = Table(0, hand.rules, 0, (Player(1, "", seat=seat),), hand=hand)
        board = seat_view(table, 1, built_in(), 0).board
        return Look("".join(sorted(board.rack)), grid_in_words(board, ENGLISH)[:500], hand.ending is not None)

    return [look(hand) for hand in _states(rows) if hand.started]
