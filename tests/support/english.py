"""Texts as a reader of English sees them."""

import re
from contextlib import contextmanager

import pytest

from engine.replies import Refusal
from render.locales.language import ENGLISH
from render.say import say


def english(text, medium="discord"):
    return say(text, ENGLISH, medium)


@contextmanager
def refused(pattern, kind=Refusal):
    """Expects a refusal whose text matches."""
    with pytest.raises(kind) as raised:
        yield
    assert re.search(pattern, english(raised.value.reply.text))
