"""Finds the cheapest way in which a grammar accounts for every token of a message. It knows no language.

A grammar is text. Each rule is `NAME = ...`, runs on over indented lines, and may use the rules above it.

    put/lay       one of these words            A B      A and then B
    <cell>        a token with that label       A | B    either; the first wins a tie
    slot:A        fills the slot with A         (A B)    a group
    slot=value    fills it with that value      A? A* A+ at most once, any number of times, at least once
    $3            makes this way cost 3 more    # ...    a comment

A slot holds the tokens that it covers, and the slots that were filled inside it.
"""

import re
from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal

from engine.value import Value

_SYMBOL = re.compile(r"\w+:|[()|?*+]|[^\s()|?*+]+")


class Filled(Value):
    """What one part of a message filled."""

    name: str
    text: str = ""
    inner: tuple["Filled", ...] = ()

    def all(self, name: str) -> list["Filled"]:
        return [slot for slot in self.inner if slot.name == name]

    def texts(self, name: str) -> list[str]:
        return [slot.text for slot in self.all(name)]

    def __getitem__(self, name: str) -> str:
        """The text of the last inner slot of that name, or ""."""
        return next(reversed(self.texts(name)), "")


# Never changed, but not frozen: thousands are made at each launch, and frozen ones take three times as long.
@dataclass(slots=True, eq=False)
class _Part:
    kind: Literal["token", "empty", "sequence", "choice", "repeat", "slot"]
    first: frozenset[str] = frozenset()  # the labels that it can start with
    shortest: int = 0  # the fewest tokens that it can cover
    parts: tuple["_Part", ...] = ()
    name: str = ""
    cost: int = 0
    fills: tuple[Filled, ...] = ()


_NOTHING = _Part("empty")
# For each position at which a part can end, the least that it costs and the slots that it then fills.
_Ways = dict[int, tuple[int, tuple[Filled, ...]]]


class Grammar:
    """A set of rules, ready to match."""

    def __init__(self, text: str) -> None:
        self._rules: dict[str, _Part] = {}
        self.words: set[str] = set()  # every word that a rule spells out
        for name, body in re.findall(r"^(\w+) = (.*(?:\n +.*)*)", re.sub(r"#.*", "", text), re.MULTILINE):
            self._rules[name] = self._choice(deque(_SYMBOL.findall(body)))

    def openers(self, rule: str) -> frozenset[str]:
        """The words and labels with which a rule can begin."""
        return self._rules[rule].first

    def match(self, rule: str, tokens: Sequence[str], labels: Sequence[Mapping[str, int]]) -> tuple[int, Filled] | None:
        """Returns the cost and the slots of the best match of all the tokens, or None if there is no match.

        `labels` has, for each token, everything that it may be taken as, with what that costs.
        """
        best = _Matcher(tokens, [*labels, {}]).ways(self._rules[rule], 0).get(len(tokens))
        return best and (best[0], Filled(rule, inner=best[1]))

    def _choice(self, symbols: deque[str]) -> _Part:
        options = [self._sequence(symbols)]
        while symbols and symbols.popleft() == "|":
            options.append(self._sequence(symbols))
        return _either(*options) if len(options) > 1 else options[0]

    def _sequence(self, symbols: deque[str]) -> _Part:
        parts: list[_Part] = []
        while symbols and symbols[0] not in "|)":
            part = self._item(symbols)
            if symbols and symbols[0] in "?*+":
                part = _repeated(part, symbols.popleft())
            parts.append(part)
        return _in_turn(*parts) if len(parts) > 1 else parts[0]

    def _item(self, symbols: deque[str]) -> _Part:
        symbol = symbols.popleft()
        if symbol == "(":
            return self._choice(symbols)
        if symbol.endswith(":"):
            part = self._item(symbols)
            return _Part("slot", part.first, part.shortest, (part,), symbol[:-1])
        if symbol.startswith("$"):
            return _Part("empty", cost=int(symbol[1:]))
        if "=" in symbol:
            name, value = symbol.split("=")
            return _Part("empty", fills=(Filled(name, value),))
        if symbol.isupper():
            return self._rules[symbol]
        labels = frozenset(word if word.startswith("<") else word.upper() for word in symbol.split("/"))
        self.words.update(filter(str.isalpha, labels))
        return _Part("token", _shared(labels), 1)


def _repeated(part: _Part, how: str) -> _Part:
    if how == "?":
        return _Part("choice", part.first, 0, (part, _NOTHING))
    more = _Part("repeat", part.first, 0, (part,))
    return more if how == "*" else _in_turn(part, more)


def _either(*parts: _Part) -> _Part:
    return _Part("choice", _first_of(parts), min(part.shortest for part in parts), parts)


def _in_turn(*parts: _Part) -> _Part:
    needed = next((index for index, part in enumerate(parts) if part.shortest), len(parts))
    return _Part("sequence", _first_of(parts[: needed + 1]), sum(part.shortest for part in parts), parts)


def _first_of(parts: Sequence[_Part]) -> frozenset[str]:
    return _shared(parts[0].first.union(*(part.first for part in parts[1:]))) if len(parts) > 1 else parts[0].first


@cache
def _shared(labels: frozenset[str]) -> frozenset[str]:
    """The first set that was equal to this one. Most parts of a grammar begin as some other does."""
    return labels


class _Matcher:
    """Matches one message. It remembers each part's ways from each position, so the work cannot explode."""

    def __init__(self, tokens: Sequence[str], labels: Sequence[Mapping[str, int]]) -> None:
        self.tokens, self.labels = tokens, labels
        self.known: dict[tuple[_Part, int], _Ways] = {}

    def ways(self, part: _Part, start: int) -> _Ways:
        if part.shortest and (part.shortest > len(self.tokens) - start or part.first.isdisjoint(self.labels[start])):
            return {}
        if (part, start) not in self.known:
            self.known[part, start] = self._search(part, start)
        return self.known[part, start]

    def _search(self, part: _Part, start: int) -> _Ways:
        here: _Ways = {start: (part.cost, part.fills)}
        found: _Ways = {}
        match part.kind:
            case "token":
                return {start + 1: (min(cost for label, cost in self.labels[start].items() if label in part.first), ())}
            case "choice":
                left, labels = len(self.tokens) - start, self.labels[start]
                for option in part.parts:  # most cannot begin here, and are passed over without a call
                    if not option.shortest or (option.shortest <= left and not option.first.isdisjoint(labels)):
                        self._extend(here, option, found)
                return found
            case "sequence":
                for following in part.parts:
                    if not (here := self._extend(here, following, {})):
                        break
            case "repeat":
                at = start
                while at <= max(here):
                    if at in here:
                        self._extend({at: here[at]}, part.parts[0], here)
                    at += 1
            case "slot":
                for end, (cost, inner) in self.ways(part.parts[0], start).items():
                    found[end] = (cost, (Filled(part.name, " ".join(self.tokens[start:end]), inner),))
                return found
        return here

    def _extend(self, so_far: _Ways, part: _Part, found: _Ways) -> _Ways:
        """Follows each way so far with `part`, and keeps the cheapest to each end in `found`."""
        for start, (spent, filled) in so_far.items():
            for end, (cost, slots) in self.ways(part, start).items():
                if end not in found or spent + cost < found[end][0]:
                    found[end] = (spent + cost, filled + slots)
        return found
