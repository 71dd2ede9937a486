"""What a Party hand holds besides tiles: powers that wait for a victim, those that last, and the story so far."""

from typing import NamedTuple

from engine.board.words import Lexicon
from engine.state.events import Stop, Used
from engine.text import Text, tr
from engine.value import Value

SECONDS_TO_AIM = 10


class Drawn(Value):
    """A party tile that has been drawn, and is yet to be used."""

    number: int  # of the event that drew it, by which a button names it
    seat: int
    power: str
    until: float  # when it is aimed at the leader


class InForce(Value):
    """A power that lasts, on the seat that it binds or protects."""

    seat: int
    power: str
    stops: Stop
    until: float | None  # None for the rest of the hand
    words: frozenset[str]  # those on the seat's grid when it began


class Deed(NamedTuple):
    """A power that was used, and when."""

    at: float
    used: Used


class Party(Value):
    """The powers of one hand. In any other variant it stays empty."""

    drawn: tuple[Drawn, ...] = ()
    effects: tuple[InForce, ...] = ()
    story: tuple[Deed, ...] = ()

    def stopping(self, seat: int, what: Stop) -> InForce | None:
        for effect in self.effects:
            if effect.seat == seat and effect.stops == what:
                return effect
        return None

    def frozen_for(self, seat: int, now: float) -> float:
        """How many more seconds the seat must wait before it can move."""
        effect = self.stopping(seat, "moves")
        return max(0.0, effect.until - now) if effect and effect.until else 0.0

    def upsets(self, seat: int) -> list[Deed]:
        """The powers that have spoiled the seat's plans."""
        return [deed for deed in self.story if seat in upset_by(deed.used)]


def upset_by(used: Used) -> list[int]:
    """The seats whose plans a power spoils, by taking tiles from a rack or a grid, or words from those allowed."""
    seats = [used.seat] if used.given else []
    if used.victim is not None and (used.taken or used.fallen or used.destroys or used.stops == "twos"):
        seats.append(used.victim)
    return seats


class WithoutTwos(Lexicon):
    """The words of a seat that may make none of two letters, but for those that it had already."""

    spared: frozenset[str] = frozenset()

    def bans(self, word: str) -> bool:
        return len(word) == 2 and word not in self.spared

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and not self.bans(word) and Lexicon.__contains__(self, word)

    def objection(self, word: str) -> Text:
        if Lexicon.__contains__(self, word):
            return tr("{word} is too short: a party tile bans new two-letter words for now.", word=word)
        return Lexicon.objection(self, word)
