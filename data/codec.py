"""Events and rulesets as stored JSON."""

from functools import cache
from typing import Any, get_args

from pydantic import TypeAdapter

from engine.events import Event, Stamped
from engine.rules import Ruleset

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


def encode(stamped: Stamped) -> tuple[int, float, str, int, str]:
    return stamped.seq, stamped.at, type(stamped.event).__name__, VERSION, _to_json(stamped.event)


def decode(seq: int, at: float, kind: str, version: int, body: str) -> Stamped:
    """Raises ValueError for an event that cannot be read."""
    if kind not in _KINDS or version != VERSION:
        raise ValueError(f"event {seq} is a {kind} of version {version}, which this bot does not know")
    return Stamped(seq, at, _adapter(_KINDS[kind]).validate_json(body))


def encode_rules(rules: Ruleset) -> str:
    return _to_json(rules)


def decode_rules(text: str) -> Ruleset:
    rules: Ruleset = _adapter(Ruleset).validate_json(text)
    return rules
