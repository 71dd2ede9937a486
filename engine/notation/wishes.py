"""The grammar of plain talk: for each wish, the moves that a clause asks for, if it has what that wish needs.

`RULES` lists the wishes in the order that they are tried. Those that act on a word or a tile come first, so that `take
cat back` lifts CAT and `take the q back` dumps, while `take that back` falls through to an undo.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from engine.board.grid import MAX_SPAN, Cell, runs
from engine.moves import Again, Ask, Block, Call, Cut, Lift, LookUp, Move, Paste, Place, Reattach, Swap, TakeLoose, Turn
from engine.notation import vocabulary, whereabouts
from engine.notation.clauses import Clause, Scene


@dataclass(frozen=True, slots=True)
class Wish:
    """What one clause asks for."""

    moves: tuple[Move, ...]
    sure: bool = True  # false if the clause had more in it than was understood, or the move is a drastic one
    verb: str = ""  # the cue that asked for it, if any


Rule = Callable[[Clause, Scene], Wish | None]
_NOT_OF_A_WORD = {"undo", "redo", "leave", "shuffle", "hint", "help", "no", "finish"}


def _on_grid(clause: Clause, scene: Scene) -> list[str]:
    return list(dict.fromkeys(word for word in clause.words.values() if word in scene.runs))


def _others(clause: Clause, scene: Scene) -> list[str]:
    return [word for word in clause.words.values() if word not in scene.runs and len(word) <= MAX_SPAN]


def _subject(clause: Clause, scene: Scene) -> str:
    """The word of the grid that the clause is about, by name or as `it`. Returns "" if there is none."""
    if named := _on_grid(clause, scene):
        return named[0]
    if not clause.has(vocabulary.PRONOUNS) or clause.words or clause.tiles:
        return ""
    # The `that` of `take that back` is a move, and the `this` of `leave this game` is no word either.
    if len(scene.named) == 1:
        return ""
    return scene.named or ("" if clause.cues.keys() & _NOT_OF_A_WORD else scene.latest)


def _placed(word: str, clause: Clause, scene: Scene) -> Place:
    """The word, with whatever the clause says of where it goes, as in `through the a of rain`."""
    place = Place(word, clause.cells[0] if clause.cells else None, clause.across)
    crossed = [letter for index, letter in clause.letters.items() if letter in word]
    if place.cell or not scene.laid:
        return place
    letter = crossed[0] if crossed else ""
    place = replace(place, crossing=whereabouts.crossing(word, letter, clause.tokens))
    if not letter and not place.crossing:
        return place
    anchors = [scene.runs[other] for other in _on_grid(clause, scene) if other != word and letter in other]
    if anchors and place.across is None:
        place = replace(place, across=not anchors[0].across)
    return place


def _replace(clause: Clause, scene: Scene) -> Wish | None:
    """`replace cat with coat`, `coat instead of cat`, `i meant coat`, and in a Duel `turn the q into an e`."""
    old, new = _on_grid(clause, scene), _others(clause, scene)
    if clause.said("replace") == "TURN" and len(clause.letters) == 2 and not clause.words:
        return Wish((Turn(*clause.letters.values()),))
    corrects = clause.has(("INSTEAD", "INTO")) or any(clause.before(index) in ("THAT", "IT") for index in clause.words)
    only_makes = clause.said("replace") == "MAKE" and not corrects
    if not new or (only_makes and next(iter(clause.words.values())) not in old):
        return None  # `make coat` places a word, while `make cat coat` and `make that coat` replace one
    if old:
        word = max(new, key=scene.could_make)
        if not scene.could_make(word) and clause.cues.keys() & {"move", "lift", "flip"} and "INTO" not in clause.tokens:
            return None
        return Wish((Swap(old[0], _placed(word, clause, scene)),), len(new) == len(old) == 1)
    if len(new) == 1 and clause.has(vocabulary.PRONOUNS | {"INSTEAD", "MEANT", "RATHER"}):
        last = scene.named if scene.named in scene.runs else "" if scene.turned_down else scene.latest
        if not last:
            return Wish((_placed(new[0], clause, scene),))  # what it replaces never reached the grid
        return Wish((Swap(last, _placed(new[0], clause, scene)),), sure=False)
    if len(new) == 2 and clause.has(("WITH", "FOR", "TO", "INTO")):
        return Wish((Swap(new[0], Place(new[1])),))  # which is refused, as the old word is not there
    return None


def _move(clause: Clause, scene: Scene) -> Wish | None:
    """`shift cat to h8`, `put cat somewhere else`, `move it two to the left`."""
    word = _subject(clause, scene)
    if not word:
        others = _others(clause, scene)
        is_object = len(others) == 1 and clause.before(min(clause.words)) == clause.said("move")
        return Wish((Swap(others[0], Place(others[0])),)) if is_object else None  # refused, as it is not there
    place, run = _placed(word, clause, scene), scene.runs.get(word)
    way = next((token for token in clause.tokens if token in vocabulary.STEPS), "")
    count = _count(clause)
    if run and way and not place.cell and (count or way != "DOWN"):
        x, y = (at + by * (count or 1) for at, by in zip(run.start, vocabulary.STEPS[way], strict=True))
        if min(x, y) >= 0:
            return Wish((Swap(word, Place(word, (x, y), run.across)),), sure=bool(count))
    if place == Place(word) and not clause.words and not scene.named:
        return Wish((Again("next"),))
    return Wish((Swap(word, place),), not _others(clause, scene))


def other_crossing(clause: Clause, scene: Scene) -> Wish | None:
    """`move it to the other i`, `no, the other e`: the word just played goes to its next spot."""
    other = any(clause.before(index) in ("OTHER", "ANOTHER", "DIFFERENT") for index in clause.letters)
    of_the_latest = all(word == scene.latest for word in clause.words.values())
    dumps = "dump" in clause.cues and not clause.crosses
    return Wish((Again("next"),), verb="next") if other and of_the_latest and not dumps else None


def tile_next_to(clause: Clause, scene: Scene) -> Wish | None:
    """`i under the h`, `put an s after the t`: one tile, beside a letter of the grid."""
    ways = [vocabulary.NEXT_TO[token] for token in clause.tokens if token in vocabulary.NEXT_TO]
    if len(clause.letters) != 2 or not ways or _others(clause, scene) or clause.cues.keys() - {"place", "replace"}:
        return None
    (tile, anchor), (dx, dy) = clause.letters.values(), ways[-1]
    grid = {cell: letter for run in scene.runs.values() for cell, letter in zip(run.cells, run.word, strict=True)}
    named = [cell for word in _on_grid(clause, scene) for cell in scene.runs[word].cells]
    beside = [(x + dx, y + dy) for x, y in named or grid if grid[x, y] == anchor]
    free = [cell for cell in beside if cell not in grid and min(cell) >= 0]

    def makes_words(cell: Cell) -> bool:
        return all(run.word in scene.allowed for run in runs(grid | {cell: tile}) if cell in run.cells)

    return Wish((Place(tile, max(free, key=makes_words)),), verb="place") if free else None


def words_with_and(clause: Clause, scene: Scene) -> Wish | None:
    """`cat and dog`, and even `of and be`, if the rack could make each."""
    words, joins = clause.tokens[::2], clause.tokens[1::2]
    is_a_list = set(joins) == {"AND"} and len(words) > len(joins) and not clause.cues
    if is_a_list and all(scene.in_reach(word) and word not in scene.runs for word in words):
        return Wish(tuple(map(Place, words)), verb="place")
    return None


def _flip(clause: Clause, scene: Scene) -> Wish | None:
    """`rotate cat`, `turn it the other way`."""
    word = _subject(clause, scene) or ("" if clause.words or len(clause.tokens) == 1 else scene.latest)
    if word not in scene.runs or clause.letters:
        return None
    across = not scene.runs[word].across if clause.across is None else clause.across
    return Wish((Swap(word, replace(_placed(word, clause, scene), across=across)),), not _others(clause, scene))


def _cut(clause: Clause, scene: Scene) -> Wish | None:
    """`chop off cat`, `remove cat and everything attached to it`."""
    if words := _on_grid(clause, scene):
        return Wish(tuple(map(Cut, words)), not _others(clause, scene))
    others = _others(clause, scene)
    return Wish((Cut(others[0]),)) if len(others) == 1 else None


def _lift(clause: Clause, scene: Scene) -> Wish | None:
    """`remove cat and dog`, `take cat back`, `pick up the tile at h8`, `delete that`."""
    words, others = _on_grid(clause, scene), _others(clause, scene)
    if words and not (others and clause.said("lift") == clause.said("place")):
        if clause.has(vocabulary.EVERYTHING) and clause.has(("AND", "WITH")):
            return Wish(tuple(map(Cut, words)), sure=False)
        if clause.letters:
            return _lift_a_tile(clause, scene, words[0])
        if clause.said("lift") == "UNDO" and (others or clause.cells or clause.across is not None):
            return None  # the notation's undo, and then words to place
        return Wish(tuple(map(Lift, words)), not others)
    if clause.cells and not others:
        return Wish((Block(clause.cells[0], clause.cells[-1]),), len(clause.cells) == 1)
    if "place" in clause.cues or clause.letters:
        return None
    if len(others) == 1 and clause.before(min(clause.words)) in ("REMOVE", "LIFT", "DELETE", "ERASE", "TAKE"):
        return Wish((Lift(others[0]),))  # which is refused, as the word is not there
    word = "" if "next" in clause.cues else _subject(clause, scene)
    return Wish((Lift(word),)) if word and not clause.has(vocabulary.EVERYTHING) else None


def _lift_a_tile(clause: Clause, scene: Scene, word: str) -> Wish | None:
    """`take the s off cats`."""
    letter = next(iter(clause.letters.values()))
    if letter not in word:
        return None
    cell = scene.runs[word].cells[word.rindex(letter)]
    return Wish((Block(cell, cell),), word.count(letter) == 1)


def dump(clause: Clause, scene: Scene) -> Wish | None:
    """`swap my q`. It cannot be undone, so it is sure only if it is the notation's `dump q` with polite words."""
    letter = next(iter(clause.tiles), scene.named if len(scene.named) == 1 else "")
    if not letter or (clause.crosses and not clause.tiles) or clause.cells or _on_grid(clause, scene):
        return None
    rest = [token for token in clause.tokens if token not in vocabulary.POLITE]
    return Wish((Call("dump", letter),), sure=rest == ["DUMP", letter])


