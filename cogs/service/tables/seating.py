"""Opening tables: for a new series, a solitaire, a rematch or a recorded hand."""

import asyncio
from collections.abc import Callable
from functools import partial

from cogs.service.people.preferences import Preferences
from cogs.service.tables.index import LiveTable
from cogs.service.tables.tables import Tables
from cogs.service.words.word_lists import WordLists
from data.venue import NO_SERVER, Venue
from engine.actions.records.recording import check_length, series_rules, takes_record
from engine.actions.tables import rematch
from engine.commands import AddComputer, Command, Join, Leave, Ready, Record, SecondWord, Split, TakeBack
from engine.levels import LEVELS, computers_can_use
from engine.replies import Refusal, Reply
from engine.rules import MAX_TABLES, Ruleset, ruleset
from engine.state.table import Table
from engine.text import plural, tr
from engine.value import replace
from wordlists.builtin import common_words
from wordlists.language import folders

_ONE_WORD_IN = 20  # is enough to judge a list by


class Seating:
    """Seats people at new tables, and closes the finished ones that those replace."""

    def __init__(self, tables: Tables, preferences: Preferences, word_lists: WordLists) -> None:
        self._tables, self._preferences, self._word_lists = tables, preferences, word_lists

    def in_use(self, venue: Venue) -> list[LiveTable]:
        """The tables there whose series are not over, newest first."""
        return [live for live in self._tables.all_at(venue.place) if not live.table.is_decided]

    def require_no_hand(self, person: int) -> None:
        if racing := self._tables.racing(person):
            if racing.table.rules.solo:
                raise Refusal(tr("You are in a solitaire. Finish it, or `/leave` it, first."))
            raise Refusal(tr("You are in a hand. Finish it, or `/leave` it, first."))

    def servers_language(self, guild: int) -> str:
        """That of the tiles at a server's tables, unless another is asked for."""
        return self._word_lists.language_of(guild)

    async def own_language(self, person: int, guild: int = NO_SERVER) -> str:
        """That of the tiles when they play alone: the one that they have chosen, or else that server's."""
        chosen = (await self._preferences.meet(person)).person.tile_language
        return chosen if chosen in folders() else self.servers_language(guild)

    async def usual_rules(self, variant: str, person: int, guild: int = NO_SERVER) -> Ruleset:
        """Those of a table that they open there, asking for nothing else."""
        rules = ruleset(variant)
        alone = rules.solo or guild == NO_SERVER
        return replace(
            rules, language=await self.own_language(person, guild) if alone else self.servers_language(guild)
        )

    async def new(
        self, venue: Venue, rules: Ruleset, person: int, name: str, *, stack: str = "", series_name: str = ""
    ) -> LiveTable:
        """A lobby with its opener seated. `stack` fixes the order of the tiles."""

        def make(id: int, now: float) -> Table:
            return Table(id, rules, now, stack=stack, name=series_name)

        await self._preferences.meet(person)
        live, _ = await self._open(venue, make, Join(person, name), solo=rules.solo)
        return live

    async def join(self, live: LiveTable, person: int, name: str, *, abandon_solitaire: bool = False) -> Reply:
        """A solitaire is given up only once they have their seat."""
        await self._preferences.meet(person)
        racing = self._tables.racing(person)
        solitaire = racing if abandon_solitaire and racing and racing.table.rules.solo else None
        reply = await self._tables.submit(live, Join(person, name, abandoning=solitaire is not None))
        if reply.ok and solitaire:
            await self._tables.submit(solitaire, Leave(person))
            if live.table.phase == "playing":
                await self._tables.submit(live, Ready(person))  # deals them in, if it is still counting down
        return reply

    async def computers_can_play(self, live: LiveTable) -> bool:
        words = await self._word_lists.for_rules(live.table.rules, live.venue.guild)
        commonest = await asyncio.to_thread(list, common_words(words.alphabet.code, LEVELS[1].commonness))
        return computers_can_use(words.words, commonest[::_ONE_WORD_IN])

    async def solitaire(
        self, rules: Ruleset, person: int, name: str, *, stack: str = "", opened_in: int | None = None
    ) -> tuple[LiveTable, Reply]:
        """Opens and deals one. It lives in their DM, but has the words of the server that it was `opened_in`."""
        if opened_in and await self._word_lists.has_own_words(opened_in, rules):
            rules = replace(rules, words_of=opened_in)
        live = await self.new(Venue.dm_of(person), rules, person, name, stack=stack)
        return live, await self._tables.submit(live, Split(person))

    async def against_computer(self, person: int, name: str, level: int) -> LiveTable:
        """A lobby in their DM, with one computer."""
        self.require_no_hand(person)
        live = await self.new(Venue.dm_of(person), await self.usual_rules("standard", person), person, name)
        await self._tables.submit(live, AddComputer(person, level))
        return live

    async def split(self, live: LiveTable, person: int, *, only_ready: bool = False) -> tuple[LiveTable, Reply]:
        """Split, which at a table whose series is over means a rematch. Returns the table that it went to."""
        old, command = live.table, Ready(person) if only_ready else Split(person)
        if not old.is_decided:
            return live, await self._tables.submit(live, command)
        asker = rematch.require_player(old, person)
        self.require_no_hand(person)
        await self._meet_everyone(live)
        if old.rules.words:  # its list may have gone since
            chosen = await self._word_lists.for_rules(old.rules, live.venue.guild)
            if chosen.name != old.rules.words:
                old = replace(old, rules=replace(old.rules, words=None))
        for newer in self.in_use(live.venue):
            if rematch.is_rematch(newer.table, old, person):
                return newer, await self._tables.submit(newer, command)
        if not rematch.has_enough_players(old):
            lobby = await self.new(live.venue, old.rules, person, asker.name)
            return lobby, await self._tables.submit(lobby, command)
        return await self._open(live.venue, partial(rematch.rematch, live.table), command, old.rules.solo)

    def series_for(self, venue: Venue, command: Record) -> LiveTable | None:
        """The table there that a recorded hand belongs to, if any: by preference one at which its sender sits."""
        fitting = [live for live in self.in_use(venue) if takes_record(live.table, command)]
        own = self._tables.at(venue.place, command.person)
        return own if own in fitting else next(iter(fitting), None)

    async def record(
        self, venue: Venue, command: Record, best_of: int | None, *, separate: bool = False
    ) -> tuple[LiveTable, Reply]:
        """Enters a hand into the series there that it belongs to, or into a new one of that length.

        With `separate`, it always begins a new one.
        """
        for person, _ in command.players:
            await self._preferences.meet(person)
        if not separate and (live := self.series_for(venue, command)):
            check_length(live.table.rules, best_of)
            return live, await self._tables.submit(live, command)
        series = series_rules(command.rules, best_of)
        return await self._open(venue, lambda id, now: Table(id, series, now), command, series.solo)

    async def second_word(self, live: LiveTable, command: SecondWord) -> Reply:
        if isinstance(command, TakeBack):  # which may reopen the table
            await self._meet_everyone(live)
            command = replace(command, reopen=len(self.in_use(live.venue)) < MAX_TABLES)
        return await self._tables.submit(live, command)

    async def _meet_everyone(self, live: LiveTable) -> None:
        for player in live.table.people:
            await self._preferences.meet(player.id)

    async def _open(
        self, venue: Venue, make: Callable[[int, float], Table], first: Command, solo: bool
    ) -> tuple[LiveTable, Reply]:
        """Raises Refusal if the place is full, or the table's first command is refused.

        A solitaire needs no room, as a person has only one at a time.
        """
        if not solo and len(self.in_use(venue)) >= MAX_TABLES:
            raise Refusal(
                plural(
                    "{count} table is open here, which is the most. `/table close` makes room.",
                    "{count} tables are open here, which is the most. `/table close` makes room.",
                    MAX_TABLES,
                )
            )

        def is_replaced(old: Table) -> bool:
            # A DM is one person's, so a lobby that they have thought better of is in nobody's way.
            given_up = not venue.in_server and old.phase == "lobby" and old.rules.solo == solo
            return old.phase == "over" or given_up

        live, reply = await self._tables.open(venue, make, first, closing=is_replaced)
        if not live.stored:
            raise Refusal(reply.text)
        return live, reply
