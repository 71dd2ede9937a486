"""Judges a grid by the rules alone. It shares no code with the engine, so that a mistake there cannot hide here."""

from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence

Letters = Mapping[tuple[int, int], str]


def read_rows(rows: Sequence[str]) -> dict[tuple[int, int], str]:
    """Rows with dots for gaps, as letters by (column, row)."""
    return {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row) if letter != "."}


def longer_side(grid: Letters) -> int:
    return max((max(axis) - min(axis) + 1 for axis in zip(*grid, strict=True)), default=0)


def words_in(grid: Letters) -> list[str]:
    """Every run of two or more letters, across and then down."""
    if not grid:
        return []
    xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*grid, strict=True))
    lines = ["".join(grid.get((x, y), " ") for x in xs) for y in ys]
    lines += ["".join(grid.get((x, y), " ") for y in ys) for x in xs]
    return [word for text in lines for word in text.split() if len(word) > 1]


def problems(grid: Letters, words: Container[str], tiles: Iterable[str] | None = None, min_word: int = 2) -> list[str]:
    """What is wrong with a grid; nothing, if it is valid. With `tiles`, it must use exactly those letters."""
    found = [f"{letter!r} is not one letter" for letter in grid.values() if len(letter) != 1 or not letter.isalpha()]
    if len(grid) < 2:
        found.append("fewer than two tiles")
    if not _connected(grid):
        found.append("in pieces")
    for word in words_in(grid):
        if word not in words:
            found.append(f"{word} is not a word")
        elif len(word) < min_word:
            found.append(f"{word} is too short")
    if tiles is not None and Counter(grid.values()) != Counter(tiles):
        found.append("not the tiles that were dealt")
    return found


def _connected(grid: Letters) -> bool:
    reached = set(list(grid)[:1])
    edge = reached
    while edge:
        around = {(x + dx, y + dy) for x, y in edge for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0))}
        edge = (around & grid.keys()) - reached
        reached = reached | edge
    return len(reached) == len(grid)
