"""The working copy of a table that an action changes."""

from collections.abc import Container
from dataclasses import dataclass, field
from random import Random
from typing import Any

from engine.board.tiles import Tile
from engine.board.words import WordList
from engine.replies import Refusal
from engine.state.events import Dealt, Event, Stamped
from engine.state.fold import apply
from engine.state.hand import Hand
from engine.state.table import Player, Table
from engine.text import tr
from engine.value import replace


@dataclass
class Draft:
    """A table part of the way through one command, with the events recorded so far.

    Tables are immutable, so each change replaces `table` here, and the caller's table is untouched. If a Refusal is
    raised the draft is thrown away, which is why an action may refuse at any point and leave nothing half done.
    """

    table: Table
    now: float
    rng: Random
    words: WordList
    busy: Container[int]  # people who are in another table's live hand
    events: list[Stamped] = field(default_factory=list)

    @property
    def hand(self) -> Hand:
        """The table's current or last hand. There must be one."""
        assert self.table.hand is not None
        return self.table.hand

    @property
    def live(self) -> bool:
        """Whether a hand has been dealt and has not ended."""
        return self.table.hand is not None and self.table.hand.ending is None

    def record(self, event: Event) -> None:
        """Adds an event to those to be stored, and applies it to the hand at once."""
        begins_hand = isinstance(event, Dealt) and not self.live  # in a countdown, the same hand is dealt again
        stamped = Stamped(0 if begins_hand else self.hand.seq + 1, self.now, event)
        self.events.append(stamped)
        self.set(hand=apply(self.table.hand, stamped))

    def set(self, **changes: Any) -> None:
        """Replaces fields of the table. To change the hand, use `record`."""
        self.table = replace(self.table, **changes)

    def touch(self) -> None:
        """Notes that the table is in use, which puts off its expiry."""
        self.set(active_at=self.now, warned=False)

    def set_player(self, person: int, **changes: Any) -> None:
        players = self.table.players
        self.set(players=tuple(replace(player, **changes) if player.id == person else player for player in players))

    def seated(self, person: int) -> Player:
        """Returns the person's place at the table. Raises a Refusal if they have not joined, or have left."""
        player = self.table.player(person)
        if player and player.barred:
            raise Refusal(tr("You were removed from this table. `/new` opens another."))
        if player is None or player.gone:
            raise Refusal(tr("You are not at this table. Press Join or use `/join` first."))
        return player

    def draw(self, count: int) -> tuple[Tile, ...]:
        """Picks tiles from the bunch. They stay in it until an event that names them is recorded."""
        bunch = self.hand.bunch
        return bunch[:count] if self.hand.in_order else tuple(self.rng.sample(bunch, count))
