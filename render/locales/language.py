"""One language: its catalogue, by gettext, and its ways with lists, numbers and dates, by Babel.

A language is a file here such as `de.po`. English needs none, as it stands beside the code. Babel is imported where it
is first needed, so that start-up does not wait for it.
"""

import gettext
import io
from dataclasses import dataclass
from datetime import date
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from engine.text import Measure, Message

if TYPE_CHECKING:
    from babel import Locale
    from babel.messages import Catalog

ENGLISH = "en_GB"
FOLDER = Path(__file__).parent


@dataclass(frozen=True)
class Language:
    """A message that its catalogue lacks is said in English."""

    locale: str
    translations: gettext.NullTranslations

    def template(self, message: Message) -> str:
        if message.many is not None:
            count = message.arguments[0][1]
            assert isinstance(count, int)
            return self.translations.ngettext(message.english, message.many, count)
        if message.sense is not None:
            return self.translations.pgettext(message.sense, message.english)
        return self.translations.gettext(message.english)

    def listed(self, items: list[str]) -> str:
        if len(items) < 2:
            return "".join(items)
        from babel.lists import format_list

        return format_list(items, locale=self._babel)

    def measure(self, measure: Measure) -> str:
        from babel.dates import format_skeleton
        from babel.numbers import format_decimal
        from babel.units import format_unit

        value = measure.value
        if measure.kind == "number":
            return format_decimal(value, locale=self._babel)
        if measure.kind == "month":
            return format_skeleton("yMMMM", date(*divmod(value, 100), 1), locale=self._babel)
        minutes, seconds = divmod(value, 60) if value < 5 * 60 else (round(value / 60), 0)
        parts = {"hour": minutes // 60, "minute": minutes % 60, "second": seconds}
        shown = {unit: amount for unit, amount in parts.items() if amount} or {"second": 0}
        return " ".join(format_unit(amount, f"duration-{unit}", locale=self._babel) for unit, amount in shown.items())

    @cached_property
    def _babel(self) -> "Locale":
        from babel import Locale

        return Locale.parse(self.locale)


@cache
def language(locale: str) -> Language:
    """Raises FileNotFoundError if there is no catalogue for it."""
    if locale == ENGLISH:
        return Language(locale, gettext.NullTranslations())
    from babel.messages.mofile import write_mo

    write_mo(compiled := io.BytesIO(), catalogue(locale))
    return Language(locale, gettext.GNUTranslations(io.BytesIO(compiled.getvalue())))


def catalogue(locale: str) -> "Catalog":
    from babel.messages.pofile import read_po

    with (FOLDER / f"{locale}.po").open("rb") as file:
        return read_po(file, locale)
