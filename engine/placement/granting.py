"""Finds the moves that grant a wish on one seat's tiles.

Every slot of the wish is honoured, or the moves are not `sure`: they are then the nearest thing that could be done, to
be offered. A refusal here names no word that the player did not type or lay, so what `add an o to dog` would spell is
never said.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from engine.board.changes import Layout
from engine.board.grid import Cell, Grid, Run, bad_runs, line, pieces, runs, step
from engine.board.marks import own_cells
from engine.board.tiles import WILD
from engine.board.words import Lexicon
from engine.moves import Block, Keep, Lift, Move, Place, Swap
from engine.notation.wishes import Thing, Where, Wish
from engine.placement import parts
from engine.placement.laying import without_cells
from engine.placement.naming import some_letters
from engine.placement.pointing import Found, find, spots_there
from engine.placement.position import Spot, less, short_of
from engine.placement.ranking import all_spots, swap_spots
from engine.placement.words import position_of
from engine.replies import Refusal
from engine.text import tr
from engine.value import replace

_NO_WORD = tr("That would not make an allowed word.")
_ENDINGS = ("ING", "ED", "ER", "ERS", "ES", "EST", "LY")


class Granted(NamedTuple):
    """The moves that do what a wish asks."""

    moves: tuple[Move, ...]
    sure: bool = True
    misfit: str = ""  # the word that does not fit where it was wanted, and that the moves put elsewhere


def grant(wish: Wish, layout: Layout, lexicon: Lexicon) -> Granted:
    """Returns the moves for a wish. Raises a Refusal if it points to nothing, or nothing like it can be done."""
    return _Granter(layout, lexicon).grant(wish)


class _Granter:
    def __init__(self, layout: Layout, lexicon: Lexicon) -> None:
        self.layout, self.lexicon = layout, lexicon
        self.position = position_of(layout, lexicon)
        self.grid = self.position.grid

    def grant(self, wish: Wish) -> Granted:
        thing = wish.what[0]
        match wish.verb:
            case "spare":
                try:
                    return Granted((), all(map(self._find, wish.what)))
                except Refusal:
                    return Granted((), sure=False)
            case "keep":
                return Granted((Keep(tuple(self._word(thing)[0].word for thing in wish.what)),))
            case "lift":
                return self._lift(wish)
            case "place":
                return self._add(wish, thing.letters) if thing.tiles else self._place(wish, thing.word)
            case "move" | "flip":
                return self._move_tiles(wish) if thing.tiles else self._move(wish)
        return self._change_tiles(wish) if thing.tiles else self._replace(wish)

    def _find(self, thing: Thing) -> list[Found]:
        return find(thing, self.grid, self.layout.marks)

    def _word(self, thing: Thing) -> list[Run]:
        """The copies of the one word that is meant."""
        found = [one.run for one in self._find(thing)]
        if len({run.word for run in found}) > 1:
            raise Refusal(tr("Say which word you mean, by its letters."))
        return found

    def _is_sound(self, grid: Grid) -> bool:
        """Whether a grid has no new bad word, and no more pieces than this one."""
        no_new_fault = set(bad_runs(grid, self.lexicon)) <= set(self.position.bad)
        return no_new_fault and len(pieces(grid)) <= max(1, self.position.piece_count)

    def _spots(self, wish: Wish, word: str, old: Run | None = None) -> list[Spot]:
        """The spots for a word, in place of `old` if there is one, that are all that the wish says."""
        if word not in self.lexicon:
            return []
        place = Place(word, across=wish.across)
        spots = swap_spots(self.position, old.word, place) if old else all_spots(self.position, place)
        spots = [spot for spot in spots if wish.cell in (None, spot.run.start) and old in (None, spot.replaced)]
        if not old and WILD in self.position.rack and any(run.word == word for run in runs(self.grid)):
            # The word that is there is likelier meant than a copy made with wilds.
            spots = [spot for spot in spots if spot.rack.count(WILD) == self.position.rack.count(WILD)]
        rest = without_cells(self.grid, own_cells(self.grid, self.layout.marks, old)) if old else self.grid
        return spots_there(spots, word, wish.where, self.grid if rest else {}, self.layout.marks)

    def _place(self, wish: Wish, word: str) -> Granted:
        if not (wish.where or wish.into):
            if word not in self.lexicon and len(word) <= 3 and not wish.cell:
                with suppress(Refusal):  # `add ing`, unless it is a slip
                    added = self._add(wish, word)
                    return added._replace(sure=added.sure and word in _ENDINGS and self._lengthens(added, word))
            is_there = any(run.word == word for run in runs(self.grid))
            moves_it = is_there and (wish.cell or wish.across is not None) and less(word, self.position.rack)
            if moves_it and (wish.cell or not self._spots(wish, word)):
                return self._move(wish)
            return Granted((Place(word, wish.cell, wish.across),))
        as_a_word = replace(wish, where=(*wish.where, Where("making", Thing(wish.into)))) if wish.into else wish
        spots = self._spots(as_a_word, word)
        # `add ed to walk`. Where any letters pass for a word, that is a last resort.
        joins_on = any(
            where.how in ("before", "after") or (where.thing and not where.thing.letters) for where in wish.where
        )
        if (joins_on or wish.into or not spots) and not (spots and self.lexicon.words is None):
            with suppress(Refusal):
                added = self._add(wish, word)
                if word in self.lexicon and not (wish.into or self._lengthens(added, word)):
                    if spots:  # `mud above nose` is MUD if it can be, and MUDS is only a guess
                        return Granted((Place(word, across=wish.across, spot=spots[0].run),))
                    return added._replace(sure=False)
                if not spots or spots[0].sides or len(spots[0].laid) == len(word):
                    return added
                # `put ten on kit` may as well mean that the two cross.
                may_cross = len(word) > 2 and all(where.how == "through" for where in wish.where)
                return added._replace(sure=added.sure and not may_cross)
        if any(run.word == word for run in runs(self.grid)):
            moved = self._move(wish)
            if not spots or any(where.how == "elsewhere" for where in wish.where):
                return moved
            return Granted((Place(word, across=wish.across, spot=spots[0].run),), sure=not moved.sure)
        if spots:
            return Granted((Place(word, across=wish.across, spot=spots[0].run),))
        for where in wish.where:
            if where.thing and where.how != "making" and where.thing.word != word:
                self._find(where.thing)
        return Granted((Place(word, across=wish.across),), sure=False, misfit=word)

    def _lengthens(self, added: Granted, letters: str) -> bool:
        """Whether the letters were joined to a whole word, as BOW is to RAIN."""
        made = {move.new.word if isinstance(move, Swap) else getattr(move, "word", "") for move in added.moves}
        return any(made & {run.word + letters, letters + run.word} for run in runs(self.grid))

    def _add(self, wish: Wish, letters: str) -> Granted:
        """Lays tiles against what is there: `s after the t`, `add ing to walk`."""
        if wish.cell and not wish.where:
            return Granted((Place(letters, wish.cell, wish.across),))
        endings = ("S", "ES") if letters == "PLURAL" else (letters,)
        if lacking := short_of(endings[0], self.position.rack):
            raise Refusal(tr("That needs {tiles} on your rack.", tiles=some_letters(lacking, self.position.rack)))
        made = {wish.into, *(where.thing.word for where in wish.where if where.how == "making" and where.thing)} - {""}
        ways: dict[frozenset[tuple[Cell, str]], Run] = {}
        for ending in (ending for ending in endings if not short_of(ending, self.position.rack)):
            for cells in self._room(wish, len(ending)):
                laid = dict(zip(cells, ending, strict=True))
                grid = {**self.grid, **laid}
                words = [run for run in runs(grid) if not laid.keys().isdisjoint(run.cells)]
                whole = [run for run in words if laid.keys() <= {*run.cells} and wish.across in (None, run.across)]
                if whole and made <= {run.word for run in words} and all(run.word in self.lexicon for run in words):
                    ways.setdefault(frozenset(laid.items()), max(whole, key=lambda run: len(run.word)))
        if not ways and wish.into:  # the tiles may go inside it, or at both ends: `add an o to cat to make coat`
            old = next((where.thing for where in wish.where if where.thing and not where.thing.tiles), None)
            if old and sorted(old.word + letters) == sorted(wish.into):
                return self._replace(Wish("change", (old,), wish.into))
            return Granted((Place(wish.into),), sure=False)
        if not ways:
            raise Refusal(_NO_WORD)
        # To lengthen a word is likelier meant than to make a new one, and an S goes on the end.
        found = [run for run in ways.values() if len(run.word) > len(endings[0]) + 1] or [*ways.values()]
        sure = len({run.word.strip("S") if "S" in endings else run.word for run in found}) == 1 or len(endings) > 1
        return Granted((Place(found[0].word, spot=found[0]),), sure)

    def _room(self, wish: Wish, size: int) -> list[list[Cell]]:
        """The lines of free cells that are beside everything that the wish points to, endings first."""
        if any(where.how == "avoiding" for where in wish.where):
            raise Refusal(tr("Say just where those tiles go, as in `add an s to the end of crate`."))
        wheres = [where for where in wish.where if where.how != "making"] or [Where("beside", Thing(tiles=1))]
        first, *others = ([*self._beside(where, size)] for where in wheres)
        free = [cells for cells in first if self.grid.keys().isdisjoint(cells)]
        return [cells for cells in free if all(cells in other for other in others)]

    def _beside(self, where: Where, size: int) -> Iterator[list[Cell]]:
        thing = where.thing or Thing(tiles=1, side=where.side)
        for cells, run in self._find(thing):
            for by, across in ((1, run.across), (-1, run.across), (1, not run.across), (-1, not run.across)):
                along = across == run.across
                if where.how == "side":
                    is_meant = step((0, 0), across, by) == where.side
                elif where.how in ("before", "after"):
                    # A letter with no room that way in its own word has some in the line that crosses it.
                    is_hemmed_in = bool(thing.letters) and step(cells[0], run.across, by) in self.grid
                    is_meant = (along or is_hemmed_in) and (by > 0) == (where.how == "after")
                else:
                    is_meant = along or bool(thing.letters) or where.how == "beside"
                for cell in cells if is_meant else ():
                    yield line(step(cell, across, 1 if by > 0 else -size), across, size)

    def _move(self, wish: Wish) -> Granted:
        copies = self._word(wish.what[0])
        run, word = copies[0], copies[0].word
        if wish.verb == "flip" and wish.across is None:
            wish = replace(wish, across=not run.across)
        if wish.by:
            start = (run.start[0] + wish.by[0], run.start[1] + wish.by[1])
            agrees = not wish.where or any(spot.run.start == start for spot in self._spots(wish, word, run))
            return Granted((Swap(word, Place(word, start, run.across)),), len(copies) == 1 and agrees)
        is_plain = wish.what[0] == Thing(word) and all(where.how == "elsewhere" for where in wish.where)
        if is_plain and not wish.into:
            return Granted((Swap(word, Place(word, wish.cell, wish.across)),))
        if wish.into:
            wish = replace(wish, where=(*wish.where, Where("making", Thing(wish.into))))
        if spots := [spot for old in copies for spot in self._spots(wish, word, old)]:
            crossed = (one.thing.letters for one in wish.where if one.thing and one.how in ("through", "onto", "off"))
            sure = len(copies) == 1 and all(letters in word for letters in crossed)
            return Granted((Swap(word, Place(word, across=wish.across, spot=spots[0].run)),), sure)
        return Granted((Swap(word, Place(word)),), sure=False, misfit=word)

    def _move_tiles(self, wish: Wish) -> Granted:
        """`move the s from cats to dog`."""
        ways = []
        for cells, run in {one.cells: one for one in self._find(wish.what[0])}.values():
            letters, lift = "".join(map(self.grid.__getitem__, cells)), Block(cells[0], cells[-1])
            after = _Granter(parts.block(self.layout, lift).layout, self.lexicon)
            rest = "".join(self.grid[cell] for cell in run.cells if cell not in cells)
            where = tuple(_of_the_rest(where, run.word, rest) for where in wish.where)
            with suppress(Refusal):
                added = after._add(replace(wish, where=where), letters)
                ways.append((not self._is_sound(after.grid), Granted((lift, *added.moves), added.sure)))
        if not ways:
            raise Refusal(_NO_WORD)
        best = [granted for breaks, granted in ways if breaks == min(breaks for breaks, _ in ways)]
        return best[0]._replace(sure=best[0].sure and len(best) == 1 and bool(wish.where or wish.cell))

    def _replace(self, wish: Wish) -> Granted:
        copies, new = self._word(wish.what[0]), wish.into
        old, is_steered = copies[0].word, bool(wish.where) or wish.across is not None
        swap = Swap(old, Place(new, wish.cell, wish.across))
        if wish.cell and not wish.where:
            return Granted((swap,))
        spots = [spot for run in copies for spot in self._spots(wish, new, run)]
        in_place = [spot for spot in spots if _tiles_kept(spot) is not None]
        if in_place or (spots and is_steered):
            spot = max(in_place, key=lambda spot: _tiles_kept(spot) or 0) if in_place else spots[0]
            return Granted((Swap(old, replace(swap.new, spot=spot.run)),))
        for run in () if is_steered else copies:
            start = step(run.start, run.across, max(0, old.find(new)))
            if (new in old or len(new) == len(old)) and (moves := self._respelt(run, Run(new, start, run.across))):
                # That changes a word which crosses it too, which is surely meant only of a single letter.
                return Granted(moves, new in old or sum(a != b for a, b in zip(old, new, strict=True)) == 1)
        if wish.verb == "replace" and not wish.where:
            return Granted((swap,))
        return Granted((Swap(old, Place(new)),), sure=False, misfit=new)

    def _respelt(self, old: Run, new: Run) -> tuple[Move, ...]:
        """The moves that turn one word into another tile by tile, shared tiles too, or () if the grid would suffer."""
        wanted = dict(zip(new.cells, new.word, strict=True))
        gone = [cell for cell in old.cells if wanted.get(cell) != self.grid[cell]]
        if not gone or not self._is_sound(without_cells(self.grid, gone) | wanted):
            return ()
        lifts = (Block(cell, cell) for cell in gone)
        return (*lifts, Place(new.word, new.start, new.across)) if wanted.keys() & {*gone} else (*lifts,)

    def _change_tiles(self, wish: Wish) -> Granted:
        """`change the o in dog to an i`."""
        ways: dict[tuple[Cell, ...], Granted] = {}
        for cells, run in self._find(wish.what[0]):
            index = run.cells.index(cells[0])
            word = run.word[:index] + wish.letters + run.word[index + len(cells) :]
            lacking = less(wish.letters, self.position.rack)
            is_an_exchange = len(cells) == 1 and lacking and run.word.count(lacking) == 1
            if is_an_exchange or short_of(wish.letters, self.position.rack):
                if not is_an_exchange:
                    raise Refusal(
                        tr("That needs {tiles} on your rack.", tiles=some_letters(lacking, self.position.rack))
                    )
                word = run.word.translate({ord(lacking): self.grid[cells[0]]})  # two of its tiles change places
                word = word[:index] + lacking + word[index + 1 :]
            if wish.into not in ("", word) or word not in self.lexicon:
                continue
            if len(word) != len(run.word):
                ways[cells] = self._replace(Wish("change", (Thing(run.word),), word))._replace(misfit="")
            elif moves := self._respelt(run, Run(word, run.start, run.across)):
                ways.setdefault(cells, Granted(moves))
        if not ways:
            raise Refusal(_NO_WORD)
        granted = next(iter(ways.values()))
        return granted._replace(sure=granted.sure and len(ways) == 1)

    def _lift(self, wish: Wish) -> Granted:
        words: list[Move] = []
        cells: list[Cell] = []
        sure = True
        for thing in wish.what:
            for where in wish.where:  # `take eat off the e`
                held = {cell for one in self._find(thing) for cell in one.cells}
                sure &= where.thing is not None and any(held & {*one.cells} for one in self._find(where.thing))
            if thing == Thing(thing.word) and thing.word:
                words.append(Lift(thing.word))
            elif thing.every and thing.tiles:
                cells += dict.fromkeys(one.cells[0] for one in self._find(thing))
            elif thing.every:
                words += [Lift(one.run.word) for one in self._find(thing)]
            elif thing.tiles:
                ways = list(dict.fromkeys(one.cells for one in self._find(thing)))
                left = {way: without_cells(self.grid, (*cells, *way)) for way in ways}
                ways = [way for way in ways if wish.into in (run.word for run in runs(left[way]))] or ways
                cells += ([way for way in ways if self._is_sound(left[way])] or ways)[-1]
                is_only_sound_way = bool(thing.word) and sum(self._is_sound(left[way]) for way in ways) == 1
                sure &= (len(ways) == 1 or is_only_sound_way) and thing != Thing(thing.word, tiles=thing.tiles)
            else:
                run, *copies = self._word(thing)
                if [other.word for other in runs(self.grid)].count(run.word) == 1:
                    words.append(Lift(run.word))
                else:
                    cells += own_cells(self.grid, self.layout.marks, run)
                    sure &= not copies
        if wish.into and wish.into not in (run.word for run in runs(without_cells(self.grid, cells))):
            old = wish.what[0].word
            if cells and old and sorted(less(old, "".join(map(self.grid.__getitem__, cells)))) == sorted(wish.into):
                return self._replace(Wish("change", (Thing(old),), wish.into))  # `drop the o from coat to make cat`
            return Granted((*_blocks(cells), *words, Place(wish.into)), sure and not cells)
        return Granted((*words, *_blocks(cells)), sure)


def _blocks(cells: list[Cell]) -> list[Block]:
    """One block for each unbroken line of the cells."""
    lines = [sorted(piece) for piece in pieces(cells)]
    is_straight = all(one[0][0] == one[-1][0] or len({y for _, y in one}) == 1 for one in lines)
    return [Block(one[0], one[-1]) for one in lines] if is_straight else [Block(cell, cell) for cell in cells]


def _of_the_rest(where: Where, word: str, rest: str) -> Where:
    """Once a tile has left a word, `the front` and `the front of cats` mean that of what is left."""
    thing = where.thing
    is_of_it = thing and (thing.word == word or not (thing.word or thing.letters or thing.cell))
    return replace(where, thing=replace(thing, word=rest)) if thing and is_of_it else where


def _tiles_kept(spot: Spot) -> int | None:
    """How many tiles a swap leaves just as they were, or None if the new word is not where the old one was."""
    old, new = spot.replaced, spot.run
    if old is None or old.across != new.across or set(old.cells).isdisjoint(new.cells):
        return None
    return len({*zip(old.cells, old.word, strict=True)} & {*zip(new.cells, new.word, strict=True)})
