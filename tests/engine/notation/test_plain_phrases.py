"""The phrases and their meanings are model-labelled, and were written without sight of the parser."""

from pathlib import Path

import pytest

from tests.support.phrases import judge, rows


@pytest.mark.parametrize(("where", "phrase", "meaning", "verdict"), rows(Path(__file__).with_name("plain_phrases.tsv")))
def test_a_plain_phrase_is_done_or_is_offered_as_its_row_says(where, phrase, meaning, verdict):
    got, reply = judge(where, phrase, meaning)
    assert got == verdict, reply


@pytest.mark.parametrize(
    ("phrase", "meaning", "verdict"),
    [("dump q", "lift RAIN", "harm"), ("fauna", "undo", "wrong"), ("zebra", "look", "missed")],
)
def test_the_judge_tells_the_ways_of_going_wrong_apart(phrase, meaning, verdict):
    assert judge("mid", phrase, meaning)[0] == verdict
