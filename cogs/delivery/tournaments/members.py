"""Finds the entrants who are no longer in their tournament's server, and could otherwise play on by DM.

Discord tells a bot of that only with a privileged intent. Asking after one member needs none, so each entrant is asked
after as a round opens and as it is dealt, and a champion before they are crowned.
"""

import asyncio
from contextlib import suppress

import discord

from cogs.delivery.transport.diagnosis import DISCORD_FAULTS
from cogs.service.background import Background
from cogs.service.tournaments.tournaments import LiveTournament, Tournaments
from data.errors import StoreError
from engine.tournaments.tournament import Tournament

_UNKNOWN_MEMBER, _UNKNOWN_USER = 10007, 10013
_PATIENCE = 5.0


class TournamentMembers:
    """Asks one at a time, so that it takes little of the limit that calls and boards need just then."""

    def __init__(self, client: discord.Client, tournaments: Tournaments, background: Background) -> None:
        self._client, self._tournaments, self._background = client, tournaments, background
        self._to_ask: dict[LiveTournament, set[int]] = {}

    def on_change(self, live: LiveTournament, before: Tournament) -> None:
        tournament, round = live.tournament, live.tournament.current
        dealt = round and before.current and before.current.checking and not round.checking
        if round and (dealt or len(tournament.rounds) > len(before.rounds)):
            if live not in self._to_ask:
                self._background.start(self._ask_after_each(live), f"tournament {tournament.id}: its members")
            self._to_ask[live] = set(tournament.contenders)

    async def is_member(self, guild: int, person: int) -> bool:
        """Only Discord's plain no counts against them."""
        try:
            async with asyncio.timeout(_PATIENCE):
                await self._client.http.get_member(guild, person)
        except DISCORD_FAULTS as error:
            return getattr(error, "code", 0) not in (_UNKNOWN_MEMBER, _UNKNOWN_USER)
        return True

    async def _ask_after_each(self, live: LiveTournament) -> None:
        try:
            while self._to_ask[live]:
                person = live.tournament.entrants[self._to_ask[live].pop()].person
                if person > 0 and not await self.is_member(live.venue.guild, person):
                    with suppress(StoreError):  # they are asked after again
                        await self._tournaments.drop_outsider(live, person)
        finally:
            del self._to_ask[live]
