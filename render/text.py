"""Text made safe for a chat message."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from engine import text as texts
from engine.phrases import SOMEONE, STAND_IN, counted
from engine.state.table import Player
from engine.text import Text, tr, verbatim

_MARKDOWN = re.compile(r"[\\*_~|`<>#\[\]:-]|(?<=\d)\.(?= )")
_JOINERS = "\u200c\u200d"  # Persian is spelt with one, and the other holds emoji together
_UNSEEN = ("Cc", "Cf", "Zl", "Zp")


@dataclass(frozen=True, slots=True)
class Page:
    """A title and some text, which Discord shows as an embed."""

    title: Text
    text: Text


def isolated(text: str) -> str:
    """Someone's own text, which can neither turn the sentence around it nor draw its neighbours into its own order."""
    visible = "".join(char for char in text if char in _JOINERS or unicodedata.category(char) not in _UNSEEN)
    right_to_left = any(unicodedata.bidirectional(char) in ("R", "AL") for char in visible)
    return f"\N{FIRST STRONG ISOLATE}{visible}\N{POP DIRECTIONAL ISOLATE}" if right_to_left else visible


def plain(text: str) -> str:
    """Someone's own text, isolated and shown as typed: no markdown, link or ping comes from it."""
    return _MARKDOWN.sub(r"\\\g<0>", isolated(text)).replace("@", "@\u200b")


def named(text: str, players: Iterable[Player], *, escape: bool = True) -> str:
    """Puts names in place of the engine's stand-ins for them."""
    if not STAND_IN.search(text):
        return text
    names = {player.id: (plain if escape else isolated)(player.name) for player in players}
    return STAND_IN.sub(lambda match: names.get(int(match[1]), SOMEONE), text)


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
    return tr("{ticking} ({span} from this message)", ticking=ticking, span=texts.in_words(seconds))


def in_words(seconds: float) -> str:
    """As in "40 seconds", "2 minutes 30 seconds", "14 minutes" or "3 hours 5 minutes"."""
    whole = max(0, round(seconds))
    minutes, rest = divmod(whole, 60) if whole < 5 * 60 else (round(whole / 60), 0)
    parts = {"hour": minutes // 60, "minute": minutes % 60, "second": rest}
    return " ".join(counted(number, unit) for unit, number in parts.items() if number) or "0 seconds"
