import pytest

from data.stored_json import from_json, to_json
from engine.board.changes import Change
from engine.rules import Ruleset
from engine.state import events
from engine.tournaments.notices import Notice
from engine.tournaments.tournament import Heat, Plan, Round
from tests.support.disk import old_database, sql


def test_what_the_last_release_stored_is_written_again_letter_for_letter(tmp_path):
    """Rules and notices are found by their text."""
    path = old_database(11, tmp_path / "old.db")
    stored = [(getattr(events, kind), body) for kind, body in sql(path, "SELECT kind, body FROM events")]
    stored += [(Ruleset, text) for (text,) in sql(path, "SELECT rules FROM tables UNION SELECT rules FROM results")]
    stored += [(Plan, text) for (text,) in sql(path, "SELECT plan FROM tournaments")]
    assert {events.Laid, Ruleset, Plan} <= {kind for kind, _ in stored}
    assert [to_json(from_json(kind, text)) for kind, text in stored] == [text for _, text in stored]


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (Change(shift=tuple([0, 0])), "{}"),
        (Ruleset("STANDARD".lower(), words="año"), '{"words":"año"}'),
        (Notice(3, "table", 0, (1, 2)), '{"to":3,"kind":"table","about":[1,2]}'),
        ((Round((Heat((0, 1), deal=1),), unix_time=0),), '[{"heats":[{"seats":[0,1]}]}]'),
    ],
)
def test_a_field_that_equals_its_default_is_left_out(value, text):
    assert to_json(value) == text
