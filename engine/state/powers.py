"""The party tiles. Each power is one row of `POWERS`, from which its rule, its pictures and its news are all made.

A row's `does` says which tiles move, and its `stops` what it prevents while it lasts. The bomb and the shield are the
published game's. The rest are ours, as the published ones are mostly dares for a real table.

Nothing here may depend on the word list, or a power would betray it under `check: final`. The powers that hand tiles
over are what give the slower player a chance, as it is the slower who has tiles to give. They are capped, or it would
pay to hoard. After changing a number or adding a row, run the `party` benchmark.
"""

from collections.abc import Callable
from random import Random

from engine.board.alphabet import Alphabet
from engine.board.grid import Cell, letters, runs
from engine.board.tiles import WILD, Tile, off_grid
from engine.state.events import Stop
from engine.state.hand import Seat
from engine.text import Text, in_sense, tr
from engine.value import Value

_MOST_GIVEN = 10
_MOST_SWAPPED = 15
FEWEST_KEPT = 5  # no power leaves a seat with too few tiles to make a word


class Blow(Value):
    """What a power does to tiles. Its fields are those of `events.Used`."""

    fallen: tuple[Cell, ...] = ()
    destroys: bool = False
    taken: tuple[Tile, ...] = ()
    given: tuple[Tile, ...] = ()
    made: tuple[Tile, ...] = ()


class Power(Value):
    """One kind of party tile."""

    picture: str  # an emoji
    name: Text
    rule: Text  # one sentence
    does: Callable[[Seat, Seat, Alphabet, Random], Blow] | None = None  # its drawer's seat is first, then its victim's
    stops: Stop | None = None
    seconds: int | None = None  # for which it `stops` that; None for the rest of the hand
    copies: int = 1
    aimed: bool = True  # at a rival; if not, it acts on its drawer
    needs_all: bool = False  # it acts only for a seat that draws every copy
    ours: bool = True


def _to_spare(seat: Seat) -> int:
    return max(0, len(seat.rack) + len(seat.grid) - FEWEST_KEPT)


def _hardest(seat: Seat, count: int, alphabet: Alphabet) -> tuple[Tile, ...]:
    return tuple(sorted(seat.rack, key=lambda tile: (-alphabet.hardness[tile], tile))[:count])


def _bomb(own: Seat, rival: Seat, alphabet: Alphabet, rng: Random) -> Blow:
    return Blow(fallen=tuple(rival.grid), destroys=True)


def _wild(own: Seat, rival: Seat, alphabet: Alphabet, rng: Random) -> Blow:
    return Blow(made=(WILD,))


def _gift(own: Seat, rival: Seat, alphabet: Alphabet, rng: Random) -> Blow:
    return Blow(given=tuple(tile for tile in _hardest(own, min(_MOST_GIVEN, _to_spare(own)), alphabet) if tile != WILD))


def _swap(own: Seat, rival: Seat, alphabet: Alphabet, rng: Random) -> Blow:
    def offered(seat: Seat, other: Seat) -> tuple[Tile, ...]:
        return _hardest(seat, min(_MOST_SWAPPED, _to_spare(seat) + len(other.rack)), alphabet)

    return Blow(given=offered(own, rival), taken=offered(rival, own))


def _magnet(own: Seat, rival: Seat, alphabet: Alphabet, rng: Random) -> Blow:
    if not _to_spare(rival):
        return Blow()
    if not rival.grid:
        return Blow(taken=(rng.choice(rival.rack),))
    cell = rng.choice(sorted(rival.grid))
    return Blow(fallen=(cell,), taken=(off_grid(rival.grid[cell]),))


def _banana_skin(own: Seat, rival: Seat, alphabet: Alphabet, rng: Random) -> Blow:
    return Blow(fallen=max((tuple(run.cells) for run in runs(letters(rival.grid))), key=len, default=()))


# By the name under which each lies in the bunch. That is stored, so it must never change.
POWERS = {
    "bomb": Power(
        "💣",
        in_sense("party tile", "Bomb"),
        tr("Whoever draws both bombs sends a rival's whole grid back to their rack."),
        _bomb,
        copies=2,
        needs_all=True,
        ours=False,
    ),
    "shield": Power(
        "🛡️",
        in_sense("party tile", "Shield"),
        tr("No rival can use a power on you for the rest of the hand."),
        stops="powers",
        aimed=False,
        ours=False,
    ),
    "gift": Power(
        "🎁",
        in_sense("party tile", "Gift"),
        tr("Give a rival the hardest tiles on your rack, up to {most}.", most=_MOST_GIVEN),
        _gift,
        copies=2,
    ),
    "swap": Power(
        "🔄",
        in_sense("party tile", "Swap"),
        tr("Swap racks with a rival, up to {most} tiles each way.", most=_MOST_SWAPPED),
        _swap,
        copies=2,
    ),
    "magnet": Power(
        "🧲",
        in_sense("party tile", "Magnet"),
        tr("Steal one tile from a rival, out of their grid if they have one."),
        _magnet,
    ),
    "skin": Power(
        "🍌",
        in_sense("party tile", "Banana skin"),
        tr("A rival's longest word slips back to their rack."),
        _banana_skin,
    ),
    "freeze": Power(
        "🧊",
        in_sense("party tile", "Freeze"),
        tr("A rival can't move for ten seconds."),
        stops="moves",
        seconds=10,
    ),
    "padlock": Power(
        "🔒",
        in_sense("party tile", "Padlock"),
        tr("A rival can't dump for a minute."),
        stops="dumps",
        seconds=60,
    ),
    "ruler": Power(
        "📏",
        in_sense("party tile", "Ruler"),
        tr("A rival can't make new two-letter words for a minute."),
        stops="twos",
        seconds=60,
    ),
    "megaphone": Power(
        "📣",
        in_sense("party tile", "Megaphone"),
        tr("Everyone is told a rival's new words for a minute."),
        stops="secrets",
        seconds=60,
    ),
    "wild": Power(
        "🌟",
        in_sense("party tile", "Wild"),
        tr("You get a wild tile, which stands for any letter."),
        _wild,
        aimed=False,
    ),
}
PARTY_TILES = tuple(name for name, power in POWERS.items() for _ in range(power.copies))
