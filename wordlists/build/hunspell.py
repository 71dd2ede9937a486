"""Expands a Hunspell dictionary into every form of its words. Compounding is ignored.

The `.dic` has a line for each stem, as `gato/GS`, whose flags name rules in the `.aff`. A rule such as
`SFX G o a/S o` says that a stem which ends in `o` may lose `o` and gain `a`, and that flag S then applies to that.
"""

import re
from collections import defaultdict
from collections.abc import Container, Iterator
from pathlib import Path

from engine.value import Value


class Stem(Value):
    """One line of a `.dic`."""

    word: str
    flags: tuple[str, ...]
    tags: tuple[str, ...]  # such as "po:nom"


class _Affix(Value):
    strip: str
    add: str
    flags: tuple[str, ...]


_Rules = dict[str, dict[re.Pattern[str], list[_Affix]]]  # by flag, and then by condition


class Hunspell:
    """A dictionary in UTF-8, given by the path of its `.dic`."""

    def __init__(self, path: Path) -> None:
        lines = [line.split() for line in path.with_suffix(".aff").read_text("utf-8").splitlines()]
        settings = {fields[0]: fields[1] for fields in lines if len(fields) == 2}
        self._flag = re.compile({"long": "..", "num": r"\d+"}.get(settings.get("FLAG", ""), "."))
        self._not_alone = {settings.get(name) for name in ("NEEDAFFIX", "ONLYINCOMPOUND")}
        self._prefixes, self._suffixes = self._rules(lines, "PFX", "^{}"), self._rules(lines, "SFX", "{}$")
        entries = (line.split() for line in path.read_text("utf-8").splitlines()[1:] if line[:1].isalpha())
        # Where more than tags follow, the entry is a phrase, whose first word may be none by itself.
        stems = (Stem(*self._flagged(entry), tuple(tags)) for entry, *tags in entries if not tags or ":" in tags[0])
        self.stems = [stem for stem in stems if settings.get("FORBIDDENWORD") not in stem.flags]

    def forms(self, stem: Stem, without: Container[str] = ()) -> Iterator[str]:
        """A stem's forms, but for those that need one of the flags in `without`. Some may come twice."""
        words = list(self._suffixed(stem.word, stem.flags, without, depth=2))
        yield from words
        for flag in stem.flags:
            if flag in self._prefixes and flag not in without:
                for condition, affixes in self._prefixes[flag].items():
                    for word in filter(condition.match, words):
                        yield from (a.add + word[len(a.strip) :] for a in affixes if word.startswith(a.strip))

    def _suffixed(self, word: str, flags: tuple[str, ...], without: Container[str], depth: int) -> Iterator[str]:
        if self._not_alone.isdisjoint(flags):
            yield word
        for flag in flags if depth else ():
            if flag in self._suffixes and flag not in without:
                for condition, affixes in self._suffixes[flag].items():
                    for affix in affixes if condition.search(word) else ():
                        if word.endswith(affix.strip):
                            form = word.removesuffix(affix.strip) + affix.add
                            yield from self._suffixed(form, affix.flags, without, depth - 1)

    def _rules(self, lines: list[list[str]], kind: str, anchored: str) -> _Rules:
        rules: _Rules = {}
        for fields in lines:
            if fields[:1] != [kind]:
                continue
            if fields[1] not in rules:  # a flag's first line only counts its rules
                rules[fields[1]] = defaultdict(list)
                continue
            flag, strip, added, condition = [*fields, "."][1:5]
            add, flags = self._flagged(added)
            affix = _Affix(strip.removeprefix("0"), add.removeprefix("0"), flags)
            rules[flag][re.compile(anchored.format(condition))].append(affix)
        return rules

    def _flagged(self, text: str) -> tuple[str, tuple[str, ...]]:
        word, _, flags = text.partition("/")
        return word, tuple(self._flag.findall(flags))
