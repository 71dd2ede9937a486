"""Only a person's name is shown as it was stored."""

import pytest

from engine.state.names import computer_id, shown_name
from tests.support.english import english


@pytest.mark.parametrize("stored", ["", None, "A name that an old database holds"])
@pytest.mark.parametrize(
    ("player", "name"),
    [(-101, "Easy computer"), (computer_id(4, 2), "Expert computer B"), (-(10**6), "Someone"), (-(2**60), "Someone")],
)
def test_a_computer_or_a_forgotten_person_is_named_from_the_id(player, name, stored):
    assert english(shown_name(player, stored)) == name


def test_a_persons_name_is_their_own_text():
    assert english(shown_name(101, "*Ann*")) == r"\*Ann\*"
