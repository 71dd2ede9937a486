"""Where a table is played."""

from typing import Self

from engine.value import Value

NO_SERVER = 0  # stored in place of a server's id for whatever happens in a DM


class Venue(Value):
    """A channel or thread in a server, or one person's DM with the bot."""

    guild: int
    place: int  # the channel, or for a DM the person

    @classmethod
    def dm_of(cls, person: int) -> Self:
        return cls(NO_SERVER, person)

    @property
    def in_server(self) -> bool:
        return self.guild != NO_SERVER
