"""Opening tables: which one a place or a person means, and what makes way for a new one."""

from collections.abc import Callable

from cogs.service.preferences import People
from cogs.service.tables import LiveTable, Tables
from data.tables import Venue
from engine.actions.seats import rematch, sides
from engine.commands import Close, Command, Join, Split
from engine.replies import Refusal, Reply
from engine.rules import Ruleset
from engine.state.table import Table


class Seating:
    def __init__(self, tables: Tables, people: People) -> None:
        self._tables, self._people = tables, people

    def in_use(self, venue: Venue) -> LiveTable | None:
        live = self._tables.at(venue.place)
        return live if live and live.table.phase != "over" else None

    async def open(self, venue: Venue, make: Callable[[int, float], Table], first: Command) -> tuple[LiveTable, Reply]:
        """Raises Refusal if the place is taken, or the table's first command is refused.

        A DM has room for more than one, so that a solitaire does not end a series against computers.
        """
        if venue.guild and self.in_use(venue):
            raise Refusal("A table is open here already: `/join` it, or `/table close` it. A thread can hold another.")
        old = self._tables.at(venue.place)
        live, reply = await self._tables.open(venue, make, first)
        if not live.stored:
            raise Refusal(reply.text)
        if old and old.table.phase in ("over", "lobby"):
            await self._tables.submit(old, Close(0, moderator=True))
        return live, reply

    async def new(self, venue: Venue, rules: Ruleset, person: int, name: str, stack: str = "") -> LiveTable:
        await self._people.meet(person)
        live, _ = await self.open(venue, lambda id, now: Table(id, rules, now, stack=stack), Join(person, name))
        return live

    async def solitaire(self, rules: Ruleset, person: int, name: str, stack: str = "") -> tuple[LiveTable, Reply]:
        live = await self.new(Venue(0, person), rules, person, name, stack)
        return live, await self._tables.submit(live, Split(person))

    async def split(self, live: LiveTable, person: int) -> tuple[LiveTable, Reply]:
        """Split, which at a table whose series is over means a rematch."""
        old = live.table
        if not (old.champions or (old.rules.solo and old.results)):
            return live, await self._tables.submit(live, Split(person))
        caller = next((player for player in old.people if player.id == person), None)
        if caller is None:
            raise Refusal("A rematch is for those who were at the table. `/new` opens a table for anyone.")
        for player in old.people:
            await self._people.meet(player.id)
        newer = self.in_use(live.venue)
        if newer and (live.venue.guild or newer.table.phase == "playing"):
            return newer, await self._tables.submit(newer, Split(person))
        if len(sides(old.seated)) < old.rules.preset.least_seats:
            lobby = await self.new(live.venue, old.rules, person, caller.name)
            return lobby, await self._tables.submit(lobby, Split(person))
        return await self.open(live.venue, lambda id, now: rematch(old, id, now), Split(person))