def _loose(clause: Clause, scene: Scene) -> Wish | None:
    """`pick up the loose tiles`."""
    return Wish((TakeLoose(),)) if clause.has(vocabulary.ISLANDS) and not _on_grid(clause, scene) else None


def _reattach(clause: Clause, scene: Scene) -> Wish | None:
    """`reconnect`, `join the pieces up`."""
    parts = clause.has(vocabulary.ISLANDS | {"PIECE", "PIECES", "PARTS", "THEM", "TOGETHER", "GRID", "UP"})
    named = parts or clause.said("reattach").startswith("RE")
    return Wish((Reattach(),)) if named and not _others(clause, scene) else None


def _clear(clause: Clause, scene: Scene) -> Wish | None:
    """`start over`, `take everything back`."""
    if _on_grid(clause, scene) or clause.letters or clause.cells or (clause.words and len(clause.tokens) < 3):
        return None
    if clause.has(vocabulary.EVERYTHING) and not clause.cues.keys() & {"finish", "redo"}:
        return Wish((Paste({}),), sure=not clause.words)
    if "clear" in clause.cues or (clause.has(("BOARD", "GRID", "WORDS")) and "undo" not in clause.cues):
        return Wish((Paste({}),), sure="clear" in clause.cues and len(clause.tokens) > 1 and not clause.words)
    return None


