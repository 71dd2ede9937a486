"""The tiles still to place, and which of them spell some letters."""

from collections import Counter
from collections.abc import Sequence

from engine.board.tiles import Tile, turned


class Rack:
    def __init__(self, tiles: Sequence[Tile]) -> None:
        self.size = len(tiles)
        self._cubes = [tile for tile in tiles if len(tile) > 1]
        # A cube counts under each face, so with cubes these are only upper bounds, and `take` has the last word.
        self.counts = Counter("".join(tiles))
        self.flat = Counter(tile for tile in tiles if len(tile) == 1) if self._cubes else self.counts

    def take(self, letters: str) -> list[Tile] | None:
        """A tile for each letter, turned to show it, or None. Flat tiles go first: they have no other use."""
        uses: dict[int, int] = {}  # cube -> place in `letters`

        def find_cube(place: int, tried: set[int]) -> bool:
            # Bipartite matching: a cube that is taken is free if its letter can move to another.
            for number, cube in enumerate(self._cubes):
                if letters[place] in cube and number not in tried:
                    tried.add(number)
                    if number not in uses or find_cube(uses[number], tried):
                        uses[number] = place
                        return True
            return False

        for place, letter in enumerate(letters):
            if letters.count(letter, 0, place) >= self.flat[letter] and not find_cube(place, set()):
                return None
        tiles = list(letters)
        for number, place in uses.items():
            tiles[place] = turned(self._cubes[number], letters[place])
        return tiles
