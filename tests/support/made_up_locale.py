"""A locale in which every message is marked and a third longer, so that any English outside the catalogue shows.

It borrows Greek's lists, numbers and dates, and writes each letter of a message as a Greek or an accented one.
"""

import re
import string
from io import BytesIO

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from render.locales import language
from render.locales.extract import TEMPLATE

LOCALE = "el"
_MARKED = str.maketrans(string.ascii_letters, "áβçδéφğĥíĵķĺμñóπθŕšţúνŵχýžÁΒÇΔÉΦĞĤÍĴĶĹΜÑÓΠΘŔŠŢÚΝŴΧÝŽ")
_KEPT = re.compile(r"(\{\w+\}|`[^`]*`)")  # arguments, and what is typed
# The name of a list, a word of a text board, markup, and what is typed. Words in capitals are tiles.
_NOT_WORDS = re.compile(
    r"built-in|\b[A-Z][a-z]+(?=, [A-Z]+\d)|</[^>]*>|<[@#t][^>]*>|`[^`]*`|https?://\S+|/[a-z-]+( [a-z]+)?"
)


def marked(english):
    parts = _KEPT.split(english)
    parts[::2] = [part.translate(_MARKED) for part in parts[::2]]
    return "".join(parts) + "·" * (len(english.partition("\n")[0]) // 3)


def install(folder, monkeypatch):
    catalog = Catalog(LOCALE, fuzzy=False)
    for message in read_po(BytesIO(TEMPLATE.read_bytes())):
        if message.id:
            said = tuple(map(marked, message.id)) if message.pluralizable else marked(message.id)
            catalog.add(message.id, said, context=message.context)
    with (folder / f"{LOCALE}.po").open("wb") as file:
        write_po(file, catalog)
    monkeypatch.setattr(language, "FOLDER", folder)
    language.language.cache_clear()


def english_in(shown, names=()):
    """The words in it that came from no catalogue, and are none of those names."""
    words = re.findall(r"[A-Za-z]*[a-z][A-Za-z]+|[A-Z][a-z]", _NOT_WORDS.sub(" ", shown))
    return [word for word in words if word not in names]
