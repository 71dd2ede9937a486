"""The phrases and their meanings are model-labelled, and were written without sight of the parser."""

from collections import Counter
from pathlib import Path

import pytest

from tests.support.phrases import judge, rows


@pytest.mark.parametrize(("situation", "phrase", "meaning"), rows(Path(__file__).with_name("plain_phrases.tsv")))
def test_a_plain_phrase_does_what_was_meant_or_offers_it(situation, phrase, meaning):
    verdict, reply = judge(situation, phrase, meaning)
    assert verdict in ("done", "offered"), reply


@pytest.mark.parametrize(
    ("phrase", "meaning", "verdict"),
    [("dump q", "lift RAIN", "harm"), ("fauna", "undo", "wrong"), ("zebra", "look", "missed")],
)
def test_the_judge_tells_the_ways_of_going_wrong_apart(phrase, meaning, verdict):
    assert judge("mid", phrase, meaning)[0] == verdict


def test_of_100_phrases_that_it_was_not_tuned_on_90_are_understood_and_none_does_harm():
    verdicts = Counter(judge(*row)[0] for row in rows(Path(__file__).with_name("unseen_phrases.tsv")))
    assert verdicts["done"] + verdicts["offered"] >= 90
    assert verdicts["harm"] == 0
