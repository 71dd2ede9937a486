"""What a command's sender is told."""

from dataclasses import dataclass
from typing import Literal

from engine.moves import Move


@dataclass(frozen=True, slots=True)
class Reply:
    """The answer to a command. Names in its text are stand-ins: see `engine.phrases.stand_in`."""

    text: str = ""
    ok: bool = True
    offer: tuple[Move, ...] = ()  # what a `y` would do
    refused_edit: bool = False
    show: Literal["", "help", "hint", "solitaire", "leave"] = ""  # something more for the front end to do
    hint_cost_known: bool = False  # they have been told what a hint costs; each reply in a hand passes this on


class Refusal(Exception):
    """A command that changes nothing. Its text says why in the player's terms, and what would work."""

    def __init__(self, text: str, offer: tuple[Move, ...] = ()) -> None:
        super().__init__(text)
        self.reply = Reply(text, ok=False, offer=offer)
