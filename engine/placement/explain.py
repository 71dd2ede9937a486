"""Tells a player why a word fits nowhere.

The search for spots keeps no reasons. So once it has failed, this module guesses which spot the player had in mind, the
one with the least wrong with it, and says what is wrong there.
"""

from typing import NamedTuple

from engine.board.grid import MAX_SPAN, Cell, Grid, Run, cell_name, direction_name, line, runs, step
from engine.board.marks import stood_alone
from engine.board.words import Lexicon
from engine.moves import Place, Swap
from engine.phrases import listed, some_letters
from engine.placement.position import Position, Start, less, side_word
from engine.placement.ranking import offer
from engine.replies import Refusal

_LAST_RESORT = 9  # added to a miss that says little, so that almost any other is named instead


class _Miss(NamedTuple):
    """A start at which the word does not fit. The least of these is the nearest miss."""

    faults: int  # a weighted count of what is wrong, besides missing tiles
    text: str  # the first thing wrong, as the player is told it
    start: Cell
    across: bool


def refusal(position: Position, place: Place) -> Refusal:
    """Returns the Refusal for a word with no spot. It offers a swap if one would fit, or names the nearest miss."""
    word = place.word
    if any(run.word == word for run in runs(position.grid)) and less(word, position.rack):
        return Refusal(f"{word} is on your grid already, and another does not fit. `move {word.lower()}` moves it.")
    spot = None if less(word, position.rack + "".join(position.grid.values())) else offer(position, place)
    if spot is None or spot.replaced is None:
        return Refusal(nearest_miss(position, place))
    old, back = spot.replaced.word, less(spot.rack, position.rack)
    cost = f" ({listed(back)} {'comes' if len(back) == 1 else 'come'} back)" if back else ""
    text = f"{word} fits only by lifting {old}{cost}: `y`, or `{old.lower()}>{word.lower()}`."
    return Refusal(text, offer=(Swap(old, place),))


def nearest_miss(position: Position, place: Place) -> str:
    """Returns a sentence on what stops the word where it most nearly fits, such as a bad side word."""
    word, grid = place.word, position.grid
    for index in place.crossing:
        if word[index] not in grid.values():
            return f"There is no {word[index]} on your grid to cross."
    held = position.rack + "".join(grid.values())
    if lacking := less(word, held):
        return f"{word} needs {some_letters(lacking, held)}."
    # Pretend that the rack has the whole word and that any side word will do, to find spots that fail on those.
    anywhere = Position(grid, word, Lexicon(None))
    lacking_at = _lacking_at(position, word, anywhere.starts(place, hooks=False))
    # A hook takes the whole word from the rack, so it is no nearer than a crossing that makes up for a letter.
    most = len(less(word, position.rack))
    if all(len(lacking) == most for lacking in lacking_at.values()):
        lacking_at |= _lacking_at(position, word, anywhere.starts(place).difference(lacking_at))
    if not lacking_at:
        return f"{word} has nowhere to join your grid."
    # A large grid has hundreds of starts, so only those that lack the fewest tiles are looked at closely.
    fewest = min(map(len, lacking_at.values()))
    miss = min(_miss(position, place, *start) for start in lacking_at if len(lacking_at[start]) == fewest)
    if lacking := lacking_at[miss.start, miss.across]:
        return miss.text + _lifting_tip(position, lacking[0], line(miss.start, miss.across, len(word)))
    return miss.text


def _lacking_at(position: Position, word: str, starts: set[Start]) -> dict[Start, str]:
    """Returns, for each start, the letters that neither the grid nor the rack has for the word."""
    return {start: less(_needed(position.grid, word, *start), position.rack) for start in starts}


def _needed(grid: Grid, word: str, start: Cell, across: bool) -> str:
    """Returns the letters of the word that the grid does not already have in place, from this start."""
    (x, y), needed = start, ""
    for letter in word:
        if grid.get((x, y)) != letter:
            needed += letter
        x, y = (x + 1, y) if across else (x, y + 1)
    return needed


def _miss(position: Position, place: Place, start: Cell, across: bool) -> _Miss:
    """Works out what is wrong with the word at this start."""
    word, grid = place.word, position.grid
    cells, needed = line(start, across, len(word)), _needed(grid, word, start, across)
    lacking = less(needed, position.rack)
    in_the_way = [cell for cell, letter in zip(cells, word, strict=True) if grid.get(cell, letter) != letter]
    in_the_way += [cell for cell in (step(start, across, -1), step(start, across, len(word))) if cell in grid]
    laid = [(cell, letter) for cell, letter in zip(cells, word, strict=True) if cell not in grid]
    sides = {cell: side_word(grid, cell, letter, across) for cell, letter in laid}
    bad = [cell for cell, side in sides.items() if len(side) > 1 and side not in position.lexicon]
    # A word that crosses nothing is a less likely aim than one that does.
    faults = 2 * len(in_the_way) + len(bad) + 3 * (needed == word)
    if lacking:
        text = f"{word} needs {some_letters(lacking, position.rack)} on your rack."
    elif in_the_way:
        text = f"{word} would run into the {grid[in_the_way[0]]} at {cell_name(in_the_way[0])}."
    elif bad:
        beside = next(near for near in (step(bad[0], not across, by) for by in (-1, 1)) if near in grid)
        where = f"its {word[cells.index(bad[0])]} beside the {grid[beside]} at {cell_name(beside)}"
        text = f"{word} would have {where}, and what they spell there is not allowed."
        if needed == word and not set(word).intersection(grid.values()):
            text = (
                f"{word} shares no letter with your grid, and wherever it touches it makes a word that is not allowed."
            )
    elif max(position.size_with(Run(word, start, across))) > MAX_SPAN:
        text = f"{word} would not fit: a grid spans at most {MAX_SPAN} cells each way."
    elif place.crossing and needed:
        faults += _LAST_RESORT
        text = f"{word} cannot cross on all the letters that you marked."
    elif needed and position.replaced:
        text = f"{word} would leave your grid in pieces or with a bad word."
    else:
        faults += _LAST_RESORT
        text = f"{word} is already at {cell_name(start)} {direction_name(across)}."
    return _Miss(faults, text, start, across)


def _lifting_tip(position: Position, letter: str, wanted: list[Cell]) -> str:
    """Returns a tip that names a word to lift for `letter`, or "".

    The word must come off without breaking the grid, and without clearing any of the `wanted` cells.
    """
    for run, cells, freed in position.liftable:
        hangs_by_one_tile = len(cells) >= len(run.word) - 1
        frees_it = letter in freed and not any(stood_alone(position.marks, cell) for cell in cells)
        if frees_it and hangs_by_one_tile and not set(cells).intersection(wanted):
            return f" `-{run.word.lower()}` would free one."
    return ""
