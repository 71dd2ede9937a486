"""What `/server strike` does: finding what is meant, striking it off, and putting it back."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import cast

import discord
from discord import app_commands

from cogs.commands.base import GameCog, on_press, require_manager
from cogs.commands.club.amending import announce, ask_first
from cogs.commands.records.series_search import MOST_CHOICES, series_choices, venue_of
from cogs.delivery.transport.answer import Answer
from cogs.delivery.transport.buttons import GameButton, Press
from cogs.delivery.transport.post import Post
from cogs.delivery.transport.sender import Sender
from cogs.service.club.corrections import Corrections, WouldAmend
from cogs.service.records.records import Records
from cogs.service.tables.tables import Tables
from cogs.service.tournaments.tournaments import Tournaments
from data.errors import StoreError
from engine.club.strikes import Kind, Target
from engine.phrases import SOMEONE, counted, listed
from engine.replies import Refusal
from render.records import hands
from render.text import plain

_FORGOTTEN = "forgotten:"  # begins the value of a choice that is someone whom no `player` option can name


def _press(target: Target, undo: bool, amend: bool = False) -> Press:
    return Press("strike", hand=target.hand, value=f"{target.kind},{target.id},{undo:d},{amend:d}")


@dataclass
class Strikes(GameCog):
    """Makes and lifts strikes, for the command and for the buttons under its answer."""

    tables: Tables
    corrections: Corrections
    records: Records
    tournaments: Tournaments
    sender: Sender

    @on_press("strike")
    async def _pressed(self, answer: Answer, press: Press) -> None:
        require_manager(answer, "Making or lifting a strike")
        kind, id, undo, amend = press.value.split(",")
        target = Target(cast(Kind, kind), int(id), press.hand)
        await self.strike(answer, target, undo == "1", amend == "1")

    async def note(self, guild: int, target: Target) -> str:
        """What a moderator has struck of it, as a sentence."""
        if target in await self.corrections.strikes(guild):
            return f"A moderator has struck this {target.kind} off the leaderboards."
        played = await self.records.hands_of(guild, target)
        struck = [f"hand {number}" for number, hand in enumerate(played, 1) if hand.held == "struck"]
        return f"A moderator has struck {listed(struck)} off the leaderboards." if struck else ""

    async def meant(
        self, answer: Answer, series: str | None, hand: int | None, player: discord.User | None, undo: bool
    ) -> Target:
        """What the command's options name, or a Refusal."""
        if player and not (series or hand):
            return Target("person", player.id)
        if player or not series:
            raise Refusal(
                "Give `series` for a series or a tournament, with `hand` for just one hand of it. "
                "Or give `player` alone, for all of someone's results so far. "
                "For a player who has been forgotten, type `someone` under `series`."
            )
        for person in await self.records.forgotten(answer.guild) if series.startswith(_FORGOTTEN) else ():
            if series == f"{_FORGOTTEN}{person.alias}":
                return Target("person", person.alias)
        found = await self.records.matching(answer.venue, series, struck=undo)
        if len(found) > 1:
            raise Refusal("More than one series or tournament here matches that. Pick from the list under `series`.")
        if not found:
            which = "Nothing that is struck off" if undo else "No series or tournament"
            raise Refusal(f"{which} here matches that. Pick from the list under `series`.")
        if hand is None:
            return found[0]
        played = await self.records.hands_of(answer.guild, found[0])
        if hand > len(played):
            raise Refusal(f"That has had {counted(len(played), 'hand')}. Pick from the list under `hand`.")
        return Target("hand", played[hand - 1].table, played[hand - 1].number)

    async def choices(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        """Series and tournaments and, for anyone who types "someone", the people who have been forgotten."""
        found = await series_choices(self.records, interaction, typed, struck=bool(interaction.namespace.undo))
        if len(typed) < 4 or not SOMEONE.casefold().startswith(typed.casefold()):
            return found
        with suppress(StoreError):
            people = await self.records.forgotten(venue_of(interaction).guild)
            found[:0] = [
                app_commands.Choice(name=hands.forgotten_choice(one), value=f"{_FORGOTTEN}{one.alias}")
                for one in people
            ]
        return found[:MOST_CHOICES]

    async def hand_choices(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[int]]:
        """The hands of the series or tournament that is given beside it. A number or a name narrows them."""
        venue, series = venue_of(interaction), interaction.namespace.series
        try:
            found = await self.records.matching(venue, series) if series else []
            played = await self.records.hands_of(venue.guild, found[0]) if len(found) == 1 else []
        except StoreError:
            return []
        choices = (app_commands.Choice(name=hands.choice(one, n), value=n) for n, one in enumerate(played, 1))
        return [choice for choice in choices if typed.casefold() in choice.name.casefold()][:MOST_CHOICES]

    async def strike(self, answer: Answer, target: Target, undo: bool, amend: bool = False) -> None:
        what = await self._described(answer.guild, target)
        is_struck = target in await self.corrections.strikes(answer.guild)
        if undo and not is_struck:
            raise Refusal(
                f"There is no strike on {what} by itself. Its series, its tournament or a player in it may be struck."
                if target.kind == "hand"
                else f"There is no strike on {what}."
            )
        if is_struck and not undo and target.kind != "person":  # a person may have played since
            raise Refusal(f"There is a strike on {what} already. `undo` lifts it.")
        try:
            amendments = await self.corrections.strike(answer.guild, target, undo=undo, amend=amend)
        except WouldAmend as would:
            await ask_first(answer, would.amendments, _press(target, undo, amend=True))
            return
        if undo:
            post = Post(f"Lifted the strike on {what}.")
        else:
            text = f"Struck off {what}. The leaderboards, the ratings and `/stats` now leave that out."
            post = Post(text, items=[GameButton(_press(target, undo=True), "Undo")])
        await (answer.update(post) if answer.pressed_on else answer.send(post))
        await announce(self.sender, answer, amendments)

    async def _described(self, guild: int, target: Target) -> str:
        """Raises a Refusal if the server has no such thing."""
        if target.kind == "person":
            if name := await self.records.name_in(guild, target.id):
                played = counted(await self.records.count_hands(guild, target), "hand")
                return f"the results of **{plain(name)}** so far ({played})"
            raise Refusal("They have no results in this server.")
        if target.kind == "tournament":
            if (held := await self.tournaments.find(target.id)) and held.venue.guild == guild:
                return f"the tournament **{plain(held.tournament.name)}**, with its hands and its title"
        elif target.kind == "hand":
            for hand in await self.records.hands_of(guild, target):
                return f"one hand ({plain(hands.choice(replace(hand, held='')))})"
        elif (live := await self.tables.find(target.id)) and live.venue.guild == guild:
            name = f"**{plain(live.table.name)}**" if live.table.name else f"series #{target.id}"
            return f"{name} ({listed((plain(player.name) for player in live.table.players), 4)})"
        raise Refusal("I no longer have that.")
