"""Four sets of 200 phrases, each with its grid. They are model-labelled, and were written without sight of the parser.

The grammar has since been mended on them, so they guard it and no longer measure it. Each row's `verdict` says what
comes of it today.
"""

import pytest

from tests.bench.phrases import SETS, cases, judge


@pytest.mark.parametrize("name", "abcd")
def test_each_phrase_is_done_offered_or_refused_as_its_row_says(name):
    rows = cases(next(path for path in SETS if path.stem == f"set_{name}"))
    assert [(row["say"], judge(row)[0]) for row in rows] == [(row["say"], row["verdict"]) for row in rows]
    assert "wrong" not in {row["verdict"] for row in rows}


@pytest.mark.parametrize(
    ("say", "verdict"),
    [("cats", "done"), ("can i play cats", "offered"), ("zebra", "refused"), ("scat", "wrong"), ("dump s", "wrong")],
)
def test_the_judge_tells_the_verdicts_apart(say, verdict):
    assert judge({"grid": ["CAT"], "rack": "S", "bunch": 5, "say": say, "want": {"words": ["CATS"]}})[0] == verdict
