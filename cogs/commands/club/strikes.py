"""What `/server strike` does: finding what is meant, striking it off, and putting it back."""

from contextlib import suppress
from dataclasses import dataclass
from typing import cast, get_args

import discord
from discord import app_commands

from cogs.commands.base import GameCog, choice, on_press, one_of, require_manager
from cogs.commands.club.amending import announce, ask_first
from cogs.commands.options import MOST_CHOICES
from cogs.commands.records.series_search import series_choices, venue_of
from cogs.delivery.transport.answer import Answer, locale_of
from cogs.delivery.transport.buttons import GameButton, Press
from cogs.delivery.transport.post import Post
from cogs.delivery.transport.sender import Sender
from cogs.service.club.corrections import Corrections, WouldAmend
from cogs.service.records.records import Records
from cogs.service.tables.tables import Tables
from cogs.service.tournaments.tournaments import Tournaments
from data.errors import StoreError
from data.records.hands import HandStore
from data.records.history import HistoryStore
from data.records.records import RecordStore
from engine.club.strikes import Kind, Target
from engine.replies import Refusal
from engine.state.names import shown_name
from engine.text import NOTHING, SOMEONE, Text, arranged, listed, plural, sentences, tr
from engine.value import replace
from render.records import hands
from render.say import say

MANAGERS_STRIKE = tr("Making or lifting a strike takes Manage Server.")
_FORGOTTEN = "forgotten:"  # begins the value of a choice that is someone whom no `player` option can name


def _press(target: Target, undo: bool, amend: bool = False) -> Press:
    return Press("strike", hand=target.hand, value=f"{target.kind},{target.id},{undo:d},{amend:d}")


