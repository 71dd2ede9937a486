"""Events and rulesets as stored JSON."""

from typing import Any, get_args

from data.stored_json import from_json, to_json
from engine.rules import VARIANTS, Ruleset
from engine.state.events import Dealt, Event, Stamped

# An event whose shape changes gets a higher version here, and `decode` learns to read the older one.
VERSION = 1
_KINDS: dict[str, type] = {kind.__name__: kind for kind in get_args(Event)}


def _from_json(kind: type, text: str | bytes, what: str) -> Any:
    try:
        value = from_json(kind, text)
    except ValueError as error:
        raise ValueError(f"{what} is malformed ({error})") from None
    rules = value.rules if isinstance(value, Dealt) else value
    if isinstance(rules, Ruleset) and rules.variant not in VARIANTS:
        raise ValueError(f"{what} is for a variant that this bot does not know")
    return value


def encode(stamped: Stamped) -> tuple[int, float, str, int, str]:
    return stamped.seq, stamped.at, type(stamped.event).__name__, VERSION, to_json(stamped.event)


def decode(seq: int, at: float, kind: str, version: int, body: str | bytes) -> Stamped:
    """Raises ValueError for an event that cannot be read."""
    if kind not in _KINDS or version != VERSION:
        raise ValueError(f"event {seq} is a {kind} of version {version}, which this bot does not know")
    if not isinstance(at, float | int):
        raise ValueError(f"event {seq} has no time")
    return Stamped(seq, at, _from_json(_KINDS[kind], body, f"event {seq}"))


def encode_rules(rules: Ruleset) -> str:
    return to_json(rules)


def decode_rules(text: str) -> Ruleset:
    rules: Ruleset = _from_json(Ruleset, text, "a ruleset")
    return rules
