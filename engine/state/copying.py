"""A quick `dataclasses.replace`, for the three large records that every move copies: its seat, hand and table."""

from typing import Any, TypeVar

Record = TypeVar("Record")


def changed(record: Record, changes: dict[str, Any]) -> Record:
    """Returns a copy with those fields changed. It skips `__init__`, so the class must have no slots and no checks."""
    fields = vars(record) | changes
    if len(fields) != len(vars(record)):
        raise TypeError(f"{type(record).__name__} lacks a field among {', '.join(changes)}")
    copy = object.__new__(type(record))
    object.__setattr__(copy, "__dict__", fields)
    return copy