@dataclass
class Strikes(GameCog):
    """Makes and lifts strikes, for the command and for the buttons under its answer."""

    tables: Tables
    corrections: Corrections
    records: Records
    history: HistoryStore
    hands: HandStore
    results: RecordStore
    tournaments: Tournaments
    sender: Sender

    @on_press("strike", rf"{one_of(get_args(Kind))},-?\d+,[01],[01]")
    async def _pressed(self, answer: Answer, press: Press) -> None:
        require_manager(answer, MANAGERS_STRIKE)
        kind, id, undo, amend = press.value.split(",")
        target = Target(cast(Kind, kind), int(id), press.hand)
        await self.strike(answer, target, undo == "1", amend == "1")

    async def note(self, guild: int, target: Target) -> Text:
        """What a moderator has struck of it, as a sentence."""
        if target in await self.corrections.strikes(guild):
            if target.kind == "tournament":
                return tr("A moderator has struck this tournament off the leaderboards.")
            return tr("A moderator has struck this series off the leaderboards.")
        played = await self.hands.of(guild, target)
        struck = [tr("hand {number}", number=number) for number, hand in enumerate(played, 1) if hand.held == "struck"]
        return tr("A moderator has struck {hands} off the leaderboards.", hands=listed(struck)) if struck else NOTHING

    async def meant(
        self, answer: Answer, series: str | None, hand: int | None, player: discord.User | None, undo: bool
    ) -> Target:
        """What the command's options name, or a Refusal."""
        if player and not (series or hand):
            return Target("person", player.id)
        if player or not series:
            raise Refusal(
                tr(
                    "Give `series` for a series or a tournament, with `hand` for just one hand of it. "
                    "Or give `player` alone, for all of someone's results so far. "
                    "For a player who has been forgotten, type `someone` under `series`."
                )
            )
        for person in await self.hands.forgotten(answer.guild) if series.startswith(_FORGOTTEN) else ():
            if series == f"{_FORGOTTEN}{person.alias}":
                return Target("person", person.alias)
        found = await self.records.matching(answer.venue, series, struck=undo)
        if len(found) > 1:
            raise Refusal(
                tr("More than one series or tournament here matches that. Pick from the list under `series`.")
            )
        if not found:
            none = (
                tr("Nothing that is struck off here matches that.")
                if undo
                else tr("No series or tournament here matches that.")
            )
            raise Refusal(sentences(none, tr("Pick from the list under `series`.")))
        if hand is None:
            return found[0]
        played = await self.hands.of(answer.guild, found[0])
        if hand > len(played):
            had = plural("That has had {count} hand.", "That has had {count} hands.", len(played))
            raise Refusal(sentences(had, tr("Pick from the list under `hand`.")))
        return Target("hand", played[hand - 1].table, played[hand - 1].number)

    async def choices(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        """Series and tournaments and, for anyone who types "someone", the people who have been forgotten."""
        found = await series_choices(self.history, interaction, typed, struck=bool(interaction.namespace.undo))
        someone = say(SOMEONE, locale_of(interaction), "plain").casefold()
        if len(typed) < min(4, len(someone)) or not someone.startswith(typed.casefold()):
            return found
        with suppress(StoreError):
            people = await self.hands.forgotten(venue_of(interaction).guild)
            found[:0] = [
                choice(hands.forgotten_choice(one), f"{_FORGOTTEN}{one.alias}", locale_of(interaction))
                for one in people
            ]
        return found[:MOST_CHOICES]

    async def hand_choices(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[int]]:
        """The hands of the series or tournament that is given beside it. A number or a name narrows them."""
        venue, series = venue_of(interaction), interaction.namespace.series
        try:
            found = await self.records.matching(venue, series) if series else []
            played = await self.hands.of(venue.guild, found[0]) if len(found) == 1 else []
        except StoreError:
            return []
        choices = (choice(hands.choice(one, n), n, locale_of(interaction)) for n, one in enumerate(played, 1))
        return [one for one in choices if typed.casefold() in one.name.casefold()][:MOST_CHOICES]

    async def strike(self, answer: Answer, target: Target, undo: bool, amend: bool = False) -> None:
        what = await self._label(answer.guild, target)
        is_struck = target in await self.corrections.strikes(answer.guild)
        if undo and not is_struck:
            if target.kind == "hand":
                raise Refusal(
                    # Translators: in all messages on strikes, {what} is a label such as "series #4 (Ann and Bob)". It
                    # cannot decline, so set it after a colon.
                    tr(
                        "There is no strike on {what} by itself. "
                        "Its series, its tournament or a player in it may be struck.",
                        what=what,
                    )
                )
            raise Refusal(tr("There is no strike on {what}.", what=what))
        if is_struck and not undo and target.kind != "person":  # a person may have played since
            raise Refusal(tr("There is a strike on {what} already. `undo` lifts it.", what=what))
        try:
            amendments = await self.corrections.strike(answer.guild, target, undo=undo, amend=amend)
        except WouldAmend as would:
            await ask_first(answer, would.amendments, _press(target, undo, amend=True))
            return
        if undo:
            post = Post(tr("Lifted the strike on {what}.", what=what))
        else:
            text = tr("Struck off {what}. The leaderboards, the ratings and `/stats` now leave that out.", what=what)
            post = Post(text, items=[GameButton(_press(target, undo=True), tr("Undo"))])
        await (answer.update(post) if answer.pressed_on else answer.send(post))
        await announce(self.sender, answer, amendments)

    async def _label(self, guild: int, target: Target) -> Text:
        """Raises a Refusal if the server has no such thing."""
        if target.kind == "person":
            if (stored := await self.results.name_in(guild, target.id)) is not None:
                return plural(
                    "the results of **{name}** so far ({count} hand)",
                    "the results of **{name}** so far ({count} hands)",
                    await self.hands.count(guild, target),
                    name=shown_name(target.id, stored),
                )
            raise Refusal(tr("They have no results in this server."))
        if target.kind == "tournament":
            if (held := await self.tournaments.find(target.id)) and held.venue.guild == guild:
                return tr("the tournament **{name}**, with its hands and its title", name=held.tournament.name)
        elif target.kind == "hand":
            for hand in await self.hands.of(guild, target):
                return tr("one hand ({hand})", hand=hands.choice(replace(hand, held="")))
        elif (live := await self.tables.find(target.id)) and live.venue.guild == guild:
            players = listed((player.shown_name for player in live.table.players), 4)
            if live.table.name:
                return arranged("**{name}** ({players})", name=live.table.name, players=players)
            return tr("series #{id} ({players})", id=target.id, players=players)
        raise Refusal(tr("I no longer have that."))
