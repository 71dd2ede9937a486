"""/standings: a series, or a server's leaderboard."""

from typing import Literal

import discord
from discord import app_commands

from cogs.commands.base import GameCog, on_press, refusable
from cogs.commands.options import VARIANT_CHOICES
from cogs.commands.paging import page_buttons
from cogs.delivery.buttons import GameButton, Press
from cogs.delivery.interactions import Answer, answer_to
from cogs.delivery.message import Post, Upload
from cogs.service.tables import LiveTable
from data.errors import StoreError
from data.venue import Venue
from engine.replies import Refusal
from engine.rules import VARIANTS
from engine.views.public import table_view
from render import records
from render.pictures import scoreboard_png
from render.standings import series_choice, standings

_MOST_CHOICES = 25
_SEVERAL = "More than one series matches, and this is the latest. Pick from the list under `series` for another."


class Standings(GameCog):
    """Shows a series, past or under way, or a server's leaderboard."""

    @app_commands.command(
        description="The series here or a past one, hand by hand, or the server's leaderboard", extras={"public": True}
    )
    @app_commands.describe(
        scope="The series here if there has been one, and otherwise the server",
        period="For the server's leaderboard",
        variant="Only this variant, on the server's leaderboard",
        series="A past series: type its name, a date or a player",
    )
    @app_commands.choices(variant=[choice for choice in VARIANT_CHOICES if choice.value != "solitaire"])
    @refusable
    async def standings(
        self,
        interaction: discord.Interaction,
        scope: Literal["series", "server"] | None = None,
        period: Literal["all time", "this month"] | None = None,
        variant: str | None = None,
        series: app_commands.Range[str, 1, 100] | None = None,
    ) -> None:
        answer = answer_to(interaction)
        wants_leaderboard = scope == "server" or (scope is None and bool(period or variant))
        if series and wants_leaderboard:
            raise Refusal("`series` shows one series, and the other options are for the leaderboard. Give one kind.")
        if series:
            await answer.send(await self._looked_up(answer, series))
        elif not wants_leaderboard and (live := await self._series_here(answer)):
            await answer.send(self._series(answer, live))
        elif wants_leaderboard or (scope is None and answer.in_server):
            month = self.service.clock.today()[:7] if period == "this month" else ""
            await answer.send(await self._leaderboard(answer, 0, month, variant or ""))
        elif answer.in_server:
            raise Refusal("No series has been played here yet. `series` finds those in the server's other channels.")
        else:
            raise Refusal("You have not played in a series yet. `/stats` has your solitaires and dailies.")

    @standings.autocomplete("series")
    async def _past_series(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        guild, channel = interaction.guild_id, interaction.channel_id
        venue = Venue(guild, channel) if guild and channel else Venue.dm_of(interaction.user.id)
        try:
            found = await self.service.records.search_series(venue, typed, _MOST_CHOICES)
        except StoreError:
            return []  # a list has no way to say why; sending the command does
        return [app_commands.Choice(name=series_choice(one), value=f"series:{one.table}") for one in found]

    async def _series_here(self, answer: Answer) -> LiveTable | None:
        """The series under way, or if that has no result yet, the last that has."""
        if answer.in_server:
            live = self.table_here(answer)
        else:
            tables = [self.service.tables.racing(answer.person), *self.service.tables.seated_at(answer.person)]
            live = next((one for one in tables if one and not (one.table.rules.solo or one.table.is_decided)), None)
        if live and live.table.has_score and not live.table.rules.solo:
            return live
        latest = await self.service.records.latest_series(answer.venue)
        return (await self.service.tables.find(latest) if latest else None) or live

    async def _looked_up(self, answer: Answer, given: str) -> Post:
        found = await self.service.records.matching_series(answer.venue, given)
        live = await self.service.tables.find(found[0]) if found else None
        if live is None:
            whose = "in this server" if answer.in_server else "of yours"
            raise Refusal(f"No series {whose} matches that. Try part of its name, a player, or a date such as 8 Jan.")
        return self._series(answer, live, note=_SEVERAL if len(found) > 1 else "")

    def _series(self, answer: Answer, live: LiveTable, players: int = 0, hands: int = 0, note: str = "") -> Post:
        """`players` and `hands` are the pages of each to show."""
        sheet = standings(table_view(live.table, self.service.clock.game()), answer.person, players, hands)
        players, hands = sheet.players_page, sheet.hands_page

        def press(players: int, hands: int, label: str) -> Press:
            return Press("standings", live.table.id, value=f"{players},{hands},{label}")

        later_and_earlier = page_buttons(
            hands, sheet.hands_pages, lambda to, label: press(players, to, label), "Later hands", "Earlier hands"
        )
        items = [
            *reversed(later_and_earlier),
            *page_buttons(players, sheet.players_pages, lambda to, label: press(to, hands, label)),
        ]
        if answer.in_server:
            items.append(GameButton(Press("leaderboard", value="0,,"), "Server leaderboard"))
        described = f"The scoreboard, which the text repeats. {sheet.scoreboard.verdict}."
        return Post(note, sheet.page, Upload("standings.png", scoreboard_png(sheet.scoreboard), described), items)

    @on_press("standings")
    async def _turn_series(self, answer: Answer, press: Press) -> None:
        players, hands, _ = press.value.split(",")
        await answer.update(self._series(answer, await self.pressed_table(press), int(players), int(hands)))

    @on_press("leaderboard")
    async def _turn_leaderboard(self, answer: Answer, press: Press) -> None:
        # Previous and Next add their label; the button under a series has none.
        page, month, variant, *label = press.value.split(",")
        post = await self._leaderboard(answer, int(page), month, variant)
        await (answer.update(post) if label else answer.send(post))

    async def _leaderboard(self, answer: Answer, page: int, month: str, variant: str) -> Post:
        if not answer.in_server:
            raise Refusal("A leaderboard belongs to a server, so ask for it there.")
        found = await self.service.records.leaderboard(answer.guild, month, variant, page, answer.person)
        scope = " · ".join(filter(None, (month or "all time", variant and VARIANTS[variant].title)))
        turns = page_buttons(
            page, found.pages, lambda to, label: Press("leaderboard", value=f"{to},{month},{variant},{label}")
        )
        return Post(page=records.leaderboard(scope, found), items=turns)
