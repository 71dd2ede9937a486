"""Values as the JSON that is stored of them."""

from functools import cache
from typing import Any

import msgspec

from engine.value import Value


def to_json(value: Value | tuple[Value, ...]) -> str:
    """Defaults are left out, so a field added with a default changes no stored row. A default must never change."""
    return msgspec.json.encode(_stated(value)).decode()


def from_json(kind: Any, text: str | bytes) -> Any:
    """Raises ValueError unless it is of that type."""
    return msgspec.json.decode(text, type=kind, strict=False)


def _stated(value: Any) -> Any:
    """msgspec's `omit_defaults` goes by identity, so equal values would not always be stored as equal text."""
    if isinstance(value, Value):
        defaults, values = _defaults(type(value)), msgspec.structs.asdict(value)
        return {name: _stated(own) for name, own in values.items() if own != defaults[name]}
    if isinstance(value, tuple) and value and isinstance(value[0], Value):
        return [_stated(one) for one in value]
    return value


@cache
def _defaults(kind: type[Value]) -> dict[str, object]:
    return {field.name: field.default for field in msgspec.structs.fields(kind)}
