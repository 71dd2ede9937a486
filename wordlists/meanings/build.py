"""Rebuilds `meanings.zip` from WordNet 3.0 and `written.txt`: `python -m wordlists.meanings.build`.

It needs Debian's `wordnet-base` package, or `--wordnet FOLDER`. Run it after changing the built-in word list too. The
same sources give the same bytes, and where WordNet is installed a test fails if the shipped file is out of date.

A word may be read in several ways: LEAVES is from the noun LEAF, the noun LEAVE and the verb LEAVE. Each reading has
WordNet's first inoffensive sense, and the reading that is most used wins. `written.txt` overrules all of that.
"""

import argparse
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import groupby
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from engine.value import Value, replace
from wordlists.builtin import builtin_words, not_for_family, profanity
from wordlists.meanings import wordnet
from wordlists.meanings.forms import american, inflections, sources
from wordlists.meanings.lookup import FOLDER, MEANINGS, Meaning

WORDNET = Path("/usr/share/wordnet")
_WRITTEN_USES = 10_000  # more than WordNet has for any word but BE
_AS_ITSELF = 5  # BUILDING is taken as itself unless BUILD is used this many times as much
# WordNet marks only some of its offensive senses. The rest give themselves away by their wording.
_RUDE_WORDING = re.compile(
    r"\b(offensive (term|name|word|slang)|derogatory|disparaging (term|name)|pejorative|obscene|vulgar (term|slang)|"
    r"slur\b|sexual|sex (act|organ|partner|appeal|with)|have sex|homosexual|intercourse|genital|prostitut|erotic|"
    r"(ugly|scolding|malicious|attractive)\b.{0,25}(woman|girl)\b|mentally (irregular|slow)|"
    r"promiscu|lust(ful)?\b|lewd|lascivi|copulat|seductive|"
    r"retarded|subnormal|effeminate|negro|(term|name) for (a )?(black|white|jew))",
)
# WordNet often puts these first, though the animal, the tree or the plain sense is what people mean.
_SIDE_SENSE = re.compile(r"(\w+ ){0,4}(fur|flesh|wood) of |\(baseball\)|an acronym|street name|a person who is deemed")
_HARMLESS = re.compile(r"(either|same|opposite|each|one|male|regardless of) sex|erectile (?!tissue)")


class Entry(Value):
    """A word as one part of speech, in the one sense that is shown for it."""

    word: str
    part: str
    definition: str
    uses: float
    rude: bool


def written() -> Iterator[tuple[str, str, str]]:
    """Each line of `written.txt`: a word, its part of speech or "=", and the rest."""
    for line in (FOLDER / "written.txt").read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            word, part, rest = line.split(" ", 2)
            if part not in ("n", "v", "a", "x", "=") or word not in builtin_words():
                raise ValueError(f"written.txt needs a word of the list, and then n, v, a, x or =, in: {line}")
            yield word, part, rest


def _is_rude(definition: str) -> bool:
    words = re.findall("[A-Z]+", _HARMLESS.sub("", definition).upper())
    return bool(_RUDE_WORDING.search(definition.lower())) or not not_for_family().isdisjoint(words)


def _entries(folder: Path) -> dict[tuple[str, str], Entry]:
    uses, entries = wordnet.uses(folder), {}
    for word, part, senses in wordnet.senses(folder, builtin_words()):
        senses.sort(key=lambda sense: bool(_SIDE_SENSE.match(sense.definition)))
        if senses:
            polite = next((sense for sense in senses if not (sense.offensive or _is_rude(sense.definition))), None)
            # A swear word's rude sense is its everyday one. With no uses to go by, more senses mean more use.
            shown = polite if polite and word not in not_for_family() else senses[0]
            used = uses[word, part] + len(senses) / 10
            entries[word, part] = Entry(word, part, shown.definition, used, shown != polite)
    for number, (word, part, definition) in enumerate(written()):
        if part != "=":  # of two lines for one word, the first is the more used
            entries[word, part] = Entry(word, part, definition, _WRITTEN_USES - number / 1000, _is_rude(definition))
    for (word, part), entry in entries.items():
        # WordNet's texts were American, so it has put only the American spelling's senses in order.
        if entry.uses < _WRITTEN_USES / 2 and (other := entries.get((american(word), part))):
            entries[word, part] = replace(other, word=word)
    return entries


