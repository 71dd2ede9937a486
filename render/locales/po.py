"""Reads the translations in a `.po` file. Babel takes six times as long, while a player waits for an answer."""

import gettext
import json
import re
from collections.abc import Callable, Mapping

from engine.value import Value

_STRINGS = r'(?:"[^\n]*"\s*)+'
_ENTRY = re.compile(
    rf"^(?P<fuzzy>#,[^\n]*fuzzy[^\n]*\n(?:#[^\n]*\n)*)?(?:msgctxt (?P<sense>{_STRINGS}))?msgid (?P<english>{_STRINGS})"
    rf"(?:msgid_plural {_STRINGS})?(?P<forms>(?:msgstr(?:\[\d\])? {_STRINGS})+)",
    re.MULTILINE,
)
_FORM = re.compile(r"^msgstr\S* ", re.MULTILINE)


class Translations(Value):
    """Each message's forms, by its `key`. One that is fuzzy or untranslated is left out."""

    forms: Mapping[str, tuple[str, ...]]
    form_for: Callable[[int], int] = lambda count: int(count != 1)


def key(english: str, sense: str | None) -> str:
    return f"{sense}\x04{english}" if sense else english


def read(text: str) -> Translations:
    found = {}
    for fuzzy, sense, english, said in _ENTRY.findall(text):
        forms = tuple(map(_unquoted, _FORM.split(said)[1:]))
        if all(forms) and not fuzzy:
            found[key(_unquoted(english), sense and _unquoted(sense))] = forms
    rule = re.search(r"plural=([^;\n]+)", found.pop("", ("",))[0])
    return Translations(found, gettext.c2py(rule[1])) if rule else Translations(found)


def _unquoted(strings: str) -> str:
    joined = "".join([line.strip()[1:-1] for line in strings.split("\n")])
    return json.loads(f'"{joined}"', strict=False) if "\\" in joined else joined
