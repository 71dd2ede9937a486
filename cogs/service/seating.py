"""Opening tables: for a new series, a solitaire, a rematch or a recorded hand."""

from collections.abc import Callable
from dataclasses import replace

from cogs.service.preferences import Preferences
from cogs.service.tables import LiveTable, Tables
from cogs.service.word_lists import WordLists
from data.venue import Venue
from engine.actions import rematch
from engine.actions.recording import check_length, series_rules
from engine.commands import AddComputer, Close, Command, Join, Record, Split, TakeBack
from engine.replies import Refusal, Reply
from engine.rules import Ruleset, ruleset
from engine.state.table import Table


class Seating:
    """Seats people at new tables, and closes the finished ones that those replace."""

    def __init__(self, tables: Tables, preferences: Preferences, word_lists: WordLists) -> None:
        self._tables, self._preferences, self._word_lists = tables, preferences, word_lists

    def in_use(self, venue: Venue) -> LiveTable | None:
        """The table there, unless its series is over."""
        live = self._tables.at(venue.place)
        return live if live and live.table.phase != "over" else None

    def require_no_hand(self, person: int) -> None:
        if racing := self._tables.racing(person):
            what = "a solitaire" if racing.table.rules.solo else "a hand"
            raise Refusal(f"You are in {what}. Finish it, or `/leave` it, first.")

    async def new(self, venue: Venue, rules: Ruleset, person: int, name: str, stack: str = "") -> LiveTable:
        """A lobby with its opener seated. `stack` fixes the order of the tiles."""
        await self._preferences.meet(person)
        live, _ = await self._open(venue, lambda id, now: Table(id, rules, now, stack=stack), Join(person, name))
        return live

    async def join(self, live: LiveTable, person: int, name: str) -> Reply:
        await self._preferences.meet(person)
        return await self._tables.submit(live, Join(person, name))

    async def solitaire(
        self, rules: Ruleset, person: int, name: str, *, stack: str = "", opened_in: int | None = None
    ) -> tuple[LiveTable, Reply]:
        """Opens and deals one. It lives in their DM, but has the words of the server that it was `opened_in`."""
        if opened_in and await self._word_lists.has_own_words(opened_in, rules.words):
            rules = replace(rules, words_of=opened_in)
        live = await self.new(Venue.dm_of(person), rules, person, name, stack)
        return live, await self._tables.submit(live, Split(person))

    async def against_computer(self, person: int, name: str, level: int) -> LiveTable:
        """A lobby in their DM, with one computer."""
        self.require_no_hand(person)
        live = await self.new(Venue.dm_of(person), ruleset(), person, name)
        await self._tables.submit(live, AddComputer(person, level))
        return live

    async def split(self, live: LiveTable, person: int) -> tuple[LiveTable, Reply]:
        """Split, which at a table whose series is over means a rematch. Returns the table that it went to."""
        old = live.table
        if not old.is_decided:
            return live, await self._tables.submit(live, Split(person))
        asker = rematch.require_player(old, person)
        await self._meet_everyone(live)
        newer = self.in_use(live.venue)
        if newer and (live.venue.in_server or newer.table.phase == "playing"):
            return newer, await self._tables.submit(newer, Split(person))
        if not rematch.has_enough_players(old):
            lobby = await self.new(live.venue, old.rules, person, asker.name)
            return lobby, await self._tables.submit(lobby, Split(person))
        return await self._open(live.venue, lambda id, now: rematch.rematch(old, id, now), Split(person))

    async def record(self, venue: Venue, command: Record, best_of: int | None) -> tuple[LiveTable, Reply]:
        """Enters a hand into the series there, or into a new one of that length."""
        for person, _ in command.players:
            await self._preferences.meet(person)
        if live := self.in_use(venue):
            check_length(live.table.rules, best_of)
            return live, await self._tables.submit(live, command)
        series = series_rules(command.rules, best_of)
        return await self._open(venue, lambda id, now: Table(id, series, now), command)

    async def take_back(self, live: LiveTable, person: int, hand: int, moderator: bool) -> Reply:
        await self._meet_everyone(live)
        place_is_free = self.in_use(live.venue) in (None, live)
        return await self._tables.submit(live, TakeBack(person, hand, moderator, reopen=place_is_free))

    async def _meet_everyone(self, live: LiveTable) -> None:
        for player in live.table.people:
            await self._preferences.meet(player.id)

    async def _open(self, venue: Venue, make: Callable[[int, float], Table], first: Command) -> tuple[LiveTable, Reply]:
        """Raises Refusal if the place is taken, or the table's first command is refused.

        A DM has room for more than one, so that a solitaire does not end a series against computers.
        """
        if venue.in_server and self.in_use(venue):
            raise Refusal("A table is open here already: `/join` it, or `/table close` it. A thread can hold another.")
        old = self._tables.at(venue.place)
        live, reply = await self._tables.open(venue, make, first)
        if not live.stored:
            raise Refusal(reply.text)
        if old and old.table.phase in ("over", "lobby"):
            await self._tables.submit(old, Close(0, moderator=True))
        return live, reply