def _readings(entries: Mapping[tuple[str, str], Entry], folder: Path) -> dict[str, list[tuple[float, Entry]]]:
    """For each word, the entries that it could be a form of, each with how likely that is."""
    irregular, counted = wordnet.irregular_forms(folder), wordnet.uses(folder)
    readings = defaultdict(list)
    for key, entry in entries.items():
        readings[entry.word].append((_AS_ITSELF * (entry.uses + 0.1), entry))
        # That a word was written here makes it no likelier a source: CARED is not from a rare verb CAR.
        uses = counted[key] + 0.5 if entry.uses > _WRITTEN_USES / 2 else entry.uses
        for form in inflections(*key, irregular.get(key, ())):
            if form in builtin_words():
                readings[form].append((uses, entry))
    return readings


def _best(word: str, readings: list[tuple[float, Entry]]) -> Entry:
    polite = word not in not_for_family()
    _, best = max(readings, key=lambda reading: (polite and not reading[1].rude, reading[0]))
    # BATS goes with what was written for BAT, whichever part of speech WordNet met more often.
    same_word = [entry for _, entry in readings if entry.word == best.word and entry.uses > _WRITTEN_USES / 2]
    return max(same_word, key=lambda entry: entry.uses, default=best)


def build(folder: Path = WORDNET) -> list[Meaning]:
    """The meaning of every word of the built-in list that has one, in order."""
    if not (folder / "data.noun").exists():
        raise ValueError(f"There is no WordNet in {folder}. Install Debian's wordnet-base package, or pass --wordnet.")
    entries = _entries(folder)
    chosen = {word: _best(word, some) for word, some in _readings(entries, folder).items()}
    for word, part, rest in written():
        if part == "=":
            base, _, its_part = rest.partition(" ")
            chosen[word] = entries[base, its_part] if its_part else chosen[base]
    for word in builtin_words() - chosen.keys():
        stems = (word, word.removesuffix("ES"), word.removesuffix("S"))
        if source := next((entries[key] for stem in stems for key in sources(stem) if key in entries), None):
            chosen[word] = source
    return [_meaning(word, chosen[word]) for word in sorted(chosen)]


def _meaning(word: str, entry: Entry) -> Meaning:
    # Where computers avoid a word and nobody has chosen its sense, WordNet's may be the offensive one, unmarked.
    unchecked = entry.word in profanity() and entry.uses < _WRITTEN_USES / 2
    rude = entry.rude or unchecked or not not_for_family().isdisjoint((word, entry.word))
    return Meaning(word, "" if entry.word == word else entry.word, entry.definition, rude)


def members(meanings: list[Meaning]) -> dict[str, bytes]:
    groups = groupby(meanings, lambda one: one.word[:2])
    return {letters: "\n".join(("", *(one.line for one in group), "")).encode() for letters, group in groups}


def members_of(path: Path) -> dict[str, bytes]:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def write(meanings: list[Meaning], path: Path) -> None:
    """Builds of zlib pack differently, so a file that already holds these meanings is left as it is."""
    wanted = members(meanings)
    if not path.exists() or members_of(path) != wanted:
        with ZipFile(path, "w") as archive:
            for name, lines in wanted.items():
                archive.writestr(ZipInfo(name), lines, ZIP_DEFLATED, 9)


def main() -> None:
    """Rebuilds `meanings.zip`, and prints how many words it has."""
    parser = argparse.ArgumentParser(prog="python -m wordlists.meanings.build", description="Rebuild the meanings.")
    parser.add_argument("--wordnet", type=Path, default=WORDNET, help="WordNet 3.0's folder (default: %(default)s)")
    try:
        meanings = build(parser.parse_args().wordnet)
    except ValueError as error:
        parser.exit(1, f"{error}\n")
    write(meanings, MEANINGS)
    print(f"{MEANINGS.name}: {len(meanings):,} words")


if __name__ == "__main__":
    main()
