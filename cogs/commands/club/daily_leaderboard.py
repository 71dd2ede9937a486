"""A server's leaderboard for one daily, a page at a time."""

from dataclasses import dataclass

from cogs.commands.base import GameCog, on_press
from cogs.commands.paging import page_buttons
from cogs.delivery.transport.answer import Answer
from cogs.delivery.transport.buttons import GameButton, Press
from cogs.delivery.transport.post import Post
from cogs.service.clock import Clock
from cogs.service.records.records import Records
from render.club.daily import daily_board
from render.text import clipped, isolated

_REPLAYS = 5


@dataclass
class DailyLeaderboard(GameCog):
    """Makes the post, and turns its pages."""

    clock: Clock
    records: Records

    @on_press("dailypage")
    async def _turn_page(self, answer: Answer, press: Press) -> None:
        page, day, _ = press.value.split(",")
        post = await self.post(answer, day, int(page))
        # Under a person's own result, the list shares a message with a line and buttons that must not be lost.
        message = answer.interaction.message
        await (answer.send(post) if message and message.content else answer.update(post))

    async def post(self, answer: Answer, day: str, page: int = 0) -> Post:
        """One page with its buttons. Once the day is over, the fastest on the page can be replayed."""
        times = await self.records.daily_leaderboard(answer.guild, day, page, answer.person, self.clock.today())
        finished = [time for time in times.rows if time.seconds is not None and day < self.clock.today()]
        replays = [
            GameButton(Press("replay", time.table, 1), f"Replay {isolated(clipped(time.name, 20))}")
            for time in finished[:_REPLAYS]
        ]
        turns = page_buttons(page, times.pages, lambda to, label: Press("dailypage", value=f"{to},{day},{label}"))
        return Post(page=daily_board(day, times), items=[*replays, *turns])