def _check(clause: Clause, scene: Scene) -> Wish | None:
    """A question about one word that is put in none of the usual ways, such as `is there such a word as qi`."""
    words = [word for word in clause.words.values() if len(word) <= MAX_SPAN]
    word = words[0] if len(words) == 1 else ""
    if not words and clause.has(vocabulary.PRONOUNS):
        word = scene.named or scene.latest
    if len(words) > 1:
        word = max(reversed(words), key=scene.has_letters)
    return Wish((LookUp(word),)) if word and not clause.cues.keys() & {"hint", "help"} else None


def place(clause: Clause, scene: Scene) -> Wish | None:
    """`put coat down at h8`, `add an s to cat`, `make it go down`, and with no verb, `coat please`."""
    old, new = _on_grid(clause, scene), _others(clause, scene)
    letter = next(iter(clause.letters.values()), "S" if clause.has(("PLURAL",)) else "")
    if not new and letter and clause.cells:
        return Wish((Place(letter, clause.cells[0]),))
    if not new and letter and not (clause.crosses and not clause.tiles) and (word := old[0] if old else ""):
        in_front = clause.has(("FRONT", "START", "BEGINNING", "BEFORE"))
        longer = [letter + word] if in_front else [word + letter, letter + word]
        return Wish((Place(max(longer, key=scene.allowed.__contains__)),))
    if not new:
        word, where = _subject(clause, scene), clause.cells or clause.across is not None or clause.crosses
        if word in scene.runs and where:
            return Wish((Swap(word, _placed(word, clause, scene)),))
        is_object = bool(old) and clause.before(min(clause.words)) == clause.said("place") != ""
        return Wish((_placed(word, clause, scene),)) if word and (is_object or word not in scene.runs) else None
    if len(old) == len(new) == 1 and clause.has(("WHERE",)):
        return Wish((Swap(old[0], _placed(new[0], clause, scene)),))
    if len(clause.cues) > 1 and clause.before(min(clause.words)) != clause.said("place"):
        new = [word for word in new if scene.could_make(word)]  # the `put` of `put my tiles in a random order`
        if not new:
            return None
    if len(new) > 1 and (clause.cells or not clause.has(("AND",))):
        likeliest = max(new, key=lambda word: (scene.in_reach(word), scene.could_make(word)))
        return Wish((_placed(likeliest, clause, scene),), sure=False) if scene.could_make(likeliest) else None
    return Wish(tuple(_placed(word, clause, scene) for word in new), sure=new == _others(clause, scene))


