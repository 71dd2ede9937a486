"""A house rule is a field of `Ruleset` and an entry of `OPTIONS`, and all that players see of it comes from those."""

from typing import get_type_hints

import pytest
from msgspec.structs import fields

from cogs.commands.tables.lobby import Lobby
from engine.rules import OPTIONS, Ruleset
from engine.value import replace
from render.manual import TOPICS
from render.tables.house_rules import description, title
from tests.support.english import english

NOT_CHOSEN_BY_PLAYERS = {"variant", "words_of", "day", "challenge", "has_guest", "guest_seats", "hint_seats"}


def test_every_field_of_the_rules_has_an_option():
    unmatched = ({field.name for field in fields(Ruleset)} - NOT_CHOSEN_BY_PLAYERS) ^ set(OPTIONS)
    assert not unmatched, f"in engine/rules.py, {unmatched} must be both a field of Ruleset and an entry of OPTIONS"


@pytest.mark.parametrize("name", OPTIONS)
def test_a_house_rule_is_offered_explained_and_shown(name):
    option, offered = OPTIONS[name], Lobby.new.get_parameter(name)
    is_a_number = get_type_hints(Ruleset)[name] in (int, int | None)
    assert bool(option.limits) == is_a_number, "a number needs limits, and nothing else has them"
    assert (offered.description, offered.required) == (option.description, False)
    assert (offered.min_value, offered.max_value) == (option.limits or (None, None))
    assert f"`{name}`: {english(option.help)}" in english(TOPICS["house rules"].text)

    usual = Ruleset()
    values = option.limits or [choice.value for choice in offered.choices] or [not getattr(usual, name)]
    for value in ["mine"] if name in ("words", "language") else set(values) - {getattr(usual, name)}:
        rules = replace(usual, **{name: value})
        assert english(title(rules)) + english(description(rules)) != "Standard", "the card does not mention it"
