"""A server's leaderboard for one daily, a page at a time."""

from dataclasses import dataclass

from cogs.commands.base import GameCog, on_press
from cogs.commands.paging import page_buttons
from cogs.delivery.transport.answer import Answer
from cogs.delivery.transport.buttons import GameButton, Press
from cogs.delivery.transport.post import Post
from cogs.service.clock import Clock
from cogs.service.club.dailies import Dailies
from engine.text import SOMEONE, tr
from render.club.daily import daily_board
from render.text import clipped

DAY = r"\d{4}-\d\d-\d\d"  # in a button's value
_REPLAYS = 5


@dataclass
class DailyLeaderboard(GameCog):
    """Makes the post, and turns its pages."""

    clock: Clock
    dailies: Dailies

    @on_press("dailypage", rf"\d+,{DAY},[^,]*")
    async def _turn_page(self, answer: Answer, press: Press) -> None:
        page, day, _ = press.value.split(",")
        post = await self.post(answer, day, int(page))
        # Under a person's own result, the list shares a message with a line and buttons that must not be lost.
        message = answer.interaction.message
        await (answer.send(post) if message and message.content else answer.update(post))

    async def post(self, answer: Answer, day: str, page: int = 0) -> Post:
        """One page with its buttons. Once the day is over, the fastest on the page can be replayed."""
        times = await self.dailies.leaderboard(answer.guild, day, page, answer.person)
        finished = [time for time in times.rows if time.seconds is not None and day < self.clock.today()]
        replays = [
            GameButton(Press("replay", time.table, 1), tr("Replay {name}", name=clipped(time.name, 20) or SOMEONE))
            for time in finished[:_REPLAYS]
        ]
        turns = page_buttons(page, times.pages, lambda to, way: Press("dailypage", value=f"{to},{day},{way}"))
        return Post(page=daily_board(day, times), items=[*replays, *turns])
