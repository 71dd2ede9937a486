import pytest

from engine.notation.english.readiness import says_here

YES = (
    "y; Yes!; yeah; yep 👍; ok; I am; I’m here; present; ready for the tournament; I am ready for round 2; yes please; "
    "ready when you are; all set; ok let's go; ready to play; sure, no problem; ready for the Friday Cup; ✅"
)
NO = (
    "I am away; I am busy; I am out; not ready; I can't; ready in 5; almost ready; ok bye; here in a bit; ready?; "
    "is everyone ready; yes but hold on; ok drop me; sure, later; I am eating; thanks; 👍 brb; I; ready for bed"
)


@pytest.mark.parametrize("text", YES.split("; "))
def test_a_yes(text):
    assert says_here(text)


@pytest.mark.parametrize("text", NO.split("; "))
def test_anything_else_is_not(text):
    assert not says_here(text)
