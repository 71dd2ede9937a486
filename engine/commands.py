"""Everything that can be asked of a table, by a person, a computer or the clock."""

from engine.moves import Move
from engine.replies import Reply
from engine.rules import Ruleset
from engine.value import Value


class Join(Value):
    """Sit down, or sit down again. In mid-hand, it is for the next hand."""

    person: int
    name: str
    abandoning: bool = False  # they will give up the hand that they are in, if they get a seat


class Leave(Value):
    """Get up from the table. In mid-hand, that is a loss."""

    person: int


class AddComputer(Value):
    """Seat a computer of one of `engine.levels`."""

    person: int
    level: int


class SeatGuest(Value):
    """Seat someone who has no Discord. `person` is the host."""

    person: int
    name: str


class GiveHints(Value):
    """Let `target` ask for hints in a race, or no longer. `person` is the host."""

    person: int
    target: int
    on: bool = True


class RemoveComputers(Value):
    """Send every computer away, between hands."""

    person: int


class SetTeam(Value):
    """Switch to another team, between hands."""

    person: int
    team: int


class SetHandicap(Value):
    """Take a longer minimum word than the table's, between hands."""

    person: int
    min_word: int


class Remove(Value):
    """Make `target` leave."""

    person: int
    target: int
    moderator: bool = False
    heard: tuple[tuple[int, float], ...] = ()  # when each person last typed: a refused word is no event, but no silence


class Close(Value):
    """End the table, or in mid-hand ask to."""

    person: int
    moderator: bool = False


class Split(Value):
    """Say that the sender is ready. Their second, after a minute, starts the hand without those who are not."""

    person: int


class Ready(Value):
    """A Split that never starts the hand without anyone, however often it is sent: what a plain button means."""

    person: int


class DealHeat(Value):
    """Deal a tournament's table to everyone at it who is not in another hand."""


class Play(Value):
    """Edits and calls, typed or from a button."""

    person: int
    moves: str | tuple[Move, ...]
    hand: int | None = None  # a button is for one hand only
    after: Reply | None = None  # the last reply that they had, for `y` and `u`
    auto_peel: bool = False
    from_page: bool = False  # it was made on the touch board


class Vote(Value):
    """Allow or refuse the doubtful words of a grid under inspection."""

    person: int
    allow: bool
    hand: int
    caller: int  # the seat under inspection when the button was shown


class Record(Value):
    """Enter a hand that was played with real tiles."""

    person: int
    players: tuple[tuple[int, str], ...]
    winner: int | str  # a member's id, or a guest's name
    rules: Ruleset
    remaining: tuple[int, ...] | None = None  # the players', and then the guests'
    seconds: float | None = None
    moderator: bool = False
    guests: tuple[str, ...] = ()


class Confirm(Value):
    """Agree that a recorded hand went as it was entered. From a moderator, it also settles a dispute."""

    person: int
    hand: int
    moderator: bool = False


class Dispute(Value):
    """Take a recorded hand off until a moderator rules."""

    person: int
    hand: int
    moderator: bool = False


class TakeBack(Value):
    """Remove a hand that was entered with `Record`."""

    person: int
    hand: int
    moderator: bool = False
    reopen: bool = True  # false if its channel has no room for another open table
    age: float = 0.0  # seconds since it was entered


class Rename(Value):
    """A player has changed their name."""

    person: int
    name: str


class Forget(Value):
    """Put an alias in place of a person, in the seats and in every result."""

    person: int
    alias: int


class Abandon(Value):
    """Void a live hand that could not be read back from the store."""


class CatchUp(Value):
    """Add to the live hand's time the seconds for which game time stood still."""

    seconds: float


class Tick(Value):
    """A deadline has come. The table does whatever is due."""


SeatChange = Join | Leave | AddComputer | SetTeam | SetHandicap
HostRequest = Remove | RemoveComputers | Close
SecondWord = Confirm | Dispute | TakeBack
Command = (
    SeatChange
    | HostRequest
    | SeatGuest
    | GiveHints
    | Split
    | Ready
    | DealHeat
    | Play
    | Vote
    | Record
    | SecondWord
    | Rename
    | Forget
    | Abandon
    | CatchUp
    | Tick
)
