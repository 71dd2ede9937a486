"""/join and /leave, and their buttons."""

from dataclasses import dataclass

import discord
from discord import ButtonStyle, app_commands
from discord.ext import commands

from cogs.commands.base import TableCog, on_press, refusable, tell
from cogs.delivery.play.notices import Notices
from cogs.delivery.tournaments.cards import tournament_button
from cogs.delivery.transport.answer import Answer, answer_to
from cogs.delivery.transport.buttons import GameButton, Press, button_for
from cogs.delivery.transport.post import Post
from cogs.service.people.names import Names
from cogs.service.tables.seating import Seating
from cogs.service.tables.tables import LiveTable
from cogs.service.tournaments.tournaments import Tournaments
from data.venue import NO_SERVER, Venue
from engine.actions.tables.seats import cost_of_leaving, is_full
from engine.commands import Leave
from engine.replies import Refusal
from engine.tournaments.entries import takes_entries
from engine.tournaments.tournament import Tournament
from engine.views.public import table_view
from render.tables.table_list import details, label, summary
from render.text import plain

_LONGEST_CHOICE, _LONGEST_LABEL = 100, 80  # Discord's limits


def _leave_button(live: LiveTable, text: str) -> GameButton:
    return GameButton(Press("leave", live.table.id, value="sure"), text, ButtonStyle.danger)


@dataclass
class Seats(TableCog):
    """Sitting down at a table, and getting up from it."""

    seating: Seating
    tournaments: Tournaments
    names: Names
    notices: Notices

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        user = interaction.user
        await self.names.note(interaction.guild_id or NO_SERVER, user.id, user.display_name)

    @app_commands.command(description="Sit down at a table in this channel")
    @app_commands.describe(table="Which one, if there are several; otherwise the newest")
    @refusable
    async def join(self, interaction: discord.Interaction, table: str | None = None) -> None:
        answer = answer_to(interaction)
        live = self.tournaments.at(answer.venue.place)
        if table is None and live and takes_entries(live.tournament):
            await answer.send(self._tournament_or_table(live.tournament, answer.venue))
        else:
            await self._join(answer, self._chosen(answer.venue, table) if table else self._usual(answer))

    def _tournament_or_table(self, tournament: Tournament, venue: Venue) -> Post:
        views = [table_view(live.table, 0) for live in self.seating.in_use(venue)]
        tables = [button_for(view, "join", f"Join {label(view)}"[:_LONGEST_LABEL]) for view in views]
        enter = tournament_button(tournament, "enter", "Enter the tournament", ButtonStyle.primary)
        return Post(f"**{plain(tournament.name)}**, a tournament, is taking entries here.", items=[enter, *tables])

    @join.autocomplete("table")
    async def _tables_here(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        venue = Venue(interaction.guild_id or NO_SERVER, interaction.channel_id or 0)
        views = [table_view(live.table, 0) for live in self._matching(venue, typed)]
        return [
            app_commands.Choice(name=f"{label(view)}: {details(view)}"[:_LONGEST_CHOICE], value=f"#{view.id}")
            for view in views
        ]

    def _matching(self, venue: Venue, typed: str) -> list[LiveTable]:
        """The open tables there that the text picks out: a choice's value, or a table's, variant's or player's name."""
        tables, wanted = self.seating.in_use(venue), typed.strip().casefold()

        def names(live: LiveTable) -> list[str]:
            return [
                label(table_view(live.table, 0)),
                live.table.rules.preset.title,
                *(player.name for player in live.table.people),
            ]

        picked = [live for live in tables if wanted in (f"#{live.table.id}", live.table.name.casefold() or None)]
        return picked or [live for live in tables if any(wanted in name.casefold() for name in names(live))]

    def _chosen(self, venue: Venue, typed: str) -> LiveTable:
        found = self._matching(venue, typed)
        if len(found) != 1:
            problem = "That could be more than one table" if found else "No such table is open here"
            raise Refusal(f"{problem}. Pick one from the list under `table`, or see `/tables`.")
        return found[0]

    def _usual(self, answer: Answer) -> LiveTable:
        live = self.require_table(answer)
        return next(iter(self.seating.in_use(answer.venue)), live) if live.table.is_decided else live

    @on_press("join")
    async def _join_pressed(self, answer: Answer, press: Press) -> None:
        await self._join(answer, await self.pressed_table(press), abandon=press.value == "abandon")

    async def _join(self, answer: Answer, live: LiveTable, abandon: bool = False) -> None:
        table, racing = live.table, self.tables.racing(answer.person)
        newcomer = not (table.closed or table.is_decided or live in self.tables.seated_at(answer.person))
        if newcomer and is_full(table):
            another = GameButton(Press("another", table.id), "Open another", ButtonStyle.primary)
            await answer.send(Post("This table is full. You can open another with the same rules.", items=[another]))
        elif newcomer and racing and racing.table.rules.solo and not abandon:
            button = GameButton(Press("join", table.id, value="abandon"), "Abandon it and join")
            what = "the daily" if racing.table.rules.day else "a solitaire"
            await answer.send(Post(f"You are in the middle of {what}.", items=[button]))
        else:
            reply = await self.seating.join(live, answer.person, answer.name, abandon_solitaire=abandon)
            several = len(self.seating.in_use(live.venue)) > 1
            text = reply.text + (f" Your table: {summary(table_view(live.table, 0))}" if several else "")
            await (self.notices.welcome(answer, live, text) if reply.ok else tell(answer, live, reply))

    @app_commands.command(description="Leave your table. In mid-hand, that is a loss")
    @refusable
    async def leave(self, interaction: discord.Interaction) -> None:
        answer = answer_to(interaction)
        here, racing = self.table_here(answer), self.tables.racing(answer.person)
        seated_here = here in self.tables.seated_at(answer.person) and not here.table.is_decided
        if racing and here and seated_here and racing is not here:
            costs = " ".join(filter(None, (cost_of_leaving(live.table, answer.person) for live in (racing, here))))
            choices = [_leave_button(racing, "My live hand"), _leave_button(here, "This channel's table")]
            question = f"You are at this table, and in a hand at another. Which do you leave? {costs}"
            await answer.send(Post(question, items=choices))
        elif live := racing or here:
            await self._leave(answer, live, sure=False)
        else:
            raise Refusal("You are not at a table here.")

    @on_press("leave")
    async def _leave_pressed(self, answer: Answer, press: Press) -> None:
        await self._leave(answer, await self.pressed_table(press), sure=press.value == "sure")

    async def _leave(self, answer: Answer, live: LiveTable, sure: bool) -> None:
        cost = cost_of_leaving(live.table, answer.person)
        if cost and not sure:
            await answer.send(Post(f"{cost} Leave?", items=[_leave_button(live, "Leave")]))
        else:
            reply = await self.tables.submit(live, Leave(answer.person), answer.interaction.id)
            await tell(answer, live, reply)
