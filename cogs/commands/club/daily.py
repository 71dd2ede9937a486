"""/daily: the day's deal, its leaderboard, and yesterday's solution."""

from dataclasses import dataclass
from typing import Literal

import discord
from discord import app_commands

from cogs.commands.base import GameCog, choices_of, on_press, refusable
from cogs.commands.club.challenge import ChallengeCommands, practise_button
from cogs.commands.tile_language import chosen_tiles, tile_choices
from cogs.delivery.play.board_posts import showing_board
from cogs.delivery.play.boards import Boards
from cogs.delivery.transport.answer import Answer, answer_to
from cogs.delivery.transport.buttons import GameButton, Press
from cogs.delivery.transport.post import Post
from cogs.service.clock import Clock
from cogs.service.club.challenges import Challenges
from cogs.service.people.preferences import Preferences
from cogs.service.tables.seating import Seating
from cogs.service.tables.tables import Tables
from engine.club.challenges import DAILY_ID, daily_named, daily_rules
from engine.commands import Leave
from engine.daily import day_before
from engine.replies import Refusal
from engine.text import described, in_lines, joined, tr, verbatim
from engine.value import replace
from render.club.daily import daily_share, next_daily
from render.tables.house_rules import in_language


@dataclass
class DailyDeal(GameCog):
    """Deals the daily, or shows how it went."""

    clock: Clock
    tables: Tables
    preferences: Preferences
    seating: Seating
    challenges: Challenges
    boards: Boards
    as_challenge: ChallengeCommands

    @app_commands.command(
        description=described("Today's 50-tile solitaire, the same for everyone. Your first attempt counts")
    )
    @app_commands.describe(
        show=described("Look without playing: this server's leaderboard, or yesterday's results and solution"),
        language=described("Each language has a daily of its own (yours, or else this server's)"),
    )
    @app_commands.choices(show=choices_of(described("leaderboard"), described("yesterday")))
    @app_commands.autocomplete(language=tile_choices)
    @refusable
    async def daily(
        self,
        interaction: discord.Interaction,
        show: Literal["leaderboard", "yesterday"] | None = None,
        language: str | None = None,
    ) -> None:
        await self._daily(answer_to(interaction), show, chosen_tiles(interaction, language))

    @on_press("daily")
    async def _play(self, answer: Answer, press: Press) -> None:
        """Play, on a daily post of any age, is `/daily` in that post's language."""
        await self._daily(answer, None, daily_named(press.value).language if press.value else None)

    async def _daily(self, answer: Answer, show: str | None, asked: str | None) -> None:
        if answer.in_server:
            await self.challenges.enrol(answer.guild, answer.person, answer.name)
        language = asked or await self.seating.own_language(answer.person, answer.guild)
        racing, todays = self.tables.racing(answer.person), daily_rules(self.clock.today(), language)
        if show == "yesterday":
            await self._yesterday(answer, language)
        elif show == "leaderboard":
            if not answer.in_server:
                raise Refusal(tr("A leaderboard belongs to a server, so ask for it there."))
            await answer.send(await self.as_challenge.leaderboard(answer, todays), public=True)
        elif racing and racing.table.rules.day and asked in (None, racing.table.rules.language):
            await self.boards.answer(answer, racing)
        else:
            await self._today(answer, language)

    async def _today(self, answer: Answer, language: str) -> None:
        """Deals today's, or shows how their attempt went."""
        day = self.clock.today()
        rules = daily_rules(day, language)
        if attempt := await self.challenges.attempt(rules.challenge_id, answer.person):
            board = await self.as_challenge.leaderboard(answer, rules) if answer.in_server else Post()
            items = [GameButton(Press("share", value=rules.challenge_id), tr("Share here"))] if answer.in_server else []
            items.append(practise_button(rules))
            text = in_lines(daily_share(rules, attempt), next_daily(day, self.clock.unix(), attempt.streak))
            await answer.send(Post(text, board.page, items=[*items, *board.items]))
        else:
            await self.as_challenge.deal(answer, await self.challenges.daily(rules))

    @on_press("today")
    async def _on_to_today(self, answer: Answer, press: Press) -> None:
        """From the board of an earlier day's daily, which has to be left first."""
        racing = self.tables.racing(answer.person)
        if racing and racing.table.id == press.table:
            if press.value != "sure" and await self.challenges.counts(racing, answer.person):
                sure = GameButton(replace(press, value="sure"), tr("Give it up"), discord.ButtonStyle.danger)
                text = tr(
                    "The daily of {day} would stay unfinished, which ends any streak. Give it up?",
                    day=verbatim(racing.table.rules.day or ""),
                )
                await answer.send(Post(text, items=[sure]))
                return
            await self.tables.submit(racing, Leave(answer.person))
        self.seating.require_no_hand(answer.person)
        earlier = await self.tables.find(press.table)
        language = earlier.table.rules.language if earlier else await self.seating.own_language(answer.person)
        await self._today(answer, language)

    @on_press("share", DAILY_ID)
    async def _share(self, answer: Answer, press: Press) -> None:
        attempt = await self.challenges.attempt(press.value, answer.person)
        if attempt is None:
            raise Refusal(tr("You have no attempt at that daily."))
        await answer.send(joined(" · ", [answer.name, daily_share(daily_named(press.value), attempt)]), public=True)

    async def _yesterday(self, answer: Answer, language: str) -> None:
        day = day_before(self.clock.today())
        rules = daily_rules(day, language)
        solution = await self.challenges.solution(rules, answer.person)
        if await self.challenges.standings(rules.challenge_id, answer.guild):
            await answer.send(await self.as_challenge.leaderboard(answer, rules))
        person = await self.preferences.look_up(answer.person)
        text = tr("One solution to the daily of {day}.", day=in_language(verbatim(day), language))
        await answer.send(showing_board(solution, person, text, locale=answer.locale))
