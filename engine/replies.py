"""What a command's sender is told."""

from typing import Literal

from engine.moves import Move
from engine.text import NOTHING, Text
from engine.value import Value


class Reply(Value):
    """The answer to a command. Names in its text are stand-ins: see `engine.text.stand_in`."""

    text: Text = NOTHING
    ok: bool = True
    offer: tuple[Move, ...] = ()  # what a `y` would do
    refused_edit: bool = False
    show: Literal["", "help", "hint", "leave"] = ""  # something more for the front end to do
    hint_cost_known: bool = False  # they have been told what a hint costs; each reply in a hand passes this on


class Refusal(Exception):
    """A command that changes nothing. Its text says why in the player's terms, and what would work."""

    def __init__(self, text: Text, offer: tuple[Move, ...] = ()) -> None:
        super().__init__(text)  # so that it can be pickled, and raised in a worker process
        self.reply = Reply(text, ok=False, offer=offer)

    def __str__(self) -> str:
        """For a log or a traceback."""
        return repr(self.reply.text)
