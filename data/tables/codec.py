"""Events and rulesets as stored JSON."""

from functools import cache
from typing import Any, get_args

from pydantic import TypeAdapter, ValidationError

from engine.rules import VARIANTS, Ruleset
from engine.state.events import Dealt, Event, Stamped

# An event whose shape changes gets a higher version here, and `decode` learns to read the older one.
VERSION = 1
_KINDS: dict[str, type] = {kind.__name__: kind for kind in get_args(Event)}


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _to_json(value: Event | Ruleset) -> str:
    # Defaults are left out, so a field added with a default changes no stored row. A default must never change.
    kind: type = type(value)
    return _adapter(kind).dump_json(value, exclude_defaults=True).decode()


def _from_json(kind: type, text: str | bytes, what: str) -> Any:
    try:
        value = _adapter(kind).validate_json(text)
    except ValidationError as error:
        raise ValueError(f"{what} is malformed ({error.errors()[0]['msg']})") from None
    rules = value.rules if isinstance(value, Dealt) else value
    if isinstance(rules, Ruleset) and rules.variant not in VARIANTS:
        raise ValueError(f"{what} is for a variant that this bot does not know")
    return value


def encode(stamped: Stamped) -> tuple[int, float, str, int, str]:
    return stamped.seq, stamped.at, type(stamped.event).__name__, VERSION, _to_json(stamped.event)


def decode(seq: int, at: float, kind: str, version: int, body: str | bytes) -> Stamped:
    """Raises ValueError for an event that cannot be read."""
    if kind not in _KINDS or version != VERSION:
        raise ValueError(f"event {seq} is a {kind} of version {version}, which this bot does not know")
    if not isinstance(at, float | int):
        raise ValueError(f"event {seq} has no time")
    return Stamped(seq, at, _from_json(_KINDS[kind], body, f"event {seq}"))


def encode_rules(rules: Ruleset) -> str:
    return _to_json(rules)


def decode_rules(text: str) -> Ruleset:
    rules: Ruleset = _from_json(Ruleset, text, "a ruleset")
    return rules
