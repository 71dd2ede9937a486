"""/standings: a series, or a server's leaderboard."""

from dataclasses import dataclass
from typing import Literal

import discord
from discord import app_commands

from cogs.commands.base import TableCog, choice, choices_of, on_press, refusable
from cogs.commands.club.leaderboard import BY_CHOICES, Leaderboards, leaderboard_press
from cogs.commands.club.strikes import Strikes
from cogs.commands.options import MOST_CHOICES, RANKED_VARIANT_CHOICES
from cogs.commands.paging import page_buttons
from cogs.commands.records.confirming import hand_menu
from cogs.commands.records.series_search import series_choices
from cogs.delivery.tournaments.cards import TournamentCards
from cogs.delivery.transport.answer import Answer, answer_to, locale_of
from cogs.delivery.transport.buttons import GameButton, Items, Press
from cogs.delivery.transport.post import Post, Upload
from cogs.service.clock import Clock
from cogs.service.club.seasons import Seasons, picked_value
from cogs.service.records.records import Records
from cogs.service.tables.index import LiveTable
from cogs.service.tournaments.tournaments import Tournaments
from data.errors import StoreError
from data.records.hands import HandStore
from data.records.history import HistoryStore
from data.venue import NO_SERVER
from engine.club.leaderboards import Hands, Scope
from engine.club.seasons import By, Period, usual_order
from engine.club.strikes import Target
from engine.replies import Refusal
from engine.text import NOTHING, Text, described, sentences, tr, verbatim
from engine.value import replace
from engine.views.public import table_view
from render.club.seasons import period_choice
from render.pictures import scoreboard_png
from render.records.standings import standings

_SEVERAL = tr("More than one series or tournament matches. Pick from the list under `series` for another.")


