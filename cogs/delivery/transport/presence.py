"""Where each player is looking, and what they have yet to be told."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from cachetools import LRUCache

from cogs.delivery.transport.answer import Window
from cogs.delivery.transport.diagnosis import Diagnosis
from cogs.service.people.preferences import Preferences, Profile
from cogs.service.people.visitors import Visitors
from cogs.service.tables.tables import Tables, Update
from data.people.people import Person
from engine.commands import Forget
from engine.state.names import is_guest
from engine.text import (
    NOTHING,
    Text,
)
from engine.value import Value, replace

_MOST_NOTES = 4
_REFUSALS = 2  # in a row, which say as much as a long think
_MOST_HEARD = 10_000


@dataclass(frozen=True, slots=True)
class Note:
    """A line for the top of a board. If it has no text, the board itself says it all."""

    text: Text
    notify: bool = False
    of_a_move: bool = False  # so a second one like it is news too, and no mere repeat
    quotes: Text = NOTHING  # the reply that it passes on, if any
    number: int = field(default_factory=count(1).__next__, compare=False)  # a later note has a higher one


class Pending(Value):
    """What a player's next board has to tell them. It is false when there is nothing."""

    notes: tuple[Note, ...] = ()
    changed: bool = False  # their newest board no longer shows their tiles as they are
    own_move: bool = False  # it answers a move of theirs

    def __bool__(self) -> bool:
        return self.changed or bool(self.notes)

    @property
    def notify(self) -> bool:
        return any(note.notify for note in self.notes)

    @property
    def lines(self) -> list[Text]:
        return [note.text for note in self.notes if note.text]

    def after(self, number: int) -> "Pending":
        """Without the notes up to that one."""
        return replace(self, notes=tuple(note for note in self.notes if note.number > number))

    def then(self, later: "Pending") -> "Pending":
        """Both together, less mere repeats. Of too many notes the oldest are dropped, but never one that notifies."""
        earlier = (note for note in self.notes if note.of_a_move or note not in later.notes)
        notes = [note for note in (*earlier, *later.notes) if note.text or note.notify]
        old, recent = notes[:-_MOST_NOTES], notes[-_MOST_NOTES:]
        kept = dict.fromkeys(note for note in old if note.notify and note not in recent)
        return Pending((*kept, *recent), self.changed or later.changed, self.own_move or later.own_move)


@dataclass(slots=True)
class DirectChannel:
    """What stands at the foot of a player's DM. Discord's ids rise with time, so the highest is the last message.

    Boards are numbered as they are drawn. They can arrive in another order, as one may answer a button while another
    is on its way as a DM.
    """

    last_message: int = 0  # 0 until the bot has sent one since it started
    last_board: int = 0  # the id of the lowest message that shows their tiles, or says where to find them
    shows_tiles: bool = False  # that message shows the tiles of a live hand
    drawn: int = 0
    _in_last_board: int = 0
    _latest_arrived: int = 0

    def note_message(self, message: int) -> None:
        self.last_message = max(self.last_message, message)

    def number_board(self, shows_tiles: bool) -> int:
        """Call it as a board is drawn for this DM, and `note_board` once that has arrived."""
        self.shows_tiles = shows_tiles
        self.drawn += 1
        return self.drawn

    def pointer_failed(self) -> None:
        """The line that was to say where their board has gone did not arrive."""
        self.shows_tiles = True

    def note_board(self, message: int, number: int) -> None:
        if message >= self.last_board:
            self.last_board, self._in_last_board = message, number
        self._latest_arrived = max(self._latest_arrived, number)

    @property
    def out_of_order(self) -> bool:
        """Whether an older board stands beneath a newer one."""
        return self._in_last_board < self._latest_arrived


