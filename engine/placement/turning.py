"""Turns a Duel's cubes, and works out which to turn for a word."""

from collections.abc import Iterable, Iterator

from engine.board.changes import Layout
from engine.board.grid import letters, line
from engine.board.marks import copies, own_cells
from engine.board.tiles import Tile, is_cube, turned
from engine.board.words import Lexicon
from engine.moves import Place, Turn
from engine.placement.laying import Edited, without_cells
from engine.placement.naming import a_letter
from engine.placement.position import Position, less
from engine.replies import Refusal
from engine.text import listed, tr
from engine.value import replace


def turn(layout: Layout, move: Turn) -> Edited:
    if not any(map(is_cube, (*layout.rack, *layout.grid.values()))):
        raise Refusal(tr("`turn` is for the cubes of a Duel. These tiles have one face."))
    cubes = [cube for cube in layout.rack if cube[0] == move.showing]
    if not cubes:
        raise Refusal(tr("No cube on your rack shows {tile}.", tile=a_letter(move.showing)))
    cube = next((cube for cube in cubes if move.face in cube[1:]), None)
    if cube is None:
        others = sorted({face for cube in cubes for face in cube[1:]})
        raise Refusal(
            tr(
                "Your {letter} does not turn to {face}. It has {faces}.",
                letter=move.showing,
                face=move.face,
                faces=listed(others, 25),
            )
        )
    rack = list(layout.rack)
    rack[rack.index(cube)] = turned(cube, move.face)
    return Edited(
        replace(layout, rack=tuple(rack)), tr("Turned {letter} to {face}.", letter=move.showing, face=move.face)
    )


def turns_to_try(layout: Layout, place: Place, old: str, lexicon: Lexicon) -> list[list[Turn]]:
    """Returns sets of turns, fewest first, each of which gives the rack the letters for some spot of the word.

    `old` is the word that it is to replace, if any. The caller must still see that the move can then be made.
    """
    found = (_turns(layout.rack, needed) for needed in sorted(set(_needs(layout, place, old, lexicon))))
    return sorted(filter(None, found), key=len)


def _needs(layout: Layout, place: Place, old: str, lexicon: Lexicon) -> Iterator[str]:
    """Yields, for each place where the word could lie, the letters that it would take from the rack."""
    whole, word = letters(layout.grid), place.word
    for lifted in [own_cells(whole, layout.marks, run) for run in copies(whole, layout.marks, old)] if old else [[]]:
        grid = without_cells(whole, lifted)
        laid: Iterable[Iterable[str]]
        if place.cell is None:
            laid = (spot.laid.values() for spot in Position(grid, word, lexicon).spots(place))
        else:
            lines = (line(place.cell, across, len(word)) for across in (True, False))
            laid = ([word[i] for i, cell in enumerate(cells) if cell not in grid] for cells in lines)
        for some in laid:
            yield less("".join(sorted(some)), "".join(whole[cell] for cell in lifted))


def _turns(rack: tuple[Tile, ...], needed: str) -> list[Turn]:
    """Returns turns after which the rack shows all of `needed`, or none if no turning can.

    Each letter takes a cube that has it. If those are all taken, one of them is freed by finding its letter another.
    """
    letter_on: dict[int, str] = {}

    def find_cube(letter: str, tried: set[int]) -> bool:
        able = [index for index, cube in enumerate(rack) if letter in cube]
        for index in sorted(able, key=lambda index: (index in letter_on, rack[index][0] != letter)):
            if index not in tried:
                tried.add(index)
                if index not in letter_on or find_cube(letter_on[index], tried):
                    letter_on[index] = letter
                    return True
        return False

    lacking = less(needed, "".join(cube[0] for cube in rack))
    if not all(find_cube(letter, set()) for letter in less(needed, lacking) + lacking):
        return []
    turns = [Turn(rack[index][0], letter) for index, letter in letter_on.items() if rack[index][0] != letter]
    # `turn` takes the first cube that can do it, so the turns that only one cube can make go first.
    return sorted(turns, key=lambda move: sum(cube[0] == move.showing and move.face in cube for cube in rack))
