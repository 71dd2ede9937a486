"""The bound on a search. It counts steps, not time, so that a seed always gives the same grid."""

from dataclasses import dataclass


@dataclass(slots=True)
class Effort:
    """Counts down the steps that a solve may still take. A step is about the work of trying one slot."""

    left: float

    def spend(self, steps: float) -> None:
        self.left -= steps

    @property
    def spent(self) -> bool:
        return self.left <= 0
