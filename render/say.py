"""Turns a `Text` into a string, for one reader's language and the place where they will read it."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from string import Formatter
from typing import Literal

from engine import text as texts
from engine.text import SOMEONE, Argument, Text
from render.locales.language import Language, language

# Discord acts on markdown. The touch board's page does not, and has buttons. A picture or a terminal has neither.
Medium = Literal["discord", "page", "plain"]

_MARKDOWN = re.compile(r"[\\*_~|`<>#\[\]:-]|(?<=\d)\.(?= )")
_JOINERS = "\u200c\u200d"  # Persian is spelt with one, and the other holds emoji together
_UNSEEN = ("Cc", "Cf", "Zl", "Zp")  # not read


def say(text: Text, locale: str, medium: Medium = "discord") -> str:
    return _said(text, language(locale), medium, {})


def isolated(typed: str) -> str:
    """Someone's own text, which can neither turn the sentence around it nor draw its neighbours into its own order."""
    if typed.isascii() and typed.isprintable():
        return typed
    typed = re.sub(r"\s", " ", typed)  # or two lines would run together
    visible = "".join(char for char in typed if char in _JOINERS or unicodedata.category(char) not in _UNSEEN)
    right_to_left = any(unicodedata.bidirectional(char) in ("R", "AL") for char in visible)
    return f"\N{FIRST STRONG ISOLATE}{visible}\N{POP DIRECTIONAL ISOLATE}" if right_to_left else visible


def _said(text: Argument, language: Language, medium: Medium, names: Mapping[int, Text | str]) -> str:
    match text:
        case str():
            shown = isolated(text)
            return _MARKDOWN.sub(r"\\\g<0>", shown).replace("@", "@\u200b") if medium == "discord" else shown
        case texts.Joined():
            parts = filter(None, [_said(part, language, medium, names) for part in text.parts])
            return language.punctuated(text.between).join(parts)
        case int():
            return str(text)
        case texts.Message():
            return _filled(language.template(text), dict(text.arguments), language, medium, names)
        case texts.StandIn():
            return _said(names.get(text.person, SOMEONE), language, medium, names)
        case texts.Arranged():
            return _filled(language.punctuated(text.template), dict(text.arguments), language, medium, names)
        case texts.Verbatim():
            return text.markup
        case texts.Listed():
            return language.listed([_said(item, language, medium, names) for item in text.items])
        case texts.Named():
            return _said(text.text, language, medium, {**names, **dict(text.names)})
        case texts.Worded():
            return _said(text.on_page if medium == "page" else text.typed, language, medium, names)
        case texts.Measure():
            return language.measure(text)
    raise TypeError(f"{text!r} is no kind of text")


def _filled(
    template: str,
    arguments: Mapping[str, Argument],
    language: Language,
    medium: Medium,
    names: Mapping[int, Text | str],
) -> str:
    pieces = []
    for words, name, in_code in _parsed(template, medium == "discord"):
        pieces.append(words)
        if name and in_code:  # where Discord would show a backslash, and only a backtick could do harm
            pieces.append(_said(arguments[name], language, "plain", names).replace("`", "'").replace("@", "@\u200b"))
        elif name:
            pieces.append(_said(arguments[name], language, medium, names))
    return "".join(pieces)


@lru_cache(maxsize=4096)
def _parsed(template: str, markdown: bool) -> tuple[tuple[str, str | None, bool], ...]:
    """Each run of its words, the argument that follows, and whether that stands between backticks."""
    parts, in_code = [], False
    for words, name, _, _ in Formatter().parse(template if markdown else template.replace("**", "").replace("`", "")):
        in_code ^= words.count("`") % 2 == 1
        parts.append((words, name, in_code))
    return tuple(parts)
