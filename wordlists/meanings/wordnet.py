"""Reads WordNet 3.0's files, whose layout is in its manual's wndb(5) and cntlist(5)."""

import re
from collections import Counter
from collections.abc import Container, Iterator
from functools import cache
from pathlib import Path

from engine.value import Value

PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_PART_OF_KEY = dict(zip("12345", "nvara", strict=True))
_OFFENSIVE = re.compile(";u (06717170|06718862|07124340) n")  # used to disparage, as a slur, or as an obscenity
_LONGEST = 110  # characters


class Sense(Value):
    """One thing that a word can mean."""

    definition: str
    offensive: bool = False


def senses(folder: Path, words: Container[str]) -> Iterator[tuple[str, str, list[Sense]]]:
    """Each of those words and its part of speech, with its senses, the most used first. Names are left out."""
    for part, name in PARTS.items():
        synsets = {line[:8]: line for line in _lines(folder / f"data.{name}")}
        for word, _, count, *rest in map(str.split, _lines(folder / f"index.{name}")):
            if word.upper() in words:
                found = [_sense(synsets[key]) for key in rest[-int(count) :] if word in _spellings(synsets[key])]
                yield word.upper(), part, [sense for sense in found if sense.definition]


@cache
def uses(folder: Path) -> Counter[tuple[str, str]]:
    """How often each word was met as each part of speech, in the texts that WordNet's makers went through."""
    counts: Counter[tuple[str, str]] = Counter()
    for key, _, count in map(str.split, _lines(folder / "cntlist.rev")):
        word, kind = key.split("%")
        counts[word.upper(), _PART_OF_KEY[kind[0]]] += int(count)
    return counts


def irregular_forms(folder: Path) -> dict[tuple[str, str], list[str]]:
    """By word and part of speech: GEESE, for the noun GOOSE."""
    forms: dict[tuple[str, str], list[str]] = {}
    for part, name in PARTS.items():
        for form, *words in (line.upper().split() for line in _lines(folder / f"{name}.exc")):
            for word in words:
                forms.setdefault((word, part), []).append(form)
    return forms


def _lines(path: Path) -> list[str]:
    return [line for line in path.read_text("utf-8").splitlines() if not line.startswith(" ")]


def _spellings(synset: str) -> list[str]:
    """With their capitals, which the index drops."""
    fields = 2 * int(synset[14:16], 16)
    return [word.partition("(")[0] for word in synset[17:].split(" ", fields)[:fields:2]]


@cache  # many words share a sense
def _sense(synset: str) -> Sense:
    links, _, gloss = synset.partition(" | ")
    return Sense(_shortened(gloss), bool(_OFFENSIVE.search(links)))


def _shortened(gloss: str) -> str:
    """Its first clause, with no examples, and no asides either if it is long."""
    text = re.sub(r"`([^`']*)'", r"‘\1’", gloss.partition('"')[0]).replace("`", "‘")
    text = re.split(r";(?![^(]*\))", text)[0]
    text = re.sub(r"^(?:an )?informal (?:or slang )?terms? for (.+)", r"\1 (informal)", text)
    if len(text) > _LONGEST:
        text = re.sub(r" ?\([^()]*\)", "", text)
    if text.count("(") > text.count(")"):
        text = text.rpartition("(")[0]
    text = re.sub(r"(\be\.g\.|\bas in)[ ,:]*$", "", " ".join(text.split())).strip(" ,:.-")
    return text if len(text) <= _LONGEST else text[:_LONGEST].rpartition(" ")[0].rstrip(",:") + "…"
