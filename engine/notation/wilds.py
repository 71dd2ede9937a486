"""Reads what a typed message says of wilds, before the rest of it is read.

`cat *=a` asks for a wild to be the A. Such a clause is cut out here, and put back into the moves afterwards, so it goes
as well with plain talk as with the notation.

Any other `*` is Discord's markdown, which is dropped. But someone who holds a wild may type `ca*t` for CART or CAST,
and would not want CAT. So while there are wilds enough on the rack, a word with stars in it is not played.
"""

import re
from collections.abc import Mapping

from engine.board.alphabet import Alphabet
from engine.board.grid import Cell, cell_name
from engine.board.tiles import WILD
from engine.moves import MAX_MOVES, Move, Place, Swap
from engine.notation.parser import cell_and_direction
from engine.replies import Refusal
from engine.text import listed, tr
from engine.value import Value, replace

_WHICH_WORD = tr("Say which word the wild is for, as in `cat *=a`, or give it a cell: `*=a h8`.")
_STANDS_FOR = re.compile(r"\\?\* ?= ?([^\W\d_]+)\b")
_BY_ITSELF = re.compile(r"(?:^|(?<=[,;\n])) ?\\?\* ?= ?([^\W\d_]) ([A-Z]{1,2}0*[1-9]\d{0,2})\b")
_LIFT = re.compile(r"(?:-|\bTAKE) ?\\?\*(?=[\s,;!]|$)")
_NAMED = re.compile(r"\b(?:DUMP|FREE) \\?\*(?=[\s,;.!?]|$)")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3})(?=\w)([^*]+)\1(?![\w*])")


class WildsAsked(Value):
    """A message without its clauses on wilds, and what those asked for."""

    text: str
    # The words that came before each clause, nearest first, and its letters.
    clauses: tuple[tuple[tuple[str, ...], str], ...] = ()

    def applied(self, moves: tuple[Move, ...]) -> tuple[Move, ...]:
        """Gives each clause's letters to the word before it, or else to the first. Raises a Refusal if none."""
        found = list(moves)
        places = {index: place for index, move in enumerate(moves) if (place := _place_of(move))}
        for before, letters in self.clauses:
            if not places:
                raise Refusal(_WHICH_WORD)
            index = next((i for word in before for i in reversed(places) if places[i].word == word), min(places))
            place = places[index] = replace(places[index], wild=places[index].wild + letters)
            move = found[index]
            found[index] = replace(move, new=place) if isinstance(move, Swap) else place
        return tuple(found)


def wilds_asked(text: str, laid: Mapping[Cell, str], alphabet: Alphabet) -> WildsAsked:
    """Cuts the clauses on wilds out of a message. `laid` has the wilds of the grid, with their letters."""
    if not (_STANDS_FOR.search(text) or _LIFT.search(text.upper())):
        return WildsAsked(text)

    def by_itself(match: re.Match[str]) -> str:
        where = cell_and_direction(match[2])
        lift = f"-{match[2]}, " if where and where[0] in laid else ""  # a wild that is there becomes the new letter
        return f"{lift}{match[1]} {match[2]} *={match[1]}"

    text = _LIFT.sub(lambda _: f"-{only_wild(laid)}", alphabet.spelled(text))
    rest, clauses = "", []
    for index, part in enumerate(_STANDS_FOR.split(_BY_ITSELF.sub(by_itself, text), MAX_MOVES)):
        if index % 2:
            clauses.append((tuple(reversed(re.findall(r"\w+", re.sub(r"[()\[\]]", "", rest)))), part))
        else:
            rest += part
    if not rest.strip():
        raise Refusal(_WHICH_WORD)
    return WildsAsked(rest, tuple(clauses))


def only_wild(laid: Mapping[Cell, str]) -> str:
    """Returns the name of the one cell that has a wild. Raises a Refusal if there are several, or none."""
    if not laid:
        raise Refusal(tr("There is no wild on your grid."))
    if len(laid) > 1:
        raise Refusal(tr("You have wilds at {cells}. Name the cell.", cells=listed(map(cell_name, sorted(laid)))))
    return cell_name(next(iter(laid)))


def with_blanks(text: str, held: int, alphabet: Alphabet) -> str:
    """Returns the first word in which stars may mean some of `held` wilds, such as "CA*T", or "" if there is none."""
    text = _NAMED.sub("", alphabet.spelled(text)).replace("\\", "")
    text = _EMPHASIS.sub(lambda match: match[0] if match[0].count("*") <= held else match[2], text)
    return next((word for word in re.findall(r"[\w*]+", text) if held and WILD in word), "")


def _place_of(move: Move) -> Place | None:
    return move.new if isinstance(move, Swap) else move if isinstance(move, Place) else None