@dataclass
class Standings(TableCog):
    """Shows a series, past or under way, or a server's leaderboard."""

    clock: Clock
    seasons: Seasons
    records: Records
    history: HistoryStore
    hands: HandStore
    tournaments: Tournaments
    tournament_cards: TournamentCards
    leaderboards: Leaderboards
    strikes: Strikes

    @app_commands.command(
        description=described("The series here or a past one, hand by hand, or the server's leaderboard"),
        extras={"public": True},
    )
    @app_commands.describe(
        scope=described("The series here if there has been one, and otherwise the server"),
        period=described("For the server's leaderboard"),
        variant=described("Only this variant, on the server's leaderboard"),
        series=described("A past series or tournament: type its name, a date or a player"),
        season=described("A season or a past month, on the server's leaderboard"),
        by=described("Order the server's leaderboard by hands won, series won or rating"),
        hands=described(
            "Only those played online, or only those recorded from real tiles, on the server's leaderboard"
        ),
    )
    @app_commands.choices(
        scope=choices_of(described("series"), described("server")),
        period=choices_of(described("all time"), described("this month")),
        variant=RANKED_VARIANT_CHOICES,
        by=BY_CHOICES,
        hands=choices_of(described("all"), described("online"), described("recorded")),
    )
    @refusable
    async def standings(
        self,
        interaction: discord.Interaction,
        scope: Literal["series", "server"] | None = None,
        period: Literal["all time", "this month"] | None = None,
        variant: str | None = None,
        series: app_commands.Range[str, 1, 100] | None = None,
        season: app_commands.Range[str, 1, 100] | None = None,
        by: By | None = None,
        hands: Hands | None = None,
    ) -> None:
        answer = answer_to(interaction)
        wants_leaderboard = (
            scope == "server" or bool(season or by or hands) or (scope is None and bool(period or variant))
        )
        if season and period:
            raise Refusal(tr("`season` and `period` each say which hands to count. Give one of them."))
        if (series or scope == "series") and wants_leaderboard:
            raise Refusal(
                tr("`series` shows one series, and the other options are for the leaderboard. Give one kind.")
            )
        if series:
            await answer.send(await self._looked_up(answer, series))
        elif not wants_leaderboard and (live := await self._series_here(answer)):
            await answer.send(await self._series(answer, live))
        elif wants_leaderboard or (scope is None and answer.in_server):
            when: Period = self.clock.today()[:7] if period == "this month" else ""  # not read
            if season and answer.in_server:
                when = await self.seasons.find(answer.guild, season, locale_of(interaction))
            if by is None:  # a rating is for all hands, so some of them go by hands won
                by = (
                    "wins"
                    if (variant or hands not in (None, "all")) and usual_order(when) == "rating"
                    else usual_order(when)
                )
            chosen = Scope(answer.guild, when, variant or "", by, hands or "all")
            await answer.send(await self.leaderboards.post(answer, chosen, answer.locale))
        elif answer.in_server:
            raise Refusal(
                tr("No series has been played here yet. `series` finds those in the server's other channels.")
            )
        else:
            raise Refusal(tr("You have not played in a series yet. `/stats` has your solitaires and dailies."))

    @standings.autocomplete("series")
    async def _past_series(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await series_choices(self.history, interaction, typed)

    @standings.autocomplete("season")
    async def _seasons(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        try:
            found = await self.seasons.search(interaction.guild_id or NO_SERVER, typed, locale_of(interaction))
        except StoreError:
            return []
        return [choice(period_choice(one), picked_value(one), locale_of(interaction)) for one in found[:MOST_CHOICES]]

    async def _series_here(self, answer: Answer) -> LiveTable | None:
        """The series under way, or if that has no result yet, the last that has."""
        if answer.in_server:
            live = self.table_here(answer)
        else:
            tables = [self.tables.racing(answer.person), *self.tables.seated_at(answer.person)]
            live = next((one for one in tables if one and not (one.table.rules.solo or one.table.is_decided)), None)
        if live and live.table.has_score and not live.table.rules.solo:
            return live
        latest = await self.history.latest(answer.venue)
        return (await self.tables.find(latest) if latest else None) or live

    async def _looked_up(self, answer: Answer, given: str) -> Post:
        found = await self.records.matching(answer.venue, given)
        note = _SEVERAL if len(found) > 1 else NOTHING
        for target in found[:1]:
            if target.kind == "series" and (live := await self.tables.find(target.id)):
                return await self._series(answer, live, note=note)
            if target.kind == "tournament" and (held := await self.tournaments.find(target.id)):
                post = await self.tournament_cards.standings(held, answer.locale, 0, answer.person)
                return replace(post, content=sentences(await self.strikes.note(answer.guild, target), note))
        none = (
            tr("No series or tournament in this server matches that.")
            if answer.in_server
            else tr("No series of yours matches that.")
        )
        # Translators: only English months are understood, so give the date as 2026-01-08.
        raise Refusal(sentences(none, tr("Try part of its name, a player, or a date such as 8 Jan.")))

    async def _series(
        self, answer: Answer, live: LiveTable, players: int = 0, hands: int = 0, note: Text = NOTHING
    ) -> Post:
        """`players` and `hands` are the pages of each to show."""
        locale = answer.locale_in_place
        sheet = standings(table_view(live.table, self.clock.game()), locale, answer.person, players, hands)
        players, hands = sheet.players_page, sheet.hands_page

        def press(players: int, hands: int, way: str) -> Press:
            return Press("standings", live.table.id, value=f"{players},{hands},{way}")

        later_and_earlier = page_buttons(
            hands,
            sheet.hands_pages,
            lambda to, way: press(players, to, f"hands-{way}"),
            tr("Later hands"),
            tr("Earlier hands"),
        )
        items: Items = [
            *reversed(later_and_earlier),
            *page_buttons(players, sheet.players_pages, lambda to, way: press(to, hands, way)),
        ]
        target = Target("series", live.table.id)
        if answer.in_server:
            everyone = GameButton(leaderboard_press(Scope(answer.guild)), tr("Server leaderboard"))
            items = [*items, *await self.leaderboards.season_button(answer.guild), everyone]
            if recorded := {result.number for result in live.table.results if result.recorded_by is not None}:
                played = await self.hands.of(answer.guild, target)
                latest = [hand for hand in reversed(played) if hand.number in recorded]
                items = [*items, hand_menu(tr("Confirm or dispute a recorded hand"), latest)]
        where = None if answer.in_server else await self._whereabouts(answer, live)
        note = sentences(where, await self.strikes.note(live.venue.guild, target), note)
        caption = tr("The scoreboard, which the text repeats. {verdict}.", verdict=sheet.scoreboard.verdict)
        picture = Upload("standings.png", scoreboard_png(sheet.scoreboard, locale), caption)
        return Post(note, sheet.page, picture, items)

    async def _whereabouts(self, answer: Answer, live: LiveTable) -> Text:
        """Which series this is, for a DM, where it could be from anywhere."""
        where, channel = tr("in this DM"), verbatim(f"<#{live.venue.place}>")
        if live.venue.in_server:
            server = answer.interaction.client.get_guild(live.venue.guild)
            where = tr("in {channel}", channel=channel)
            if server and server.name:
                where = tr("in {channel} of **{server}**", channel=channel, server=server.name)
        if day := await self.history.last_day(live.table.id):
            # Translators: {where} is a label such as "in this DM".
            return tr("Series #{id}, {where}, last played on {day}.", id=live.table.id, where=where, day=verbatim(day))
        return tr("Series #{id}, {where}.", id=live.table.id, where=where)

    @on_press("standings", r"\d+,\d+,[^,]*")
    async def _turn_series(self, answer: Answer, press: Press) -> None:
        players, hands, _ = press.value.split(",")
        await answer.update(await self._series(answer, await self.pressed_table(press), int(players), int(hands)))
