"""Tournaments through the real bot. Hands are tiny: every seat is dealt two tiles that make a word."""

import pytest

from tests.support.club import labels, text

QUICK = {"variant": "cafe", "tiles": 36}
WORDS = "AT IN ON OR"


@pytest.fixture
def two_tiles_each(club, monkeypatch):
    monkeypatch.setattr("engine.rules.Ruleset.deal_for", lambda rules, seats: 2)
    club.rng.first = WORDS.replace(" ", "")


async def opened(club, field, **options):
    organiser, people = club.member("Olga"), [club.member(f"P{number:02}") for number in range(field)]
    await club.warm_up()
    await organiser.slash("tournament open", name="Banana Cup", **QUICK, **options)
    for person in people:
        await person.click(card(club), "Join")
    return organiser, people


def card(club):
    return next(message for message in reversed(club.public()) if "Drop out" in labels(message))


def told(person, words):
    return [message.content for message in person.dms if words in message.content]


async def say_ready(club, people):
    for person in people:
        if person.dms_closed and f"⏳ {person.user.name}" in text(card(club)):
            await person.click(card(club), "I'm ready")
        elif not person.dms_closed and "I'm ready" in labels(person.last):
            await person.click(person.last, "I'm ready")
    await club.wait(6)
    if not any(person.racing for person in people):
        await club.wait(125)


async def play_round(people):
    """At each table, whoever comes first in `people` goes out."""
    for person in people:
        if person.racing:
            word = next(word for word in WORDS.split() if sorted(word) == sorted(person.rack))
            await person.say(f"{word}!")
