"""/daily: the day's deal, its leaderboard, and yesterday's solution."""

from datetime import timedelta
from typing import Literal

import discord
from discord import app_commands

from cogs.commands.base import GameCog, refusable, tell
from cogs.delivery.boards import showing_board
from cogs.delivery.buttons import GameButton, Press
from cogs.delivery.interactions import Answer, answer_to
from cogs.delivery.message import Post
from cogs.service import jobs
from cogs.service.game import Hub
from engine.board.grid import from_rows
from engine.daily import daily_rules
from engine.replies import Refusal
from engine.views.scenes import Board
from render.records import daily_board, daily_share
from render.text import plain


class DailyDeal(GameCog):
    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        hub.presses |= {"practise": self._practise, "share": self._share}

    @app_commands.command(description="Today's 50-tile solitaire, the same for everyone. Your first attempt counts")
    @app_commands.describe(show="Look without playing: this server's leaderboard, or yesterday's results and solution")
    @refusable
    async def daily(
        self, interaction: discord.Interaction, show: Literal["leaderboard", "yesterday"] | None = None
    ) -> None:
        answer, dailies, day = answer_to(interaction), self.hub.store.dailies, self.hub.clock.today()
        if answer.guild:
            await dailies.enrol(answer.guild, answer.person, answer.name)
        racing = self.hub.tables.racing(answer.person)
        if show == "yesterday":
            await self._yesterday(answer)
        elif show == "leaderboard":
            if not answer.guild:
                raise Refusal("A leaderboard belongs to a server, so ask for it there.")
            await answer.send(Post(page=daily_board(day, await dailies.leaderboard(day, answer.guild))), public=True)
        elif racing and racing.table.rules.day:
            await self.hub.boards.answer(answer, racing)
        elif attempt := await dailies.attempt(day, answer.person):
            page = daily_board(day, await dailies.leaderboard(day, answer.guild)) if answer.guild else None
            items = [GameButton(Press("share", value=day), "Share here")] if answer.guild else []
            items.append(GameButton(Press("practise", value=day), "Play it again, uncounted"))
            await answer.send(Post(daily_share(day, attempt), page, items=items))
        else:
            await self._deal(answer, day)

    async def _deal(self, answer: Answer, day: str) -> None:
        dailies = self.hub.store.dailies
        daily = await dailies.get(day) or await dailies.put(day, await self.hub.thinker.run(jobs.deal_daily))
        live, reply = await self.hub.seating.solitaire(daily_rules(day), answer.person, answer.name, daily.stack)
        if reply.ok:
            await self.hub.boards.answer(answer, live, dm_too=True)
        else:
            await tell(answer, live, reply)

    async def _practise(self, answer: Answer, press: Press) -> None:
        await self._deal(answer, press.value)

    async def _share(self, answer: Answer, press: Press) -> None:
        attempt = await self.hub.store.dailies.attempt(press.value, answer.person)
        if attempt is None:
            raise Refusal("You have no attempt at that daily.")
        await answer.send(f"{plain(answer.name)} · {daily_share(press.value, attempt)}", public=True)

    async def _yesterday(self, answer: Answer) -> None:
        day = (self.hub.clock.utc() - timedelta(days=1)).date().isoformat()
        daily, racing = await self.hub.store.dailies.get(day), self.hub.tables.racing(answer.person)
        if racing and racing.table.rules.day == day:
            raise Refusal("You are still playing that deal. Finish it first.")
        if daily is None:
            raise Refusal("Nobody played yesterday's daily, so it was never dealt.")
        times = await self.hub.store.dailies.leaderboard(day, answer.guild)
        if times:
            replays = [
                GameButton(Press("replay", time.table, 1), f"Replay {rank}")
                for rank, time in enumerate(times[:5], 1)
                if time.seconds is not None
            ]
            await answer.send(Post(page=daily_board(day, times), items=replays))
        person = await self.hub.store.people.get(answer.person)
        await answer.send(
            showing_board(Board(from_rows(daily.solution)), person, f"One solution to the daily of {day}.")
        )
