"""The base of every record that never changes, and the way to copy one with changes.

A move makes some hundred of them, and a launch defines over two hundred kinds. Frozen dataclasses took a tenth of each.
"""

from typing import TYPE_CHECKING, dataclass_transform

from msgspec import Struct, field

if TYPE_CHECKING:
    from dataclasses import replace  # so that mypy checks the changes against the fields. It takes only a Value.
else:
    from msgspec.structs import replace

__all__ = ["Value", "replace"]  # not read


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Value(Struct, frozen=True):
    """Like a frozen dataclass with slots: its fields are its annotations, and it is compared and hashed by them."""
