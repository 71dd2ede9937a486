"""Reads the part of a sentence that says where a word goes, such as `hanging down from the o`."""

from collections.abc import Container, Sequence

from engine.notation import vocabulary
from engine.notation.parser import cell_and_direction


def says_where(words: Sequence[str], on_grid: Container[str]) -> bool:
    """Whether the words say where something goes, and nothing else."""
    exact = [word for word in words if word in vocabulary.DIRECTIONS or cell_and_direction(word)]
    rest = [word for word in words if word not in exact and word not in vocabulary.OF_A_SPOT]
    has_a_spot = bool(exact) or any(word in vocabulary.LEADS_TO_A_SPOT for word in words[:-1])
    return has_a_spot and all(len(word) == 1 or word in on_grid for word in rest)


def is_crossed(words: Sequence[str], index: int) -> bool:
    """Whether the letter at `index` is spoken of as a place on the grid, as the K of `through the k` is."""
    before = [word for word in words[:index] if word not in vocabulary.WHICH_ONE]
    return bool(before) and before[-1] in vocabulary.LEADS_TO_A_SPOT and before[-2:] != ["UP", "ON"]


def crossing(word: str, letter: str, words: Sequence[str]) -> tuple[int, ...]:
    """Returns which letter of `word` is to cross the grid, or () if the sentence leaves that open.

    `letter` is the one that the sentence names, if any. A word starts where it comes `from` or `off`, and ends where
    it is `ending`. Otherwise a letter that it has twice needs a `first` or a `last`.
    """
    said = [token for token in words if token != word]
    ordinal = next((vocabulary.ORDINALS[token] for token in said if token in vocabulary.ORDINALS), None)
    if not letter and (ordinal is None or "LETTER" not in said):
        return ()
    places = [index for index, char in enumerate(word) if letter in ("", char)]
    if not vocabulary.ENDING.isdisjoint(said) and len(word) - 1 in places:
        return (len(word) - 1,)
    if not vocabulary.STARTING.isdisjoint(said) and 0 in places:
        return (0,)
    if ordinal is not None and ordinal < len(places):
        return (places[ordinal],)
    return tuple(places) if len(places) == 1 else ()
