"""The tiles and the cubes."""

from collections import Counter
from collections.abc import Iterable

# A tile is its faces, the one that shows first: "Q" is a flat tile and "QAEDRT" a cube showing Q.
Tile = str

ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
VOWELS = "AEIOU"
_COUNTS = (13, 3, 3, 6, 18, 3, 4, 3, 12, 2, 2, 5, 3, 8, 11, 3, 2, 9, 6, 9, 6, 3, 3, 2, 3, 2)
MIX = dict(zip(ALPHABET, _COUNTS, strict=True))
FULL_SET = sum(_COUNTS)

# How much a player wants to be rid of each letter.
HARDNESS = {
    letter: hardness
    for hardness, letters in ((0, "AEST"), (1, "ILNOR"), (2, "DGHMPU"), (3, "BCFKWY"), (5, "V"), (7, "JXZ"), (9, "Q"))
    for letter in letters
}


def tile_set(size: int) -> tuple[Tile, ...]:
    """The standard mix scaled to `size` by largest remainder. Ties go to the commoner letter, then the earlier."""
    counts = {letter: count * size // FULL_SET for letter, count in MIX.items()}
    by_remainder = sorted(MIX, key=lambda letter: (-(MIX[letter] * size % FULL_SET), -MIX[letter], letter))
    for letter in by_remainder[: size - sum(counts.values())]:
        counts[letter] += 1
    return tuple(Counter(counts).elements())


def _cubes() -> tuple[Tile, ...]:
    # Dealing the 60 vowels and then the consonants round 24 cubes gives each two or three vowels, and no letter twice.
    letters = sorted(tile_set(FULL_SET), key=lambda letter: (letter not in VOWELS, letter))
    return tuple("".join(sorted(letters[cube::24])) for cube in range(24))


CUBES = _cubes()


def faces(tile: Tile) -> str:
    """What a tile is, whichever way up it lies."""
    return tile if len(tile) == 1 else "".join(sorted(tile))


def turned(tile: Tile, face: str) -> Tile:
    return face + faces(tile).replace(face, "")


def showing(tiles: Iterable[Tile]) -> str:
    return "".join(tile[0] for tile in tiles)


def without(tiles: Iterable[Tile], taken: Iterable[Tile]) -> tuple[Tile, ...]:
    """`tiles` less one of each of `taken`, whichever way up. Raises ValueError if one is not there."""
    left = list(tiles)
    for tile in taken:
        del left[left.index(tile) if tile in left else [faces(other) for other in left].index(faces(tile))]
    return tuple(left)