@dataclass(eq=False, slots=True)
class Presence:
    """One player's side of the conversation. None of it is stored but their profile.

    Others read its fields, and tell it what has happened. Only its own methods change them.
    """

    profile: Profile
    pending: Pending = field(default_factory=Pending)
    dm: DirectChannel = field(default_factory=DirectChannel)
    dm_trouble: Diagnosis | None = None  # why the last DM did not reach them
    dm_failures: int = 0  # tries in a row
    dm_logged: set[Hashable] = field(default_factory=set)  # the faults that the host has been told of since one arrived
    window: Window | None = None
    told_in_window: int = 0  # the number of the latest note that a window has shown
    in_window: bool = False  # they last looked at it, though their DMs may be open
    dm_paused: bool = False  # they last moved through it, so their DM gets only the boards that notify
    refusals: int = 0  # of their edits, in a row
    at_a_loss: bool = False  # they seem to find no move

    @property
    def person(self) -> Person:
        return self.profile.person

    @property
    def live_window(self) -> Window | None:
        """Their window, while Discord still lets it be edited."""
        return None if self.window is None or self.window.interaction.is_expired() else self.window

    @property
    def dms_fail(self) -> bool:
        """Their DMs are closed, and no more are tried; or they are failing for another cause, and still are."""
        return self.person.dm_closed or self.dm_trouble is not None

    @property
    def board_goes_by_dm(self) -> bool:
        return not self.person.dm_closed and (not self.dm_paused or self.pending.notify)

    def has_to_hear(self, pending: Pending) -> None:
        self.pending = self.pending.then(pending)

    @contextmanager
    def telling(self) -> Iterator[Pending]:
        """Hands over what is pending, and takes it back if the board does not arrive."""
        pending, self.pending = self.pending, Pending()
        try:
            yield pending
        except BaseException:
            self.pending = pending.then(self.pending)
            raise

    def changed_hands(self) -> None:
        """They were dealt in or have left, so what was pending is of no more use."""
        self.pending, self.dm_paused = Pending(), False

    def used_a_command(self, in_server: bool) -> None:
        """Or a button, and it is about to be answered with their board."""
        self.in_window = in_server
        self.dm_paused = in_server and (self.dm_paused or self.pending.own_move)

    def wrote_by_dm(self) -> None:
        self.dm_trouble = None
        self.in_window = self.dm_paused = False

    def needs_dm_again(self) -> None:
        """Wherever else they were playing can no longer show their board."""
        self.dm_paused = False

    def sat_down_in(self, window: Window) -> None:
        self.window, self.in_window, self.dm_paused = window, False, False

    def got_window(self, window: Window, *, waiting_there: bool = False) -> None:
        """It is where their board goes if their DMs are closed, or if they are `waiting_there` for it."""
        self.window, self.in_window = window, self.in_window or waiting_there

    def window_showed(self, pending: Pending) -> None:
        self.told_in_window = max([self.told_in_window, *(note.number for note in pending.notes)])

    def window_is_expiring(self) -> None:
        self.in_window = False

    def lost_window(self) -> None:
        self.window = None

    def dm_arrived(self, message: int) -> None:
        self.dm.note_message(message)
        self.dm_trouble, self.dm_failures = None, 0
        self.dm_logged.clear()

    def dm_try_failed(self) -> None:
        self.dm_failures += 1

    def dms_are_failing(self, why: Diagnosis) -> None:
        self.dm_trouble = why

    def dms_may_have_mended(self) -> None:
        self.dm_trouble = None

    def moved(self, refused: bool) -> None:
        self.refusals = self.refusals + 1 if refused else 0
        self.at_a_loss = self.refusals >= _REFUSALS

    def thought_long(self) -> None:
        self.at_a_loss = True


class Presences:
    """Keeps a presence for each person at an open table, and for the latest visitors."""

    def __init__(self, preferences: Preferences, tables: Tables) -> None:
        self._preferences, self._tables = preferences, tables
        self._present: dict[int, Presence] = {}
        self._visitors = Visitors(tables, lambda person: self._present.pop(person, None))
        self._heard: LRUCache[int, bool] = LRUCache(_MOST_HEARD)

    def __getitem__(self, person: int) -> Presence:
        self._visitors.note(person)
        profile = self._preferences[person]
        if person not in self._present or self._present[person].profile is not profile:
            self._present[person] = Presence(profile)
        return self._present[person]

    def find(self, person: int) -> Presence | None:
        """Their presence if they have one, for someone who may be at no table."""
        return self._present.get(person)

    async def meet(self, person: int) -> Presence:
        """Their presence, with their settings loaded."""
        await self._preferences.meet(person)
        return self[person]

    def heard_from(self, person: int) -> None:
        """Notes that they have used a command or a button."""
        self._heard[person] = True

    def has_used_the_bot(self, person: Person) -> bool:
        """False for someone who was only named by another, as in a `/record`. Nobody is dealt in unasked.

        False for a guest too, who has no Discord.
        """
        if is_guest(person.id):
            return False
        return person.dm_channel is not None or person.id in self._heard or self._tables.racing(person.id) is not None

    def heard_by_dm(self, presence: Presence, channel: int) -> None:
        presence.wrote_by_dm()
        self.note_dm(presence, dm_channel=channel, dm_closed=False)

    def note_dm(self, presence: Presence, **state: Any) -> None:
        self._preferences.note_dm(presence.profile, **state)

    def on_update(self, update: Update) -> None:
        table = update.live.table
        if isinstance(update.command, Forget):
            self._present.pop(update.command.person, None)
        if table.closed:
            for player in table.players:
                if not self._tables.seated_at(player.id):
                    self._present.pop(player.id, None)
