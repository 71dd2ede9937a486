"""The steps by which someone goes through a review."""

import re
from typing import Literal, Self, cast

from engine.value import Value

Show = Literal["position", "try", "answer"]
STEP = r"(?:(\d),(position|try|answer))?"


class ReviewStep(Value):
    """One moment of the review of a hand, or with none its overview."""

    table: int
    hand: int
    moment: int | None = None
    show: Show = "position"

    @classmethod
    def read(cls, table: int, hand: int, value: str) -> Self:
        """From its `value`. Raises ValueError for any other string."""
        match = re.fullmatch(STEP, value)
        if match is None:
            raise ValueError("no step of a review")
        return cls(table, hand, int(match[1]), cast(Show, match[2])) if value else cls(table, hand)

    @property
    def value(self) -> str:
        """As a button holds it, beside its table and hand."""
        return "" if self.moment is None else f"{self.moment},{self.show}"