def _count(clause: Clause) -> int:
    return next((vocabulary.NUMBERS[token] for token in clause.tokens if token in vocabulary.NUMBERS), 0)


def _simply(move: Move, repeats: bool = False) -> Rule:
    """The rule for a wish that acts on no word. A clause that has one, as `back cat` has, is more likely two words."""

    def rule(clause: Clause, scene: Scene) -> Wish | None:
        if _on_grid(clause, scene) and clause.has(vocabulary.GOING):
            return None
        is_a_sentence = clause.small or any(len(span) > 1 for span in clause.cues.values())
        are_words = 0 in clause.words or all(word in scene.allowed for word in clause.words.values())
        if clause.words and are_words and not is_a_sentence and len(clause.cues) < 2:
            return None
        return Wish((move,) * ((repeats and _count(clause)) or 1), sure=not clause.words)

    return rule


def _out(clause: Clause, scene: Scene) -> Wish | None:
    """`i'm out` is said both of an empty rack and of the game."""
    return _simply(Call("leave?" if scene.rack or clause.has(("HERE",)) else "due"))(clause, scene)


def _leave(clause: Clause, scene: Scene) -> Wish | None:
    """`i have to go`. It is not `leave cat where it is` or `cat has to go`."""
    return None if _on_grid(clause, scene) else _simply(Call("leave?"))(clause, scene)


def _stuck(clause: Clause, scene: Scene) -> Wish | None:
    """`i'm stuck` is more often a call for help than the end of the hand, if help can be had."""
    wish = _simply(Ask("hint") if scene.hints else Call("stuck?"))(clause, scene)
    return wish and replace(wish, sure=False)


RULES: tuple[tuple[str, Rule], ...] = (
    ("check", _check),
    ("reattach", _reattach),
    ("loose", _loose),
    ("cut", _cut),
    ("replace", _replace),
    ("dump", dump),
    ("flip", _flip),
    ("move", _move),
    ("lift", _lift),
    ("place", place),
    ("leave", _leave),
    ("clear", _clear),
    ("lift", _clear),
    ("cut", _clear),
    ("hint", _simply(Ask("hint"))),
    ("help", _simply(Ask("help"))),
    ("redo", _simply(Again("redo"), repeats=True)),
    ("shuffle", _simply(Ask("shuffle"))),
    ("bananas", _simply(Call("bananas"))),
    ("peel", _simply(Call("peel"))),
    ("finish", _simply(Call("due"))),
    ("out", _out),
    ("undo", _simply(Again("undo"), repeats=True)),
    ("next", _simply(Again("next"))),
    ("stuck", _stuck),
    ("oops", _simply(Again("undo"))),
    ("look", _simply(Ask("grid"))),
)
