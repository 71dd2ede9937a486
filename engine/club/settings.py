"""What a server has turned on to bring its players back, and when the bot may therefore speak unasked."""

from engine.board.alphabet import ENGLISH
from engine.daily import days_between
from engine.state.table import Table
from engine.value import Value

QUIET_DAYS = 7  # whole days with no play, after which the daily post pauses
PING_EVERY = 3600.0
_DAY = 86400


class ServerSettings(Value):
    """One server's choices, all off at first, and what the bot last did about them. Days are UTC, as 2026-01-31."""

    daily_channel: int | None = None
    ping_role: int | None = None
    family: bool = False
    tile_language: str = ENGLISH  # of its tables, its challenges and its daily post
    language: str = ""  # that its channels read, as a catalogue's locale; if empty, they read `discord_language`

    discord_language: str = ""
    daily_since: str = ""  # the day on which `daily_channel` was set
    posted_day: str = ""  # the last day whose post is done with
    tried_at: float | None = None  # Unix time of a try at posting that may or may not have arrived
    channel_deleted: bool = False
    trouble: str = ""  # why the last try failed, in words for a moderator
    pinged_at: float | None = None  # Unix time

    @property
    def posts_daily(self) -> bool:
        return self.daily_channel is not None and not self.channel_deleted

    def awaits_post(self, today: str) -> bool:
        """Whether today's post is still to be made, unless it is paused. A day that was missed is not made up."""
        return self.posts_daily and self.posted_day < today

    def may_be_posted(self, today: str) -> bool:
        """Whether a try at today's post was begun, and its outcome never learned."""
        return self.tried_at is not None and self.tried_at // _DAY >= days_between("1970-01-01", today)

    def quiet_days(self, last_played: str | None, today: str) -> int:
        """Whole days before today in which nobody played. Setting the channel starts the count afresh."""
        return max(0, days_between(max(last_played or "", self.daily_since), today) - 1)

    def may_ping(self, now: float) -> bool:
        return self.ping_role is not None and (self.pinged_at is None or now - self.pinged_at >= PING_EVERY)


def is_paused(quiet_days: int) -> bool:
    return quiet_days >= QUIET_DAYS


def is_worth_a_ping(before: Table, table: Table) -> bool:
    """Whether a change opened a table that wants players. A rematch has its players already."""
    opened = not before.players and bool(table.players)
    return opened and table.phase == "lobby" and not table.rules.solo and not table.heat
