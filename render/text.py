"""Texts in Discord's own forms: a page, a mention, a countdown."""

from engine.text import Text, in_words, tr, verbatim
from engine.value import Value


class Page(Value):
    """A title and some text, which Discord shows as an embed."""

    title: Text
    text: Text


def clipped(text: str, most: int) -> str:
    """Discord counts an emoji outside the basic plane as two characters."""
    units = text.encode("utf-16-le")
    return text if len(units) <= 2 * most else units[: 2 * most - 2].decode("utf-16-le", "ignore") + "…"


def person_mention(person: int) -> Text:
    return verbatim(f"<@{person}>")


def channel_mention(channel: int) -> Text:
    return verbatim(f"<#{channel}>")


def countdown(seconds: float, now: float) -> Text:
    """Reads "in 3 minutes (3 minutes from this message)". Discord keeps the first ticking, but maybe not on a phone."""
    ticking = verbatim(f"<t:{round(now + seconds)}:R>")
    # Translators: Discord shows {ticking} as "in 3 minutes", in the reader's own language. {span} is "3 minutes".
    return tr("{ticking} ({span} from this message)", ticking=ticking, span=in_words(seconds))
